//! Everything that touches the disk. `docs/stored-data.md` describes the files.
//!
//! Methods that give no result only queue a write, and return at once. The window calls the others
//! from a worker.

mod board;
pub(crate) mod bundled;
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
mod packed;
mod packs;
mod play;
mod player;
pub(crate) mod recovery;
mod replays;
mod saves;
mod scores;
pub(crate) mod settings;
mod slot;
#[cfg(test)]
pub(crate) mod testing;
mod transcript;
pub(crate) mod versioned;
mod write_error;
mod writer;

use std::sync::Arc;
use std::time::Duration;

pub(crate) use board::ScoreTableKey;
pub(crate) use error::{Damage, StoreError};
pub(crate) use home::Home;
pub(crate) use id::Id;
pub(crate) use identify::FileKind;
use jiff::Timestamp;
use jiff::tz::TimeZone;
pub(crate) use overwrite::{Destination, MayReplace};
pub(crate) use play::{AnyPlay, Play, StoredGame};
pub(crate) use player::PlayerName;
pub(crate) use replays::Replay;
pub(crate) use saves::SaveEntry;
pub(crate) use scores::{
    Finished, Grade, Imported, PackTable, Score, ScoreFile, ScoreSelection, Scores, Standing,
    check_highscores, table,
};
pub(crate) use write_error::{Contents, Loss, WriteError};
pub(crate) use writer::Unsaved;
use writer::{Subject, Writer};

use crate::engine::cancel::Cancel;

/// The saves, replays and scores of one data home. Clones share one background writer, and the
/// last to be dropped waits for it.
#[derive(Clone)]
pub(crate) struct Store {
    home: Home,
    writer: Arc<Writer>,
    stranded: saves::Stranded,
    cancel: Cancel,
    player: player::Player,
}

impl Store {
    pub(crate) fn new(home: Home) -> Self {
        Self::reporting(home, || ())
    }

    /// `on_news` is called, from any thread, when [`Self::unsaved`] changes, a write is refused, or
    /// the file system turns out to have no locks.
    pub(crate) fn reporting(home: Home, on_news: impl Fn() + Send + Sync + 'static) -> Self {
        Self {
            writer: Arc::new(Writer::spawn(home.clone(), on_news)),
            home,
            stranded: Default::default(),
            player: Default::default(),
            cancel: Cancel::default(),
        }
    }

    /// The same store, which stops playing stored games once `cancel` says so.
    pub(crate) fn until(&self, cancel: &Cancel) -> Self {
        Self { cancel: cancel.clone(), ..self.clone() }
    }

    /// One whose stars, ghosts and Continue are this player's.
    pub(crate) fn of_player(self, player: player::Player) -> Self {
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

    pub(crate) fn unsaved(&self) -> Option<Unsaved> {
        self.writer.unsaved()
    }

    /// Why queued writes were given up, such as a damaged file in their place.
    pub(crate) fn take_refusals(&self) -> Vec<StoreError> {
        self.writer.take_refusals()
    }

    /// Queues a write, and calls `done` on the writer's thread once it has succeeded.
    fn write_then<T>(
        &self,
        subject: Id,
        mut write: impl FnMut(&Home) -> Result<T, StoreError> + Send + 'static,
        done: impl FnOnce(T) + Send + 'static,
    ) {
        let mut done = Some(done);
        self.writer.queue(Subject::Work(subject), Duration::ZERO, move |home| {
            let result = write(home)?;
            if let Some(done) = done.take() {
                done(result);
            }
            Ok(())
        });
    }
}

/// A stored date as people read it, by this machine's clock.
pub(crate) fn local_time(date: Timestamp) -> String {
    date.to_zoned_datetime(TimeZone::system()).strftime("%Y-%m-%d %H:%M").to_string()
}
