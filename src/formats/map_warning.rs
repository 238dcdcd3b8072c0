//! What a reader guessed at, and what an import or export left out.

use super::encoding::Line;
use super::map_error::Place;
use super::tile_ids::TileUse;
use crate::engine::dice::Seed;
use crate::engine::map::{Cell, Map};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Warning {
    /// Of a pack's level, counted from 1.
    InLevel(usize, Box<Self>),
    BadRoute {
        line: usize,
    },
    /// It looks like a slip for `known`.
    UnknownKey {
        line: usize,
        key: String,
        known: &'static str,
    },
    /// The map's format holds no cast.
    DroppedCast,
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
    Caption {
        line: usize,
        text: String,
        lines: usize,
    },
    /// Something amiss inside a map's rows.
    Slip {
        slip: Slip,
        place: Place,
        cell: Cell,
    },
    GuessedLegend(Vec<super::SymbolUse>),
    /// The file's own symbols, where ours are written.
    DroppedLegend,
    /// Only the first of so many is taken.
    OtherGrids {
        count: usize,
    },
    SeveralRegions {
        count: usize,
    },
    NoRoom {
        floor: usize,
        pieces: usize,
    },
    /// A tileset or a template that the map names.
    MissingFile(String),
    DroppedTilesets(Vec<String>),
    MoreSlips {
        count: usize,
    },
    DroppedDots {
        count: usize,
    },
    DroppedGhosts {
        count: usize,
    },
    DroppedMarkers {
        count: usize,
    },
    /// Moving AI's swamp and water.
    DroppedTerrain {
        count: usize,
    },
    DroppedLayers(Vec<String>),
    DroppedObjects {
        count: usize,
    },
    DroppedTileArt {
        count: usize,
    },
    DroppedProperties(Vec<String>),
    DroppedOrientation(String),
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Slip {
    ShortRow {
        missing: usize,
    },
    UnknownCharacter(char),
    SpacesAndDots,
    /// A letter from a code page was taken for the Greek one of this marker.
    GuessedCharacter(crate::engine::map::Tile),
}

impl Warning {
    pub(super) fn caption(lines: &[Line]) -> Option<Self> {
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
                | Self::GuessedLegend(_)
                | Self::OtherGrids { .. }
                | Self::MissingFile(_)
                | Self::Caption { .. }
                | Self::Slip { .. }
                | Self::MoreSlips { .. }
        )
    }
}
