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

/// A game played again from its actions, to the end.
#[derive(Clone, Debug)]
pub(crate) struct Replay {
    pub player: String,
    pub date: Timestamp,
    pub play: AnyPlay,
}

impl Replay {
    pub(crate) fn open(path: &Path) -> Result<Self, StoreError> {
        let ReplayFile { player, transcript } = versioned::read(path)?;
        Ok(Self { player, date: transcript.date, play: transcript.play_any(path)? })
    }

    pub(crate) fn export(&self, path: &Path) -> Result<(), StoreError> {
        let transcript = with_play!(&self.play, play => Transcript::of(play, self.date));
        versioned::export(path, &ReplayFile { player: self.player.clone(), transcript })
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
        let file = ReplayFile { player: player.to_owned(), transcript: Transcript::of(play, date) };
        versioned::write(&self.replay_path(id), &file)?;
        Ok(id)
    }
}
