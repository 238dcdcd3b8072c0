use std::num::NonZero;
use std::thread;

use crate::engine::chase::solver::Crew;

pub(crate) fn crew_of(size: usize) -> Crew {
    let run = |size, work: &(dyn Fn() + Sync)| {
        thread::scope(|scope| (0..size).for_each(|_| drop(scope.spawn(work))));
    };
    Crew { size, run }
}

pub(crate) fn every_core() -> Crew {
    crew_of(thread::available_parallelism().map_or(1, NonZero::get))
}
