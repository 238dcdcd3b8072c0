//! Writes autosaves, and decides whether a loaded game simply continues or goes back to an earlier
//! point. Going back marks the game as assisted, so that its score is ranked separately.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{SaveFile, folder};
use crate::engine::game::Outcome;
use crate::store::autosave_handle::AutosaveFile;
use crate::store::home::DataFolder;
use crate::store::transcript::Transcript;
use crate::store::versioned::{self, Versioned};
use crate::store::writer::{WriteKey, locked};
use crate::store::{Home, Id, Play, SaveEntry, Store, StoreError, StoredGame, files};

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

/// How far a game in progress has ever come. It is stored apart from the autosave, so that
/// restoring an old copy of the autosave can be detected.
#[derive(Serialize, Deserialize)]
struct FurthestProgress {
    /// The greatest number of actions that the game has had.
    actions: usize,
    /// Whether the player has played on from an earlier save of this game, and so may know what
    /// lies ahead.
    branched: bool,
}

impl Versioned for FurthestProgress {
    const FORMAT: &'static str = "progress";
    const VERSION: u32 = 1;
}

fn progress_path(home: &Home, play: Id) -> PathBuf {
    play.file_in(&home.folder(DataFolder::Progress))
}

pub(super) fn forget_progress(home: &Home, play: Id) {
    // A damaged progress file is not removed, and does no harm.
    let _ = versioned::remove::<FurthestProgress>(&progress_path(home, play));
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
            forget_progress(home, id);
            Ok(())
        });
    }

    /// Returns the errors of those progress files of these saves that can't be read.
    pub(crate) fn unreadable_progress(&self, saves: &[SaveEntry]) -> Vec<StoreError> {
        let plays: BTreeSet<Id> =
            saves.iter().filter_map(|it| Some(it.label.as_ref().ok()?.play)).collect();
        let read =
            |play| versioned::read_if_present::<FurthestProgress>(&progress_path(&self.home, play));
        plays.into_iter().filter_map(|play| read(play).err()).collect()
    }
}

/// Writes the autosave and updates the progress files. If the game's file is no longer its own, the
/// game moves to a new file.
fn write<G: StoredGame>(home: &Home, play: &Play<G>) -> Result<(), StoreError> {
    let mut target = play.autosave.lock();
    let _lock = home.lock_creating_folder(&target.path(home))?;
    if !target.is_still_ours(home)? {
        target.id = Id::random();
    }

    // A new progress file is written before the autosave, and an existing one is raised after it.
    // That way a crash never leaves an autosave that lacks its progress file or is behind it.
    let (progress, actions) = (progress_path(home, play.id), play.run.actions().len());
    let reached = versioned::read_if_present::<FurthestProgress>(&progress);
    if matches!(reached, Ok(None)) {
        versioned::write(&progress, &FurthestProgress { actions, branched: false })?;
    }
    let file = SaveFile::of(play, None);
    versioned::write(&target.path(home), &file)?;
    target.date = Some(file.transcript.date);
    if let Ok(Some(reached)) = reached
        && reached.actions < actions
    {
        versioned::write(&progress, &FurthestProgress { actions, ..reached })?;
    }
    if let Some(origin) = play.origin.map(|origin| progress_path(home, origin))
        && let Ok(reached @ FurthestProgress { branched: false, .. }) = versioned::read(&origin)
    {
        versioned::write(&origin, &FurthestProgress { branched: true, ..reached })?;
    }
    Ok(())
}

/// Prepares a game that was just read from `save` to be continued. If the game has an autosave at
/// the same point, further autosaves go to that file. The game is marked as assisted unless this is
/// the furthest point of a game that is still in progress.
pub(super) fn resume<G: StoredGame>(home: &Home, play: &mut Play<G>, path: &Path, save: &SaveFile) {
    let actions = play.run.actions().len();
    let reached = versioned::read_if_present::<FurthestProgress>(&progress_path(home, save.play));
    let reached = reached.map_err(|error| play.lost_progress = Some(error)).ok().flatten();
    play.assisted |= reached.as_ref().is_some_and(|reached| reached.branched);
    let is_furthest = reached.is_some_and(|reached| reached.actions <= actions);
    let autosave = autosave_at_same_point(home, path, save);
    play.assisted |= actions > 0 && !(is_furthest && autosave.is_some());
    if let Some((id, transcript)) = autosave {
        play.assisted |= transcript.assisted;
        if is_furthest {
            play.id = save.play;
        }
        *play.autosave.lock() = AutosaveFile { id, date: Some(transcript.date) };
    }
    play.origin = Some(save.play).filter(|origin| *origin != play.id);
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
