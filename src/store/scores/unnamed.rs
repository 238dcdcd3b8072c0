//! A finished game that waits for its name, kept in `saves/unnamed/` so that a crash can't take it.

use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use jiff::Timestamp;

use super::Standing;
use crate::store::lease::{self, Lease};
use crate::store::play::with_play;
use crate::store::replays::ReplayFile;
use crate::store::{Home, Id, Play, PlayerName, Store, StoreError, StoredGame};

#[derive(Clone)]
pub(crate) struct Unnamed {
    /// Its place in the writer's queue.
    id: Id,
    lease: Arc<Mutex<Option<Lease>>>,
}

impl Unnamed {
    fn lease(&self) -> MutexGuard<'_, Option<Lease>> {
        self.lease.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn folder(home: &Home) -> PathBuf {
    home.saves().join("unnamed")
}

impl Store {
    /// Unless it is released, a later start records the game under `name`.
    pub(crate) fn keep_unnamed<G: StoredGame>(&self, play: &Play<G>, name: &str) -> Unnamed {
        let unnamed = Unnamed { id: Id::random(), lease: Arc::default() };
        let (kept, folder) = (unnamed.clone(), folder(&self.home));
        let (play, name) = (play.clone(), name.to_owned());
        self.writer.queue(unnamed.id, move || {
            let file = ReplayFile::of(&play, &name, Timestamp::now());
            Lease::write(&mut kept.lease(), &folder, &file)
        });
        unnamed
    }

    /// Call once the game is recorded.
    pub(crate) fn release(&self, unnamed: Unnamed) {
        self.writer.queue(unnamed.id, move || {
            unnamed.lease().take().map_or(Ok(()), Lease::discard::<ReplayFile>)
        });
        self.flush();
    }

    /// Records the games that other windows left without a name.
    pub(crate) fn record_unnamed(&self) -> Vec<Result<Standing, StoreError>> {
        let (found, failures) = lease::left_behind::<ReplayFile>(&folder(&self.home));
        let record = |(lease, file): (Lease, ReplayFile)| {
            let replay = file.play(lease.path())?;
            let name = PlayerName::new(&replay.player, "?").to_string();
            let standing = with_play!(&replay.play, play => self.add_score(play, name))?;
            lease.discard::<ReplayFile>().map(|()| standing)
        };
        found.into_iter().map(record).chain(failures.into_iter().map(Err)).collect()
    }
}
