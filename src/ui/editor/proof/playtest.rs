//! The maker's last playtest, and how it compares with the shortest win.

use super::analysis::AnalysedDeal;
use crate::engine::chase::solver::Route;
use crate::engine::chase::{Chase, Move};
use crate::engine::game::Run;
use crate::engine::map::Cell;

/// The moves of a playtest, and Potter's cell before and after each.
pub(super) struct LastPlaytest {
    pub moves: Vec<Move>,
    pub cells: Vec<Cell>,
}

impl LastPlaytest {
    pub(super) fn of(run: &Run<Chase>) -> Self {
        Self { moves: run.actions().to_vec(), cells: run.moments().map(|it| it.potter).collect() }
    }
}

/// A win that is shorter than the maker's own.
pub(super) struct Shortcut {
    pub makers: Route,
    pub shorter: Route,
    /// The number of turns in which both routes are the same.
    pub shared_turns: usize,
}

impl Shortcut {
    /// Compares the maker's win with the shortest wins of the deal, and takes the one that stays
    /// with it for longest. Returns `None` if none is shorter.
    pub(super) fn find(makers: &Route, deal: &AnalysedDeal) -> Option<Self> {
        let shared = |route: &Route| {
            route.moves.iter().zip(&makers.moves).take_while(|(a, b)| a == b).count()
        };
        let routes = deal.shortest_routes().iter().filter(|it| it.turns() < makers.turns());
        let shorter = routes.max_by_key(|route| shared(route))?;
        Some(Self {
            makers: makers.clone(),
            shorter: shorter.clone(),
            shared_turns: shared(shorter),
        })
    }
}
