//! Finds shortest paths for both games and the editor. It also has breadth-first searches for
//! distances and for the nearest cell of some kind.

mod search;

use std::collections::{BTreeMap, VecDeque};
use std::sync::{Mutex, PoisonError};

use rustc_hash::FxHashSet;
use search::AStar;
pub(crate) use search::AllowedSteps;

use super::map::{Cell, Dir, Map, Regions, Size};

/// The first step of a shortest path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PathStep {
    pub dir: Dir,
    /// The length of the whole path that starts with this step.
    pub distance: u32,
}

/// A map's walls, prepared for many searches from any thread.
#[derive(Debug)]
pub(crate) struct Paths {
    size: Size,
    regions: Regions,
    /// The searches that no thread is using. They are kept so that their buffers can be reused.
    idle: Mutex<Vec<AStar>>,
}

impl Paths {
    pub(crate) fn new(map: &Map) -> Self {
        Self { size: map.size(), regions: Regions::of(map), idle: Mutex::default() }
    }

    pub(crate) fn regions(&self) -> &Regions {
        &self.regions
    }

    /// Returns the first step of a shortest path, breaking ties in the order of [`Dir::ALL`].
    /// Returns `None` if there is no path, or if `from` is the target.
    pub(crate) fn step_towards(&self, from: Cell, target: Cell) -> Option<PathStep> {
        self.step_around(from, target, [])
    }

    /// Returns the first step of a shortest path that crosses none of the cells in `avoided`.
    pub(crate) fn step_around(
        &self,
        from: Cell,
        target: Cell,
        avoided: impl IntoIterator<Item = Cell>,
    ) -> Option<PathStep> {
        self.best_step(from, target, &Dir::ALL, None, avoided)
    }

    /// Returns the step among `options` that starts the shortest path that crosses neither `from`
    /// nor a cell in `avoided`, and goes on by `allowed` steps only. Ties are broken in the order
    /// of [`Dir::ALL`].
    pub(crate) fn best_step(
        &self,
        from: Cell,
        target: Cell,
        options: &[Dir],
        allowed: Option<&AllowedSteps>,
        avoided: impl IntoIterator<Item = Cell>,
    ) -> Option<PathStep> {
        if from == target || !self.regions.connected(from, target) {
            return None;
        }
        let idle = || self.idle.lock().unwrap_or_else(PoisonError::into_inner);
        let spare = idle().pop();
        let mut search = spare.unwrap_or_else(|| AStar::new(self.size, &self.regions));
        search.reset();
        avoided.into_iter().chain([from]).for_each(|cell| search.close(cell));
        let step = match allowed {
            Some(allowed) => search.run(from, target, options, |block| allowed.of_block(block)),
            None => search.run(from, target, options, |_| [u64::MAX; 4]),
        };
        idle().push(search);
        step
    }
}

/// Maps each open cell that is fewer than `limit` steps from one of `sources` to those steps.
pub(crate) fn distances_below(map: &Map, sources: &[Cell], limit: u32) -> BTreeMap<Cell, u32> {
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

/// Lists the cells that can be reached from `from`, nearest first. A cell that is not `crossable`
/// is listed, but no path goes on from it.
pub(crate) fn spread(
    map: &Map,
    from: Cell,
    crossable: impl Fn(Cell) -> bool,
) -> impl Iterator<Item = Cell> {
    let (mut seen, mut queue) = (FxHashSet::from_iter([from]), VecDeque::from([from]));
    std::iter::from_fn(move || {
        let cell = queue.pop_front()?;
        if crossable(cell) {
            queue.extend(map.exits(cell).map(|(_, next)| next).filter(|next| seen.insert(*next)));
        }
        Some(cell)
    })
}

/// Finds the nearest `wanted` cell, by paths that go on only from `crossable` cells.
pub(crate) fn nearest(
    map: &Map,
    from: Cell,
    wanted: impl Fn(Cell) -> bool,
    crossable: impl Fn(Cell) -> bool,
) -> Option<Cell> {
    spread(map, from, crossable).find(|cell| wanted(*cell))
}

/// Finds the reachable `wanted` cell that takes the most steps to get to.
pub(crate) fn farthest(map: &Map, from: Cell, wanted: impl Fn(Cell) -> bool) -> Option<Cell> {
    spread(map, from, |_| true).filter(|cell| wanted(*cell)).last()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::dice::{Dice, Seed};
    use crate::engine::map::Tile;

    fn step_by_breadth_first(
        map: &Map,
        from: Cell,
        target: Cell,
        options: &[Dir],
    ) -> Option<PathStep> {
        let mut without_start = map.clone();
        without_start.set(from, Tile::Wall);
        let distances = distances_below(&without_start, &[target], 200);
        let steps = options.iter().filter_map(|&dir| {
            Some(PathStep { dir, distance: distances.get(&from.step(dir))? + 1 })
        });
        steps.min_by_key(|step| step.distance)
    }

    #[test]
    fn the_search_agrees_with_breadth_first_on_random_maps() {
        let mut dice = Dice::new(Seed(1));
        for _ in 0..300 {
            let tiles = [Tile::Wall, Tile::Floor, Tile::Floor, Tile::Floor];
            let size = Size::clamped(6 + dice.below(20) as i32, 6 + dice.below(20) as i32);
            let map = Map::from_fn(size, |_| tiles[dice.below(4)]);
            let paths = Paths::new(&map);
            let mut cells: Vec<_> = map.find(Tile::Floor).collect();
            for _ in 0..10 {
                let [from, target] = [(); 2].map(|()| dice.draw(&mut cells).unwrap());
                let options: Vec<_> = Dir::ALL.into_iter().filter(|_| dice.below(5) > 0).collect();
                assert_eq!(
                    paths.best_step(from, target, &options, None, []),
                    step_by_breadth_first(&map, from, target, &options),
                    "{from} to {target} by {options:?} on {map:?}"
                );
            }
        }
    }

    #[test]
    fn cells_that_one_search_avoids_are_as_before_in_the_next() {
        let paths = Paths::new(&Map::drawn(".*. ... ..."));
        let (from, target) = (Cell::new(0, 0), Cell::new(2, 0));
        let around = paths.step_around(from, target, [Cell::new(1, 1), Cell::new(1, 0)]);
        assert_eq!(around, Some(PathStep { dir: Dir::Down, distance: 6 }));
        assert_eq!(
            paths.step_towards(from, target),
            Some(PathStep { dir: Dir::Down, distance: 4 })
        );
    }
}
