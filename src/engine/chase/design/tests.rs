//! Tests the ratings of deals, and the proposals that mend and tune levels.

use serde_json::Value;

use super::*;
use crate::engine::chase::problems;
use crate::engine::chase::solver::{RatingPrecision, SolverVerdict, WorkerThreads};
use crate::engine::level::Cast;
use crate::engine::map::generate::{GeneratorSettings, MapStyle};
use crate::engine::map::{Area, Regions, Size, Tile};
use crate::probes::rank_correlation;

fn cases(text: &str) -> impl Iterator<Item = (Dealer, Value)> {
    text.lines().map(|line| {
        let case: Value = line.parse().unwrap();
        (classic(Map::drawn(case["map"].as_str().unwrap())), case)
    })
}

fn classic(map: impl Into<Arc<Map>>) -> Dealer {
    Dealer::new(Level::classic(map)).unwrap()
}

fn maze(loops: u8) -> Map {
    GeneratorSettings { kind: MapStyle::Maze, size: Size::clamped(15, 11), seed: Seed(1), loops }
        .generate()
}

fn proposal(dealer: &Dealer, aim: DesignGoal) -> Proposal {
    DesignRequest::new(dealer.clone(), aim, Seed(0)).propose(&Cancel::default()).unwrap()
}

/// Rates the deal of seed 0. Returns `None` unless the solver proves it winnable.
fn difficulty(dealer: Dealer) -> Option<Difficulty> {
    let (verdict, rating) = Solver::new(dealer.clone())
        .solve_and_rate(&dealer.game(Seed(0)), &Cancel::default())
        .unwrap();
    assert_eq!(matches!(verdict, SolverVerdict::Winnable(_)), rating.is_some());
    rating.map(|rating| rating.difficulty)
}

#[test]
fn ratings_rank_deals_as_other_simulated_players_do() {
    let rated = cases(include_str!("../../../../tests/cases/rated.jsonl")).map(|(dealer, case)| {
        (
            f64::from(difficulty(dealer).unwrap().0),
            case["planners"].as_f64().unwrap() + case["runners"].as_f64().unwrap(),
        )
    });
    let (ours, theirs): (Vec<f64>, Vec<f64>) = rated.unzip();
    assert!(rank_correlation(&ours, &theirs) >= 0.8, "{ours:?}");
    assert_eq!(rank_correlation(&[1.0, 2.0, 3.0], &[9.0, 5.0, 1.0]), -1.0);
}

#[test]
fn without_monsters_anyone_wins_and_the_catches_lie_where_the_danger_is() {
    let rating = |picture| {
        let map = Map::drawn(picture);
        let solver =
            Solver::new(Dealer::new(Level { cast: Cast::drawn(&map), map: map.into() }).unwrap());
        solver
            .rate(&solver.dealer().game(Seed(0)), RatingPrecision::Full, &Cancel::default())
            .unwrap()
            .unwrap()
    };
    assert_eq!(rating("s.....P.s*S .*******...").difficulty, Difficulty(0));
    // The near gem lies at the end of a long dead end, which must come last.
    let trap = rating(
        "G...P........s .**.*********. .**.*********. .**.*********. .**s*********. .**.*********. .**S*********. .************. ..............",
    );
    assert!(trap.difficulty > Difficulty(20), "{trap:?}");
    assert!(trap.catches.keys().all(|cell| cell.x == 3), "{trap:?}");
}

#[test]
fn every_known_lost_deal_is_mended_by_one_wall_where_one_is_enough() {
    let lost = cases(include_str!("../../../../tests/cases/deals.jsonl"))
        .filter(|(_, case)| case["verdict"] == "unwinnable");
    for (dealer, _) in lost {
        let (map, mended) = (&dealer.level().map, proposal(&dealer, DesignGoal::Mend));
        assert!(mended.reaches_goal && mended.changes.len() <= 2, "{mended:?}");
        assert_eq!(difficulty(classic(mended.map.clone())), mended.assessment.difficulty());
        assert!(
            mended.map.markers().eq(map.markers())
                && !mended.changes.iter().any(|cell| map.size().is_edge(*cell))
        );
        let inside = map
            .size()
            .cells()
            .filter(|cell| !map.size().is_edge(*cell) && !map.get(*cell).is_marker());
        let singles = inside.map(|cell| Level::classic(context::toggled(map, &[cell])));
        let mut sound =
            singles.filter(|level| problems(level, &Regions::of(&level.map)).is_empty());
        assert!(
            mended.changes.len() == 1
                || !sound.any(|level| difficulty(classic(level.map)).is_some()),
            "{map:?}"
        );
    }
}

#[test]
fn a_maze_without_loops_gets_openings_an_empty_room_pillars_and_a_sound_map_nothing() {
    for (map, tile) in [(maze(0), Tile::Floor), (Map::walled(Size::clamped(14, 14)), Tile::Wall)] {
        let mended = proposal(&classic(map.clone()), DesignGoal::Mend);
        assert!(
            (1..=map.open_count() / 10).contains(&mended.changes.len())
                && mended.changes.iter().any(|cell| mended.map.get(*cell) == tile),
            "{mended:?}"
        );
        let unseen = Solver::new(classic(mended.map.clone()))
            .survey(
                WorkerThreads::CURRENT_THREAD,
                Seed(777),
                50,
                crate::engine::chase::solver::RouteQuality::Any,
                &Cancel::default(),
                |_| (),
            )
            .unwrap();
        assert!(unseen.winnable >= 40, "{unseen:?}");
        let again = proposal(&classic(mended.map), DesignGoal::Mend);
        assert!(again.reaches_goal && again.changes.is_empty());
    }
}

#[test]
fn a_tuned_level_is_pinned_winnable_and_rates_as_it_says() {
    for target in [10, 50, 90].map(Difficulty) {
        let tuned =
            proposal(&classic(maze(65)), DesignGoal::Tune(DifficultyTarget::around(target)));
        let dealer = classic(tuned.map.clone());
        assert!(dealer.is_fixed() && tuned.reaches_goal, "{tuned:?}");
        assert_eq!(difficulty(dealer), tuned.assessment.difficulty());
        assert!(tuned.assessment.difficulty().unwrap().away_from(target) <= 10);
    }
}

#[test]
fn proposals_differ_and_leave_held_cells_alone() {
    let dealer = classic(classic(maze(0)).pinned_level(Seed(0)).map);
    let held = Mask::whole(Area::between(Cell::new(0, 0), Cell::new(3, 10)));
    let (request, mut changed) = (
        DesignRequest {
            locked: Some(held.clone()),
            ..DesignRequest::new(dealer, DesignGoal::Mend, Seed(0))
        },
        Vec::new(),
    );
    request
        .propose_several(2, &Cancel::default(), |proposal| changed.push(proposal.changes))
        .unwrap();
    assert!(
        changed.len() == 2 && changed[0].iter().all(|cell| !changed[1].contains(cell)),
        "{changed:?}"
    );
    assert!(!changed.concat().iter().any(|cell| held.contains(*cell)));
}

#[test]
fn no_change_shuts_a_monster_away_or_breaks_the_border() {
    let corridor = Map::drawn("******** *sP..GS* ********");
    let mended = proposal(
        &Dealer::new(Level { cast: Cast::drawn(&corridor), map: corridor.into() }).unwrap(),
        DesignGoal::Mend,
    );
    assert_eq!(
        (mended.reaches_goal, mended.assessment, mended.changes),
        (false, Assessment::Unproved, vec![])
    );
}

#[test]
fn a_cancelled_search_stops() {
    let cancel = Cancel::default();
    cancel.cancel();
    for aim in [DesignGoal::Mend, DesignGoal::Tune(DifficultyTarget::around(Difficulty(50)))] {
        assert_eq!(
            DesignRequest::new(classic(maze(0)), aim, Seed(0)).propose(&cancel),
            Err(Cancelled)
        );
    }
}

#[test]
fn every_known_shortcut_is_closed_by_no_more_walls_than_are_enough() {
    use crate::engine::chase::puzzle_tests::drawn;
    for line in include_str!("../../../../tests/cases/shortcuts.jsonl").lines() {
        let case: Value = line.parse().unwrap();
        let dealer = drawn(case["map"].as_str().unwrap());
        let moves = Vec::from_iter(
            case["route"].as_str().unwrap().chars().map(|it| it.try_into().unwrap()),
        );
        let route = dealer.game(Seed(0)).win_by(&moves).unwrap();
        let closed = proposal(&dealer, DesignGoal::CloseShortcut(route));
        assert!(
            closed.reaches_goal
                && closed.changes.len() as u64 <= case["walls_enough"].as_u64().unwrap(),
            "{line}"
        );
        let dealer = Dealer::new(Level { map: closed.map, cast: dealer.level().cast }).unwrap();
        let game = dealer.game(Seed(0));
        let verdict = Solver::new(dealer).solve_with_par(&game, &Cancel::default()).unwrap();
        assert!(game.win_by(&moves).is_some(), "{line}");
        assert!(
            verdict.route().is_some_and(|it| it.is_shortest() && it.moves.len() == moves.len()),
            "{line}"
        );
    }
}

#[test]
fn tuning_keeps_the_symmetry_of_walls_and_gems() {
    let dealer = crate::engine::chase::puzzle_tests::drawn(
        "************* *s....P....s* *.***.*.***.* *...........* *.***.*.***.* *s....G...Ss* *************",
    );
    let tuned = proposal(&dealer, DesignGoal::Tune(DifficultyTarget::around(Difficulty(50))));
    assert!(tuned.reaches_goal && !tuned.changes.is_empty() && !tuned.effects.is_empty());
    for tile in [crate::engine::map::Tile::Wall, crate::engine::map::Tile::Gem] {
        assert!(
            tuned.map.find(tile).all(|it| tuned.map.get(Cell::new(12 - it.x, it.y)) == tile),
            "{:?}",
            tuned.map
        );
    }
}

#[test]
fn a_mend_leaves_a_door_needed_if_it_can() {
    let mended = |picture: &str| {
        let map = Arc::new(Map::drawn(picture));
        let dealer = Dealer::new(Level { cast: Cast::drawn(&map), map }).unwrap();
        let proposal = proposal(&dealer, DesignGoal::Mend);
        assert!(proposal.reaches_goal);
        proposal.changes
    };
    let [with_key, without_key] = ['k', '.'].map(|key| {
        mended(&format!(
            "******************* *...........*.....* *...*.......*.....* *...*.......*.....* \
             *.P...{key}.....D.s.S.* *...*.......*.....* *...*.......*.....* *...........*.....* \
             **********..*.....* *...........*.....* *...........*.....* *...........*.....* \
             *.O.........*.....* *...........*.....* *******************"
        ))
    });
    let is_beside_the_door = |cells: &[Cell]| cells.iter().any(|cell| cell.x == 12);
    assert!(with_key.len() == 1 && !is_beside_the_door(&with_key), "{with_key:?}");
    assert!(is_beside_the_door(&without_key), "{without_key:?}");
}
