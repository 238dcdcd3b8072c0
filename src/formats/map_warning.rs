//! What a reader guessed at, and what an import or export left out.

use std::fmt;

use super::encoding::Line;
use super::map_error::{Place, is_invisible, quoted, quoted_list, tile_list};
use super::text::TERMINAL_COLUMNS;
use super::tile_ids::TileUse;
use crate::engine::map::{Cell, Map};
use crate::i18n::t;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Warning {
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
    DroppedProperties,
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
    /// A byte that is not UTF-8 was taken for this character.
    GuessedCharacter(char),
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
        matches!(self, Self::Caption { .. } | Self::Slip { .. } | Self::MoreSlips { .. })
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::Caption { line, text, lines } => {
                t!("format-caption", line = *line, text = quoted(text), lines = *lines)
            }
            Self::Slip { slip, place, .. } => format!("{place}: {slip}"),
            Self::MoreSlips { count } => t!("format-more-slips", count = *count),
            Self::DroppedDots { count } => t!("format-dropped-dots", count = *count),
            Self::DroppedGhosts { count } => t!("format-dropped-ghosts", count = *count),
            Self::DroppedMarkers { count } => t!("format-dropped-markers", count = *count),
            Self::DroppedTerrain { count } => t!("movingai-dropped-terrain", count = *count),
            Self::DroppedLayers(names) => t!("tiled-dropped-layers", layers = quoted_list(names)),
            Self::DroppedObjects { count } => t!("tiled-dropped-objects", count = *count),
            Self::DroppedTileArt { count } => t!("tiled-dropped-tile-art", count = *count),
            Self::DroppedProperties => t!("tiled-dropped-properties"),
            Self::DroppedOrientation(name) => t!("tiled-dropped-orientation", name = quoted(name)),
            Self::MisplacedMarkers { count } => t!("tiled-misplaced-markers", count = *count),
            Self::NoWallTiles(tiles) => t!("tiled-no-wall-tiles", tiles = tile_list(tiles)),
            Self::OpenBorder(cell) => t!("format-open-border", cell = cell.to_string()),
            Self::TooWideForTerminal { width } => {
                t!("format-too-wide", width = *width, limit = TERMINAL_COLUMNS)
            }
        })
    }
}

impl fmt::Display for Slip {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match *self {
            Self::ShortRow { missing } => t!("format-short-row", missing = missing),
            Self::UnknownCharacter(c) => t!("format-unknown-character", character = named(c)),
            Self::SpacesAndDots => t!("format-spaces-and-dots"),
            Self::GuessedCharacter(c) => t!("format-guessed-character", character = named(c)),
        })
    }
}

/// With its code where it may be invisible, or look like another.
pub(super) fn named(character: char) -> String {
    let code = format!("U+{:04X}", u32::from(character));
    match character {
        _ if character.is_ascii_graphic() => quoted(&character.to_string()),
        _ if is_invisible(character) => code,
        _ => format!("{} ({code})", quoted(&character.to_string())),
    }
}

#[test]
fn a_character_that_cannot_be_seen_is_named_by_its_code() {
    let names = ['?', 'Α', '\u{200b}', '\u{2028}'].map(named);
    assert_eq!(names, ["“?”", "“Α” (U+0391)", "U+200B", "U+2028"]);
}
