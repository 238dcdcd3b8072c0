//! The stars that scores earn on a pack's levels.

use std::cell::LazyCell;
use std::sync::Arc;

use super::Score;
use crate::engine::cancel::{Cancel, Cancelled};
use crate::engine::chase::Dealer;
use crate::engine::chase::solver::{Solver, SolverVerdict};
use crate::engine::dice::Seed;
use crate::engine::game::{Game, Outcome};
use crate::engine::pack::{self, LevelSpec, Pack};
use crate::store::{AnyPlay, Id, Store};

/// How a win compares with par.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Grade {
    pub par: u32,
    /// The stars earned. This is `None` for a map that is not a level of a pack.
    pub stars: Option<u8>,
}

/// Returns the par of a win that stores none, as those of earlier releases don't. It is the length
/// of the level's route, or else of the win that the beam search finds. That may be longer than the
/// shortest, but it is what the win was played against. Returns `None` if the search finds no win.
fn unstored_par(
    spec: &LevelSpec,
    solver: &LazyCell<Option<Solver>, impl FnOnce() -> Option<Solver>>,
    seed: Seed,
    cancel: &Cancel,
) -> Result<Option<u32>, Cancelled> {
    if let Some(route) = &spec.route {
        return Ok(Some(route.turns()));
    }
    let Some(solver) = &**solver else { return Ok(None) };
    Ok(match solver.solve(&solver.dealer().game(seed), cancel)? {
        SolverVerdict::Winnable(route) => Some(route.turns()),
        _ => None,
    })
}

impl Store {
    /// Grades the replay of a chase that was won. This may run the solver, so call it from a
    /// background job.
    pub(crate) fn grade(&self, replay: Id, packs: &[Arc<Pack>]) -> Option<Grade> {
        let AnyPlay::Chase(play) = self.replay(&self.replay_path(replay)).ok()?.play else {
            return None;
        };
        let (level, turns) = (play.level_in(packs), play.run.game().turns());
        let solver = LazyCell::new(|| Dealer::new(level.level()).ok().map(Solver::new));
        let unstored = || unstored_par(level.spec(), &solver, play.run.start().seed, self.cancel());
        let par = play.par.or_else(|| unstored().ok()?)?;
        let stars = if play.assisted { 0 } else { pack::stars(turns, par) };
        Some(Grade { par, stars: level.in_pack().map(|_| stars) })
    }
}

impl Score {
    /// Returns the game with the most stars, and the number of its stars. A win with no stored par
    /// may have to be solved, so call this from a background job.
    pub(crate) fn best_of<'a>(
        scores: &[&'a Self],
        spec: &LevelSpec,
        cancel: &Cancel,
    ) -> Result<Option<(&'a Self, u8)>, Cancelled> {
        let mut best = scores.first().map(|score| (*score, 0));
        let solver = LazyCell::new(|| Dealer::new(spec.level()).ok().map(Solver::new));
        for score in
            scores.iter().filter(|score| !score.assisted && score.outcome == Some(Outcome::Won))
        {
            let Some((turns, seed)) = score.turns.zip(score.seed) else { continue };
            // If the solver found no win, the player's own win counts as par.
            let par = match score.par {
                Some(par) => par,
                None => unstored_par(spec, &solver, seed, cancel)?.unwrap_or(turns),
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
