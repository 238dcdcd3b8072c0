//! Choosing the tier of an expedition.

use egui::Ui;

use crate::engine::rpg::{Ruleset, Tier};
use crate::i18n::t;
use crate::ui::kit::theme::Palette;
use crate::ui::kit::widgets::Button;
use crate::ui::scene::rpg::parts;

/// The chosen tier, and the highest that the player may choose.
#[derive(Default)]
pub(super) struct TierPicker {
    pub chosen: Tier,
    unlocked: Tier,
}

impl TierPicker {
    /// A tier that is newly unlocked becomes the chosen one.
    pub(super) fn unlock(&mut self, unlocked: Tier) {
        if std::mem::replace(&mut self.unlocked, unlocked) != unlocked {
            self.chosen = unlocked;
        }
    }

    /// Shows a button for each tier, and after them the hardships of the chosen one.
    pub(super) fn show(&mut self, ui: &mut Ui) {
        let content = Ruleset::newest().content;
        let hardships = |tier: Tier| match tier.hardships(content) {
            [] => t!("rpg-first-tier"),
            all => {
                Vec::from_iter(all.iter().rev().map(|(it, percent)| it.text(*percent))).join(" ")
            }
        };
        ui.label(t!("rpg-tiers"));
        for tier in Tier::all(content) {
            let refusal = (tier > self.unlocked).then(|| t!("rpg-tier-locked", tier = tier.0 - 1));
            let button =
                Button::new(tier.0.to_string()).tip(hardships(tier)).disabled_because(refusal);
            if button.selected(tier == self.chosen).clicked(ui) {
                self.chosen = tier;
            }
        }
        parts::line(ui, parts::small(hardships(self.chosen), Palette::of(ui).muted));
    }
}
