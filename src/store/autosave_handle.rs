//! Remembers which file a game's autosave goes to.

use std::sync::{Arc, Mutex, MutexGuard};

use jiff::Timestamp;

use super::Id;
use super::writer::locked;

/// A shared handle to a game's [`AutosaveFile`]. All clones of the game share it, including those
/// that wait in the background writer's queue.
#[derive(Clone, Debug)]
pub(super) struct AutosaveHandle(Arc<Mutex<AutosaveFile>>);

/// Identifies the file that a game's autosave goes to, and the version of it that the game knows.
#[derive(Debug)]
pub(super) struct AutosaveFile {
    pub id: Id,
    /// The date in the file when this game last wrote or loaded it. Any other date means that
    /// another copy of the program has written the file since.
    pub date: Option<Timestamp>,
}

impl AutosaveHandle {
    /// Makes the handle for a new game, whose file doesn't exist yet.
    pub(super) fn unwritten(id: Id) -> Self {
        Self(Arc::new(Mutex::new(AutosaveFile { id, date: None })))
    }

    pub(super) fn lock(&self) -> MutexGuard<'_, AutosaveFile> {
        locked(&self.0)
    }
}
