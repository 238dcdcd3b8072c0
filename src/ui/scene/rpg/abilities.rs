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
        Some(SkillEffect::Heal(_) | SkillEffect::Revive) => icons::HEART,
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
        Some(SkillEffect::Guard) if skill.reach == Reach::Friends => t!("effect-guard-all-gist"),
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
        SkillEffect::Revive => t!("effect-revive"),
        SkillEffect::Draw => t!("effect-draw"),
        SkillEffect::Guard => t!("effect-guard", percent = hero.guard_percent()),
        SkillEffect::Heal(percent) => t!("effect-heal", amount = hero.support_amount(percent)),
        SkillEffect::Shield(percent) => t!("effect-shield", amount = hero.support_amount(percent)),
    };
    let reach = match skill.reach {
        Reach::Foes if DamageSource::of_skill(skill).is_none() => {
            Some(t!("effect-on-all-monsters"))
        }
        Reach::Friends => Some(t!("effect-on-all-heroes")),
        Reach::Foe | Reach::Foes | Reach::Friend | Reach::Own => None,
    };
    Vec::from_iter(reach.into_iter().chain(skill.effects.iter().map(effect))).join(" ")
}

/// Describes each trait, in green if it is a gain and in orange if it is a drawback.
pub(crate) fn traits(traits: &Traits, palette: &Palette) -> Vec<(String, Color32)> {
    let line = |(it, amount): (Trait, i32)| {
        (it.text(amount), if it.is_gain(amount) { palette.green } else { palette.orange })
    };
    traits.iter().map(line).collect()
}

/// Describes a perk's traits, or how the skill that it teaches differs from the one that it replaces.
pub(crate) fn perk_lines(perk: Perk, game: &Rpg, palette: &Palette) -> Vec<(String, Color32)> {
    let hero = game.party().iter().find(|hero| perk.suits(hero.class));
    let Some((skill, hero)) = game.content().skill_of(perk).zip(hero) else {
        return traits(&perk.traits, palette);
    };
    let old = game.content().skills().find(|old| skill.replaces.as_ref() == Some(&old.id));
    let replaces = t!(
        "rpg-replaces",
        skill = old.map(ContentEntry::name).unwrap_or_default(),
        mp = hero.skill_cost(skill)
    );
    vec![(replaces, palette.muted), (skill.improvement(), palette.green)]
}

pub(crate) fn perk_text(perk: Perk, game: &Rpg) -> String {
    let lines =
        Vec::from_iter(perk_lines(perk, game, Palette::PLAIN).into_iter().map(|line| line.0));
    format!("{} ({}): {}", perk.name(), perk_takers(perk), lines.join(" · "))
}

pub(crate) fn perk_takers(perk: Perk) -> String {
    perk.class.map_or_else(|| t!("perk-for-all"), |class| class.to_string())
}

pub(crate) fn perk_icon(perk: Perk, game: &Rpg, palette: &Palette) -> (Icon, Color32) {
    use Trait::*;
    if let Some(skill) = game.content().skill_of(perk) {
        return (skill_icon(skill), palette.accent);
    }
    match perk.traits.iter().next().map_or(Might, |(it, _)| it) {
        Vigour | Care | Breath | Recovery | Endure | QuickDrink | SharedDrink => {
            (icons::HEART, palette.green)
        }
        Focus | Calm | Siphon | Harvest | Cost | Inspired => (icons::DROP, palette.blue),
        Bulwark | Riposte | Momentum | Harm | Steadfast | Alert => (icons::SHIELD, palette.blue),
        Aegis => (icons::DOME, palette.blue),
        Sorcery | Kindle | Frost | Ember => (icons::BOLT, palette.accent),
        Leech => (icons::DROP, palette.red),
        Cleave => (icons::CLAWS, palette.orange),
        Punish | Counter => (icons::HAMMER, palette.orange),
        Might | Finisher | Ambush | Pierce | Encore => (icons::BLADE, palette.orange),
        TrueAim => (icons::EYE, palette.yellow),
        Fortune => (icons::STAR, palette.yellow),
    }
}
