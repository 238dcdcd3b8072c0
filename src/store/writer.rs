//! Writes files on a background thread, so that a slow disk never holds up a move. A write that
//! fails with a file error is retried until it succeeds or a later write replaces it.

use std::collections::BTreeMap;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use super::{Home, Id, StoreError};

const RETRY_EVERY: Duration = Duration::from_secs(1);

/// Identifies what a write stores. A new write replaces any waiting write with the same key.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum WriteKey {
    /// The write stores the user's work: a game, a score or a recovery copy.
    Work(Id),
    /// The write stores the setting of this name.
    Setting(String),
}

/// Describes the writes that have failed and are waiting for a retry.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Unsaved {
    pub cause: StoreError,
    /// Whether a game, a score or a recovery copy is among them, and not only settings.
    pub is_work: bool,
}

type Write = Box<dyn FnMut(&Home) -> Result<(), StoreError> + Send>;

/// A write that is waiting in the queue until it is due.
struct PendingWrite {
    key: WriteKey,
    due: Instant,
    write: Write,
}

/// The waiting writes, and the errors of those that were tried.
#[derive(Default)]
struct WriteQueue {
    /// The waiting writes, in the order in which they were queued.
    pending: Vec<PendingWrite>,
    /// The latest error of each write that is being retried.
    failures: BTreeMap<WriteKey, StoreError>,
    /// The errors of the writes that were given up, because a retry wouldn't help.
    refusals: Vec<StoreError>,
    /// Whether the [`Writer`] has been dropped, which ends the thread.
    is_closed: bool,
}

/// The state that the [`Writer`] shares with its thread.
struct WriterState {
    home: Home,
    queue: Mutex<WriteQueue>,
    /// Wakes the thread when a write is queued or the queue is closed.
    queue_changed: Condvar,
    /// This is held while writes are running, so that a flush and the thread never write at once,
    /// and a flush waits for the writes that are under way.
    write_lock: Mutex<()>,
    on_status_change: Box<dyn Fn() + Send + Sync>,
}

/// The handle to the background thread. Dropping it tries all waiting writes once more, and ends
/// the thread.
pub(super) struct Writer(Arc<WriterState>);

/// Locks a mutex, even if a thread has panicked while holding it.
pub(super) fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Writer {
    pub(super) fn spawn(home: Home, on_status_change: impl Fn() + Send + Sync + 'static) -> Self {
        let shared = Arc::new(WriterState {
            home,
            queue: Mutex::default(),
            queue_changed: Condvar::new(),
            write_lock: Mutex::new(()),
            on_status_change: Box::new(on_status_change),
        });
        let for_thread = Arc::clone(&shared);
        std::thread::spawn(move || {
            while for_thread.wait_until_due() {
                for_thread.write(|pending| pending.due <= Instant::now());
            }
        });
        Self(shared)
    }

    /// Queues a write to run after `delay`, which gives a later write the chance to replace it. A
    /// replacement keeps the earlier due time, so that a stream of writes can't postpone saving for
    /// ever.
    pub(super) fn queue(
        &self,
        key: WriteKey,
        delay: Duration,
        write: impl FnMut(&Home) -> Result<(), StoreError> + Send + 'static,
    ) {
        let pending = &mut locked(&self.0.queue).pending;
        let replaced = pending.extract_if(.., |old| old.key == key).map(|old| old.due);
        let due = replaced.fold(Instant::now() + delay, Instant::min);
        pending.push(PendingWrite { key, due, write: Box::new(write) });
        self.0.queue_changed.notify_one();
    }

    /// Runs all waiting writes on the calling thread, whether they are due or not.
    pub(super) fn flush(&self) {
        self.0.write(|_| true);
    }

    pub(super) fn unsaved(&self) -> Option<Unsaved> {
        let queue = locked(&self.0.queue);
        let (key, cause) = queue.failures.first_key_value()?;
        Some(Unsaved { cause: cause.clone(), is_work: matches!(key, WriteKey::Work(_)) })
    }

    pub(super) fn take_refusals(&self) -> Vec<StoreError> {
        std::mem::take(&mut locked(&self.0.queue).refusals)
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        locked(&self.0.queue).is_closed = true;
        self.flush();
        self.0.queue_changed.notify_one();
    }
}

impl WriterState {
    /// Blocks until a write is due. Returns false once the writer has been dropped.
    fn wait_until_due(&self) -> bool {
        let mut queue = locked(&self.queue);
        while !queue.is_closed {
            let due = queue.pending.iter().map(|pending| pending.due).min();
            let wait =
                due.map_or(Duration::MAX, |due| due.saturating_duration_since(Instant::now()));
            if wait.is_zero() {
                return true;
            }
            queue = self
                .queue_changed
                .wait_timeout(queue, wait)
                .unwrap_or_else(PoisonError::into_inner)
                .0;
        }
        false
    }

    /// Takes the writes that `is_wanted` accepts out of the queue, and runs them.
    fn write(&self, is_wanted: impl Fn(&mut PendingWrite) -> bool) {
        let _write_lock = locked(&self.write_lock);
        let batch: Vec<PendingWrite> =
            locked(&self.queue).pending.extract_if(.., is_wanted).collect();
        for mut pending in batch {
            let had_locks = self.home.lockless_folder().is_none();
            let result = catch_unwind(AssertUnwindSafe(|| (pending.write)(&self.home)));
            let status_changed = locked(&self.queue)
                .record_result(pending, result.unwrap_or(Err(StoreError::Panicked)));
            if status_changed || had_locks != self.home.lockless_folder().is_none() {
                (self.on_status_change)();
            }
        }
        self.queue_changed.notify_one();
    }
}

impl WriteQueue {
    /// Records the result of a write, and queues a retry after a file error. Returns whether the
    /// status that the user sees has changed.
    fn record_result(&mut self, done: PendingWrite, result: Result<(), StoreError>) -> bool {
        let earlier = self.failures.remove(&done.key);
        match result {
            Ok(()) => earlier.is_some(),
            Err(error @ StoreError::File(_)) => {
                self.failures.insert(done.key.clone(), error.clone());
                if self.pending.iter().all(|later| later.key != done.key) {
                    self.pending.push(PendingWrite { due: Instant::now() + RETRY_EVERY, ..done });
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
    writer.queue(WriteKey::Work(Id::random()), Duration::ZERO, |_| panic!("on purpose"));
    writer.queue(WriteKey::Work(Id::random()), Duration::ZERO, move |_| {
        written.send(()).unwrap();
        Ok(())
    });
    assert_eq!(news.recv(), Ok(()));
    assert_eq!((writer.take_refusals(), writer.unsaved()), (vec![StoreError::Panicked], None));
}
