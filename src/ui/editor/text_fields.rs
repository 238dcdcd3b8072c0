//! The fields for a pack's and a level's words, and for a level's look and seed, and a floor's boss
//! and depth.

use egui::{TextEdit, Ui};

use crate::engine::edit::{DocumentEdit, TextField, Workbench};
use crate::engine::game::GameKind;
use crate::engine::pack::Look;
use crate::engine::rpg::{FloorDesign, Ruleset};
use crate::i18n::{ContentEntry, Language, t};
use crate::ui::kit::theme::Palette;
use crate::ui::kit::widgets::Button;
use crate::ui::kit::{icons, widgets};

const MARGIN: egui::Margin = egui::Margin::symmetric(8, 5);

/// Shows the current level's error, title, tip, look and seed. For a plain map they stay behind a
/// button until `is_unfolded`, and filling one in makes a pack of it.
pub(super) fn of_level(ui: &mut Ui, bench: &mut Workbench, is_unfolded: &mut bool) {
    if let Some(fault) = &bench.document.contents().spec().fault {
        widgets::note(ui, icons::ERROR, Palette::of(ui).red, &fault.0.to_string());
    }
    if bench.document.contents().in_pack().is_none() && !*is_unfolded {
        let label = match bench.document.game() {
            GameKind::Chase => t!("levels-details"),
            GameKind::Rpg => t!("floor-details"),
        };
        let button = Button::new(label).icon(icons::PLUS).tip(t!("levels-details-tip"));
        *is_unfolded = button.quiet().clicked(ui);
        return;
    }
    for field in [TextField::LevelTitle, TextField::LevelTip] {
        show(ui, field, ui.available_width(), bench);
    }
    match bench.document.game() {
        GameKind::Chase => drop(ui.horizontal(|ui| (look(ui, bench), seed(ui, bench)))),
        GameKind::Rpg => floor_design(ui, bench),
    }
}

fn floor_design(ui: &mut Ui, bench: &mut Workbench) {
    let (content, before) =
        (Ruleset::newest().content, bench.document.contents().spec().floor.clone());
    let mut design = before.clone();
    egui::Grid::new("floor design").num_columns(2).show(ui, |ui| {
        let looks = content.looks().map(|look| (look.id.clone(), look.name()));
        choice(ui, t!("look"), &mut design.look, t!("floor-look-by-seed"), looks);
        ui.end_row();
        let bosses = content.bosses().map(|boss| (boss.id.clone(), boss.name()));
        choice(ui, t!("site-boss"), &mut design.boss, t!("floor-boss-by-look"), bosses);
        ui.end_row();
        let depths =
            FloorDesign::DEPTHS.map(|depth| (depth, t!("floor-depth-like", depth = depth)));
        choice(ui, t!("floor-depth"), &mut design.depth, t!("floor-depth-by-place"), depths);
        ui.end_row();
        ui.label(t!("seed"));
        seed(ui, bench);
    });
    if design != before {
        bench.apply(DocumentEdit::SetFloorDesign(design));
    }
}

/// Shows a label and a list of named choices, whose first line is to make none.
fn choice<T: PartialEq>(
    ui: &mut Ui,
    label: String,
    value: &mut Option<T>,
    none: String,
    choices: impl Iterator<Item = (T, String)>,
) {
    let all = Vec::from_iter(
        [(None, none)].into_iter().chain(choices.map(|(it, name)| (Some(it), name))),
    );
    let chosen = all.iter().find(|it| it.0 == *value).map(|it| it.1.clone());
    ui.label(&label);
    let list = egui::ComboBox::from_id_salt(&label).selected_text(chosen.unwrap_or_default());
    let lines = |ui: &mut Ui| {
        all.into_iter().for_each(|(it, name)| drop(ui.selectable_value(value, it, name)))
    };
    list.width(ui.available_width())
        .truncate()
        .height(f32::INFINITY)
        .show_ui(ui, lines)
        .response
        .accessible_name(label);
}

pub(super) fn show(ui: &mut Ui, field: TextField, width: f32, bench: &mut Workbench) {
    let level = bench.document.contents().to_pack_level();
    let label = match field {
        TextField::PackTitle => t!("levels-pack-title"),
        TextField::Author => t!("levels-author"),
        TextField::LevelTitle => t!("levels-title"),
        TextField::LevelTip => t!("levels-tip"),
    };
    let language = Language::current().code();
    let mut text = field.text(&level, language).to_owned();
    let edit = match field {
        TextField::LevelTip => TextEdit::multiline(&mut text).desired_rows(1).return_key(None),
        _ => TextEdit::singleline(&mut text),
    };
    // Each level has fields of its own, so that no cursor or focus is carried to another level.
    let edit = edit
        .id(ui.scope_id().with((field, level.index)))
        .hint_text(&label)
        .desired_width(width)
        .margin(MARGIN);
    drop(level);
    if ui.add(edit).accessible_name(label).changed() {
        bench.apply(DocumentEdit::SetText { field, language, text });
    }
}

fn look(ui: &mut Ui, bench: &mut Workbench) {
    let before = bench.document.contents().spec().look;
    let mut look = before;
    ui.label(t!("look"));
    let choices = |ui: &mut Ui| {
        Look::ALL
            .into_iter()
            .for_each(|it| drop(ui.selectable_value(&mut look, it, it.to_string())))
    };
    let list = egui::ComboBox::from_id_salt("look").selected_text(before.to_string());
    list.height(f32::INFINITY).show_ui(ui, choices).response.accessible_name(t!("look"));
    if look != before {
        bench.apply(DocumentEdit::SetLook(look));
    }
}

/// Shows the field for the seed. It ignores a key after which its text would be no seed.
fn seed(ui: &mut Ui, bench: &mut Workbench) {
    let before = bench.document.contents().spec().seed;
    let mut text = before.map(|seed| seed.to_string()).unwrap_or_default();
    let edit = TextEdit::singleline(&mut text)
        .id(ui.scope_id().with(("seed", bench.document.level_index())));
    let edit = edit.hint_text(t!("seed")).desired_width(ui.available_width()).margin(MARGIN);
    if ui
        .add(edit)
        .accessible_name(t!("levels-seed"))
        .on_hover_text(match bench.document.game() {
            GameKind::Chase => t!("levels-seed-tip"),
            GameKind::Rpg => t!("floor-seed-tip"),
        })
        .changed()
    {
        let seed = if text.trim().is_empty() { None } else { text.parse().ok().or(before) };
        if seed != before {
            bench.apply(DocumentEdit::SetSeed(seed));
        }
    }
}
