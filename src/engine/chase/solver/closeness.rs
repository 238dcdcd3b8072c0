//! Measures how close a lost deal, or a whole map, is to being winnable. Mending uses these
//! measures to tell which change of the walls is an improvement.

use super::budget::{Budget, Interruption};
use super::node::NodeId;
use super::one_monster::{OneMonsterGoal, OneMonsterSolver};
use super::pairs::{LoneMonster, OneMonsterGame, Pair};
use super::search_problem::SearchProblem;
use super::{RouteQuality, SearchResult, Solver};
use crate::engine::cancel::{Cancel, Cancelled};
use crate::engine::chase::{Chase, GemSet};
use crate::engine::dice::Seed;
use crate::engine::map::Cell;

/// The safe loop of a map is looked for from the starting positions of this many deals.
const STARTS: u64 = 6;

/// How close a deal is to being won. A greater value is closer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum WinCloseness {
    /// A Gnome or an Ogre wins alone. The number counts the sets of gems that Potter can still collect.
    LostToOneMonster(usize),
    /// No monster is known to win alone, but no winning route was found.
    NoRouteFound,
    Won,
}

impl Solver {
    /// Tells whether a win is found on a small budget. This is quicker than a verdict, but a deal
    /// that is hard to decide counts as not won.
    pub(crate) fn is_won(&self, game: &Chase, cancel: &Cancel) -> Result<bool, Cancelled> {
        Ok(matches!(
            self.decide(game, RouteQuality::Any, Budget::trial(cancel))?,
            SearchResult::Won(_)
        ))
    }

    pub(crate) fn closeness(
        &self,
        game: &Chase,
        cancel: &Cancel,
    ) -> Result<WinCloseness, Cancelled> {
        let budget = Budget::trial(cancel);
        Ok(match self.decide(game, RouteQuality::Any, budget)? {
            SearchResult::Won(_) => WinCloseness::Won,
            SearchResult::Lost(None) | SearchResult::Undecided(_) => WinCloseness::NoRouteFound,
            SearchResult::Lost(Some(_)) => WinCloseness::LostToOneMonster(
                self.with_problem(game, |problem| count_collectable_sets(problem, budget))?
                    .unwrap_or(0),
            ),
        })
    }

    /// Lists, in reading order, the cells outside the largest safe loop. A gem on one of them may
    /// make a deal unwinnable.
    ///
    /// A safe loop is a set of cells that Potter can visit over and over with a Gnome behind him.
    pub(crate) fn cells_outside_safe_loop(&self, cancel: &Cancel) -> Result<Vec<Cell>, Cancelled> {
        let Ok(graph) = &self.graph else { return Ok(Vec::new()) };
        let problems = (0..STARTS)
            .map(|seed| SearchProblem::new(graph, &self.dealer.game(Seed(seed))).without_gems());
        let problems: Vec<SearchProblem> = problems.collect();
        let starts =
            problems.iter().flat_map(|it| OneMonsterGame::new(it, LoneMonster::Gnome).starts());
        let safe_loop = match largest_safe_loop(&problems[0], starts, Budget::full(cancel)) {
            Err(Interruption::Cancelled) => return Err(Cancelled),
            safe_loop => safe_loop.unwrap_or_default(),
        };
        Ok(graph
            .nodes()
            .filter(|node| safe_loop.binary_search(node).is_err())
            .map(|node| graph.cell(node))
            .collect())
    }
}

/// Counts the sets of gems that Potter can collect, summed over each Gnome and Ogre and both goals.
fn count_collectable_sets(problem: &SearchProblem, budget: Budget) -> Result<usize, Interruption> {
    let mut count = 0;
    let ogre = (!problem.start.ogres.is_empty()).then_some(LoneMonster::Ogre);
    let games =
        [LoneMonster::Gnome].into_iter().chain(ogre).map(|it| OneMonsterGame::new(problem, it));
    for (game, goal) in
        games.flat_map(|it| [(it, OneMonsterGoal::Parchment), (it, OneMonsterGoal::Survival)])
    {
        let mut one_monster = OneMonsterSolver::new(game, goal, budget)?;
        for pair in game.starts() {
            let collectable = one_monster.collectable(pair)?;
            count += GemSet::every(problem.gems.len())
                .filter(|gem_set| one_monster.table.contains(collectable, *gem_set))
                .count();
        }
    }
    Ok(count)
}

/// Returns Potter's nodes, sorted, in the strongly connected component where he has the most.
fn largest_safe_loop(
    problem: &SearchProblem,
    starts: impl Iterator<Item = Pair>,
    budget: Budget,
) -> Result<Vec<NodeId>, Interruption> {
    let game = OneMonsterGame::new(problem, LoneMonster::Gnome);
    let components =
        OneMonsterSolver::new(game, OneMonsterGoal::Survival, budget)?.components(starts)?;
    let (mut largest, mut is_in) = (Vec::new(), vec![false; problem.graph.node_count()]);
    for pairs in components.in_topological_order() {
        if pairs.len() > largest.len() {
            let mut nodes: Vec<NodeId> = pairs.iter().map(|pair| pair.potter).collect();
            // This removes duplicates without sorting, and the next line clears `is_in` again.
            nodes.retain(|node| !std::mem::replace(&mut is_in[node.index()], true));
            nodes.iter().for_each(|node| is_in[node.index()] = false);
            if nodes.len() > largest.len() {
                largest = nodes;
            }
        }
    }
    largest.sort();
    Ok(largest)
}
