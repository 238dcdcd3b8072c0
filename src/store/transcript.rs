//! The stored form of a game, in saves and replays alike: its start and its actions. Reading one
//! plays it through the engine, so a file can hold no position or score that the rules don't give.

use std::path::Path;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::packed::Packed;
use super::{AnyPlay, Damage, Play, StoreError, StoredGame};
use crate::engine::cancel::Cancel;
use crate::engine::game::GameKind;
use crate::engine::game::{Rules, Run};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Transcript {
    pub game: GameKind,
    rules: Rules,
    pub date: Timestamp,
    pub map: String,
    pub assisted: bool,
    start: Packed,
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
            start: Packed::new(json!(play.run.start())),
            actions: G::pack(play.run.actions()),
        }
    }

    pub(crate) fn is_at_same_point(&self, other: &Self) -> bool {
        (self.rules, &self.actions) == (other.rules, &other.actions)
            && self.start.unpack() == other.start.unpack()
    }

    /// Whether it was played by rules that this release doesn't know.
    pub(crate) fn is_newer(&self) -> bool {
        self.rules > self.game.newest_rules()
    }

    /// `path` is the file to blame.
    pub(crate) fn play_any(&self, path: &Path, cancel: &Cancel) -> Result<AnyPlay, StoreError> {
        match self.game {
            GameKind::Chase => self.play(path, cancel).map(AnyPlay::Chase),
            GameKind::Rpg => self.play(path, cancel).map(AnyPlay::Rpg),
        }
    }

    pub(crate) fn play<G: StoredGame>(
        &self,
        path: &Path,
        cancel: &Cancel,
    ) -> Result<Play<G>, StoreError> {
        if self.is_newer() {
            return Err(StoreError::Newer { path: path.to_owned() });
        }
        let (mut run, actions) = self.opening::<G>().map_err(|damage| damage.of(path))?;
        for (action, number) in actions.into_iter().zip(1..) {
            cancel.check().map_err(|_| StoreError::Cancelled)?;
            run.apply(action).map_err(|_| Damage::RefusedAction { number }.of(path))?;
        }
        let mut play = Play::new(run, &self.map);
        play.assisted = self.assisted;
        Ok(play)
    }

    fn opening<G: StoredGame>(&self) -> Result<(Run<G>, Vec<G::Action>), Damage> {
        let start = G::by_rules(serde_json::from_value(self.start.unpack()?)?, self.rules);
        Ok((Run::begin(start).map_err(G::REFUSED)?, G::unpack(&self.actions)?))
    }
}
