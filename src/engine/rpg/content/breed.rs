//! The breeds of monsters and their moves, as `monsters.toml` describes them.

use serde::Deserialize;

use super::numbers::Scaled;
use crate::engine::rpg::MonsterFamily;

/// One entry of `monsters.toml`.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct MonsterEntry {
    pub id: String,
    pub family: MonsterFamily,
    /// The first floor of a generated expedition that may have it, from 1. The monsters of Explorer
    /// and Skirmish have none.
    pub floor: Option<usize>,
    #[serde(default)]
    pub is_boss: bool,
    /// It never leads a group of monsters, and no group has two such.
    #[serde(default)]
    pub is_helper: bool,
    pub hp: Scaled,
    pub damage: Scaled,
    pub defence: Scaled,
    #[serde(default)]
    pub variance: Variance,
    /// It makes these moves in turn, and then starts again.
    pub moves: Vec<MonsterMove>,
}

/// How much a monster's damage varies and how often it dodges, in percent.
#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Variance {
    pub spread: u32,
    dodge: u32,
    levels_for_a_dodge_point: u32,
}

impl Variance {
    pub(crate) fn dodge_at(&self, level: u32) -> u32 {
        self.dodge + level.checked_div(self.levels_for_a_dodge_point).unwrap_or(0)
    }
}

/// One step in a monster's cycle of moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct MonsterMove {
    pub kind: MoveKind,
    /// What it deals, heals or shields, in percent of the monster's damage.
    pub power: u32,
    pub targeting: Targeting,
    /// It takes a round to prepare.
    pub wind_up: bool,
    pub stance: Option<Stance>,
    /// A hero whom it wounds, and who doesn't guard, loses this percentage of the monster's damage
    /// in each later round.
    pub poison: u32,
}

impl Default for MonsterMove {
    fn default() -> Self {
        Self {
            kind: MoveKind::Idle,
            power: 100,
            targeting: Targeting::Anyone,
            wind_up: false,
            stance: None,
            poison: 0,
        }
    }
}

/// What a move does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum MoveKind {
    Strike,
    /// Strikes every hero.
    Sweep,
    /// Strikes, and gains the HP that it takes.
    Drain,
    /// Strikes, and weakens a hero who doesn't guard.
    Weaken,
    Shield,
    /// Shields itself with a share of its maximum HP.
    Shell,
    Heal,
    /// Hits harder for the rest of the battle.
    Rally,
    /// Brings a fallen monster back.
    Revive,
    /// Does nothing.
    Idle,
}

impl MoveKind {
    pub(crate) fn strikes_one(self) -> bool {
        matches!(self, Self::Strike | Self::Drain | Self::Weaken)
    }

    pub(crate) fn hurts(self) -> bool {
        self.strikes_one() || self == Self::Sweep
    }
}

/// Which hero a move is aimed at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Targeting {
    Anyone,
    /// It aims at the hero with the least HP.
    Weakest,
    /// It aims at the hero whose weapon deals the most damage.
    Strongest,
}

/// A state that a monster is in while it shows the move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Stance {
    /// It dodges most blows, unless it is under Lightning.
    Evading,
    /// Part of each blow comes back at the hero.
    Mirroring,
    /// The move can't be broken.
    Unshakable,
    /// The blow is as strong as what is left of the shell, which it uses up.
    Bursting,
    /// Each skill or spell of the heroes raises its damage for the rest of the battle.
    Listening,
}
