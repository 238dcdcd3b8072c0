//! Slow work, off the window's thread.

use std::fmt;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{self, Receiver, TryRecvError};

use egui::{Context, Id};

use crate::engine::cancel::{Cancel, Cancelled};
use crate::i18n::{Language, t};

/// A job has panicked, with this message.
#[derive(Clone, Debug)]
pub(crate) struct Failed(String);

impl fmt::Display for Failed {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&t!(
            "job-failed",
            detail =
                self.0.lines().next().unwrap_or_default().chars().take(120).collect::<String>()
        ))
    }
}

impl Failed {
    /// The latest, once. The window shows it, so a job's owner need only stop waiting.
    pub(crate) fn take_unshown(ctx: &Context) -> Option<Self> {
        ctx.data_mut(|data| data.remove_temp::<Option<Self>>(Id::NULL)).flatten()
    }
}

/// While a test keeps this in the context, every job panics.
#[cfg(test)]
#[derive(Clone, Default)]
pub(crate) struct Sabotage;

/// Wakes the window when it ends. Dropping it cancels the work and drops the answer, so a stale one
/// never arrives.
pub(crate) struct Job<T> {
    working: Option<Receiver<Result<T, Failed>>>,
    outcome: Option<Box<Result<T, Failed>>>,
    cancel: Cancel,
    /// By the window's clock.
    pub started: f64,
}

impl<T: Send + 'static> Job<T> {
    /// Work that is long should check its token as it goes.
    pub(crate) fn spawn(
        ctx: &Context,
        work: impl FnOnce(&Cancel) -> Result<T, Cancelled> + Send + 'static,
    ) -> Self {
        let ((sender, answer), cancel) = (mpsc::channel(), Cancel::default());
        let started = ctx.time();
        let (ctx, token, language) = (ctx.clone(), cancel.clone(), Language::current());
        #[cfg(test)]
        let is_sabotaged = ctx.data(|data| data.get_temp::<Sabotage>(Id::NULL)).is_some();
        std::thread::spawn(move || {
            language.make_current();
            let ended = catch_unwind(AssertUnwindSafe(|| {
                #[cfg(test)]
                assert!(!is_sabotaged, "sabotaged");
                token.check().and_then(|()| work(&token))
            }));
            let outcome = match ended {
                Ok(Err(Cancelled)) => return,
                Ok(Ok(answer)) => Ok(answer),
                Err(panic) => {
                    let literal = panic.downcast_ref::<&str>().map(|text| text.to_string());
                    let failed =
                        Failed(literal.or(panic.downcast_ref().cloned()).unwrap_or_default());
                    ctx.data_mut(|data| data.insert_temp(Id::NULL, Some(failed.clone())));
                    Err(failed)
                }
            };
            if sender.send(outcome).is_ok() {
                ctx.request_repaint();
            }
        });
        Self { working: Some(answer), outcome: None, cancel, started }
    }

    pub(crate) fn done(answer: T) -> Self {
        let outcome = Some(Box::new(Ok(answer)));
        Self { working: None, outcome, cancel: Cancel::default(), started: 0.0 }
    }

    /// `None` while it works.
    pub(crate) fn outcome(&mut self) -> Option<&mut Result<T, Failed>> {
        match self.working.as_ref().map(Receiver::try_recv) {
            None | Some(Err(TryRecvError::Empty)) => {}
            Some(ended) => (self.working, self.outcome) = (None, ended.ok().map(Box::new)),
        }
        self.outcome.as_deref_mut()
    }

    /// `None` while it works, and if it failed.
    pub(crate) fn answer(&mut self) -> Option<&mut T> {
        self.outcome()?.as_mut().ok()
    }

    /// As of the last look by another method.
    pub(crate) fn known(&self) -> Option<&Result<T, Failed>> {
        self.outcome.as_deref()
    }

    /// Gives the outcome once.
    pub(crate) fn poll(&mut self) -> Option<Result<T, Failed>> {
        self.outcome()?;
        self.outcome.take().map(|outcome| *outcome)
    }

    /// Empties the slot once the job in it has ended, and gives its outcome.
    pub(crate) fn finish(slot: &mut Option<Self>) -> Option<Result<T, Failed>> {
        let outcome = slot.as_mut()?.poll();
        slot.take_if(|job| job.working.is_none());
        outcome
    }

    /// Blocks, so it is for the window's close.
    pub(crate) fn wait(&mut self) -> Option<Result<T, Failed>> {
        self.poll().or_else(|| self.working.take()?.recv().ok())
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.cancel.cancel();
    }
}

/// Answers a question that keeps changing, with one job at a time, so that they can't pile up.
pub(crate) struct Latest<Q, T> {
    /// Of the job, or of the last one if that was not cancelled.
    asked: Option<Q>,
    job: Option<Job<T>>,
    /// The last answer stays while a newer one is found.
    pub found: Option<(Q, T)>,
}

impl<Q, T> Default for Latest<Q, T> {
    fn default() -> Self {
        Self { asked: None, job: None, found: None }
    }
}

impl<Q: Clone + PartialEq + Send + 'static, T: Send + 'static> Latest<Q, T> {
    /// Call every frame. Gives the answer to this very question, once it is there.
    pub(crate) fn ask(
        &mut self,
        ctx: &Context,
        question: &Q,
        work: impl FnOnce(Q, &Cancel) -> Result<T, Cancelled> + Send + 'static,
    ) -> Option<&mut T> {
        let is_cancelled = self.job.as_ref().is_some_and(|job| job.cancel.check().is_err());
        match Job::finish(&mut self.job) {
            // Work that can't stop gives its answer all the same.
            Some(outcome) => self.found = self.asked.clone().zip(outcome.ok()),
            None if is_cancelled && self.job.is_none() => self.asked = None,
            None => self
                .job
                .iter()
                .filter(|_| self.asked.as_ref() != Some(question))
                .for_each(|job| job.cancel.cancel()),
        }
        if self.job.is_none() && self.asked.as_ref() != Some(question) {
            let question = self.asked.insert(question.clone()).clone();
            self.job = Some(Job::spawn(ctx, move |cancel| work(question, cancel)));
        }
        self.found.as_mut().filter(|found| found.0 == *question).map(|found| &mut found.1)
    }

    pub(crate) fn is_working(&self) -> bool {
        self.job.is_some()
    }
}

#[test]
fn dropping_a_job_cancels_its_work() {
    let (sender, news) = mpsc::channel();
    let job = Job::<()>::spawn(&Context::default(), move |cancel| {
        sender.send("started").unwrap();
        while cancel.check().is_ok() {
            std::thread::yield_now();
        }
        sender.send("cancelled").unwrap();
        Err(Cancelled)
    });
    assert_eq!(news.recv(), Ok("started"));
    drop(job);
    assert_eq!(news.recv(), Ok("cancelled"));
}
