//! The one path search.
//!
//! It is A* without a heap. With the Manhattan estimate a step leaves a cell's total as it is or
//! adds 2, so a "now" and a "next" stack do. Each first move has its own pair, and they are emptied
//! in tie order, so the first to reach the target is the move that the rules ask for.

use std::collections::{BTreeMap, HashSet, VecDeque};
use std::sync::{Mutex, PoisonError};

use super::map::{Cell, Dir, Map, Regions, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    pub dir: Dir,
    /// The length of the whole path that starts with this step.
    pub distance: u32,
}

/// A map's walls, prepared for many searches from any thread.
#[derive(Debug)]
pub struct Paths {
    size: Size,
    regions: Regions,
    idle: Mutex<Vec<Search>>,
}

impl Paths {
    pub fn new(map: &Map) -> Self {
        Self { size: map.size(), regions: Regions::of(map), idle: Mutex::default() }
    }

    pub fn regions(&self) -> &Regions {
        &self.regions
    }

    /// The first step of a shortest path, by the tie order. `None` with no path, or on the target.
    pub fn step_towards(&self, from: Cell, target: Cell) -> Option<Step> {
        self.best_step(from, target, &Dir::ALL)
    }

    /// The first of `options` with the shortest path that does not cross `from` again.
    pub fn best_step(&self, from: Cell, target: Cell, options: &[Dir]) -> Option<Step> {
        self.search(from, target, options, [])
    }

    /// The first step of a shortest path that crosses none of the open cells in `avoided`.
    pub fn step_around(
        &self,
        from: Cell,
        target: Cell,
        avoided: impl IntoIterator<Item = Cell>,
    ) -> Option<Step> {
        self.search(from, target, &Dir::ALL, avoided)
    }

    fn search(
        &self,
        from: Cell,
        target: Cell,
        options: &[Dir],
        avoided: impl IntoIterator<Item = Cell>,
    ) -> Option<Step> {
        if from == target || !self.regions.connected(from, target) {
            return None;
        }
        let idle = || self.idle.lock().unwrap_or_else(PoisonError::into_inner);
        let spare = idle().pop();
        let mut search = spare.unwrap_or_else(|| Search::new(self.size, &self.regions));
        search.reset();
        avoided.into_iter().chain([from]).for_each(|cell| search.close(cell));
        let step = search.run(from, target, options);
        idle().push(search);
        step
    }
}

/// The steps from the nearest of `sources` to each open cell that is fewer than `limit` away.
pub fn distances_below(map: &Map, sources: &[Cell], limit: u32) -> BTreeMap<Cell, u32> {
    let mut distances = BTreeMap::new();
    let mut ring = sources.to_vec();
    for distance in 0..limit {
        for cell in std::mem::take(&mut ring) {
            distances.entry(cell).or_insert_with(|| {
                ring.extend(map.exits(cell).map(|(_, next)| next));
                distance
            });
        }
    }
    distances
}

/// The nearest `wanted` cell, by paths that go on only from `crossable` cells.
pub fn nearest(
    map: &Map,
    from: Cell,
    wanted: impl Fn(Cell) -> bool,
    crossable: impl Fn(Cell) -> bool,
) -> Option<Cell> {
    let (mut seen, mut queue) = (HashSet::from([from]), VecDeque::from([from]));
    while let Some(cell) = queue.pop_front() {
        if wanted(cell) {
            return Some(cell);
        }
        if crossable(cell) {
            queue.extend(map.exits(cell).map(|(_, next)| next).filter(|next| seen.insert(*next)));
        }
    }
    None
}

/// A cell of the grid with its border of wall.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Node {
    x: u16,
    y: u16,
}

impl Node {
    fn at(cell: Cell) -> Self {
        Self { x: (cell.x + 1) as u16, y: (cell.y + 1) as u16 }
    }

    fn index(self, stride: usize) -> usize {
        usize::from(self.y) * stride + usize::from(self.x)
    }
}

const WALL: u16 = u16::MAX;

#[derive(Debug)]
struct Search {
    stride: usize,
    /// The last search that closed each cell, or `WALL`. One comparison tests for both.
    stamps: Vec<u16>,
    stamp: u16,
    now: [Vec<Node>; 4],
    next: [Vec<Node>; 4],
}

impl Search {
    fn new(size: Size, regions: &Regions) -> Self {
        let stride = size.width() as usize + 2;
        let mut stamps = vec![WALL; stride * (size.height() as usize + 2)];
        for cell in size.cells().filter(|cell| regions.at(*cell).is_some()) {
            stamps[Node::at(cell).index(stride)] = 0;
        }
        Self { stride, stamps, stamp: 0, now: Default::default(), next: Default::default() }
    }

    fn reset(&mut self) {
        self.stamp += 1;
        if self.stamp == WALL {
            self.stamps.iter_mut().filter(|stamp| **stamp != WALL).for_each(|stamp| *stamp = 0);
            self.stamp = 1;
        }
        self.now.iter_mut().chain(&mut self.next).for_each(Vec::clear);
    }

    fn close(&mut self, cell: Cell) {
        self.stamps[Node::at(cell).index(self.stride)] = self.stamp;
    }

    fn run(&mut self, from: Cell, target: Cell, options: &[Dir]) -> Option<Step> {
        let mut distance = from.manhattan(target);
        for &dir in options {
            let first = from.step(dir);
            let stacks =
                if first.manhattan(target) < distance { &mut self.now } else { &mut self.next };
            stacks[dir as usize].push(Node::at(first));
        }
        while self.now.iter().chain(&self.next).any(|stack| !stack.is_empty()) {
            if let Some(dir) = Dir::ALL.into_iter().find(|dir| self.expand(*dir, Node::at(target)))
            {
                return Some(Step { dir, distance });
            }
            std::mem::swap(&mut self.now, &mut self.next);
            distance += 2;
        }
        None
    }

    /// Empties one first move's "now" stack, and tells whether that reached the target.
    fn expand(&mut self, first_move: Dir, target: Node) -> bool {
        let (now, next) = (&mut self.now[first_move as usize], &mut self.next[first_move as usize]);
        let (stamps, stamp, stride) = (&mut self.stamps[..], self.stamp, self.stride);
        while let Some(node @ Node { x, y }) = now.pop() {
            let index = node.index(stride);
            if stamps[index] >= stamp {
                continue;
            }
            if node == target {
                return true;
            }
            stamps[index] = stamp;
            let mut visit = |index: usize, node: Node, nearer: bool| {
                if stamps[index] < stamp {
                    if nearer { now.push(node) } else { next.push(node) }
                }
            };
            visit(index - stride, Node { x, y: y - 1 }, y > target.y);
            visit(index + stride, Node { x, y: y + 1 }, y < target.y);
            visit(index - 1, Node { x: x - 1, y }, x > target.x);
            visit(index + 1, Node { x: x + 1, y }, x < target.x);
        }
        false
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::dice::{Dice, Seed};
    use crate::engine::map::Tile;

    fn step_by_breadth_first(map: &Map, from: Cell, target: Cell, options: &[Dir]) -> Option<Step> {
        let mut without_start = map.clone();
        without_start.set(from, Tile::Wall);
        let distances = distances_below(&without_start, &[target], 200);
        let steps = options
            .iter()
            .filter_map(|&dir| Some(Step { dir, distance: distances.get(&from.step(dir))? + 1 }));
        steps.min_by_key(|step| step.distance)
    }

    #[test]
    fn the_search_agrees_with_breadth_first_on_random_maps() {
        let mut dice = Dice::new(Seed(1));
        for _ in 0..300 {
            let tiles = [Tile::Wall, Tile::Floor, Tile::Floor, Tile::Floor];
            let map = Map::from_fn(Size::clamped(12, 9), |_| tiles[dice.below(4)]);
            let paths = Paths::new(&map);
            let mut cells: Vec<_> = map.find(Tile::Floor).collect();
            for _ in 0..10 {
                let [from, target] = [(); 2].map(|()| dice.draw(&mut cells).unwrap());
                let options: Vec<_> = Dir::ALL.into_iter().filter(|_| dice.below(5) > 0).collect();
                assert_eq!(
                    paths.best_step(from, target, &options),
                    step_by_breadth_first(&map, from, target, &options),
                    "{from} to {target} by {options:?} on {map:?}"
                );
            }
        }
    }

    #[test]
    fn searches_stay_right_when_the_stamps_run_out() {
        let paths = Paths::new(&Map::drawn(".*. ..."));
        for _ in 0..u32::from(WALL) + 2 {
            let step = paths.step_towards(Cell::new(0, 0), Cell::new(2, 0));
            assert_eq!(step, Some(Step { dir: Dir::Down, distance: 4 }));
        }
    }
}
