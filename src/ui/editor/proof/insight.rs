//! The slower findings about a winnable deal, which follow its verdict one by one: the proof of its
//! par, its other shortest routes, and its needless pieces.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};

use egui::Context;

use crate::engine::chase::Chase;
use crate::engine::chase::inspection::Inspection;
use crate::engine::chase::solver::{BareVerdict, Difficulty, Route, ShortestRoutes, Solver};
use crate::engine::map::Cell;
use crate::ui::kit::job::Job;

enum Finding {
    Par(Route),
    Routes(ShortestRoutes),
    Needless(Vec<Cell>),
}

/// The job that works on one deal, and what it has found so far.
pub(super) struct Insight {
    job: Job<()>,
    findings: Receiver<Finding>,
    /// The shortest win that could be found, once the search for it has ended.
    pub best: Option<Route>,
    pub routes: Option<ShortestRoutes>,
    pub needless: Vec<Cell>,
}

impl Insight {
    /// Starts from a route that wins. Needless pieces are looked for only if there is a `difficulty`
    /// to compare with.
    pub(super) fn start(
        ctx: &Context,
        solver: Arc<Solver>,
        game: Chase,
        found: Route,
        difficulty: Option<Difficulty>,
    ) -> Self {
        let ((sender, findings), window) = (mpsc::channel(), ctx.clone());
        let report = move |finding| {
            let _ = sender.send(finding);
            window.request_repaint();
        };
        let job = Job::spawn(ctx, move |cancel| {
            let best = solver.shortened(&game, &found, cancel)?;
            report(Finding::Par(best.clone()));
            if best.is_shortest()
                && let Some(routes) = solver.shortest_routes(&game, &best, cancel)?
            {
                let count = routes.count;
                report(Finding::Routes(routes));
                if let Some(difficulty) = difficulty {
                    let inspection = Inspection::new(&game, BareVerdict::Winnable(best));
                    report(Finding::Needless(
                        inspection.needless_pieces(count, difficulty, cancel)?,
                    ));
                }
            }
            Ok(())
        });
        Self { job, findings, best: None, routes: None, needless: Vec::new() }
    }

    /// Takes the findings that have arrived. Call it every frame.
    pub(super) fn follow(&mut self) {
        self.job.outcome();
        for finding in self.findings.try_iter() {
            match finding {
                Finding::Par(route) => self.best = Some(route),
                Finding::Routes(routes) => self.routes = Some(routes),
                Finding::Needless(cells) => self.needless = cells,
            }
        }
    }

    pub(super) fn is_done(&self) -> bool {
        self.job.peek().is_some()
    }
}
