//! Rectangles of cells, such as a selection or the part of a map that has changed.

use super::{Cell, Size};

/// A rectangle of at least one cell, both corners included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Area {
    pub min: Cell,
    pub max: Cell,
}

impl Area {
    /// Makes the area that has `a` and `b` as opposite corners.
    pub(crate) fn between(a: Cell, b: Cell) -> Self {
        Self {
            min: Cell::new(a.x.min(b.x), a.y.min(b.y)),
            max: Cell::new(a.x.max(b.x), a.y.max(b.y)),
        }
    }

    pub(crate) fn of(size: Size) -> Self {
        Self::at(Cell::default(), size)
    }

    pub(crate) fn at(min: Cell, size: Size) -> Self {
        Self { min, max: min.offset(size.width() - 1, size.height() - 1) }
    }

    pub(crate) fn width(self) -> i32 {
        self.max.x - self.min.x + 1
    }

    pub(crate) fn height(self) -> i32 {
        self.max.y - self.min.y + 1
    }

    pub(crate) fn size(self) -> Size {
        Size::clamped(self.width(), self.height())
    }

    pub(crate) fn contains(self, cell: Cell) -> bool {
        (self.min.x..=self.max.x).contains(&cell.x) && (self.min.y..=self.max.y).contains(&cell.y)
    }

    pub(crate) fn grown(self, cells: i32) -> Self {
        Self { min: self.min.offset(-cells, -cells), max: self.max.offset(cells, cells) }
    }

    pub(crate) fn union(self, other: Self) -> Self {
        Self {
            min: Self::between(self.min, other.min).min,
            max: Self::between(self.max, other.max).max,
        }
    }

    pub(crate) fn intersection(self, other: Self) -> Option<Self> {
        let (min, max) =
            (Self::between(self.min, other.min).max, Self::between(self.max, other.max).min);
        (min.x <= max.x && min.y <= max.y).then_some(Self { min, max })
    }

    /// Lists the cells in reading order.
    pub(crate) fn cells(self) -> impl Iterator<Item = Cell> {
        (self.min.y..=self.max.y)
            .flat_map(move |y| (self.min.x..=self.max.x).map(move |x| Cell::new(x, y)))
    }

    /// Returns the indices that the cells of `row` have among this area's cells, in reading order.
    /// `row` must be one cell high and lie within this area.
    pub(crate) fn span(self, row: Self) -> std::ops::Range<usize> {
        let first = ((row.min.y - self.min.y) * self.width() + row.min.x - self.min.x) as usize;
        first..first + row.width() as usize
    }

    pub(crate) fn rows(self) -> impl Iterator<Item = Self> {
        let Self { min, max } = self;
        (min.y..=max.y).map(move |y| Self { min: Cell::new(min.x, y), max: Cell::new(max.x, y) })
    }
}

impl Size {
    /// Returns the indices of the cells of `row`, which must be one cell high and lie within a map
    /// of this size.
    pub(crate) fn span(self, row: Area) -> std::ops::Range<usize> {
        Area::of(self).span(row)
    }
}
