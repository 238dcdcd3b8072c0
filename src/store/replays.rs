//! The replay that each recorded score keeps, in `saves/replays/`.

use std::path::{Path, PathBuf};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::play::with_play;
use super::transcript::Transcript;
use super::versioned::{self, Versioned};
use super::{AnyPlay, Id, Play, Store, StoreError, StoredGame};

#[derive(Serialize, Deserialize)]
pub(super) struct ReplayFile {
    player: String,
    #[serde(flatten)]
    transcript: Transcript,
}

impl Versioned for ReplayFile {
    const FORMAT: &'static str = "replay";
    const VERSION: u32 = 1;
}

impl ReplayFile {
    pub(super) fn of<G: StoredGame>(play: &Play<G>, player: &str, date: Timestamp) -> Self {
        Self { player: player.to_owned(), transcript: Transcript::of(play, date) }
    }

    /// `path` is the file to blame.
    pub(super) fn play(self, path: &Path) -> Result<Replay, StoreError> {
        let Self { player, transcript } = self;
        Ok(Replay { player, date: transcript.date, play: transcript.play_any(path)? })
    }
}

/// A game played again from its actions, to the end.
#[derive(Clone, Debug)]
pub(crate) struct Replay {
    pub player: String,
    pub date: Timestamp,
    pub play: AnyPlay,
}

impl Replay {
    pub(crate) fn open(path: &Path) -> Result<Self, StoreError> {
        versioned::read::<ReplayFile>(path)?.play(path)
    }

    pub(crate) fn export(&self, path: &Path) -> Result<(), StoreError> {
        let file = with_play!(&self.play, play => ReplayFile::of(play, &self.player, self.date));
        versioned::export(path, &file)
    }
}

impl Store {
    pub(crate) fn replay_path(&self, id: Id) -> PathBuf {
        id.file_in(&self.home.saves().join("replays"))
    }

    pub(super) fn keep_replay<G: StoredGame>(
        &self,
        play: &Play<G>,
        player: &str,
        date: Timestamp,
    ) -> Result<Id, StoreError> {
        let id = Id::random();
        versioned::write(&self.replay_path(id), &ReplayFile::of(play, player, date))?;
        Ok(id)
    }
}
