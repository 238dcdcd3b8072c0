//! Finds the par and the stars of the games in view. Some need the solver, so they are found on
//! demand, on a worker.

use std::collections::BTreeMap;

use crate::engine::game::{GameKind, Outcome};
use crate::store::{Grade, Id, Score, bundled};
use crate::ui::kit::job::Job;
use crate::ui::shell::Shell;

type GradedReplay = (Id, Option<Grade>);

/// Keeps the grades that were found, and collects the requests for others.
#[derive(Default)]
pub(crate) struct GradeCache {
    /// The grades by the id of their replay. `None` means that no grade could be found.
    known: BTreeMap<Id, Option<Grade>>,
    /// The replays that were asked for in this frame, and are not known yet.
    wanted: Vec<Id>,
    job: Option<Job<Vec<GradedReplay>>>,
}

impl GradeCache {
    /// Gives a score's grade. It is `None` until it is known, and for anything but a chase that was
    /// won.
    pub(crate) fn of(&mut self, score: &Score) -> Option<Grade> {
        let is_won = score.game == GameKind::Chase && score.outcome == Some(Outcome::Won);
        let id = score.replay.filter(|_| is_won)?;
        let known = self.known.get(&id).copied();
        self.wanted.extend(known.is_none().then_some(id));
        known?
    }

    /// Starts a job for the grades that were asked for. Call this once in a frame, after the rows
    /// have been drawn.
    pub(crate) fn look_up(&mut self, shell: &Shell) {
        let wanted = std::mem::take(&mut self.wanted);
        match Job::finish(&mut self.job) {
            Some(Ok(found)) => {
                self.known.extend(found);
                shell.ctx.request_repaint();
            }
            Some(Err(_)) => self.known.extend(wanted.into_iter().map(|id| (id, None))),
            None if self.job.is_some() || wanted.is_empty() => {}
            None => {
                let recent = shell.settings.recent_files.clone();
                self.job = Some(shell.read(move |store| {
                    let packs = store.packs(bundled::campaign(), recent);
                    wanted.into_iter().map(|id| (id, store.grade(id, &packs))).collect()
                }));
            }
        }
    }
}
