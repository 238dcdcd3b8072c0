//! Tests that the 18 classic levels stay as they were released, and that each of the first five
//! needs the tactic that it teaches.

use std::collections::HashSet;

use super::*;
use crate::engine::cancel::Cancel;
use crate::engine::chase::solver::{Solver, SolverVerdict};
use crate::engine::chase::{Chase, Dealer, Move, TraalMode};
use crate::engine::dice::Seed;
use crate::engine::game::{Game, Outcome};
use crate::engine::level::Level;
use crate::engine::map::{Cell, Tile};
use crate::engine::pack::LevelSpec;
use crate::engine::path::Paths;
use crate::i18n::Language;

/// Returns the classic level with this number, counted from 1.
fn level(number: usize) -> &'static LevelSpec {
    &packs()[2].levels[number - 1]
}

fn start(level: &LevelSpec) -> Chase {
    Dealer::new(Level::classic(Arc::clone(&level.map))).unwrap().game(Seed(0))
}

fn verdict(map: &Map) -> SolverVerdict {
    let solver = Solver::new(Dealer::new(Level::classic(map.clone())).unwrap());
    assert!(solver.dealer().is_fixed(), "{map:?}");
    solver.solve(&solver.dealer().game(Seed(0)), &Cancel::default()).unwrap()
}

/// Returns every game state that can be reached by turns that `allows` accepts. `allows` receives
/// the game before and after the turn.
fn reachable(level: &LevelSpec, mut allows: impl FnMut(&Chase, &Chase) -> bool) -> Vec<Chase> {
    let (mut games, mut seen, mut done) = (vec![start(level)], HashSet::new(), 0);
    while let Some(game) = games.get(done).cloned() {
        done += 1;
        for action in Move::ALL {
            let mut next = game.clone();
            let is_allowed = next.apply(&action).is_ok() && allows(&game, &next);
            if is_allowed && seen.insert((next.position(), next.score())) {
                games.push(next);
            }
        }
    }
    games
}

fn any_ends(games: &[Chase], outcome: Outcome) -> bool {
    games.iter().any(|game| game.outcome() == outcome)
}

/// Returns every game state of a player who always walks towards the nearest gem, with ties broken
/// in every possible way.
fn greedy_games(level: &LevelSpec) -> Vec<Chase> {
    let paths = Paths::new(&level.map);
    reachable(level, |before, after| {
        let to_nearest = |game: &Chase| {
            let steps = |prize| paths.step_towards(game.position().potter, prize);
            let prizes = before.gems_left().chain(before.shown_parchment());
            prizes.map(|prize| steps(prize).map_or(0, |step| step.distance)).min()
        };
        to_nearest(after) < to_nearest(before)
    })
}

#[test]
fn the_levels_keep_the_names_casts_and_pars_that_stars_were_earned_by() {
    let pars = packs()[2].levels.iter().map(|level| level.route.as_ref().unwrap().turns());
    assert!(pars.eq([45, 58, 48, 49, 68, 74, 67, 47, 61, 90, 94, 107, 60, 117, 115, 98, 93, 97]));
    assert!(packs()[2].levels.iter().all(|level| level.level().cast.is_classic()));
    Language::Greek.make_current();
    let names = ["01-first-steps", "7. Hall of pillars", "18-the-keep"].map(crate::i18n::title_of);
    assert_eq!(names, [1, 7, 18].map(|number| level(number).title.shown()));
}

#[test]
fn walking_to_the_nearest_gem_wins_the_first_three_levels_and_loses_the_rest() {
    for (number, level) in (1..).zip(&packs()[2].levels) {
        let games = greedy_games(level);
        let ends = (any_ends(&games, Outcome::Won), any_ends(&games, Outcome::Caught));
        assert_eq!(ends, (number <= 3, number > 3), "level {number}");
    }
}

#[test]
fn the_second_level_is_lost_without_its_loop() {
    let mut map = Map::clone(&level(2).map);
    map.set(Cell::new(13, 6), Tile::Wall);
    assert!(matches!(verdict(&map), SolverVerdict::Unwinnable(_)));
}

#[test]
fn the_third_level_walks_right_behind_a_chasing_traal() {
    let at_its_back = |game: &&Chase| {
        let (potter, traal) = (game.position().potter, game.position().traals[0]);
        let back = traal.heading.map(|heading| traal.cell.step(heading.opposite()));
        matches!(traal.mode, TraalMode::Chasing { .. })
            && back.is_some_and(|at| at.manhattan(potter) <= 2)
    };
    assert!(greedy_games(level(3)).iter().filter(at_its_back).count() >= 5);
}

#[test]
fn the_fourth_levels_cellar_is_mostly_safe_as_traal_starts_to_rest_but_not_in_a_chase() {
    let (door, mut seen) = (Cell::new(8, 5), HashSet::new());
    let games = reachable(level(4), |_, after| {
        let (potter, traal) = (after.position().potter, after.position().traals[0]);
        after.outcome() == Outcome::Playing && potter.y <= door.y && seen.insert((potter, traal))
    });
    let gets_back = |game: &&&Chase| {
        let mut game = Chase::clone(game);
        "DDRRRRRLLLLLUU".chars().for_each(|step| drop(game.apply(&step.try_into().unwrap())));
        game.outcome() != Outcome::Caught
    };
    let percent_safe = |when: fn(TraalMode) -> bool| {
        let at_door = games.iter().filter(|game| game.position().potter == door);
        let raids: Vec<_> = at_door.filter(|game| when(game.position().traals[0].mode)).collect();
        100 * raids.iter().filter(gets_back).count() / raids.len()
    };
    let resting = percent_safe(|mode| matches!(mode, TraalMode::Resting { moves_left: 14.. }));
    let chasing = percent_safe(|mode| matches!(mode, TraalMode::Chasing { moves_left: 5.. }));
    assert!(resting > 50 && chasing < 50, "{resting}% and {chasing}%");
}

#[test]
fn the_fifth_level_needs_a_wait() {
    let moved = |before: &Chase, after: &Chase| before.position().potter != after.position().potter;
    assert!(!any_ends(&reachable(level(5), moved), Outcome::Won));
}
