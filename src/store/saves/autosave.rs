//! Writing autosaves, and telling a game that is resumed from one that is taken back.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{SaveFile, folder};
use crate::engine::game::Outcome;
use crate::store::home::DataFolder;
use crate::store::slot::Claim;
use crate::store::transcript::Transcript;
use crate::store::versioned::{self, Versioned};
use crate::store::writer::{Subject, locked};
use crate::store::{Home, Id, Play, SaveEntry, Store, StoreError, StoredGame, files};

/// How long an autosave waits for later ones to replace it.
const GATHERING: Duration = Duration::from_millis(150);

impl Claim {
    /// False once the file is damaged, or another copy of the program has played on in it.
    fn holds(&self, home: &Home) -> Result<bool, StoreError> {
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
        self.file.file_in(&folder(home))
    }
}

/// How far a game in progress has ever come. It is kept apart from the autosave, so that putting
/// back an old copy of that doesn't turn it back too.
#[derive(Serialize, Deserialize)]
struct Progress {
    actions: usize,
    /// An earlier save of it was played on, which shows what lies ahead.
    branched: bool,
}

impl Versioned for Progress {
    const FORMAT: &'static str = "progress";
    const VERSION: u32 = 1;
}

fn progress_path(home: &Home, play: Id) -> PathBuf {
    play.file_in(&home.folder(DataFolder::Progress))
}

pub(super) fn forget_progress(home: &Home, play: Id) {
    // One that is damaged stays, and does no harm.
    let _ = versioned::remove::<Progress>(&progress_path(home, play));
}

/// The games whose autosaves have failed, newest last. They go on from here, since a move made
/// from an older file would take the place of all that waits to be written.
#[derive(Clone, Default)]
pub(in crate::store) struct Stranded(Arc<Mutex<Vec<(Id, AnyGame)>>>);

type AnyGame = Box<dyn std::any::Any + Send>;

impl Stranded {
    fn forget(&self, play: Id) {
        locked(&self.0).retain(|(id, _)| *id != play);
    }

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
    /// Call after each action. A game that is over loses its autosave instead.
    pub(crate) fn autosave<G: StoredGame>(&self, play: &Play<G>) {
        if play.run.game().outcome() != Outcome::Playing {
            return self.finish(play);
        }
        let (play, stranded) = (play.clone(), self.stranded.clone());
        self.writer.queue(Subject::Work(play.id), GATHERING, move |home| {
            stranded.forget(play.id);
            write(home, &play)
                .inspect_err(|_| locked(&stranded.0).push((play.id, Box::new(play.clone()))))
        });
    }

    /// Removes the autosave of a game that the player has ended.
    pub(crate) fn finish<G: StoredGame>(&self, play: &Play<G>) {
        let (id, slot, stranded) = (play.id, play.slot.clone(), self.stranded.clone());
        self.writer.queue(Subject::Work(id), GATHERING, move |home| {
            stranded.forget(id);
            let claim = slot.claim();
            if claim.date.is_some() {
                let _lock = home.lock_creating_folder(&claim.path(home))?;
                if claim.holds(home)? {
                    files::remove(&claim.path(home))?;
                }
            }
            forget_progress(home, id);
            Ok(())
        });
    }

    /// The files that should tell how far these games have come, and can't.
    pub(crate) fn unreadable_progress(&self, saves: &[SaveEntry]) -> Vec<StoreError> {
        let plays: BTreeSet<Id> =
            saves.iter().filter_map(|it| Some(it.label.as_ref().ok()?.play)).collect();
        let read = |play| versioned::read_if_present::<Progress>(&progress_path(&self.home, play));
        plays.into_iter().filter_map(|play| read(play).err()).collect()
    }
}

fn write<G: StoredGame>(home: &Home, play: &Play<G>) -> Result<(), StoreError> {
    let mut claim = play.slot.claim();
    let _lock = home.lock_creating_folder(&claim.path(home))?;
    if !claim.holds(home)? {
        claim.file = Id::random();
    }

    // In this order a crash never leaves an autosave without its progress, or behind it.
    let (progress, actions) = (progress_path(home, play.id), play.run.actions().len());
    let reached = versioned::read_if_present::<Progress>(&progress);
    if matches!(reached, Ok(None)) {
        versioned::write(&progress, &Progress { actions, branched: false })?;
    }
    let file = SaveFile::of(play, None);
    versioned::write(&claim.path(home), &file)?;
    claim.date = Some(file.transcript.date);
    if let Ok(Some(reached)) = reached
        && reached.actions < actions
    {
        versioned::write(&progress, &Progress { actions, ..reached })?;
    }
    if let Some(origin) = play.origin.map(|origin| progress_path(home, origin))
        && let Ok(reached @ Progress { branched: false, .. }) = versioned::read(&origin)
    {
        versioned::write(&origin, &Progress { branched: true, ..reached })?;
    }
    Ok(())
}

/// Joins a game just read from `save` to its autosave, if that is where it stands. It is assisted
/// unless this is the furthest point of a game still in progress.
pub(super) fn resume<G: StoredGame>(home: &Home, play: &mut Play<G>, path: &Path, save: &SaveFile) {
    let actions = play.run.actions().len();
    let reached = versioned::read_if_present::<Progress>(&progress_path(home, save.play));
    let reached = reached.map_err(|error| play.lost_progress = Some(error)).ok().flatten();
    play.assisted |= reached.as_ref().is_some_and(|reached| reached.branched);
    let is_furthest = reached.is_some_and(|reached| reached.actions <= actions);
    let autosave = autosave_at_same_point(home, path, save);
    play.assisted |= actions > 0 && !(is_furthest && autosave.is_some());
    if let Some((file, transcript)) = autosave {
        play.assisted |= transcript.assisted;
        if is_furthest {
            play.id = save.play;
        }
        *play.slot.claim() = Claim { file, date: Some(transcript.date) };
    }
    play.origin = Some(save.play).filter(|origin| *origin != play.id);
}

fn autosave_at_same_point(home: &Home, path: &Path, save: &SaveFile) -> Option<(Id, Transcript)> {
    if let (None, Some(id)) = (&save.name, Id::of_file(path)) {
        return Some((id, save.transcript.clone()));
    }
    let autosave: SaveFile = versioned::read(&save.play.file_in(&folder(home))).ok()?;
    let same = autosave.name.is_none() && autosave.transcript.is_at_same_point(&save.transcript);
    same.then_some((save.play, autosave.transcript))
}
