//! The fields in which the maker types a pack's and a level's words, and the choice of its look.

use egui::Ui;

use crate::engine::edit::{DocumentEdit, TextField, Workbench};
use crate::engine::game::GameKind;
use crate::engine::pack::Look;
use crate::i18n::{Language, t};
use crate::ui::kit::theme::Palette;
use crate::ui::kit::{icons, widgets};

/// Shows the current level's error, title, tip and look. A plain map has none of them.
pub(super) fn of_level(ui: &mut Ui, bench: &mut Workbench) {
    if let Some(fault) = &bench.document.contents().spec().fault {
        widgets::note(ui, icons::ERROR, Palette::of(ui).red, &fault.0.to_string());
    }
    for field in [TextField::LevelTitle, TextField::LevelTip] {
        show(ui, field, ui.available_width(), bench);
    }
    let contents = bench.document.contents();
    if contents.in_pack().is_some() && bench.document.game() == GameKind::Chase {
        let mut look = contents.spec().look;
        ui.horizontal(|ui| {
            ui.label(t!("look"));
            let choices = |ui: &mut Ui| {
                Look::ALL
                    .into_iter()
                    .for_each(|it| drop(ui.selectable_value(&mut look, it, it.to_string())))
            };
            let list = egui::ComboBox::from_id_salt("look")
                .selected_text(contents.spec().look.to_string());
            list.height(f32::INFINITY).show_ui(ui, choices).response.accessible_name(t!("look"));
        });
        if look != contents.spec().look {
            bench.apply(DocumentEdit::SetLook(look));
        }
    }
}

pub(super) fn show(ui: &mut Ui, field: TextField, width: f32, bench: &mut Workbench) {
    let Some(level) = bench.document.contents().in_pack() else { return };
    let label = match field {
        TextField::PackTitle => t!("levels-pack-title"),
        TextField::Author => t!("levels-author"),
        TextField::LevelTitle => t!("levels-title"),
        TextField::LevelTip => t!("levels-tip"),
    };
    let language = Language::current().code();
    let mut text = field.text(level, language).to_owned();
    // Each level has fields of its own, so that no cursor or focus is carried to another level.
    let edit = egui::TextEdit::singleline(&mut text).id_salt((field, level.index));
    let edit = edit.hint_text(&label).desired_width(width).margin(egui::Margin::symmetric(8, 5));
    if ui.add(edit).accessible_name(label).changed() {
        bench.apply(DocumentEdit::SetText { field, language, text });
    }
}
