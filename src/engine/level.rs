//! What a chase is played on: a map, and the pieces that play there.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::map::{Map, Tile};

/// How many there are of each piece besides Potter and the parchment. What the map doesn't pin of
/// them is dealt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Cast {
    gems: u8,
    gnomes: u8,
    traals: u8,
}

impl Cast {
    pub(crate) const CLASSIC: Self = Self { gems: 10, gnomes: 1, traals: 1 };

    pub(crate) const fn gems(self) -> usize {
        self.gems as usize
    }

    /// Each kind of piece, and how many a game has.
    pub(crate) fn pieces(self) -> [(Tile, usize); 5] {
        [
            (Tile::Potter, 1),
            (Tile::Gnome, self.gnomes.into()),
            (Tile::Traal, self.traals.into()),
            (Tile::Gem, self.gems()),
            (Tile::Parchment, 1),
        ]
    }
}

impl Default for Cast {
    fn default() -> Self {
        Self::CLASSIC
    }
}

/// A level of the classic cast is stored as its map.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Level {
    pub map: Arc<Map>,
    #[serde(skip)]
    pub cast: Cast,
}

impl Level {
    pub(crate) fn classic(map: impl Into<Arc<Map>>) -> Self {
        Self { map: map.into(), cast: Cast::CLASSIC }
    }
}
