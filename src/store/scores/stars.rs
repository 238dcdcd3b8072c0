//! The stars that scores earn on a pack's levels.

use std::cell::OnceCell;
use std::collections::BTreeMap;
use std::sync::Arc;

use super::Score;
use crate::engine::cancel::{Cancel, Cancelled};
use crate::engine::chase::Dealer;
use crate::engine::chase::solver::{Route, Solver};
use crate::engine::dice::Seed;
use crate::engine::game::{Game, GameKind, Outcome};
use crate::engine::pack::{self, LevelSpec, Pack};
use crate::store::{AnyPlay, Id, ReplayPlace, Store};

/// How a win compares with par.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Grade {
    pub par: u32,
    /// The stars earned. This is `None` for a map that is not a level of a pack.
    pub stars: Option<u8>,
}

/// Counts the stars of games on one level. It may run the solver, so use it in a background job.
pub(crate) struct StarCounter<'a> {
    spec: &'a LevelSpec,
    solver: OnceCell<Option<Solver>>,
    /// The pars that the solver has found, by seed.
    pars: BTreeMap<u64, Option<u32>>,
}

impl<'a> StarCounter<'a> {
    pub(crate) fn new(spec: &'a LevelSpec) -> Self {
        Self { spec, solver: OnceCell::new(), pars: BTreeMap::new() }
    }

    /// Returns whether counting this game's stars takes the solver.
    pub(crate) fn needs_solver(&self, score: &Score) -> bool {
        score.earns_stars() && score.par.is_none() && self.spec.route.is_none()
    }

    /// Returns the most stars that any of these games earns.
    pub(crate) fn most<'s>(
        &mut self,
        scores: impl IntoIterator<Item = &'s Score>,
        cancel: &Cancel,
    ) -> Result<u8, Cancelled> {
        let mut most = 0;
        for score in scores.into_iter().filter(|score| score.earns_stars()) {
            let Some((turns, seed)) = score.turns.zip(score.seed) else { continue };
            // If the solver found no win, the player's own win counts as par.
            let par = match score.par {
                Some(par) => par,
                None => self.unstored_par(seed, cancel)?.unwrap_or(turns),
            };
            most = most.max(pack::stars(turns, par));
            if most == 3 {
                break;
            }
        }
        Ok(most)
    }

    /// Returns the par of a win that stores none, as those of earlier releases don't. It is the
    /// length of the level's route, or else of the win that the beam search finds. That may be longer
    /// than the shortest, but it is what the win was played against. Returns `None` if the search
    /// finds no win.
    fn unstored_par(&mut self, seed: Seed, cancel: &Cancel) -> Result<Option<u32>, Cancelled> {
        if let Some(route) = &self.spec.route {
            return Ok(Some(route.turns()));
        }
        let solver =
            self.solver.get_or_init(|| Dealer::new(self.spec.level()).ok().map(Solver::new));
        let Some(solver) = solver else { return Ok(None) };
        let seed = if solver.dealer().is_fixed() { Seed::default() } else { seed };
        if let Some(par) = self.pars.get(&seed.0) {
            return Ok(*par);
        }
        let par = solver.solve(&solver.dealer().game(seed), cancel)?.route().map(Route::turns);
        self.pars.insert(seed.0, par);
        Ok(par)
    }
}

impl Score {
    fn earns_stars(&self) -> bool {
        self.game == GameKind::Chase && self.outcome == Some(Outcome::Won) && !self.assisted
    }
}

impl Store {
    /// Grades the replay of a chase that was won. This may run the solver, so call it from a
    /// background job.
    pub(crate) fn grade(&self, replay: Id, packs: &[Arc<Pack>]) -> Option<Grade> {
        let AnyPlay::Chase(play) = self.replay(&ReplayPlace::Stored(replay)).ok()?.play else {
            return None;
        };
        let (level, turns) = (play.level_in(packs), play.run.game().turns());
        let unstored =
            || StarCounter::new(level.spec()).unstored_par(play.run.start().seed, self.cancel());
        let par = play.par.or_else(|| unstored().ok()?)?;
        let stars = if play.assisted { 0 } else { pack::stars(turns, par) };
        Some(Grade { par, stars: level.in_pack().map(|_| stars) })
    }
}
