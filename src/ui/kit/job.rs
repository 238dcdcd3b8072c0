//! Runs slow work on other threads, so that the window stays responsive.

use std::fmt;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{self, Receiver, TryRecvError};

use egui::{Context, Id};

use crate::engine::cancel::{Cancel, Cancelled};
use crate::i18n::{Language, t};

/// The message with which a job panicked.
#[derive(Clone, Debug)]
pub(crate) struct JobPanic(String);

impl fmt::Display for JobPanic {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&t!(
            "job-failed",
            detail =
                self.0.lines().next().unwrap_or_default().chars().take(120).collect::<String>()
        ))
    }
}

impl JobPanic {
    /// Takes the latest failure of any job, if it has not been taken yet. The shell shows it as a
    /// notice, so a job's owner need only stop waiting.
    pub(crate) fn take_unshown(ctx: &Context) -> Option<Self> {
        ctx.data_mut(|data| data.remove_temp::<Option<Self>>(Id::NULL)).flatten()
    }
}

/// While a test keeps this in the context, every job panics.
#[cfg(test)]
#[derive(Clone, Default)]
pub(crate) struct PanicInEveryJob;

/// Work on a thread of its own, which wakes the window when it ends. Dropping the job cancels the
/// work and discards the answer, so a stale one never arrives.
pub(crate) struct Job<T> {
    /// The channel from the worker, until the work has ended. Cancelled work sends `None`.
    receiver: Option<Receiver<Option<Result<T, JobPanic>>>>,
    outcome: Option<Box<Result<T, JobPanic>>>,
    cancel: Cancel,
    /// The time at which the job started, by the window's clock.
    pub started: f64,
}

impl<T: Send + 'static> Job<T> {
    /// Starts the work. Long work should check its cancel token as it goes.
    pub(crate) fn spawn(
        ctx: &Context,
        work: impl FnOnce(&Cancel) -> Result<T, Cancelled> + Send + 'static,
    ) -> Self {
        let (sender, answer) = mpsc::channel();
        let cancel = Cancel::default();
        let started = ctx.time();
        let (ctx, token, language) = (ctx.clone(), cancel.clone(), Language::current());
        #[cfg(test)]
        let is_sabotaged = ctx.data(|data| data.get_temp::<PanicInEveryJob>(Id::NULL)).is_some();
        std::thread::spawn(move || {
            language.make_current();
            let ended = catch_unwind(AssertUnwindSafe(|| {
                #[cfg(test)]
                assert!(!is_sabotaged, "sabotaged");
                token.check().and_then(|()| work(&token))
            }));
            let outcome = match ended {
                Ok(Err(Cancelled)) => None,
                Ok(Ok(answer)) => Some(Ok(answer)),
                Err(panic) => {
                    let literal = panic.downcast_ref::<&str>().map(|text| text.to_string());
                    let failed =
                        JobPanic(literal.or(panic.downcast_ref().cloned()).unwrap_or_default());
                    ctx.data_mut(|data| data.insert_temp(Id::NULL, Some(failed.clone())));
                    Some(Err(failed))
                }
            };
            // Cancelled work wakes the window too, since a `Latest` waits to start the next job.
            if sender.send(outcome).is_ok() {
                ctx.request_repaint();
            }
        });
        Self { receiver: Some(answer), outcome: None, cancel, started }
    }

    /// Makes a job that already has its answer.
    pub(crate) fn done(answer: T) -> Self {
        let outcome = Some(Box::new(Ok(answer)));
        Self { receiver: None, outcome, cancel: Cancel::default(), started: 0.0 }
    }

    /// Returns the answer or the failure, or `None` while the job is running.
    pub(crate) fn outcome(&mut self) -> Option<&mut Result<T, JobPanic>> {
        match self.receiver.as_ref().map(Receiver::try_recv) {
            None | Some(Err(TryRecvError::Empty)) => {}
            Some(ended) => {
                self.receiver = None;
                self.outcome = ended.ok().flatten().map(Box::new);
            }
        }
        self.outcome.as_deref_mut()
    }

    /// Returns the answer, or `None` if the job is still running or has failed.
    pub(crate) fn answer(&mut self) -> Option<&mut T> {
        self.outcome()?.as_mut().ok()
    }

    /// Returns the outcome if another method has already received it. It does not check the worker.
    pub(crate) fn peek(&self) -> Option<&Result<T, JobPanic>> {
        self.outcome.as_deref()
    }

    /// Takes the outcome out of the job if it has ended. Later calls return `None`.
    pub(crate) fn poll(&mut self) -> Option<Result<T, JobPanic>> {
        self.outcome()?;
        self.outcome.take().map(|outcome| *outcome)
    }

    /// Empties the slot once the job in it has ended, and gives its outcome.
    pub(crate) fn finish(slot: &mut Option<Self>) -> Option<Result<T, JobPanic>> {
        let outcome = slot.as_mut()?.poll();
        slot.take_if(|job| job.receiver.is_none());
        outcome
    }

    /// Blocks until the job ends. Use it only while the window closes.
    pub(crate) fn wait(&mut self) -> Option<Result<T, JobPanic>> {
        self.poll().or_else(|| self.receiver.take()?.recv().ok()?)
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.cancel.cancel();
    }
}

/// Answers a question that keeps changing. It runs one job at a time, so that jobs can't pile up: a
/// new question cancels the running job, and is started when that has ended.
pub(crate) struct Latest<Q, T> {
    /// The question of the running job or, if none runs, of the last one that had an outcome.
    asked: Option<Q>,
    job: Option<Job<T>>,
    /// The last answer with its question. It stays while a newer one is worked out.
    pub found: Option<(Q, T)>,
}

impl<Q, T> Default for Latest<Q, T> {
    fn default() -> Self {
        Self { asked: None, job: None, found: None }
    }
}

impl<Q: Clone + PartialEq + Send + 'static, T: Send + 'static> Latest<Q, T> {
    /// Returns the answer to this very question once `work` has found it. Call it every frame.
    pub(crate) fn ask(
        &mut self,
        ctx: &Context,
        question: &Q,
        work: impl FnOnce(Q, &Cancel) -> Result<T, Cancelled> + Send + 'static,
    ) -> Option<&mut T> {
        if let Some((asked, outcome)) = self.advance(ctx, question, work) {
            self.found = outcome.ok().map(|answer| (asked, answer));
        }
        self.found.as_mut().filter(|found| found.0 == *question).map(|found| &mut found.1)
    }

    /// Works like [`Self::ask`], but hands the outcome over once, a failure too, and does not keep
    /// it in `found`.
    pub(crate) fn poll(
        &mut self,
        ctx: &Context,
        question: &Q,
        work: impl FnOnce(Q, &Cancel) -> Result<T, Cancelled> + Send + 'static,
    ) -> Option<Result<T, JobPanic>> {
        let (asked, outcome) = self.advance(ctx, question, work)?;
        (asked == *question).then_some(outcome)
    }

    /// Cancels a job that works on another question, and starts `work` once no job is running.
    /// Returns the question and the outcome of a job that has just ended. Work that was cancelled
    /// too late still has an outcome.
    fn advance(
        &mut self,
        ctx: &Context,
        question: &Q,
        work: impl FnOnce(Q, &Cancel) -> Result<T, Cancelled> + Send + 'static,
    ) -> Option<(Q, Result<T, JobPanic>)> {
        let was_cancelled = self.is_cancelled();
        let ended = Job::finish(&mut self.job).and_then(|it| Some((self.asked.clone()?, it)));
        if was_cancelled && ended.is_none() && self.job.is_none() {
            self.asked = None;
        }
        if self.asked.as_ref() != Some(question) {
            self.cancel();
            if self.job.is_none() {
                let question = self.asked.insert(question.clone()).clone();
                self.job = Some(Job::spawn(ctx, move |cancel| work(question, cancel)));
            }
        }
        ended
    }

    /// Tells the running job to stop. Asking again restarts the work once that job has ended.
    pub(crate) fn cancel(&self) {
        self.job.iter().for_each(|job| job.cancel.cancel());
    }

    /// Whether the job was told to stop, and has not yet been seen to end.
    pub(crate) fn is_cancelled(&self) -> bool {
        self.job.as_ref().is_some_and(|job| job.cancel.check().is_err())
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

#[test]
fn a_new_question_waits_for_the_cancelled_job_whose_end_wakes_the_window() {
    let (ctx, mut latest) = (Context::default(), Latest::<u8, u8>::default());
    let (started, has_started) = mpsc::channel();
    let (release, is_released) = mpsc::channel();
    let (woken, is_woken) = mpsc::channel();
    // A new context has a repaint pending, which would hide the job's request.
    while ctx.has_requested_repaint() {
        ctx.run_ui(egui::RawInput::default(), |_| ()).textures_delta.clear();
    }
    ctx.set_request_repaint_callback(move |_| _ = woken.send(()));
    latest.ask(&ctx, &1, move |_, cancel| {
        started.send(()).unwrap();
        is_released.recv().unwrap();
        cancel.check().map(|()| 1)
    });
    has_started.recv().unwrap();
    assert!(latest.ask(&ctx, &2, |question, _| Ok(question)).is_none());
    assert!(latest.is_cancelled());

    release.send(()).unwrap();
    is_woken.recv_timeout(std::time::Duration::from_secs(30)).unwrap();
    while latest.ask(&ctx, &2, |question, _| Ok(question)).is_none() {
        std::thread::yield_now();
    }
    assert_eq!(latest.found, Some((2, 2)));
}
