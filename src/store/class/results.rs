//! One player's attempts at one level, and the sums of many such results.

use std::iter::Sum;
use std::sync::{Arc, OnceLock};

use crate::engine::game::Outcome;
use crate::engine::map::Cell;
use crate::store::Score;

/// A recorded game, as an attempt at one level.
#[derive(Clone, Debug)]
pub(crate) struct LevelAttempt {
    pub game: Arc<Score>,
    /// Whether the game is an expedition that went on below this floor.
    pub(super) went_on: bool,
}

impl LevelAttempt {
    /// Returns how the game ended on this level. It is `Playing` if it was retried or left.
    pub(crate) fn outcome(&self) -> Outcome {
        match self.game.outcome {
            _ if self.went_on => Outcome::Won,
            Some(outcome) if !self.game.is_left() => outcome,
            _ => Outcome::Playing,
        }
    }

    /// Lists the cell of each capture on this level.
    pub(crate) fn caught(&self) -> &[Cell] {
        self.game.attempt.as_ref().filter(|_| !self.went_on).map_or(&[], |it| &it.caught)
    }

    pub(crate) fn tally(&self) -> Tally {
        let count = |is_so| u64::from(is_so);
        let attempt = self.game.attempt.as_ref();
        Tally {
            attempts: 1,
            wins: count(self.outcome() == Outcome::Won),
            with_a_capture: count(!self.caught().is_empty()),
            captures: self.caught().len() as u64,
            assisted: count(self.game.assisted),
            undos: attempt.map_or(0, |it| it.undos.into()),
            hints: attempt.map_or(0, |it| it.hints.into()),
            watched: attempt.map_or(0, |it| it.watched.into()),
            ..Tally::default()
        }
    }
}

/// What one player did on one level.
#[derive(Debug, Default)]
pub(crate) struct LevelResults {
    /// The attempts, oldest first.
    pub attempts: Vec<LevelAttempt>,
    /// The attempts at earlier versions of the level, which count for nothing else.
    pub earlier: Vec<LevelAttempt>,
    /// The sums over `attempts`, without the stars.
    pub(super) sums: Tally,
    /// It is unset while the solver has still to find the par of a win.
    pub(super) stars: OnceLock<u8>,
}

impl LevelResults {
    pub(crate) fn is_won(&self) -> bool {
        self.sums.wins > 0
    }

    /// Returns the most stars of any attempt, or `None` while they are being counted.
    pub(crate) fn stars(&self) -> Option<u8> {
        self.stars.get().copied()
    }

    /// Returns the win with the fewest turns, preferring those without help. If there is none, it
    /// returns the latest attempt.
    pub(crate) fn best(&self) -> Option<&LevelAttempt> {
        let wins = self.attempts.iter().filter(|it| it.outcome() == Outcome::Won);
        wins.min_by_key(|it| (it.game.assisted, it.game.turns)).or(self.attempts.last())
    }

    /// Returns the turns of the best win. A floor has none, since its run spans other floors.
    pub(crate) fn turns(&self) -> Option<u32> {
        self.best().filter(|it| self.is_won() && it.game.floor.is_none())?.game.turns
    }

    pub(crate) fn tally(&self) -> Tally {
        Tally {
            tried: (!self.attempts.is_empty()).into(),
            solved: self.is_won().into(),
            stars: self.stars().unwrap_or(0).into(),
            uncounted: self.stars().is_none().into(),
            earlier: self.earlier.len() as u64,
            ..self.sums
        }
    }
}

/// Sums over the results of some players on some levels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tally {
    /// How many of the results have an attempt.
    pub tried: u64,
    /// How many of the results have a win.
    pub solved: u64,
    pub stars: u64,
    /// How many of the results have stars that are still missing from `stars`.
    pub uncounted: u64,
    pub attempts: u64,
    pub wins: u64,
    /// How many attempts had a capture, even one that was undone.
    pub with_a_capture: u64,
    pub captures: u64,
    pub assisted: u64,
    pub undos: u64,
    pub hints: u64,
    pub watched: u64,
    pub earlier: u64,
}

impl Sum for Tally {
    fn sum<I: Iterator<Item = Self>>(tallies: I) -> Self {
        tallies.fold(Self::default(), |a, b| Self {
            tried: a.tried + b.tried,
            solved: a.solved + b.solved,
            stars: a.stars + b.stars,
            uncounted: a.uncounted + b.uncounted,
            attempts: a.attempts + b.attempts,
            wins: a.wins + b.wins,
            with_a_capture: a.with_a_capture + b.with_a_capture,
            captures: a.captures + b.captures,
            assisted: a.assisted + b.assisted,
            undos: a.undos + b.undos,
            hints: a.hints + b.hints,
            watched: a.watched + b.watched,
            earlier: a.earlier + b.earlier,
        })
    }
}
