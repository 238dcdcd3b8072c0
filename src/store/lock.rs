//! Lets one writer at a time change a folder, among threads, copies of the program and machines.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use super::Home;
use super::files::{self, Access, FileError, FileStamp, folder_of, link_target};

/// The file that is locked. NFS and SMB share a lock on a file between machines, but not a lock on
/// a folder. It is never deleted, since the next writer would then lock another file.
const LOCK_FILE: &str = ".mazewright.lock";
/// The name of the [`MarkerFile`] in a locked folder.
const MARKER: &str = ".mazewright.busy";
const RENEW_EVERY: Duration = Duration::from_millis(500);
/// A marker that is not renewed for so long was left by a crash.
const ABANDONED_AFTER: Duration = Duration::from_secs(5);
const POLL_INTERVAL: Duration = Duration::from_millis(5);
/// A test creates a file of this name to simulate a file system without locks, in that folder and
/// all below it.
#[cfg(test)]
pub(crate) const NO_LOCKS: &str = "no-locks";

/// The right to write in a folder. It is held until it is dropped.
#[must_use]
pub(super) enum Lock {
    /// The operating system's lock, which is also released if the process dies.
    System {
        _file: File,
    },
    Marker {
        _marker: MarkerFile,
    },
}

/// Serves as the lock on a file system without locks: a file that only one writer can create.
/// A thread keeps changing the file, so that others can tell a long write from a crash.
pub(super) struct MarkerFile {
    path: PathBuf,
    /// The thread that keeps changing the file. Dropping the sender stops it.
    renewal: Option<(Sender<()>, JoinHandle<()>)>,
}

impl MarkerFile {
    fn create(path: &Path) -> io::Result<Self> {
        let mut file = File::create_new(path)?;
        let (alive, dropped) = mpsc::channel();
        let thread = std::thread::spawn(move || {
            while dropped.recv_timeout(RENEW_EVERY) == Err(RecvTimeoutError::Timeout) {
                // If this fails, the writes that the marker guards fail too.
                let _ = file.write_all(b".").and_then(|()| file.sync_data());
            }
        });
        Ok(Self { path: path.to_owned(), renewal: Some((alive, thread)) })
    }
}

impl Drop for MarkerFile {
    fn drop(&mut self) {
        if let Some((alive, thread)) = self.renewal.take() {
            drop(alive);
            let _ = thread.join();
        }
        // A marker that can't be removed is soon taken for abandoned.
        let _ = fs::remove_file(&self.path);
    }
}

impl Home {
    /// Waits until no other thread or process has locked a file in the same folder as this one.
    /// The lock is on a file of its own, because a write replaces `path` and any lock on it.
    pub(super) fn lock(&self, path: &Path) -> Result<Lock, FileError> {
        Access::Write.attempt(path, || {
            let target = link_target(path);
            let folder = folder_of(&target);
            let file = open_lock_file(&folder.join(LOCK_FILE))?;
            if lock_by_system(&file, folder) {
                return Ok(Lock::System { _file: file });
            }
            self.note_lockless(folder);
            Ok(lock_by_marker(folder.join(MARKER))?)
        })
    }

    /// Locks like [`Self::lock`], after creating the folder. Use it for the data home's own
    /// folders.
    pub(super) fn lock_creating_folder(&self, path: &Path) -> Result<Lock, FileError> {
        files::create_folder(folder_of(path))?;
        self.lock(path)
    }
}

/// Opens or creates a file that serves only to be locked. Every user of a shared folder must be
/// able to do so, whoever came first.
pub(super) fn open_lock_file(path: &Path) -> io::Result<File> {
    match File::create_new(path) {
        Ok(file) => {
            // Some file systems have no permissions.
            #[cfg(unix)]
            let _ = file.set_permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
            Ok(file)
        }
        // NFS locks only files that are open for writing, and other systems any open file.
        Err(error) if error.kind() == ErrorKind::AlreadyExists => {
            File::options().write(true).open(path).or_else(|_| File::open(path))
        }
        Err(error) => Err(error),
    }
}

/// Waits for the operating system's lock, and returns false if there is none. File systems without
/// locks fail with many different errors, so any error counts as that.
fn lock_by_system(file: &File, _folder: &Path) -> bool {
    #[cfg(test)]
    if _folder.ancestors().any(|folder| folder.join(NO_LOCKS).exists()) {
        return false;
    }
    loop {
        match file.lock() {
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            result => return result.is_ok(),
        }
    }
}

/// Waits until it can create the marker file at `path`. A marker that has stopped changing is
/// deleted.
fn lock_by_marker(path: PathBuf) -> io::Result<Lock> {
    // The wait is timed by this machine's clock and not by the file's date, since a file server's
    // clock may differ.
    let mut stamp = FileStamp::of(path.clone());
    let mut unchanged_since = Instant::now();
    loop {
        match MarkerFile::create(&path) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
            result => return result.map(|marker| Lock::Marker { _marker: marker }),
        }
        if stamp.is_outdated() {
            stamp = FileStamp::of(path.clone());
            unchanged_since = Instant::now();
        } else if unchanged_since.elapsed() > ABANDONED_AFTER {
            fs::remove_file(&path)
                .or_else(|error| if path.exists() { Err(error) } else { Ok(()) })?;
        }
        std::thread::sleep(POLL_INTERVAL);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::chase::Chase;
    use crate::i18n::player_name;
    use crate::store::testing::{corridor, scratch_store};

    #[test]
    fn the_lock_is_on_a_file_that_other_machines_can_lock_too() {
        let (store, folder) = scratch_store();
        let lock = store.home().lock(&folder.path().join("Highscores.dat")).unwrap();
        let other = File::options().write(true).open(folder.path().join(LOCK_FILE)).unwrap();
        assert!(matches!(other.try_lock(), Err(fs::TryLockError::WouldBlock)));
        drop(lock);
        other.lock().unwrap();
    }

    #[test]
    fn a_marker_is_renewed_for_as_long_as_it_is_held() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join(MARKER);
        let _marker = MarkerFile::create(&path).unwrap();
        let stamp = FileStamp::of(path);
        assert!((0..300).any(|_| {
            std::thread::sleep(Duration::from_millis(100));
            stamp.is_outdated()
        }));
    }

    #[test]
    fn without_the_systems_locks_writers_still_take_turns_and_pass_an_abandoned_marker() {
        let (store, folder) = scratch_store();
        let table = folder.path().join("Highscores.dat");
        for name in [NO_LOCKS, MARKER] {
            fs::write(folder.path().join(name), "").unwrap();
        }
        let record = |table| store.record(&corridor("R"), &player_name("Ann"), table);
        assert_eq!(record(Some(&table)).top_five, Ok(Some(1)));
        std::thread::scope(|scope| {
            for _ in 0..4 {
                scope.spawn(|| (0..5).for_each(|_| drop(record(None).standing.unwrap())));
            }
        });
        store.autosave(&corridor("RR"));
        assert!(store.latest_autosave::<Chase>().is_some());
        assert_eq!(store.scores().all.len(), 21);
        assert!(store.home().lockless_folder().is_some() && !folder.path().join(MARKER).exists());
    }
}
