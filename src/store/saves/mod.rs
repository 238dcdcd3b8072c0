//! Saved games, in `saves/games/`: one autosave for each game in progress, and named saves.

mod autosave;
#[cfg(test)]
mod resume_tests;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;
use std::fs;
use std::path::{Path, PathBuf};

pub(super) use autosave::Stranded;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::home::DataFolder;
use super::lock::Lock;
use super::play::with_play;
use super::transcript::Transcript;
use super::versioned::{self, Versioned};
use super::{AnyPlay, Home, Id, Play, Store, StoreError, StoredGame, files};
use crate::engine::game::GameKind;

#[derive(Serialize, Deserialize)]
pub(super) struct SaveFile {
    /// An autosave has none.
    name: Option<String>,
    /// Shared by every save of one game.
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

/// A file among the saves, read but not played: [`Store::load`] tells whether its game is sound.
#[derive(Clone, Debug)]
pub(crate) struct SaveEntry {
    pub path: PathBuf,
    /// When it was saved; for a file that can't tell, when it was last changed.
    pub date: Option<Timestamp>,
    pub bytes: u64,
    pub label: Result<SaveLabel, StoreError>,
}

#[derive(Clone, Debug)]
pub(crate) struct SaveLabel {
    /// An autosave has none.
    pub name: Option<String>,
    pub game: GameKind,
    pub map: String,
    play: Id,
}

impl SaveEntry {
    /// `None` if it has gone: another copy of the program may just have finished its game.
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
    /// Newest first.
    pub(crate) fn saves(&self) -> Result<Vec<SaveEntry>, StoreError> {
        self.flush();
        let paths = versioned::list(&folder(&self.home))?;
        let mut entries: Vec<_> = paths.into_iter().filter_map(SaveEntry::read).collect();
        entries.sort_by_key(|entry| Reverse(entry.date));
        Ok(entries)
    }

    /// What Continue resumes: the player's newest sound autosave of this kind of game.
    pub(crate) fn latest_autosave<G: StoredGame>(&self) -> Option<Play<G>> {
        let is_wanted = |label: &SaveLabel| label.name.is_none() && label.game == G::KIND;
        let entries = self.saves().unwrap_or_default().into_iter();
        if let Some(play) = self
            .stranded
            .newest(|_| true)
            .filter(|play: &Play<G>| self.player.has_game_of(play.player.as_deref()))
        {
            return Some(play);
        }
        entries.filter(|entry| entry.label.as_ref().is_ok_and(is_wanted)).find_map(
            |SaveEntry { path, .. }| {
                let file = versioned::read(&path)
                    .ok()
                    .filter(|file: &SaveFile| self.player.has_game_of(file.player.as_deref()))?;
                let mut play = file.transcript.play(&path, &self.cancel).ok()?;
                autosave::resume(&self.home, &mut play, &path, &file);
                Some(play)
            },
        )
    }

    /// The game ready to go on, and marked as assisted if it has been further than this.
    pub(crate) fn load(&self, save: &Path) -> Result<AnyPlay, StoreError> {
        self.flush();
        let file: SaveFile = versioned::read(save)?;
        let mut play = file.transcript.play_any(save, &self.cancel)?;
        with_play!(&mut play, play => {
            autosave::resume(&self.home, play, save, &file);
            if let Some(later) = self.stranded.newest(|id| id == play.id) {
                *play = later;
            }
        });
        Ok(play)
    }

    /// Keeps the game as it stands, beside any other saves of the same name.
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

    /// An autosave stays as it is, since its game may go on; the name goes to a copy.
    pub(crate) fn rename_save(&self, save: &Path, name: &str) -> Result<(), StoreError> {
        let (_lock, mut file) = self.lock_sound(save)?;
        match file.name.replace(name.trim().to_owned()) {
            Some(_) => versioned::write(save, &file),
            None => self.add_save(&file),
        }
    }

    /// Refuses a damaged or newer file.
    pub(crate) fn delete_save(&self, save: &Path) -> Result<(), StoreError> {
        self.flush();
        let (_lock, file) = self.lock_sound(save)?;
        files::remove(save)?;
        if save == file.play.file_in(&folder(&self.home)) {
            autosave::forget_progress(&self.home, file.play);
        }
        Ok(())
    }

    /// Adds a named copy, called after the file if it was an autosave.
    pub(crate) fn import_save(&self, from: &Path) -> Result<(), StoreError> {
        let mut file = self.read_sound(from)?;
        file.name.get_or_insert_with(|| from.file_stem().unwrap_or_default().display().to_string());
        self.add_save(&file)
    }

    fn add_save(&self, file: &SaveFile) -> Result<(), StoreError> {
        versioned::write(&Id::random().file_in(&folder(&self.home)), file)
    }

    /// The game is played before the lock is taken, since that may take many seconds.
    fn lock_sound(&self, path: &Path) -> Result<(Lock, SaveFile), StoreError> {
        self.read_sound(path)?;
        Ok((self.home.lock(path)?, versioned::read(path)?))
    }

    /// A save whose game the engine accepts.
    pub(super) fn read_sound(&self, path: &Path) -> Result<SaveFile, StoreError> {
        let file: SaveFile = versioned::read(path)?;
        file.transcript.play_any(path, &self.cancel)?;
        Ok(file)
    }
}
