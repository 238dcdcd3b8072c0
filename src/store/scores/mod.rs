//! The highscores of both games.

mod export;
mod import_log;
mod import_unchecked;
mod pack_matcher;
mod pages;
mod record;
mod results;
mod revision;
mod stars;
pub(crate) mod table;
#[cfg(test)]
mod tests;
mod top_five;

use std::cmp::{Ordering, Reverse};

pub(crate) use export::{ScoreFile, ScoreSelection};
use jiff::Timestamp;
pub(crate) use pack_matcher::{PackMatcher, PlaceInPack};
pub(crate) use record::{Finished, Standing};
pub(crate) use results::{GameCounts, Imported};
use serde::{Deserialize, Serialize};
pub(crate) use stars::{Grade, StarCounter};
pub(crate) use top_five::check_highscores;

use super::roster::Roster;
use super::{
    AnyPlay, Attempt, Id, PlayerName, ReplayPlace, ScoreTableKey, Store, StoreError, StoredGame,
    replays::bundles,
};
use crate::engine::chase::{self, Chase, Dealer};
use crate::engine::dice::Seed;
use crate::engine::game::{GameKind, Outcome, Rules, Run};
use crate::engine::pack::LevelSpec;
use crate::engine::rpg::{Preset, Ruleset, Source, Tier};

/// One recorded game. A score that was imported from a `Highscores.dat` or a list is called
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
    /// Whether the score is ranked separately, because the player used help.
    pub assisted: bool,
    pub seed: Option<Seed>,
    /// The table that the score is ranked in. The field's name is part of the stored format.
    pub board: Option<ScoreTableKey>,
    /// The version of the rules. The first release didn't store it, and played every game by
    /// version 1.
    pub rules: Option<Rules>,
    /// The par that a chase was played against. Earlier releases didn't store it.
    pub par: Option<u32>,
    /// The data home that the game was played in. Earlier releases didn't store it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub home: Option<Id>,
    /// Earlier releases stored none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub attempt: Option<Attempt>,
    /// The floor on which an expedition ended, counted from 0.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub floor: Option<usize>,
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
            home: None,
            attempt: None,
            floor: None,
        }
    }

    /// Returns whether the game was retried or left before its end.
    pub(crate) fn is_left(&self) -> bool {
        self.attempt.as_ref().is_some_and(|attempt| attempt.left)
    }

    /// Returns whether the game ended with points. Any other is only an attempt at a pack's level.
    pub(crate) fn is_highscore(&self) -> bool {
        self.score > 0 && !self.is_left()
    }

    /// Returns the title of the pack that the game was played in, if that is known.
    pub(crate) fn pack_title(&self) -> Option<&str> {
        self.attempt.as_ref()?.pack.as_deref()
    }

    /// Returns the version of the rules that the game was played by, if a new game on its map
    /// would be played by another. That is never so in the chase, where the map decides the version.
    pub(crate) fn old_rules(&self) -> Option<Rules> {
        let rules = self.board.map(|_| self.rules.unwrap_or(Rules(1)));
        // The name of an RPG's map starts with its preset, in English.
        let is_expedition = self.map.as_ref().is_some_and(|name| name.starts_with("Expedition"));
        let preset = if is_expedition { Preset::Expedition } else { Preset::Explorer };
        rules.filter(|rules| self.game == GameKind::Rpg && *rules < preset.mode().newest_rules())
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

    /// Returns the highest tier that these scores unlock. A victory on generated floors unlocks the
    /// tier after its own.
    pub(crate) fn unlocked_tier(&self) -> Tier {
        let tables = ScoreTableKey::of_expeditions(Source::floors(Vec::new())).into_iter();
        let won =
            tables.filter(|(_, table)| self.on(*table).any(|it| it.outcome == Some(Outcome::Won)));
        let highest = won.map(|(tier, _)| tier).max();
        highest.map_or(Tier::FIRST, |tier| tier.next(Ruleset::newest().content).unwrap_or(tier))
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
    /// Reads every recorded game, also those that are no highscores, in the order of recording.
    pub(crate) fn games(&self) -> Scores {
        pages::read(&self.home)
    }

    /// Reads everyone's highscores, best first.
    pub(crate) fn scores(&self) -> Scores {
        let mut scores = self.games();
        scores.all.retain(Score::is_highscore);
        scores.all.sort_by(Score::ranking);
        scores
    }

    /// Reads the current player's scores, best first.
    pub(crate) fn own_scores(&self) -> Scores {
        let mut scores = self.scores();
        // The first release, which stored no rules, had no players.
        scores.all.retain(|score| {
            self.player.owns(Some(&score.name)) || score.rules.is_none() && self.player.owns(None)
        });
        scores
    }

    pub(crate) fn rename_score(&self, id: Id, name: &PlayerName) -> Result<(), StoreError> {
        pages::lock(&self.home)?.change(id, |scores, index| scores[index].name = name.to_string())
    }

    /// Queues the renaming of the games that were played in this data home under one of the
    /// `placeholders`, and calls `done` once it has succeeded.
    pub(crate) fn name_unnamed_games(
        &self,
        placeholders: Vec<String>,
        name: PlayerName,
        done: impl FnOnce(()) + Send + 'static,
    ) {
        let write = move |home: &super::Home| {
            let Some(own) = Roster::read(home)?.home else { return Ok(()) };
            pages::lock(home)?.change_each(|score| {
                let is_unnamed = score.home == Some(own) && placeholders.contains(&score.name);
                is_unnamed.then(|| Score { name: name.to_string(), ..score.clone() })
            })
        };
        self.write_then(Id::random(), write, done);
    }

    /// Deletes a score and its replay.
    pub(crate) fn delete_score(&self, id: Id) -> Result<(), StoreError> {
        let locked_pages = pages::lock(&self.home)?;
        let deleted = locked_pages.change(id, Vec::remove)?;
        bundles::remove(&self.home, Vec::from_iter(deleted.replay))
    }

    /// Returns the player's best recorded chase on this deal whose replay can be read.
    pub(crate) fn best_run(&self, deal: &chase::ChaseStart) -> Option<Run<Chase>> {
        let scores = self.own_scores();
        let on_map: Vec<&Score> = scores.on(Chase::board(deal)).collect();
        let any_seed = !on_map.is_empty() && Dealer::new(deal.level.clone()).ok()?.is_fixed();
        let mut on_deal = on_map.iter().filter(|score| any_seed || score.seed == Some(deal.seed));
        on_deal.find_map(|score| {
            match self.replay(&ReplayPlace::Stored(score.replay?)).ok()?.play {
                AnyPlay::Chase(play) => Some(play.run),
                AnyPlay::Rpg(_) => None,
            }
        })
    }
}
