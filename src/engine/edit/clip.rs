//! A part of a map that is being moved, turned or pasted.

use std::sync::Arc;

use super::Document;
use crate::engine::map::{Area, Cell, Dir, Map, Mask, Size, Tile};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Transform {
    FlipLeftRight,
    FlipTopBottom,
    RotateRight,
    RotateLeft,
}

impl Transform {
    /// Returns where something points afterwards that pointed in the direction `dir`.
    pub(super) fn turn(self, dir: Dir) -> Dir {
        let after = match self {
            Self::FlipLeftRight => [Dir::Up, Dir::Right, Dir::Left, Dir::Down],
            Self::FlipTopBottom => [Dir::Down, Dir::Left, Dir::Right, Dir::Up],
            Self::RotateRight => [Dir::Right, Dir::Up, Dir::Down, Dir::Left],
            Self::RotateLeft => [Dir::Left, Dir::Down, Dir::Up, Dir::Right],
        };
        // The lists above are in the order of `Dir::ALL`.
        after[dir as usize]
    }

    /// Flips or turns the cells of a rectangle of this size, which are in reading order.
    fn apply<T: Copy>(self, cells: &[T], size: Size) -> Vec<T> {
        let (width, height) = (size.width() as usize, size.height() as usize);
        let mut result = cells.to_vec();
        if matches!(self, Self::RotateRight | Self::RotateLeft) {
            // This transposes a few rows at a time, so that they stay in the processor's cache.
            for (band, rows) in cells.chunks(8 * width).enumerate() {
                for (x, column) in result.chunks_mut(height).enumerate() {
                    column[8 * band..]
                        .iter_mut()
                        .zip(rows.chunks(width))
                        .for_each(|(cell, row)| *cell = row[x]);
                }
            }
        }
        let row_length =
            if matches!(self, Self::RotateRight | Self::RotateLeft) { height } else { width };
        if matches!(self, Self::FlipTopBottom | Self::RotateLeft) {
            result.reverse();
        }
        result.chunks_mut(row_length).for_each(<[T]>::reverse);
        result
    }
}

/// Tiles that were copied from a map, with their shape and their place. Cloning it is cheap.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Clip {
    /// This map is as large as the mask's bounds, and has floor where the mask has no cell.
    tiles: Arc<Map>,
    mask: Mask,
}

impl Clip {
    pub(crate) fn whole(tiles: Map) -> Self {
        Self { mask: Mask::whole(Area::of(tiles.size())), tiles: Arc::new(tiles) }
    }

    pub(crate) fn copied(map: &Map, mask: &Mask) -> Self {
        let bounds = mask.bounds();
        let mut tiles = mask.to_values(bounds, [Tile::Floor, Tile::Wall]);
        for row in bounds.intersection(Area::of(map.size())).into_iter().flat_map(Area::rows) {
            mask.blend(row, &mut tiles[bounds.span(row)], map.row(row));
        }
        Self { tiles: Arc::new(Map::from_tiles(bounds.size(), tiles)), mask: mask.clone() }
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

    /// Writes its tiles into `tiles`, which hold one `row` of the map, wherever it covers that row.
    pub(crate) fn cover(&self, row: Area, tiles: &mut [Tile]) {
        if let Some(part) = row.intersection(self.bounds()) {
            self.mask.blend(
                part,
                &mut tiles[row.span(part)],
                &self.tiles.tiles()[self.bounds().span(part)],
            );
        }
    }

    pub(crate) fn moved_to(&self, min: Cell) -> Self {
        Self { tiles: Arc::clone(&self.tiles), mask: self.mask.moved_to(min) }
    }

    pub(crate) fn shifted(&self, dx: i32, dy: i32) -> Self {
        self.moved_to(self.bounds().min.offset(dx, dy))
    }

    /// Returns it with its middle as near to `cell` as it can be without leaving a map of `size`.
    pub(crate) fn centred_within(&self, cell: Cell, size: Size) -> Self {
        let start = |at: i32, side: i32, room: i32| (at - side / 2).min(room - side).max(0);
        self.moved_to(Cell::new(
            start(cell.x, self.bounds().width(), size.width()),
            start(cell.y, self.bounds().height(), size.height()),
        ))
    }

    /// Returns it flipped or turned about its middle. Four turns bring it back to the same place.
    pub(crate) fn transformed(&self, transform: Transform) -> Self {
        let old = self.bounds();
        let new = match transform {
            Transform::FlipLeftRight | Transform::FlipTopBottom => old,
            Transform::RotateRight | Transform::RotateLeft => {
                let shift = (old.width() - old.height()) / 2;
                Area::at(old.min.offset(shift, -shift), Size::clamped(old.height(), old.width()))
            }
        };
        let mask = self.mask.rearranged(new, |cells| transform.apply(cells, old.size()));
        let mut tiles =
            Map::from_tiles(new.size(), transform.apply(self.tiles.tiles(), old.size()));
        if tiles.has_puzzle_pieces() {
            tiles = tiles.with_tiles_changed(|tile| tile.turned(|dir| transform.turn(dir)));
        }
        Self { tiles: Arc::new(tiles), mask }
    }

    /// Paints its tiles on the document, as part of the undo step in progress.
    pub(crate) fn paint_onto(&self, document: &mut Document) {
        document.paint(self.bounds(), |row, tiles| self.cover(row, tiles));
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
    fn arrows_still_point_at_the_same_things_after_a_flip_or_a_turn() {
        use Transform::{FlipLeftRight, FlipTopBottom, RotateLeft, RotateRight};
        let inwards = Map::drawn(".v. >s< .^.");
        for transform in [FlipLeftRight, FlipTopBottom, RotateRight, RotateLeft] {
            assert_eq!(**Clip::whole(inwards.clone()).transformed(transform).tiles(), inwards);
        }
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
