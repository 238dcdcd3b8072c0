//! The replay that each recorded score keeps, in `saves/replays/`.

pub(super) mod bundles;

use std::path::{Path, PathBuf};

use bundles::ReplayReader;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::home::DataFolder;
use super::transcript::Transcript;
use super::versioned::{self, Versioned};
use super::{AnyPlay, Home, Id, Play, Store, StoreError, StoredGame};
use crate::engine::cancel::Cancel;

/// The content of a replay's file.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct ReplayFile {
    pub player: String,
    /// The data home that the game was played in. Only results files have it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub home: Option<Id>,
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
    /// Version 2 has attempts, which include games without points.
    const VERSION: u32 = 2;
}

impl ReplayFile {
    pub(super) fn of<G: StoredGame>(
        play: &Play<G>,
        player: &impl ToString,
        date: Timestamp,
    ) -> Self {
        Self { player: player.to_string(), home: None, transcript: Transcript::of(play, date) }
    }

    pub(super) fn date(&self) -> Timestamp {
        self.transcript.date
    }

    /// Plays the stored actions through the engine. `path` is only used in errors.
    pub(super) fn play(self, path: &Path, cancel: &Cancel) -> Result<Replay, StoreError> {
        let Self { player, transcript, .. } = self;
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

/// Says where a replay is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum ReplayPlace {
    /// In the data home, under the id that a score gives.
    Stored(Id),
    File(PathBuf),
}

impl Store {
    /// Reads a replay and plays it to its end.
    pub(crate) fn replay(&self, place: &ReplayPlace) -> Result<Replay, StoreError> {
        match place {
            ReplayPlace::Stored(id) => {
                ReplayReader::new(&self.home).read(*id)?.play(&path(&self.home, *id), &self.cancel)
            }
            ReplayPlace::File(path) => {
                versioned::read::<ReplayFile>(path)?.play(path, &self.cancel)
            }
        }
    }
}
