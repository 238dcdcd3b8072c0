//! Writes that nobody waits for, so that a slow disk never holds up a move. One that fails is
//! tried again until it succeeds or a later one takes its place.

use std::collections::BTreeMap;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use super::{Home, Id, StoreError};

const RETRY_EVERY: Duration = Duration::from_secs(1);

/// A write replaces any of the same subject that is still waiting.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Subject {
    /// A game, a score or a drawing.
    Work(Id),
    Setting(String),
}

/// The writes that have failed and wait for another try.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Unsaved {
    pub cause: StoreError,
    /// More than settings is at stake.
    pub is_work: bool,
}

type Write = Box<dyn FnMut(&Home) -> Result<(), StoreError> + Send>;

struct Pending {
    subject: Subject,
    due: Instant,
    write: Write,
}

#[derive(Default)]
struct Queue {
    /// In the order asked for.
    pending: Vec<Pending>,
    failures: BTreeMap<Subject, StoreError>,
    /// Of writes that another try wouldn't help.
    refusals: Vec<StoreError>,
    is_closed: bool,
}

struct Shared {
    home: Home,
    queue: Mutex<Queue>,
    bell: Condvar,
    /// Held by whoever is writing.
    pen: Mutex<()>,
    on_news: Box<dyn Fn() + Send + Sync>,
}

pub(super) struct Writer(Arc<Shared>);

pub(super) fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Writer {
    pub(super) fn spawn(home: Home, on_news: impl Fn() + Send + Sync + 'static) -> Self {
        let (queue, bell, pen) = Default::default();
        let shared = Arc::new(Shared { home, queue, bell, pen, on_news: Box::new(on_news) });
        let served = Arc::clone(&shared);
        std::thread::spawn(move || {
            while served.wait_until_due() {
                served.write(|pending| pending.due <= Instant::now());
            }
        });
        Self(shared)
    }

    /// It waits for `gathering`, in case a later one comes to replace it.
    pub(super) fn queue(
        &self,
        subject: Subject,
        gathering: Duration,
        write: impl FnMut(&Home) -> Result<(), StoreError> + Send + 'static,
    ) {
        let pending = &mut locked(&self.0.queue).pending;
        let replaced = pending.extract_if(.., |old| old.subject == subject).map(|old| old.due);
        let due = replaced.fold(Instant::now() + gathering, Instant::min);
        pending.push(Pending { subject, due, write: Box::new(write) });
        self.0.bell.notify_one();
    }

    pub(super) fn flush(&self) {
        self.0.write(|_| true);
    }

    pub(super) fn unsaved(&self) -> Option<Unsaved> {
        let queue = locked(&self.0.queue);
        let (subject, cause) = queue.failures.first_key_value()?;
        Some(Unsaved { cause: cause.clone(), is_work: matches!(subject, Subject::Work(_)) })
    }

    pub(super) fn take_refusals(&self) -> Vec<StoreError> {
        std::mem::take(&mut locked(&self.0.queue).refusals)
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        locked(&self.0.queue).is_closed = true;
        self.flush();
        self.0.bell.notify_one();
    }
}

impl Shared {
    /// False once the writer is dropped.
    fn wait_until_due(&self) -> bool {
        let mut queue = locked(&self.queue);
        while !queue.is_closed {
            let due = queue.pending.iter().map(|pending| pending.due).min();
            let wait =
                due.map_or(Duration::MAX, |due| due.saturating_duration_since(Instant::now()));
            if wait.is_zero() {
                return true;
            }
            queue = self.bell.wait_timeout(queue, wait).unwrap_or_else(PoisonError::into_inner).0;
        }
        false
    }

    fn write(&self, is_wanted: impl Fn(&mut Pending) -> bool) {
        let _pen = locked(&self.pen);
        let batch: Vec<Pending> = locked(&self.queue).pending.extract_if(.., is_wanted).collect();
        for mut pending in batch {
            let had_locks = self.home.lockless_folder().is_none();
            let result = catch_unwind(AssertUnwindSafe(|| (pending.write)(&self.home)));
            let is_news =
                locked(&self.queue).note(pending, result.unwrap_or(Err(StoreError::Panicked)));
            if is_news || had_locks != self.home.lockless_folder().is_none() {
                (self.on_news)();
            }
        }
        self.bell.notify_one();
    }
}

impl Queue {
    /// Tells whether the result changes what the user should see.
    fn note(&mut self, done: Pending, result: Result<(), StoreError>) -> bool {
        let earlier = self.failures.remove(&done.subject);
        match result {
            Ok(()) => earlier.is_some(),
            Err(error @ StoreError::File(_)) => {
                self.failures.insert(done.subject.clone(), error.clone());
                if self.pending.iter().all(|later| later.subject != done.subject) {
                    self.pending.push(Pending { due: Instant::now() + RETRY_EVERY, ..done });
                }
                earlier != Some(error)
            }
            Err(error) => {
                self.refusals.push(error);
                true
            }
        }
    }
}

#[test]
fn a_write_that_panics_is_reported_and_the_others_go_on() {
    let writer = Writer::spawn(Home::at("unused"), || ());
    let (written, news) = std::sync::mpsc::channel();
    writer.queue(Subject::Work(Id::random()), Duration::ZERO, |_| panic!("on purpose"));
    writer.queue(Subject::Work(Id::random()), Duration::ZERO, move |_| {
        written.send(()).unwrap();
        Ok(())
    });
    assert_eq!(news.recv(), Ok(()));
    assert_eq!((writer.take_refusals(), writer.unsaved()), (vec![StoreError::Panicked], None));
}
