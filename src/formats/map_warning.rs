//! Warnings about what a reader had to guess, and about what an import or export left out.

use super::encoding::NumberedLine;
use super::map_error::TextPosition;
use super::tile_ids::TileUse;
use crate::engine::dice::Seed;
use crate::engine::level::Cast;
use crate::engine::map::{Cell, Map};

/// Something that the user should know about a file that was read or written all the same.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Warning {
    /// A warning about the level with this number, counted from 1, in a file of several.
    InLevel(usize, Box<Self>),
    BadRoute {
        line: usize,
    },
    /// A pack has an unknown key that looks like a typo for `known`.
    UnknownKey {
        line: usize,
        key: String,
        known: &'static str,
    },
    /// The map's format holds no cast, so the map will open with this one.
    DroppedCast(Cast),
    /// The text map that was written would not be read back with its puzzle pieces.
    AmbiguousPuzzlePieces,
    /// The map on this line of a pack of version 1 has symbols of puzzle pieces, which became floor.
    NeedsVersion2 {
        line: usize,
    },
    /// A level's look, boss or depth is none of these choices.
    UnknownChoice {
        line: usize,
        key: &'static str,
        choices: Vec<String>,
    },
    /// The map's format holds no seed.
    DroppedSeed(Seed),
    /// The map's format has no place for these keys of a pack's level.
    DroppedKeys(Vec<String>),
    /// A level's key stands above the first level, where it has no effect.
    KeyOutsideLevel {
        line: usize,
        key: String,
    },
    /// A table looks like a level, but is not headed `[[level]]`.
    NotALevel {
        line: usize,
        name: String,
    },
    /// After a resize, this line of the caption may give a wrong size.
    UnsureSizeLine {
        line: usize,
        text: String,
    },
    /// A block of `lines` lines beside the grid was skipped as a caption. `text` is the first of
    /// them.
    Caption {
        line: usize,
        text: String,
        lines: usize,
    },
    /// A small mistake inside a map's rows, with its place in the file and its cell on the map.
    Slip {
        slip: RowMistake,
        place: TextPosition,
        cell: Cell,
    },
    /// The meanings of the `symbols` are a guess. Those that are `unknown` became floor.
    GuessedLegend {
        symbols: Vec<super::SymbolUse>,
        unknown: Vec<String>,
    },
    /// A picture doesn't follow its grid exactly, so the cells of this size are a guess.
    GuessedGrid(crate::engine::map::Size),
    /// Pieces of a Tiled map were left out, because they or their layers are hidden.
    HiddenMarkers {
        count: usize,
    },
    /// The file has symbols or separators of its own, which are lost when the map is written in
    /// ours.
    DroppedLegend,
    /// The text has `count` grids, of which only the first is taken.
    OtherGrids {
        count: usize,
    },
    SeveralRegions {
        count: usize,
    },
    /// The map has fewer cells of floor than the original game has pieces.
    NoRoom {
        floor: usize,
        pieces: usize,
    },
    /// The Tiled map names this tileset or template, which could not be read.
    MissingFile(String),
    DroppedTilesets(Vec<String>),
    /// There are `count` more mistakes in the rows than are listed.
    MoreRowMistakes {
        count: usize,
    },
    /// A Pacman layout has too many dots for them to become gems.
    DroppedDots {
        count: usize,
    },
    /// A Pacman layout has `count` ghosts besides the two that become the Gnome and Traal.
    DroppedGhosts {
        count: usize,
    },
    DroppedMarkers {
        count: usize,
    },
    /// The swamp and water of a Moving AI map became floor and wall.
    DroppedTerrain {
        count: usize,
    },
    DroppedLayers(Vec<String>),
    DroppedObjects {
        count: usize,
    },
    /// The layer uses `count` different tiles, whose pictures are lost.
    DroppedTileArt {
        count: usize,
    },
    DroppedProperties(Vec<String>),
    DroppedOrientation(String),
    /// These markers of a Tiled map were left out, because they don't stand on free floor.
    MisplacedMarkers {
        count: usize,
    },
    /// None of the tiles in use was named as a wall.
    NoWallTiles(Vec<TileUse>),
    OpenBorder(Cell),
    TooWideForTerminal {
        width: usize,
    },
}

/// A small mistake in a row of a text map, which the reader works around.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RowMistake {
    /// The row is shorter than the map is wide. Its missing cells become wall.
    ShortRow { missing: usize },
    /// This character has no meaning, and becomes floor.
    UnknownCharacter(char),
    /// The map has both spaces and dots for floor.
    SpacesAndDots,
    /// A letter from a code page was taken for the Greek one of this marker.
    GuessedCharacter(crate::engine::map::Tile),
}

impl Warning {
    /// Makes the warning that these lines were skipped, or `None` if there are none.
    pub(super) fn caption(lines: &[NumberedLine]) -> Option<Self> {
        let first = lines.first()?;
        let text = first.text.trim().chars().take(100).collect();
        Some(Self::Caption { line: first.number, text, lines: lines.len() })
    }

    pub(crate) fn dropped_markers(map: &Map) -> Option<Self> {
        let count = map.markers().count();
        (count > 0).then_some(Self::DroppedMarkers { count })
    }

    pub(crate) fn cell(&self) -> Option<Cell> {
        match self {
            Self::Slip { cell, .. } | Self::OpenBorder(cell) => Some(*cell),
            _ => None,
        }
    }

    /// Whether it is a fault of the file, and not a difference between two formats.
    pub(crate) fn is_fault(&self) -> bool {
        matches!(
            self,
            Self::InLevel(..)
                | Self::UnknownKey { .. }
                | Self::KeyOutsideLevel { .. }
                | Self::NotALevel { .. }
                | Self::GuessedLegend { .. }
                | Self::GuessedGrid(_)
                | Self::OtherGrids { .. }
                | Self::MissingFile(_)
                | Self::Caption { .. }
                | Self::Slip { .. }
                | Self::MoreRowMistakes { .. }
        )
    }
}
