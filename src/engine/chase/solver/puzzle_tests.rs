//! Tests the solver on levels with puzzle pieces, against known answers and plain search.

use std::collections::BTreeSet;

use super::tests::{fewest_turns, solve, successors, wins};
use super::*;
use crate::engine::chase::puzzle_tests::{drawn, known_puzzles};
use crate::engine::chase::{GemSet, PuzzleKind};
use crate::engine::dice::{Dice, Seed};
use crate::engine::level::{Cast, Level};
use crate::engine::map::{Cell, Map, Size, Tile};

fn start_of(picture: &str) -> (Solver, Chase) {
    (Solver::new(drawn(picture)), drawn(picture).game(Seed(0)))
}

fn reason_for(picture: &str) -> LossReason {
    let (solver, game) = start_of(picture);
    let SolverVerdict::Unwinnable(reason) = solve(&solver, &game) else { panic!("{picture}") };
    reason
}

fn difficulty_of(picture: &str) -> u8 {
    let (solver, game) = start_of(picture);
    solver.solve_and_rate(&game, &Cancel::default()).unwrap().1.unwrap().difficulty.0
}

fn without_monsters(mut game: Chase) -> Chase {
    game.position.gnomes.clear();
    game.position.traals.clear();
    game.position.ogres.clear();
    game
}

/// Generates games on tiny maps with a random mix of all pieces. Some have a monster that is walled
/// in with a lever, and some are under way.
fn tiny_puzzles(seed: u64) -> impl Iterator<Item = (Solver, Chase)> {
    let mut dice = Dice::new(Seed(seed));
    let attempts = std::iter::repeat_with(move || {
        let size = Size::clamped(4 + dice.below(3) as i32, 4 + dice.below(2) as i32);
        let mut map =
            Map::from_fn(size, |_| if dice.chance(22) { Tile::Wall } else { Tile::Floor });
        let mut symbols = String::from("PS");
        let groups = [
            "s", "ss", "G", "T", "O", "O", "xx", "o", "^<", ">v", "kD", "kDD", "/++", "/+:", "/x+",
        ];
        symbols.extend(groups.into_iter().filter(|_| dice.chance(30)));
        let mut free = Vec::from_iter(map.find(Tile::Floor));
        for symbol in symbols.chars() {
            map.set(dice.draw(&mut free)?, Tile::from_symbol(symbol)?);
        }
        if dice.chance(25) {
            // A gate before the parchment, whose lever only a monster can reach.
            let parchment = map.find(Tile::Parchment).next()?;
            let beside = Vec::from_iter(map.exits(parchment).map(|(_, cell)| cell));
            beside.into_iter().for_each(|cell| map.set(cell, Tile::ShutGate));
            let monster = [Tile::Ogre, Tile::Traal][dice.below(2)];
            let wider = Size::clamped(size.width() + 2, size.height());
            let (lever, start) = (dice.below(4) as i32, dice.below(4) as i32);
            map = Map::from_fn(wider, |cell| match cell.y {
                _ if cell.x <= size.width() => map.get(cell),
                y if y == start => monster,
                y if y == lever => Tile::Lever,
                _ => Tile::Floor,
            });
        }
        map.find(Tile::Potter).next()?;
        // Two Traals and several gems would make the plain search take seconds.
        (map.find(Tile::Traal).count() * map.find(Tile::Gem).count().max(1) <= 1).then_some(())?;
        let dealer = Dealer::new(Level { cast: Cast::drawn(&map), map: map.into() }).ok()?;
        let mut game = dealer.game(Seed(0));
        for _ in 0..dice.below(2) * dice.below(10) {
            let mut alive = successors(&game).filter(|on| on.outcome == Outcome::Playing).collect();
            game = dice.draw(&mut alive)?;
        }
        Some((Solver::new(dealer), game))
    });
    attempts.flatten()
}

#[test]
fn verdicts_pars_and_reasons_agree_with_plain_search_on_random_mixes_of_all_pieces() {
    let (mut kinds, mut won_by_help) = (BTreeSet::new(), 0);
    for (solver, game) in tiny_puzzles(1).filter(|it| it.1.puzzle.has_pieces()).take(600) {
        let alone = without_monsters(game.clone());
        kinds.insert(match (solve(&solver, &game), fewest_turns(&game)) {
            (SolverVerdict::Winnable(route), Some(fewest)) => {
                assert!(wins(&game, &route) && route.turns() == fewest, "{game:?}");
                won_by_help += usize::from(fewest_turns(&alone).is_none());
                "won"
            }
            (SolverVerdict::Unwinnable(reason), None) => {
                let is_blocked = matches!(reason, LossReason::Blocked(..));
                assert_eq!(is_blocked, fewest_turns(&alone).is_none(), "{reason:?} in {game:?}");
                if let LossReason::Blocked(..)
                | LossReason::OneMonster(_, Defeat::Gem(_) | Defeat::Gems(_)) = reason
                {
                    let mut named = if is_blocked { alone } else { game.clone() };
                    let gems = (0..game.spawns.gems.len())
                        .filter(|it| reason.cells().contains(&game.spawns.gems[*it]));
                    named.position.gems_left = gems.fold(GemSet::default(), GemSet::with);
                    assert_eq!(fewest_turns(&named), None, "{reason:?} in {game:?}");
                }
                reason.blame()
            }
            disagreement => panic!("{disagreement:?} in {game:?}"),
        });
    }
    let expected =
        ["won", "doors", "gates", "arrows", "spikes", "pits", "start", "gem", "monsters"];
    assert!(expected.iter().all(|kind| kinds.contains(kind)), "{kinds:?}");
    assert!(won_by_help >= 10, "{won_by_help}");
}

#[test]
fn the_monsters_move_in_the_tables_as_they_do_among_the_games_puzzle_pieces() {
    for (solver, start) in tiny_puzzles(2).take(1500) {
        let graph = solver.graph.as_ref().unwrap();
        let problem = SearchProblem::new(graph, &start);
        let state = problem.state::<3>();
        for (action, to) in Move::ALL.into_iter().zip(problem.moves(state.potter, state.mechanisms))
        {
            let real = played(&start, &[action]);
            let real = real.map(|next| (SearchProblem::new(graph, &next).state(), next.outcome));
            assert_eq!(problem.turn(state, to), real, "{action:?} in {start:?}");
        }
    }
}

#[test]
fn every_known_puzzle_gets_its_verdict_its_fewest_turns_and_its_number_of_routes() {
    for case in known_puzzles() {
        let (solver, game) = start_of(&case.map);
        let verdict = solve(&solver, &game);
        assert_eq!(verdict.name(), case.verdict, "{}", case.map);
        if let SolverVerdict::Winnable(route) = verdict {
            let routes = case.shortest_routes.unwrap().min(1000) as u16;
            assert_eq!(Some(route.moves.len()), case.fewest_turns, "{}", case.map);
            let counted =
                solver.shortest_routes(&game, &route, &Cancel::default()).unwrap().unwrap();
            assert_eq!(counted.count, routes, "{}", case.map);
            assert_eq!(counted.examples.len() > 1, routes > 1, "{}", case.map);
        }
    }
}

#[test]
fn a_loss_names_the_puzzle_piece_that_is_in_the_way() {
    let at = |x| Cell::new(x, 0);
    let blocked = |blockage, kind| LossReason::Blocked(blockage, Some(kind));
    assert_eq!(reason_for("SPDs"), blocked(Blockage::ReachingGem(at(3)), PuzzleKind::Doors));
    assert_eq!(reason_for("P+/S"), blocked(Blockage::ReachingParchment(at(3)), PuzzleKind::Gates));
    assert_eq!(
        reason_for("SDPkDs"),
        blocked(Blockage::GoingOnFromGems(vec![at(5)]), PuzzleKind::Doors)
    );
    assert_eq!(
        reason_for("SP>s"),
        blocked(Blockage::GoingOnFromGems(vec![at(3)]), PuzzleKind::Arrows)
    );
    assert_eq!(reason_for("PxoS"), LossReason::Blocked(Blockage::ReachingParchment(at(3)), None));
    assert_eq!(
        reason_for("SPDs").to_string(),
        "The gem at (3, 0) is behind a door, and no key is left."
    );
    assert_eq!(
        reason_for("P..O..S"),
        LossReason::OneMonster(LoneMonster::Ogre, Defeat::Start(at(0)))
    );
}

#[test]
fn simulated_players_fetch_keys_and_pull_levers() {
    assert_eq!(difficulty_of("k....P..D..S"), 0);
    assert_eq!(difficulty_of("/....P..+..S"), 0);
    assert_eq!(difficulty_of("s.+..P..D./ *****.***** *****k***** *****S*****"), 0);
}

#[test]
fn only_short_sighted_players_walk_through_an_arrow_too_early() {
    let difficulty = difficulty_of("s.........P>s.S");
    assert!((10..40).contains(&difficulty), "{difficulty}");
}
