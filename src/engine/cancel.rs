//! Lets one thread cancel long work on another, and watch its progress.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU8, Ordering};

/// Asks work on another thread to stop. Clones share the one flag.
#[derive(Clone, Debug, Default)]
pub(crate) struct Cancel(Arc<AtomicBool>);

/// The error with which work ends after it was asked to stop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Cancelled;

impl Cancel {
    pub(crate) fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Fails if the work was asked to stop. Long work calls this often.
    pub(crate) fn check(&self) -> Result<(), Cancelled> {
        if self.0.load(Ordering::Relaxed) { Err(Cancelled) } else { Ok(()) }
    }
}

/// The progress of work on another thread, in percent. Clones share the same value.
#[derive(Clone, Debug, Default)]
pub(crate) struct ProgressMeter(Arc<AtomicU8>);

impl ProgressMeter {
    pub(crate) fn set(&self, done: u64, all: u64) {
        self.0.store((100 * done / all).min(100) as u8, Ordering::Relaxed);
    }

    pub(crate) fn percent(&self) -> u8 {
        self.0.load(Ordering::Relaxed)
    }
}
