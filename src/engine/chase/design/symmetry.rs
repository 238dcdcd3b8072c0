//! The symmetries of a level, which tuning keeps.

use crate::engine::map::{Cell, Map, Size, Tile};

/// A way of turning a map over that keeps its size.
#[derive(Clone, Copy)]
enum Reflection {
    LeftRight,
    TopBottom,
    HalfTurn,
}

impl Reflection {
    fn of(self, Cell { x, y }: Cell, size: Size) -> Cell {
        let (other_x, other_y) = (size.width() - 1 - x, size.height() - 1 - y);
        match self {
            Self::LeftRight => Cell::new(other_x, y),
            Self::TopBottom => Cell::new(x, other_y),
            Self::HalfTurn => Cell::new(other_x, other_y),
        }
    }

    /// Tells whether the reflection of every cell that holds `tile` holds it too.
    fn keeps(self, tile: Tile, map: &Map) -> bool {
        map.find(tile).all(|cell| map.get(self.of(cell, map.size())) == tile)
    }
}

/// The reflections that leave a map's walls as they are. The default has none.
#[derive(Clone, Default)]
pub(super) struct Symmetry(Vec<Reflection>);

impl Symmetry {
    pub(super) fn of(map: &Map) -> Self {
        let all = [Reflection::LeftRight, Reflection::TopBottom, Reflection::HalfTurn];
        Self(all.into_iter().filter(|it| it.keeps(Tile::Wall, map)).collect())
    }

    pub(super) fn is_none(&self) -> bool {
        self.0.is_empty()
    }

    /// Tells whether the map's walls have all these symmetries.
    pub(super) fn holds_for(&self, map: &Map) -> bool {
        self.0.iter().all(|it| it.keeps(Tile::Wall, map))
    }

    /// Lists the cell and its reflections, each once.
    pub(super) fn images(&self, cell: Cell, size: Size) -> Vec<Cell> {
        let mut cells = Vec::from_iter(self.0.iter().map(|it| it.of(cell, size)).chain([cell]));
        cells.sort();
        cells.dedup();
        cells
    }

    /// Returns the symmetries that the pieces of one kind share with the walls. A lone piece has no
    /// partner to keep in step with, and may go anywhere.
    pub(super) fn of_pieces(&self, tile: Tile, map: &Map) -> Self {
        let is_shared = |it: &Reflection| map.find(tile).nth(1).is_some() && it.keeps(tile, map);
        Self(self.0.iter().copied().filter(is_shared).collect())
    }
}
