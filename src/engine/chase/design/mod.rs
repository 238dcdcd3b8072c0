//! Proposes small changes that mend a level, or bring it to a difficulty. `docs/solver.md`
//! explains the methods.

mod cures;
mod mend;
mod mend_deals;
#[cfg(test)]
mod promise_tests;
mod share;
#[cfg(test)]
mod tests;
mod tune;
mod workshop;

use std::collections::BTreeSet;
use std::sync::Arc;

pub(crate) use share::SOUND_PERCENT;
use workshop::Workshop;

use super::solver::{Difficulty, Limit, Solver};
use super::{Dealer, Refusal};
use crate::engine::cancel::{Cancel, Cancelled, Gauge};
use crate::engine::dice::Seed;
use crate::engine::edit::Mask;
use crate::engine::level::Level;
use crate::engine::map::{Cell, Map};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Aim {
    /// Make the pinned deal winnable, or else most deals.
    Mend,
    /// Pin the deal of the seed, and change it.
    Tune(Band),
    /// The same with the most promising of a few deals.
    Populate(Band),
}

/// The difficulties that will do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Band {
    target: Difficulty,
    slack: u8,
}

impl Band {
    const SLACK: u8 = 10;

    pub(crate) fn around(target: Difficulty) -> Self {
        Self { target, slack: Self::SLACK }
    }

    /// A noticeable step from `now` towards `end`. `None` if there is no room for one.
    pub(crate) fn towards(end: Difficulty, now: Difficulty) -> Option<Self> {
        let step = now.away_from(end).min(2 * Self::SLACK);
        let target = Difficulty(if end > now { now.0 + step } else { now.0 - step });
        (step >= Self::SLACK / 2).then_some(Self { target, slack: step / 2 })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Merit {
    TooBig(Limit),
    /// No win was found for the pinned deal.
    Unproved,
    Winnable(Difficulty),
    /// This percentage of the deals that were tried is proved winnable.
    Share(u8),
}

impl Merit {
    pub(crate) fn difficulty(self) -> Option<Difficulty> {
        if let Self::Winnable(difficulty) = self { Some(difficulty) } else { None }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Proposal {
    pub map: Arc<Map>,
    /// The cells that differ from the level, or from its deal if that was pinned for it.
    pub changes: Vec<Cell>,
    pub merit: Merit,
    /// If not, it is the nearest that was found within the budget.
    pub reaches_aim: bool,
}

/// What the maker asks for. The same request gets the same proposals on every machine.
#[derive(Clone)]
pub(crate) struct Request {
    pub dealer: Dealer,
    pub aim: Aim,
    pub seed: Seed,
    /// These cells must stay as they are.
    pub held: Option<Mask>,
    pub gauge: Gauge,
}

impl Request {
    pub(crate) fn new(dealer: Dealer, aim: Aim, seed: Seed) -> Self {
        Self { dealer, aim, seed, held: None, gauge: Gauge::default() }
    }

    /// For a level of the classic cast on these walls.
    pub(crate) fn populate(map: Map, target: Difficulty, seed: Seed) -> Result<Self, Refusal> {
        Ok(Self::new(Dealer::new(Level::classic(map))?, Aim::Populate(Band::around(target)), seed))
    }

    pub(crate) fn propose(&self, cancel: &Cancel) -> Result<Proposal, Cancelled> {
        self.propose_without(&BTreeSet::new(), cancel)
    }

    /// Reports up to `most` proposals that reach the aim, no two of which change the same cell. If
    /// there is none, it reports the nearest.
    pub(crate) fn propose_several(
        &self,
        most: usize,
        cancel: &Cancel,
        mut report: impl FnMut(Proposal),
    ) -> Result<(), Cancelled> {
        let mut used = BTreeSet::new();
        for _ in 0..most {
            let proposal = self.propose_without(&used, cancel)?;
            let is_last = !proposal.reaches_aim || proposal.changes.is_empty();
            let is_wanted = proposal.reaches_aim || used.is_empty();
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
                merit: Merit::TooBig(limit),
                reaches_aim: false,
            });
        }
        let is_held = |cell| {
            used.contains(&cell) || self.held.as_ref().is_some_and(|held| held.contains(cell))
        };
        let shop = &mut Workshop::new(&self.dealer, &is_held, self.seed, cancel, &self.gauge);
        match self.aim {
            Aim::Mend if self.dealer.is_fixed() => mend::deal(shop),
            Aim::Mend => mend_deals::most(shop, self.seed),
            Aim::Tune(band) => tune::deal(shop, self.seed, band),
            Aim::Populate(band) => tune::any_deal(shop, self.seed, band),
        }
    }
}
