//! Runs the window's writes in the background, and tells the user how they went.

use std::sync::mpsc::{self, Receiver, Sender};

use super::Shell;
use crate::i18n::t;
use crate::store::{Store, StoreError};
use crate::ui::kit::job::{Job, JobPanic};

/// What to do on the window's thread once a write has ended.
type WriteCallback = Box<dyn FnOnce(&mut Shell) + Send>;

/// The writes that are under way, and what the user has been told about them.
pub(super) struct Writes {
    jobs: Vec<Job<()>>,
    /// The channel through which other threads hand callbacks to the window's thread.
    callbacks: (Sender<WriteCallback>, Receiver<WriteCallback>),
    /// The number of writes that have ended.
    done: u64,
    /// The text of the notice that says that writes are failing, for as long as they are.
    failure_notice: Option<String>,
    /// Whether the user has been warned that the data home does not support file locks.
    has_told_of_locks: bool,
}

impl Writes {
    pub(super) fn new() -> Self {
        Self {
            jobs: Vec::new(),
            callbacks: mpsc::channel(),
            done: 0,
            failure_notice: None,
            has_told_of_locks: false,
        }
    }
}

impl Shell {
    /// Wraps `callback` in a function that any thread may call with the result of a write. The
    /// callback then runs on the window's thread, in the next frame.
    pub(crate) fn then<T: Send + 'static, F: FnOnce(T, &mut Self) + Send + 'static>(
        &self,
        callback: F,
    ) -> impl FnOnce(T) + Send + use<T, F> {
        let (sender, ctx) = (self.writes.callbacks.0.clone(), self.ctx.clone());
        move |result| {
            if sender.send(Box::new(move |shell| callback(result, shell))).is_ok() {
                ctx.request_repaint();
            }
        }
    }

    /// Runs a write on a worker thread, and then `callback` on the window's. The write is tried
    /// only once, so use this only where a failure loses nothing. The window waits for it before
    /// closing.
    pub(crate) fn write<T: Send + 'static>(
        &mut self,
        work: impl FnOnce(&Store) -> T + Send + 'static,
        callback: impl FnOnce(T, &mut Self) + Send + 'static,
    ) {
        let done = self.then(callback);
        self.writes.jobs.push(self.read(move |store| done(work(store))));
    }

    /// Runs a write, and shows the sentence that it gives or its error.
    pub(crate) fn write_and_notify(
        &mut self,
        work: impl FnOnce(&Store) -> Result<String, StoreError> + Send + 'static,
    ) {
        self.write(work, |result, shell| match result {
            Ok(news) => shell.notices.done(news),
            Err(error) => shell.notices.fail(error),
        });
    }

    /// Returns a number that rises when a write ends, so that a list of stored data knows to load
    /// again.
    pub(crate) fn writes_done(&self) -> u64 {
        self.writes.done
    }

    /// Runs the callbacks of the writes that have ended, and shows any failures. Call it every
    /// frame.
    pub(crate) fn poll(&mut self) {
        self.writes.jobs.retain_mut(|job| job.outcome().is_none());
        self.tell_of_unsaved_work();
        while let Ok(callback) = self.writes.callbacks.1.try_recv() {
            self.writes.done += 1;
            callback(self);
        }
        self.store.take_refusals().into_iter().for_each(|error| self.notices.fail(error));
        JobPanic::take_unshown(&self.ctx).into_iter().for_each(|failed| self.notices.fail(failed));
        if let Some(folder) = self.store.home().lockless_folder()
            && !std::mem::replace(&mut self.writes.has_told_of_locks, true)
        {
            self.notices.warn(t!("store-no-locks", folder = folder.display().to_string()));
        }
    }

    /// Shows one notice while any write is failing, since writes tend to fail together, and
    /// withdraws it when all have succeeded.
    fn tell_of_unsaved_work(&mut self) {
        match (self.store.unsaved(), &self.writes.failure_notice) {
            (Some(unsaved), None) => {
                let text = t!("unsaved-notice", cause = unsaved.cause.to_string());
                self.notices.fail(self.writes.failure_notice.insert(text));
            }
            (None, Some(text)) => {
                self.notices.withdraw(text);
                self.notices.done(t!("unsaved-mended"));
                self.writes.failure_notice = None;
                self.writes.done += 1;
            }
            _ => {}
        }
    }

    /// Blocks until every write has been tried. It is for when the window closes.
    pub(crate) fn finish_writes(&mut self) {
        self.writes.jobs.drain(..).for_each(|mut job| drop(job.wait()));
        self.store.flush();
    }
}
