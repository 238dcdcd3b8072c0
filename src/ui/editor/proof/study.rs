//! The solver's work for the editor, off the window's thread.

use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use egui::Context;

use crate::engine::cancel::{Cancel, Cancelled};
use crate::engine::chase::solver::{
    Limit, NoFairDeal, RatedDeals, Rating, RatingPrecision, Solver, SolverVerdict, Survey,
    WorkerThreads,
};
use crate::engine::chase::{Chase, Dealer};
use crate::engine::dice::Seed;
use crate::engine::game::Game;
use crate::engine::level::Level;
use crate::engine::map::Cell;
use crate::ui::kit::job::{Failed, Job};

pub(crate) const SURVEYED_DEALS: u64 = 100;
/// After an edit, this many deals are tried for a winnable one to show.
const FIRST_TRIES: u64 = 8;
const PROGRESS_PERIOD: Duration = Duration::from_millis(100);

/// Which deal to show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Wanted {
    /// The user has yet to ask for one.
    Any,
    Exact(Seed),
    /// The first from this seed on that can be won.
    Fair(Seed),
}

pub(crate) enum Finding {
    MapHasErrors,
    TooBig(Limit),
    Failed(Failed),
    Deal(Box<Deal>),
}

pub(crate) struct Deal {
    pub solver: Arc<Solver>,
    pub wanted: Wanted,
    pub seed: Seed,
    pub is_fixed: bool,
    pub verdict: SolverVerdict,
    /// If it can be won.
    pub rating: Option<Rating>,
    /// Why a fair deal was wanted in vain.
    pub unfair: Option<NoFairDeal>,
    /// The game at its start, and after each turn of the winning route.
    pub turns: Vec<Chase>,
    pub traps: Option<Job<Result<Vec<Cell>, Limit>>>,
}

impl Deal {
    pub(crate) fn start(&self) -> &Chase {
        &self.turns[0]
    }

    pub(crate) fn is_winnable(&self) -> bool {
        matches!(self.verdict, SolverVerdict::Winnable(_))
    }
}

/// Runs jobs one after another. Preparing a large map can't be cancelled, so quick strokes would
/// otherwise pile threads up.
#[derive(Default)]
pub(crate) struct Lane(Arc<Mutex<()>>);

impl Lane {
    /// Give the map's solver, if it has one already.
    pub(crate) fn examine(
        &self,
        ctx: &Context,
        level: &Level,
        solver: Option<Arc<Solver>>,
        wanted: Wanted,
    ) -> Job<Finding> {
        // Or each cancelled job would hold a copy of the map while it waits for its turn.
        let (map, cast) = (Arc::downgrade(&level.map), level.cast);
        self.run(ctx, move |cancel| {
            let map = map.upgrade().ok_or(Cancelled)?;
            let new_solver = || Some(Arc::new(Solver::new(Dealer::new(Level { map, cast }).ok()?)));
            let Some(solver) = solver.or_else(new_solver) else { return Ok(Finding::MapHasErrors) };
            Ok(match solver.too_big() {
                Some(limit) => Finding::TooBig(limit),
                None => Finding::Deal(Box::new(examine(solver, wanted, cancel)?)),
            })
        })
    }

    pub(crate) fn find_traps(&self, ctx: &Context, deal: &Deal) -> Job<Result<Vec<Cell>, Limit>> {
        let (solver, game) = (Arc::clone(&deal.solver), deal.start().clone());
        self.run(ctx, move |cancel| solver.traps(&game, cancel))
    }

    pub(crate) fn sample(&self, ctx: &Context, deal: &Deal) -> Job<RatedDeals> {
        let solver = Arc::clone(&deal.solver);
        self.run(ctx, move |cancel| solver.sample(cancel))
    }

    fn run<T: Send + 'static>(
        &self,
        ctx: &Context,
        work: impl FnOnce(&Cancel) -> Result<T, Cancelled> + Send + 'static,
    ) -> Job<T> {
        let lane = Arc::clone(&self.0);
        Job::spawn(ctx, move |cancel| {
            let _turn = lane.lock().unwrap_or_else(PoisonError::into_inner);
            cancel.check()?;
            work(cancel)
        })
    }
}

fn examine(solver: Arc<Solver>, wanted: Wanted, cancel: &Cancel) -> Result<Deal, Cancelled> {
    let (dealer, first) = (solver.dealer(), Seed::default());
    let is_fixed = dealer.is_fixed();
    let (seed, fair) = match wanted {
        Wanted::Any if !is_fixed => (first, solver.fair_among(first, FIRST_TRIES, cancel)?.map(Ok)),
        Wanted::Any => (first, None),
        Wanted::Exact(seed) => (seed, None),
        Wanted::Fair(seed) => (seed, Some(solver.fair_deal(seed, cancel)?)),
    };
    let (seed, verdict, unfair) = match fair {
        Some(Ok(fair)) => (fair.seed, SolverVerdict::Winnable(fair.route), None),
        none => (seed, solver.solve(&dealer.game(seed), cancel)?, none.and_then(Result::err)),
    };
    let mut game = dealer.game(seed);
    let (mut turns, mut rating) = (vec![game.clone()], None);
    if let SolverVerdict::Winnable(route) = &verdict {
        rating = solver.rate(&game, RatingPrecision::Full, cancel)?;
        turns.extend(route.moves.iter().map_while(|it| game.apply(it).ok().map(|_| game.clone())));
    }
    Ok(Deal { solver, wanted, seed, is_fixed, verdict, rating, unfair, turns, traps: None })
}

/// A survey that can be read while it runs. Dropping it stops it.
pub(crate) struct LiveSurvey {
    so_far: Arc<Mutex<Survey>>,
    pub job: Job<Survey>,
}

impl LiveSurvey {
    pub(crate) fn start(ctx: &Context, solver: &Arc<Solver>) -> Self {
        let so_far = Arc::new(Mutex::new(Survey::default()));
        let (solver, shared, window) = (Arc::clone(solver), Arc::clone(&so_far), ctx.clone());
        let report = move |survey: &Survey| {
            shared.lock().unwrap_or_else(PoisonError::into_inner).clone_from(survey);
            window.request_repaint_after(PROGRESS_PERIOD);
        };
        // One thread, which leaves the other cores to the drawing.
        let work = move |cancel: &Cancel| {
            solver.survey(WorkerThreads::CURRENT_THREAD, Seed(0), SURVEYED_DEALS, cancel, report)
        };
        Self { so_far, job: Job::spawn(ctx, work) }
    }

    pub(crate) fn so_far(&self) -> Survey {
        self.so_far.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    pub(crate) fn is_done(&self) -> bool {
        self.so_far().deals() == SURVEYED_DEALS
    }
}
