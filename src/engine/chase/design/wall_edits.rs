//! Suggests which walls to open or build, given the cells that make a map hard to win.

use std::collections::{BTreeSet, VecDeque};

use super::context::{DesignContext, in_play};
use crate::engine::chase::Dealer;
use crate::engine::map::{Cell, Dir, Map};

/// A tunnel is dug through at most this many walls in a row.
const LONGEST_TUNNEL: usize = 3;

/// Lists edits, the most promising first. An edit is some cells to toggle together between wall and
/// floor.
///
/// Two kinds alternate in the list: tunnels that close a loop through many of the `trouble` cells,
/// and single cells, nearest to the trouble first.
pub(super) fn promising(
    context: &mut DesignContext,
    dealer: &Dealer,
    trouble: &[Cell],
) -> Vec<Vec<Cell>> {
    let map = &dealer.level().map;
    let (size, in_play) = (map.size(), in_play(dealer));
    let floor: Vec<Cell> = size.cells().filter(|cell| in_play[size.index(*cell)]).collect();
    let trouble = BTreeSet::from_iter(trouble.iter().copied());

    let mut tunnels = Vec::new();
    for &from in &floor {
        let mut paths = None;
        for (walls, to) in
            [Dir::Right, Dir::Down].into_iter().filter_map(|dir| tunnel(map, from, dir))
        {
            if in_play[size.index(to)] && walls.iter().all(|wall| context.may_change(*wall)) {
                let (steps, troubles) = paths.get_or_insert_with(|| {
                    context.spend(floor.len() as u64);
                    shortest_paths(map, from, &trouble)
                })[size.index(to)];
                tunnels
                    .push((std::cmp::Reverse((100 * troubles / walls.len() as u32, steps)), walls));
            }
        }
    }
    tunnels.retain(|(rank, _)| rank.0.0 > 0);
    tunnels.sort();

    let near =
        floor.iter().flat_map(|cell| Dir::ALL.map(|dir| cell.step(dir))).collect::<BTreeSet<_>>();
    let mut singles: Vec<Cell> = near
        .into_iter()
        .filter(|cell| context.may_change(*cell) && !map.get(*cell).is_marker())
        .collect();
    singles.sort_by_cached_key(|cell| {
        (trouble.iter().map(|it| it.manhattan(*cell).max(1)).min(), context.dice.below(1 << 16))
    });

    let mut lists = [
        Vec::from_iter(tunnels.into_iter().map(|it| it.1)).into_iter(),
        Vec::from_iter(singles.into_iter().map(|cell| vec![cell])).into_iter(),
    ];
    let (mut edits, mut known) = (Vec::new(), BTreeSet::new());
    while lists.iter().any(|list| list.len() > 0) {
        edits.extend(
            lists.iter_mut().filter_map(Iterator::next).filter(|edit| known.insert(edit.clone())),
        );
    }
    edits
}

/// Returns the walls that lie straight ahead of `from`, and the open cell behind them. Returns
/// `None` if there is no wall, or if it is too thick.
fn tunnel(map: &Map, from: Cell, dir: Dir) -> Option<(Vec<Cell>, Cell)> {
    let ahead = std::iter::successors(Some(from.step(dir)), |cell| Some(cell.step(dir)));
    let walls: Vec<Cell> =
        ahead.take_while(|cell| !map.is_open(*cell)).take(LONGEST_TUNNEL).collect();
    let behind = walls.last()?.step(dir);
    map.is_open(behind).then_some((walls, behind))
}

/// For each cell's index, counts the cells on a shortest path from `from` to it, and how many of
/// those are in `trouble`. Both counts are 0 for a cell that can't be reached.
fn shortest_paths(map: &Map, from: Cell, trouble: &BTreeSet<Cell>) -> Vec<(u32, u32)> {
    let size = map.size();
    let mut shortest_paths = vec![(0, 0); size.area()];
    shortest_paths[size.index(from)] = (1, trouble.contains(&from).into());
    let mut queue = VecDeque::from([from]);
    while let Some(cell) = queue.pop_front() {
        let (steps, troubles) = shortest_paths[size.index(cell)];
        for (_, next) in map.exits(cell) {
            if shortest_paths[size.index(next)].0 == 0 {
                shortest_paths[size.index(next)] =
                    (steps + 1, troubles + u32::from(trouble.contains(&next)));
                queue.push_back(next);
            }
        }
    }
    shortest_paths
}
