//! Limits on the solver's work. Budgets count states, never seconds, so that every machine gives
//! the same answer.

use crate::engine::cancel::{Cancel, Cancelled};

/// The budget that ran out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Limit {
    /// The region in play has too many cells to try.
    Size { cells: usize, most: usize },
    /// A table or a search needed more than this many entries.
    States(usize),
}

/// Why the solver's work ended before it had an answer.
#[derive(Debug)]
pub(crate) enum Interruption {
    Cancelled,
    OverBudget(Limit),
}

impl From<Cancelled> for Interruption {
    fn from(_: Cancelled) -> Self {
        Self::Cancelled
    }
}

/// How much the solver may use on one deal. A smaller budget never changes an answer; it only stops
/// the same work sooner.
#[derive(Clone, Copy)]
pub(crate) struct Budget<'a> {
    pub cancel: &'a Cancel,
    /// Whether running out is final. If not, the caller tries again with a larger budget.
    pub is_full: bool,
    /// The most entries in a `PairTable`.
    pub pairs: usize,
    /// The most pairs that the `OneMonsterSolver` may have reached without knowing their answer yet.
    pub open_pairs: usize,
    /// The most different answers in a `CollectableSetsTable`.
    pub distinct_answers: usize,
    /// The most states of the whole game in any one search.
    pub states: usize,
}

impl<'a> Budget<'a> {
    /// This many full budgets fit in 512 MB, beside the tables of the largest map.
    const FULL_AT_ONCE: usize = 2;

    pub(crate) fn full(cancel: &'a Cancel) -> Self {
        Self::shared(cancel, 1)
    }

    /// Returns a small budget for one of many candidates, which is dropped if it is hard to decide.
    pub(crate) fn trial(cancel: &'a Cancel) -> Self {
        Self { states: 60_000, ..Self::full(cancel) }
    }

    /// Returns the budget for one of a level's many possible edits.
    pub(crate) fn for_an_edit(cancel: &'a Cancel) -> Self {
        Self { states: 300_000, ..Self::full(cancel) }
    }

    /// Turns a search that ran out of this budget into `None`, for work that an answer can do
    /// without. If a larger budget will be tried, it stays an error, so that no answer depends on
    /// how the budget was shared.
    pub(crate) fn tolerate<T>(
        self,
        result: Result<T, Interruption>,
    ) -> Result<Option<T>, Interruption> {
        match result {
            Err(Interruption::OverBudget(_)) if self.is_full => Ok(None),
            result => result.map(Some),
        }
    }

    /// Returns the budget for each of `workers` threads that run at the same time.
    pub(crate) fn shared(cancel: &'a Cancel, workers: usize) -> Self {
        let share = |full: usize| full * Self::FULL_AT_ONCE / workers.max(Self::FULL_AT_ONCE);
        Self {
            cancel,
            is_full: workers <= Self::FULL_AT_ONCE,
            pairs: share(18_000_000),
            open_pairs: share(1_000_000),
            distinct_answers: share(50_000),
            states: share(1_500_000),
        }
    }

    /// Tells how many threads should retry the deals that `workers` threads left undecided. Returns
    /// `None` if those already had full budgets.
    pub(crate) fn fewer_workers(workers: usize) -> Option<usize> {
        (workers > Self::FULL_AT_ONCE).then(|| (workers / 3).max(Self::FULL_AT_ONCE))
    }
}

/// Fails if `used` is over the budget of `most`.
pub(crate) fn check_limit(used: usize, most: usize) -> Result<(), Interruption> {
    if used > most { Err(Interruption::OverBudget(Limit::States(most))) } else { Ok(()) }
}
