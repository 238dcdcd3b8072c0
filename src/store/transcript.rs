//! The stored form of a game, in saves and replays alike: its start and its actions. Reading one
//! plays it through the engine, so a file can hold no position or score that the rules don't give.

use std::path::Path;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::compressed_json::CompressedJson;
use super::{AnyPlay, Attempt, Damage, Play, StoreError, StoredGame};
use crate::engine::cancel::Cancel;
use crate::engine::game::{GameKind, Outcome, Rules, Run};

/// The fields that saves and replays have in common, which are enough to play the game again.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Transcript {
    pub game: GameKind,
    rules: Rules,
    pub date: Timestamp,
    /// The map's name. The map itself is part of `start`.
    pub map: String,
    pub assisted: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    par: Option<u32>,
    /// Earlier releases stored none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub attempt: Option<Attempt>,
    start: CompressedJson,
    actions: Value,
}

impl Transcript {
    pub(crate) fn of<G: StoredGame>(play: &Play<G>, date: Timestamp) -> Self {
        Self {
            game: G::KIND,
            rules: G::rules(play.run.start()),
            date,
            map: play.map_name.clone(),
            assisted: play.assisted,
            par: play.par,
            attempt: Some(play.attempt.clone()),
            start: CompressedJson::new(json!(play.run.start())),
            actions: G::pack(play.run.actions()),
        }
    }

    /// Returns whether both have the same rules, start and actions.
    pub(crate) fn is_at_same_point(&self, other: &Self) -> bool {
        (self.rules, &self.actions) == (other.rules, &other.actions)
            && self.start.decompress() == other.start.decompress()
    }

    /// Returns whether the game was played by rules that this release doesn't know.
    pub(crate) fn is_newer(&self) -> bool {
        self.rules > self.game.newest_rules()
    }

    /// Plays the stored actions as whichever game they belong to. `path` is only used in errors.
    pub(crate) fn play_any(&self, path: &Path, cancel: &Cancel) -> Result<AnyPlay, StoreError> {
        match self.game {
            GameKind::Chase => self.play(path, cancel).map(AnyPlay::Chase),
            GameKind::Rpg => self.play(path, cancel).map(AnyPlay::Rpg),
        }
    }

    /// Plays the stored actions as a game of kind `G`. `path` is only used in errors.
    pub(crate) fn play<G: StoredGame>(
        &self,
        path: &Path,
        cancel: &Cancel,
    ) -> Result<Play<G>, StoreError> {
        if self.is_newer() {
            return Err(StoreError::Newer { path: path.to_owned() });
        }
        let (mut run, actions) = self.decode::<G>().map_err(|damage| damage.of(path))?;
        for (action, number) in actions.into_iter().zip(1..) {
            cancel.check().map_err(|_| StoreError::Cancelled)?;
            run.apply(action).map_err(|_| Damage::RefusedAction { number }.of(path))?;
        }
        let mut play = Play::new(run, &self.map);
        play.assisted = self.assisted;
        play.par = self.par;
        play.attempt = self.attempt.clone().unwrap_or(play.attempt);
        play.attempt.left &= play.run.game().outcome() == Outcome::Playing;
        if play.attempt.caught.last().copied() != play.run.game().place_of_defeat() {
            play.note_defeat();
        }
        Ok(play)
    }

    /// Returns the game at its start, and the actions that are to be applied to it.
    fn decode<G: StoredGame>(&self) -> Result<(Run<G>, Vec<G::Action>), Damage> {
        let start = G::by_rules(serde_json::from_value(self.start.decompress()?)?, self.rules);
        Ok((Run::begin(start).map_err(G::REFUSED)?, G::unpack(&self.actions)?))
    }
}
