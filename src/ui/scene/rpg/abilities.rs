//! Skills, perks and the traits of gear, as icons and words.

use egui::Color32;

use super::words;
use crate::engine::rpg::{DamageSource, Hero, Perk, Reach, Rpg, Skill, SkillEffect, Trait, Traits};
use crate::i18n::{ContentEntry, t};
use crate::ui::kit::icons::{self, Icon};
use crate::ui::kit::theme::Palette;

pub(crate) fn skill_icon(skill: Skill) -> Icon {
    match skill.effects.last() {
        Some(SkillEffect::Break) => icons::HAMMER,
        Some(SkillEffect::Turn(_)) => icons::RETRY,
        Some(SkillEffect::Draw | SkillEffect::Guard) => icons::FLAG,
        Some(SkillEffect::Heal(_)) => icons::HEART,
        Some(SkillEffect::Shield(_)) => icons::DOME,
        Some(SkillEffect::Blast(_) | SkillEffect::Inflict(_)) => icons::BOLT,
        Some(SkillEffect::Strike(_)) | None => icons::BLADE,
    }
}

/// Describes the skill in a few words, for its card.
pub(crate) fn skill_summary(skill: Skill, hero: &Hero) -> String {
    match skill.effects.last().copied() {
        Some(SkillEffect::Break) => t!("effect-break-gist"),
        Some(SkillEffect::Turn(_)) => t!("effect-turn-gist"),
        Some(SkillEffect::Draw | SkillEffect::Guard) => t!("effect-draw-gist"),
        Some(SkillEffect::Heal(percent)) => format!("+{} HP", hero.support_amount(percent)),
        Some(SkillEffect::Shield(percent)) => {
            t!("change-shielded", amount = hero.support_amount(percent))
        }
        _ => skill_damage(skill, hero),
    }
}

fn skill_damage(skill: Skill, hero: &Hero) -> String {
    let damage = DamageSource::of_skill(skill)
        .map_or(0, |damage_source| damage_source.damage(hero).middle());
    match skill.reach {
        Reach::Foes => t!("effect-damage-to-all", damage = damage),
        _ => words::damage(damage),
    }
}

pub(crate) fn skill_text(skill: Skill, hero: &Hero, game: &Rpg) -> String {
    let effect = |effect: &SkillEffect| match *effect {
        SkillEffect::Strike(_) | SkillEffect::Blast(_) => skill_damage(skill, hero) + ".",
        SkillEffect::Inflict(school) => words::spell_description(school, game) + ".",
        SkillEffect::Break => t!("effect-break"),
        SkillEffect::Turn(percent) => t!("effect-turn", percent = percent),
        SkillEffect::Draw => t!("effect-draw"),
        SkillEffect::Guard => t!("effect-guard", percent = hero.guard_percent()),
        SkillEffect::Heal(percent) => t!("effect-heal", amount = hero.support_amount(percent)),
        SkillEffect::Shield(percent) => t!("effect-shield", amount = hero.support_amount(percent)),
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
