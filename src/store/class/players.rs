//! Decides which player each recorded game belongs to.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

use crate::store::player::comparable;
use crate::store::roster::Roster;
use crate::store::{Id, PlayerKey, Score};

/// The player of a game, before and after the teacher's merges.
#[derive(Clone)]
pub(super) struct Owner {
    pub played_as: PlayerKey,
    pub counts_as: PlayerKey,
}

/// Finds the owner for each name and data home among the games.
///
/// A game that names no data home goes by its name. It belongs to the player of that name in this
/// home, or else in the only other home that has one. If several have, it makes a player of its own.
pub(super) fn owners<'a>(
    games: &'a [Score],
    roster: &Roster,
) -> FxHashMap<(&'a str, Option<Id>), Owner> {
    let spellings = BTreeSet::from_iter(games.iter().map(|game| (game.name.as_str(), game.home)));
    let mut homes = FxHashMap::<_, BTreeSet<Id>>::default();
    for (name, home) in &spellings {
        homes.entry(comparable(name)).or_default().extend(*home);
    }
    let owner = |name: &str, home: Option<Id>| {
        let name = comparable(name);
        let homes = &homes[&name];
        let only_home = homes.first().copied().filter(|_| homes.len() == 1);
        let guess = roster.home.filter(|own| homes.contains(own)).or(only_home);
        let played_as = PlayerKey { name, home: home.or(guess) };
        Owner { counts_as: roster.merged(&played_as).clone(), played_as }
    };
    spellings.into_iter().map(|(name, home)| ((name, home), owner(name, home))).collect()
}
