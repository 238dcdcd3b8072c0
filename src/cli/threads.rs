//! Supplies threads to the solver, since the engine starts none of its own.

use std::num::NonZero;
use std::thread;

use crate::engine::chase::solver::WorkerThreads;

/// Returns a runner that executes the solver's work on `size` threads at once.
pub(crate) fn worker_threads(size: usize) -> WorkerThreads {
    let run = |size, work: &(dyn Fn() + Sync)| {
        thread::scope(|scope| (0..size).for_each(|_| drop(scope.spawn(work))));
    };
    WorkerThreads { size, run }
}

/// Returns a runner with one thread for each processor core.
pub(crate) fn every_core() -> WorkerThreads {
    worker_threads(thread::available_parallelism().map_or(1, NonZero::get))
}
