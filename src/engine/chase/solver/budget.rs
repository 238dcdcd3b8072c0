//! What ends the solver's work early. Budgets count states, never seconds, so that every machine
//! gives the same answer.

use crate::engine::cancel::{Cancel, Cancelled};

/// The budget that ran out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Limit {
    /// The region in play has too many cells to try.
    Size {
        cells: usize,
        most: usize,
    },
    States(usize),
}

#[derive(Debug)]
pub(crate) enum Stop {
    Cancelled,
    Spent(Limit),
}

impl From<Cancelled> for Stop {
    fn from(_: Cancelled) -> Self {
        Self::Cancelled
    }
}

/// What one deal may use. A smaller budget only stops the same work sooner.
#[derive(Clone, Copy)]
pub(crate) struct Budget<'a> {
    pub cancel: &'a Cancel,
    /// Whether running out is final, rather than a reason to try again with more.
    pub is_full: bool,
    /// Places for Potter and the Gnome in a table.
    pub pairs: usize,
    /// Pairs whose part of the graph is still being explored.
    pub open_pairs: usize,
    /// Different sets of hauls.
    pub hauls: usize,
    /// States of the whole game, in any one search.
    pub states: usize,
}

impl<'a> Budget<'a> {
    /// How many full budgets fit in 512 MB, beside the tables of the largest map.
    const FULL_AT_ONCE: usize = 2;

    pub(crate) fn full(cancel: &'a Cancel) -> Self {
        Self::shared(cancel, 1)
    }

    /// For one of many candidates, which is dropped if it is hard to settle.
    pub(crate) fn trial(cancel: &'a Cancel) -> Self {
        Self { states: 60_000, ..Self::full(cancel) }
    }

    /// The budget of each of `workers` threads.
    pub(crate) fn shared(cancel: &'a Cancel, workers: usize) -> Self {
        let share = |full: usize| full * Self::FULL_AT_ONCE / workers.max(Self::FULL_AT_ONCE);
        Self {
            cancel,
            is_full: workers <= Self::FULL_AT_ONCE,
            pairs: share(18_000_000),
            open_pairs: share(1_000_000),
            hauls: share(50_000),
            states: share(1_500_000),
        }
    }

    /// How many threads should try again what `workers` left open. `None` if they had full budgets.
    pub(crate) fn fewer_workers(workers: usize) -> Option<usize> {
        (workers > Self::FULL_AT_ONCE).then(|| (workers / 3).max(Self::FULL_AT_ONCE))
    }
}

pub(crate) fn within(used: usize, most: usize) -> Result<(), Stop> {
    if used > most { Err(Stop::Spent(Limit::States(most))) } else { Ok(()) }
}
