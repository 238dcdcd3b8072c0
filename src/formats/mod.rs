//! Converts the bytes of files to engine values and back. `docs/formats.md` describes the map
//! formats.

pub(crate) mod csv;
mod encoding;
pub(crate) mod highscores;
mod map;
mod map_error;
mod map_warning;
mod moving_ai;
pub(crate) mod names;
mod pack;
pub(crate) mod picture;
#[cfg(test)]
pub(crate) mod properties;
mod reading;
pub(crate) mod score_list;
mod symbol_use;
mod text;
mod tile_ids;
pub(crate) mod tiled;

pub(crate) use map::{Export, UnknownExtension, read_fragment, read_map, read_map_among};
pub(crate) use map_error::{
    ExpectedValue, LayerFault, MovingAiError, PackError, PackFault, PictureError, ReadError,
    TextPosition, TiledError, UnclearWalls,
};
pub(crate) use map_warning::{RowMistake, Warning};
pub(crate) use pack::{EXTENSION as PACK_EXTENSION, has_pack_extension};
pub(crate) use reading::{
    CastChoice, Format, PictureOptions, PuzzleSymbols, ReadMap, ReadOptions, Written,
};
pub(crate) use symbol_use::SymbolUse;
pub(crate) use text::{map_text, rewrite};
pub(crate) use tile_ids::{BadTileIds, TileIds, TileUse, WallChoice};

/// The limit on any file, and on the data that it unpacks to.
pub(crate) const MAX_FILE_BYTES: usize = 64 << 20;
/// A text may hold as many grids as a pack may hold levels.
const MOST_LEVELS: usize = crate::engine::pack::Pack::MOST_LEVELS;
/// The widest map that the original terminal game reads.
pub(crate) const TERMINAL_COLUMNS: usize = 98;
