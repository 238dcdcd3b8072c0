//! Tests the solver, mostly by comparing it with a plain breadth-first search of the real game.

use std::collections::{BTreeSet, HashSet};

use serde::Deserialize;

use super::*;
use crate::cli::threads::worker_threads;
use crate::engine::cancel::{Cancel, Cancelled};
use crate::engine::chase::GemSet;
use crate::engine::dice::{Dice, Seed};
use crate::engine::level::{Cast, Level};
use crate::engine::map::{Cell, Map, Piece, Size, Tile};

/// A map on which some deals can be won, and some can't.
const LOOPS: &str = "......... .**.*.**. ......... .*.***.*. .......*.";

fn solver_for(map: Map) -> Solver {
    Solver::new(Dealer::new(Level::classic(map)).unwrap())
}

pub(super) fn solve(solver: &Solver, game: &Chase) -> SolverVerdict {
    solver.solve_with_par(game, &Cancel::default()).unwrap()
}

fn verdict_on(picture: &str) -> SolverVerdict {
    let solver = solver_for(Map::drawn(picture));
    solve(&solver, &solver.dealer.game(Seed(0)))
}

pub(super) fn wins(game: &Chase, route: &Route) -> bool {
    played(game, &route.moves).is_some_and(|end| end.outcome == Outcome::Won)
}

pub(super) fn successors(game: &Chase) -> impl Iterator<Item = Chase> {
    Move::ALL.into_iter().filter_map(|action| played(game, &[action]))
}

/// Finds the length of the shortest win by plain breadth-first search in the real game.
pub(super) fn fewest_turns(start: &Chase) -> Option<u32> {
    let mut seen = HashSet::from([start.position]);
    let mut layer = vec![start.clone()];
    while !layer.is_empty() {
        for next in std::mem::take(&mut layer).iter().flat_map(successors) {
            match next.outcome {
                Outcome::Won => return Some(next.turns - start.turns),
                Outcome::Playing if seen.insert(next.position) => layer.push(next),
                _ => {}
            }
        }
    }
    None
}

fn without_traal(mut game: Chase) -> Chase {
    game.position.traals.clear();
    game
}

fn tiny_games(seed: u64) -> impl Iterator<Item = (Solver, Chase)> {
    tiny_games_of(seed, |_| Cast::CLASSIC)
}

fn random_cast(dice: &mut Dice) -> Cast {
    let counts = [dice.below(13), dice.below(4), dice.below(4)];
    Cast::of(|tile| counts[Cast::KINDS.iter().position(|kind| *kind == tile).unwrap()])
}

/// Generates games on tiny maps with open edges. Some have a monster cut off, some are under way,
/// and all start with a few gems collected, to keep the plain search quick.
fn tiny_games_of(seed: u64, cast: fn(&mut Dice) -> Cast) -> impl Iterator<Item = (Solver, Chase)> {
    let mut dice = Dice::new(Seed(seed));
    let attempts = std::iter::repeat_with(move || {
        let size = Size::clamped(5 + dice.below(3) as i32, 4 + dice.below(3) as i32);
        let mut map = Map::from_fn(size, |cell| {
            let pillar = cell.x % 2 == 1 && cell.y % 2 == 1;
            if dice.below(10) < if pillar { 8 } else { 1 } { Tile::Wall } else { Tile::Floor }
        });
        let cast = cast(&mut dice);
        for monster in [Piece::Gnome, Piece::Traal].into_iter().filter(|it| cast.count(*it) > 0) {
            let cell = size.cell(dice.below(size.area()));
            if dice.below(6) == 0 {
                map.clone().exits(cell).for_each(|(_, next)| map.set(next, Tile::Wall));
            }
            map.set(cell, monster);
        }
        let dealer = Dealer::new(Level { map: map.into(), cast }).ok()?;
        let mut game = dealer.game(Seed(dice.below(1000) as u64));
        game.position.gems_left = game
            .position
            .gems_left
            .without((0..10).map(|_| dice.below(10)).fold(GemSet(0), GemSet::with));
        for _ in 0..dice.below(2) * dice.below(16) {
            let mut alive = successors(&game).filter(|on| on.outcome == Outcome::Playing).collect();
            game = dice.draw(&mut alive)?;
        }
        Some((Solver::new(dealer), game))
    });
    attempts.flatten()
}

#[test]
fn verdicts_agree_with_plain_exhaustive_search_on_tiny_random_deals() {
    let mut kinds = BTreeSet::new();
    for (solver, game) in tiny_games(1).take(250) {
        let kind = match (solve(&solver, &game), fewest_turns(&game)) {
            (SolverVerdict::Winnable(route), Some(fewest)) => {
                assert!(
                    wins(&game, &route) && route.turns() == fewest && route.is_shortest(),
                    "{game:?}"
                );
                "won"
            }
            (SolverVerdict::Unwinnable(reason), None) => checked_blame(&reason, &game),
            disagreement => panic!("{disagreement:?} in {game:?}"),
        };
        kinds.insert(kind);
    }
    assert_eq!(Vec::from_iter(kinds), ["gem", "gems", "parchment", "start", "traal", "won"]);
}

#[test]
fn verdicts_agree_with_plain_exhaustive_search_for_random_casts() {
    let mut kinds = BTreeSet::new();
    for (solver, game) in tiny_games_of(5, random_cast).take(300) {
        kinds.insert(match (solve(&solver, &game), fewest_turns(&game)) {
            (SolverVerdict::Winnable(route), Some(fewest))
                if wins(&game, &route) && route.turns() == fewest && route.is_shortest() =>
            {
                "won"
            }
            (SolverVerdict::Unwinnable(reason), None) => reason.blame(),
            disagreement => panic!("{disagreement:?} in {game:?}"),
        });
    }
    assert!(
        ["won", "monsters", "gem", "start"].iter().all(|kind| kinds.contains(kind)),
        "{kinds:?}"
    );
}

/// Checks the reason against the plain search, and returns its name.
fn checked_blame(reason: &LossReason, game: &Chase) -> &'static str {
    let gnome_only = without_traal(game.clone());
    assert_eq!(
        fewest_turns(&gnome_only).is_some(),
        matches!(reason, LossReason::Traal(_)),
        "{game:?}"
    );
    let can_win_with_only = |cells: &[Cell]| {
        let mut gnome_only = gnome_only.clone();
        let others = (0..10).filter(|gem| !cells.contains(&game.spawns.gems[*gem]));
        gnome_only.position.gems_left =
            GemSet::first(10).without(others.fold(GemSet(0), GemSet::with));
        fewest_turns(&gnome_only).is_some()
    };
    if let LossReason::OneMonster(_, Defeat::Gem(_) | Defeat::Gems(_)) = reason {
        assert!(!can_win_with_only(reason.cells()), "{reason:?} in {game:?}");
        assert!(can_win_with_only(&reason.cells()[1..]), "{reason:?} in {game:?}");
    }
    reason.blame()
}

#[test]
fn the_monsters_move_in_the_tables_as_they_do_in_the_game() {
    for (solver, start) in tiny_games_of(2, random_cast).take(300) {
        let graph = solver.graph.as_ref().unwrap();
        let problem = SearchProblem::new(graph, &start);
        for next in successors(&start) {
            let turn = problem.turn(problem.state::<3>(), graph.node(next.position.potter));
            assert_eq!(
                turn,
                Some((SearchProblem::new(graph, &next).state(), next.outcome)),
                "{start:?}"
            );
        }
    }
}

#[derive(Deserialize)]
struct KnownDeal {
    map: String,
    verdict: String,
    fewest_turns: Option<u32>,
    winnable_without_traal: Option<bool>,
}

#[test]
fn all_seventy_known_deals_get_their_verdict_and_the_fewest_turns_as_par() {
    let lines = include_str!("../../../../tests/cases/deals.jsonl").lines();
    let cases: Vec<KnownDeal> = lines.map(|line| serde_json::from_str(line).unwrap()).collect();
    let mut ratios = Vec::new();
    for case in &cases {
        match (verdict_on(&case.map), case.verdict.as_str()) {
            (SolverVerdict::Winnable(route), "winnable") => {
                ratios.push(f64::from(route.turns()) / f64::from(case.fewest_turns.unwrap()));
            }
            (SolverVerdict::Unwinnable(reason), "unwinnable") => assert_eq!(
                matches!(reason, LossReason::Traal(_)),
                case.winnable_without_traal == Some(true)
            ),
            disagreement => panic!("{disagreement:?} on\n{}", case.map),
        }
    }
    assert_eq!((cases.len(), ratios.len()), (70, 50));
    assert_eq!(ratios, [1.0; 50]);
}

#[test]
fn the_parchment_wins_even_where_the_gnome_would_catch_potter_next() {
    let SolverVerdict::Winnable(route) = verdict_on("GPssssssssssS*T") else { panic!() };
    assert_eq!(route.to_string(), "RRRRRRRRRRR");
}

#[test]
fn a_parchment_passed_while_hidden_does_not_win() {
    assert_eq!(
        verdict_on("GPsssssssssSs*T"),
        SolverVerdict::Unwinnable(LossReason::OneMonster(
            LoneMonster::Gnome,
            Defeat::Start(Cell::new(1, 0))
        ))
    );
}

#[test]
fn a_gem_in_a_dead_end_is_blamed_by_its_cell() {
    let verdict = verdict_on(
        "GPsss..s*T
         s***s*****
         Sssss*****",
    );
    assert_eq!(
        verdict,
        SolverVerdict::Unwinnable(LossReason::OneMonster(
            LoneMonster::Gnome,
            Defeat::Gem(Cell::new(7, 0))
        ))
    );
}

#[test]
fn the_last_chance_is_the_last_turn_that_plain_search_can_win_from() {
    let mut checked = 0;
    for (solver, start) in tiny_games(4).take(60) {
        let moves = std::iter::successors(Some(start.clone()), |game| played(game, &[Move::Wait]));
        let games: Vec<_> = moves.take(12).collect();
        let winnable =
            |game: &Chase| game.outcome == Outcome::Playing && fewest_turns(game).is_some();
        let waits = vec![Move::Wait; games.len() - 1];
        let chance = solver.last_chance(&start, &waits, &Cancel::default()).unwrap();
        assert_eq!(chance.as_ref().map(|chance| chance.turn), games.iter().rposition(winnable));
        if let Some(LastChance { turn, route }) = chance {
            assert!(wins(&games[turn], &route));
            checked += 1;
        }
    }
    assert!(checked > 10, "{checked}");
}

#[test]
fn the_fair_deal_is_the_first_winnable_one_and_seeds_wrap_round() {
    let solver = solver_for(Map::drawn(LOOPS));
    let mut skipped = 0;
    for first in (0..20).map(|steps| Seed(u64::MAX - 10).after(steps)) {
        let fair = solver.fair_deal(first, &Cancel::default()).unwrap().unwrap();
        assert!(wins(&solver.dealer.game(fair.seed), &fair.route));
        for seed in (0..).map(|steps| first.after(steps)).take_while(|seed| *seed != fair.seed) {
            assert!(matches!(
                solve(&solver, &solver.dealer.game(seed)),
                SolverVerdict::Unwinnable(_)
            ));
            skipped += 1;
        }
    }
    assert!(skipped > 0);
}

#[test]
fn a_map_with_no_fair_deal_says_why() {
    let why = |map| solver_for(map).fair_deal(Seed(0), &Cancel::default()).unwrap().unwrap_err();
    assert_eq!(why(Map::drawn("P.......G.........s")), NoFairDeal::NoneAmong { seeds: 500 });
    let pinned = NoFairDeal::Pinned(LossReason::OneMonster(
        LoneMonster::Gnome,
        Defeat::Start(Cell::new(0, 0)),
    ));
    assert_eq!(why(Map::drawn("PGTssssssssssS")), pinned);
    let too_big = NoFairDeal::Undecided(Limit::Size { cells: 10_100, most: 6_000 });
    assert_eq!(why(Map::filled(Size::clamped(101, 100), Tile::Floor)), too_big);
}

#[test]
fn a_survey_is_the_same_on_any_number_of_threads() {
    let solver = solver_for(Map::drawn(LOOPS));
    let survey = |threads| {
        solver.survey(
            worker_threads(threads),
            Seed(7),
            24,
            RouteQuality::Shortest,
            &Cancel::default(),
            |_| (),
        )
    };
    let alone = survey(1).unwrap();
    assert!(alone.deals() == 24 && alone.winnable > 0 && alone.undecided == 0, "{alone:?}");
    // With this many threads, their shares of the budget run out and deals must be retried.
    assert_eq!(survey(600), Ok(alone));
}

#[test]
fn a_spent_budget_leaves_a_deal_open() {
    let (solver, cancel) = (solver_for(Map::drawn(LOOPS)), Cancel::default());
    let game = solver.dealer.game(solver.fair_deal(Seed(0), &cancel).unwrap().unwrap().seed);
    let full = Budget::full(&cancel);
    for budget in [
        Budget { states: 2, ..full },
        Budget { pairs: 2, ..full },
        Budget { open_pairs: 2, ..full },
        Budget { distinct_answers: 2, ..full },
    ] {
        assert!(matches!(
            solver.decide(&game, RouteQuality::Short, budget),
            Ok(SearchResult::Undecided(Limit::States(2)))
        ));
    }
}

#[test]
fn cancelling_stops_a_survey_under_way() {
    let (solver, cancel) = (solver_for(Map::drawn(LOOPS)), Cancel::default());
    assert_eq!(
        solver.survey(
            WorkerThreads::CURRENT_THREAD,
            Seed(0),
            u64::MAX,
            RouteQuality::Any,
            &cancel,
            |_| cancel.cancel()
        ),
        Err(Cancelled)
    );
}

#[test]
fn the_proof_finds_a_far_shorter_win_than_the_beams_whose_par_stays_as_released() {
    let map = Map::drawn(include_str!("../../../../tests/cases/faults/long-par.txt"));
    let solver =
        Solver::new(Dealer::new(Level { cast: Cast::drawn(&map), map: map.into() }).unwrap());
    let (game, cancel) = (solver.dealer.game(Seed(0)), Cancel::default());
    let by_beams = solver.solve(&game, &cancel).unwrap().route().unwrap().clone();
    let shortest = solver.shortened(&game, &by_beams, &cancel).unwrap();
    assert_eq!((by_beams.turns(), by_beams.kind), (107, RouteKind::Found));
    assert_eq!((shortest.turns(), shortest.kind), (47, RouteKind::Shortest));
}

#[test]
fn the_examples_of_shortest_routes_differ_and_the_count_stops_at_a_thousand() {
    let routes = |picture: &str| {
        let dealer = crate::engine::chase::puzzle_tests::drawn(picture);
        let (game, solver) = (dealer.game(Seed(0)), Solver::new(dealer));
        solver
            .shortest_routes(&game, solve(&solver, &game).route().unwrap(), &Cancel::default())
            .unwrap()
            .unwrap()
    };
    let round_a_pillar = routes("P.. .*. ..S");
    let examples = BTreeSet::from_iter(round_a_pillar.examples.iter().map(Route::to_string));
    assert_eq!((round_a_pillar.count, examples), (2, ["DDRR".into(), "RRDD".into()].into()));
    assert_eq!(routes(&format!("P....... {} .......S", "........ ".repeat(6))).count, 1000);
}
