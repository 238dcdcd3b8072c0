//! Copies of unsaved drawings, in `saves/recovery/`, which outlive a crash.
//!
//! A window holds a lock beside its copy for as long as it runs. A copy whose lock is free has
//! therefore been left behind.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::files::{self, Access, FileError};
use super::versioned::{self, Versioned};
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

/// The place of one copy, which no other window touches while this exists.
#[derive(Debug)]
pub(crate) struct Slot {
    path: PathBuf,
    _lock: File,
}

impl Slot {
    /// `None` if another window has it.
    fn claim(path: PathBuf) -> Result<Option<Self>, FileError> {
        let lock_path = path.with_extension("lock");
        let opened = File::options().write(true).create(true).truncate(false).open(&lock_path);
        let failure = |error: std::io::Error| FileError {
            path: lock_path,
            access: Access::Write,
            cause: error.into(),
        };
        let lock = opened.map_err(failure)?;
        // A file system without locks must not stop the copies.
        let is_taken = matches!(lock.try_lock(), Err(std::fs::TryLockError::WouldBlock));
        Ok((!is_taken).then_some(Self { path, _lock: lock }))
    }

    pub(crate) fn discard(self) -> Result<(), StoreError> {
        versioned::remove::<Draft>(&self.path)?;
        Ok(files::remove(&self.path.with_extension("lock"))?)
    }
}

fn folder(home: &Home) -> PathBuf {
    home.saves().join("recovery")
}

/// The copies that no running window owns, newest first, and why any others can't be read.
pub(crate) fn left_behind(home: &Home) -> (Vec<(Slot, Draft)>, Vec<StoreError>) {
    let (mut found, mut failures) = (Vec::new(), Vec::new());
    let claim = |path| -> Result<_, StoreError> {
        let Some(slot) = Slot::claim(path)? else { return Ok(None) };
        Ok(versioned::read_if_present::<Draft>(&slot.path)?.map(|draft| (slot, draft)))
    };
    for path in versioned::list(&folder(home)).unwrap_or_default() {
        match claim(path) {
            Ok(copy) => found.extend(copy),
            Err(error) => failures.push(error),
        }
    }
    found.sort_by_key(|(_, draft)| std::cmp::Reverse(draft.date));
    (found, failures)
}

/// Keeps one drawing's copy up to date from a thread of its own. Dropping it finishes the last
/// order and leaves the copy, if there is one.
pub(crate) struct Keeper {
    orders: Option<Sender<Option<Draft>>>,
    failures: Receiver<StoreError>,
    thread: Option<JoinHandle<()>>,
}

impl Keeper {
    pub(crate) fn new(home: &Home, slot: Option<Slot>) -> Self {
        let ((orders, inbox), (complaints, failures)) = (mpsc::channel(), mpsc::channel());
        let folder = folder(home);
        let thread = std::thread::spawn(move || keep(&folder, slot, &inbox, &complaints));
        Self { orders: Some(orders), failures, thread: Some(thread) }
    }

    /// `None` deletes the copy, because there is nothing unsaved.
    pub(crate) fn set(&self, draft: Option<Draft>) {
        if let Some(orders) = &self.orders {
            orders.send(draft).ok();
        }
    }

    pub(crate) fn failure(&self) -> Option<StoreError> {
        self.failures.try_recv().ok()
    }

    /// Waits for the last order, and takes no more.
    pub(crate) fn finish(&mut self) {
        self.orders = None;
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
    mut slot: Option<Slot>,
    inbox: &Receiver<Option<Draft>>,
    complaints: &Sender<StoreError>,
) {
    let mut next_write = Instant::now();
    while let Ok(mut order) = inbox.recv() {
        while order.is_some()
            && let Some(wait) = next_write.checked_duration_since(Instant::now())
            && let Ok(later) = inbox.recv_timeout(wait)
        {
            order = later;
        }
        let outcome = match inbox.try_iter().last().unwrap_or(order) {
            Some(draft) => {
                next_write = Instant::now() + PAUSE;
                write(folder, &mut slot, &draft)
            }
            None => slot.take().map_or(Ok(()), Slot::discard),
        };
        if let Err(error) = outcome {
            complaints.send(error).ok();
        }
    }
}

fn write(folder: &Path, slot: &mut Option<Slot>, draft: &Draft) -> Result<(), StoreError> {
    if slot.is_none() {
        files::create_folder(folder)?;
        *slot = Slot::claim(Id::random().file_in(folder))?;
    }
    slot.as_ref().map_or(Ok(()), |slot| versioned::write(&slot.path, draft))
}

#[cfg(test)]
mod tests {
    use super::*;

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
