//! The true par of a deal: the proof that a route is the shortest, and the other routes that are as
//! short.

use super::budget::{Budget, Interruption};
use super::one_monster::LossFilter;
use super::search_problem::SearchProblem;
use super::shortest::{self, Wanted};
use super::{BareVerdict, Route, RouteKind, RouteQuality, SearchResult, Solver, checked};
use crate::engine::cancel::{Cancel, Cancelled};
use crate::engine::chase::Chase;

/// At most this many of the shortest routes are given as examples.
const MOST_EXAMPLES: usize = 8;

/// The wins that no other win is shorter than.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ShortestRoutes {
    /// How many different sequences of moves they are, up to `MOST_ROUTES`.
    pub count: u16,
    /// A few of them, which differ as much as they can.
    pub examples: Vec<Route>,
}

impl Solver {
    /// Returns the shortest win, given a route that wins. If the budget runs out first, it returns
    /// that route, and doesn't call it the shortest.
    pub(crate) fn shortened(
        &self,
        game: &Chase,
        route: &Route,
        cancel: &Cancel,
    ) -> Result<Route, Cancelled> {
        self.shortened_within(game, route, Budget::full(cancel))
    }

    /// Finds and counts the wins that take as few turns as the `shortest` route. Returns `None` if
    /// the budget runs out.
    pub(crate) fn shortest_routes(
        &self,
        game: &Chase,
        shortest: &Route,
        cancel: &Cancel,
    ) -> Result<Option<ShortestRoutes>, Cancelled> {
        let budget = Budget::full(cancel);
        let graph = self.with_problem(game, |problem| {
            let filter = &mut LossFilter::new(problem, budget)?;
            shortest::search(problem, filter, Wanted::All, shortest.turns(), budget)
        })?;
        Ok(graph.ok().flatten().map(|graph| {
            let routes = graph.different_routes(MOST_EXAMPLES).into_iter();
            let examples = routes.map(|moves| checked(game, moves, RouteKind::Shortest)).collect();
            ShortestRoutes { count: graph.route_count(), examples }
        }))
    }

    /// Gives the verdict and the par of one of many edited versions of a level, on a small budget.
    /// `known` is a route that won before the edit.
    pub(crate) fn solve_edited(
        &self,
        game: &Chase,
        known: Option<&Route>,
        cancel: &Cancel,
    ) -> Result<BareVerdict, Cancelled> {
        let budget = Budget::for_an_edit(cancel);
        if let Some(route) = known.and_then(|route| game.win_by(&route.moves)) {
            return self.shortened_within(game, &route, budget).map(BareVerdict::Winnable);
        }
        Ok(match self.decide(game, RouteQuality::Shortest, budget)? {
            SearchResult::Won(route) => BareVerdict::Winnable(route),
            SearchResult::Lost(_) => BareVerdict::Unwinnable,
            SearchResult::Undecided(_) => BareVerdict::Undecided,
        })
    }

    fn shortened_within(
        &self,
        game: &Chase,
        route: &Route,
        budget: Budget,
    ) -> Result<Route, Cancelled> {
        let found = Route::found(route.moves.clone());
        let shortest = self.with_problem(game, |problem| {
            shortest_route(game, problem, &mut LossFilter::new(problem, budget)?, &found, budget)
        })?;
        Ok(shortest.unwrap_or(found))
    }
}

/// Searches for a shorter win than `known`, and returns the shortest.
pub(super) fn shortest_route(
    game: &Chase,
    problem: &SearchProblem,
    filter: &mut LossFilter,
    known: &Route,
    budget: Budget,
) -> Result<Route, Interruption> {
    let shorter =
        shortest::search(problem, filter, Wanted::One, known.turns().saturating_sub(1), budget)?;
    let moves = shorter.and_then(|graph| graph.different_routes(1).pop());
    Ok(checked(game, moves.unwrap_or_else(|| known.moves.clone()), RouteKind::Shortest))
}
