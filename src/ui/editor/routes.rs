//! Solves a pack's levels in the background, so that Save can store their routes without waiting.

use std::sync::Arc;

use egui::Context;
use egui::mutex::Mutex;

use super::document::Document;
use crate::engine::chase::solver::Route;
use crate::engine::edit::StateId;
use crate::formats::pack::Pack;
use crate::ui::kit::job::Job;
use crate::ui::play::packs::VerdictKey;

/// Each level that has been solved, with its route if it has a fixed deal that can be won.
type Solved = Vec<(VerdictKey, Option<Route>)>;

/// Finds the routes that a document's levels lack, one level after another.
#[derive(Default)]
pub(super) struct RouteFinder {
    solved: Arc<Mutex<Solved>>,
    /// The job that goes through the levels as they are in this state of the document.
    search: Option<(StateId, Job<()>)>,
}

impl RouteFinder {
    /// Call this every frame. It starts again after each edit, and skips the levels that are solved.
    pub(super) fn follow(&mut self, ctx: &Context, document: &Document) {
        let state = document.bench.drawing.state();
        if state == self.search.as_ref().map(|(searched, _)| *searched) {
            return;
        }
        self.search = state.map(|state| (state, self.spawn(ctx, document)));
    }

    fn spawn(&self, ctx: &Context, document: &Document) -> Job<()> {
        if !document.needs_pack_file() && document.source().is_none_or(|it| it.pack.is_none()) {
            return Job::done(());
        }
        let (pack, solved) = (document.whole().pack, Arc::clone(&self.solved));
        Job::spawn(ctx, move |cancel| {
            solved.lock().retain(|(key, _)| key.is_in_use());
            for entry in pack.levels.iter().filter(|entry| entry.may_need_route()) {
                if !solved.lock().iter().any(|(key, _)| key.is(entry)) {
                    let route = entry.find_route(cancel)?;
                    solved.lock().push((VerdictKey::of(entry), route));
                }
            }
            Ok(())
        })
    }

    /// Gives the levels the routes that are found so far, and counts those that are not solved yet.
    pub(super) fn add_routes(&self, pack: &mut Pack) -> usize {
        let solved = self.solved.lock();
        let mut unsolved = 0;
        for entry in pack.levels.iter_mut().filter(|entry| entry.may_need_route()) {
            match solved.iter().find(|(key, _)| key.is(entry)) {
                Some((_, route)) => entry.route.clone_from(route),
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
