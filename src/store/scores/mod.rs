//! The highscores of both games.

mod exchange;
mod pages;
mod record;
pub(crate) mod table;
#[cfg(test)]
mod tests;

use std::cmp::{Ordering, Reverse};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

pub(crate) use exchange::{ScoreFile, check_highscores};
pub(crate) use record::{Finished, Standing};

use super::{AnyPlay, Board, GameKind, Id, Store, StoreError, StoredGame};
use crate::engine::chase::{self, Chase, Dealer};
use crate::engine::dice::Seed;
use crate::engine::game::{Game, Outcome, Rules, Run};
use crate::engine::level::Level;

/// One from `Highscores.dat` has only a name and a score.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Score {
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
    pub board: Option<Board>,
    /// Pages of the first release have none, and all their games were by rules 1.
    pub rules: Option<Rules>,
}

impl Score {
    fn imported(name: String, score: u32) -> Self {
        Self {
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
    pub(crate) fn on(&self, board: Board) -> impl Iterator<Item = &Score> {
        self.all.iter().filter(move |score| score.board == Some(board))
    }

    /// The turns of the quickest unassisted win, by any rules: new ones take no stars away.
    pub(crate) fn quickest_win(&self, level: &Level) -> Option<u32> {
        let is_win = |score: &&Score| !score.assisted && score.outcome == Some(Outcome::Won);
        let scores = Chase::known_rules().flat_map(|rules| self.on(Board::of_chase(level, rules)));
        scores.filter(is_win).filter_map(|score| score.turns).min()
    }
}

impl Store {
    pub(crate) fn scores(&self) -> Scores {
        let mut scores = pages::read(&self.home);
        scores.all.sort_by(Score::ranking);
        scores
    }

    /// The best recorded chase on this deal whose replay can be read.
    pub(crate) fn best_run(&self, deal: &chase::Start) -> Option<Run<Chase>> {
        let scores = self.scores();
        let on_map: Vec<&Score> = scores.on(Chase::board(deal)).collect();
        let any_seed = !on_map.is_empty() && Dealer::new(deal.level.clone()).ok()?.is_fixed();
        let mut on_deal = on_map.iter().filter(|score| any_seed || score.seed == Some(deal.seed));
        on_deal.find_map(|score| match self.replay(&self.replay_path(score.replay?)).ok()?.play {
            AnyPlay::Chase(play) => Some(play.run),
            AnyPlay::Rpg(_) => None,
        })
    }
}
