//! From a finished game to a score. While it waits for its name it is kept in `saves/unnamed/`, so
//! that a crash can't take it.

use std::path::{Path, PathBuf};

use jiff::Timestamp;

use super::{Score, exchange, pages};
use crate::engine::game::GameKind;
use crate::store::home::DataFolder;
use crate::store::lease::{self, Lease, Leased};
use crate::store::play::with_play;
use crate::store::replays::{self, ReplayFile};
use crate::store::{Home, Id, Play, PlayerName, Replay, Store, StoreError, StoredGame, versioned};

/// A new score's place among those of its board that are as assisted as it is.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Standing {
    pub score: Score,
    /// Counted from 1.
    pub rank: usize,
    pub out_of: usize,
}

/// The data home and `Highscores.dat` each take a score even if the other can't.
#[derive(Clone, Debug)]
pub(crate) struct Recorded {
    pub standing: Result<Standing, StoreError>,
    /// The place in `Highscores.dat` from 1, if the score entered it.
    pub top_five: Result<Option<usize>, StoreError>,
}

/// A game that is over. However often it is recorded, it gets one score.
#[derive(Clone)]
pub(crate) struct Finished<G: StoredGame> {
    play: Play<G>,
    date: Timestamp,
    /// Its id becomes the replay's.
    unnamed: Leased,
}

/// Without locks, a younger file may belong to a window that still waits for the name.
const LONGEST_NAMING: jiff::SignedDuration = jiff::SignedDuration::from_hours(1);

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
        }
    }
}

impl<G: StoredGame> Finished<G> {
    pub(crate) fn new(play: Play<G>) -> Self {
        Self { play, date: Timestamp::now(), unnamed: Leased::new(None) }
    }

    fn keep(&self, home: &Home, name: &PlayerName) -> Result<(), StoreError> {
        self.unnamed
            .write(&home.folder(DataFolder::Unnamed), &ReplayFile::of(&self.play, name, self.date))
    }

    fn add_score(&self, home: &Home, name: &PlayerName) -> Result<Standing, StoreError> {
        let Self { play, date, unnamed: Leased { id, .. } } = self;
        let score = Score::of(play, *id, name, *date);
        let appender = pages::lock(home)?;
        let mut rivals = pages::read(home).all;
        rivals.retain(|rival| (rival.board, rival.assisted) == (score.board, score.assisted));
        let known = rivals.extract_if(.., |rival| rival.replay == score.replay).next();
        if known.is_none() {
            versioned::write(&replays::path(home, *id), &ReplayFile::of(play, name, *date))?;
            appender.append(vec![score.clone()])?;
        }
        // One that stays is known by its id at the next start, and adds nothing.
        let _ = self.unnamed.discard::<ReplayFile>();
        let score = known.unwrap_or(score);
        let ahead = rivals.iter().filter(|rival| rival.ranking(&score).is_lt()).count();
        Ok(Standing { score, rank: ahead + 1, out_of: rivals.len() + 1 })
    }

    /// `Highscores.dat` can't mark a score as assisted, so it takes only unassisted ones.
    fn enter(
        &self,
        home: &Home,
        name: &PlayerName,
        top_five: &Path,
    ) -> Result<Option<usize>, StoreError> {
        if G::KIND != GameKind::Chase || self.play.assisted {
            return Ok(None);
        }
        exchange::enter(home, top_five, &name.to_string(), self.play.run.game().score())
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
        let top_five = top_five.map_or(Ok(None), |path| game.enter(&self.home, name, path));
        Recorded { standing: game.add_score(&self.home, name), top_five }
    }

    /// Unless it is recorded meanwhile, a later start records the game under `name`.
    pub(crate) fn keep_unnamed<G: StoredGame>(&self, game: &Finished<G>, name: PlayerName) {
        let game = game.clone();
        self.write_then(game.unnamed.id, move |home| game.keep(home, &name), drop);
    }

    pub(crate) fn queue_score<G: StoredGame>(
        &self,
        game: &Finished<G>,
        name: PlayerName,
        done: impl FnOnce(Standing) + Send + 'static,
    ) {
        let (id, game) = (game.unnamed.id, game.clone());
        // If no try succeeds, a later start may still find it, and under the right name.
        let write = move |home: &Home| {
            game.add_score(home, &name).inspect_err(|_| drop(game.keep(home, &name)))
        };
        self.write_then(id, write, done);
    }

    /// `done` gets the place that the game took in this `Highscores.dat`.
    pub(crate) fn queue_top_five<G: StoredGame>(
        &self,
        game: &Finished<G>,
        name: PlayerName,
        path: PathBuf,
        done: impl FnOnce(Option<usize>) + Send + 'static,
    ) {
        let game = game.clone();
        self.write_then(Id::random(), move |home| game.enter(home, &name, &path), done);
    }

    /// Records the games that other windows left without a name.
    pub(crate) fn record_unnamed(&self) -> Vec<Result<Standing, StoreError>> {
        let (found, failures) =
            lease::left_behind::<ReplayFile>(&self.home.folder(DataFolder::Unnamed));
        let record = |(lease, file): (Lease, ReplayFile)| {
            let Replay { player, date, play } = file.play(lease.path(), &self.cancel)?;
            let (name, unnamed) = (PlayerName::new(&player, "?"), Leased::new(Some(lease)));
            with_play!(play, play => Finished { play, date, unnamed }.add_score(&self.home, &name))
        };
        let is_left = |(lease, file): &(Lease, ReplayFile)| {
            lease.is_certain || file.date().duration_until(Timestamp::now()) > LONGEST_NAMING
        };
        found.into_iter().filter(is_left).map(record).chain(failures.into_iter().map(Err)).collect()
    }
}
