//! The solver's work for the proof panel, which runs on worker threads.

use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use egui::Context;

use super::insight::Insight;
use crate::engine::cancel::{Cancel, Cancelled};
use crate::engine::chase::solver::{
    BareVerdict, Limit, NoFairDeal, RatedDeals, Rating, RatingPrecision, Route, RouteQuality,
    Solver, SolverVerdict, Survey, WorkerThreads,
};
use crate::engine::chase::{Chase, Dealer, Move};
use crate::engine::dice::Seed;
use crate::engine::game::Game;
use crate::engine::level::Level;
use crate::ui::kit::job::{Job, JobPanic};

pub(crate) const SURVEYED_DEALS: u64 = 100;
/// After an edit, this many deals are tried for a winnable one to show.
const FIRST_TRIES: u64 = 8;
const PROGRESS_PERIOD: Duration = Duration::from_millis(100);

/// Says which deal of a level the panel is to analyse and show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DealAnalysisRequest {
    /// The user has not asked for a deal, so a winnable one is shown if one is found quickly.
    Any,
    Exact(Seed),
    /// The first deal from this seed on that can be won.
    Fair(Seed),
}

/// The result of analysing a level.
pub(crate) enum LevelAnalysis {
    MapHasErrors,
    TooBig(Limit),
    Failed(JobPanic),
    Deal(Box<AnalysedDeal>),
}

/// One deal of a level, with all that the solver has found out about it.
pub(crate) struct AnalysedDeal {
    pub solver: Arc<Solver>,
    /// The request that led to this deal.
    pub request: DealAnalysisRequest,
    pub seed: Seed,
    /// Whether the map pins every piece, so that this is its only deal.
    pub is_fixed: bool,
    pub verdict: SolverVerdict,
    /// Only a deal that can be won has a rating.
    pub rating: Option<Rating>,
    /// Why no fair deal was found, if one was asked for.
    pub no_fair_deal: Option<NoFairDeal>,
    /// The game at its start, and after each turn of the route on show.
    pub turns: Vec<Chase>,
    /// The moves of the route on show.
    pub shown_moves: Vec<Move>,
    /// The slower findings about a deal that can be won.
    pub(super) insight: Option<Insight>,
}

impl AnalysedDeal {
    pub(crate) fn start(&self) -> &Chase {
        &self.turns[0]
    }

    pub(crate) fn is_winnable(&self) -> bool {
        matches!(self.verdict, SolverVerdict::Winnable(_))
    }

    /// Returns the shortest win that is known so far.
    pub(crate) fn best_route(&self) -> Option<&Route> {
        self.insight.as_ref().and_then(|it| it.best.as_ref()).or(self.verdict.route())
    }

    /// Returns the different wins that are known so far and are as short as any.
    pub(crate) fn shortest_routes(&self) -> &[Route] {
        match self.insight.as_ref().and_then(|it| it.routes.as_ref()) {
            Some(routes) => &routes.examples,
            None => self.best_route().map_or(&[], std::slice::from_ref),
        }
    }

    /// Returns the verdict with its final par, or `None` while a shorter win is being looked for.
    pub(super) fn settled_verdict(&self) -> Option<BareVerdict> {
        match self.is_winnable() {
            true => self.insight.as_ref()?.best.clone().map(BareVerdict::Winnable),
            false => Some((&self.verdict).into()),
        }
    }

    /// Starts the slower findings if they aren't under way, and takes those that have arrived. They
    /// include the needless pieces only if every game has this deal.
    pub(super) fn follow_insight(&mut self, ctx: &Context, is_only_deal: bool) {
        let Some(found) = self.verdict.route() else { return };
        let insight = self.insight.get_or_insert_with(|| {
            let difficulty = self.rating.as_ref().filter(|_| is_only_deal).map(|it| it.difficulty);
            Insight::start(
                ctx,
                Arc::clone(&self.solver),
                self.turns[0].clone(),
                found.clone(),
                difficulty,
            )
        });
        insight.follow();
    }

    /// Puts the shortest route with this index on show, unless it is on show already.
    pub(super) fn show_route(&mut self, index: usize) {
        let Some(route) =
            self.shortest_routes().get(index).filter(|it| it.moves != self.shown_moves)
        else {
            return;
        };
        let (moves, mut game) = (route.moves.clone(), self.start().clone());
        self.turns.truncate(1);
        self.turns.extend(moves.iter().map_while(|it| game.apply(it).ok().map(|_| game.clone())));
        self.shown_moves = moves;
    }

    /// Starts to rate the first few deals of the same level.
    pub(crate) fn sample_level(&self, ctx: &Context) -> Job<RatedDeals> {
        let solver = Arc::clone(&self.solver);
        Job::spawn(ctx, move |cancel| solver.sample(cancel))
    }
}

/// Analyses the requested deal of a level. Pass the level's `solver` if an earlier analysis built
/// one, since building it takes long on a large map and can't be interrupted.
pub(crate) fn analyse(
    level: Level,
    solver: Option<Arc<Solver>>,
    request: DealAnalysisRequest,
    cancel: &Cancel,
) -> Result<LevelAnalysis, Cancelled> {
    let new_solver = || Some(Arc::new(Solver::new(Dealer::new(level).ok()?)));
    let Some(solver) = solver.or_else(new_solver) else { return Ok(LevelAnalysis::MapHasErrors) };
    cancel.check()?;
    let analysis = match solver.too_big() {
        Some(limit) => LevelAnalysis::TooBig(limit),
        None => LevelAnalysis::Deal(Box::new(analyse_deal(solver, request, cancel)?)),
    };
    // An outdated result is freed here, where that does not delay a frame.
    cancel.check().map(|()| analysis)
}

/// Chooses the deal that the request asks for, solves it and rates it.
fn analyse_deal(
    solver: Arc<Solver>,
    request: DealAnalysisRequest,
    cancel: &Cancel,
) -> Result<AnalysedDeal, Cancelled> {
    let (dealer, first) = (solver.dealer(), Seed::default());
    let is_fixed = dealer.is_fixed();
    let (seed, fair) = match request {
        DealAnalysisRequest::Any if !is_fixed => {
            (first, solver.fair_among(first, FIRST_TRIES, cancel)?.map(Ok))
        }
        DealAnalysisRequest::Any => (first, None),
        DealAnalysisRequest::Exact(seed) => (seed, None),
        DealAnalysisRequest::Fair(seed) => (seed, Some(solver.fair_deal(seed, cancel)?)),
    };
    let (seed, verdict, no_fair_deal) = match fair {
        Some(Ok(fair)) => (fair.seed, SolverVerdict::Winnable(fair.route), None),
        none => (seed, solver.solve(&dealer.game(seed), cancel)?, none.and_then(Result::err)),
    };
    let game = dealer.game(seed);
    let rating = match verdict.route() {
        Some(_) => solver.rate(&game, RatingPrecision::Full, cancel)?,
        None => None,
    };
    let (turns, shown_moves) = (vec![game], Vec::new());
    let mut deal = AnalysedDeal {
        solver,
        request,
        seed,
        is_fixed,
        verdict,
        rating,
        no_fair_deal,
        turns,
        shown_moves,
        insight: None,
    };
    deal.show_route(0);
    Ok(deal)
}

/// A survey that can be read while it runs. It first counts the winnable deals, which is quick,
/// and then finds their pars. Dropping it stops it.
pub(crate) struct LiveSurvey {
    so_far: Arc<Mutex<Survey>>,
    pub job: Job<Survey>,
}

impl LiveSurvey {
    pub(crate) fn start(ctx: &Context, solver: &Arc<Solver>) -> Self {
        let so_far = Arc::new(Mutex::new(Survey::default()));
        let (solver, shared, window) = (Arc::clone(solver), Arc::clone(&so_far), ctx.clone());
        let work = move |cancel: &Cancel| {
            let survey = |quality, update: fn(&mut Survey, &Survey)| {
                // The survey uses one thread, which leaves the other cores to the editor.
                solver.survey(
                    WorkerThreads::CURRENT_THREAD,
                    Seed(0),
                    SURVEYED_DEALS,
                    quality,
                    cancel,
                    |new| {
                        update(&mut shared.lock().unwrap_or_else(PoisonError::into_inner), new);
                        window.request_repaint_after(PROGRESS_PERIOD);
                    },
                )
            };
            survey(RouteQuality::Any, Survey::clone_from)?;
            survey(RouteQuality::Shortest, |so_far, new| so_far.pars.clone_from(&new.pars))
        };
        Self { so_far, job: Job::spawn(ctx, work) }
    }

    pub(crate) fn so_far(&self) -> Survey {
        self.so_far.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    pub(crate) fn is_done(&self) -> bool {
        self.job.peek().is_some()
    }
}
