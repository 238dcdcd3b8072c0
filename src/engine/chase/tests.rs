//! Tests the rules of the chase, each on a small map that is drawn in the test.

use super::*;
use crate::engine::game::{Rules, Run};
use crate::engine::level::Level;
use crate::engine::map::Tile;

/// Makes a game from a picture that need not pin everything. Missing gems count as taken, a missing
/// monster is left out, and a missing parchment is put outside the map.
fn game(picture: &str) -> Chase {
    let map = Arc::new(Map::drawn(picture));
    let nowhere = Cell::new(-50, -50);
    let cell_of = |tile| map.find(tile).next().unwrap_or(nowhere);
    let gems: Vec<Cell> = map.find(Tile::Gem).collect();
    let spawns = Spawns {
        potter: cell_of(Tile::Potter),
        gnomes: map.find(Tile::Gnome).collect(),
        traals: map.find(Tile::Traal).collect(),
        gems: (0..10).map(|gem| gems.get(gem).copied().unwrap_or(nowhere)).collect(),
        parchment: cell_of(Tile::Parchment),
    };
    let mut game = Chase::new(
        Level::classic(Arc::clone(&map)),
        Arc::new(Paths::new(&map)),
        Arc::default(),
        spawns,
    );
    game.position.gems_left = GemSet::first(gems.len());
    game
}

fn played(picture: &str, moves: &str) -> Chase {
    let mut game = game(picture);
    for letter in moves.chars() {
        game.apply(&letter.try_into().unwrap()).unwrap();
    }
    game
}

#[test]
fn a_step_into_a_wall_or_off_the_map_takes_no_turn() {
    let mut game = game("P*. ..G");
    let before = game.position;
    for letter in ['R', 'U'] {
        assert_eq!(
            game.apply(&letter.try_into().unwrap()),
            Err(ChaseRefusal::Blocked(Obstacle::Wall))
        );
    }
    assert_eq!((game.position, game.turns), (before, 0));
}

#[test]
fn stepping_onto_a_monster_picks_nothing_up_and_moves_no_monster() {
    let game = played("PsG......T", ".R");
    assert_eq!((game.outcome, game.score()), (Outcome::Caught, 90));
    assert_eq!(game.position.traals[0].cell, Cell::new(8, 0));
}

#[test]
fn a_gem_gives_ten_points_once() {
    assert_eq!(game("Pss").score(), 80);
    assert_eq!(played("Pss", "RLR").score(), 90);
}

#[test]
fn the_parchment_is_plain_floor_until_the_last_gem_is_taken() {
    assert_eq!(played("PSs", "R").outcome, Outcome::Playing);
    let game = played("PSs", "RRL");
    assert_eq!((game.outcome, game.score()), (Outcome::Won, 200));
}

#[test]
fn the_parchment_wins_before_the_monsters_move() {
    let mut game = played("PSG", "R");
    assert_eq!((game.outcome, game.position.gnomes[0]), (Outcome::Won, Cell::new(2, 0)));
    assert_eq!(game.apply(&Move::Wait), Err(ChaseRefusal::Over));
}

#[test]
fn traal_moves_even_when_the_gnome_has_just_caught_potter() {
    let game = played("GP..T", ".");
    assert_eq!((game.outcome, game.position.traals[0].cell), (Outcome::Caught, Cell::new(3, 0)));
}

#[test]
fn monsters_pass_over_gems_and_each_other() {
    let game = played(
        "P..sG
         ***T*",
        ".",
    );
    assert_eq!([game.position.gnomes[0], game.position.traals[0].cell], [Cell::new(3, 0); 2]);
    assert_eq!(game.gems_left().count(), 1);
}

#[test]
fn the_gnome_breaks_ties_up_left_right_down() {
    assert_eq!(played("P.. ... ..G", ".").position.gnomes[0], Cell::new(2, 1));
    assert_eq!(played(".G. .*. .P.", ".").position.gnomes[0], Cell::new(0, 0));
    assert_eq!(played("G.. ... ..P", ".").position.gnomes[0], Cell::new(1, 0));
}

#[test]
fn the_gnome_stays_when_it_has_no_path() {
    assert_eq!(played("P*.G.", ".").position.gnomes[0], Cell::new(3, 0));
}

#[test]
fn traal_notices_potter_at_seven_cells_even_through_walls() {
    assert_eq!(
        played("P*.....T", ".").position.traals[0].mode,
        TraalMode::Chasing { moves_left: 9 }
    );
    assert_eq!(played("P*......T", ".").position.traals[0].mode, TraalMode::Ready);
}

#[test]
fn a_walled_in_traal_stays_and_still_chases_for_ten_moves_and_rests_for_twenty() {
    let after = |turns| played("P*T", &".".repeat(turns)).position.traals[0];
    assert_eq!(after(9).mode, TraalMode::Chasing { moves_left: 1 });
    assert_eq!(after(10).mode, TraalMode::Resting { moves_left: 20 });
    assert_eq!(after(29).mode, TraalMode::Resting { moves_left: 1 });
    assert_eq!(after(30), Traal::at(Cell::new(2, 0)));
    assert_eq!(after(31).mode, TraalMode::Chasing { moves_left: 9 });
}

#[test]
fn a_wandering_traal_aims_above_left_below_then_right_within_potters_region() {
    let target = |picture| {
        let game = game(picture);
        navigation::wander_target(game.position.potter, game.paths.regions()).map(<[i32; 2]>::from)
    };
    assert_eq!(target("****. ****. ****. ****. ....P"), Some([4, 0]));
    assert_eq!(target("....P ****. ****. ****. ****."), Some([0, 0]));
    assert_eq!(target("P.... .**** .**** .**** .****"), Some([0, 4]));
    assert_eq!(target(".*..P...."), Some([8, 0]));
    assert_eq!(target("P..."), None);
}

#[test]
fn traal_turns_back_only_in_a_dead_end() {
    let traal_x = |turns| played("P*..T.", &".".repeat(turns)).position.traals[0].cell.x;
    assert_eq!([1, 2, 3, 4, 5, 6].map(traal_x), [3, 2, 3, 4, 5, 4]);
}

#[test]
fn traal_takes_its_first_option_when_every_path_would_cross_its_own_cell() {
    let mut game = game(
        "***.
         P..T
         ***.",
    );
    game.position.traals[0].heading = Some(crate::engine::map::Dir::Right);
    game.apply(&Move::Wait).unwrap();
    assert_eq!(game.position.traals[0].cell, Cell::new(3, 0));
}

#[test]
fn the_worked_games_match_turn_by_turn() {
    #[derive(Debug, PartialEq, Deserialize)]
    struct RecordedTurn {
        potter: Cell,
        gnome: Cell,
        traal: Cell,
        score: u32,
    }
    #[derive(Deserialize)]
    struct RecordedGame {
        map: String,
        moves: String,
        outcome: Outcome,
        score: u32,
        turns: u32,
        trace: Vec<RecordedTurn>,
    }
    let cases: Vec<_> = include_str!("../../../tests/cases/games.jsonl").lines().collect();
    assert_eq!(cases.len(), 48);
    for line in cases {
        let case: RecordedGame = serde_json::from_str(line).unwrap();
        let map = Arc::new(Map::drawn(&case.map));
        let mut game = Chase::begin(&ChaseStart::new(Level::classic(map), Seed(0))).unwrap();
        let mut trace = Vec::new();
        for letter in case.moves.chars() {
            if game.apply(&letter.try_into().unwrap()).is_ok() {
                let Position { potter, gnomes, traals, .. } = game.position;
                let (gnome, traal) = (gnomes[0], traals[0]);
                trace.push(RecordedTurn { potter, gnome, traal: traal.cell, score: game.score() });
            }
        }
        assert_eq!(trace, case.trace, "{}", case.map);
        assert_eq!(
            (game.outcome, game.score(), game.turns),
            (case.outcome, case.score, case.turns)
        );
    }
}

#[test]
fn a_rewound_run_is_the_run_of_its_first_moves() {
    let start = ChaseStart::new(Level::classic(Map::drawn("G..PssssssssssS.T")), Seed(0));
    let moves: Vec<Move> = "RR.RRRR".chars().map(|letter| letter.try_into().unwrap()).collect();
    let mut run = Run::<Chase>::begin(start.clone()).unwrap();
    moves.iter().chain(&[Move::Wait; 9]).for_each(|action| drop(run.apply(*action)));
    assert_eq!(run.game().outcome, Outcome::Caught);
    let state = |run: &Run<Chase>| {
        (
            run.moments().collect::<Vec<_>>(),
            run.game().outcome,
            run.game().turns,
            run.actions().len(),
        )
    };
    for turns in (0..=run.actions().len()).rev() {
        let replayed = Run::replay(start.clone(), &run.actions()[..turns]).unwrap();
        run.rewind(turns);
        assert_eq!(state(&run), state(&replayed));
    }
}

#[test]
fn rules_that_do_not_exist_are_refused() {
    let start = ChaseStart::new(Level::classic(Map::drawn("PssssssssssS*G*T")), Seed(0));
    for rules in [Rules(0), Rules(Chase::NEWEST.0 + 1)] {
        let refusal = Chase::begin(&ChaseStart { rules, ..start.clone() }).unwrap_err();
        assert_eq!(refusal, ChaseRefusal::UnknownRules(rules));
    }
}
