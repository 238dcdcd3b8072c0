//! The rules of one turn of the chase. The game and the solver both call this code, each with its
//! own [`Navigation`].

use super::navigation::Navigation;
use super::puzzle::{Ground, Mechanisms, Walker};
use super::{GemSet, PerMonster, Traal};
use crate::engine::game::Outcome;
use crate::engine::map::{Cell, Dir};

/// The steps that an Ogre takes in a turn.
const OGRE_STEPS: usize = 2;

/// Everything that changes during a game and affects how it goes on. The type parameters let the
/// solver number its cells, and keep the monsters in arrays whose lengths the compiler knows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Position<
    Location = Cell,
    Gnomes = PerMonster<Cell>,
    Traals = PerMonster<Traal>,
    Ogres = PerMonster<Option<Cell>>,
> {
    pub potter: Location,
    pub gnomes: Gnomes,
    pub traals: Traals,
    /// An Ogre that has fallen into a pit keeps its place in this list, as `None`.
    pub ogres: Ogres,
    /// The gems still to be taken.
    pub gems_left: GemSet,
    pub mechanisms: Mechanisms,
}

/// The gem or parchment that was dealt onto a cell, whether or not it can be taken now.
#[derive(Clone, Copy, Default)]
pub(super) struct Pickup {
    pub gem: GemSet,
    pub is_parchment: bool,
}

/// Something that a monster did during a turn, and that the position after the turn doesn't show.
#[derive(Clone, Copy)]
pub(super) enum MonsterStep<Location> {
    /// The Ogre with this index took one of its two steps, from the first cell to the second.
    OgreStepped(usize, [Location; 2]),
    PulledLever(Location),
}

/// Plays the turn that takes Potter to `potter`, which holds `pickup`. The rules must allow that
/// step. Potter moves first, then the Gnomes, then the Traals, and then the Ogres.
#[inline(always)]
pub(super) fn turn<N: Navigation, Gnomes, Traals, Ogres>(
    before: Position<N::Location, Gnomes, Traals, Ogres>,
    potter: N::Location,
    pickup: Pickup,
    navigation: &N,
    mut report: impl FnMut(MonsterStep<N::Location>),
) -> (Position<N::Location, Gnomes, Traals, Ogres>, Outcome)
where
    Gnomes: AsMut<[N::Location]>,
    Traals: AsMut<[Traal<N::Location>]>,
    Ogres: AsMut<[Option<N::Location>]>,
{
    let has_stepped = potter != before.potter;
    let mut now = Position { potter, ..before };
    let (gnomes, traals, ogres) = (now.gnomes.as_mut(), now.traals.as_mut(), now.ogres.as_mut());
    let is_caught =
        |gnomes: &[N::Location], traals: &[Traal<N::Location>], ogres: &[Option<N::Location>]| {
            gnomes.contains(&potter)
                || traals.iter().any(|traal| traal.cell == potter)
                || ogres.contains(&Some(potter))
        };
    if is_caught(gnomes, traals, ogres) {
        return (now, Outcome::Caught);
    }
    if pickup.is_parchment && now.gems_left == GemSet::default() {
        return (now, Outcome::Won);
    }
    now.gems_left = now.gems_left.without(pickup.gem);
    if has_stepped {
        now.mechanisms = now.mechanisms.after_entering(navigation.ground(potter));
    }

    // Every monster sees the gates as they are now. The levers that they pull count afterwards.
    let seen = now.mechanisms;
    let mut pulls_lever = |from: N::Location, to: N::Location| {
        let pulls = from != to && navigation.ground(to) == Ground::Lever;
        if pulls {
            now.mechanisms = now.mechanisms.with_gates_switched();
        }
        pulls.then_some(MonsterStep::PulledLever(to))
    };
    for gnome in &mut *gnomes {
        let next = navigation.towards(*gnome, potter, seen);
        pulls_lever(*gnome, next).into_iter().for_each(&mut report);
        *gnome = next;
    }
    for traal in &mut *traals {
        let next = traal.stepped(potter, seen, navigation);
        pulls_lever(traal.cell, next.cell).into_iter().for_each(&mut report);
        *traal = next;
    }
    for (index, ogre) in ogres.iter_mut().enumerate() {
        for _ in 0..OGRE_STEPS {
            let Some(from) = *ogre else { break };
            let Some(to) = ogre_step(from, potter, seen, navigation) else { break };
            report(MonsterStep::OgreStepped(index, [from, to]));
            pulls_lever(from, to).into_iter().for_each(&mut report);
            *ogre = (navigation.ground(to) != Ground::Pit).then_some(to);
        }
    }
    let outcome = if is_caught(gnomes, traals, ogres) { Outcome::Caught } else { Outcome::Playing };
    (now, outcome)
}

/// Returns the cell that an Ogre steps to: towards Potter's column if it can, and else towards his
/// row. Returns `None` if it can do neither.
#[inline]
fn ogre_step<N: Navigation>(
    from: N::Location,
    potter: N::Location,
    mechanisms: Mechanisms,
    navigation: &N,
) -> Option<N::Location> {
    let (ogre, potter) = (navigation.cell(from), navigation.cell(potter));
    let step = |offset: i32, [less, more]: [Dir; 2]| {
        let dir = (offset != 0).then_some(if offset < 0 { less } else { more })?;
        navigation.try_step(Walker::Ogre, from, dir, mechanisms).ok()
    };
    step(potter.x - ogre.x, [Dir::Left, Dir::Right])
        .or_else(|| step(potter.y - ogre.y, [Dir::Up, Dir::Down]))
}
