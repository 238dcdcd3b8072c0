//! What every reader of maps takes and gives, and every writer gives.

use super::encoding::{Encoding, LineEnd};
use super::pack::Pack;
use super::{TileIds, WallChoice, Warning};
use crate::engine::level::Cast;
use crate::engine::map::Map;
use std::sync::Arc;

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
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Casting {
    /// Ten gems, one Gnome and one Traal
    #[default]
    Classic,
    /// The gems and monsters that the map shows
    Drawn,
}

/// The choices that a file leaves open.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct ReadOptions {
    pub casting: Casting,
    /// The tile layer of a Tiled map that holds the walls.
    pub layer: Option<String>,
    /// The tiles that are walls. By default, all are.
    pub wall_tiles: Option<TileIds>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ReadMap {
    /// Of a pack, its first level's.
    pub map: Map,
    pub pack: Option<Arc<Pack>>,
    /// Of a Tiled map that names one.
    pub cast: Option<Cast>,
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
            pack: None,
            cast: None,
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
