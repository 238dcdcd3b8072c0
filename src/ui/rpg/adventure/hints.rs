//! The line of advice that a newcomer gets above the map or a battle.

use egui::{Panel, Ui};

use crate::engine::rpg::{
    Battle, MoveKind, Rpg, RpgMonster, Scenario, SkillEffect, Stance, Targeting,
};
use crate::i18n::{ContentEntry, t};
use crate::ui::kit::theme::{self, Palette};
use crate::ui::kit::{icons, widgets};
use crate::ui::scene::rpg::names;

/// The line keeps this height whatever it says, so that the battle under it stays in place.
const HEIGHT: f32 = 40.0;

pub(super) fn above_map(ui: &mut Ui, game: &Rpg) {
    if must_shop(game) {
        show(ui, &t!("hint-shop-first"));
    }
}

/// Tells whether a party of Explorer or Skirmish has yet to buy what it needs for a battle.
pub(super) fn must_shop(game: &Rpg) -> bool {
    matches!(game.scenario(), Scenario::World(_)) && !game.has_shopped()
}

/// Advises in a world's first battle, and in each battle on an expedition's first floor. After a
/// battle it leaves the line empty.
pub(super) fn above_battle(ui: &mut Ui, game: &Rpg) {
    let is_first = game.tally().battles() == u32::from(game.battle().is_none());
    let text = match game.scenario() {
        Scenario::World(_) if must_shop(game) => t!("hint-unarmed"),
        Scenario::World(_) if is_first => t!("hint-world-battle"),
        Scenario::Expedition(floor) if floor.depth() == 0 && floor.tier.is_first() => {
            match game.battle() {
                Some(battle) if is_first && battle.round == 1 => t!("rpg-lesson"),
                battle => battle
                    .and_then(|battle| answer(game, battle))
                    .unwrap_or_else(|| t!("hint-calm")),
            }
        }
        Scenario::World(_) | Scenario::Expedition(_) => return,
    };
    show(ui, if game.battle().is_some() { &text } else { "" });
}

/// Says how the most unusual intent of this round can be answered. It names only skills that the
/// party has.
fn answer(game: &Rpg, battle: &Battle) -> Option<String> {
    let skill = |is_wanted: fn(&SkillEffect) -> bool| {
        let mut skills = game.party().iter().flat_map(|hero| hero.skills().map(|it| it.1));
        skills.find(|skill| skill.effects.iter().any(is_wanted)).map(ContentEntry::name)
    };
    let advice = |monster: &RpgMonster| {
        let (name, intent) = (names::monster(game, monster), monster.intent);
        let breaks = skill(|it| *it == SkillEffect::Break).filter(|_| intent.can_be_broken());
        let pins = skill(|it| matches!(it, SkillEffect::Inflict(_)));
        let turns =
            skill(|it| matches!(it, SkillEffect::Turn(_))).filter(|_| intent.can_be_turned());
        let protects = skill(|it| matches!(it, SkillEffect::Draw | SkillEffect::Shield(_)));
        Some(match (intent.plan.kind, breaks, turns) {
            (_, Some(skill), _)
                if intent.is_winding_up && game.content().expedition.broken_takes_percent > 0 =>
            {
                (0, t!("hint-break", name = name, skill = skill))
            }
            _ if intent.is_winding_up => (1, t!("hint-wind-up", name = name)),
            (_, _, Some(skill)) if intent.plan.wind_up => {
                (0, t!("hint-turn", name = name, skill = skill))
            }
            _ if intent.plan.wind_up => (0, t!("hint-guard-heavy", name = name)),
            _ if monster.poison() > 0 => (1, t!("hint-poison", name = name)),
            (MoveKind::Weaken, ..) => (2, t!("hint-weaken", name = name)),
            _ if monster.stance() == Some(Stance::Evading) => {
                (3, t!("hint-evading", name = name, skill = pins?))
            }
            (MoveKind::Shield | MoveKind::Heal | MoveKind::Revive, ..)
                if battle.standing().count() > 1 =>
            {
                (4, t!("hint-helper", name = name))
            }
            _ if intent.plan.targeting == Targeting::Weakest => {
                (5, t!("hint-protect", name = name, skill = protects?))
            }
            _ => return None,
        })
    };
    let all = battle.standing().filter_map(|(_, monster)| advice(monster));
    all.min_by_key(|(urgency, _)| *urgency).map(|(_, text)| text)
}

fn show(ui: &mut Ui, text: &str) {
    let accent = Palette::of(ui).accent;
    let frame =
        theme::bar(ui).fill(Palette::of(ui).tinted(accent)).inner_margin(egui::vec2(12.0, 3.0));
    Panel::top("lesson").resizable(false).exact_size(HEIGHT).frame(frame).show(ui, |ui| {
        ui.style_mut().override_text_style = Some(egui::TextStyle::Small);
        ui.spacing_mut().interact_size.y = 0.0;
        if !text.is_empty() {
            widgets::note(ui, icons::BULB, accent, text);
        }
    });
}
