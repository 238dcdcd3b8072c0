//! Work on many deals of one map: the first fair one, and a survey.

use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

use super::budget::Budget;
use super::{Finding, Limit, Reason, Route, Solver, Verdict, Wish};
use crate::engine::cancel::{Cancel, Cancelled};
use crate::engine::dice::Seed;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct FairDeal {
    pub seed: Seed,
    pub route: Route,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum NoFairDeal {
    /// The map pins its one deal, and that is lost.
    Pinned(Reason),
    /// The map is too big, or its one deal too hard.
    Undecided(Limit),
    NoneAmong {
        seeds: u64,
    },
}

/// The verdicts on a run of deals.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Survey {
    /// How many winnable deals have each par. It comes from a quick search, and may be too long.
    pub pars: BTreeMap<u32, u64>,
    pub unwinnable: u64,
    pub undecided: u64,
}

impl Survey {
    pub(crate) fn winnable(&self) -> u64 {
        self.pars.values().sum()
    }

    pub(crate) fn deals(&self) -> u64 {
        self.winnable() + self.unwinnable + self.undecided
    }

    /// The lowest par and the highest.
    pub(crate) fn par_range(&self) -> Option<(u32, u32)> {
        Some((*self.pars.keys().next()?, *self.pars.keys().next_back()?))
    }

    pub(crate) fn median_par(&self) -> Option<u32> {
        let (half, mut passed) = (self.winnable() / 2, 0);
        self.pars.iter().find_map(|(par, count)| {
            passed += count;
            (passed > half).then_some(*par)
        })
    }

    fn add(&mut self, finding: &Finding, deals: u64) {
        *match finding {
            Finding::Won(route) => self.pars.entry(route.turns()).or_default(),
            Finding::LostToGnome(_) | Finding::LostToAll => &mut self.unwinnable,
            Finding::Open(_) => &mut self.undecided,
        } += deals;
    }
}

/// The threads that a caller lends to a survey.
#[derive(Clone, Copy)]
pub(crate) struct Crew {
    pub size: usize,
    /// Runs the work on so many threads at once, and waits for them.
    pub run: fn(usize, &(dyn Fn() + Sync)),
}

impl Crew {
    /// The caller's own thread.
    pub(crate) const ALONE: Self = Self { size: 1, run: |_, work| work() };
}

impl Solver {
    /// The first deal from `first` on that is proved winnable.
    pub(crate) fn fair_deal(
        &self,
        first: Seed,
        cancel: &Cancel,
    ) -> Result<Result<FairDeal, NoFairDeal>, Cancelled> {
        if let Some(limit) = self.too_big() {
            return Ok(Err(NoFairDeal::Undecided(limit)));
        }
        if self.dealer.is_fixed() {
            return Ok(match self.solve(&self.dealer.game(first), cancel)? {
                Verdict::Winnable(route) => Ok(FairDeal { seed: first, route }),
                Verdict::Unwinnable(reason) => Err(NoFairDeal::Pinned(reason)),
                Verdict::Undecided(limit) => Err(NoFairDeal::Undecided(limit)),
            });
        }
        let seeds = (200_000_000 / self.work_of_a_deal()).clamp(10, 500);
        Ok(self.fair_among(first, seeds, cancel)?.ok_or(NoFairDeal::NoneAmong { seeds }))
    }

    /// The same, among so many seeds only.
    pub(crate) fn fair_among(
        &self,
        first: Seed,
        seeds: u64,
        cancel: &Cancel,
    ) -> Result<Option<FairDeal>, Cancelled> {
        for seed in (0..seeds).map(|steps| first.after(steps)) {
            if let Finding::Won(route) =
                self.settle(&self.dealer.game(seed), Wish::ShortRoute, Budget::full(cancel))?
            {
                return Ok(Some(FairDeal { seed, route }));
            }
        }
        Ok(None)
    }

    /// Settles up to `deals` deals from `first` on, and stops at the first that can be won.
    pub(crate) fn survey_until_a_win(
        &self,
        first: Seed,
        deals: u64,
        cancel: &Cancel,
    ) -> Result<Survey, Cancelled> {
        let mut survey = Survey::default();
        while survey.deals() < deals && survey.winnable() == 0 {
            let game = self.dealer.game(first.after(survey.deals()));
            survey.add(&self.settle(&game, Wish::AnyRoute, Budget::full(cancel))?, 1);
        }
        Ok(survey)
    }

    /// Settles `deals` deals from `first` on. `progress` sees each new total.
    ///
    /// Many threads get a small budget each. What they leave open goes to fewer threads with more,
    /// so neither the memory nor the answer depends on how many there are.
    pub(crate) fn survey(
        &self,
        crew: Crew,
        first: Seed,
        deals: u64,
        cancel: &Cancel,
        progress: impl Fn(&Survey) + Sync,
    ) -> Result<Survey, Cancelled> {
        let mut survey = Survey::default();
        if deals > 0 && (self.dealer.is_fixed() || self.arena.is_err()) {
            survey.add(
                &self.settle(&self.dealer.game(first), Wish::ShortRoute, Budget::full(cancel))?,
                deals,
            );
            return Ok(survey);
        }
        let mut seeds: Box<dyn Iterator<Item = Seed> + Send> =
            Box::new((0..deals).map(move |steps| first.after(steps)));
        let mut round = Some(crew.size);
        while let Some(workers) = round {
            round = Budget::fewer_workers(workers);
            let mut open = Vec::new();
            self.settle_each(seeds, Crew { size: workers, ..crew }, cancel, |seed, finding| {
                if round.is_some() && matches!(finding, Finding::Open(_)) {
                    open.push(seed);
                } else {
                    survey.add(&finding, 1);
                    progress(&survey);
                }
            });
            cancel.check()?;
            seeds = Box::new(open.into_iter());
        }
        Ok(survey)
    }

    fn settle_each(
        &self,
        seeds: impl Iterator<Item = Seed> + Send,
        crew: Crew,
        cancel: &Cancel,
        report: impl FnMut(Seed, Finding) + Send,
    ) {
        let (seeds, report) = (Mutex::new(seeds), Mutex::new(report));
        let next_seed = || seeds.lock().unwrap_or_else(PoisonError::into_inner).next();
        let budget = Budget::shared(cancel, crew.size);
        (crew.run)(crew.size, &|| {
            while let Some(seed) = next_seed()
                && let Ok(finding) = self.settle(&self.dealer.game(seed), Wish::AnyRoute, budget)
            {
                report.lock().unwrap_or_else(PoisonError::into_inner)(seed, finding);
            }
        });
    }
}
