//! The highscores of both games.

mod exchange;
mod import_log;
mod pages;
mod record;
mod results;
mod stars;
pub(crate) mod table;
#[cfg(test)]
mod tests;

use std::cmp::{Ordering, Reverse};

pub(crate) use exchange::{ScoreFile, ScoreSelection, check_highscores};
use jiff::Timestamp;
pub(crate) use record::{Finished, Standing};
pub(crate) use results::{Imported, PackTable};
use serde::{Deserialize, Serialize};
pub(crate) use stars::Grade;

use super::{AnyPlay, Id, PlayerName, ScoreTableKey, Store, StoreError, StoredGame, files};
use crate::engine::chase::{self, Chase, Dealer};
use crate::engine::dice::Seed;
use crate::engine::game::GameKind;
use crate::engine::game::{Game, Outcome, Rules, Run};
use crate::engine::pack::LevelSpec;

/// One from `Highscores.dat` or a list is unchecked: it has no replay, no board and perhaps no map.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Score {
    /// Pages of the first release have none, and get them as they are read.
    pub id: Option<Id>,
    pub name: String,
    pub score: u32,
    pub game: GameKind,
    pub map: Option<String>,
    pub outcome: Option<Outcome>,
    pub turns: Option<u32>,
    pub date: Option<Timestamp>,
    pub replay: Option<Id>,
    pub assisted: bool,
    pub seed: Option<Seed>,
    pub board: Option<ScoreTableKey>,
    /// Pages of the first release have none, and all their games were by rules 1.
    pub rules: Option<Rules>,
}

impl Score {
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
        }
    }

    /// The rules that it was played by, if the game has newer ones.
    pub(crate) fn old_rules(&self) -> Option<Rules> {
        let rules = self.board.map(|_| self.rules.unwrap_or(Rules(1)));
        rules.filter(|rules| *rules < self.game.newest_rules())
    }

    /// Best first: unassisted before assisted, then by points, by fewer turns and by age.
    pub(crate) fn ranking(&self, other: &Self) -> Ordering {
        let key =
            |it: &Self| (it.assisted, Reverse(it.score), it.turns.unwrap_or(u32::MAX), it.date);
        key(self).cmp(&key(other))
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Scores {
    /// Best first.
    pub all: Vec<Score>,
    /// The files whose scores are missing from `all`.
    pub unreadable: Vec<StoreError>,
}

impl Scores {
    /// Best first.
    pub(crate) fn on(&self, board: ScoreTableKey) -> impl Iterator<Item = &Score> {
        self.all.iter().filter(move |score| score.board == Some(board))
    }

    /// The games of this level by any rules, since new ones take no stars away.
    pub(crate) fn of_level(&self, spec: &LevelSpec) -> Vec<&Score> {
        let level = spec.level();
        let mut scores = Vec::from_iter(
            Chase::known_rules().flat_map(|rules| self.on(ScoreTableKey::of_chase(&level, rules))),
        );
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
    pub(crate) fn scores(&self) -> Scores {
        let mut scores = pages::read(&self.home);
        scores.all.sort_by(Score::ranking);
        scores
    }

    pub(crate) fn own_scores(&self) -> Scores {
        let mut scores = self.scores();
        scores.all.retain(|score| self.player.has_score(&score.name, score.rules.is_none()));
        scores
    }

    pub(crate) fn rename_score(&self, id: Id, name: &PlayerName) -> Result<(), StoreError> {
        pages::lock(&self.home)?.change(id, |scores, place| scores[place].name = name.to_string())
    }

    /// With its replay.
    pub(crate) fn delete_score(&self, id: Id) -> Result<(), StoreError> {
        let deleted = pages::lock(&self.home)?.change(id, Vec::remove)?;
        deleted.replay.map_or(Ok(()), |replay| Ok(files::remove(&self.replay_path(replay))?))
    }

    /// The player's best recorded chase on this deal whose replay can be read.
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
