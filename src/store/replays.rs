//! The replay that each recorded score keeps, in `saves/replays/`.

use std::path::{Path, PathBuf};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::home::DataFolder;
use super::transcript::Transcript;
use super::versioned::{self, Versioned};
use super::{AnyPlay, Home, Id, Play, Store, StoreError, StoredGame};
use crate::engine::cancel::Cancel;

/// The content of a replay's file.
#[derive(Serialize, Deserialize)]
pub(super) struct ReplayFile {
    pub player: String,
    #[serde(flatten)]
    transcript: Transcript,
}

impl Versioned for ReplayFile {
    const FORMAT: &'static str = "replay";
    const VERSION: u32 = 1;
}

/// The content of a `.mazescores` file, which carries replays to another data home.
#[derive(Serialize, Deserialize)]
pub(super) struct ResultsFile {
    /// Each value is a [`ReplayFile`]. They are decoded one by one, so that a damaged game doesn't
    /// lose the others.
    pub games: Vec<serde_json::Value>,
}

impl Versioned for ResultsFile {
    const FORMAT: &'static str = "results";
    const VERSION: u32 = 1;
}

impl ReplayFile {
    pub(super) fn of<G: StoredGame>(
        play: &Play<G>,
        player: &impl ToString,
        date: Timestamp,
    ) -> Self {
        Self { player: player.to_string(), transcript: Transcript::of(play, date) }
    }

    pub(super) fn date(&self) -> Timestamp {
        self.transcript.date
    }

    /// Plays the stored actions through the engine. `path` is only used in errors.
    pub(super) fn play(self, path: &Path, cancel: &Cancel) -> Result<Replay, StoreError> {
        let Self { player, transcript } = self;
        Ok(Replay { player, date: transcript.date, play: transcript.play_any(path, cancel)? })
    }
}

/// A game played again from its actions, to the end.
#[derive(Clone, Debug)]
pub(crate) struct Replay {
    pub player: String,
    pub date: Timestamp,
    pub play: AnyPlay,
}

pub(super) fn path(home: &Home, id: Id) -> PathBuf {
    id.file_in(&home.folder(DataFolder::Replays))
}

impl Store {
    pub(crate) fn replay_path(&self, id: Id) -> PathBuf {
        path(&self.home, id)
    }

    /// Reads a replay's file and plays it to its end.
    pub(crate) fn replay(&self, path: &Path) -> Result<Replay, StoreError> {
        versioned::read::<ReplayFile>(path)?.play(path, &self.cancel)
    }
}
