//! Turns a finished game into a score. While the game waits for the player to type a name, it is
//! kept in `saves/unnamed/`, so that a crash can't lose it.

use std::path::{Path, PathBuf};

use jiff::Timestamp;

use super::revision::Revision;
use super::{Score, pages, top_five};
use crate::engine::game::GameKind;
use crate::formats::highscores::TopFiveEntry;
use crate::store::home::DataFolder;
use crate::store::lease::{self, LazyLease, Lease};
use crate::store::play::with_play;
use crate::store::replays::{self, ReplayFile};
use crate::store::roster::Roster;
use crate::store::{
    Home, Id, Play, PlayerName, Replay, Store, StoreError, StoredGame, replays::bundles, versioned,
};

/// A new score's rank in its table. Assisted and unassisted scores are ranked separately.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Standing {
    pub score: Score,
    /// The rank, counted from 1.
    pub rank: usize,
    pub out_of: usize,
}

/// The results of recording a score in the data home and in `Highscores.dat`. Either may succeed
/// while the other fails.
#[derive(Clone, Debug)]
pub(crate) struct Recorded {
    pub standing: Result<Standing, StoreError>,
    /// The place in `Highscores.dat`, counted from 1, if the score entered it.
    pub top_five: Result<Option<usize>, StoreError>,
}

/// A game that is over or was left. However often it is recorded, it gets one score.
#[derive(Clone)]
pub(crate) struct Finished<G: StoredGame> {
    play: Play<G>,
    date: Timestamp,
    /// The game's file in `saves/unnamed/`. Its id becomes the id of the score and the replay.
    unnamed: LazyLease,
}

/// On a file system without locks, an unnamed game that is younger than this may belong to a window
/// that is still waiting for the name.
const MAX_WAIT_FOR_NAME: jiff::SignedDuration = jiff::SignedDuration::from_hours(1);

impl Score {
    pub(super) fn of<G: StoredGame>(
        play: &Play<G>,
        id: Id,
        name: &PlayerName,
        date: Timestamp,
    ) -> Self {
        let (start, game) = (play.run.start(), play.run.game());
        Self {
            id: Some(id),
            replay: Some(id),
            name: name.to_string(),
            score: game.score(),
            game: G::KIND,
            map: Some(play.map_name.clone()),
            outcome: Some(play.final_outcome()),
            turns: Some(game.turns()),
            date: Some(date),
            assisted: play.assisted,
            seed: Some(G::seed(start)),
            board: Some(G::board(start)),
            rules: Some(G::rules(start)),
            par: play.par,
            home: None,
            attempt: Some(play.attempt.clone()),
            floor: game.floor_index(),
        }
    }
}

impl<G: StoredGame> Finished<G> {
    pub(crate) fn new(play: Play<G>) -> Self {
        Self { play, date: Timestamp::now(), unnamed: LazyLease::new(None) }
    }

    /// Writes the game to `saves/unnamed/`, with the name to use if no other is given.
    fn store_unnamed(&self, home: &Home, name: &PlayerName) -> Result<(), StoreError> {
        self.unnamed
            .write(&home.folder(DataFolder::Unnamed), &ReplayFile::of(&self.play, name, self.date))
    }

    /// Stores the replay and the score, in place of an earlier record of the same attempt, and
    /// returns the score's rank.
    fn add_score(&self, home: &Home, name: &PlayerName) -> Result<Standing, StoreError> {
        let Self { play, date, unnamed: LazyLease { id, .. } } = self;
        // A damaged list of players must not lose the score. The class table reports it.
        let new = Score { home: Roster::home_id(home).ok(), ..Score::of(play, *id, name, *date) };
        let locked_pages = pages::lock(home)?;
        let stored = pages::read(home).all;
        let is_same_game =
            |it: &&Score| it.attempt_id() == new.attempt_id() || it.replay == new.replay;
        let write_replay =
            || versioned::write(&replays::path(home, *id), &ReplayFile::of(play, name, *date));
        let score = match new.revises(&Vec::from_iter(stored.iter().filter(is_same_game))) {
            Revision::Keep(known) => known.clone(),
            Revision::Add => {
                write_replay()?;
                locked_pages.append(vec![new.clone()])?;
                new
            }
            Revision::Replace(old) => {
                let new = Score { id: old.id, ..new };
                write_replay()?;
                locked_pages.change(old.id.unwrap_or(*id), |page, at| page[at] = new.clone())?;
                // A replay that can't be deleted only takes up room.
                let _ = bundles::remove(home, Vec::from_iter(old.replay));
                new
            }
        };
        // If the file can't be deleted, the next start recognises the game by its id and adds no
        // second score.
        let _ = self.unnamed.discard::<ReplayFile>();
        let competitors = stored.iter().filter(|other| {
            (other.board, other.assisted) == (score.board, score.assisted)
                && other.is_highscore()
                && other.id != score.id
        });
        let ahead = competitors.clone().filter(|other| other.ranking(&score).is_lt()).count();
        Ok(Standing { rank: ahead + 1, out_of: competitors.count() + 1, score })
    }

    /// Enters the score in a `Highscores.dat`. That file has no place for the game or for
    /// assistance, so it takes only unassisted chases. After an undo, the score replaces the one
    /// that the game ended with before.
    fn enter_top_five(
        &self,
        home: &Home,
        name: &PlayerName,
        top_five: &Path,
    ) -> Result<Option<usize>, StoreError> {
        if G::KIND != GameKind::Chase || self.play.assisted {
            return Ok(None);
        }
        let attempt = &self.play.attempt;
        let stored = if attempt.undos > 0 { pages::read(home).all } else { Vec::new() };
        let earlier =
            stored.iter().find(|it| it.attempt_id() == Some(attempt.id) && !it.is_final());
        top_five::update(home, top_five, |table| {
            earlier.into_iter().for_each(|it| table.remove(&TopFiveEntry::new(&it.name, it.score)));
            table.enter(TopFiveEntry::new(&name.to_string(), self.play.run.game().score()))
        })
    }
}

impl Store {
    /// Keeps the game's score and its replay. The autosave is left to [`Store::finish`].
    pub(crate) fn record<G: StoredGame>(
        &self,
        play: &Play<G>,
        name: &PlayerName,
        top_five: Option<&Path>,
    ) -> Recorded {
        let game = Finished::new(play.clone());
        let top_five =
            top_five.map_or(Ok(None), |path| game.enter_top_five(&self.home, name, path));
        Recorded { standing: game.add_score(&self.home, name), top_five }
    }

    /// Queues a copy of a game that is waiting for its name. If the program ends before the game is
    /// recorded, a later start records it under `name`.
    pub(crate) fn keep_unnamed<G: StoredGame>(&self, game: &Finished<G>, name: PlayerName) {
        let game = game.clone();
        self.write_then(game.unnamed.id, move |home| game.store_unnamed(home, &name), drop);
    }

    /// Queues the recording of the score, and calls `done` once it has succeeded.
    pub(crate) fn queue_score<G: StoredGame>(
        &self,
        game: &Finished<G>,
        name: PlayerName,
        done: impl FnOnce(Standing) + Send + 'static,
    ) {
        let (id, game) = (game.unnamed.id, game.clone());
        // After a failure the unnamed copy is updated with this name, so that a later start can
        // record it correctly even if no retry succeeds.
        let write = move |home: &Home| {
            game.add_score(home, &name).inspect_err(|_| drop(game.store_unnamed(home, &name)))
        };
        self.write_then(id, write, done);
    }

    /// Queues the entry of the score in the `Highscores.dat` at `path`. `done` receives the place
    /// that it took, if any.
    pub(crate) fn queue_top_five<G: StoredGame>(
        &self,
        game: &Finished<G>,
        name: PlayerName,
        path: PathBuf,
        done: impl FnOnce(Option<usize>) + Send + 'static,
    ) {
        let game = game.clone();
        self.write_then(Id::random(), move |home| game.enter_top_five(home, &name, &path), done);
    }

    /// Records the games that other windows left without a name.
    pub(crate) fn record_unnamed(&self) -> Vec<Result<Standing, StoreError>> {
        let (found, failures) =
            lease::left_behind::<ReplayFile>(&self.home.folder(DataFolder::Unnamed));
        let record = |(lease, file): (Lease, ReplayFile)| {
            let Replay { player, date, play } = file.play(lease.path(), &self.cancel)?;
            let (name, unnamed) = (PlayerName::new(&player, "?"), LazyLease::new(Some(lease)));
            with_play!(play, play => Finished { play, date, unnamed }.add_score(&self.home, &name))
        };
        let is_abandoned = |(lease, file): &(Lease, ReplayFile)| {
            lease.is_exclusive || file.date().duration_until(Timestamp::now()) > MAX_WAIT_FOR_NAME
        };
        found
            .into_iter()
            .filter(is_abandoned)
            .map(record)
            .chain(failures.into_iter().map(Err))
            .collect()
    }
}
