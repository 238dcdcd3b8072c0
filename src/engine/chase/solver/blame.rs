//! Explains a game that is proved lost: by the puzzle pieces in Potter's way, or by the start, the
//! gems or the parchment that one monster keeps him from.

use super::budget::{Budget, Interruption};
use super::gem_sets::CollectableGemSets;
use super::graph::CellGraph;
use super::one_monster::{OneMonsterGoal, OneMonsterSolver};
use super::pairs::{LoneMonster, OneMonsterGame, Pair};
use super::search_problem::SearchProblem;
use super::tours::{MonsterHelp, TourLengths};
use super::{Blockage, Defeat, LossReason};
use crate::engine::chase::{Chase, Dealer, GemSet, PuzzleKind};
use crate::engine::level::Level;
use crate::engine::map::Cell;

/// If several kinds of puzzle piece are each to blame, the first of these is named. Gates come
/// before doors, so that a door is blamed only for what really lies behind it.
const BLAMED_FIRST: [PuzzleKind; 5] = [
    PuzzleKind::Gates,
    PuzzleKind::Doors,
    PuzzleKind::Arrows,
    PuzzleKind::Spikes,
    PuzzleKind::Pits,
];

/// Finds the reason why a game is lost. `winner` is the monster that wins it alone, if one does.
pub(crate) fn reason(
    game: &Chase,
    problem: &SearchProblem,
    winner: Option<(LoneMonster, Pair)>,
    budget: Budget,
) -> Result<LossReason, Interruption> {
    if problem.graph.has_puzzle_pieces
        && let Some(reason) = blockage(game, &problem.clone().without_monsters(), budget)?
    {
        return Ok(reason);
    }
    let position = game.position;
    Ok(match (winner, position.gnomes.len(), &position.traals[..], position.ogres.len()) {
        (Some((monster, pair)), ..) => LossReason::OneMonster(
            monster,
            defeat(OneMonsterGame::new(problem, monster), pair, budget)?,
        ),
        (None, 1, [traal], 0) if !problem.graph.has_lever => LossReason::Traal(traal.cell),
        (None, ..) => LossReason::Monsters(position.monsters().map(|(cell, _)| cell).collect()),
    })
}

/// Returns the reason why Potter can't win `problem`, which has no monsters, or `None` if he can.
fn blockage(
    game: &Chase,
    problem: &SearchProblem,
    budget: Budget,
) -> Result<Option<LossReason>, Interruption> {
    let Some(gems) = fewest_gems_too_many_alone(problem, budget)? else { return Ok(None) };
    let (tours, start) = (TourLengths::new(problem, MonsterHelp::Free), problem.start);
    let blockage = match cells_of(problem, gems)[..] {
        [] => Blockage::ReachingParchment(game.spawns.parchment),
        [gem] if !tours.reaches_all(start.potter, start.mechanisms, gems) => {
            Blockage::ReachingGem(gem)
        }
        ref cells => Blockage::GoingOnFromGems(cells.to_vec()),
    };
    for kind in BLAMED_FIRST {
        let level = Level { map: kind.removed_from(game.map()).into(), cast: game.level.cast };
        let Ok(dealer) = Dealer::new(level) else { continue };
        let graph = CellGraph::new(&dealer).map_err(Interruption::OverBudget)?;
        let mut eased = SearchProblem::new(&graph, game).without_monsters();
        eased.start.mechanisms = dealer.puzzle().restricted(start.mechanisms);
        eased.start.gems_left = gems;
        if fewest_gems_too_many_alone(&eased, budget)?.is_none() {
            return Ok(Some(LossReason::Blocked(blockage, Some(kind))));
        }
    }
    Ok(Some(LossReason::Blocked(blockage, None)))
}

/// Finds how Potter loses against the monster of `pair`.
///
/// The start is to blame if he can't escape that monster at all, and the parchment if he could
/// collect every gem and survive. Otherwise it is the smallest set of gems that he can't collect on
/// his way to the parchment.
fn defeat(game: OneMonsterGame, pair: Pair, budget: Budget) -> Result<Defeat, Interruption> {
    let SearchProblem { graph, start, parchment, .. } = *game.problem;
    let parchment = Defeat::Parchment(graph.cell(parchment));
    let cornered = Defeat::Start(graph.cell(start.potter));
    if start.potter == pair.monster {
        return Ok(cornered);
    }
    let mut survival = OneMonsterSolver::new(game, OneMonsterGoal::Survival, budget)?;
    if survival.collectable(pair)? == CollectableGemSets::NONE {
        return Ok(cornered);
    }
    if survival.can_win(pair, start.gems_left)? {
        return Ok(parchment);
    }
    // The first table is freed before the second is made, to stay within the memory budget.
    drop(survival);

    let gems =
        cells_of(game.problem, fewest_gems_too_many(game, pair, budget)?.unwrap_or_default());
    Ok(match gems[..] {
        [] => parchment,
        [gem] => Defeat::Gem(gem),
        _ => Defeat::Gems(gems),
    })
}

/// Returns the smallest set of gems that Potter can't collect on his way from `pair` to the
/// parchment, or `None` if he can collect all. The set is empty if he can't get there at all.
fn fewest_gems_too_many(
    game: OneMonsterGame,
    pair: Pair,
    budget: Budget,
) -> Result<Option<GemSet>, Interruption> {
    let mut solver = OneMonsterSolver::new(game, OneMonsterGoal::Parchment, budget)?;
    let collectable = solver.collectable(pair)?;
    let uncollectable = GemSet::every(game.problem.gems.len()).filter(|gem_set| {
        gem_set.without(game.problem.start.gems_left) == GemSet::default()
            && !solver.table.contains(collectable, *gem_set)
    });
    Ok(uncollectable.min_by_key(|gem_set| gem_set.count()))
}

/// Does the same as [`fewest_gems_too_many`], from the start of a problem that has no monsters.
fn fewest_gems_too_many_alone(
    problem: &SearchProblem,
    budget: Budget,
) -> Result<Option<GemSet>, Interruption> {
    let game = OneMonsterGame::new(problem, LoneMonster::Gnome);
    game.starts().next().map_or(Ok(None), |pair| fewest_gems_too_many(game, pair, budget))
}

fn cells_of(problem: &SearchProblem, gems: GemSet) -> Vec<Cell> {
    gems.gems().map(|gem| problem.graph.cell(problem.gems[gem])).collect()
}
