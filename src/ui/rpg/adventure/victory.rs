//! The top of the summary of an expedition that was won: the party comes home.

use egui::{Label, Rect, RichText, Sense, Ui, Vec2, vec2};

use crate::engine::rpg::{ExpeditionFloor, Rpg, Ruleset, Tier};
use crate::i18n::{ContentEntry, t};
use crate::ui::kit::sprites::{beings, land};
use crate::ui::kit::theme::{GAP, Palette};
use crate::ui::scene::rpg::parts;

const PICTURE_SIDE: f32 = 150.0;
const HERO_SIDE: f32 = 44.0;

/// Returns the tier that this game's victory unlocks, if it unlocks one.
pub(super) fn unlocked_tier(game: &Rpg, floor: &ExpeditionFloor) -> Option<Tier> {
    floor
        .tier
        .next(Ruleset::newest().content)
        .filter(|_| game.is_victorious() && floor.is_generated())
}

pub(super) fn show(ui: &mut Ui, game: &Rpg, floor: &ExpeditionFloor) {
    let palette = Palette::of(ui);
    ui.horizontal_top(|ui| {
        paint_homecoming(ui, game);
        ui.vertical(|ui| {
            ui.spacing_mut().interact_size.y = 0.0;
            ui.label(RichText::new(t!("rpg-run-won")).heading().color(palette.yellow));
            let story = game
                .bosses_beaten()
                .last()
                .map_or_else(|| t!("rpg-run-won-text"), |boss| boss.ending());
            ui.add(Label::new(story).wrap());
            ui.horizontal(|ui| {
                for boss in game.bosses_beaten().iter().rev().take(6).rev() {
                    beings::monster(*boss).show(ui, 36.0).on_hover_text(boss.name());
                }
            });
            if let Some(tier) = unlocked_tier(game, floor) {
                let added =
                    tier.hardships(Ruleset::newest().content).last().map(|it| it.0.text(it.1));
                let text =
                    t!("rpg-tier-unlocked", tier = tier.0, hardship = added.unwrap_or_default());
                ui.add(Label::new(parts::small(text, palette.accent)).wrap());
            } else if floor.is_generated() {
                ui.add(Label::new(parts::small(t!("rpg-last-tier-won"), palette.green)).wrap());
            }
        });
    });
    ui.separator();
}

fn paint_homecoming(ui: &mut Ui, game: &Rpg) {
    let (rect, _) = ui.allocate_exact_size(Vec2::splat(PICTURE_SIDE), Sense::hover());
    land::homecoming().paint(ui.painter(), rect);
    for (place, hero) in game.party().iter().enumerate() {
        let across = (place as f32 - (game.party().len() - 1) as f32 / 2.0) * (HERO_SIDE - GAP);
        let center = rect.center_bottom() + vec2(across, -HERO_SIDE / 2.0 - 2.0);
        beings::hero(hero)
            .paint(ui.painter(), Rect::from_center_size(center, Vec2::splat(HERO_SIDE)));
    }
}
