//! A* without a heap, on blocks of 8×8 cells at a time.
//!
//! A* orders cells by their estimate: the steps so far plus the Manhattan distance to the target. A
//! step either leaves that estimate as it is or adds 2, so two stacks, `now` and `next`, can
//! replace the heap. Each first move has its own two stacks. They are emptied in the order of
//! `Dir::ALL`, so the first move that reaches the target is the one that the rules ask for.

use super::PathStep;
use crate::engine::blocks::{LEFT_COLUMN, SIDE, stepped, stepped_out};
use crate::engine::map::{Cell, Dir, Regions, Size};

/// Some cells of one block, as a bitboard. `x` and `y` count blocks, and start at 1 because a
/// border of solid blocks surrounds the map.
#[derive(Clone, Copy, Debug)]
struct BlockCells {
    x: i32,
    y: i32,
    cells: u64,
}

impl BlockCells {
    fn at(cell: Cell) -> Self {
        let (x, y) = (cell.x + SIDE, cell.y + SIDE);
        Self { x: x / SIDE, y: y / SIDE, cells: 1 << (y % SIDE * SIDE + x % SIDE) }
    }

    /// Returns the index of the block, where a row has `stride` blocks.
    fn block(self, stride: usize) -> usize {
        self.y as usize * stride + self.x as usize
    }

    /// For each of up, down, left and right, returns the block's cells from which that step leads
    /// nearer to `target`.
    fn towards_target(self, target: Cell) -> [u64; 4] {
        let first_bits = |count: i32| u64::MAX.unbounded_shr(64 - count as u32);
        let rows_above = |y: i32| first_bits((y - (self.y - 1) * SIDE).clamp(0, SIDE) * SIDE);
        let columns_left_of =
            |x: i32| first_bits((x - (self.x - 1) * SIDE).clamp(0, SIDE)) * LEFT_COLUMN;
        [
            !rows_above(target.y + 1),
            rows_above(target.y),
            !columns_left_of(target.x + 1),
            columns_left_of(target.x),
        ]
    }
}

/// The steps between open cells that a search may take.
#[derive(Clone, Debug)]
pub(crate) struct AllowedSteps {
    stride: usize,
    /// For each block, the cells from which a step up, down, left and right is allowed.
    blocks: Vec<[u64; 4]>,
}

impl AllowedSteps {
    pub(crate) fn all(size: Size) -> Self {
        let [stride, rows] = block_counts(size);
        Self { stride, blocks: vec![[u64::MAX; 4]; stride * rows] }
    }

    /// Forbids one step. `from` may lie just outside the map.
    pub(crate) fn forbid(&mut self, from: Cell, dir: Dir) {
        let side = match dir {
            Dir::Up => 0,
            Dir::Down => 1,
            Dir::Left => 2,
            Dir::Right => 3,
        };
        let patch = BlockCells::at(from);
        self.blocks[patch.block(self.stride)][side] &= !patch.cells;
    }

    pub(super) fn of_block(&self, block: usize) -> [u64; 4] {
        self.blocks[block]
    }
}

/// Returns the number of blocks in a row and in a column, the border included.
fn block_counts(size: Size) -> [usize; 2] {
    [size.width(), size.height()].map(|side| (side / SIDE + 3) as usize)
}

/// The buffers of a search on one map. They are reused from one search to the next.
#[derive(Debug)]
pub(crate) struct AStar {
    /// The number of blocks in a row.
    stride: usize,
    /// For each block, the open cells that this search has not visited yet.
    free: Vec<u64>,
    /// The cells that this search has taken out of `free`, with their blocks, for `reset` to put
    /// back.
    closed: Vec<(usize, u64)>,
    /// For each first move, the cells that have the current estimate.
    now: [Vec<BlockCells>; 4],
    /// For each first move, the cells whose estimate is 2 more.
    next: [Vec<BlockCells>; 4],
}

impl AStar {
    pub(crate) fn new(size: Size, regions: &Regions) -> Self {
        let [stride, rows] = block_counts(size);
        let mut free = vec![0; stride * rows];
        for patch in size.cells().filter(|cell| regions.at(*cell).is_some()).map(BlockCells::at) {
            free[patch.block(stride)] |= patch.cells;
        }
        Self { stride, free, closed: vec![], now: Default::default(), next: Default::default() }
    }

    pub(crate) fn reset(&mut self) {
        self.closed.drain(..).for_each(|(block, cells)| self.free[block] |= cells);
        self.now.iter_mut().chain(&mut self.next).for_each(Vec::clear);
    }

    /// Keeps the search out of `cell`, until the next `reset`.
    pub(crate) fn close(&mut self, cell: Cell) {
        let patch = BlockCells::at(cell);
        let block = patch.block(self.stride);
        self.closed.push((block, self.free[block] & patch.cells));
        self.free[block] &= !patch.cells;
    }

    /// Finds which of the first moves in `options` starts the shortest path to `target`. After its
    /// first move, a path takes only the steps that `allowed` gives for each block.
    pub(crate) fn run(
        &mut self,
        from: Cell,
        target: Cell,
        options: &[Dir],
        allowed: impl Fn(usize) -> [u64; 4] + Copy,
    ) -> Option<PathStep> {
        let mut distance = from.manhattan(target);
        for &dir in options {
            let first = from.step(dir);
            let stacks =
                if first.manhattan(target) < distance { &mut self.now } else { &mut self.next };
            stacks[dir as usize].push(BlockCells::at(first));
        }
        while self.now.iter().chain(&self.next).any(|stack| !stack.is_empty()) {
            if let Some(dir) = Dir::ALL.into_iter().find(|dir| self.expand(*dir, target, allowed)) {
                return Some(PathStep { dir, distance });
            }
            std::mem::swap(&mut self.now, &mut self.next);
            distance += 2;
        }
        None
    }

    /// Empties the `now` stack of one first move, and tells whether that reached the target.
    fn expand(
        &mut self,
        first_move: Dir,
        target: Cell,
        allowed: impl Fn(usize) -> [u64; 4],
    ) -> bool {
        let (now, next) = (&mut self.now[first_move as usize], &mut self.next[first_move as usize]);
        let (free, stride, goal) = (&mut self.free[..], self.stride, BlockCells::at(target));
        while let Some(patch) = now.pop() {
            let block = patch.block(stride);
            let (mut cells, mut front) = (0, patch.cells & free[block]);
            if front == 0 {
                continue;
            }
            let (allowed, towards_target) = (allowed(block), patch.towards_target(target));
            let towards_target = std::array::from_fn(|side| towards_target[side] & allowed[side]);
            while front != 0 {
                cells |= front;
                front = stepped(towards_target.map(|mask| front & mask)) & free[block] & !cells;
            }
            if block == goal.block(stride) && cells & goal.cells != 0 {
                return true;
            }
            free[block] &= !cells;
            self.closed.push((block, cells));

            let mut visit = |dx: i32, dy: i32, cells: u64, is_nearer: bool| {
                let patch = BlockCells { x: patch.x + dx, y: patch.y + dy, cells };
                if cells & free[patch.block(stride)] != 0 {
                    if is_nearer { now.push(patch) } else { next.push(patch) }
                }
            };
            let leaving = allowed.map(|allowed| allowed & cells);
            visit(0, 0, stepped(leaving), false);
            let [above, below, left, right] = stepped_out(leaving);
            visit(0, -1, above, patch.y > goal.y);
            visit(0, 1, below, patch.y < goal.y);
            visit(-1, 0, left, patch.x > goal.x);
            visit(1, 0, right, patch.x < goal.x);
        }
        false
    }
}
