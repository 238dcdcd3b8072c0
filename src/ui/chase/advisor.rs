//! What the solver can tell the player: the par, the next move, and where a lost game went wrong.

use std::sync::Arc;

use egui::Context;

use crate::engine::chase::solver::{LastChance, Route, RouteKind, Solver, SolverVerdict};
use crate::engine::chase::{Chase, Move};
use crate::engine::game::Run;
use crate::ui::kit::job::Job;

/// The answer to the player's request for a hint.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Hint {
    /// The solver is still at work.
    Thinking,
    Play(Move),
    /// No win exists from this position.
    Lost,
    /// The solver could not decide this position.
    Unknown,
}

/// Runs the solver on workers for one deal, and keeps its answers.
pub(crate) struct SolverAdvisor {
    solver: Arc<Solver>,
    /// Whether the deal can be won from its first position, and how.
    deal_verdict: Job<SolverVerdict>,
    /// The search for a shorter win than that, which starts once the verdict is there.
    shortest: Option<Job<Route>>,
    start: Chase,
    /// The moves of a whole game that wins. They are kept while the player follows them, because
    /// routes that are found afresh in each turn can lead round in circles.
    plan: Vec<Move>,
    /// The verdict on the present position, if a hint was asked for and the plan has none.
    advice: Option<Job<SolverVerdict>>,
    wants_hint: bool,
}

impl SolverAdvisor {
    pub(crate) fn new(
        ctx: &Context,
        solver: Arc<Solver>,
        start: &Chase,
        known: Option<SolverVerdict>,
    ) -> Self {
        let deal_verdict = known.map_or_else(|| solve(ctx, &solver, start), Job::done);
        Self {
            solver,
            deal_verdict,
            shortest: None,
            start: start.clone(),
            plan: Vec::new(),
            advice: None,
            wants_hint: false,
        }
    }

    pub(crate) fn deal_verdict(&mut self) -> Option<&SolverVerdict> {
        self.deal_verdict.answer().map(|verdict| &*verdict)
    }

    /// Gives the route whose length is the par, once one has been found. A route that no pack
    /// stores may still get shorter, until it is proved to be the shortest.
    pub(crate) fn par(&mut self, ctx: &Context) -> Option<&Route> {
        let found = self.deal_verdict.answer()?.route()?;
        if found.kind != RouteKind::Found {
            return Some(found);
        }
        let shortest = self.shortest.get_or_insert_with(|| {
            let (solver, start, found) =
                (Arc::clone(&self.solver), self.start.clone(), found.clone());
            Job::spawn(ctx, move |cancel| solver.shortened(&start, &found, cancel))
        });
        Some(shortest.answer().map_or(found, |route| route))
    }

    /// Makes later hints follow `rest`, which wins after the moves in `played`.
    pub(crate) fn plan(&mut self, played: &[Move], rest: &[Move]) {
        self.plan = [played, rest].concat();
    }

    /// Notes that the player wants a hint, which [`Self::hint`] gives from now on.
    pub(crate) fn ask(&mut self) {
        self.wants_hint = true;
    }

    /// Withdraws the hint. Call this whenever the position changes.
    pub(crate) fn forget_hint(&mut self) {
        self.wants_hint = false;
        self.advice = None;
    }

    /// Gives the hint for the run's present position, or `None` if none was asked for.
    pub(crate) fn hint(&mut self, ctx: &Context, run: &Run<Chase>) -> Option<Hint> {
        if !self.wants_hint {
            return None;
        }
        if self.plan.is_empty()
            && let Some(moves) = self.par(ctx).map(|route| route.moves.clone())
        {
            self.plan = moves;
        }
        if let Some([next, ..]) = self.plan.strip_prefix(run.actions()) {
            return Some(Hint::Play(*next));
        }
        Some(
            match self.advice.get_or_insert_with(|| solve(ctx, &self.solver, run.game())).outcome()
            {
                None => Hint::Thinking,
                Some(Ok(SolverVerdict::Winnable(route))) => {
                    self.plan = [run.actions(), &route.moves].concat();
                    Hint::Play(*route.moves.first()?)
                }
                Some(Ok(SolverVerdict::Unwinnable(_))) => Hint::Lost,
                Some(Ok(SolverVerdict::Undecided(_)) | Err(_)) => Hint::Unknown,
            },
        )
    }

    /// Starts the search for the last turn of this run from which a win can be proved.
    pub(crate) fn last_chance(&self, ctx: &Context, run: &Run<Chase>) -> Job<Option<LastChance>> {
        let (solver, start, moves) =
            (Arc::clone(&self.solver), run.after(0), run.actions().to_vec());
        Job::spawn(ctx, move |cancel| solver.last_chance(&start, &moves, cancel))
    }
}

fn solve(ctx: &Context, solver: &Arc<Solver>, game: &Chase) -> Job<SolverVerdict> {
    let (solver, game) = (Arc::clone(solver), game.clone());
    Job::spawn(ctx, move |cancel| solver.solve(&game, cancel))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::cancel::Cancel;
    use crate::engine::chase::{ChaseStart, Dealer};
    use crate::engine::dice::{Dice, Seed};
    use crate::engine::game::{Game, Outcome};
    use crate::engine::level::Level;
    use crate::engine::map::Map;

    const LOOPS: &str = "......... .**.*.**. ......... .*.***.*. .......*.";
    /// No win on this map takes nearly so long, so a game that does is going round in circles.
    const MOST_TURNS: usize = 400;

    fn ask(advisor: &mut SolverAdvisor, ctx: &Context, run: &Run<Chase>) -> Hint {
        advisor.forget_hint();
        advisor.ask();
        loop {
            match advisor.hint(ctx, run).unwrap() {
                Hint::Thinking => std::thread::yield_now(),
                hint => return hint,
            }
        }
    }

    #[test]
    fn hints_win_from_every_winnable_position_and_call_the_others_lost() {
        let (ctx, mut dice) = (Context::default(), Dice::new(Seed(1)));
        let map = Arc::new(Map::drawn(LOOPS));
        let solver = Arc::new(Solver::new(Dealer::new(Level::classic(Arc::clone(&map))).unwrap()));
        let (mut won, mut lost) = (0, 0);
        for seed in (0..12).map(Seed) {
            let start = ChaseStart::new(Level::classic(Arc::clone(&map)), seed);
            let mut run = Run::<Chase>::begin(start.clone()).unwrap();
            // All tries share one advisor, as they do after an undo, so its plan is always stale.
            let mut advisor = SolverAdvisor::new(&ctx, Arc::clone(&solver), run.game(), None);
            for _ in 0..5 {
                let kept = &run.actions()[..dice.below(run.actions().len().max(1))];
                run = Run::replay(start.clone(), kept).unwrap();
                (0..dice.below(4)).for_each(|_| drop(run.apply(Move::ALL[dice.below(5)])));
                if run.game().outcome() != Outcome::Playing {
                    continue;
                }
                if let Ok(SolverVerdict::Unwinnable(_)) =
                    solver.solve(run.game(), &Cancel::default())
                {
                    assert_eq!(ask(&mut advisor, &ctx, &run), Hint::Lost);
                    lost += 1;
                    continue;
                }
                while run.game().outcome() == Outcome::Playing && run.actions().len() < MOST_TURNS {
                    let Hint::Play(action) = ask(&mut advisor, &ctx, &run) else {
                        panic!("{run:?}")
                    };
                    run.apply(action).unwrap();
                }
                assert_eq!(run.game().outcome(), Outcome::Won, "{run:?}");
                won += 1;
            }
        }
        assert!(won >= 10 && lost >= 5, "{won} won, {lost} lost");
    }
}
