//! Decides whether a chase can be won. `docs/solver.md` explains the method.
//!
//! `graph` numbers the cells of a map, and `search_problem` restates one game in those numbers.
//! `one_monster` solves that game exactly against each Gnome and Ogre alone, which proves most lost games
//! lost. `search` then looks for a win against all the monsters, and `shortest` for the
//! shortest. The other modules build on those, to explain a loss, prove a par, rate a deal or survey many deals.

mod blame;
mod budget;
mod closeness;
mod deals;
mod first_steps;
mod gem_sets;
mod graph;
mod node;
mod one_monster;
mod pairs;
mod par;
mod player;
#[cfg(test)]
mod puzzle_tests;
mod rating;
mod route_graph;
mod search;
mod search_problem;
mod shortest;
#[cfg(test)]
mod tests;
mod tours;
mod verdict;

use std::cell::LazyCell;

pub(crate) use budget::Limit;
use budget::{Budget, Interruption};
pub(crate) use closeness::WinCloseness;
pub(crate) use deals::{NoFairDeal, Survey, WorkerThreads};
use graph::CellGraph;
use one_monster::LossFilter;
pub(crate) use pairs::LoneMonster;
use pairs::Pair;
pub(crate) use par::ShortestRoutes;
pub(crate) use rating::{Difficulty, DifficultyRange, RatedDeals, Rating, RatingPrecision};
pub(crate) use route_graph::MOST_ROUTES;
pub(crate) use search::RouteQuality;
use search::RouteSearch;
use search_problem::SearchProblem;
pub(crate) use verdict::{
    BareVerdict, Blockage, Defeat, LossReason, Route, RouteKind, SolverVerdict,
};

use super::{Chase, Dealer, Move};
use crate::engine::cancel::{Cancel, Cancelled};
use crate::engine::game::{Game, Outcome};

/// Solves the games of one map, from any number of threads. It is cheap to make, and fills its
/// tables as they are needed. Every game that is passed to it must be on that map.
#[derive(Debug)]
pub(crate) struct Solver {
    dealer: Dealer,
    /// The map's graph, or the limit that the map is too big for.
    graph: Result<CellGraph, Limit>,
}

/// The last turn of a game from which it could still be won.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct LastChance {
    /// The number of moves that had been played at that point.
    pub turn: usize,
    /// The moves that win from that point.
    pub route: Route,
}

/// The result of solving a game. Unlike a `Verdict`, it does not explain a loss, which takes more
/// work.
enum SearchResult {
    Won(Route),
    /// It holds the monster that beats Potter without help, if one does.
    Lost(Option<(LoneMonster, Pair)>),
    Undecided(Limit),
}

impl Solver {
    pub(crate) fn new(dealer: Dealer) -> Self {
        Self { graph: CellGraph::new(&dealer), dealer }
    }

    pub(crate) fn dealer(&self) -> &Dealer {
        &self.dealer
    }

    /// Returns the limit that the map exceeds, if it is too big for any verdict.
    pub(crate) fn too_big(&self) -> Option<Limit> {
        self.graph.as_ref().err().copied()
    }

    /// Estimates the steps that it takes to solve one deal. They grow with the square of the cells.
    pub(crate) fn work_of_a_deal(&self) -> u64 {
        self.graph
            .as_ref()
            .map_or(u32::MAX.into(), |graph| graph.node_count() as u64 * graph.place_count() as u64)
    }

    /// Returns how many states of the whole game were searched since the last call.
    pub(crate) fn take_states_searched(&self) -> u64 {
        self.graph.as_ref().map_or(0, CellGraph::take_states_searched)
    }

    /// Gives the verdict on a game as it stands. Keep the route while the player follows it: routes
    /// that are found afresh each turn need not agree, and can lead round in circles.
    ///
    /// The route is short, but need not be the shortest. [`Self::solve_with_par`] takes longer.
    pub(crate) fn solve(&self, game: &Chase, cancel: &Cancel) -> Result<SolverVerdict, Cancelled> {
        self.verdict(game, RouteQuality::Short, cancel)
    }

    /// Gives the verdict on a game, with the shortest route wherever the budget can prove it.
    pub(crate) fn solve_with_par(
        &self,
        game: &Chase,
        cancel: &Cancel,
    ) -> Result<SolverVerdict, Cancelled> {
        self.verdict(game, RouteQuality::Shortest, cancel)
    }

    fn verdict(
        &self,
        game: &Chase,
        quality: RouteQuality,
        cancel: &Cancel,
    ) -> Result<SolverVerdict, Cancelled> {
        let budget = Budget::full(cancel);
        Ok(match self.decide(game, quality, budget)? {
            SearchResult::Won(route) => SolverVerdict::Winnable(route),
            SearchResult::Undecided(limit) => SolverVerdict::Undecided(limit),
            SearchResult::Lost(winner) => {
                let reason = self
                    .with_problem(game, |problem| blame::reason(game, problem, winner, budget))?;
                reason.map_or_else(SolverVerdict::Undecided, SolverVerdict::Unwinnable)
            }
        })
    }

    /// Replays `moves` from `start`, and finds the last turn from which a win can be proved.
    pub(crate) fn last_chance(
        &self,
        start: &Chase,
        moves: &[Move],
        cancel: &Cancel,
    ) -> Result<Option<LastChance>, Cancelled> {
        // A lost game stays lost, so bisection finds the turn.
        let (mut from, mut to, mut found) = (0, moves.len() + 1, None);
        while from < to && self.graph.is_ok() {
            let turn = from.midpoint(to);
            let result = played(start, &moves[..turn])
                .map(|game| self.decide(&game, RouteQuality::Short, Budget::full(cancel)))
                .transpose()?;
            if let Some(SearchResult::Won(route)) = result {
                found = Some(LastChance { turn, route });
                from = turn + 1;
            } else {
                to = turn;
            }
        }
        Ok(found)
    }

    /// Solves a game within `budget`. Every winning route is checked by playing it in the real
    /// game.
    fn decide(
        &self,
        game: &Chase,
        quality: RouteQuality,
        budget: Budget,
    ) -> Result<SearchResult, Cancelled> {
        budget.cancel.check()?;
        let result = self.with_problem(game, |problem| {
            if game.outcome == Outcome::Won {
                return Ok(SearchResult::Won(Route::default()));
            }
            let search = LazyCell::new(|| RouteSearch::new(problem, budget));
            let is_over = game.outcome != Outcome::Playing;
            if quality == RouteQuality::Any
                && !is_over
                && let Some(moves) = search.quick_route()?
            {
                return Ok(SearchResult::Won(checked(game, moves, RouteKind::Found)));
            }
            let mut filter = LossFilter::new(problem, budget)?;
            let winner = filter.winner_at_start()?;
            if winner.is_some() || is_over {
                return Ok(SearchResult::Lost(winner));
            }
            let Some(moves) = search.route(&mut filter, quality)? else {
                return Ok(SearchResult::Lost(None));
            };
            let found = checked(game, moves, RouteKind::Found);
            if quality != RouteQuality::Shortest {
                return Ok(SearchResult::Won(found));
            }
            let shortest = par::shortest_route(game, problem, &mut filter, &found, budget);
            Ok(SearchResult::Won(budget.tolerate(shortest)?.unwrap_or(found)))
        })?;
        Ok(result.unwrap_or_else(SearchResult::Undecided))
    }

    /// Runs `work` on the game's `SearchProblem`. The outer error says that it was cancelled, and
    /// the inner one that a budget ran out.
    fn with_problem<T>(
        &self,
        game: &Chase,
        work: impl FnOnce(&SearchProblem) -> Result<T, Interruption>,
    ) -> Result<Result<T, Limit>, Cancelled> {
        let graph = self.graph.as_ref().map_err(|limit| Interruption::OverBudget(*limit));
        match graph.and_then(|graph| work(&SearchProblem::new(graph, game))) {
            Ok(answer) => Ok(Ok(answer)),
            Err(Interruption::OverBudget(limit)) => Ok(Err(limit)),
            Err(Interruption::Cancelled) => Err(Cancelled),
        }
    }
}

/// Makes a route of moves that the solver has found, after playing them in the real game.
fn checked(game: &Chase, moves: Vec<Move>, kind: RouteKind) -> Route {
    let wins = played(game, &moves).is_some_and(|end| end.outcome == Outcome::Won);
    assert!(wins, "the solver's rules differ from the game's: {moves:?} in {game:?}");
    Route { moves, kind }
}

impl Chase {
    /// Plays the moves from here, and returns those up to the win. Returns `None` if they don't win,
    /// or if the rules refuse one of them before that.
    pub(crate) fn win_by(&self, moves: &[Move]) -> Option<Route> {
        let mut game = self.clone();
        let made = moves.iter().take_while(|action| game.apply(action).is_ok()).count();
        (game.outcome == Outcome::Won).then(|| Route::found(moves[..made].to_vec()))
    }
}

/// Returns the game after `moves`, or `None` if the rules refuse one of them.
fn played(start: &Chase, moves: &[Move]) -> Option<Chase> {
    let mut game = start.clone();
    moves.iter().all(|action| game.apply(action).is_ok()).then_some(game)
}
