//! Skills, perks and the traits of gear, as icons and words.

use egui::Color32;

use super::words;
use crate::engine::rpg::{Effect, Hero, Means, Perk, Reach, Rpg, Skill, Trait, Traits};
use crate::i18n::{Entry, t};
use crate::ui::kit::icons::{self, Icon};
use crate::ui::kit::theme::Palette;

pub(crate) fn skill_icon(skill: Skill) -> Icon {
    match skill.effects.last() {
        Some(Effect::Break) => icons::HAMMER,
        Some(Effect::Turn(_)) => icons::RETRY,
        Some(Effect::Draw | Effect::Guard) => icons::FLAG,
        Some(Effect::Heal(_)) => icons::HEART,
        Some(Effect::Shield(_)) => icons::DOME,
        Some(Effect::Blast(_) | Effect::Inflict(_)) => icons::BOLT,
        Some(Effect::Strike(_)) | None => icons::BLADE,
    }
}

/// Describes the skill in a few words, for its card.
pub(crate) fn skill_gist(skill: Skill, hero: &Hero) -> String {
    match skill.effects.last().copied() {
        Some(Effect::Break) => t!("effect-break-gist"),
        Some(Effect::Turn(_)) => t!("effect-turn-gist"),
        Some(Effect::Draw | Effect::Guard) => t!("effect-draw-gist"),
        Some(Effect::Heal(percent)) => format!("+{} HP", hero.aid(percent)),
        Some(Effect::Shield(percent)) => t!("change-shielded", amount = hero.aid(percent)),
        _ => skill_damage(skill, hero),
    }
}

fn skill_damage(skill: Skill, hero: &Hero) -> String {
    let damage = Means::of_skill(skill).map_or(0, |means| means.damage(hero).middle());
    match skill.reach {
        Reach::Foes => t!("effect-damage-to-all", damage = damage),
        _ => words::damage(damage),
    }
}

pub(crate) fn skill_text(skill: Skill, hero: &Hero, game: &Rpg) -> String {
    let effect = |effect: &Effect| match *effect {
        Effect::Strike(_) | Effect::Blast(_) => skill_damage(skill, hero) + ".",
        Effect::Inflict(school) => words::spell_nature(school, game) + ".",
        Effect::Break => t!("effect-break"),
        Effect::Turn(percent) => t!("effect-turn", percent = percent),
        Effect::Draw => t!("effect-draw"),
        Effect::Guard => t!("effect-guard", percent = hero.guard_percent()),
        Effect::Heal(percent) => t!("effect-heal", amount = hero.aid(percent)),
        Effect::Shield(percent) => t!("effect-shield", amount = hero.aid(percent)),
    };
    skill.effects.iter().map(effect).collect::<Vec<_>>().join(" ")
}

/// Describes each trait, in green if it is a gain and in orange if it is a drawback.
pub(crate) fn traits(traits: &Traits, palette: &Palette) -> Vec<(String, Color32)> {
    let line = |(it, amount): (Trait, i32)| {
        (it.text(amount), if it.is_gain(amount) { palette.green } else { palette.orange })
    };
    traits.iter().map(line).collect()
}

pub(crate) fn perk_text(perk: Perk) -> String {
    let lines: Vec<_> = perk.traits.iter().map(|(it, amount)| it.text(amount)).collect();
    format!("{} ({}): {}", perk.name(), perk_takers(perk), lines.join(" · "))
}

pub(crate) fn perk_takers(perk: Perk) -> String {
    perk.class.map_or_else(|| t!("perk-for-all"), |class| class.to_string())
}

pub(crate) fn perk_icon(perk: Perk, palette: &Palette) -> (Icon, Color32) {
    use Trait::*;
    match perk.traits.iter().next().map_or(Might, |(it, _)| it) {
        Vigour | Care | Breath | Recovery | Endure => (icons::HEART, palette.green),
        Focus | Calm | Siphon | Harvest | Cost => (icons::DROP, palette.blue),
        Bulwark | Riposte | Momentum | Harm | Steadfast => (icons::SHIELD, palette.blue),
        Aegis => (icons::DOME, palette.blue),
        Sorcery | Kindle | Frost | Ember => (icons::BOLT, palette.accent),
        Leech => (icons::DROP, palette.red),
        Cleave => (icons::CLAWS, palette.orange),
        Punish => (icons::HAMMER, palette.orange),
        Might | Finisher | Ambush | Pierce => (icons::BLADE, palette.orange),
        TrueAim => (icons::EYE, palette.yellow),
        Fortune => (icons::STAR, palette.yellow),
    }
}
