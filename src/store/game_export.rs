//! Exports a replay or a saved game to a file that the user chose.

use std::path::Path;

use super::overwrite::Destination;
use super::play::with_play;
use super::replays::ReplayFile;
use super::write_error::Contents;
use super::{Replay, Store, StoreError, versioned};

impl Replay {
    pub(crate) fn export(&self, to: &Destination) -> Result<(), StoreError> {
        let file = with_play!(&self.play, play => ReplayFile::of(play, &self.player, self.date));
        Ok(to.write(Contents::Replay, &versioned::encode(&to.path, &file)?)?)
    }
}

impl Store {
    pub(crate) fn export_save(&self, save: &Path, to: &Destination) -> Result<(), StoreError> {
        self.flush();
        let file = self.read_valid_save(save)?;
        Ok(to.write(Contents::SavedGame, &versioned::encode(&to.path, &file)?)?)
    }
}
