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

/// Whether a game is still going on, or how it ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Outcome {
    /// The game has not ended.
    Playing,
    /// The player has reached the goal.
    Won,
    /// A monster has caught Potter in the chase.
    Caught,
    /// The player stopped before the rules ended the game.
    Quit,
    /// The party of an expedition has fallen.
    Lost,
}

/// A version of one game's rules, counted from 1. A change that makes old actions play differently
/// needs a new version, and the old versions stay playable.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Rules(pub u32);

/// The state of a game, as a plain value. It is fully determined by its start and the actions
/// since.
pub(crate) trait Game: Clone + Debug + Send + 'static {
    /// Everything that sets up a game: the rules, the map, the seed and the options. It may come
    /// from a file, so `begin` checks it.
    type Start: Clone + Debug + PartialEq + Send + Serialize + DeserializeOwned;
    type Action: Clone + Debug + PartialEq + Send + Serialize + DeserializeOwned;
    /// Something that happened as the result of an action.
    type Event;
    /// Why a start or an action is not allowed.
    type Refusal: Debug + Send;
    /// A small snapshot that a [`Run`] keeps from before each action, from which an [`Undoable`]
    /// game can be restored.
    type Moment: Copy + Debug + Send;

    /// The version of the rules that new games are played by.
    const NEWEST: Rules;

    fn begin(start: &Self::Start) -> Result<Self, Self::Refusal>;
    /// Plays an action and returns what happened. A refused action changes nothing.
    fn apply(&mut self, action: &Self::Action) -> Result<Vec<Self::Event>, Self::Refusal>;
    fn outcome(&self) -> Outcome;
    fn score(&self) -> u32;
    fn turns(&self) -> u32;
    /// Takes a snapshot of the current state.
    fn moment(&self) -> Self::Moment;
}

/// A game that can return to an earlier state without replaying its actions.
pub(crate) trait Undoable: Game {
    /// Returns this game as it was at the snapshot `moment`, which was taken after `actions`
    /// actions.
    fn back_at(&self, moment: Self::Moment, actions: usize) -> Self;
}

/// A game with its history, which is all that a save or a replay needs.
#[derive(Clone, Debug)]
pub(crate) struct Run<G: Game> {
    start: G::Start,
    actions: Vec<G::Action>,
    /// One snapshot from before each action.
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

    /// Returns the game before its first action. It is set up again, which takes a while on a large
    /// map.
    pub(crate) fn opening(&self) -> G {
        // The start was accepted once, so this can't fail.
        G::begin(&self.start).unwrap_or_else(|_| self.game.clone())
    }

    /// Returns the accepted actions, oldest first.
    pub(crate) fn actions(&self) -> &[G::Action] {
        &self.actions
    }

    pub(crate) fn game(&self) -> &G {
        &self.game
    }
}

impl<G: Undoable> Run<G> {
    /// Returns the game as it was after its first `actions` actions. The cost doesn't depend on
    /// their number.
    pub(crate) fn after(&self, actions: usize) -> G {
        let moment = self.moments.get(actions);
        moment.map_or_else(|| self.game.clone(), |moment| self.game.back_at(*moment, actions))
    }

    /// Undoes all but the first `actions` actions.
    pub(crate) fn rewind(&mut self, actions: usize) {
        self.game = self.after(actions);
        self.actions.truncate(actions);
        self.moments.truncate(actions);
    }

    /// Returns a snapshot of every state, from the start to the present.
    pub(crate) fn moments(&self) -> impl Iterator<Item = G::Moment> {
        self.moments.iter().copied().chain([self.game.moment()])
    }
}
