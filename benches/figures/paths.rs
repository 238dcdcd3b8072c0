//! A monster's step from far away, beside the `pathfinding` crate's searches.

use std::time::Duration;

use mazewright::{Cell, Level, probes};
use pathfinding::prelude::{astar, bfs};

use crate::measure::{floor, samples, timed};
use crate::solver::moving_ai;

const MAPS: [&str; 4] = ["maze512-1-0", "16room_000", "random512-10-0", "Berlin_0_1024"];
const QUERIES: usize = 60;
const ROUNDS: usize = 5;

pub(crate) fn run() {
    let Some(samples) = samples() else { return };
    let mut product = 1.0;
    for name in MAPS {
        let map = moving_ai(&samples, name);
        let (queries, search) = (queries(&map), probes::path_search(&map));
        let time = |search: &dyn Fn(Cell, Cell) -> u32| mean_time(&queries, search);
        let exits = |&Cell { x, y }: &Cell| {
            let beside =
                [(x, y - 1), (x - 1, y), (x + 1, y), (x, y + 1)].map(|(x, y)| Cell { x, y });
            beside.into_iter().filter(|cell| !map.is_wall(*cell))
        };
        let ours = time(&search);
        let by_bfs = time(&|from, to| bfs(&from, exits, |at| *at == to).unwrap().len() as u32 - 1);
        let by_astar = time(&|from, to| {
            let costed = |cell: &Cell| exits(cell).map(|next| (next, 1));
            astar(&from, costed, |at| at.x.abs_diff(to.x) + at.y.abs_diff(to.y), |at| *at == to)
                .unwrap()
                .1
        });
        let ratio = by_bfs.min(by_astar).div_duration_f64(ours);
        println!("{name:16}ours {ours:.1?}, bfs {by_bfs:.1?}, astar {by_astar:.1?}: {ratio:.1}×");
        product *= ratio;
    }
    println!("Geometric mean: {:.1}× the faster of the two", product.powf(1.0 / MAPS.len() as f64));
}

/// Each query counts with its quickest round, which leaves out interruptions by other programs.
fn mean_time(queries: &[Query], search: &dyn Fn(Cell, Cell) -> u32) -> Duration {
    let mut quickest = vec![Duration::MAX; queries.len()];
    for _ in 0..ROUNDS {
        for (query, quickest) in queries.iter().zip(&mut quickest) {
            let (steps, time) = timed(|| search(query.from, query.to));
            assert_eq!(steps, query.steps);
            *quickest = time.min(*quickest);
        }
    }
    quickest.iter().sum::<Duration>() / queries.len() as u32
}

struct Query {
    from: Cell,
    to: Cell,
    steps: u32,
}

/// Random pairs of cells from 200 to 500 steps apart.
fn queries(map: &Level) -> Vec<Query> {
    let (mut dice, mut floor) = (probes::dice(1), floor(map));
    let attempts = std::iter::repeat_with(|| {
        let (from, steps) = (floor.swap_remove(dice(floor.len())), 200 + dice(301) as u32);
        let ring = probes::ring(map, from, steps);
        (!ring.is_empty()).then(|| Query { from, to: ring[dice(ring.len())], steps })
    });
    attempts.flatten().take(QUERIES).collect()
}
