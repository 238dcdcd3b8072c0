//! The one map type behind the editor, the chase and the RPG.

mod area;
mod flood;
pub(crate) mod generate;
mod geometry;
mod join;
mod mask;
mod problem;
mod regions;
mod tile;

use std::fmt;

pub(crate) use area::Area;
pub use geometry::{Cell, Dir};
pub(crate) use geometry::{Size, SizeError};
pub(crate) use join::join_regions;
pub(crate) use mask::Mask;
pub(crate) use problem::{Problem, Severity};
pub(crate) use regions::{RegionId, Regions};
use serde::{Deserialize, Serialize};
pub(crate) use tile::{Piece, PuzzlePiece, RpgMarker, Terrain, Tile, TileKind};

/// A rectangle of tiles. Everything outside it counts as wall. It is stored as a list of rows, with
/// one symbol for each tile.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Vec<String>", try_from = "Vec<String>")]
pub(crate) struct Map {
    size: Size,
    tiles: Vec<Tile>,
}

impl Map {
    pub(crate) fn filled(size: Size, tile: Tile) -> Self {
        Self { size, tiles: vec![tile; size.area()] }
    }

    pub(crate) fn from_fn(size: Size, tile_at: impl FnMut(Cell) -> Tile) -> Self {
        let mut tiles = Vec::with_capacity(size.area());
        tiles.extend(size.cells().map(tile_at));
        Self { size, tiles }
    }

    /// Makes a map of `tiles`, which are in reading order. Panics unless there is one for each
    /// cell.
    pub(crate) fn from_tiles(size: Size, tiles: Vec<Tile>) -> Self {
        assert_eq!(tiles.len(), size.area());
        Self { size, tiles }
    }

    /// Makes an empty room with a wall round it.
    pub(crate) fn walled(size: Size) -> Self {
        Self::from_fn(size, |cell| if size.is_edge(cell) { Tile::Wall } else { Tile::Floor })
    }

    /// Whether it is all floor, but for any walls on its edge.
    pub(crate) fn is_blank(&self) -> bool {
        let last = self.size.height() as usize - 1;
        self.rows().enumerate().all(|(y, row)| {
            let count = |tiles: &[Tile], tile| tiles.iter().filter(|it| **it == tile).count();
            let ends = [row[0], row[row.len() - 1]];
            let edge = if y == 0 || y == last || row.len() == 1 { row } else { &ends };
            count(row, Tile::Floor) + count(edge, Tile::Wall) == row.len()
        })
    }

    pub(crate) fn size(&self) -> Size {
        self.size
    }

    pub(crate) fn get(&self, cell: Cell) -> Tile {
        if self.size.contains(cell) { self.tiles[self.size.index(cell)] } else { Tile::Wall }
    }

    /// Changes the tile of a cell. It does nothing for a cell outside the map.
    pub(crate) fn set(&mut self, cell: Cell, tile: impl Into<Tile>) {
        if self.size.contains(cell) {
            self.tiles[self.size.index(cell)] = tile.into();
        }
    }

    /// Returns the tiles of `row`, which must be one cell high and lie within the map.
    pub(crate) fn row(&self, row: Area) -> &[Tile] {
        &self.tiles[self.size.span(row)]
    }

    pub(crate) fn row_mut(&mut self, row: Area) -> &mut [Tile] {
        &mut self.tiles[self.size.span(row)]
    }

    /// Whether the cell can be walked on.
    pub(crate) fn is_open(&self, cell: Cell) -> bool {
        self.get(cell).is_open()
    }

    /// Lists the neighbours of a cell that can be walked on, in the order of [`Dir::ALL`].
    pub(crate) fn exits(&self, cell: Cell) -> impl Iterator<Item = (Dir, Cell)> {
        Dir::ALL.map(|dir| (dir, cell.step(dir))).into_iter().filter(|exit| self.is_open(exit.1))
    }

    /// Returns every tile in reading order, which is the order of [`Size::index`].
    pub(crate) fn tiles(&self) -> &[Tile] {
        &self.tiles
    }

    pub(crate) fn rows(&self) -> impl Iterator<Item = &[Tile]> {
        self.tiles.chunks(self.size.width() as usize)
    }

    /// Lists the cells that hold `tile`, in reading order.
    pub(crate) fn find(&self, tile: impl Into<Tile>) -> impl Iterator<Item = Cell> {
        let tile = tile.into();
        self.select(move |found| found == tile).map(|(cell, _)| cell)
    }

    /// Lists the cells that hold anything but bare terrain, in reading order.
    pub(crate) fn markers(&self) -> impl Iterator<Item = (Cell, Tile)> {
        self.select(Tile::is_marker)
    }

    /// Lists the cells that hold a piece of the chase, in reading order.
    pub(crate) fn pieces(&self) -> impl Iterator<Item = (Cell, Piece)> {
        self.markers().filter_map(|(cell, tile)| Some((cell, tile.piece()?)))
    }

    /// Lists the cells that hold a puzzle piece, in reading order.
    pub(crate) fn puzzle_pieces(&self) -> impl Iterator<Item = (Cell, Tile)> {
        self.select(Tile::is_puzzle_piece)
    }

    pub(crate) fn has_puzzle_pieces(&self) -> bool {
        // Going through whole rows without an early exit lets the compiler use vector instructions.
        self.rows().any(|row| row.iter().fold(false, |found, tile| found | tile.is_puzzle_piece()))
    }

    /// Returns the map with each tile replaced by what `change` gives for it.
    pub(crate) fn with_tiles_changed(&self, change: impl Fn(Tile) -> Tile) -> Self {
        let changed = Tile::ALL.map(change);
        Self::from_tiles(self.size, self.tiles.iter().map(|tile| changed[*tile as usize]).collect())
    }

    /// Returns the same terrain with nothing standing on it.
    pub(crate) fn without_markers(&self) -> Self {
        self.with_tiles_changed(|tile| tile.terrain().tile())
    }

    fn select(&self, wanted: impl Fn(Tile) -> bool) -> impl Iterator<Item = (Cell, Tile)> {
        let found = self.tiles.iter().enumerate().filter(move |(_, tile)| wanted(**tile));
        found.map(|(index, tile)| (self.size.cell(index), *tile))
    }

    pub(crate) fn open_count(&self) -> usize {
        self.tiles.iter().filter(|tile| tile.is_open()).count()
    }

    /// Reads a map that a test draws: rows of symbols, with dots for floor, parted by white space.
    #[cfg(test)]
    pub(crate) fn drawn(picture: &str) -> Self {
        Self::try_from(picture.split_whitespace().map(String::from).collect::<Vec<_>>()).unwrap()
    }
}

impl From<Map> for Vec<String> {
    fn from(map: Map) -> Self {
        map.rows().map(|row| row.iter().map(|tile| tile.symbol()).collect()).collect()
    }
}

/// Why a stored list of rows is not a map.
#[derive(Debug, thiserror::Error)]
pub(crate) enum BadRows {
    #[error("a map can't have {}×{} cells", .0.width, .0.height)]
    Size(SizeError),
    /// The row with this number, counted from 1, is bad.
    #[error("row {0} of the map has the wrong length or an unknown character")]
    Row(usize),
}

impl TryFrom<Vec<String>> for Map {
    type Error = BadRows;

    fn try_from(rows: Vec<String>) -> Result<Self, BadRows> {
        let width = rows.first().map_or(0, String::len);
        let size = Size::new(width, rows.len()).map_err(BadRows::Size)?;
        let mut tiles = Vec::with_capacity(size.area());
        for (y, row) in rows.iter().enumerate() {
            tiles.extend(row.chars().map_while(Tile::from_symbol));
            if row.len() != width || tiles.len() != (y + 1) * width {
                return Err(BadRows::Row(y + 1));
            }
        }
        Ok(Self { size, tiles })
    }
}

impl fmt::Debug for Map {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "\n{}\n", Vec::from(self.clone()).join("\n"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn outside_the_map_is_wall() {
        let map = Map::drawn("P. ..");
        let exits: Vec<_> = map.exits(Cell::new(0, 0)).map(|(dir, _)| dir).collect();
        assert_eq!(exits, [Dir::Right, Dir::Down]);
    }

    #[test]
    fn a_map_is_blank_if_it_has_only_floor_and_walls_on_its_edge() {
        let maps =
            ["*** *.* ***", "... ..* .*.", "* . *", "*** *** ***", "*P* *.* ***", "*** s.* ***"];
        assert_eq!(
            maps.map(|it| Map::drawn(it).is_blank()),
            [true, true, true, false, false, false]
        );
    }

    #[test]
    fn a_stored_map_comes_back_whole() {
        let map = Map::drawn("*PGT .sSM B...");
        let json = serde_json::to_string(&map).unwrap();
        assert_eq!(json, r#"["*PGT",".sSM","B..."]"#);
        assert_eq!(serde_json::from_str::<Map>(&json).unwrap(), map);
    }

    #[test]
    fn a_stored_map_that_is_empty_ragged_or_outside_the_legend_is_refused() {
        for json in ["[]", r#"[""]"#, r#"["**","*"]"#, r#"["*%"]"#, r#"["**","é"]"#] {
            assert!(serde_json::from_str::<Map>(json).is_err(), "{json}");
        }
    }
}
