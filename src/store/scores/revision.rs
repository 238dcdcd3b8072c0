//! Decides what a new record of an attempt does to those that are stored. An attempt is recorded
//! each time that it is left or ends, and an undo can reopen it.

use super::Score;
use crate::engine::game::{GameKind, Outcome};
use crate::store::Id;

/// What is to be done with a new record.
pub(super) enum Revision<'a> {
    Add,
    /// It takes the place of this record.
    Replace(&'a Score),
    /// It is dropped, because this record is as new or newer.
    Keep(&'a Score),
}

impl Score {
    pub(super) fn attempt_id(&self) -> Option<Id> {
        Some(self.attempt.as_ref()?.id)
    }

    /// Returns whether the game can't go on. Such a record is never replaced, so that no stars are
    /// lost if two windows continue one game.
    pub(super) fn is_final(&self) -> bool {
        match self.game {
            GameKind::Chase => self.outcome == Some(Outcome::Won),
            GameKind::Rpg => !self.is_left(),
        }
    }

    /// Compares this record with the `stored` records of the same attempt.
    pub(super) fn revises<'a>(&self, stored: &[&'a Self]) -> Revision<'a> {
        let outdates = |other: &&&Self| {
            other.replay == self.replay || !self.is_final() && other.date >= self.date
        };
        match (stored.iter().find(outdates), stored.iter().find(|other| !other.is_final())) {
            (Some(newer), _) => Revision::Keep(newer),
            (None, Some(older)) => Revision::Replace(older),
            (None, None) => Revision::Add,
        }
    }
}
