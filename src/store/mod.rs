//! Everything that touches the disk. `docs/stored-data.md` describes the files.
//!
//! The methods of [`Store`] that return nothing only queue a write, and return at once; the
//! exception is [`Store::flush`]. Those that read or write files directly may block, so the window
//! calls them from a background job.

mod attempt;
mod autosave_handle;
pub(crate) mod bundled;
pub(crate) mod class;
mod compressed_json;
mod error;
pub(crate) mod files;
mod game_export;
mod home;
mod id;
mod identify;
pub(crate) mod lease;
pub(crate) mod lock;
pub(crate) mod map_file;
pub(crate) mod map_source;
pub(crate) mod names;
mod overwrite;
mod packs;
mod play;
mod player;
pub(crate) mod recovery;
mod replays;
mod roster;
mod saves;
mod score_table_key;
mod scores;
pub(crate) mod settings;
#[cfg(test)]
pub(crate) mod testing;
mod transcript;
pub(crate) mod versioned;
mod write_error;
mod writer;

use std::sync::Arc;
use std::time::Duration;

pub(crate) use attempt::Attempt;
pub(crate) use error::{Damage, StoreError};
pub(crate) use home::Home;
pub(crate) use id::Id;
pub(crate) use identify::FileKind;
use jiff::Timestamp;
use jiff::tz::TimeZone;
pub(crate) use overwrite::{Destination, MayReplace};
pub(crate) use play::{AnyPlay, Play, StoredGame};
pub(crate) use player::{Player, PlayerName};
pub(crate) use replays::{Replay, ReplayPlace};
pub(crate) use roster::PlayerKey;
pub(crate) use saves::SaveEntry;
pub(crate) use score_table_key::ScoreTableKey;
pub(crate) use scores::{
    Finished, GameCounts, Grade, Imported, PackMatcher, PlaceInPack, Score, ScoreFile,
    ScoreSelection, Scores, Standing, StarCounter, check_highscores, table,
};
pub(crate) use write_error::{Contents, Loss, WriteError};
pub(crate) use writer::Unsaved;
use writer::{WriteKey, Writer};

use crate::engine::cancel::Cancel;

/// The saves, replays and scores of one data home. Clones share one background writer, and the
/// last to be dropped waits for it.
#[derive(Clone)]
pub(crate) struct Store {
    home: Home,
    writer: Arc<Writer>,
    failed_autosaves: saves::FailedAutosaves,
    /// Stops the replaying of stored games, which can take seconds.
    cancel: Cancel,
    /// The player whose scores and autosaves count as "own".
    player: Player,
}

impl Store {
    pub(crate) fn new(home: Home) -> Self {
        Self::reporting(home, || ())
    }

    /// Makes a store that calls `on_status_change`, from any thread, when [`Self::unsaved`]
    /// changes, a write is refused, or the file system turns out to have no locks.
    pub(crate) fn reporting(
        home: Home,
        on_status_change: impl Fn() + Send + Sync + 'static,
    ) -> Self {
        Self {
            writer: Arc::new(Writer::spawn(home.clone(), on_status_change)),
            home,
            failed_autosaves: Default::default(),
            player: Default::default(),
            cancel: Cancel::default(),
        }
    }

    /// Returns a clone of the store that stops replaying stored games once `cancel` is set.
    pub(crate) fn with_cancel(&self, cancel: &Cancel) -> Self {
        Self { cancel: cancel.clone(), ..self.clone() }
    }

    /// Returns the store restricted to one player's stars, best runs and games to continue.
    pub(crate) fn of_player(self, player: Player) -> Self {
        Self { player, ..self }
    }

    pub(crate) fn cancel(&self) -> &Cancel {
        &self.cancel
    }

    pub(crate) fn home(&self) -> &Home {
        &self.home
    }

    /// Tries every queued write now, failed ones too, and waits for them.
    pub(crate) fn flush(&self) {
        self.writer.flush();
    }

    /// Describes the queued writes that have failed and are still being retried, if there are any.
    pub(crate) fn unsaved(&self) -> Option<Unsaved> {
        self.writer.unsaved()
    }

    /// Returns and clears the errors of the queued writes that were given up, for example because a
    /// damaged file was in their place.
    pub(crate) fn take_refusals(&self) -> Vec<StoreError> {
        self.writer.take_refusals()
    }

    /// Queues a write, and calls `done` on the writer's thread once it has succeeded.
    fn write_then<T>(
        &self,
        key: Id,
        mut write: impl FnMut(&Home) -> Result<T, StoreError> + Send + 'static,
        done: impl FnOnce(T) + Send + 'static,
    ) {
        let mut done = Some(done);
        self.writer.queue(WriteKey::Work(key), Duration::ZERO, move |home| {
            let result = write(home)?;
            if let Some(done) = done.take() {
                done(result);
            }
            Ok(())
        });
    }
}

/// Formats a stored date for people to read, in this machine's time zone.
pub(crate) fn local_time(date: Timestamp) -> String {
    date.to_zoned_datetime(TimeZone::system()).strftime("%Y-%m-%d %H:%M").to_string()
}
