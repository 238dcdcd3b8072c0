//! The dialogs that ask before a drawing or a file is lost.

use egui::Context;

use crate::i18n::t;
use crate::store::local_time;
use crate::store::recovery::Draft;
use crate::ui::kit::board::Thumbnail;
use crate::ui::kit::widgets::{self, Button, Reply};

#[derive(Clone, Copy)]
pub(super) enum Answer {
    Save,
    SaveAs,
    Proceed,
    Discard,
}

pub(super) fn ask_unsaved(ctx: &Context, name: &str) -> Reply<Answer> {
    let answers = [
        (Button::new(t!("save")).primary(), Answer::Save),
        (Button::new(t!("editor-discard")).danger(), Answer::Discard),
    ];
    let text = t!("editor-unsaved-text", name = name);
    widgets::question(ctx, &t!("editor-unsaved-title"), &text, answers)
}

pub(super) fn ask_reload(ctx: &Context, file: &str) -> Reply<Answer> {
    widgets::dialog(ctx, &t!("editor-reload-title"), 480.0, |ui| {
        ui.label(t!("editor-reload-text", file = file));
        let keep = (Button::new(t!("editor-keep-mine")).primary(), Reply::Cancelled);
        let load = (Button::new(t!("editor-reload")), Reply::Done(Answer::Proceed));
        widgets::button_row(ui, [keep, load])
    })
}

pub(super) fn ask_recover(
    ctx: &Context,
    draft: &Draft,
    thumbnail: &mut Thumbnail,
) -> Reply<Answer> {
    widgets::dialog(ctx, &t!("editor-recover-title"), 480.0, |ui| {
        ui.label(t!("editor-recover-text", name = &draft.name, date = local_time(draft.date)));
        thumbnail.show(ui, egui::vec2(ui.available_width(), 180.0));
        let buttons = [
            (Button::new(t!("editor-recover")).primary(), Reply::Done(Answer::Proceed)),
            (Button::new(t!("editor-discard")).danger(), Reply::Done(Answer::Discard)),
            (Button::new(t!("editor-recover-later")), Reply::Cancelled),
        ];
        widgets::button_row(ui, buttons)
    })
}
