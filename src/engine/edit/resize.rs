//! Resizing, cropping and adding a border. Each lays a new rectangle over the old map.

use crate::engine::map::{Area, Cell, Map, Size, SizeError, Tile};

/// Which part of one side of the map stays in place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Anchor {
    Start,
    Middle,
    End,
}

impl Anchor {
    pub(crate) const ALL: [Self; 3] = [Self::Start, Self::Middle, Self::End];

    fn offset(self, old: i32, new: i32) -> i32 {
        match self {
            Self::Start => 0,
            Self::Middle => (old - new) / 2,
            Self::End => old - new,
        }
    }
}

/// A change to a map's bounds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct CanvasChange {
    /// The new map's bounds, in the old map's coordinates.
    pub area: Area,
    /// The tile for cells that the old map does not have.
    pub fill: Tile,
}

impl CanvasChange {
    pub(crate) fn resized(old: Size, new: Size, [across, down]: [Anchor; 2], fill: Tile) -> Self {
        let min = Cell::new(
            across.offset(old.width(), new.width()),
            down.offset(old.height(), new.height()),
        );
        Self { area: Area::at(min, new), fill }
    }

    pub(crate) fn bordered(old: Size) -> Result<Self, SizeError> {
        let area = Area::of(old).grown(1);
        Size::new(area.width() as usize, area.height() as usize)?;
        Ok(Self { area, fill: Tile::Wall })
    }

    pub(crate) fn markers_cut_off(self, map: &Map) -> impl Iterator<Item = (Cell, Tile)> {
        map.markers().filter(move |(cell, _)| !self.area.contains(*cell))
    }

    pub(crate) fn apply(self, map: &Map) -> Map {
        let mut tiles = vec![self.fill; self.area.size().area()];
        for row in self.area.intersection(Area::of(map.size())).into_iter().flat_map(Area::rows) {
            tiles[self.area.span(row)].copy_from_slice(map.row(row));
        }
        Map::from_tiles(self.area.size(), tiles)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_anchor_says_which_part_stays() {
        let map = Map::drawn("P.s");
        let frame = |width, anchor| {
            CanvasChange::resized(map.size(), Size::clamped(width, 1), [anchor; 2], Tile::Wall)
        };
        assert_eq!(
            Anchor::ALL.map(|anchor| frame(5, anchor).apply(&map)),
            ["P.s**", "*P.s*", "**P.s"].map(Map::drawn)
        );
        assert_eq!(
            frame(2, Anchor::End).markers_cut_off(&map).collect::<Vec<_>>(),
            [(Cell::new(0, 0), Tile::Potter)]
        );
    }

    #[test]
    fn a_border_goes_round_the_map_unless_that_passes_the_limit() {
        let map = Map::drawn("P");
        assert_eq!(
            CanvasChange::bordered(map.size()).unwrap().apply(&map),
            Map::drawn("*** *P* ***")
        );
        assert!(CanvasChange::bordered(Size::clamped(2047, 3)).is_err());
    }
}
