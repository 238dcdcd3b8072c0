//! Tests the rules of the puzzle pieces.

use serde::Deserialize;
use serde_json::{Value, json};

use super::*;
use crate::engine::level::Cast;
use crate::engine::map::{Dir, Size};

/// A level with a game on it, and its answers from an exhaustive search by another program.
#[derive(Deserialize)]
pub(super) struct KnownPuzzle {
    pub map: String,
    pub verdict: String,
    pub fewest_turns: Option<usize>,
    pub shortest_routes: Option<u64>,
    moves: String,
    outcome: Outcome,
    trace: Vec<Value>,
}

pub(super) fn known_puzzles() -> Vec<KnownPuzzle> {
    let lines = include_str!("../../../tests/cases/puzzles.jsonl").lines();
    let cases = Vec::from_iter(lines.map(|line| serde_json::from_str(line).unwrap()));
    assert_eq!(cases.len(), 93);
    cases
}

/// Returns the dealer of a level that plays as it is drawn.
pub(crate) fn drawn(picture: &str) -> Dealer {
    let map = Map::drawn(picture);
    Dealer::new(Level { cast: Cast::drawn(&map), map: map.into() }).unwrap()
}

/// Plays the moves, and returns the game with the result of the last move.
fn play(picture: &str, moves: &str) -> (Chase, Result<Vec<ChaseEvent>, ChaseRefusal>) {
    let mut game = drawn(picture).game(Seed(0));
    let last = moves
        .chars()
        .map(|letter| game.apply(&letter.try_into().unwrap()))
        .collect::<Vec<_>>()
        .pop();
    (game, last.unwrap())
}

#[test]
fn every_known_game_has_its_trace() {
    for case in known_puzzles() {
        let (mut game, mut trace) = (drawn(&case.map).game(Seed(0)), Vec::new());
        for letter in case.moves.chars() {
            if game.apply(&letter.try_into().unwrap()).is_ok() {
                let now = game.position;
                trace.push(json!({
                    "potter": now.potter,
                    "gnomes": now.gnomes[..],
                    "traals": Vec::from_iter(now.traals.iter().map(|traal| traal.cell)),
                    "ogres": Vec::from_iter(now.ogres_left()),
                    "keys": now.mechanisms.keys_held(),
                    "switched": now.mechanisms.is_switched(),
                    "score": game.score(),
                }));
            }
        }
        assert_eq!((trace, game.outcome), (case.trace, case.outcome), "{}", case.map);
    }
}

#[test]
fn a_refused_step_names_its_obstacle_and_takes_no_turn() {
    use Obstacle::{Arrow, Door, Gate, Pit, Spikes, Wall};
    for (symbol, obstacle) in
        [('*', Wall), ('x', Spikes), ('o', Pit), ('<', Arrow), ('D', Door), ('+', Gate)]
    {
        let (game, result) = play(&format!("SP{symbol}"), "R");
        assert_eq!((result, game.turns), (Err(ChaseRefusal::Blocked(obstacle)), 0));
    }
    assert_eq!(play("SP>.", "RL").1, Err(ChaseRefusal::Blocked(Arrow)));
    assert_eq!(play("SP^.", "RR").1, Ok(Vec::new()));
}

#[test]
fn events_tell_of_keys_doors_levers_and_each_step_of_an_ogre() {
    use ChaseEvent::{DoorOpened, KeyTaken, LeverPulled, OgreFell, OgreStepped};
    let at = |x| Cell::new(x, 0);
    assert_eq!(play("PkD/S", "R").1, Ok(vec![KeyTaken(at(1))]));
    assert_eq!(play("PkD/S", "RR").1, Ok(vec![DoorOpened(at(2))]));
    assert_eq!(play("PkD/S", "RRR").1, Ok(vec![LeverPulled(at(3))]));
    assert_eq!(play("PkD/S", "RRR.").1, Ok(Vec::new()));
    assert_eq!(play("PkD/S", "RRRL").1, Ok(Vec::new()));
    let fall = vec![
        OgreStepped(0, [at(4), at(3)]),
        LeverPulled(at(3)),
        OgreStepped(0, [at(3), at(2)]),
        OgreFell(at(2)),
    ];
    assert_eq!(play("SPo/O", ".").1, Ok(fall));
}

#[test]
fn a_traal_with_no_step_stays_and_keeps_its_heading() {
    let (game, _) = play("SP*T>", "...");
    let traal = game.position.traals[0];
    assert_eq!((traal.cell, traal.heading), (Cell::new(4, 0), Some(Dir::Right)));
}

#[test]
fn the_gnome_keeps_to_arrows_across_the_blocks_of_the_path_search() {
    for width in 4..20 {
        let (top, bottom) = (format!("P{}G", ">".repeat(width)), ".".repeat(width + 2));
        let (game, _) = play(
            &format!("{top} .{}. {bottom} S{}", "*".repeat(width), "*".repeat(width + 1)),
            ".",
        );
        assert_eq!(game.position.gnomes[0], Cell::new(width as i32 + 1, 1));
    }
}

#[test]
fn a_deal_avoids_puzzle_pieces_and_keeps_potter_away_from_ogres() {
    let mut map =
        Map::from_fn(Size::clamped(12, 4), |it| if it.y == 0 { Tile::Spikes } else { Tile::Floor });
    map.set(Cell::new(0, 1), Tile::Ogre);
    let dealer = Dealer::new(Level::classic(map.clone())).unwrap();
    for spawns in (0..40).map(|seed| dealer.deal(Seed(seed))) {
        assert!(spawns.markers().all(|(cell, _)| map.get(cell) == Tile::Floor));
        assert!(spawns.potter.manhattan(Cell::new(0, 1)) >= 8);
    }
}

#[test]
fn only_a_level_with_puzzle_pieces_plays_by_rules_2() {
    let start = |picture| ChaseStart::new(drawn(picture).level().clone(), Seed(0));
    assert_eq!([start("P.S").rules, start("P>S").rules], [Rules(1), Rules(2)]);
    let forged = Chase::begin(&ChaseStart { rules: Rules(1), ..start("P>S") });
    assert_eq!(forged.err(), Some(ChaseRefusal::UnknownRules(Rules(1))));
}
