//! A symbol of a grid, as messages and the window list it.

use crate::engine::map::Tile;

/// A symbol of a grid, and what it was read as.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SymbolUse {
    pub symbol: String,
    pub cells: usize,
    pub tile: Tile,
}
