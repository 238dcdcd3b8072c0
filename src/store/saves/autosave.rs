//! Writes autosaves, and connects a loaded game with its autosave again.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use super::{SaveFile, folder, progress};
use crate::engine::game::{GameKind, Outcome};
use crate::store::autosave_handle::AutosaveFile;
use crate::store::transcript::Transcript;
use crate::store::versioned;
use crate::store::writer::{WriteKey, locked};
use crate::store::{Attempt, Home, Id, Play, Store, StoreError, StoredGame, files};

/// How long an autosave waits for later ones to replace it.
const WRITE_DELAY: Duration = Duration::from_millis(150);

impl AutosaveFile {
    /// Returns whether this game may still write to the file. It may not once the file is damaged,
    /// or another copy of the program has saved its own moves in it.
    fn is_still_ours(&self, home: &Home) -> Result<bool, StoreError> {
        match versioned::read_if_present::<SaveFile>(&self.path(home)) {
            Ok(None) => Ok(true),
            Ok(Some(SaveFile { transcript, .. })) => {
                Ok(Some(transcript.date) == self.date && !transcript.is_newer())
            }
            Err(error @ StoreError::File(_)) => Err(error),
            Err(_) => Ok(false),
        }
    }

    fn path(&self, home: &Home) -> PathBuf {
        self.id.file_in(&folder(home))
    }
}

/// The games whose latest autosave could not be written, newest last. Loading takes a game from
/// here and not from its outdated file, because a move made from that file would replace the write
/// that is waiting for a retry.
#[derive(Clone, Default)]
pub(in crate::store) struct FailedAutosaves(Arc<Mutex<Vec<(Id, AnyGame)>>>);

/// A [`Play`] of either game.
type AnyGame = Box<dyn std::any::Any + Send>;

impl FailedAutosaves {
    fn forget(&self, play: Id) {
        locked(&self.0).retain(|(id, _)| *id != play);
    }

    /// Returns the newest game of kind `G` whose id `is_wanted` accepts.
    pub(super) fn newest<G: StoredGame>(&self, is_wanted: impl Fn(Id) -> bool) -> Option<Play<G>> {
        let games = locked(&self.0);
        games
            .iter()
            .rev()
            .filter(|(id, _)| is_wanted(*id))
            .find_map(|(_, play)| play.downcast_ref().cloned())
    }
}

impl Store {
    /// Queues a write of the game's autosave, and is meant to be called after each action. If the
    /// game is over, its autosave is removed instead.
    pub(crate) fn autosave<G: StoredGame>(&self, play: &Play<G>) {
        if play.run.game().outcome() != Outcome::Playing {
            return self.finish(play);
        }
        let (play, failed_autosaves) = (play.clone(), self.failed_autosaves.clone());
        self.writer.queue(WriteKey::Work(play.id), WRITE_DELAY, move |home| {
            failed_autosaves.forget(play.id);
            write(home, &play).inspect_err(|_| {
                locked(&failed_autosaves.0).push((play.id, Box::new(play.clone())))
            })
        });
    }

    /// Removes the autosave of a game that the player has ended.
    pub(crate) fn finish<G: StoredGame>(&self, play: &Play<G>) {
        let (id, slot, failed_autosaves) =
            (play.id, play.autosave.clone(), self.failed_autosaves.clone());
        self.writer.queue(WriteKey::Work(id), WRITE_DELAY, move |home| {
            failed_autosaves.forget(id);
            let target = slot.lock();
            if target.date.is_some() {
                let _lock = home.lock_creating_folder(&target.path(home))?;
                if target.is_still_ours(home)? {
                    files::remove(&target.path(home))?;
                }
            }
            progress::forget(home, id);
            Ok(())
        });
    }
}

/// Writes the autosave. If the game's file is no longer its own, the game moves to a new file.
fn write<G: StoredGame>(home: &Home, play: &Play<G>) -> Result<(), StoreError> {
    let mut target = play.autosave.lock();
    let _lock = home.lock_creating_folder(&target.path(home))?;
    if !target.is_still_ours(home)? {
        target.id = Id::random();
    }
    let mut write_file = || {
        let file = SaveFile::of(play, None);
        versioned::write(&target.path(home), &file)?;
        target.date = Some(file.transcript.date);
        Ok(())
    };
    match G::KIND {
        GameKind::Chase => write_file(),
        GameKind::Rpg => progress::record(home, play, write_file),
    }
}

/// Prepares a game that was just read from `save` to be continued. If the game has an autosave at
/// the same point, it goes on as the same attempt, with that file. Otherwise it is a new attempt.
pub(super) fn resume<G: StoredGame>(home: &Home, play: &mut Play<G>, path: &Path, save: &SaveFile) {
    let has_autosave = match autosave_at_same_point(home, path, save) {
        Some((id, Transcript { assisted, attempt, date, .. })) => {
            play.assisted |= assisted;
            play.attempt = attempt.unwrap_or_else(|| play.attempt.clone());
            *play.autosave.lock() = AutosaveFile { id, date: Some(date) };
            true
        }
        None => {
            play.attempt = Attempt::new(play.attempt.pack.take());
            false
        }
    };
    match G::KIND {
        GameKind::Chase if has_autosave => play.id = save.play,
        GameKind::Chase => {}
        GameKind::Rpg => progress::mark_if_earlier(home, play, save.play, has_autosave),
    }
}

/// Returns the id and the content of the game's autosave, if `save` is that autosave or has the
/// same start and actions.
fn autosave_at_same_point(home: &Home, path: &Path, save: &SaveFile) -> Option<(Id, Transcript)> {
    if let (None, Some(id)) = (&save.name, Id::of_file(path)) {
        return Some((id, save.transcript.clone()));
    }
    let autosave: SaveFile = versioned::read(&save.play.file_in(&folder(home))).ok()?;
    let same = autosave.name.is_none() && autosave.transcript.is_at_same_point(&save.transcript);
    same.then_some((save.play, autosave.transcript))
}
