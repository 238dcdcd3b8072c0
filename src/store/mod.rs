//! Everything that touches the disk. `docs/stored-data.md` describes the files.
//!
//! Only [`Store::autosave`], [`Store::finish`] and [`Store::keep_unnamed`] return at once. The
//! window calls the store's other methods from a worker.

mod board;
pub(crate) mod bundled;
mod error;
pub(crate) mod files;
mod home;
mod id;
mod identify;
pub(crate) mod lease;
pub(crate) mod map_file;
pub(crate) mod map_source;
pub(crate) mod names;
mod packed;
mod play;
mod player;
pub(crate) mod recovery;
mod replays;
mod saves;
mod scores;
pub(crate) mod settings;
#[cfg(test)]
pub(crate) mod testing;
mod transcript;
pub(crate) mod versioned;
mod writer;

use std::sync::Arc;

use jiff::Timestamp;
use jiff::tz::TimeZone;

pub(crate) use board::Board;
pub(crate) use error::{Damage, StoreError};
pub(crate) use home::Home;
pub(crate) use id::Id;
pub(crate) use identify::FileKind;
pub(crate) use play::{AnyPlay, GameKind, Play, StoredGame};
pub(crate) use player::PlayerName;
pub(crate) use replays::Replay;
pub(crate) use saves::{SaveEntry, SavedGame};
pub(crate) use scores::{
    Recorded, Score, ScoreFile, Scores, Standing, Unnamed, check_highscores, table,
};

use writer::Writer;

/// The saves, replays and scores of one data home. Clones share one background writer, and the
/// last to be dropped waits for it.
#[derive(Clone)]
pub(crate) struct Store {
    home: Home,
    writer: Arc<Writer>,
}

impl Store {
    /// For callers that never autosave, so have no background failure to hear of.
    pub(crate) fn new(home: Home) -> Self {
        Self::reporting(home, drop)
    }

    /// `on_failure` is called from the writer's thread when autosaves start to fail, and not
    /// again until one has succeeded.
    pub(crate) fn reporting(home: Home, on_failure: impl Fn(StoreError) + Send + 'static) -> Self {
        Self { home, writer: Arc::new(Writer::spawn(on_failure)) }
    }

    pub(crate) fn home(&self) -> &Home {
        &self.home
    }

    /// Waits until every autosave so far is on disk.
    pub(crate) fn flush(&self) {
        self.writer.flush();
    }
}

/// A stored date as people read it, by this machine's clock.
pub(crate) fn local_time(date: Timestamp) -> String {
    date.to_zoned_datetime(TimeZone::system()).strftime("%Y-%m-%d %H:%M").to_string()
}
