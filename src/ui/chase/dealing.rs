//! Turns a level into a game that is ready to play. It runs on a worker, because the search for a
//! fair deal can take long.

use std::sync::Arc;

use egui::Context;

use crate::engine::cancel::{Cancel, Cancelled};
use crate::engine::chase::solver::{NoFairDeal, Solver, SolverVerdict};
use crate::engine::chase::{Chase, ChaseRefusal, ChaseStart, Dealer, Move};
use crate::engine::dice::Seed;
use crate::engine::game::Run;
use crate::engine::pack::AnyLevel;
use crate::store::Play;
use crate::ui::kit::job::Job;
use crate::ui::shell::fresh_seed;

/// Which deal of a level to play, and from which position.
#[derive(Clone, Debug)]
pub(crate) enum DealRequest {
    /// The deal of this seed, whether or not it can be won.
    Exact(Seed),
    /// The first deal from this seed on that can be won.
    Fair(Seed),
    /// The deal of this seed, with these moves already made.
    After(Seed, Vec<Move>),
    /// A saved game, which goes on where it stopped.
    Resumed(Box<Play<Chase>>),
    /// A new game on the deal of this run, which is shown as the ghost.
    Against(Box<Run<Chase>>),
}

impl DealRequest {
    /// Asks for the level's own deal if it has one, and else for a random deal.
    pub(crate) fn of(level: &AnyLevel, fair: bool) -> Self {
        let spec = level.spec();
        spec.seed
            .or(spec.route.as_ref().map(|_| Seed::default()))
            .map_or_else(|| Self::random(fair), Self::Exact)
    }

    pub(crate) fn random(fair: bool) -> Self {
        let seed = fresh_seed();
        if fair { Self::Fair(seed) } else { Self::Exact(seed) }
    }
}

/// A game that is ready to play, with what the solver found out while dealing it.
pub(crate) struct DealtGame {
    pub play: Play<Chase>,
    pub solver: Arc<Solver>,
    /// Whether the deal can be won, if that is known already.
    pub verdict: Option<SolverVerdict>,
    /// If a fair deal was asked for and none was found, this says why.
    pub no_fair_deal: Option<NoFairDeal>,
    /// The run to show as the ghost, if the player chose one.
    pub rival: Option<Run<Chase>>,
}

pub(crate) fn deal(
    ctx: &Context,
    level: AnyLevel,
    deal: DealRequest,
) -> Job<Result<DealtGame, ChaseRefusal>> {
    Job::spawn(ctx, move |cancel| match Dealer::new(level.level()) {
        Ok(dealer) => prepare(&level, Solver::new(dealer), deal, cancel),
        Err(refusal) => Ok(Err(refusal)),
    })
}

fn prepare(
    level: &AnyLevel,
    solver: Solver,
    deal: DealRequest,
    cancel: &Cancel,
) -> Result<Result<DealtGame, ChaseRefusal>, Cancelled> {
    let (seed, verdict, no_fair_deal) = match &deal {
        DealRequest::Resumed(play) => (play.run.start().seed, None, None),
        DealRequest::Against(rival) => (rival.start().seed, None, None),
        DealRequest::Fair(first) if !solver.dealer().is_fixed() => {
            match solver.fair_deal(*first, cancel)? {
                Ok(fair) => (fair.seed, Some(SolverVerdict::Winnable(fair.route)), None),
                Err(why) => (*first, None, Some(why)),
            }
        }
        DealRequest::Exact(seed) | DealRequest::Fair(seed) | DealRequest::After(seed, _) => {
            (*seed, None, None)
        }
    };
    let is_own_deal = solver.dealer().is_fixed() || level.spec().seed == Some(seed);
    let verdict =
        verdict.or(level.spec().route.clone().filter(|_| is_own_deal).map(SolverVerdict::Winnable));
    let begun = || Run::begin(ChaseStart::new(level.level(), seed));
    let (play, rival) = match deal {
        DealRequest::Resumed(play) => (Ok(*play), None),
        DealRequest::Against(rival) => {
            let mut run = (*rival).clone();
            run.rewind(0);
            (Ok(Play::new(run, level.name())), Some(*rival))
        }
        DealRequest::After(_, moves) => {
            let played = |mut run: Run<Chase>| {
                moves.into_iter().try_for_each(|it| run.apply(it).map(drop)).map(|()| run)
            };
            (begun().and_then(played).map(|run| Play::new(run, level.name())), None)
        }
        _ => (begun().map(|run| Play::new(run, level.name())), None),
    };
    Ok(play.map(|play| DealtGame { play, solver: Arc::new(solver), verdict, no_fair_deal, rival }))
}
