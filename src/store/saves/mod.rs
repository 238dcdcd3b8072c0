//! Saved games, in `saves/games/`: one autosave for each game in progress, and named saves.

mod autosave;
#[cfg(test)]
mod resume_tests;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;
use std::fs;
use std::path::{Path, PathBuf};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

pub(super) use autosave::Slot;

use super::play::with_play;
use super::transcript::Transcript;
use super::versioned::{self, Versioned};
use super::{AnyPlay, Home, Id, Play, Store, StoreError, StoredGame, files};

#[derive(Serialize, Deserialize)]
pub(super) struct SaveFile {
    /// An autosave has none.
    name: Option<String>,
    /// Shared by every save of one game.
    play: Id,
    #[serde(flatten)]
    transcript: Transcript,
}

impl Versioned for SaveFile {
    const FORMAT: &'static str = "save";
    const VERSION: u32 = 1;
}

impl SaveFile {
    fn of<G: StoredGame>(play: &Play<G>, name: Option<String>) -> Self {
        Self { name, play: play.id, transcript: Transcript::of(play, Timestamp::now()) }
    }
}

/// A file among the saves, sound or not.
#[derive(Clone, Debug)]
pub(crate) struct SaveEntry {
    pub path: PathBuf,
    /// When it was saved; for a file that can't tell, when it was last changed.
    pub date: Option<Timestamp>,
    pub content: Result<SavedGame, StoreError>,
}

#[derive(Clone, Debug)]
pub(crate) struct SavedGame {
    /// An autosave has none.
    pub name: Option<String>,
    /// Ready to go on, and marked as assisted if its game has been further than this.
    pub play: AnyPlay,
}

impl SaveEntry {
    pub(crate) fn id(&self) -> String {
        self.path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
    }
}

fn folder(home: &Home) -> PathBuf {
    home.saves().join("games")
}

impl Store {
    /// What `summarise` makes of each save, newest first. Only one game is in memory at a time.
    pub(crate) fn saves<T>(
        &self,
        summarise: impl Fn(SaveEntry) -> T,
    ) -> Result<Vec<T>, StoreError> {
        let entries = self.save_paths()?.into_iter().map(|path| match self.load_dated(&path) {
            Ok((date, game)) => SaveEntry { date: Some(date), content: Ok(game), path },
            Err(error) => SaveEntry { date: modified(&path), content: Err(error), path },
        });
        // Another copy of the program may have finished a game since the folder was read.
        let present = entries.filter(|entry| entry.path.exists());
        let mut dated: Vec<_> = present.map(|entry| (entry.date, summarise(entry))).collect();
        dated.sort_by_key(|(date, _)| Reverse(*date));
        Ok(dated.into_iter().map(|(_, summary)| summary).collect())
    }

    /// What Continue resumes: the newest sound autosave of this kind of game.
    pub(crate) fn latest_autosave<G: StoredGame>(&self) -> Option<Play<G>> {
        let dated = self.save_paths().ok()?.into_iter().filter_map(|path| {
            let SaveFile { name, transcript, .. } = versioned::read(&path).ok()?;
            (name.is_none() && transcript.game == G::KIND).then_some((transcript.date, path))
        });
        let mut dated: Vec<_> = dated.collect();
        dated.sort();
        dated.iter().rev().find_map(|(_, path)| {
            let file: SaveFile = versioned::read(path).ok()?;
            let mut play = file.transcript.play(path).ok()?;
            autosave::resume(&self.home, &mut play, path, &file);
            Some(play)
        })
    }

    pub(crate) fn load(&self, save: &Path) -> Result<AnyPlay, StoreError> {
        self.flush();
        Ok(self.load_dated(save)?.1.play)
    }

    /// Keeps the game as it stands, beside any other saves of the same name.
    pub(crate) fn save_as<G: StoredGame>(
        &self,
        play: &Play<G>,
        name: &str,
    ) -> Result<(), StoreError> {
        self.add_save(&SaveFile::of(play, Some(name.trim().to_owned())))
    }

    /// An autosave stays as it is, since its game may go on; the name goes to a copy.
    pub(crate) fn rename_save(&self, save: &Path, name: &str) -> Result<(), StoreError> {
        let _lock = files::lock(save)?;
        let mut file = read_sound(save)?;
        match file.name.replace(name.trim().to_owned()) {
            Some(_) => versioned::write(save, &file),
            None => self.add_save(&file),
        }
    }

    /// Refuses a damaged or newer file.
    pub(crate) fn delete_save(&self, save: &Path) -> Result<(), StoreError> {
        self.flush();
        let _lock = files::lock(save)?;
        let file = read_sound(save)?;
        files::remove(save)?;
        if save == file.play.file_in(&folder(&self.home)) {
            autosave::forget_progress(&self.home, file.play);
        }
        Ok(())
    }

    pub(crate) fn export_save(&self, save: &Path, to: &Path) -> Result<(), StoreError> {
        self.flush();
        versioned::export(to, &read_sound(save)?)
    }

    /// Adds a named copy, called after the file if it was an autosave.
    pub(crate) fn import_save(&self, from: &Path) -> Result<(), StoreError> {
        let mut file = read_sound(from)?;
        file.name.get_or_insert_with(|| from.file_stem().unwrap_or_default().display().to_string());
        self.add_save(&file)
    }

    fn add_save(&self, file: &SaveFile) -> Result<(), StoreError> {
        versioned::write(&Id::random().file_in(&folder(&self.home)), file)
    }

    fn save_paths(&self) -> Result<Vec<PathBuf>, StoreError> {
        self.flush();
        versioned::list(&folder(&self.home))
    }

    fn load_dated(&self, path: &Path) -> Result<(Timestamp, SavedGame), StoreError> {
        let file: SaveFile = versioned::read(path)?;
        let mut play = file.transcript.play_any(path)?;
        with_play!(&mut play, play => autosave::resume(&self.home, play, path, &file));
        Ok((file.transcript.date, SavedGame { name: file.name, play }))
    }
}

/// A save whose game the engine accepts.
fn read_sound(path: &Path) -> Result<SaveFile, StoreError> {
    let file: SaveFile = versioned::read(path)?;
    file.transcript.play_any(path)?;
    Ok(file)
}

fn modified(path: &Path) -> Option<Timestamp> {
    fs::metadata(path).ok()?.modified().ok()?.try_into().ok()
}
