//! The cells that are alike and joined, found 8×8 at a time so that a huge maze fills at once.

use crate::engine::blocks::{self, stepped, stepped_out};
use crate::engine::map::{Cell, Map, Tile};

const SIDE: usize = blocks::SIDE as usize;

/// A bit for each cell, in blocks, with a border of empty blocks round them.
struct Blocks {
    stride: usize,
    bits: Vec<u64>,
}

impl Blocks {
    fn holding(tile: Tile, map: &Map) -> Self {
        let size = map.size();
        let [stride, rows] = [size.width(), size.height()].map(|side| side as usize / SIDE + 3);
        let mut blocks = Self { stride, bits: vec![0; stride * rows] };
        for (y, row) in map.rows().enumerate() {
            let (first, shift) = blocks.place(0, y);
            for (block, tiles) in blocks.bits[first..].iter_mut().zip(row.chunks(SIDE)) {
                let line =
                    tiles.iter().rev().fold(0, |line, it| line << 1 | u64::from(*it == tile));
                *block |= line << shift;
            }
        }
        blocks
    }

    /// A cell's block, and its bit there.
    fn place(&self, x: usize, y: usize) -> (usize, usize) {
        ((y / SIDE + 1) * self.stride + x / SIDE + 1, y % SIDE * SIDE + x % SIDE)
    }

    /// Moves the cells that are joined to `start` into the result.
    fn take_joined(&mut self, start: Cell) -> Vec<u64> {
        let (block, bit) = self.place(start.x as usize, start.y as usize);
        let (mut taken, mut entries) = (vec![0; self.bits.len()], vec![(block, 1 << bit)]);
        while let Some((block, mut front)) = entries.pop() {
            let mut cells = 0;
            front &= self.bits[block];
            while front != 0 {
                cells |= front;
                front = stepped([front; 4]) & self.bits[block] & !cells;
            }
            self.bits[block] &= !cells;
            taken[block] |= cells;
            let beside = [block - self.stride, block + self.stride, block - 1, block + 1];
            let reached = beside.into_iter().zip(stepped_out(cells));
            entries.extend(reached.filter(|(block, cells)| self.bits[*block] & cells != 0));
        }
        taken
    }
}

/// Marks in `found`, in reading order, the cells that hold `start`'s tile and are joined to it.
pub(super) fn mark(map: &Map, start: Cell, found: &mut [bool]) {
    let mut blocks = Blocks::holding(map.get(start), map);
    let taken = blocks.take_joined(start);
    for (y, row) in found.chunks_mut(map.size().width() as usize).enumerate() {
        let (first, shift) = blocks.place(0, y);
        for (block, cells) in taken[first..].iter().zip(row.chunks_mut(SIDE)) {
            for (cell, bit) in cells.iter_mut().zip(shift..) {
                *cell |= block >> bit & 1 == 1;
            }
        }
    }
}
