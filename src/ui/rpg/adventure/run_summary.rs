//! The summary at the end of an expedition, and the parts that the other cards of results share.

use egui::{Color32, Label, RichText, Ui};

use super::victory;
use crate::engine::game::{Game, Outcome};
use crate::engine::rpg::{ExpeditionFloor, Rpg, RpgMode};
use crate::i18n::{ContentEntry, t};
use crate::ui::kit::sprites::{Sprite, beings, land};
use crate::ui::kit::theme::{GAP_LARGE, Palette};
use crate::ui::scene::rpg::{abilities, names, parts};

pub(crate) fn show(ui: &mut Ui, game: &Rpg, floor: &ExpeditionFloor) {
    let (palette, number, foes) = (Palette::of(ui), floor.number(), game.monsters_at(game.at()));
    let foe_names: Vec<_> = foes.iter().map(|foe| names::monster(game, foe)).collect();
    match (game.outcome(), foes.first()) {
        (Outcome::Won, _) => victory::show(ui, game, floor),
        (Outcome::Lost, Some(leader)) => {
            let text = t!("rpg-run-lost-text", number = number, foes = foe_names.join(", "));
            headline(ui, beings::monster(leader.breed), t!("rpg-run-lost"), palette.red, text);
        }
        _ => {
            let text = t!("rpg-run-quit-text", number = number);
            headline(ui, land::CAMP, t!("rpg-game-ended"), palette.text, text);
        }
    }
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.x = GAP_LARGE;
        ui.columns_const(|[run, score]| {
            record(run, game, floor);
            points(score, game);
        });
    });
}

fn record(ui: &mut Ui, game: &Rpg, floor: &ExpeditionFloor) {
    let (palette, floors) = (Palette::of(ui), floor.count_in_run());
    parts::tighten(ui);
    for (name, value) in [
        (t!("rpg-floors-cleared"), format!("{}/{floors}", game.floors_cleared(floor))),
        (t!("rpg-battles-won"), game.tally().wins.to_string()),
        (t!("rpg-level-reached"), game.party().level().to_string()),
    ] {
        parts::figure(ui, name, value, palette.text);
    }
    let perks = game.party().perks();
    if !perks.is_empty() {
        let names: Vec<_> = perks.iter().map(|perk| perk.name()).collect();
        let texts: Vec<_> = perks.iter().map(|perk| abilities::perk_text(*perk, game)).collect();
        let list = RichText::new(t!("rpg-perks-list", perks = names.join(", "))).small();
        // Without this vertical layout, the column would justify the wrapped lines.
        ui.vertical(|ui| {
            ui.add(Label::new(list.color(palette.accent)).wrap()).on_hover_text(texts.join("\n"))
        });
    }
}

pub(crate) fn headline(ui: &mut Ui, sprite: Sprite, title: String, color: Color32, text: String) {
    ui.horizontal_top(|ui| {
        sprite.show(ui, 48.0);
        ui.vertical(|ui| {
            parts::tighten(ui);
            ui.label(RichText::new(title).heading().color(color));
            ui.weak(text);
        });
    });
    ui.separator();
}

/// Shows the score, part by part.
pub(crate) fn points(ui: &mut Ui, game: &Rpg) {
    let (palette, points) = (Palette::of(ui), game.points());
    let ground = match game.mode() {
        RpgMode::World(_) => t!("rpg-points-exploring"),
        RpgMode::Expedition => t!("rpg-points-floors"),
    };
    ui.scope(|ui| {
        parts::tighten(ui);
        for (name, sign, amount, unit) in [
            (t!("rpg-goal"), "+", points.victory, ""),
            (ground, "+", points.exploring, ""),
            (t!("rpg-encounters"), "+", points.battles, ""),
            (t!("rpg-points-setbacks"), "−", points.setbacks, ""),
            (t!("rpg-points-head-start"), "−", points.head_start_percent, "%"),
        ] {
            if amount > 0 {
                parts::figure(ui, name, format!("{sign}{amount}{unit}"), palette.text);
            }
        }
        let total = RichText::new(game.score().to_string()).heading().color(palette.yellow);
        parts::spread(ui, |ui| parts::line(ui, t!("scores-score")), |ui| drop(ui.label(total)));
    });
}
