//! Tells players apart, with `saves/players.json`. A player is a name in one data home, so two
//! pupils of one name stay two players until the teacher merges them.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::versioned::{self, Versioned};
use super::{Home, Id, Store, StoreError};

/// Identifies a player.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) struct PlayerKey {
    /// The name, in the form in which names are compared.
    pub(super) name: String,
    /// The data home that the player played in. Earlier releases didn't store it.
    pub(super) home: Option<Id>,
}

/// Says that the games of one player count as those of another.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Merge {
    from: PlayerKey,
    into: PlayerKey,
}

/// The content of `saves/players.json`.
#[derive(Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Roster {
    /// The id of this data home, which is chosen when its first game is recorded.
    pub home: Option<Id>,
    merges: Vec<Merge>,
}

impl Versioned for Roster {
    const FORMAT: &'static str = "players";
    const VERSION: u32 = 1;
}

impl Roster {
    fn path(home: &Home) -> PathBuf {
        home.saves().join("players.json")
    }

    pub(super) fn read(home: &Home) -> Result<Self, StoreError> {
        Ok(versioned::read_if_present(&Self::path(home))?.unwrap_or_default())
    }

    /// Returns the id of the data home, and chooses one if it has none.
    pub(super) fn home_id(home: &Home) -> Result<Id, StoreError> {
        match Self::read(home)?.home {
            Some(id) => Ok(id),
            None => Self::change(home, |roster| *roster.home.get_or_insert_with(Id::random)),
        }
    }

    /// Returns the player that `key` has been merged into, or else `key` itself.
    pub(super) fn merged<'a>(&'a self, key: &'a PlayerKey) -> &'a PlayerKey {
        self.merges.iter().fold(key, |key, it| if it.from == *key { &it.into } else { key })
    }

    fn change<T>(home: &Home, change: impl FnOnce(&mut Self) -> T) -> Result<T, StoreError> {
        let _lock = home.lock_creating_folder(&Self::path(home))?;
        let mut roster = Self::read(home)?;
        let result = change(&mut roster);
        versioned::write(&Self::path(home), &roster).map(|()| result)
    }
}

impl Store {
    /// Lets the games of `from` count as those of `into`, also those that are imported later.
    pub(crate) fn merge_players(&self, from: PlayerKey, into: PlayerKey) -> Result<(), StoreError> {
        Roster::change(&self.home, |roster| roster.merges.push(Merge { from, into }))
    }

    /// Takes back every merge into this player.
    pub(crate) fn separate_players(&self, player: &PlayerKey) -> Result<(), StoreError> {
        Roster::change(&self.home, |roster| {
            let others = roster.merges.iter().filter(|it| roster.merged(&it.from) != player);
            roster.merges = others.cloned().collect();
        })
    }
}
