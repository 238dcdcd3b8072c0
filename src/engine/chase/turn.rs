//! The rules of one turn of the chase. The game and the solver both call this code, each with its
//! own [`Navigation`].

use super::navigation::Navigation;
use super::{GemSet, PerMonster, Traal};
use crate::engine::game::Outcome;
use crate::engine::map::Cell;

/// Everything that changes during a game and affects how it goes on. The type parameters let the
/// solver number its cells, and keep the monsters in arrays whose lengths the compiler knows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Position<Location = Cell, Gnomes = PerMonster<Cell>, Traals = PerMonster<Traal>> {
    pub potter: Location,
    pub gnomes: Gnomes,
    pub traals: Traals,
    /// The gems still to be taken.
    pub gems_left: GemSet,
}

/// The gem or parchment that was dealt onto a cell, whether or not it can be taken now.
#[derive(Clone, Copy, Default)]
pub(super) struct Pickup {
    pub gem: GemSet,
    pub is_parchment: bool,
}

/// Plays the turn that takes Potter to `potter`, which must be an open cell and holds `pickup`.
/// Potter moves first, then the Gnomes, then the Traals.
#[inline(always)]
pub(super) fn turn<N: Navigation, Gnomes, Traals>(
    before: Position<N::Location, Gnomes, Traals>,
    potter: N::Location,
    pickup: Pickup,
    navigation: &N,
) -> (Position<N::Location, Gnomes, Traals>, Outcome)
where
    Gnomes: AsMut<[N::Location]>,
    Traals: AsMut<[Traal<N::Location>]>,
{
    let mut now = Position { potter, ..before };
    let (gnomes, traals) = (now.gnomes.as_mut(), now.traals.as_mut());
    let is_caught = |gnomes: &[N::Location], traals: &[Traal<N::Location>]| {
        gnomes.contains(&potter) || traals.iter().any(|traal| traal.cell == potter)
    };
    if is_caught(gnomes, traals) {
        return (now, Outcome::Caught);
    }
    if pickup.is_parchment && now.gems_left == GemSet::default() {
        return (now, Outcome::Won);
    }
    now.gems_left = now.gems_left.without(pickup.gem);
    for gnome in &mut *gnomes {
        *gnome = navigation.towards(*gnome, potter);
    }
    for traal in &mut *traals {
        *traal = traal.stepped(potter, navigation);
    }
    let outcome = if is_caught(gnomes, traals) { Outcome::Caught } else { Outcome::Playing };
    (now, outcome)
}
