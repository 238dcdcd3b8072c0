use egui::{Align2, Area, Context, CursorIcon, Id, Key, Modifiers, Order, Vec2};

use crate::i18n::t;
use crate::ui::kit::job::Job;
use crate::ui::kit::theme;

/// A quicker job would only flash the card.
const PATIENCE_SECONDS: f64 = 0.3;

/// For a job that the user waits for: shows that it works, and lets Esc cancel it. Gives its answer
/// once, and empties the slot however it ends.
pub(crate) fn wait_for<T: Send + 'static>(ctx: &Context, slot: &mut Option<Job<T>>) -> Option<T> {
    let answer = Job::finish(slot).and_then(Result::ok);
    let seconds = ctx.time() - slot.as_ref().map_or(ctx.time(), |job| job.started);
    if slot.is_some() {
        ctx.set_cursor_icon(CursorIcon::Progress);
        ctx.request_repaint_after_secs(0.1);
    }
    if seconds > PATIENCE_SECONDS {
        let area = Area::new(Id::unique("waiting")).order(Order::Tooltip).interactable(false);
        area.anchor(Align2::CENTER_CENTER, Vec2::ZERO).show(ctx, |ui| {
            theme::card(ui)
                .show(ui, |ui| ui.horizontal(|ui| (ui.spinner(), ui.label(t!("job-cancel")))))
        });
    }
    slot.take_if(|_| ctx.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Escape)));
    answer
}
