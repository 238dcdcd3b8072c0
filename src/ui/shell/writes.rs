//! The window's writes, and what it says of them.

use std::sync::mpsc::{self, Receiver, Sender};

use super::Shell;
use crate::i18n::t;
use crate::store::{Store, StoreError};
use crate::ui::kit::job::{Failed, Job};

type Sequel = Box<dyn FnOnce(&mut Shell) + Send>;

pub(super) struct Writes {
    jobs: Vec<Job<()>>,
    sequels: (Sender<Sequel>, Receiver<Sequel>),
    done: u64,
    /// The notice of what is unsaved, while it is.
    complaint: Option<String>,
    has_told_of_locks: bool,
}

impl Writes {
    pub(super) fn new() -> Self {
        Self {
            jobs: Vec::new(),
            sequels: mpsc::channel(),
            done: 0,
            complaint: None,
            has_told_of_locks: false,
        }
    }
}

impl Shell {
    /// A callback for the end of a write, on any thread, which runs `sequel` on the window's.
    pub(crate) fn then<T: Send + 'static, F: FnOnce(T, &mut Self) + Send + 'static>(
        &self,
        sequel: F,
    ) -> impl FnOnce(T) + Send + use<T, F> {
        let (sender, ctx) = (self.writes.sequels.0.clone(), self.ctx.clone());
        move |result| {
            if sender.send(Box::new(move |shell| sequel(result, shell))).is_ok() {
                ctx.request_repaint();
            }
        }
    }

    /// For a write that loses nothing if it fails, and so is tried once. The window waits for it
    /// before it closes.
    pub(crate) fn write<T: Send + 'static>(
        &mut self,
        work: impl FnOnce(&Store) -> T + Send + 'static,
        sequel: impl FnOnce(T, &mut Self) + Send + 'static,
    ) {
        let done = self.then(sequel);
        self.writes.jobs.push(self.read(move |store| done(work(store))));
    }

    /// Runs a write, and shows the sentence that it gives or its error.
    pub(crate) fn write_and_tell(
        &mut self,
        work: impl FnOnce(&Store) -> Result<String, StoreError> + Send + 'static,
    ) {
        self.write(work, |result, shell| match result {
            Ok(news) => shell.notices.done(news),
            Err(error) => shell.notices.fail(error),
        });
    }

    /// Rises when a write ends, so that a list of stored data knows to load again.
    pub(crate) fn writes_done(&self) -> u64 {
        self.writes.done
    }

    pub(crate) fn poll(&mut self) {
        self.writes.jobs.retain_mut(|job| job.outcome().is_none());
        self.tell_of_unsaved_work();
        while let Ok(sequel) = self.writes.sequels.1.try_recv() {
            self.writes.done += 1;
            sequel(self);
        }
        self.store.take_refusals().into_iter().for_each(|error| self.notices.fail(error));
        Failed::take_unshown(&self.ctx).into_iter().for_each(|failed| self.notices.fail(failed));
        if let Some(folder) = self.store.home().lockless_folder()
            && !std::mem::replace(&mut self.writes.has_told_of_locks, true)
        {
            self.notices.warn(t!("store-no-locks", folder = folder.display().to_string()));
        }
    }

    /// Writes tend to fail together, so one notice does until all have succeeded.
    fn tell_of_unsaved_work(&mut self) {
        match (self.store.unsaved(), &self.writes.complaint) {
            (Some(unsaved), None) => {
                let text = t!("unsaved-notice", cause = unsaved.cause.to_string());
                self.notices.fail(self.writes.complaint.insert(text));
            }
            (None, Some(text)) => {
                self.notices.withdraw(text);
                self.notices.done(t!("unsaved-mended"));
                (self.writes.complaint, self.writes.done) = (None, self.writes.done + 1);
            }
            _ => {}
        }
    }

    pub(crate) fn finish_writes(&mut self) {
        self.writes.jobs.drain(..).for_each(|mut job| drop(job.wait()));
        self.store.flush();
    }
}
