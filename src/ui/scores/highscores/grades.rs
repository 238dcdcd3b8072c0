//! The par and the stars of the games in view. Some take the solver, so they are found on demand.

use std::collections::BTreeMap;

use crate::engine::game::{GameKind, Outcome};
use crate::store::{Grade, Id, Score, bundled};
use crate::ui::kit::job::Job;
use crate::ui::shell::Shell;

type GradedReplay = (Id, Option<Grade>);

#[derive(Default)]
pub(crate) struct GradeCache {
    /// By the replay's id.
    known: BTreeMap<Id, Option<Grade>>,
    wanted: Vec<Id>,
    job: Option<Job<Vec<GradedReplay>>>,
}

impl GradeCache {
    /// `None` until it is known, and for anything but a chase that was won.
    pub(crate) fn of(&mut self, score: &Score) -> Option<Grade> {
        let is_won = score.game == GameKind::Chase && score.outcome == Some(Outcome::Won);
        let id = score.replay.filter(|_| is_won)?;
        let known = self.known.get(&id).copied();
        self.wanted.extend(known.is_none().then_some(id));
        known?
    }

    /// Call once a frame, after the rows.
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
