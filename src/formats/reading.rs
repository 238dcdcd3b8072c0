//! The options and results that all readers and writers of maps share.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{SymbolUse, TileIds, WallChoice, Warning};
use crate::engine::level::{Cast, Level};
use crate::engine::map::{Map, Size, Tile};
use crate::engine::pack::Pack;

/// A format that maps are read from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Format {
    Text,
    AsciiMaze,
    Pacman,
    MovingAi,
    TiledXml,
    TiledJson,
    Pack,
    Picture,
}

/// The user's choice of which pieces play on a map that is not part of a pack.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "snake_case")]
pub(crate) enum CastChoice {
    /// Ten gems, one Gnome and one Traal, unless the map draws Potter, the parchment and a puzzle piece
    #[default]
    Classic,
    /// The gems and monsters that the map shows
    Drawn,
}

impl CastChoice {
    /// Makes a level of the map. `named` is the cast that the file gives, if any, which takes the
    /// place of the one that the map implies.
    pub(crate) fn level(self, map: Map, named: Option<Cast>) -> Level {
        Level {
            cast: if self == Self::Drawn {
                Cast::drawn(&map)
            } else {
                named.unwrap_or_else(|| Cast::implied_by(&map))
            },
            map: map.into(),
        }
    }
}

/// Whether the symbols of the puzzle pieces count in a text map.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum PuzzleSymbols {
    /// They count where the walls are `*`, unless one of them seems to be the floor.
    #[default]
    Guessed,
    /// They are unknown symbols, as in a pack of version 1.
    Ignored,
    /// The file says that it uses them, so a grid of our own symbols needs no guess.
    Declared,
}

/// The user's choices for what a map's file leaves open. They are stored in the settings for the
/// documents that reopen.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct ReadOptions {
    #[serde(rename = "casting")]
    pub cast_choice: CastChoice,
    /// The tile layer of a Tiled map that holds the walls.
    pub layer: Option<String>,
    /// The tiles that are walls. By default, all are.
    pub wall_tiles: Option<TileIds>,
    /// The meanings of some symbols of a text map. If it names any wall symbol, no other symbol is
    /// a wall.
    pub legend: BTreeMap<String, Tile>,
    #[serde(skip)]
    pub puzzle_symbols: PuzzleSymbols,
    /// These are not stored, since a picture opens as a document without a file.
    #[serde(skip)]
    pub picture: PictureOptions,
}

/// The user's choices for reading a picture. What is `None` is found from the picture.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct PictureOptions {
    /// The size of the map in cells.
    pub grid: Option<Size>,
    /// A pixel is dark if its brightness, from 0 to 255, is below this.
    pub threshold: Option<u8>,
    /// Whether the light pixels are the walls.
    pub has_light_walls: bool,
}

/// Everything that reading a map's file found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ReadMap {
    /// The map. For a pack, it is the first level's map.
    pub map: Map,
    /// All levels, if the file is a pack or a text with several maps.
    pub pack: Option<Arc<Pack>>,
    /// The cast, if the file is a Tiled map that names one.
    pub cast: Option<Cast>,
    pub format: Format,
    pub warnings: Vec<Warning>,
    /// This is `Some` if the file may hold more than this program would write in its place, such as
    /// a caption or other layers. The warnings name as much of that as is known.
    pub other_details: Option<Vec<Warning>>,
    /// For a text map, the symbols that it uses and how each was interpreted.
    pub symbols: Vec<SymbolUse>,
    /// For a Tiled map, the layers and tiles that the user can choose the walls from.
    pub wall_choice: Option<WallChoice>,
}

impl ReadMap {
    /// Returns whether the meaning of the symbols was guessed, so that the user should get the
    /// chance to correct it.
    pub(crate) fn is_unsure(&self) -> bool {
        self.warnings.iter().any(|it| matches!(it, Warning::GuessedLegend { .. }))
    }

    /// Returns whether the window should show the reading before it opens the map.
    pub(crate) fn needs_a_look(&self) -> bool {
        self.is_unsure() || self.format == Format::Picture
    }

    /// Makes the result for a format that may hold more than the map.
    pub(super) fn imported(map: Map, format: Format, warnings: Vec<Warning>) -> Self {
        Self {
            map,
            pack: None,
            cast: None,
            format,
            other_details: Some(warnings.clone()),
            warnings,
            symbols: Vec::new(),
            wall_choice: None,
        }
    }
}

/// The bytes of a written map, with warnings about what the format could not hold.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Written {
    pub bytes: Vec<u8>,
    pub warnings: Vec<Warning>,
}
