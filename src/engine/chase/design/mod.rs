//! Proposes small changes that mend a level, which makes it winnable, or tune it to a difficulty.
//! `docs/solver.md` explains the methods.

mod context;
mod effects;
mod mend;
mod mend_deals;
#[cfg(test)]
mod promise_tests;
mod scatter;
mod shortcut;
mod symmetry;
#[cfg(test)]
mod tests;
mod tune;
mod wall_edits;
mod win_rate;

use std::collections::BTreeSet;
use std::sync::Arc;

use context::DesignContext;
pub(crate) use effects::ChangeEffect;
pub(crate) use win_rate::SOUND_PERCENT;

use super::solver::{Difficulty, Limit, Route, Solver};
use super::{ChaseRefusal, Dealer, PuzzleKind};
use crate::engine::cancel::{Cancel, Cancelled, ProgressMeter};
use crate::engine::dice::Seed;
use crate::engine::level::Level;
use crate::engine::map::{Cell, Map, Mask};

/// What a proposal should achieve.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum DesignGoal {
    /// Make the deal winnable if the map pins every piece, and otherwise most deals.
    Mend,
    /// Pin the deal of the request's seed, and build walls so that this route, which wins it, is the
    /// shortest.
    CloseShortcut(Route),
    /// Pin the deal of the request's seed, and change walls and pieces to reach the difficulty.
    Tune(DifficultyTarget),
    /// Add these kinds of puzzle piece to a few deals, and tune the one that is nearest to the
    /// difficulty.
    Populate(DifficultyTarget, Vec<PuzzleKind>),
}

/// The acceptable difficulties: those within `tolerance` of `target`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct DifficultyTarget {
    target: Difficulty,
    tolerance: u8,
}

impl DifficultyTarget {
    const TOLERANCE: u8 = 10;

    pub(crate) fn around(target: Difficulty) -> Self {
        Self { target, tolerance: Self::TOLERANCE }
    }

    /// Returns the difficulties that lie a noticeable step from `now` towards `end`, or `None` if
    /// there is no room for such a step.
    pub(crate) fn towards(end: Difficulty, now: Difficulty) -> Option<Self> {
        let step = now.away_from(end).min(2 * Self::TOLERANCE);
        let target = Difficulty(if end > now { now.0 + step } else { now.0 - step });
        (step >= Self::TOLERANCE / 2).then_some(Self { target, tolerance: step / 2 })
    }
}

/// What the solver says of a proposed map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Assessment {
    TooBig(Limit),
    /// No win was found for the pinned deal.
    Unproved,
    Winnable(Difficulty),
    /// This percentage of the deals that were tried is proved winnable.
    PercentWinnable(u8),
}

impl Assessment {
    pub(crate) fn difficulty(self) -> Option<Difficulty> {
        if let Self::Winnable(difficulty) = self { Some(difficulty) } else { None }
    }
}

/// A changed map that is offered to the level's maker.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Proposal {
    pub map: Arc<Map>,
    /// The cells that differ from the level. When tuning, they are counted from the pinned deal.
    pub changes: Vec<Cell>,
    /// What the changes do to the level.
    pub effects: Vec<ChangeEffect>,
    pub assessment: Assessment,
    /// Whether the map achieves the aim. If not, it is the closest that was found within the
    /// budget.
    pub reaches_goal: bool,
}

/// What the level's maker asks for. The same request gets the same proposals on every machine.
#[derive(Clone)]
pub(crate) struct DesignRequest {
    pub dealer: Dealer,
    pub aim: DesignGoal,
    pub seed: Seed,
    /// The cells that the maker has locked, which no proposal may change.
    pub locked: Option<Mask>,
    /// Reports how much of the budget is spent.
    pub progress: ProgressMeter,
}

impl DesignRequest {
    pub(crate) fn new(dealer: Dealer, aim: DesignGoal, seed: Seed) -> Self {
        Self { dealer, aim, seed, locked: None, progress: ProgressMeter::default() }
    }

    /// Asks for a level of the `target` difficulty on these walls, with the classic cast and these
    /// kinds of puzzle piece.
    pub(crate) fn populate(
        map: Map,
        target: Difficulty,
        kinds: &[PuzzleKind],
        seed: Seed,
    ) -> Result<Self, ChaseRefusal> {
        Ok(Self::new(
            Dealer::new(Level::classic(map))?,
            DesignGoal::Populate(DifficultyTarget::around(target), kinds.to_vec()),
            seed,
        ))
    }

    pub(crate) fn propose(&self, cancel: &Cancel) -> Result<Proposal, Cancelled> {
        self.propose_without(&BTreeSet::new(), cancel)
    }

    /// Reports up to `most` proposals that reach the aim, no two of which change the same cell. If
    /// there is none, it reports the one that comes closest.
    pub(crate) fn propose_several(
        &self,
        most: usize,
        cancel: &Cancel,
        mut report: impl FnMut(Proposal),
    ) -> Result<(), Cancelled> {
        let mut used = BTreeSet::new();
        for _ in 0..most {
            let proposal = self.propose_without(&used, cancel)?;
            let is_last = !proposal.reaches_goal || proposal.changes.is_empty();
            let is_wanted = proposal.reaches_goal || used.is_empty();
            used.extend(&proposal.changes);
            if is_wanted {
                report(proposal);
            }
            if is_last {
                break;
            }
        }
        Ok(())
    }

    /// Makes one proposal that leaves the `used` cells as they are.
    fn propose_without(
        &self,
        used: &BTreeSet<Cell>,
        cancel: &Cancel,
    ) -> Result<Proposal, Cancelled> {
        if let Some(limit) = Solver::new(self.dealer.clone()).too_big() {
            let map = Arc::clone(&self.dealer.level().map);
            return Ok(Proposal {
                map,
                changes: Vec::new(),
                effects: Vec::new(),
                assessment: Assessment::TooBig(limit),
                reaches_goal: false,
            });
        }
        let is_locked = |cell| {
            used.contains(&cell) || self.locked.as_ref().is_some_and(|locked| locked.contains(cell))
        };
        let context =
            &mut DesignContext::new(&self.dealer, &is_locked, self.seed, cancel, &self.progress);
        match &self.aim {
            DesignGoal::Mend if self.dealer.is_fixed() => mend::deal(context),
            DesignGoal::Mend => mend_deals::most_deals(context, self.seed),
            DesignGoal::CloseShortcut(route) => {
                shortcut::close(context, &self.dealer, self.seed, route)
            }
            DesignGoal::Tune(band) => tune::deal(context, self.seed, *band),
            DesignGoal::Populate(band, kinds) => tune::any_deal(context, self.seed, *band, kinds),
        }
    }
}
