//! Maps in words.

use std::fmt;

use super::t;
use crate::engine::map::generate::Kind;
use crate::engine::map::{BadRows, Size, SizeError, Tile};

impl fmt::Display for Tile {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::Wall => t!("tile-wall"),
            Self::Floor => t!("tile-floor"),
            Self::Potter => t!("tile-potter"),
            Self::Gnome => t!("tile-gnome"),
            Self::Traal => t!("tile-traal"),
            Self::Gem => t!("tile-gem"),
            Self::Parchment => t!("tile-parchment"),
            Self::Market => t!("tile-market"),
            Self::Battle => t!("tile-battle"),
            Self::Shrine => t!("tile-shrine"),
        })
    }
}

impl Tile {
    /// What it is on a floor of an expedition.
    pub(crate) fn name_on_a_floor(self) -> String {
        match self {
            Self::Potter => t!("tile-start"),
            Self::Gnome => t!("tile-elite"),
            Self::Traal => t!("tile-boss"),
            Self::Gem => t!("tile-treasure"),
            Self::Parchment => t!("tile-stairs"),
            _ => self.to_string(),
        }
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::Maze => t!("generator-maze"),
            Self::Rooms => t!("generator-rooms"),
            Self::Caves => t!("generator-caves"),
        })
    }
}

impl fmt::Display for SizeError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&t!(
            "map-bad-size",
            width = self.width,
            height = self.height,
            limit = Size::MAX_SIDE
        ))
    }
}

impl fmt::Display for BadRows {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::Size(error) => error.to_string(),
            Self::Row(row) => t!("map-bad-row", row = *row),
        })
    }
}
