//! The thread that writes autosaves, so that a slow disk never holds up a move.

use std::collections::BTreeMap;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

use super::{Id, StoreError};

/// How long a write waits for later ones to replace it.
const GATHERING: Duration = Duration::from_millis(150);

type Write = Box<dyn FnOnce() -> Result<(), StoreError> + Send>;

enum Request {
    Write(Id, Write),
    /// The sender is dropped once every earlier write is done.
    Flush(Sender<()>),
}

pub(super) struct Writer(Sender<Request>);

impl Writer {
    pub(crate) fn spawn(on_failure: impl Fn(StoreError) + Send + 'static) -> Self {
        let (sender, requests) = mpsc::channel();
        thread::spawn(move || serve(&requests, on_failure));
        Self(sender)
    }

    /// Replaces any write for the same game that is still waiting.
    pub(crate) fn queue(
        &self,
        game: Id,
        write: impl FnOnce() -> Result<(), StoreError> + Send + 'static,
    ) {
        self.send(Request::Write(game, Box::new(write)));
    }

    pub(crate) fn flush(&self) {
        let (waiter, done) = mpsc::channel();
        self.send(Request::Flush(waiter));
        done.iter().for_each(drop);
    }

    fn send(&self, request: Request) {
        // The thread outlives this sender unless it has panicked, which it has then reported.
        let _ = self.0.send(request);
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        self.flush();
    }
}

fn serve(requests: &Receiver<Request>, on_failure: impl Fn(StoreError)) {
    let mut failing = false;
    while let Ok(first) = requests.recv() {
        let (writes, waiter) = gather(first, requests);
        for write in writes.into_values() {
            let failure = write().err();
            let was_failing = std::mem::replace(&mut failing, failure.is_some());
            if let Some(error) = failure.filter(|_| !was_failing) {
                on_failure(error);
            }
        }
        drop(waiter);
    }
}

/// The last write of each game, up to a flush or the end of the wait.
fn gather(
    first: Request,
    requests: &Receiver<Request>,
) -> (BTreeMap<Id, Write>, Option<Sender<()>>) {
    let deadline = Instant::now() + GATHERING;
    let later = || requests.recv_timeout(deadline.checked_duration_since(Instant::now())?).ok();
    let mut writes = BTreeMap::new();
    for request in std::iter::once(first).chain(std::iter::from_fn(later)) {
        match request {
            Request::Write(game, write) => drop(writes.insert(game, write)),
            Request::Flush(waiter) => return (writes, Some(waiter)),
        }
    }
    (writes, None)
}
