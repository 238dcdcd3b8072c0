//! What the two games have in common, so that saving, replaying and scoring are written once.

use std::fmt::Debug;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// Which of the two games a level, a save or a score belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum GameKind {
    Chase,
    Rpg,
}

/// How a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Outcome {
    /// It goes on.
    Playing,
    /// The goal is met.
    Won,
    /// A monster has Potter.
    Caught,
    /// The player stopped before the rules ended the game.
    Quit,
    /// The party of an expedition has fallen.
    Lost,
}

/// A version of one game's rules, from 1. A change that makes old actions play differently needs
/// a new one, and the old ones stay playable.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Rules(pub u32);

/// A game is a value, and wholly decided by its start and the actions since.
pub(crate) trait Game: Clone + Debug + Send + 'static {
    /// The rules, the map, the seed and the options. It may come from a file, so `begin` checks it.
    type Start: Clone + Debug + PartialEq + Send + Serialize + DeserializeOwned;
    type Action: Clone + Debug + PartialEq + Send + Serialize + DeserializeOwned;
    type Event;
    type Refusal: Debug + Send;
    /// What a [`Run`] keeps from before each action, if the game is [`Undoable`].
    type Moment: Copy + Debug + Send;

    const NEWEST: Rules;

    fn known_rules() -> impl Iterator<Item = Rules> {
        (1..=Self::NEWEST.0).map(Rules)
    }

    fn begin(start: &Self::Start) -> Result<Self, Self::Refusal>;
    /// A refused action changes nothing.
    fn apply(&mut self, action: &Self::Action) -> Result<Vec<Self::Event>, Self::Refusal>;
    fn outcome(&self) -> Outcome;
    fn score(&self) -> u32;
    fn turns(&self) -> u32;
    fn moment(&self) -> Self::Moment;
}

pub(crate) trait Undoable: Game {
    /// This game as it was at `moment`, after so many actions.
    fn back_at(&self, moment: Self::Moment, actions: usize) -> Self;
}

/// A game with its history, which is all that a save or a replay needs.
#[derive(Clone, Debug)]
pub(crate) struct Run<G: Game> {
    start: G::Start,
    actions: Vec<G::Action>,
    /// From before each action.
    moments: Vec<G::Moment>,
    game: G,
}

impl<G: Game> Run<G> {
    pub(crate) fn begin(start: G::Start) -> Result<Self, G::Refusal> {
        Ok(Self { game: G::begin(&start)?, start, actions: Vec::new(), moments: Vec::new() })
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
        let (moment, events) = (self.game.moment(), self.game.apply(&action)?);
        self.moments.push(moment);
        self.actions.push(action);
        Ok(events)
    }

    pub(crate) fn start(&self) -> &G::Start {
        &self.start
    }

    /// The game before its first action. It is begun anew, which takes a while on a large map.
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

impl<G: Undoable> Run<G> {
    /// The game after its first `actions`, at a cost that doesn't depend on how many they are.
    pub(crate) fn after(&self, actions: usize) -> G {
        let moment = self.moments.get(actions);
        moment.map_or_else(|| self.game.clone(), |moment| self.game.back_at(*moment, actions))
    }

    /// Keeps only the first `actions`.
    pub(crate) fn rewind(&mut self, actions: usize) {
        self.game = self.after(actions);
        self.actions.truncate(actions);
        self.moments.truncate(actions);
    }

    /// From the start to the present.
    pub(crate) fn moments(&self) -> impl Iterator<Item = G::Moment> {
        self.moments.iter().copied().chain([self.game.moment()])
    }
}
