//! Solves a pack's levels in the background, so that Save can store their routes without waiting.

use std::sync::Arc;

use egui::Context;
use egui::mutex::Mutex;

use super::open_document::OpenDocument;
use crate::engine::chase::solver::Route;
use crate::engine::edit::StateId;
use crate::engine::pack::{AnyLevel, LevelSpec};
use crate::ui::kit::job::Job;
use crate::ui::play::packs::VerdictKey;

/// Each level that has been solved, with its route if it has a fixed deal that can be won.
type SolvedLevels = Vec<(VerdictKey, Option<Route>)>;

/// Finds the routes that a document's levels lack, one level after another.
#[derive(Default)]
pub(super) struct RouteFinder {
    solved: Arc<Mutex<SolvedLevels>>,
    /// The job that goes through the levels as they are in this state of the document.
    search: Option<(StateId, Job<()>)>,
}

impl RouteFinder {
    /// Call this every frame. It starts again after each edit, and skips the levels that are solved.
    pub(super) fn follow(&mut self, ctx: &Context, open: &OpenDocument) {
        let state = open.document().state();
        if state == self.search.as_ref().map(|(searched, _)| *searched) {
            return;
        }
        self.search = state.map(|state| (state, self.spawn(ctx, open)));
    }

    pub(super) fn stop(&mut self) {
        self.search = None;
    }

    fn spawn(&self, ctx: &Context, open: &OpenDocument) -> Job<()> {
        let (pack, solved) =
            (open.document().contents().to_pack_level().pack, Arc::clone(&self.solved));
        Job::spawn(ctx, move |cancel| {
            solved.lock().retain(|(key, _)| key.is_in_use());
            for spec in pack.levels.iter().filter(|spec| spec.may_need_route()) {
                if !solved.lock().iter().any(|(key, _)| key.is(spec)) {
                    let route = spec.find_route(cancel)?;
                    solved.lock().push((VerdictKey::of(spec), route));
                }
            }
            Ok(())
        })
    }

    /// Gives the levels the routes that are found so far, and counts those that are not solved yet.
    pub(super) fn add_routes(&self, contents: &mut AnyLevel) -> usize {
        let levels: &mut [Arc<LevelSpec>] = match contents {
            AnyLevel::Plain(spec) => std::slice::from_mut(spec),
            AnyLevel::InPack(level) => &mut Arc::make_mut(&mut level.pack).levels,
        };
        let solved = self.solved.lock();
        let mut unsolved = 0;
        for spec in levels.iter_mut().filter(|spec| spec.may_need_route()) {
            match solved.iter().find(|(key, _)| key.is(spec)) {
                Some((_, route)) => Arc::make_mut(spec).route.clone_from(route),
                None => unsolved += 1,
            }
        }
        unsolved
    }

    #[cfg(test)]
    pub(super) fn is_done(&mut self) -> bool {
        self.search.as_mut().is_some_and(|(_, job)| job.outcome().is_some())
    }
}
