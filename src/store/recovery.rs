//! Copies of unsaved drawings, in `saves/recovery/`, which outlive a crash.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::lease::{self, Lease};
use super::versioned::Versioned;
use super::{Home, Id, StoreError};
use crate::engine::map::Map;

/// Edits within this time of the last write wait for the next.
const PAUSE: Duration = Duration::from_secs(1);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Draft {
    pub name: String,
    pub date: Timestamp,
    pub map: Arc<Map>,
    pub file: Option<DraftFile>,
}

/// The file that a draft is an edit of.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct DraftFile {
    pub path: PathBuf,
    content: Id,
}

impl DraftFile {
    /// `None` for a path that JSON can't hold.
    pub(crate) fn new(path: &Path, bytes: &[u8]) -> Option<Self> {
        let path = std::path::absolute(path).ok().filter(|path| path.to_str().is_some())?;
        Some(Self { path, content: Id::of_content(bytes) })
    }
}

impl Versioned for Draft {
    const FORMAT: &'static str = "recovery";
    const VERSION: u32 = 1;
}

fn folder(home: &Home) -> PathBuf {
    home.saves().join("recovery")
}

/// The copies that no running window owns, newest first, and why any others can't be read.
pub(crate) fn left_behind(home: &Home) -> (Vec<(Lease, Draft)>, Vec<StoreError>) {
    let (mut found, failures) = lease::left_behind::<Draft>(&folder(home));
    found.sort_by_key(|(_, draft)| std::cmp::Reverse(draft.date));
    (found, failures)
}

/// Only the latest counts: `Some(None)` deletes the copy. A queue would hold a map for each edit.
type Order = Arc<Mutex<Option<Option<Draft>>>>;

fn lock(order: &Order) -> MutexGuard<'_, Option<Option<Draft>>> {
    order.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Keeps one drawing's copy up to date from a thread of its own. Dropping it finishes the last
/// order and leaves the copy, if there is one.
pub(crate) struct Keeper {
    order: Order,
    bell: Option<Sender<()>>,
    failures: Receiver<StoreError>,
    thread: Option<JoinHandle<()>>,
}

impl Keeper {
    pub(crate) fn new(home: &Home, lease: Option<Lease>) -> Self {
        let ((bell, rings), (complaints, failures)) = (mpsc::channel(), mpsc::channel());
        let (folder, order) = (folder(home), Order::default());
        let latest = Arc::clone(&order);
        let thread = std::thread::spawn(move || keep(&folder, lease, &latest, &rings, &complaints));
        Self { order, bell: Some(bell), failures, thread: Some(thread) }
    }

    /// `None` deletes the copy, because there is nothing unsaved.
    pub(crate) fn set(&self, draft: Option<Draft>) {
        if let Some(bell) = &self.bell {
            *lock(&self.order) = Some(draft);
            bell.send(()).ok();
        }
    }

    pub(crate) fn failure(&self) -> Option<StoreError> {
        self.failures.try_recv().ok()
    }

    /// Waits for the last order, and takes no more.
    pub(crate) fn finish(&mut self) {
        self.bell = None;
        self.thread.take().map(JoinHandle::join);
    }
}

impl Drop for Keeper {
    fn drop(&mut self) {
        self.finish();
    }
}

fn keep(
    folder: &Path,
    mut lease: Option<Lease>,
    order: &Order,
    rings: &Receiver<()>,
    complaints: &Sender<StoreError>,
) {
    let mut next_write = Instant::now();
    let is_a_write = || matches!(*lock(order), Some(Some(_)));
    while rings.recv().is_ok() {
        while is_a_write()
            && let Some(wait) = next_write.checked_duration_since(Instant::now())
            && rings.recv_timeout(wait).is_ok()
        {}
        let Some(draft) = lock(order).take() else { continue };
        let outcome = match draft {
            Some(draft) => {
                next_write = Instant::now() + PAUSE;
                Lease::write(&mut lease, folder, &draft)
            }
            None => lease.take().map_or(Ok(()), Lease::discard::<Draft>),
        };
        if let Err(error) = outcome {
            complaints.send(error).ok();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::files;

    const FIXTURE: &str = include_str!("../../tests/fixtures/window/recovery-v1.json");

    fn home_with(copy: &str) -> (tempfile::TempDir, Home) {
        let scratch = tempfile::tempdir().unwrap();
        let home = Home::at(scratch.path());
        files::write_creating_folder(&folder(&home).join("a.json"), copy.as_bytes()).unwrap();
        (scratch, home)
    }

    #[test]
    fn the_first_format_opens_whole() {
        let (_scratch, home) = home_with(FIXTURE);
        let (_, draft) = left_behind(&home).0.remove(0);
        assert_eq!((&*draft.name, &*draft.map), ("λαβύρινθος", &Map::drawn("**** *Ps* ****")));
        assert_eq!(draft.date.to_string(), "2026-12-25T08:00:00Z");
        let file = draft.file.unwrap();
        assert_eq!(file.path, Path::new("/maps/λαβύρινθος.txt"));
        assert_eq!(file.content, Id::of_content(b"abc"));
    }

    #[test]
    fn a_copy_is_offered_to_one_window_at_a_time() {
        let (_scratch, home) = home_with(FIXTURE);
        let first = left_behind(&home).0;
        assert_eq!((first.len(), left_behind(&home).0.len()), (1, 0));
    }

    #[test]
    fn a_damaged_copy_is_reported_and_left_alone() {
        let (_scratch, home) = home_with(&FIXTURE[..40]);
        let (found, failures) = left_behind(&home);
        assert!(found.is_empty() && matches!(failures[..], [StoreError::Damaged { .. }]));
        assert_eq!(files::read(&folder(&home).join("a.json")).unwrap(), &FIXTURE.as_bytes()[..40]);
    }
}
