//! Describes a symbol of a text map, for the messages and the dialog that list a file's symbols.

use crate::engine::map::Tile;

/// A symbol of a grid, the number of cells that hold it, and the tile that it was read as.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SymbolUse {
    pub symbol: String,
    pub cells: usize,
    pub tile: Tile,
}
