//! Saved games, in `saves/games/`: one autosave for each game in progress, and named saves.

mod autosave;
mod progress;
#[cfg(test)]
mod resume_tests;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;
use std::fs;
use std::path::{Path, PathBuf};

pub(super) use autosave::FailedAutosaves;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::home::DataFolder;
use super::lock::Lock;
use super::play::with_play;
use super::transcript::Transcript;
use super::versioned::{self, Versioned};
use super::{AnyPlay, Home, Id, Play, Store, StoreError, StoredGame, files};
use crate::engine::game::GameKind;

/// The content of a saved game's file.
#[derive(Serialize, Deserialize)]
pub(super) struct SaveFile {
    /// The name that the player gave the save. An autosave has none.
    name: Option<String>,
    /// The id of the game, which all of its saves share.
    play: Id,
    #[serde(skip_serializing_if = "Option::is_none")]
    player: Option<String>,
    #[serde(flatten)]
    pub transcript: Transcript,
}

impl Versioned for SaveFile {
    const FORMAT: &'static str = "save";
    const VERSION: u32 = 1;
}

impl SaveFile {
    fn of<G: StoredGame>(play: &Play<G>, name: Option<String>) -> Self {
        Self {
            name,
            play: play.id,
            player: play.player.clone(),
            transcript: Transcript::of(play, Timestamp::now()),
        }
    }
}

/// One file in the list of saves. It has been read but not replayed, so only [`Store::load`] can
/// tell whether its game is valid.
#[derive(Clone, Debug)]
pub(crate) struct SaveEntry {
    pub path: PathBuf,
    /// When the game was saved. For an unreadable file, it is the file's modification time.
    pub date: Option<Timestamp>,
    pub bytes: u64,
    pub label: Result<SaveLabel, StoreError>,
}

/// What the list of saves shows about a readable save.
#[derive(Clone, Debug)]
pub(crate) struct SaveLabel {
    /// The name that the player gave the save. An autosave has none.
    pub name: Option<String>,
    pub game: GameKind,
    pub map: String,
    play: Id,
}

impl SaveEntry {
    /// Returns `None` if the file is gone, which happens when another copy of the program has just
    /// finished its game.
    fn read(path: PathBuf) -> Option<Self> {
        let (file, metadata) = (versioned::read::<SaveFile>(&path), fs::metadata(&path).ok()?);
        let modified = metadata.modified().ok().and_then(|time| time.try_into().ok());
        let date = file.as_ref().map_or(modified, |file| Some(file.transcript.date));
        let label = file.map(
            |SaveFile { name, transcript: Transcript { game, map, .. }, play, .. }| SaveLabel {
                name,
                game,
                map,
                play,
            },
        );
        Some(Self { path, date, bytes: metadata.len(), label })
    }

    pub(crate) fn id(&self) -> String {
        self.path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
    }
}

fn folder(home: &Home) -> PathBuf {
    home.folder(DataFolder::Games)
}

impl Store {
    /// Lists all saves, newest first.
    pub(crate) fn saves(&self) -> Result<Vec<SaveEntry>, StoreError> {
        self.flush();
        let paths = versioned::list(&folder(&self.home))?;
        let mut entries: Vec<_> = paths.into_iter().filter_map(SaveEntry::read).collect();
        entries.sort_by_key(|entry| Reverse(entry.date));
        Ok(entries)
    }

    /// Returns the game that Continue resumes, which is the player's newest valid autosave of this
    /// kind of game.
    pub(crate) fn latest_autosave<G: StoredGame>(&self) -> Option<Play<G>> {
        let is_wanted = |label: &SaveLabel| label.name.is_none() && label.game == G::KIND;
        let entries = self.saves().unwrap_or_default().into_iter();
        if let Some(play) = self
            .failed_autosaves
            .newest(|_| true)
            .filter(|play: &Play<G>| self.player.owns(play.player.as_deref()))
        {
            return Some(play);
        }
        entries.filter(|entry| entry.label.as_ref().is_ok_and(is_wanted)).find_map(
            |SaveEntry { path, .. }| {
                let file = versioned::read(&path)
                    .ok()
                    .filter(|file: &SaveFile| self.player.owns(file.player.as_deref()))?;
                let mut play = file.transcript.play(&path, &self.cancel).ok()?;
                autosave::resume(&self.home, &mut play, &path, &file);
                Some(play)
            },
        )
    }

    /// Loads a save, ready to be played on. An RPG is marked as assisted if it has been further
    /// than this save.
    pub(crate) fn load(&self, save: &Path) -> Result<AnyPlay, StoreError> {
        self.flush();
        let file: SaveFile = versioned::read(save)?;
        let mut play = file.transcript.play_any(save, &self.cancel)?;
        with_play!(&mut play, play => {
            autosave::resume(&self.home, play, save, &file);
            if let Some(later) = self.failed_autosaves.newest(|id| id == play.id) {
                *play = later;
            }
        });
        Ok(play)
    }

    /// Queues a new named save, and calls `done` once it is written. Other saves with the same name
    /// are kept.
    pub(crate) fn save_as<G: StoredGame>(
        &self,
        play: &Play<G>,
        name: &str,
        done: impl FnOnce(()) + Send + 'static,
    ) {
        let (id, play, name) = (Id::random(), play.clone(), Some(name.trim().to_owned()));
        let write = move |home: &Home| {
            versioned::write(&id.file_in(&folder(home)), &SaveFile::of(&play, name.clone()))
        };
        self.write_then(id, write, done);
    }

    /// Renames a named save. An autosave stays as it is, since its game may go on, and a copy of it
    /// gets the name.
    pub(crate) fn rename_save(&self, save: &Path, name: &str) -> Result<(), StoreError> {
        let (_lock, mut file) = self.lock_valid_save(save)?;
        match file.name.replace(name.trim().to_owned()) {
            Some(_) => versioned::write(save, &file),
            None => self.add_save(&file),
        }
    }

    /// Deletes a save, unless it is damaged or from a newer release.
    pub(crate) fn delete_save(&self, save: &Path) -> Result<(), StoreError> {
        self.flush();
        let (_lock, file) = self.lock_valid_save(save)?;
        files::remove(save)?;
        if save == file.play.file_in(&folder(&self.home)) {
            progress::forget(&self.home, file.play);
        }
        Ok(())
    }

    /// Adds a copy of the file as a named save. An autosave is named after its file.
    pub(crate) fn import_save(&self, from: &Path) -> Result<(), StoreError> {
        let mut file = self.read_valid_save(from)?;
        file.name.get_or_insert_with(|| from.file_stem().unwrap_or_default().display().to_string());
        self.add_save(&file)
    }

    fn add_save(&self, file: &SaveFile) -> Result<(), StoreError> {
        versioned::write(&Id::random().file_in(&folder(&self.home)), file)
    }

    /// Validates a save, locks its folder and reads it again. The game is replayed before the lock
    /// is taken, since that may take many seconds.
    fn lock_valid_save(&self, path: &Path) -> Result<(Lock, SaveFile), StoreError> {
        self.read_valid_save(path)?;
        Ok((self.home.lock(path)?, versioned::read(path)?))
    }

    /// Reads a save, and fails unless the engine accepts its start and all its actions.
    pub(super) fn read_valid_save(&self, path: &Path) -> Result<SaveFile, StoreError> {
        let file: SaveFile = versioned::read(path)?;
        file.transcript.play_any(path, &self.cancel)?;
        Ok(file)
    }
}
