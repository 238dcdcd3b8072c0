//! Tests what `mend` and `tune` promise of every proposal, on random maps and on known hard cases.

use super::*;
use crate::engine::chase::solver::{SolverVerdict, WorkerThreads};
use crate::engine::dice::Dice;
use crate::engine::level::Cast;
use crate::engine::map::{Piece, Size, Tile};

fn drawn(map: impl Into<Arc<Map>>) -> Option<Dealer> {
    let map = map.into();
    Dealer::new(Level { cast: Cast::drawn(&map), map }).ok()
}

/// Puts walls on a quarter of the cells, which makes several regions, dead ends and open edges.
fn random_walls(dice: &mut Dice) -> Map {
    let size = Size::clamped(7 + dice.below(4) as i32, 6 + dice.below(3) as i32);
    Map::from_fn(size, |_| if dice.chance(25) { Tile::Wall } else { Tile::Floor })
}

fn monsters_out_of_reach(dealer: &Dealer) -> usize {
    let (in_play, map) = (context::in_play(dealer), &dealer.level().map);
    let monsters = map.markers().filter(|(_, piece)| piece.is_monster());
    monsters.filter(|(cell, _)| !in_play[map.size().index(*cell)]).count()
}

/// Asks for a proposal, checks what every proposal promises, and returns it with its level.
#[track_caller]
fn checked_proposal(before: &Dealer, aim: DesignGoal) -> (Proposal, Dealer) {
    let proposal =
        DesignRequest::new(before.clone(), aim, Seed(0)).propose(&Cancel::default()).unwrap();
    let (old, new) = (&before.level().map, &proposal.map);
    let after = Dealer::new(Level { map: Arc::clone(new), cast: before.level().cast }).unwrap();
    let differing = Vec::from_iter(old.size().cells().filter(|it| old.get(*it) != new.get(*it)));
    assert_eq!((new.size(), &proposal.changes), (old.size(), &differing));
    assert!(!differing.iter().any(|cell| old.size().is_edge(*cell)), "{old:?} {new:?}");
    assert_eq!(Cast::drawn(new), Cast::drawn(old), "{old:?} {new:?}");
    assert!(monsters_out_of_reach(&after) <= monsters_out_of_reach(before), "{old:?} {new:?}");
    if let Assessment::Winnable(difficulty) = proposal.assessment {
        let solver = Solver::new(after.clone());
        let (verdict, rating) =
            solver.solve_and_rate(&after.game(Seed(0)), &Cancel::default()).unwrap();
        assert!(matches!(verdict, SolverVerdict::Winnable(_)), "{new:?}");
        assert_eq!(rating.unwrap().difficulty, difficulty, "{new:?}");
    }
    (proposal, after)
}

/// Returns the percentage of 400 deals that can be won, on seeds that no mend has seen.
fn percent_winnable(dealer: Dealer) -> u64 {
    let survey = Solver::new(dealer).survey(
        WorkerThreads::CURRENT_THREAD,
        Seed(1 << 40),
        400,
        crate::engine::chase::solver::RouteQuality::Any,
        &Cancel::default(),
        |_| (),
    );
    survey.unwrap().winnable / 4
}

#[test]
fn on_random_pinned_levels_mend_and_tune_keep_their_promises() {
    let (mut dice, mut changed) = (Dice::new(Seed(19)), 0);
    for number in 0..24 {
        let cast = Cast::of(|tile| if tile == Piece::Gem { 2 } else { 1 });
        let Ok(unpinned) = Dealer::new(Level { map: random_walls(&mut dice).into(), cast }) else {
            continue;
        };
        let dealer = drawn(unpinned.pinned_level(Seed(number)).map).unwrap();
        let verdict = Solver::new(dealer.clone()).solve(&dealer.game(Seed(0)), &Cancel::default());
        let (mended, _) = checked_proposal(&dealer, DesignGoal::Mend);
        assert_eq!(mended.reaches_goal, mended.assessment.difficulty().is_some());
        assert!(mended.changes.is_empty() || !matches!(verdict, Ok(SolverVerdict::Winnable(_))));

        let target = Difficulty([0, 40][number as usize % 2]);
        let (tuned, _) =
            checked_proposal(&dealer, DesignGoal::Tune(DifficultyTarget::around(target)));
        let is_near = tuned.assessment.difficulty().is_some_and(|it| it.away_from(target) <= 10);
        assert_eq!(tuned.reaches_goal, is_near);
        changed += usize::from(tuned.reaches_goal && !tuned.changes.is_empty());
    }
    assert!(changed >= 10, "only {changed} levels were tuned");
}

#[test]
fn on_random_unpinned_maps_a_mend_that_reaches_its_aim_holds_for_other_deals() {
    let (mut dice, mut mended) = (Dice::new(Seed(19)), 0);
    for _ in 0..6 {
        let walls = random_walls(&mut dice);
        let size = walls.size();
        let map =
            Map::from_fn(size, |it| if size.is_edge(it) { Tile::Wall } else { walls.get(it) });
        let cast = Cast::of(|tile| {
            [(Piece::Gem, 3), (Piece::Gnome, 1)].iter().find(|it| it.0 == tile).map_or(0, |it| it.1)
        });
        let Ok(dealer) = Dealer::new(Level { map: map.into(), cast }) else { continue };
        let (proposal, after) = checked_proposal(&dealer, DesignGoal::Mend);
        if proposal.reaches_goal {
            assert!(percent_winnable(after) >= 80, "{proposal:?}");
            mended += usize::from(!proposal.changes.is_empty());
        }
    }
    assert!(mended >= 3, "only {mended} maps were mended");
}

#[test]
fn tuning_moves_no_monster_out_of_potters_reach() {
    let map = Map::drawn(include_str!("../../../../tests/cases/faults/tune-shuts-gnome.txt"));
    let (_, after) = checked_proposal(
        &drawn(map).unwrap(),
        DesignGoal::Tune(DifficultyTarget::around(Difficulty(0))),
    );
    assert_eq!(monsters_out_of_reach(&after), 0);
}

#[test]
fn a_map_whose_first_hundred_deals_are_lucky_is_still_mended() {
    let map = Map::drawn(include_str!("../../../../tests/cases/faults/mend-share.txt"));
    let (proposal, after) =
        checked_proposal(&Dealer::new(Level::classic(map)).unwrap(), DesignGoal::Mend);
    assert!(proposal.reaches_goal && !proposal.changes.is_empty(), "{proposal:?}");
    assert!(percent_winnable(after) >= 80);
}
