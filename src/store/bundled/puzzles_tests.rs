//! Tests that the levels of the puzzle campaign are short and tight, and that their pieces matter.

use super::*;
use crate::engine::chase::solver::Solver;
use crate::engine::chase::{Dealer, PuzzleKind};
use crate::engine::dice::Seed;
use crate::engine::level::Cast;
use crate::engine::map::Tile;

/// Returns the number of shortest routes and the par, or `None` if the map can't be won as drawn.
fn answer(map: Map) -> Option<(u16, usize)> {
    let dealer = Dealer::new(Level { cast: Cast::drawn(&map), map: map.into() }).unwrap();
    let (game, solver, cancel) = (dealer.game(Seed(0)), Solver::new(dealer), Default::default());
    let route = solver.solve_with_par(&game, &cancel).unwrap().route()?.clone();
    assert!(route.is_shortest());
    Some((
        solver.shortest_routes(&game, &route, &cancel).unwrap().unwrap().count,
        route.moves.len(),
    ))
}

fn without(map: &Map, is_removed: impl Fn(Tile) -> bool) -> Map {
    map.with_tiles_changed(|tile| if is_removed(tile) { Tile::Floor } else { tile })
}

#[test]
fn every_route_is_a_shortest_one_and_the_median_level_is_short_and_tight() {
    let (mut pars, mut route_counts) = (Vec::new(), Vec::new());
    for spec in &packs()[1].levels {
        let (routes, par) = answer(Map::clone(&spec.map)).unwrap();
        assert_eq!(spec.route.as_ref().unwrap().moves.len(), par, "{}", spec.title.plain());
        pars.push(par);
        route_counts.push(routes);
    }
    pars.sort_unstable();
    route_counts.sort_unstable();
    assert!(pars.len() >= 36 && pars[pars.len() / 2] <= 40, "{pars:?}");
    assert!(route_counts[pars.len() / 2] <= 12, "{route_counts:?}");
}

#[test]
fn every_kind_of_piece_that_a_level_draws_changes_its_answer() {
    let alike = |tile: Tile| match tile.turned(|_| crate::engine::map::Dir::Up) {
        Tile::OpenGate => Tile::ShutGate,
        other => other,
    };
    for spec in &packs()[1].levels {
        let whole = answer(Map::clone(&spec.map));
        let is_drawn = |kind: &Tile| spec.map.tiles().iter().any(|tile| alike(*tile) == *kind);
        for kind in Tile::ALL
            .into_iter()
            .filter(|it| it.is_puzzle_piece() || it.is_monster())
            .filter(is_drawn)
        {
            let rest = without(&spec.map, |tile| alike(tile) == kind);
            assert_ne!(answer(rest), whole, "{kind:?} in {}", spec.title.plain());
        }
    }
}

#[test]
fn each_kind_is_in_five_levels_and_three_levels_need_the_help_of_a_monster() {
    let maps = || packs()[1].levels.iter().map(|spec| &spec.map);
    for kind in PuzzleKind::ALL {
        assert!(maps().filter(|map| kind.removed_from(map) != ***map).count() >= 5, "{kind:?}");
    }
    assert!(maps().filter(|map| answer(without(map, Tile::is_monster)).is_none()).count() >= 3);
}
