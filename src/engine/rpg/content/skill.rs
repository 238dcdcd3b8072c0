//! What a class can do for MP, besides spells.

use serde::Deserialize;

use super::numbers::Scaled;
use crate::engine::rpg::{Class, School};

/// One entry of `skills.toml`.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct SkillEntry {
    pub id: String,
    pub class: Class,
    pub cost: Scaled,
    pub reach: Reach,
    /// These are applied in order to each fighter that the skill reaches.
    pub effects: Vec<SkillEffect>,
    /// The id of the skill whose place it takes, once the party has the perk of its own id.
    pub replaces: Option<String>,
}

impl SkillEntry {
    pub(crate) fn can_revive(&self) -> bool {
        self.effects.contains(&SkillEffect::Revive)
    }
}

/// Whom a skill is used on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Reach {
    Foe,
    Foes,
    /// Any standing hero can be the target, including the user.
    Friend,
    /// It reaches every standing hero.
    Friends,
    Own,
}

/// One thing that a skill does to its target.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum SkillEffect {
    /// Deals this percentage of the weapon's damage.
    Strike(u32),
    /// Deals this percentage of the user's dexterity as magic damage.
    Blast(u32),
    Inflict(School),
    /// Cancels a wind-up, the heavy blow that follows one, or any move that isn't a blow.
    Break,
    /// Makes a monster that aims at one hero strike itself, for this percentage of the damage.
    Turn(u32),
    /// Redirects every blow that is aimed at a single hero to the target.
    Draw,
    Guard,
    /// Heals this percentage of the user's dexterity, and ends weakness and poison.
    Heal(u32),
    /// Lets a fainted hero stand up with 1 HP.
    Revive,
    /// Gives a shield of this percentage of the user's dexterity.
    Shield(u32),
}
