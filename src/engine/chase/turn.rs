//! A turn of the chase. The game and the solver both step it, each on its own [`Ground`].

use super::ground::Ground;
use super::{Few, GemSet, Traal};
use crate::engine::game::Outcome;
use crate::engine::map::Cell;

/// Everything that changes in a game and bears on the rest of it. The solver keeps the monsters
/// in arrays, whose lengths the compiler then knows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Position<Place = Cell, Gnomes = Few<Cell>, Traals = Few<Traal>> {
    pub potter: Place,
    pub gnomes: Gnomes,
    pub traals: Traals,
    /// The gems still to be taken.
    pub left: GemSet,
}

/// What was dealt onto a cell, whether or not it is there to be taken now.
#[derive(Clone, Copy, Default)]
pub(super) struct Prize {
    pub gem: GemSet,
    pub is_parchment: bool,
}

/// The turn that takes Potter to `potter`, which is open and holds `prize`.
#[inline(always)]
pub(super) fn turn<G: Ground, Gnomes, Traals>(
    before: Position<G::Place, Gnomes, Traals>,
    potter: G::Place,
    prize: Prize,
    ground: &G,
) -> (Position<G::Place, Gnomes, Traals>, Outcome)
where
    Gnomes: AsMut<[G::Place]>,
    Traals: AsMut<[Traal<G::Place>]>,
{
    let mut now = Position { potter, ..before };
    let (gnomes, traals) = (now.gnomes.as_mut(), now.traals.as_mut());
    let is_caught = |gnomes: &[G::Place], traals: &[Traal<G::Place>]| {
        gnomes.contains(&potter) || traals.iter().any(|traal| traal.cell == potter)
    };
    if is_caught(gnomes, traals) {
        return (now, Outcome::Caught);
    }
    if prize.is_parchment && now.left == GemSet::default() {
        return (now, Outcome::Won);
    }
    now.left = now.left.without(prize.gem);
    for gnome in &mut *gnomes {
        *gnome = ground.towards(*gnome, potter);
    }
    for traal in &mut *traals {
        *traal = traal.stepped(potter, ground);
    }
    let outcome = if is_caught(gnomes, traals) { Outcome::Caught } else { Outcome::Playing };
    (now, outcome)
}
