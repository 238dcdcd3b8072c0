//! Generates maps from a seed. Every map is one connected region, and takes time in proportion to
//! its area.
//!
//! Mazes and rooms are laid out on a lattice: the cells whose coordinates are both odd. That leaves
//! room for a wall between any two passages.

mod caves;
mod maze;
mod rooms;
#[cfg(test)]
mod tests;

use super::{Cell, Map, Size, Tile};
use crate::engine::dice::{Dice, Seed};

/// The style of a generated map.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum MapStyle {
    #[default]
    Maze,
    Rooms,
    Caves,
}

impl MapStyle {
    pub(crate) const ALL: [Self; 3] = [Self::Maze, Self::Rooms, Self::Caves];

    /// Whether [`GeneratorSettings::loops`] has any effect.
    pub(crate) fn takes_loops(self) -> bool {
        self != Self::Caves
    }
}

/// The generator's settings. The same settings give the same map on every machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct GeneratorSettings {
    pub kind: MapStyle,
    pub size: Size,
    pub seed: Seed,
    /// At 0 there is one way between any two places, at 50 no dead end is left, and from there up
    /// to [`Self::MOST_LOOPS`] short cuts are added.
    pub loops: u8,
}

impl GeneratorSettings {
    pub(crate) const MOST_LOOPS: u8 = 100;
    /// A dead end is a trap once the Gnome follows, so by default there are none.
    pub(crate) const DEFAULT_LOOPS: u8 = 65;

    /// Generates walls and floor, inside a closed border if the size has room for one.
    pub(crate) fn generate(&self) -> Map {
        let (size, dice) = (self.size, &mut Dice::new(self.seed));
        if size.width().min(size.height()) < 3 {
            return Map::filled(size, Tile::Floor);
        }
        let lattice = Size::clamped((size.width() - 1) / 2, (size.height() - 1) / 2);
        match self.kind {
            MapStyle::Maze => stretched(&maze::generate(lattice, self.loops, dice), size),
            MapStyle::Rooms => stretched(&rooms::generate(lattice, self.loops, dice), size),
            MapStyle::Caves => caves::generate(size, dice),
        }
    }
}

/// Returns a map of nothing but wall, with room for a lattice of this size.
fn solid(lattice: Size) -> Map {
    Map::filled(Size::clamped(2 * lattice.width() + 1, 2 * lattice.height() + 1), Tile::Wall)
}

/// Returns the map's cell for a node of the lattice.
fn cell_of(node: Cell) -> Cell {
    Cell::new(2 * node.x + 1, 2 * node.y + 1)
}

/// Stretches a map that was made on a lattice, whose sides are odd, to `size`. For an even side it
/// doubles a line of walls in the middle, which shows less than a thick border on one side.
fn stretched(map: &Map, size: Size) -> Map {
    let source = |at: i32, side: i32| at - i32::from(side % 2 == 0 && at > (side - 1) / 4 * 2);
    Map::from_fn(size, |cell| {
        map.get(Cell::new(source(cell.x, size.width()), source(cell.y, size.height())))
    })
}
