//! Slow work, off the window's thread.

use std::sync::mpsc::{self, Receiver};

use egui::Context;

use crate::engine::cancel::{Cancel, Cancelled};

/// Wakes the window when it is done. Dropping it drops the answer, so a stale one never arrives.
pub(crate) struct Job<T> {
    answer: Receiver<T>,
    cancel: Cancel,
}

impl<T: Send + 'static> Job<T> {
    pub(crate) fn spawn(ctx: &Context, work: impl FnOnce() -> T + Send + 'static) -> Self {
        Self::cancellable(ctx, |_| Ok(work()))
    }

    /// The token is cancelled when the job is dropped.
    pub(crate) fn cancellable(
        ctx: &Context,
        work: impl FnOnce(&Cancel) -> Result<T, Cancelled> + Send + 'static,
    ) -> Self {
        let (sender, answer) = mpsc::channel();
        let cancel = Cancel::default();
        let (ctx, token, language) =
            (ctx.clone(), cancel.clone(), crate::i18n::Language::current());
        std::thread::spawn(move || {
            language.make_current();
            if work(&token).is_ok_and(|answer| sender.send(answer).is_ok()) {
                ctx.request_repaint();
            }
        });
        Self { answer, cancel }
    }

    /// Gives the answer once.
    pub(crate) fn poll(&mut self) -> Option<T> {
        self.answer.try_recv().ok()
    }

    pub(crate) fn wait(&mut self) -> Option<T> {
        self.answer.recv().ok()
    }

    /// Gives the answer and empties the slot, once the job in it is done.
    pub(crate) fn finish(slot: &mut Option<Self>) -> Option<T> {
        let answer = slot.as_mut()?.poll()?;
        *slot = None;
        Some(answer)
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.cancel.cancel();
    }
}

/// A job that keeps its answer.
pub(crate) enum Later<T> {
    Working(Job<T>),
    Ready(T),
}

impl<T: Send + 'static> Later<T> {
    pub(crate) fn spawn(ctx: &Context, work: impl FnOnce() -> T + Send + 'static) -> Self {
        Self::Working(Job::spawn(ctx, work))
    }

    pub(crate) fn get(&mut self) -> Option<&mut T> {
        if let Self::Working(job) = self {
            *self = Self::Ready(job.poll()?);
        }
        match self {
            Self::Ready(answer) => Some(answer),
            Self::Working(_) => None,
        }
    }
}
