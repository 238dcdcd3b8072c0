//! Maps in words.

use std::fmt;

use super::{t, translate};
use crate::engine::map::generate::MapStyle;
use crate::engine::map::{Piece, Size, SizeError, Tile, TileKind};
use crate::engine::pack::Look;
use crate::engine::rpg::Site;

impl Tile {
    /// The id of the message with its name.
    fn message(self) -> String {
        format!("tile-{}", self.name().to_lowercase())
    }

    /// What it is for, as the editor's palette explains it.
    pub(crate) fn purpose(self) -> String {
        translate(&(self.message() + "-purpose"), &[])
    }

    /// Its name and its rule in the chase, in one line. Terrain and the RPG's markers have none.
    pub(crate) fn rule(self) -> Option<String> {
        let rule = match self.kind() {
            TileKind::Terrain(_) | TileKind::RpgMarker(_) => return None,
            TileKind::PuzzlePiece(_) => self.purpose(),
            TileKind::Piece(Piece::Potter) => t!("rule-potter"),
            TileKind::Piece(Piece::Gnome) => t!("rule-gnome"),
            TileKind::Piece(Piece::Traal) => t!("rule-traal"),
            TileKind::Piece(Piece::Gem) => t!("rule-gem"),
            TileKind::Piece(Piece::Parchment) => t!("rule-parchment"),
        };
        Some(format!("{self}: {rule}"))
    }
}

impl fmt::Display for Look {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&translate(&format!("look-{}", self.name()), &[]))
    }
}

/// Every message that the tiles and the looks need.
#[cfg(test)]
pub(super) fn messages() -> impl Iterator<Item = String> {
    let tiles =
        Tile::ALL.into_iter().flat_map(|tile| [tile.message() + "-purpose", tile.message()]);
    tiles.chain(Look::ALL.map(|look| format!("look-{}", look.name())))
}

impl fmt::Display for Tile {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&translate(&self.message(), &[]))
    }
}

impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.tile().fmt(f)
    }
}

impl fmt::Display for Site {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::Start => t!("site-start"),
            Self::Elite => t!("site-elite"),
            Self::Boss => t!("site-boss"),
            Self::Treasure => t!("site-treasure"),
            Self::Stairs => t!("site-stairs"),
            Self::Market | Self::Battle | Self::Shrine | Self::Event | Self::Key | Self::Door => {
                Tile::from(*self).to_string()
            }
        })
    }
}

impl Site {
    /// What it is for, as the editor's palette explains it.
    pub(crate) fn purpose(self) -> String {
        match self {
            Self::Start | Self::Stairs => t!("editor-ends-purpose"),
            Self::Elite => t!("editor-elite-purpose"),
            Self::Boss => t!("editor-boss-purpose"),
            Self::Treasure => t!("rpg-way-treasure"),
            Self::Key => t!("rpg-way-key"),
            Self::Door => t!("rpg-way-door"),
            Self::Market | Self::Battle | Self::Shrine | Self::Event => Tile::from(self).purpose(),
        }
    }
}

impl fmt::Display for MapStyle {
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
