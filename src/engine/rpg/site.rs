//! The RPG's own names for what a map marks.

use crate::engine::map::{Piece, PuzzlePiece, RpgMarker, Tile, TileKind};

/// A place in an RPG world or on a floor of an expedition. A map marks the first five with the
/// pieces of the chase, so that one map serves both games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Site {
    Start,
    Elite,
    Boss,
    Treasure,
    Stairs,
    Market,
    Battle,
    Shrine,
    Event,
    Key,
    Door,
}

impl Site {
    /// Returns `None` for bare terrain, and for a puzzle piece that is floor here.
    pub(crate) fn of(tile: Tile) -> Option<Self> {
        Some(match tile.kind() {
            TileKind::PuzzlePiece(PuzzlePiece::Key) => Self::Key,
            TileKind::PuzzlePiece(PuzzlePiece::Door) => Self::Door,
            TileKind::Terrain(_) | TileKind::PuzzlePiece(_) => return None,
            TileKind::Piece(Piece::Potter) => Self::Start,
            TileKind::Piece(Piece::Gnome) => Self::Elite,
            TileKind::Piece(Piece::Traal) => Self::Boss,
            TileKind::Piece(Piece::Gem) => Self::Treasure,
            TileKind::Piece(Piece::Parchment) => Self::Stairs,
            TileKind::RpgMarker(RpgMarker::Market) => Self::Market,
            TileKind::RpgMarker(RpgMarker::Battle) => Self::Battle,
            TileKind::RpgMarker(RpgMarker::Shrine) => Self::Shrine,
            TileKind::RpgMarker(RpgMarker::Event) => Self::Event,
        })
    }
}

impl From<Site> for Tile {
    fn from(site: Site) -> Self {
        match site {
            Site::Start => Self::Potter,
            Site::Elite => Self::Gnome,
            Site::Boss => Self::Traal,
            Site::Treasure => Self::Gem,
            Site::Stairs => Self::Parchment,
            Site::Market => Self::Market,
            Site::Battle => Self::Battle,
            Site::Shrine => Self::Shrine,
            Site::Event => Self::Event,
            Site::Key => Self::Key,
            Site::Door => Self::Door,
        }
    }
}

#[test]
fn every_site_is_drawn_with_the_tile_that_it_is_read_from() {
    for tile in Tile::ALL.into_iter().filter(|tile| tile.on_a_floor().is_marker()) {
        assert_eq!(Site::of(tile).map(Tile::from), Some(tile));
    }
}
