//! What heroes, monsters and items are called. The game rolls only a number for each name, so
//! the lists and the language never change how it plays.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// The lists of names that a player can replace.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum NameList {
    Weapons,
    Armour,
    Potions,
    Spells,
    /// This list names both heroes and monsters.
    Beings,
}

/// The player's own lists. The built-in names are used for any list that is missing.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Names(pub BTreeMap<NameList, Vec<String>>);

impl Names {
    /// The most names that one list may have.
    pub(crate) const MOST: usize = 500;
    pub(crate) const LONGEST: usize = 40;

    pub(super) fn are_valid(&self) -> bool {
        self.0.values().all(|list| {
            (1..=Self::MOST).contains(&list.len())
                && list.iter().all(|name| is_name(name, Self::LONGEST))
        })
    }

    /// Returns the name for a rolled number, or `None` if the player has no such list.
    pub(crate) fn pick(&self, list: NameList, number: usize) -> Option<&String> {
        self.0.get(&list).and_then(|names| names.get(number.checked_rem(names.len())?))
    }
}

pub(super) fn is_name(name: &str, longest: usize) -> bool {
    !name.trim().is_empty() && name.chars().count() <= longest && !name.contains(char::is_control)
}
