//! How hard a battle is.

use super::tuning;
use crate::engine::map::Tile;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Rank {
    Common,
    Elite,
    Boss,
}

impl Rank {
    pub(crate) fn of(tile: Tile) -> Option<Self> {
        match tile {
            Tile::Battle => Some(Self::Common),
            Tile::Gnome => Some(Self::Elite),
            Tile::Traal => Some(Self::Boss),
            _ => None,
        }
    }

    pub(crate) fn tile(self) -> Tile {
        [Tile::Battle, Tile::Gnome, Tile::Traal][self as usize]
    }

    pub(crate) fn reward_percent(self) -> u32 {
        tuning::RANK_REWARD_PERCENT[self as usize]
    }
}
