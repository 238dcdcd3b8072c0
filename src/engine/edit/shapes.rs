//! The cells that each tool covers, as rectangles, so that a shape costs no more than its outline.

use crate::engine::map::{Area, Cell, Dir, Size, Tile};

/// Lists the cells from `from` to `to`, each sharing a side with the last. A wall so drawn has no
/// diagonal gap, and a corridor so erased can be walked.
pub(crate) fn line(from: Cell, to: Cell) -> impl Iterator<Item = Cell> {
    let (dx, dy) = (i64::from(to.x - from.x), i64::from(to.y - from.y));
    std::iter::successors(Some(from), move |&cell| {
        let (across, down) =
            (i64::from(cell.x.abs_diff(from.x)), i64::from(cell.y.abs_diff(from.y)));
        let sideways = (2 * across + 1) * dy.abs() < (2 * down + 1) * dx.abs();
        let (step_x, step_y) = if sideways { (dx.signum(), 0) } else { (0, dy.signum()) };
        (cell != to).then(|| cell.offset(step_x as i32, step_y as i32))
    })
}

/// Returns the squares that a brush of `side` cells covers along a line.
pub(crate) fn stroke(from: Cell, to: Cell, side: i32) -> Vec<Area> {
    let dab = |cell: Cell| {
        Area::at(cell.offset(-(side - 1) / 2, -(side - 1) / 2), Size::clamped(side, side))
    };
    line(from, to).map(dab).collect()
}

/// Returns an arrow for each cell of a line, which points to the next cell. The last one points on
/// in the same direction.
pub(crate) fn arrows(from: Cell, to: Cell) -> Vec<(Area, Tile)> {
    let cells = Vec::from_iter(line(from, to));
    let steps = cells.windows(2).flat_map(|two| {
        let dir = Dir::ALL.into_iter().find(|dir| two[0].step(*dir) == two[1]);
        dir.into_iter()
            .flat_map(|dir| two.iter().map(move |it| (Area::between(*it, *it), Tile::arrow(dir))))
    });
    steps.collect()
}

pub(crate) fn rectangle(bounds: Area, filled: bool) -> Vec<Area> {
    if filled {
        return vec![bounds];
    }
    let Area { min, max } = bounds;
    let corners = [min, Cell::new(max.x, min.y), max, Cell::new(min.x, max.y), min];
    corners.windows(2).map(|side| Area::between(side[0], side[1])).collect()
}

/// Returns the ellipse that touches each side of `bounds`. Its outline has no diagonal gap.
pub(crate) fn ellipse(bounds: Area, filled: bool) -> Vec<Area> {
    let (width, height) = (bounds.width(), bounds.height());
    let deepest = (width - 1) / 2;
    // This gives the number of cells that are left out at each end of a row.
    let inset = |row: i32| {
        let from_middle = f64::from(2 * row + 1 - height) / f64::from(height);
        let half_chord = f64::from(width) / 2.0 * (1.0 - from_middle * from_middle).sqrt();
        let is_middle_row = (2 * row + 1 - height).abs() <= 1;
        if is_middle_row {
            0
        } else {
            ((f64::from(width) / 2.0 - half_chord).round() as i32).min(deepest)
        }
    };
    let mut areas = Vec::new();
    for row in 0..height {
        let y = bounds.min.y + row;
        let (left, right) = (Cell::new(bounds.min.x, y), Cell::new(bounds.max.x, y));
        let outer = inset(row);
        if filled || row == 0 || row == height - 1 {
            areas.push(Area::between(left.offset(outer, 0), right.offset(-outer, 0)));
        } else {
            let inner = outer.max(inset(row - 1)).max(inset(row + 1));
            areas.push(Area::between(left.offset(outer, 0), left.offset(inner, 0)));
            areas.push(Area::between(right.offset(-outer, 0), right.offset(-inner, 0)));
        }
    }
    areas
}

/// The axes through the middle of the map in which drawing is mirrored.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Mirror {
    pub left_right: bool,
    pub top_bottom: bool,
}

impl Mirror {
    /// Lists the area itself, and its reflections in the middle of a map of `size`. Each comes with
    /// the reflection of `tile`, which differs only for an arrow.
    pub(crate) fn images(
        self,
        area: Area,
        tile: Tile,
        size: Size,
    ) -> impl Iterator<Item = (Area, Tile)> {
        let flips = [(false, false), (true, false), (false, true), (true, true)].into_iter();
        flips.filter(move |(x, y)| (self.left_right || !x) && (self.top_bottom || !y)).map(
            move |(flip_x, flip_y)| {
                let reflect = |Cell { x, y }| {
                    Cell::new(
                        if flip_x { size.width() - 1 - x } else { x },
                        if flip_y { size.height() - 1 - y } else { y },
                    )
                };
                let turn = |dir| match dir {
                    Dir::Left | Dir::Right if flip_x => dir.opposite(),
                    Dir::Up | Dir::Down if flip_y => dir.opposite(),
                    _ => dir,
                };
                let image = Area::between(reflect(area.min), reflect(area.max));
                (image, if image == area { tile } else { tile.turned(turn) })
            },
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::map::{Map, Regions};

    fn painted(size: Size, areas: Vec<Area>) -> Map {
        Map::from_fn(size, |cell| {
            if areas.iter().any(|area| area.contains(cell)) { Tile::Wall } else { Tile::Floor }
        })
    }

    #[test]
    fn a_line_reaches_its_end_by_steps_that_share_a_side() {
        let from = Cell::new(1, -2);
        for to in Area::between(Cell::new(-9, -9), Cell::new(9, 9)).cells() {
            let cells: Vec<Cell> = line(from, to).take(99).collect();
            assert_eq!(cells.len() as u32, from.manhattan(to) + 1);
            assert_eq!(cells.last(), Some(&to));
            assert!(cells.windows(2).all(|pair| pair[0].manhattan(pair[1]) == 1));
        }
    }

    #[test]
    fn an_ellipse_is_round() {
        let size = Size::clamped(7, 5);
        assert_eq!(
            painted(size, ellipse(Area::of(size), false)),
            Map::drawn(".*****. **...** *.....* **...** .*****.")
        );
        assert_eq!(
            painted(size, ellipse(Area::of(size), true)),
            Map::drawn(".*****. ******* ******* ******* .*****.")
        );
    }

    #[test]
    fn an_ellipse_of_any_size_fills_its_bounds_in_one_piece() {
        for corner in Area::of(Size::clamped(20, 20)).cells() {
            let bounds = Area::between(Cell::default(), corner);
            let outline = ellipse(bounds, false);
            assert_eq!(outline.iter().copied().reduce(Area::union), Some(bounds));
            let outline = painted(bounds.size(), outline);
            let as_floor = Map::from_fn(bounds.size(), |cell| {
                if outline.is_open(cell) { Tile::Wall } else { Tile::Floor }
            });
            assert_eq!(Regions::of(&as_floor).all().len(), 1, "{outline:?}");
        }
    }

    #[test]
    fn both_mirrors_give_four_images() {
        let size = Size::clamped(5, 4);
        let dab = Area::between(Cell::new(0, 0), Cell::new(1, 0));
        let images = Mirror { left_right: true, top_bottom: true }.images(dab, Tile::Wall, size);
        let images = images.map(|(area, _)| area).collect();
        assert_eq!(painted(size, images), Map::drawn("**.** ..... ..... **.**"));
    }
}
