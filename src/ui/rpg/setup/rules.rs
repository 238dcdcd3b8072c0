//! Choosing a preset, or its options one by one.

use egui::{Context, Grid, Label, Ui};

use crate::engine::rpg::{
    Encounters, Landscape, Origin, Penalty, Preset, RpgMode, Ruleset, TurnOrder, WorldGoal,
    WorldOptions,
};
use crate::i18n::t;
use crate::ui::kit::icons;
use crate::ui::kit::sprites::{items, land};
use crate::ui::kit::theme::{GAP, GAP_LARGE, Palette};
use crate::ui::kit::widgets::{self, Button, Reply};
use crate::ui::scene::rpg::parts;

/// Shows a card for each preset. Returns whether the player asked for the options dialog.
pub(crate) fn show(ui: &mut Ui, mode: &mut RpgMode) -> bool {
    let is_custom = mode.preset().is_none();
    let label = if is_custom { mode.to_string() } else { t!("rpg-options") };
    let button = Button::new(label).icon(icons::SETTINGS).tip(t!("rpg-options-tip"));
    let button = button.disabled_because(match mode {
        RpgMode::World(_) => None,
        RpgMode::Expedition => Some(t!("rpg-no-options")),
    });
    let asked = parts::heading(ui, &t!("rpg-rules"), button.selected(is_custom));
    ui.columns(Preset::ALL.len(), |columns| {
        for (ui, preset) in columns.iter_mut().zip(Preset::ALL) {
            let (sprite, text) = match preset {
                Preset::Expedition => (land::STAIRS, t!("rpg-expedition-nature")),
                Preset::Explorer => (land::BANNER, t!("rpg-explorer-nature")),
                Preset::Skirmish => (items::SWORD, t!("rpg-skirmish-nature")),
            };
            let content = |ui: &mut Ui| {
                ui.take_available_width();
                ui.set_min_height(50.0);
                ui.horizontal_top(|ui| {
                    sprite.show(ui, 32.0);
                    ui.vertical(|ui| {
                        parts::tighten(ui);
                        ui.label(preset.to_string());
                        ui.add(Label::new(parts::small(text, Palette::of(ui).muted)).wrap());
                    });
                });
            };
            let is_chosen = mode.preset() == Some(preset);
            if widgets::card_button(ui, &preset.to_string(), is_chosen, content).clicked() {
                *mode = preset.mode();
            }
        }
    });
    asked
}

/// Shows the options dialog. Returns whether it is still open.
pub(crate) fn dialog(ctx: &Context, options: &mut WorldOptions) -> bool {
    let reply = widgets::dialog::<()>(ctx, &t!("rpg-rules"), 700.0, |ui| {
        ui.weak(t!("rpg-options-text"));
        ui.add_space(GAP);
        Grid::new("options").spacing([GAP_LARGE, GAP]).show(ui, |ui| rows(ui, options));
        widgets::close_row(ui)
    });
    matches!(reply, Reply::Open)
}

fn rows(
    ui: &mut Ui,
    WorldOptions { terrain, origin, encounters, order, penalty, goal }: &mut WorldOptions,
) {
    let terrains = [(Landscape::Open, t!("rpg-open")), (Landscape::Rugged, t!("rpg-rugged"))];
    row(ui, t!("rpg-terrain"), terrain, terrains);
    let origins = [(Origin::Centre, t!("rpg-centre")), (Origin::Corner, t!("rpg-corner"))];
    row(ui, t!("rpg-origin"), origin, origins);
    let ways =
        [(Encounters::Blocks, t!("rpg-on-blocks")), (Encounters::AnyStep, t!("rpg-any-step"))];
    row(ui, t!("rpg-encounters"), encounters, ways);
    let orders =
        [(TurnOrder::Free, t!("rpg-free-order")), (TurnOrder::Party, t!("rpg-party-order"))];
    row(ui, t!("rpg-order"), order, orders);
    let fine = t!("rpg-fine", coins = Ruleset::newest().content.numbers.fine);
    row(ui, t!("rpg-penalty"), penalty, [(Penalty::Fine, fine), (Penalty::Half, t!("rpg-half"))]);
    let goals = [
        (WorldGoal::VisitAll, t!("rpg-visit-all")),
        (WorldGoal::WinBattle, t!("rpg-progress-battle")),
    ];
    row(ui, t!("rpg-goal"), goal, goals);
}

fn row<T: PartialEq>(ui: &mut Ui, title: String, value: &mut T, choices: [(T, String); 2]) {
    ui.label(title);
    for (choice, label) in choices {
        let button = Button::new(label).selected(*value == choice);
        if button.min_size(egui::vec2(260.0, 0.0)).clicked(ui) {
            *value = choice;
        }
    }
    ui.end_row();
}
