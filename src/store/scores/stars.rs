//! The stars that scores earn on a pack's levels.

use super::Score;
use crate::engine::cancel::{Cancel, Cancelled};
use crate::engine::chase::Dealer;
use crate::engine::chase::solver::{Solver, Verdict};
use crate::engine::game::Outcome;
use crate::formats::pack::{self, Entry};

impl Score {
    /// The game with the most stars, and their number. Without a route in the level, each won deal is
    /// solved for its par, so it is for a worker.
    pub(crate) fn best_of<'a>(
        scores: &[&'a Self],
        entry: &Entry,
        cancel: &Cancel,
    ) -> Result<Option<(&'a Self, u8)>, Cancelled> {
        let mut best = scores.first().map(|score| (*score, 0));
        let solver = std::cell::LazyCell::new(|| Dealer::new(entry.level()).ok().map(Solver::new));
        for score in
            scores.iter().filter(|score| !score.assisted && score.outcome == Some(Outcome::Won))
        {
            let Some((turns, seed)) = score.turns.zip(score.seed) else { continue };
            let par = if let Some(route) = &entry.route {
                route.turns()
            } else if let Some(solver) = &*solver
                && let Verdict::Winnable(route) =
                    solver.solve(&solver.dealer().game(seed), cancel)?
            {
                route.turns()
            } else {
                // He did better than the solver.
                turns
            };
            let stars = pack::stars(turns, par);
            if best.is_none_or(|(_, most)| stars > most) {
                best = Some((score, stars));
            }
            if stars == 3 {
                break;
            }
        }
        Ok(best)
    }
}
