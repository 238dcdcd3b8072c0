//! Solves many deals of one map, to find the first fair one or to count how many can be won. A deal
//! is where one seed puts the pieces, and it is fair if it is proved winnable.

use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

use super::budget::Budget;
use super::{Limit, LossReason, Route, RouteQuality, SearchResult, Solver, SolverVerdict};
use crate::engine::cancel::{Cancel, Cancelled};
use crate::engine::dice::Seed;

/// On a large map, the proof of par uses up each budget in turn, and the allocator keeps what every
/// thread has freed. More threads than this would take over 512 MB.
const MOST_THREADS_FOR_PAR: usize = 4;

/// A seed whose deal can be won, with the moves that win it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct FairDeal {
    pub seed: Seed,
    pub route: Route,
}

/// Why no winnable deal was found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum NoFairDeal {
    /// The map fixes where every piece stands, and that one deal is lost.
    Pinned(LossReason),
    /// The map is too big, or its only deal is too hard to decide.
    Undecided(Limit),
    /// None of this many seeds was proved winnable.
    NoneAmong { seeds: u64 },
}

/// Counts the verdicts on the deals of consecutive seeds.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Survey {
    /// For each par, how many deals have it. It is empty if the survey took any route as a win.
    pub pars: BTreeMap<u32, u64>,
    pub winnable: u64,
    pub unwinnable: u64,
    pub undecided: u64,
}

impl Survey {
    pub(crate) fn deals(&self) -> u64 {
        self.winnable + self.unwinnable + self.undecided
    }

    /// Returns the lowest par and the highest, or `None` if no deal was won.
    pub(crate) fn par_range(&self) -> Option<(u32, u32)> {
        Some((*self.pars.keys().next()?, *self.pars.keys().next_back()?))
    }

    pub(crate) fn median_par(&self) -> Option<u32> {
        let (half, mut passed) = (self.pars.values().sum::<u64>() / 2, 0);
        self.pars.iter().find_map(|(par, count)| {
            passed += count;
            (passed > half).then_some(*par)
        })
    }

    /// Counts `deals` deals that all have this result.
    fn add(&mut self, result: &SearchResult, quality: RouteQuality, deals: u64) {
        if let (SearchResult::Won(route), RouteQuality::Shortest) = (result, quality) {
            *self.pars.entry(route.turns()).or_default() += deals;
        }
        *match result {
            SearchResult::Won(_) => &mut self.winnable,
            SearchResult::Lost(_) => &mut self.unwinnable,
            SearchResult::Undecided(_) => &mut self.undecided,
        } += deals;
    }
}

/// The threads that a caller lends to a survey, since the engine starts none of its own.
#[derive(Clone, Copy)]
pub(crate) struct WorkerThreads {
    pub size: usize,
    /// Runs the work on the given number of threads at once, and waits for all of them.
    pub run: fn(usize, &(dyn Fn() + Sync)),
}

impl WorkerThreads {
    /// Runs the work on the caller's own thread.
    pub(crate) const CURRENT_THREAD: Self = Self { size: 1, run: |_, work| work() };
}

impl Solver {
    /// Finds the first deal, from the seed `first` on, that is proved winnable. It tries 500 seeds,
    /// or as few as 10 on a big map.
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
                SolverVerdict::Winnable(route) => Ok(FairDeal { seed: first, route }),
                SolverVerdict::Unwinnable(reason) => Err(NoFairDeal::Pinned(reason)),
                SolverVerdict::Undecided(limit) => Err(NoFairDeal::Undecided(limit)),
            });
        }
        let seeds = (200_000_000 / self.work_of_a_deal()).clamp(10, 500);
        Ok(self.fair_among(first, seeds, cancel)?.ok_or(NoFairDeal::NoneAmong { seeds }))
    }

    /// Finds the first deal that is proved winnable among `seeds` seeds from `first` on.
    pub(crate) fn fair_among(
        &self,
        first: Seed,
        seeds: u64,
        cancel: &Cancel,
    ) -> Result<Option<FairDeal>, Cancelled> {
        for seed in (0..seeds).map(|steps| first.after(steps)) {
            if let SearchResult::Won(route) =
                self.decide(&self.dealer.game(seed), RouteQuality::Short, Budget::full(cancel))?
            {
                return Ok(Some(FairDeal { seed, route }));
            }
        }
        Ok(None)
    }

    /// Solves up to `deals` deals from the seed `first` on, and stops at the first that can be won.
    pub(crate) fn survey_until_a_win(
        &self,
        first: Seed,
        deals: u64,
        cancel: &Cancel,
    ) -> Result<Survey, Cancelled> {
        let mut survey = Survey::default();
        while survey.deals() < deals && survey.winnable == 0 {
            let game = self.dealer.game(first.after(survey.deals()));
            survey.add(
                &self.decide(&game, RouteQuality::Any, Budget::full(cancel))?,
                RouteQuality::Any,
                1,
            );
        }
        Ok(survey)
    }

    /// Solves `deals` deals from the seed `first` on, and calls `progress` with each new total. It
    /// notes their pars if the `quality` is `Shortest`.
    ///
    /// Many threads get a small budget each. What they leave undecided goes to fewer threads with
    /// larger budgets, so neither the memory nor the answer depends on the number of threads.
    pub(crate) fn survey(
        &self,
        threads: WorkerThreads,
        first: Seed,
        deals: u64,
        quality: RouteQuality,
        cancel: &Cancel,
        progress: impl Fn(&Survey) + Sync,
    ) -> Result<Survey, Cancelled> {
        let mut survey = Survey::default();
        if deals > 0 && (self.dealer.is_fixed() || self.graph.is_err()) {
            let result = self.decide(&self.dealer.game(first), quality, Budget::full(cancel))?;
            survey.add(&result, quality, deals);
            return Ok(survey);
        }
        let mut seeds: Box<dyn Iterator<Item = Seed> + Send> =
            Box::new((0..deals).map(move |steps| first.after(steps)));
        let mut next_workers = Some(match quality {
            RouteQuality::Shortest => threads.size.min(MOST_THREADS_FOR_PAR),
            RouteQuality::Any | RouteQuality::Short => threads.size,
        });
        while let Some(workers) = next_workers {
            next_workers = Budget::fewer_workers(workers);
            let mut undecided = Vec::new();
            self.decide_each(
                seeds,
                WorkerThreads { size: workers, ..threads },
                quality,
                cancel,
                |seed, result| {
                    if next_workers.is_some() && matches!(result, SearchResult::Undecided(_)) {
                        undecided.push(seed);
                    } else {
                        survey.add(&result, quality, 1);
                        progress(&survey);
                    }
                },
            );
            cancel.check()?;
            seeds = Box::new(undecided.into_iter());
        }
        Ok(survey)
    }

    /// Shares the seeds out among the threads, and calls `report` with the result for each.
    fn decide_each(
        &self,
        seeds: impl Iterator<Item = Seed> + Send,
        threads: WorkerThreads,
        quality: RouteQuality,
        cancel: &Cancel,
        report: impl FnMut(Seed, SearchResult) + Send,
    ) {
        let (seeds, report) = (Mutex::new(seeds), Mutex::new(report));
        let next_seed = || seeds.lock().unwrap_or_else(PoisonError::into_inner).next();
        let budget = Budget::shared(cancel, threads.size);
        (threads.run)(threads.size, &|| {
            while let Some(seed) = next_seed()
                && let Ok(result) = self.decide(&self.dealer.game(seed), quality, budget)
            {
                report.lock().unwrap_or_else(PoisonError::into_inner)(seed, result);
            }
        });
    }
}
