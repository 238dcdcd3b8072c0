//! How hard a battle is.

use super::{Content, Site};
use crate::engine::map::Tile;

/// The three kinds of battle. Explorer's guardians count as an elite.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Rank {
    Common,
    Elite,
    Boss,
}

impl Rank {
    /// Returns the rank of the battle that a tile marks, if it marks one.
    pub(crate) fn of(tile: Tile) -> Option<Self> {
        match Site::of(tile)? {
            Site::Battle => Some(Self::Common),
            Site::Elite => Some(Self::Elite),
            Site::Boss => Some(Self::Boss),
            Site::Start
            | Site::Treasure
            | Site::Stairs
            | Site::Market
            | Site::Shrine
            | Site::Event
            | Site::Key
            | Site::Door => None,
        }
    }

    pub(crate) fn site(self) -> Site {
        match self {
            Self::Common => Site::Battle,
            Self::Elite => Site::Elite,
            Self::Boss => Site::Boss,
        }
    }

    pub(crate) fn reward_percent(self, content: &Content) -> u32 {
        content.numbers.rank_reward_percent[self as usize]
    }
}
