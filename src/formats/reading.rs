//! What every reader of maps takes and gives, and every writer gives.

use super::encoding::{Encoding, LineEnd};
use super::{TileIds, WallChoice, Warning};
use crate::engine::map::Map;

/// A format that maps are read from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Format {
    Text,
    AsciiMaze,
    Pacman,
    MovingAi,
    TiledXml,
    TiledJson,
}

/// The choices that a Tiled map may need. Other formats ignore them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct ReadOptions {
    /// The tile layer that holds the walls.
    pub layer: Option<String>,
    /// The tiles that are walls. By default, all are.
    pub wall_tiles: Option<TileIds>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ReadMap {
    pub map: Map,
    pub format: Format,
    pub warnings: Vec<Warning>,
    /// What Save keeps of a text map.
    pub style: TextStyle,
    /// The file holds more than the map: a caption, unknown characters, another format's details.
    pub saving_drops_something: bool,
    /// Of a Tiled map.
    pub wall_choice: Option<WallChoice>,
}

impl ReadMap {
    pub(super) fn imported(map: Map, format: Format, warnings: Vec<Warning>) -> Self {
        Self {
            map,
            format,
            warnings,
            style: TextStyle::default(),
            saving_drops_something: true,
            wall_choice: None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Written {
    pub bytes: Vec<u8>,
    pub warnings: Vec<Warning>,
}

/// How a text map is spelled. The default is the clean form.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TextStyle {
    pub(super) encoding: Encoding,
    pub(super) line_end: LineEnd,
    pub(super) final_line_end: bool,
    pub(super) floor: FloorCharacter,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum FloorCharacter {
    Space,
    Dot,
}

impl Default for TextStyle {
    fn default() -> Self {
        Self {
            encoding: Encoding::Utf8,
            line_end: LineEnd::Lf,
            final_line_end: true,
            floor: FloorCharacter::Space,
        }
    }
}
