//! The dialogs that ask before a drawing or a file is lost.

use egui::Context;

use crate::i18n::t;
use crate::store::local_time;
use crate::store::recovery::Draft;
use crate::ui::kit::board::Thumbnail;
use crate::ui::kit::widgets::{self, Button, Reply};

#[derive(Clone, Copy)]
pub(super) enum UnsavedAnswer {
    Save,
    Discard,
}

#[derive(Clone, Copy)]
pub(super) enum RecoveryAnswer {
    Restore,
    Discard,
}

pub(super) fn ask_unsaved(ctx: &Context, name: &str) -> Reply<UnsavedAnswer> {
    let answers = [
        (Button::new(t!("save")).primary(), UnsavedAnswer::Save),
        (Button::new(t!("editor-discard")).danger(), UnsavedAnswer::Discard),
    ];
    let text = t!("editor-unsaved-text", name = name);
    widgets::question(ctx, &t!("editor-unsaved-title"), &text, answers)
}

/// The reply is `Done` if the user wants the file loaded again.
pub(super) fn ask_reload(ctx: &Context, file: &str) -> Reply<()> {
    widgets::dialog(ctx, &t!("editor-reload-title"), 480.0, |ui| {
        ui.label(t!("editor-reload-text", file = file));
        let keep = (Button::new(t!("editor-keep-mine")).primary(), Reply::Cancelled);
        let load = (Button::new(t!("editor-reload")), Reply::Done(()));
        widgets::button_row(ui, [keep, load])
    })
}

pub(super) fn ask_recover(
    ctx: &Context,
    draft: &Draft,
    thumbnail: &mut Thumbnail,
) -> Reply<RecoveryAnswer> {
    widgets::dialog(ctx, &t!("editor-recover-title"), 480.0, |ui| {
        ui.label(t!("editor-recover-text", name = &draft.name, date = local_time(draft.date)));
        thumbnail.show(ui, egui::vec2(ui.available_width(), 180.0));
        let buttons = [
            (Button::new(t!("editor-recover")).primary(), Reply::Done(RecoveryAnswer::Restore)),
            (Button::new(t!("editor-discard")).danger(), Reply::Done(RecoveryAnswer::Discard)),
            (Button::new(t!("editor-recover-later")), Reply::Cancelled),
        ];
        widgets::button_row(ui, buttons)
    })
}
