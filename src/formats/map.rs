//! Tells a map's format from its content, and hands it to that format's reader or writer.

use std::fmt;
use std::path::Path;

use super::encoding::Decoded;
use super::map_error::quoted;
use super::{MAX_FILE_BYTES, ReadError, TextStyle, TileIds, Warning, text};
use crate::engine::map::Map;
use crate::i18n::t;

/// A format that maps are read from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Text,
    AsciiMaze,
    Pacman,
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::Text => t!("format-name-text"),
            Self::AsciiMaze => t!("format-name-ascii"),
            Self::Pacman => t!("format-name-pacman"),
        })
    }
}

/// The choices that a Tiled map may need. Other formats ignore them.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ReadOptions {
    /// The tile layer that holds the walls.
    pub layer: Option<String>,
    /// The tiles that are walls. By default, all are.
    pub wall_tiles: Option<TileIds>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadMap {
    pub map: Map,
    pub format: Format,
    pub warnings: Vec<Warning>,
    /// What Save keeps of a text map.
    pub style: TextStyle,
    /// The file holds more than the map: a caption, unknown characters, another format's details.
    pub saving_drops_something: bool,
}

pub fn read_map(bytes: &[u8], _options: &ReadOptions) -> Result<ReadMap, ReadError> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(ReadError::TooManyBytes);
    }
    text::read(&Decoded::new(bytes)?)
}

/// A form that maps are written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Export {
    Text,
    /// For the original terminal game.
    WallsOnly,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", t!("format-unknown-extension", extension = quoted(&self.0)))]
pub struct UnknownExtension(String);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Written {
    pub bytes: Vec<u8>,
    pub warnings: Vec<Warning>,
}

impl Export {
    /// The form that a file's extension names. Without one, it is the text map.
    pub fn of_path(path: &Path) -> Result<Self, UnknownExtension> {
        let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        match extension.as_str() {
            "" | "txt" => Ok(Self::Text),
            _ => Err(UnknownExtension(format!(".{extension}"))),
        }
    }

    pub fn write(self, map: &Map) -> Written {
        match self {
            Self::Text => Written { bytes: text::map_text(map).into_bytes(), warnings: Vec::new() },
            Self::WallsOnly => text::write_walls_only(map),
        }
    }
}
