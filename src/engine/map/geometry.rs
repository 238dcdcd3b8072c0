//! Cells, directions and map sizes.

use std::fmt;

use serde::{Deserialize, Serialize};

/// The coordinates of a cell, counted from the top left. They may lie outside any map. Cells sort
/// in reading order, and are stored as `[x, y]`.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(from = "[i32; 2]", into = "[i32; 2]")]
pub struct Cell {
    /// The row, from 0.
    pub y: i32,
    /// The column, from 0.
    pub x: i32,
}

impl Cell {
    pub(crate) const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    pub(crate) fn offset(self, dx: i32, dy: i32) -> Self {
        Self::new(self.x + dx, self.y + dy)
    }

    pub(crate) fn step(self, dir: Dir) -> Self {
        let (dx, dy) = dir.delta();
        self.offset(dx, dy)
    }

    pub(crate) fn manhattan(self, other: Self) -> u32 {
        self.x.abs_diff(other.x) + self.y.abs_diff(other.y)
    }
}

impl From<[i32; 2]> for Cell {
    fn from([x, y]: [i32; 2]) -> Self {
        Self::new(x, y)
    }
}

impl From<Cell> for [i32; 2] {
    fn from(cell: Cell) -> Self {
        [cell.x, cell.y]
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "({}, {})", self.x, self.y)
    }
}

/// The four directions in which a piece can step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[allow(missing_docs)]
pub enum Dir {
    Up,
    Left,
    Right,
    Down,
}

impl Dir {
    /// All directions, in the order in which the rules break ties between equally good steps.
    pub(crate) const ALL: [Self; 4] = [Self::Up, Self::Left, Self::Right, Self::Down];

    pub(crate) fn delta(self) -> (i32, i32) {
        match self {
            Self::Up => (0, -1),
            Self::Left => (-1, 0),
            Self::Right => (1, 0),
            Self::Down => (0, 1),
        }
    }

    pub(crate) fn opposite(self) -> Self {
        match self {
            Self::Up => Self::Down,
            Self::Left => Self::Right,
            Self::Right => Self::Left,
            Self::Down => Self::Up,
        }
    }
}

/// A width and a height that a map may have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Size {
    width: i32,
    height: i32,
}

/// A width and a height that no map may have, because one is 0 or above [`Size::MAX_SIDE`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct SizeError {
    pub width: usize,
    pub height: usize,
}

impl Size {
    pub(crate) const MAX_SIDE: usize = 2048;

    pub(crate) fn new(width: usize, height: usize) -> Result<Self, SizeError> {
        if [width, height].iter().all(|side| (1..=Self::MAX_SIDE).contains(side)) {
            Ok(Self { width: width as i32, height: height as i32 })
        } else {
            Err(SizeError { width, height })
        }
    }

    /// Returns the allowed size that is nearest to this width and height.
    pub(crate) fn clamped(width: i32, height: i32) -> Self {
        let allowed = |side: i32| side.clamp(1, Self::MAX_SIDE as i32);
        Self { width: allowed(width), height: allowed(height) }
    }

    pub(crate) fn width(self) -> i32 {
        self.width
    }

    pub(crate) fn height(self) -> i32 {
        self.height
    }

    pub(crate) fn area(self) -> usize {
        (self.width * self.height) as usize
    }

    pub(crate) fn contains(self, cell: Cell) -> bool {
        (0..self.width).contains(&cell.x) && (0..self.height).contains(&cell.y)
    }

    pub(crate) fn is_edge(self, cell: Cell) -> bool {
        cell.x == 0 || cell.y == 0 || cell.x == self.width - 1 || cell.y == self.height - 1
    }

    /// Returns the position of `cell` in reading order. The cell must be inside the map.
    pub(crate) fn index(self, cell: Cell) -> usize {
        (cell.y * self.width + cell.x) as usize
    }

    pub(crate) fn cell(self, index: usize) -> Cell {
        Cell::new(index as i32 % self.width, index as i32 / self.width)
    }

    /// Lists every cell in reading order.
    pub(crate) fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.height).flat_map(move |y| (0..self.width).map(move |x| Cell::new(x, y)))
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}×{}", self.width, self.height)
    }
}
