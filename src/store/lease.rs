//! Files that belong to one running window, and pass to the next start if it crashes.
//!
//! The window holds a lock beside its file for as long as it runs. A file whose lock is free has
//! therefore been left behind.

use std::fs::File;
use std::path::{Path, PathBuf};

use super::files::{self, Access, FileError};
use super::versioned::{self, Versioned};
use super::{Id, StoreError};

/// The place of one file, which no other window touches while this exists.
#[derive(Debug)]
pub(crate) struct Lease {
    path: PathBuf,
    _lock: File,
}

impl Lease {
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
        // A file system without locks must not stop the writes.
        let is_taken = matches!(lock.try_lock(), Err(std::fs::TryLockError::WouldBlock));
        Ok((!is_taken).then_some(Self { path, _lock: lock }))
    }

    /// Writes to the place of `lease`, after taking a new one in `folder` if there is none.
    pub(super) fn write(
        lease: &mut Option<Self>,
        folder: &Path,
        content: &impl Versioned,
    ) -> Result<(), StoreError> {
        if lease.is_none() {
            files::create_folder(folder)?;
            *lease = Self::claim(Id::random().file_in(folder))?;
        }
        lease.as_ref().map_or(Ok(()), |lease| versioned::write(&lease.path, content))
    }

    pub(super) fn path(&self) -> &Path {
        &self.path
    }

    /// Deletes the file, unless it is no sound `T`.
    pub(crate) fn discard<T: Versioned>(self) -> Result<(), StoreError> {
        versioned::remove::<T>(&self.path)?;
        Ok(files::remove(&self.path.with_extension("lock"))?)
    }
}

/// The files that no running window owns, and why any others can't be read.
pub(super) fn left_behind<T: Versioned>(folder: &Path) -> (Vec<(Lease, T)>, Vec<StoreError>) {
    let (mut found, mut failures) = (Vec::new(), Vec::new());
    let claim = |path| -> Result<_, StoreError> {
        let Some(lease) = Lease::claim(path)? else { return Ok(None) };
        Ok(versioned::read_if_present::<T>(&lease.path)?.map(|content| (lease, content)))
    };
    for path in versioned::list(folder).unwrap_or_default() {
        match claim(path) {
            Ok(file) => found.extend(file),
            Err(error) => failures.push(error),
        }
    }
    (found, failures)
}
