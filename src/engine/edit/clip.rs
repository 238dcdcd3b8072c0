//! A piece of a map that is being moved, turned or pasted.

use std::sync::Arc;

use super::{Drawing, Mask};
use crate::engine::map::{Area, Cell, Map, Size, Tile};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Transform {
    FlipLeftRight,
    FlipTopBottom,
    RotateRight,
    RotateLeft,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Clip {
    /// As large as the mask's bounds, with floor where the mask has no cell.
    tiles: Arc<Map>,
    mask: Mask,
}

impl Clip {
    pub(crate) fn whole(tiles: Map) -> Self {
        Self { mask: Mask::whole(Area::of(tiles.size())), tiles: Arc::new(tiles) }
    }

    pub(crate) fn copied(map: &Map, mask: &Mask) -> Self {
        Self::from_fn(mask.clone(), |cell| map.get(cell))
    }

    fn from_fn(mask: Mask, tile_at: impl Fn(Cell) -> Tile) -> Self {
        let Area { min, .. } = mask.bounds();
        let tiles = Map::from_fn(mask.bounds().size(), |inner| {
            let cell = inner.offset(min.x, min.y);
            if mask.contains(cell) { tile_at(cell) } else { Tile::Floor }
        });
        Self { tiles: Arc::new(tiles), mask }
    }

    pub(crate) fn tiles(&self) -> &Arc<Map> {
        &self.tiles
    }

    pub(crate) fn mask(&self) -> &Mask {
        &self.mask
    }

    pub(crate) fn bounds(&self) -> Area {
        self.mask.bounds()
    }

    /// The tile that it puts on a cell of the map.
    pub(crate) fn get(&self, cell: Cell) -> Option<Tile> {
        let Area { min, .. } = self.bounds();
        self.mask.contains(cell).then(|| self.tiles.get(cell.offset(-min.x, -min.y)))
    }

    pub(crate) fn moved_to(&self, min: Cell) -> Self {
        Self { tiles: Arc::clone(&self.tiles), mask: self.mask.moved_to(min) }
    }

    pub(crate) fn shifted(&self, dx: i32, dy: i32) -> Self {
        self.moved_to(self.bounds().min.offset(dx, dy))
    }

    /// With its middle as near to `cell` as it can be without leaving a map of `size`.
    pub(crate) fn centred_within(&self, cell: Cell, size: Size) -> Self {
        let start = |at: i32, side: i32, room: i32| (at - side / 2).min(room - side).max(0);
        self.moved_to(Cell::new(
            start(cell.x, self.bounds().width(), size.width()),
            start(cell.y, self.bounds().height(), size.height()),
        ))
    }

    /// Flipped or turned about its middle. Four turns bring it back to the same place.
    pub(crate) fn transformed(&self, transform: Transform) -> Self {
        let old = self.bounds();
        let new = match transform {
            Transform::FlipLeftRight | Transform::FlipTopBottom => old,
            Transform::RotateRight | Transform::RotateLeft => {
                let shift = (old.width() - old.height()) / 2;
                Area::at(old.min.offset(shift, -shift), Size::clamped(old.height(), old.width()))
            }
        };
        let source = |cell: Cell| {
            let (x, y) = (cell.x - new.min.x, cell.y - new.min.y);
            match transform {
                Transform::FlipLeftRight => Cell::new(old.max.x - x, old.min.y + y),
                Transform::FlipTopBottom => Cell::new(old.min.x + x, old.max.y - y),
                Transform::RotateRight => Cell::new(old.min.x + y, old.max.y - x),
                Transform::RotateLeft => Cell::new(old.max.x - y, old.min.y + x),
            }
        };
        let mask = Mask::from_fn(new, |cell| self.mask.contains(source(cell)));
        Self::from_fn(mask, |cell| self.get(source(cell)).unwrap_or(Tile::Floor))
    }

    pub(crate) fn stamp(&self, drawing: &mut Drawing) {
        drawing.paint(self.bounds(), |cell| self.get(cell));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn flips_and_turns_go_the_way_they_are_named() {
        let clip = Clip::whole(Map::drawn("Ps* ..G"));
        let result = |transform| Map::clone(clip.transformed(transform).tiles());
        assert_eq!(result(Transform::FlipLeftRight), Map::drawn("*sP G.."));
        assert_eq!(result(Transform::FlipTopBottom), Map::drawn("..G Ps*"));
        assert_eq!(result(Transform::RotateRight), Map::drawn(".P .s G*"));
        assert_eq!(result(Transform::RotateLeft), Map::drawn("*G s. P."));
    }

    #[test]
    fn four_turns_restore_a_shape_and_its_place() {
        let map = Map::drawn("..... .**** .*...");
        let clip = Clip::copied(&map, &Mask::flood(&map, [Cell::new(1, 1)]).unwrap());
        assert_eq!(
            (0..4).fold(clip.clone(), |clip, _| clip.transformed(Transform::RotateRight)),
            clip
        );
    }
}
