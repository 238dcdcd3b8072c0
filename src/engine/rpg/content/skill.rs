//! What a class can do for MP, besides spells.

use serde::Deserialize;

use super::numbers::Scaled;
use crate::engine::rpg::{Class, School};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct SkillEntry {
    pub id: String,
    pub class: Class,
    pub cost: Scaled,
    pub reach: Reach,
    /// In order, on each fighter that it reaches.
    pub effects: Vec<Effect>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Reach {
    Foe,
    Foes,
    /// Any standing hero.
    Friend,
    Own,
}

/// Amounts are percentages.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Effect {
    /// Of the weapon's damage.
    Strike(u32),
    /// Of dexterity, as magic.
    Blast(u32),
    Inflict(School),
    /// Ends a wind-up, a heavy blow, or any deed that isn't a blow.
    Break,
    /// So much of a blow at one hero falls on the monster itself.
    Turn(u32),
    /// Every blow at one hero comes to this one.
    Draw,
    Guard,
    /// Of dexterity. It also ends weakness.
    Heal(u32),
    /// Of dexterity.
    Shield(u32),
}
