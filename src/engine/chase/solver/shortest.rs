//! Finds the shortest wins of a game and counts them, by A* over whole states. Its estimate is the
//! shortest finish with no monster in the way.

use std::collections::BTreeMap;
use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;

use super::budget::{Budget, Interruption, check_limit};
use super::one_monster::LossFilter;
use super::search_problem::{SearchProblem, State};
use super::search_tree::{ParentLink, SearchTree};
use super::tours::{MonsterHelp, TourLengths, UNREACHABLE};
use crate::engine::chase::{MOST_OF_A_MONSTER, Move};
use crate::engine::game::Outcome;

/// Shortest routes are counted up to this number.
pub(crate) const MOST_ROUTES: u16 = 1000;

/// The wins that no other win is shorter than.
pub(crate) struct ShortestWins {
    /// The moves of one of them.
    pub moves: Vec<Move>,
    /// How many different sequences of moves they are, up to `MOST_ROUTES`.
    pub count: u16,
}

/// A state that the search has reached, with the quickest ways there that it knows.
struct Reached<const N: usize> {
    state: State<N>,
    turns: u16,
    routes: u16,
    link: ParentLink,
}

/// Returns the shortest wins, or `None` if it has proved that every win takes more than
/// `most_turns`.
pub(super) fn search(
    problem: &SearchProblem,
    filter: &mut LossFilter,
    most_turns: usize,
    budget: Budget,
) -> Result<Option<ShortestWins>, Interruption> {
    let search =
        if problem.has_at_most_one_of_each() { a_star::<1> } else { a_star::<MOST_OF_A_MONSTER> };
    search(problem, filter, most_turns.min(usize::from(UNREACHABLE - 1)) as u16, budget)
}

/// States are expanded in the order of their estimated total, and then of their turns so far. The
/// total never falls along a route, so all the quickest ways to a state are counted before it is
/// expanded.
fn a_star<const N: usize>(
    problem: &SearchProblem,
    filter: &mut LossFilter,
    most_turns: u16,
    budget: Budget,
) -> Result<Option<ShortestWins>, Interruption> {
    let (tours, start) = (TourLengths::new(problem, MonsterHelp::Free), problem.state::<N>());
    let mut reached = vec![Reached { state: start, turns: 0, routes: 1, link: ParentLink::START }];
    // Each of Potter's cells has a table of its own, which finds a state's index in `reached`.
    let mut indices = vec![FxHashMap::default(); problem.graph.node_count()];
    indices[start.potter.index()].insert((start.key(), start.gems_left), 0_u32);
    let mut queue = BTreeMap::from([((0, 0), vec![0_u32])]);
    let (mut tree, mut wins) = (SearchTree::default(), None);
    while wins.is_none()
        && let Some(((_, turns), batch)) = queue.pop_first()
    {
        budget.cancel.check()?;
        for index in batch {
            let Reached { state, routes, link, turns: fewest } = reached[index as usize];
            if fewest < turns {
                continue;
            }
            let (parent, turns) = (tree.add(link), turns + 1);
            for (action, to) in
                problem.moves(state.potter, state.mechanisms).into_iter().enumerate()
            {
                let Some((next, outcome)) = problem.turn(state, to) else { continue };
                let total = turns.saturating_add(tours.length(to, next.mechanisms, next.gems_left));
                let link = ParentLink::new(parent, action);
                if outcome == Outcome::Caught || total > most_turns {
                    continue;
                }
                if outcome == Outcome::Won {
                    let first = || ShortestWins { moves: tree.moves_to(link), count: 0 };
                    let wins = wins.get_or_insert_with(first);
                    wins.count = MOST_ROUTES.min(wins.count + routes);
                    continue;
                }
                let new = Reached { state: next, turns, routes, link };
                let index = match indices[to.index()].entry((next.key(), next.gems_left)) {
                    Entry::Occupied(entry) => {
                        let known = &mut reached[*entry.get() as usize];
                        if known.turns == turns {
                            known.routes = MOST_ROUTES.min(known.routes + routes);
                        }
                        if known.turns <= turns {
                            continue;
                        }
                        *known = new;
                        *entry.get()
                    }
                    Entry::Vacant(_) if filter.is_lost(&next)? => continue,
                    Entry::Vacant(entry) => {
                        reached.push(new);
                        check_limit(reached.len(), budget.states)?;
                        *entry.insert(reached.len() as u32 - 1)
                    }
                };
                queue.entry((total, turns)).or_default().push(index);
            }
        }
    }
    Ok(wins)
}
