//! Bytes to engine values and back. `docs/formats.md` describes the map formats.

pub mod csv;
mod encoding;
pub mod highscores;
mod map;
mod map_error;
mod map_warning;
mod moving_ai;
pub mod names;
pub mod picture;
#[cfg(test)]
mod properties;
mod text;
mod tile_ids;
mod tiled;

pub use map::{Export, Format, ReadMap, ReadOptions, UnknownExtension, Written, read_map};
pub use map_error::{Place, ReadError};
pub use map_warning::{Slip, Warning};
pub use text::{TextStyle, map_text, read_fragment, write_text};
pub use tile_ids::{TileIds, TileUse, WallChoice};

/// The limit on any file, and on the data that it unpacks to.
pub const MAX_FILE_BYTES: usize = 64 << 20;
