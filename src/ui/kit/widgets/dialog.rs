//! Modal dialogs.

use egui::{Align, Context, Frame, Id, Layout, Modal, Ui};

use super::Button;
use crate::i18n::t;
use crate::ui::kit::theme::{GAP, GAP_LARGE};

/// What has become of a dialog in this frame.
pub(crate) enum Reply<T> {
    /// The user has not answered yet, so the dialog must be shown again.
    Open,
    /// The user pressed Esc or the Cancel button.
    Cancelled,
    Done(T),
}

impl<T> Reply<T> {
    pub(crate) fn map<U>(self, change: impl FnOnce(T) -> U) -> Reply<U> {
        match self {
            Self::Open => Reply::Open,
            Self::Cancelled => Reply::Cancelled,
            Self::Done(value) => Reply::Done(change(value)),
        }
    }
}

/// Shows `content` under a title until it returns a reply or the user presses Esc.
pub(crate) fn dialog<T>(
    ctx: &Context,
    title: &str,
    width: f32,
    content: impl FnOnce(&mut Ui) -> Reply<T>,
) -> Reply<T> {
    let frame = Frame::window(&ctx.global_style()).inner_margin(GAP_LARGE + 4.0);
    let shown = Modal::new(Id::unique(title)).frame(frame).show(ctx, |ui| {
        ui.set_width(width.min(ctx.content_rect().width() - 4.0 * GAP_LARGE));
        ui.heading(title);
        ui.add_space(GAP);
        content(ui)
    });
    let escaped =
        || ctx.input_mut(|input| input.consume_key(egui::Modifiers::NONE, egui::Key::Escape));
    let reply = match shown.inner {
        Reply::Open if shown.is_top_modal && !shown.any_popup_open && escaped() => Reply::Cancelled,
        reply => reply,
    };
    if !matches!(reply, Reply::Open) {
        ctx.request_repaint();
    }
    reply
}

/// Shows a dialog's last row of buttons, with Cancel added.
pub(crate) fn choices<T>(ui: &mut Ui, choices: impl IntoIterator<Item = (Button, T)>) -> Reply<T> {
    let cancel = (Button::new(t!("cancel")), Reply::Cancelled);
    button_row(
        ui,
        choices.into_iter().map(|(button, value)| (button, Reply::Done(value))).chain([cancel]),
    )
}

/// Shows the last row of a dialog that has nothing to decide.
pub(crate) fn close_row<T>(ui: &mut Ui) -> Reply<T> {
    button_row(ui, [(Button::new(t!("close")).primary(), Reply::Cancelled)])
}

/// Shows buttons from right to left, and returns the reply of the one that is clicked. The first
/// enabled button takes the focus while nothing else has it, so that Enter picks it.
pub(crate) fn button_row<T>(
    ui: &mut Ui,
    buttons: impl IntoIterator<Item = (Button, Reply<T>)>,
) -> Reply<T> {
    ui.add_space(GAP);
    let mut chosen = Reply::Open;
    ui.horizontal(|ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            for (button, reply) in buttons {
                let response = button.show(ui);
                let pointer_busy = ui.input(|input| input.pointer.any_down());
                if response.enabled()
                    && !pointer_busy
                    && ui.memory(|memory| memory.focused().is_none())
                {
                    response.request_focus();
                }
                if response.clicked() {
                    chosen = reply;
                }
            }
        })
    });
    chosen
}

/// Shows a dialog with a text, a button for each answer, and Cancel.
pub(crate) fn question<T>(
    ctx: &Context,
    title: &str,
    text: &str,
    answers: impl IntoIterator<Item = (Button, T)>,
) -> Reply<T> {
    dialog(ctx, title, 480.0, |ui| {
        ui.label(text);
        choices(ui, answers)
    })
}
