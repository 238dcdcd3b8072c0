//! What every reader of maps takes and gives, and every writer gives.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{SymbolUse, TileIds, WallChoice, Warning};
use crate::engine::level::{Cast, Level};
use crate::engine::map::{Map, Tile};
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
}

/// The cast of a map whose file names none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Casting {
    /// Ten gems, one Gnome and one Traal
    #[default]
    Classic,
    /// The gems and monsters that the map shows
    Drawn,
}

impl Casting {
    /// `named` is the cast that the file gives.
    pub(crate) fn level(self, map: Map, named: Option<Cast>) -> Level {
        Level {
            cast: if self == Self::Drawn { Cast::drawn(&map) } else { named.unwrap_or_default() },
            map: map.into(),
        }
    }
}

/// The choices that a file leaves open.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct ReadOptions {
    pub casting: Casting,
    /// The tile layer of a Tiled map that holds the walls.
    pub layer: Option<String>,
    /// The tiles that are walls. By default, all are.
    pub wall_tiles: Option<TileIds>,
    /// What some symbols of a grid mean. If it names any wall, it names them all.
    pub legend: BTreeMap<String, Tile>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ReadMap {
    /// Of a pack, its first level's.
    pub map: Map,
    /// Also of a text with several grids.
    pub pack: Option<Arc<Pack>>,
    /// Of a Tiled map that names one.
    pub cast: Option<Cast>,
    pub format: Format,
    pub warnings: Vec<Warning>,
    /// The file may hold more than we would write in its place. These name what they can of it.
    pub extras: Option<Vec<Warning>>,
    /// Of a grid.
    pub symbols: Vec<SymbolUse>,
    /// Of a Tiled map.
    pub wall_choice: Option<WallChoice>,
}

impl ReadMap {
    /// The user should see how it was read, and may correct that.
    pub(crate) fn is_unsure(&self) -> bool {
        self.warnings.iter().any(|it| matches!(it, Warning::GuessedLegend(_)))
    }

    pub(super) fn imported(map: Map, format: Format, warnings: Vec<Warning>) -> Self {
        Self {
            map,
            pack: None,
            cast: None,
            format,
            extras: Some(warnings.clone()),
            warnings,
            symbols: Vec::new(),
            wall_choice: None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Written {
    pub bytes: Vec<u8>,
    pub warnings: Vec<Warning>,
}
