//! Finds the traps: the cells that Potter can't visit and still win against each Gnome alone.
//!
//! A cell is safe if the gems that he can collect before it, and those that he can collect after
//! it, add up to all the gems. He may walk on past the parchment, so a cell is not a trap merely
//! because it lies behind the parchment.

use super::budget::{Budget, Interruption, check_limit};
use super::gem_sets::CollectableGemSets;
use super::one_monster::{OneMonsterGoal, OneMonsterSolver};
use super::pairs::{LoneMonster, OneMonsterGame, Pair, PairTable};
use super::search_problem::SearchProblem;
use crate::engine::chase::Ground;
use crate::engine::map::Cell;

/// Lists the cells that are a trap against at least one Gnome, in reading order.
pub(crate) fn find(problem: &SearchProblem, budget: Budget) -> Result<Vec<Cell>, Interruption> {
    let mut traps = std::collections::BTreeSet::new();
    let game = OneMonsterGame::new(problem, LoneMonster::Gnome);
    for pair in game.starts() {
        traps.extend(against(pair, game, budget)?);
    }
    Ok(traps.into_iter().collect())
}

/// Lists the traps against the one Gnome of `first_pair`.
fn against(
    first_pair: Pair,
    game: OneMonsterGame,
    budget: Budget,
) -> Result<Vec<Cell>, Interruption> {
    let problem = game.problem;
    let (graph, start) = (problem.graph, problem.start);
    let mut one_monster = OneMonsterSolver::new(game, OneMonsterGoal::Parchment, budget)?;
    let components = one_monster.components([first_pair])?;
    let mut safe = vec![false; graph.node_count()];
    safe[problem.parchment.index()] = one_monster.can_win(first_pair, start.gems_left)?;

    // For each pair, this holds the sets of gems that Potter can have when he arrives there. The
    // components are visited from the start onwards, so each is complete before it is read.
    let mut arrivals = PairTable::new(graph, budget.pairs)?;
    let in_hand = one_monster.table.with(
        CollectableGemSets::ONLY_EMPTY,
        one_monster.table.all_gems().without(start.gems_left),
    );
    arrivals.set(first_pair, in_hand.0)?;
    for pairs in components.in_topological_order() {
        budget.cancel.check()?;
        check_limit(one_monster.table.count(), budget.distinct_answers)?;
        let onward = one_monster.collectable(pairs[0])?;
        let table = &mut one_monster.table;
        let arrived = pairs.iter().map(|pair| CollectableGemSets(arrivals.get(*pair)));
        let arrived = arrived
            .fold(CollectableGemSets::NONE, |all, collectable| table.union(all, collectable));
        let gathered = table.with(arrived, game.gems_under(pairs));
        if !table.cover_all_gems(gathered, onward) {
            continue;
        }
        for pair in pairs {
            safe[pair.potter.index()] = true;
            let moves = problem.moves(pair.potter, pair.mechanisms);
            for next in
                (0..game.choice_count).filter_map(|choice| game.after(*pair, &moves, choice))
            {
                arrivals
                    .set(next, table.union(CollectableGemSets(arrivals.get(next)), gathered).0)?;
            }
        }
    }
    let is_enterable = |node| !matches!(graph.ground(node), Ground::Spikes | Ground::Pit);
    Ok(graph
        .nodes()
        .filter(|node| !safe[node.index()] && is_enterable(*node))
        .map(|node| graph.cell(node))
        .collect())
}
