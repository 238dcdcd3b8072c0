//! Tells the user that a job is running which they have to wait for.

use egui::{Align2, Area, Context, CursorIcon, Id, Key, Modifiers, Order, Vec2};

use crate::i18n::t;
use crate::ui::kit::job::Job;
use crate::ui::kit::theme;

/// The spinner appears after this delay, so that it does not flash up for a quick job.
const SPINNER_DELAY_SECONDS: f64 = 0.3;

/// Shows a spinner while the job in `slot` runs, and lets Esc cancel it. Returns the job's answer
/// once, and empties the slot however the job ends.
pub(crate) fn wait_for<T: Send + 'static>(ctx: &Context, slot: &mut Option<Job<T>>) -> Option<T> {
    let answer = Job::finish(slot).and_then(Result::ok);
    let seconds = ctx.time() - slot.as_ref().map_or(ctx.time(), |job| job.started);
    if slot.is_some() {
        ctx.set_cursor_icon(CursorIcon::Progress);
        ctx.request_repaint_after_secs(0.1);
    }
    if seconds > SPINNER_DELAY_SECONDS {
        let area = Area::new(Id::unique("waiting")).order(Order::Tooltip).interactable(false);
        area.anchor(Align2::CENTER_CENTER, Vec2::ZERO).show(ctx, |ui| {
            theme::card(ui)
                .show(ui, |ui| ui.horizontal(|ui| (ui.spinner(), ui.label(t!("job-cancel")))))
        });
    }
    slot.take_if(|_| ctx.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Escape)));
    answer
}
