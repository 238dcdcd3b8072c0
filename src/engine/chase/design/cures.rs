//! The walls that are worth a try, where some cells are known to be trouble.

use std::collections::{BTreeSet, VecDeque};

use super::workshop::{Workshop, in_play};
use crate::engine::chase::Dealer;
use crate::engine::map::{Cell, Dir, Map, Tile};

/// The thickest wall that is dug through.
const LONGEST_TUNNEL: usize = 3;

/// Each is some walls to toggle together. Openings that close a loop through much trouble take
/// turns with the single walls, to open or to build, that lie nearest to it.
pub(super) fn promising(shop: &mut Workshop, dealer: &Dealer, trouble: &[Cell]) -> Vec<Vec<Cell>> {
    let map = &dealer.level().map;
    let (size, in_play) = (map.size(), in_play(dealer));
    let floor: Vec<Cell> = size.cells().filter(|cell| in_play[size.index(*cell)]).collect();
    let trouble = BTreeSet::from_iter(trouble.iter().copied());

    let mut tunnels = Vec::new();
    for &from in &floor {
        let mut on_the_way = None;
        for (walls, to) in
            [Dir::Right, Dir::Down].into_iter().filter_map(|dir| tunnel(map, from, dir))
        {
            if in_play[size.index(to)] && walls.iter().all(|wall| shop.may_change(*wall)) {
                let (steps, troubles) = on_the_way.get_or_insert_with(|| {
                    shop.spend(floor.len() as u64);
                    ways(map, from, &trouble)
                })[size.index(to)];
                tunnels
                    .push((std::cmp::Reverse((100 * troubles / walls.len() as u32, steps)), walls));
            }
        }
    }
    tunnels.retain(|(merit, _)| merit.0.0 > 0);
    tunnels.sort();

    let near =
        floor.iter().flat_map(|cell| Dir::ALL.map(|dir| cell.step(dir))).collect::<BTreeSet<_>>();
    let mut singles: Vec<Cell> = near
        .into_iter()
        .filter(|cell| shop.may_change(*cell) && !map.get(*cell).is_marker())
        .collect();
    singles.sort_by_cached_key(|cell| {
        (trouble.iter().map(|it| it.manhattan(*cell).max(1)).min(), shop.dice.below(1 << 16))
    });

    let mut lists = [
        Vec::from_iter(tunnels.into_iter().map(|it| it.1)).into_iter(),
        Vec::from_iter(singles.into_iter().map(|cell| vec![cell])).into_iter(),
    ];
    let (mut cures, mut known) = (Vec::new(), BTreeSet::new());
    while lists.iter().any(|list| list.len() > 0) {
        cures.extend(
            lists.iter_mut().filter_map(Iterator::next).filter(|cure| known.insert(cure.clone())),
        );
    }
    cures
}

/// The walls straight on from a cell, and the floor behind them.
fn tunnel(map: &Map, from: Cell, dir: Dir) -> Option<(Vec<Cell>, Cell)> {
    let ahead = std::iter::successors(Some(from.step(dir)), |cell| Some(cell.step(dir)));
    let walls: Vec<Cell> =
        ahead.take_while(|cell| map.get(*cell) == Tile::Wall).take(LONGEST_TUNNEL).collect();
    let behind = walls.last()?.step(dir);
    map.is_open(behind).then_some((walls, behind))
}

/// By the cell's index: the steps of a shortest way there, and the cells of trouble on it.
fn ways(map: &Map, from: Cell, trouble: &BTreeSet<Cell>) -> Vec<(u32, u32)> {
    let size = map.size();
    let mut ways = vec![(0, 0); size.area()];
    ways[size.index(from)] = (1, trouble.contains(&from).into());
    let mut queue = VecDeque::from([from]);
    while let Some(cell) = queue.pop_front() {
        let (steps, troubles) = ways[size.index(cell)];
        for (_, next) in map.exits(cell) {
            if ways[size.index(next)].0 == 0 {
                ways[size.index(next)] = (steps + 1, troubles + u32::from(trouble.contains(&next)));
                queue.push_back(next);
            }
        }
    }
    ways
}
