//! The Expedition's numbers. `content/expedition.toml` explains them.

use std::sync::LazyLock;

use serde::Deserialize;

use crate::engine::rpg::tuning::{MOST_HEROES, Scaled};

pub(crate) static NUMBERS: LazyLock<Numbers> =
    LazyLock::new(|| super::parse(include_str!("../../../../content/expedition.toml")));

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Numbers {
    pub floors: Vec<Floor>,
    pub levels_a_round: u32,
    pub crowds: [Crowd; MOST_HEROES],
    pub elite: Might,
    pub escort: Might,
    pub starting_coins: Scaled,
    pub coins_for_win: Scaled,
    pub treasure_coins: Scaled,
    pub guard_mp_percent: u32,
    pub mp_after_battle_percent: u32,
    pub fainted_hp_percent: u32,
    pub stairs_heal_percent: u32,
    pub flight_hp_percent: u32,
    pub flight_coins_percent: u32,
    pub guard_percent: u32,
    pub most_guard_percent: u32,
    pub spread_percent: u32,
    pub evasion_percent: u32,
    pub mirror_percent: u32,
    pub weak_leaves_percent: u32,
    pub weak_rounds: u32,
    pub calm_rounds: u32,
    pub fury_percent: u32,
}

#[derive(Debug, Deserialize)]
pub(crate) struct Floor {
    pub level: u32,
    #[serde(flatten)]
    pub might: Might,
}

#[derive(Debug, Deserialize)]
pub(crate) struct Crowd {
    pub monsters: usize,
    pub boss_hp_percent: u32,
    #[serde(flatten)]
    pub might: Might,
}

/// What makes a monster stronger or weaker than its level.
#[derive(Clone, Copy, Debug, Deserialize)]
pub(crate) struct Might {
    pub hp_percent: u32,
    pub damage_percent: u32,
}

impl Might {
    pub(crate) fn times(self, other: Self) -> Self {
        Self {
            hp_percent: self.hp_percent * other.hp_percent / 100,
            damage_percent: self.damage_percent * other.damage_percent / 100,
        }
    }
}
