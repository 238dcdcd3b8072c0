//! Files that belong to one running window, and pass to the next start if it crashes.
//!
//! The window holds a lock beside its file for as long as it runs. A file whose lock is free has
//! therefore been left behind.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use super::files::{self, Access, FileError};
use super::lock::open_lock_file;
use super::versioned::{self, Versioned};
use super::writer::locked;
use super::{Id, StoreError};

/// The exclusive right to one file. No other window touches the file while this value exists.
#[derive(Debug)]
pub(crate) struct Lease {
    path: PathBuf,
    /// This is false on a file system without locks, where another window may hold a lease on the
    /// same file.
    pub(super) is_exclusive: bool,
    _lock: File,
}

impl Lease {
    /// Locks the file at `path`, or returns `None` if another window holds it.
    fn try_acquire(path: PathBuf) -> Result<Option<Self>, FileError> {
        let lock_path = path.with_extension("lock");
        let lock = Access::Write.attempt(&lock_path, || Ok(open_lock_file(&lock_path)?))?;
        // A file system without locks must not stop the writes.
        let (is_exclusive, is_taken) = match lock.try_lock() {
            Ok(()) => (true, false),
            Err(error) => (false, matches!(error, std::fs::TryLockError::WouldBlock)),
        };
        Ok((!is_taken).then_some(Self { path, is_exclusive, _lock: lock }))
    }

    pub(super) fn path(&self) -> &Path {
        &self.path
    }

    /// Deletes the file and its lock file. Fails and keeps them if the file is damaged or newer.
    pub(super) fn discard<T: Versioned>(&self) -> Result<(), StoreError> {
        versioned::remove::<T>(&self.path)?;
        Ok(files::remove(&self.path.with_extension("lock"))?)
    }
}

/// A file whose [`Lease`] is acquired only when the file is first written. Clones share the lease.
#[derive(Clone, Debug)]
pub(super) struct LazyLease {
    pub id: Id,
    lease: Arc<Mutex<Option<Lease>>>,
}

impl LazyLease {
    /// Takes over an existing lease, or else chooses a random name for a new file.
    pub(super) fn new(lease: Option<Lease>) -> Self {
        let id = lease.as_ref().and_then(|lease| Id::of_file(&lease.path));
        Self { id: id.unwrap_or_else(Id::random), lease: Arc::new(Mutex::new(lease)) }
    }

    pub(super) fn write(&self, folder: &Path, content: &impl Versioned) -> Result<(), StoreError> {
        let mut lease = locked(&self.lease);
        if lease.is_none() {
            files::create_folder(folder)?;
            *lease = Lease::try_acquire(self.id.file_in(folder))?;
        }
        lease.as_ref().map_or(Ok(()), |lease| versioned::write(&lease.path, content))
    }

    pub(super) fn discard<T: Versioned>(&self) -> Result<(), StoreError> {
        let mut lease = locked(&self.lease);
        lease.as_ref().map_or(Ok(()), Lease::discard::<T>)?;
        *lease = None;
        Ok(())
    }
}

/// Leases and reads the files in `folder` that no running window owns. Also returns the errors of
/// those that can't be read.
pub(super) fn left_behind<T: Versioned>(folder: &Path) -> (Vec<(Lease, T)>, Vec<StoreError>) {
    let (mut found, mut failures) = (Vec::new(), Vec::new());
    let paths = versioned::list(folder).map_err(|error| failures.push(error));
    let lease_and_read = |path| -> Result<_, StoreError> {
        let Some(lease) = Lease::try_acquire(path)? else { return Ok(None) };
        Ok(versioned::read_if_present::<T>(&lease.path)?.map(|content| (lease, content)))
    };
    for path in paths.unwrap_or_default() {
        match lease_and_read(path) {
            Ok(file) => found.extend(file),
            Err(error) => failures.push(error),
        }
    }
    (found, failures)
}
