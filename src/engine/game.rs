//! What the two games have in common, so that saving, replaying and scoring are written once.

use std::fmt::Debug;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Outcome {
    Playing,
    Won,
    Caught,
    /// The player stopped before the rules ended the game.
    Quit,
}

/// A game is a value, and wholly decided by its start and the actions since.
pub(crate) trait Game: Clone + Debug + Send + 'static {
    /// The map, the seed and the options. It may come from a file, so `begin` checks it.
    type Start: Clone + Debug + PartialEq + Send + Serialize + DeserializeOwned;
    type Action: Clone + Debug + PartialEq + Send + Serialize + DeserializeOwned;
    type Event;
    type Refusal: Debug + Send;

    /// Stored with each game. A change that makes old actions play differently needs a new one.
    const RULES_VERSION: u32;

    fn begin(start: &Self::Start) -> Result<Self, Self::Refusal>;
    /// A refused action changes nothing.
    fn apply(&mut self, action: &Self::Action) -> Result<Vec<Self::Event>, Self::Refusal>;
    fn outcome(&self) -> Outcome;
    fn score(&self) -> u32;
    fn turns(&self) -> u32;
}

/// A game with its history, which is all that a save or a replay needs.
#[derive(Clone, Debug)]
pub(crate) struct Run<G: Game> {
    start: G::Start,
    actions: Vec<G::Action>,
    game: G,
}

impl<G: Game> Run<G> {
    pub(crate) fn begin(start: G::Start) -> Result<Self, G::Refusal> {
        Ok(Self { game: G::begin(&start)?, start, actions: Vec::new() })
    }

    /// Plays `actions` from `start`, and fails if the rules refuse any of them.
    #[cfg(test)]
    pub(crate) fn replay(start: G::Start, actions: &[G::Action]) -> Result<Self, G::Refusal> {
        let mut run = Self::begin(start)?;
        for action in actions {
            run.apply(action.clone())?;
        }
        Ok(run)
    }

    pub(crate) fn apply(&mut self, action: G::Action) -> Result<Vec<G::Event>, G::Refusal> {
        let events = self.game.apply(&action)?;
        self.actions.push(action);
        Ok(events)
    }

    pub(crate) fn start(&self) -> &G::Start {
        &self.start
    }

    /// The game before its first action.
    pub(crate) fn opening(&self) -> G {
        // The start was accepted once, so it is again.
        G::begin(&self.start).unwrap_or_else(|_| self.game.clone())
    }

    /// The accepted actions, oldest first.
    pub(crate) fn actions(&self) -> &[G::Action] {
        &self.actions
    }

    pub(crate) fn game(&self) -> &G {
        &self.game
    }
}
