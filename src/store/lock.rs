//! Taking turns with other threads and other copies of the program.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use super::Home;
use super::files::{self, Access, FileError, Stamp, folder_of, link_target};

/// No write takes this long, so a marker that stays for longer was left by a crash.
const ABANDONED_AFTER: Duration = Duration::from_secs(5);
const LOOK_EVERY: Duration = Duration::from_millis(5);
const MARKER: &str = ".mazewright.busy";
/// A test puts this in a folder to take the system's locks away from all within it.
#[cfg(test)]
pub(crate) const NO_LOCKS: &str = "no-locks";

/// Held until it is dropped.
#[must_use]
pub(super) enum Lock {
    /// The system's own, which also ends with the process.
    System { _file: File },
    /// A file that only one can create, where the file system has no locks.
    Marker(PathBuf),
}

impl Drop for Lock {
    fn drop(&mut self) {
        if let Self::Marker(path) = self {
            // One that stays is soon taken for abandoned.
            let _ = fs::remove_file(path);
        }
    }
}

impl Home {
    /// Waits until no other thread or process has locked a file in the same folder as this one.
    /// The lock is on the folder because a write replaces the file, and any lock on it too.
    pub(super) fn lock(&self, path: &Path) -> Result<Lock, FileError> {
        Access::Write.attempt(path, || {
            let target = link_target(path);
            let folder = folder_of(&target);
            let file = if cfg!(unix) {
                File::open(folder)?
            } else {
                open_lock_file(&folder.join(".mazewright.lock"))?
            };
            if lock_by_system(&file, folder) {
                return Ok(Lock::System { _file: file });
            }
            self.note_lockless(folder);
            Ok(lock_by_marker(folder.join(MARKER))?)
        })
    }

    /// Like [`Self::lock`], for the home's own folders.
    pub(super) fn lock_creating_folder(&self, path: &Path) -> Result<Lock, FileError> {
        files::create_folder(folder_of(path))?;
        self.lock(path)
    }
}

pub(super) fn open_lock_file(path: &Path) -> io::Result<File> {
    File::options().write(true).create(true).truncate(false).open(path)
}

/// File systems without locks refuse in many ways, so any refusal counts as that.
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

fn lock_by_marker(path: PathBuf) -> io::Result<Lock> {
    // Timed by our own clock, since a server's may differ.
    let mut waiting = (Stamp::of(path.clone()), Instant::now());
    loop {
        match File::create_new(&path) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
            result => return result.map(|_| Lock::Marker(path)),
        }
        if waiting.0.is_outdated() {
            waiting = (Stamp::of(path.clone()), Instant::now());
        } else if waiting.1.elapsed() > ABANDONED_AFTER {
            fs::remove_file(&path)
                .or_else(|error| if path.exists() { Err(error) } else { Ok(()) })?;
        }
        std::thread::sleep(LOOK_EVERY);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::chase::Chase;
    use crate::i18n::player_name;
    use crate::store::testing::{corridor, scratch_store};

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
