//! Keeps how far each game of the RPG has come, in `saves/progress/`. Going back to an earlier save
//! marks the game as assisted, so that its score is ranked separately.

use std::collections::BTreeSet;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use crate::engine::game::{Game, GameKind};
use crate::store::home::DataFolder;
use crate::store::versioned::{self, Versioned};
use crate::store::{Home, Id, Play, SaveEntry, Store, StoreError};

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

fn path(home: &Home, play: Id) -> PathBuf {
    play.file_in(&home.folder(DataFolder::Progress))
}

pub(super) fn forget(home: &Home, play: Id) {
    // A damaged progress file is not removed, and does no harm.
    let _ = versioned::remove::<FurthestProgress>(&path(home, play));
}

/// Updates the game's progress file around the writing of its autosave.
///
/// A new progress file is written before the autosave, and an existing one is raised after it. That
/// way a crash never leaves an autosave that lacks its progress file or is behind it.
pub(super) fn record<G: Game>(
    home: &Home,
    play: &Play<G>,
    write_autosave: impl FnOnce() -> Result<(), StoreError>,
) -> Result<(), StoreError> {
    let (progress, actions) = (path(home, play.id), play.run.actions().len());
    let reached = versioned::read_if_present::<FurthestProgress>(&progress);
    if matches!(reached, Ok(None)) {
        versioned::write(&progress, &FurthestProgress { actions, branched: false })?;
    }
    write_autosave()?;
    if let Ok(Some(reached)) = reached
        && reached.actions < actions
    {
        versioned::write(&progress, &FurthestProgress { actions, ..reached })?;
    }
    if let Some(origin) = play.origin.map(|origin| path(home, origin))
        && let Ok(reached @ FurthestProgress { branched: false, .. }) = versioned::read(&origin)
    {
        versioned::write(&origin, &FurthestProgress { branched: true, ..reached })?;
    }
    Ok(())
}

/// Marks a game that was loaded from a save of the game `saved` as assisted, unless this is the
/// furthest point of a game that is still in progress.
pub(super) fn mark_if_earlier<G: Game>(
    home: &Home,
    play: &mut Play<G>,
    saved: Id,
    has_autosave: bool,
) {
    let actions = play.run.actions().len();
    let reached = versioned::read_if_present::<FurthestProgress>(&path(home, saved));
    let reached = reached.map_err(|error| play.lost_progress = Some(error)).ok().flatten();
    play.assisted |= reached.as_ref().is_some_and(|reached| reached.branched);
    if has_autosave && reached.is_some_and(|reached| reached.actions <= actions) {
        play.id = saved;
    } else {
        play.assisted |= actions > 0;
        play.origin = Some(saved);
    }
}

impl Store {
    /// Returns the errors of those progress files of these saves that can't be read.
    pub(crate) fn unreadable_progress(&self, saves: &[SaveEntry]) -> Vec<StoreError> {
        let labels = saves.iter().filter_map(|save| save.label.as_ref().ok());
        let plays =
            BTreeSet::from_iter(labels.filter(|it| it.game == GameKind::Rpg).map(|it| it.play));
        let read = |play| versioned::read_if_present::<FurthestProgress>(&path(&self.home, play));
        plays.into_iter().filter_map(|play| read(play).err()).collect()
    }
}
