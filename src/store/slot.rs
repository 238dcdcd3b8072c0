use std::sync::{Arc, Mutex, MutexGuard};

use jiff::Timestamp;

use super::Id;
use super::writer::locked;

/// The file that a game's autosave goes to. Clones of a game share it.
#[derive(Clone, Debug)]
pub(super) struct Slot(Arc<Mutex<Claim>>);

#[derive(Debug)]
pub(super) struct Claim {
    pub file: Id,
    /// The date in the file when this game last wrote or loaded it.
    pub date: Option<Timestamp>,
}

impl Slot {
    pub(super) fn unwritten(file: Id) -> Self {
        Self(Arc::new(Mutex::new(Claim { file, date: None })))
    }

    pub(super) fn claim(&self) -> MutexGuard<'_, Claim> {
        locked(&self.0)
    }
}
