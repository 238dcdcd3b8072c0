//! Flood fill: finds the connected cells that hold the same tile. It works on 8×8 cells at a time,
//! so that even a huge maze fills at once.

use crate::engine::blocks::{self, stepped, stepped_out};
use crate::engine::map::{Cell, Map, Tile};

const SIDE: usize = blocks::SIDE as usize;

/// A set of cells, as one `u64` for each block of 8×8. A border of empty blocks saves checks at the
/// map's edge.
struct CellBits {
    /// The number of blocks in a row, the border included.
    stride: usize,
    bits: Vec<u64>,
}

impl CellBits {
    /// Makes the set of the cells that hold `tile`.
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

    /// Returns the index of a cell's block, and of its bit in that block.
    fn place(&self, x: usize, y: usize) -> (usize, usize) {
        ((y / SIDE + 1) * self.stride + x / SIDE + 1, y % SIDE * SIDE + x % SIDE)
    }

    /// Removes the cells that are connected to `start` from the set, and returns them as blocks.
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
            let reached = beside.into_iter().zip(stepped_out([cells; 4]));
            entries.extend(reached.filter(|(block, cells)| self.bits[*block] & cells != 0));
        }
        taken
    }
}

/// Marks in `found`, in reading order, the cells that hold `start`'s tile and are joined to it.
pub(super) fn mark(map: &Map, start: Cell, found: &mut [bool]) {
    let mut blocks = CellBits::holding(map.get(start), map);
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
