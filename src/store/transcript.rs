//! The stored form of a game, in saves and replays alike: its start and its actions. Reading one
//! plays it through the engine, so a file can hold no position or score that the rules don't give.

use std::path::Path;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{AnyPlay, Damage, GameKind, Play, StoreError, StoredGame};
use crate::engine::game::{Rules, Run};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Transcript {
    pub game: GameKind,
    rules: Rules,
    pub date: Timestamp,
    map: String,
    pub assisted: bool,
    #[serde(with = "super::packed")]
    start: Value,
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
            start: json!(play.run.start()),
            actions: G::pack(play.run.actions()),
        }
    }

    pub(crate) fn is_at_same_point(&self, other: &Self) -> bool {
        self.start == other.start && self.actions == other.actions
    }

    /// Whether it was played by rules that this release doesn't know.
    pub(crate) fn is_newer(&self) -> bool {
        self.rules > self.game.newest_rules()
    }

    /// `path` is the file to blame.
    pub(crate) fn play_any(&self, path: &Path) -> Result<AnyPlay, StoreError> {
        match self.game {
            GameKind::Chase => self.play(path).map(AnyPlay::Chase),
            GameKind::Rpg => self.play(path).map(AnyPlay::Rpg),
        }
    }

    pub(crate) fn play<G: StoredGame>(&self, path: &Path) -> Result<Play<G>, StoreError> {
        if self.is_newer() {
            return Err(StoreError::Newer { path: path.to_owned() });
        }
        let mut play = Play::new(self.run().map_err(|damage| damage.of(path))?, &self.map);
        play.assisted = self.assisted;
        Ok(play)
    }

    fn run<G: StoredGame>(&self) -> Result<Run<G>, Damage> {
        let start = G::by_rules(G::Start::deserialize(&self.start)?, self.rules);
        let mut run = Run::<G>::begin(start).map_err(G::REFUSED)?;
        for (action, number) in G::unpack(&self.actions)?.into_iter().zip(1..) {
            run.apply(action).map_err(|_| Damage::RefusedAction { number })?;
        }
        Ok(run)
    }
}
