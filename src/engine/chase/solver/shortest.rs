//! Finds the shortest wins of a game and counts them, by A* over whole states. Its estimate is the
//! shortest finish with no monster in the way.

use std::collections::BTreeMap;
use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;

use super::budget::{Budget, Interruption, check_limit};
use super::one_monster::LossFilter;
use super::route_graph::{RouteGraph, StateIndex};
use super::search_problem::{SearchProblem, State};
use super::tours::{MonsterHelp, TourLengths, UNREACHABLE};
use crate::engine::chase::{GemSet, MOST_OF_A_MONSTER, Move};
use crate::engine::game::Outcome;

/// Whether one shortest win will do, or all are wanted.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Wanted {
    One,
    All,
}

/// Returns the graph of the shortest wins, or `None` if it has proved that every win takes more
/// than `most_turns`.
pub(super) fn search(
    problem: &SearchProblem,
    filter: &mut LossFilter,
    wanted: Wanted,
    most_turns: u32,
    budget: Budget,
) -> Result<Option<RouteGraph>, Interruption> {
    let search =
        if problem.has_at_most_one_of_each() { a_star::<1> } else { a_star::<MOST_OF_A_MONSTER> };
    search(problem, filter, wanted, most_turns.min(u32::from(UNREACHABLE - 1)) as u16, budget)
}

/// States are expanded in the order of their estimated total, and then of their turns so far. The
/// total never falls along a route, so every quickest way to a state is known before the state is
/// expanded.
fn a_star<const N: usize>(
    problem: &SearchProblem,
    filter: &mut LossFilter,
    wanted: Wanted,
    most_turns: u16,
    budget: Budget,
) -> Result<Option<RouteGraph>, Interruption> {
    let (tours, start) = (TourLengths::new(problem, MonsterHelp::Free), problem.state::<N>());
    let mut reached = ReachedStates::new(problem, start);
    let mut queue = BTreeMap::from([((0, 0), vec![RouteGraph::START])]);
    while !reached.graph.has_a_win()
        && let Some(((_, turns), batch)) = queue.pop_first()
    {
        budget.cancel.check()?;
        check_limit(reached.states.len(), budget.states)?;
        problem.graph.count_searched(batch.len());
        for parent in batch {
            let state = reached.states[parent.0 as usize];
            if reached.graph.turns_to(parent) < turns {
                continue;
            }
            for (action, to) in
                Move::ALL.into_iter().zip(problem.moves(state.potter, state.mechanisms))
            {
                let mechanisms = problem.graph.after_move(state.potter, to, state.mechanisms);
                let length =
                    tours.length(to, mechanisms, state.gems_left.without(problem.gem_at(to)));
                let total = length.saturating_add(turns + 1);
                match (total <= most_turns).then(|| problem.turn(state, to)).flatten() {
                    Some((_, Outcome::Won)) => reached.graph.add_win(parent, action, to),
                    Some((next, Outcome::Playing)) if !filter.is_lost(&next)? => {
                        if let Some(index) = reached.arrive(parent, action, next, wanted) {
                            queue.entry((total, turns + 1)).or_default().push(index);
                        }
                    }
                    _ => {}
                }
            }
        }
    }
    Ok(Some(reached.graph).filter(RouteGraph::has_a_win))
}

/// The states that the search has reached, with the quickest ways to them.
struct ReachedStates<const N: usize> {
    states: Vec<State<N>>,
    graph: RouteGraph,
    /// Each of Potter's cells has a table of its own, which finds the index of a state.
    indices: Vec<FxHashMap<([u64; N], GemSet), StateIndex>>,
}

impl<const N: usize> ReachedStates<N> {
    fn new(problem: &SearchProblem, start: State<N>) -> Self {
        let mut indices = vec![FxHashMap::default(); problem.graph.node_count()];
        indices[start.potter.index()].insert((start.key(), start.gems_left), RouteGraph::START);
        Self { states: vec![start], graph: RouteGraph::new(), indices }
    }

    /// Records a move that leads to `state`. Returns that state's index if no way there was as
    /// quick, so that it must be expanded.
    #[inline(always)]
    fn arrive(
        &mut self,
        parent: StateIndex,
        action: Move,
        state: State<N>,
        wanted: Wanted,
    ) -> Option<StateIndex> {
        let (potter, turns) = (state.potter, self.graph.turns_to(parent) + 1);
        let index = match self.indices[potter.index()].entry((state.key(), state.gems_left)) {
            Entry::Occupied(entry) => *entry.get(),
            Entry::Vacant(entry) => {
                self.states.push(state);
                *entry.insert(self.graph.add_state())
            }
        };
        let known = self.graph.turns_to(index);
        if turns < known || turns == known && wanted == Wanted::All {
            self.graph.add_move(parent, action, potter, index);
        }
        (turns < known).then_some(index)
    }
}
