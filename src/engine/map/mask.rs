//! A set of cells of any shape, such as a selection or the region that the bucket fills.

use std::sync::Arc;

use crate::engine::map::{Area, Cell, Map};

/// Any set of cells, with the rectangle round it. Cloning and moving it are cheap.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Mask {
    bounds: Area,
    /// Tells for each cell of `bounds`, in reading order, whether it is in the set. It is `None` if
    /// all are.
    cells: Option<Arc<Vec<bool>>>,
}

impl Mask {
    pub(crate) fn whole(bounds: Area) -> Self {
        Self { bounds, cells: None }
    }

    fn of_cells(bounds: Area, cells: Vec<bool>) -> Self {
        Self { bounds, cells: cells.contains(&false).then(|| Arc::new(cells)) }
    }

    /// Returns the cells that hold the same tile as one of the `starts` and are connected to it. It
    /// is `None` if no start is within the map.
    pub(crate) fn flood(map: &Map, starts: impl IntoIterator<Item = Cell>) -> Option<Self> {
        let size = map.size();
        let mut found = vec![false; size.area()];
        for start in starts.into_iter().filter(|start| size.contains(*start)) {
            if !found[size.index(start)] {
                super::flood::mark(map, start, &mut found);
            }
        }
        let extents = Area::of(size).rows().filter_map(|row| {
            let cells = &found[size.span(row)];
            let ends = [cells.iter().position(|it| *it)?, cells.iter().rposition(|it| *it)?];
            let [min, max] = ends.map(|x| row.min.offset(x as i32, 0));
            Some(Area { min, max })
        });
        let bounds = extents.reduce(Area::union)?;
        let rows: Vec<_> = bounds.rows().map(|row| &found[size.span(row)]).collect();
        Some(Self::of_cells(bounds, rows.concat()))
    }

    pub(crate) fn bounds(&self) -> Area {
        self.bounds
    }

    pub(crate) fn is_rectangle(&self) -> bool {
        self.cells.is_none()
    }

    pub(crate) fn contains(&self, cell: Cell) -> bool {
        let Area { min, .. } = self.bounds;
        let index = || ((cell.y - min.y) * self.bounds.width() + cell.x - min.x) as usize;
        self.bounds.contains(cell) && self.cells.as_ref().is_none_or(|cells| cells[index()])
    }

    /// Copies from `new` to `values`, which both stand for the cells of `row`, wherever the mask
    /// holds the cell. It avoids a branch for each cell, which the processor could not predict in a
    /// maze.
    pub(crate) fn blend<T: Copy>(&self, row: Area, values: &mut [T], new: &[T]) {
        let Some(part) = row.intersection(self.bounds) else { return };
        let (values, new) = (&mut values[row.span(part)], &new[row.span(part)]);
        let Some(cells) = &self.cells else { return values.copy_from_slice(new) };
        for ((value, new), is_held) in
            values.iter_mut().zip(new).zip(&cells[self.bounds.span(part)])
        {
            *value = std::hint::select_unpredictable(*is_held, *new, *value);
        }
    }

    /// Returns a value for each cell of `area` in reading order: `inside` if the mask holds the
    /// cell, and `outside` if not.
    pub(crate) fn to_values<T: Copy>(&self, area: Area, [outside, inside]: [T; 2]) -> Vec<T> {
        let (mut values, new) =
            (vec![outside; area.size().area()], vec![inside; area.width() as usize]);
        area.rows().for_each(|row| self.blend(row, &mut values[area.span(row)], &new));
        values
    }

    /// Returns a mask with new `bounds`, whose cells `rearranged` makes from the old ones.
    pub(crate) fn rearranged(
        &self,
        bounds: Area,
        rearranged: impl Fn(&[bool]) -> Vec<bool>,
    ) -> Self {
        Self { bounds, cells: self.cells.as_ref().map(|cells| Arc::new(rearranged(cells))) }
    }

    /// Returns the same shape with its top left corner at `min`.
    pub(crate) fn moved_to(&self, min: Cell) -> Self {
        Self { bounds: Area::at(min, self.bounds.size()), cells: self.cells.clone() }
    }

    /// Returns the cells of either mask that lie within `limit`, or `None` if the rectangle round
    /// both is outside it.
    pub(crate) fn union(&self, other: &Self, limit: Area) -> Option<Self> {
        let bounds = self.bounds.union(other.bounds).intersection(limit)?;
        let [ours, theirs] = [self, other].map(|mask| mask.to_values(bounds, [false, true]));
        Some(Self::of_cells(bounds, ours.into_iter().zip(theirs).map(|(a, b)| a | b).collect()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::dice::{Dice, Seed};
    use crate::engine::map::{Regions, Size, Tile};

    #[test]
    fn a_flood_of_floor_is_its_region() {
        let mut dice = Dice::new(Seed(2));
        for _ in 0..200 {
            let size = Size::clamped(6 + dice.below(30) as i32, 5 + dice.below(30) as i32);
            let mut map =
                Map::from_fn(size, |_| [Tile::Wall, Tile::Floor, Tile::Floor][dice.below(3)]);
            let start = Cell::new(5, 4);
            map.set(start, Tile::Floor);
            let (flood, regions) = (Mask::flood(&map, [start]).unwrap(), Regions::of(&map));
            assert!(
                map.size()
                    .cells()
                    .all(|cell| flood.contains(cell) == regions.connected(start, cell)),
                "{map:?}"
            );
        }
    }

    #[test]
    fn a_flood_stops_at_markers() {
        let flood = Mask::flood(&Map::drawn("..s."), [Cell::new(0, 0)]);
        assert_eq!(flood, Some(Mask::whole(Area::of(Size::clamped(2, 1)))));
    }
}
