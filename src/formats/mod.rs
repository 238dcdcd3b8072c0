//! Bytes to engine values and back. `docs/formats.md` describes the map formats.

pub(crate) mod csv;
mod encoding;
pub(crate) mod highscores;
mod map;
mod map_error;
mod map_warning;
pub(crate) mod moving_ai;
pub(crate) mod names;
pub(crate) mod picture;
#[cfg(test)]
mod properties;
mod text;
mod tile_ids;
pub(crate) mod tiled;

pub(crate) use map::{Export, Format, ReadMap, ReadOptions, UnknownExtension, Written, read_map};
pub(crate) use map_error::{Place, ReadError};
pub(crate) use map_warning::{Slip, Warning};
pub(crate) use text::{TERMINAL_COLUMNS, TextStyle, map_text, read_fragment, write_text};
pub(crate) use tile_ids::{BadTileIds, TileIds, TileUse, WallChoice};

/// The limit on any file, and on the data that it unpacks to.
pub(crate) const MAX_FILE_BYTES: usize = 64 << 20;
