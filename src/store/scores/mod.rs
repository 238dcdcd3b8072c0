//! The highscores of both games.

mod export;
mod import_log;
mod import_unchecked;
mod pages;
mod record;
mod results;
mod stars;
pub(crate) mod table;
#[cfg(test)]
mod tests;
mod top_five;

use std::cmp::{Ordering, Reverse};

pub(crate) use export::{ScoreFile, ScoreSelection};
use jiff::Timestamp;
pub(crate) use record::{Finished, Standing};
pub(crate) use results::{Imported, PackTable};
use serde::{Deserialize, Serialize};
pub(crate) use stars::Grade;
pub(crate) use top_five::check_highscores;

use super::{AnyPlay, Id, PlayerName, ScoreTableKey, Store, StoreError, StoredGame, files};
use crate::engine::chase::{self, Chase, Dealer};
use crate::engine::dice::Seed;
use crate::engine::game::{GameKind, Outcome, Rules, Run};
use crate::engine::pack::LevelSpec;

/// One recorded score. A score that was imported from a `Highscores.dat` or a list is called
/// unchecked: it has no replay, no `board` and perhaps no map.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Score {
    /// The first release stored no ids, so its scores are given one when their page is read.
    pub id: Option<Id>,
    pub name: String,
    pub score: u32,
    pub game: GameKind,
    pub map: Option<String>,
    pub outcome: Option<Outcome>,
    pub turns: Option<u32>,
    pub date: Option<Timestamp>,
    pub replay: Option<Id>,
    /// Whether the player used a hint, an undo or an earlier save. Such scores are ranked
    /// separately.
    pub assisted: bool,
    pub seed: Option<Seed>,
    /// The table that the score is ranked in. The field's name is part of the stored format.
    pub board: Option<ScoreTableKey>,
    /// The version of the rules. The first release didn't store it, and played every game by
    /// version 1.
    pub rules: Option<Rules>,
    /// The par that a chase was played against. Earlier releases didn't store it.
    pub par: Option<u32>,
}

impl Score {
    /// Makes an unchecked chase score, of which only the name and the points are known.
    fn imported(name: String, score: u32) -> Self {
        Self {
            id: Some(Id::random()),
            name,
            score,
            game: GameKind::Chase,
            map: None,
            outcome: None,
            turns: None,
            date: None,
            replay: None,
            assisted: false,
            seed: None,
            board: None,
            rules: None,
            par: None,
        }
    }

    /// Returns the version of the rules that the game was played by, if a new game on its map
    /// would be played by another. That is never so in the chase, where the map decides the version.
    pub(crate) fn old_rules(&self) -> Option<Rules> {
        let rules = self.board.map(|_| self.rules.unwrap_or(Rules(1)));
        rules.filter(|rules| self.game == GameKind::Rpg && *rules < self.game.newest_rules())
    }

    /// Orders scores best first: unassisted before assisted, then by more points, by fewer turns
    /// and by the earlier date.
    pub(crate) fn ranking(&self, other: &Self) -> Ordering {
        let key =
            |it: &Self| (it.assisted, Reverse(it.score), it.turns.unwrap_or(u32::MAX), it.date);
        key(self).cmp(&key(other))
    }
}

/// The scores that were read from a data home.
#[derive(Clone, Debug, Default)]
pub(crate) struct Scores {
    /// The scores, which [`Store::scores`] sorts best first.
    pub all: Vec<Score>,
    /// The errors of the files whose scores are missing from `all`.
    pub unreadable: Vec<StoreError>,
}

impl Scores {
    /// Returns the scores of one table, best first.
    pub(crate) fn on(&self, board: ScoreTableKey) -> impl Iterator<Item = &Score> {
        self.all.iter().filter(move |score| score.board == Some(board))
    }

    /// Returns the scores on this level. If the level's deal depends on its seed, only games with that seed count.
    pub(crate) fn of_level(&self, spec: &LevelSpec) -> Vec<&Score> {
        let level = spec.level();
        let mut scores = Vec::from_iter(self.on(ScoreTableKey::of_chase(&level)));
        if spec.seed.is_some()
            && !scores.is_empty()
            && Dealer::new(level).is_ok_and(|dealer| !dealer.is_fixed())
        {
            scores.retain(|score| score.seed == spec.seed);
        }
        scores
    }
}

impl Store {
    /// Reads everyone's scores, best first.
    pub(crate) fn scores(&self) -> Scores {
        let mut scores = pages::read(&self.home);
        scores.all.sort_by(Score::ranking);
        scores
    }

    /// Reads the current player's scores, best first.
    pub(crate) fn own_scores(&self) -> Scores {
        let mut scores = self.scores();
        scores.all.retain(|score| self.player.owns_score(&score.name, score.rules.is_none()));
        scores
    }

    pub(crate) fn rename_score(&self, id: Id, name: &PlayerName) -> Result<(), StoreError> {
        pages::lock(&self.home)?.change(id, |scores, index| scores[index].name = name.to_string())
    }

    /// Deletes a score and its replay.
    pub(crate) fn delete_score(&self, id: Id) -> Result<(), StoreError> {
        let deleted = pages::lock(&self.home)?.change(id, Vec::remove)?;
        deleted.replay.map_or(Ok(()), |replay| Ok(files::remove(&self.replay_path(replay))?))
    }

    /// Returns the player's best recorded chase on this deal whose replay can be read.
    pub(crate) fn best_run(&self, deal: &chase::ChaseStart) -> Option<Run<Chase>> {
        let scores = self.own_scores();
        let on_map: Vec<&Score> = scores.on(Chase::board(deal)).collect();
        let any_seed = !on_map.is_empty() && Dealer::new(deal.level.clone()).ok()?.is_fixed();
        let mut on_deal = on_map.iter().filter(|score| any_seed || score.seed == Some(deal.seed));
        on_deal.find_map(|score| match self.replay(&self.replay_path(score.replay?)).ok()?.play {
            AnyPlay::Chase(play) => Some(play.run),
            AnyPlay::Rpg(_) => None,
        })
    }
}
