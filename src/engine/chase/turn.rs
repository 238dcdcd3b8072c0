//! A turn of the chase. The game and the solver both step it, each on its own [`Ground`].

use super::ground::Ground;
use super::{GemSet, Traal};
use crate::engine::game::Outcome;
use crate::engine::map::Cell;

/// Everything that changes in a game and bears on the rest of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Position<Place = Cell, T = Traal<Place>> {
    pub potter: Place,
    pub gnome: Place,
    pub traal: T,
    /// The gems still to be taken.
    pub left: GemSet,
}

/// What was dealt onto a cell, whether or not it is there to be taken now.
#[derive(Clone, Copy, Default)]
pub(super) struct Prize {
    pub gem: GemSet,
    pub is_parchment: bool,
}

/// Traal, or [`NoTraal`].
pub(super) trait Prowler<G: Ground>: Copy {
    fn stands_on(self, place: G::Place) -> bool;
    /// After its move, with Potter where he has just stepped.
    fn advanced(self, potter: G::Place, ground: &G) -> Self;
}

impl<G: Ground> Prowler<G> for Traal<G::Place> {
    fn stands_on(self, place: G::Place) -> bool {
        self.cell == place
    }

    #[inline]
    fn advanced(self, potter: G::Place, ground: &G) -> Self {
        self.stepped(potter, ground)
    }
}

/// For the game against the Gnome alone.
#[derive(Clone, Copy)]
pub(super) struct NoTraal;

impl<G: Ground> Prowler<G> for NoTraal {
    fn stands_on(self, _: G::Place) -> bool {
        false
    }

    fn advanced(self, _: G::Place, _: &G) -> Self {
        self
    }
}

/// The turn that takes Potter to `potter`, which is open and holds `prize`.
#[inline(always)]
pub(super) fn turn<G: Ground, T: Prowler<G>>(
    before: Position<G::Place, T>,
    potter: G::Place,
    prize: Prize,
    ground: &G,
) -> (Position<G::Place, T>, Outcome) {
    let is_caught = |now: Position<_, T>| now.gnome == potter || now.traal.stands_on(potter);
    let stepped = Position { potter, ..before };
    if is_caught(stepped) {
        return (stepped, Outcome::Caught);
    }
    if prize.is_parchment && before.left == GemSet::default() {
        return (stepped, Outcome::Won);
    }
    let after = Position {
        potter,
        gnome: ground.towards(before.gnome, potter),
        traal: before.traal.advanced(potter, ground),
        left: before.left.without(prize.gem),
    };
    (after, if is_caught(after) { Outcome::Caught } else { Outcome::Playing })
}
