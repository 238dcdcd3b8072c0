//! The monsters, skills, perks, gear and numbers in `content/`, built into the program. The dice
//! pick entries by their place, so a change there needs a new version of the rules.

mod breed;
mod numbers;
mod skill;
mod traits;

use std::collections::BTreeMap;
use std::sync::LazyLock;

pub(crate) use breed::{Deed, Move, Prey, Stance};
pub(crate) use numbers::{Might, NUMBERS};
use serde::Deserialize;
use serde::de::DeserializeOwned;
pub(crate) use skill::{Effect, Reach};
pub(crate) use traits::{Trait, Traits};

use super::{Class, Form};

/// A test reads every file, so none that is malformed is ever built in.
fn parse<T: DeserializeOwned>(text: &str) -> T {
    toml_edit::de::from_str(text).expect("the content is well formed")
}

/// A small `Copy` type that stands for an entry of a file, and reads like it.
macro_rules! listed {
    ($($(#[$doc:meta])* $handle:ident => $entry:ty, $name:literal;)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub(crate) struct $handle(u16);

        impl $handle {
            fn entries() -> &'static [$entry] {
                static ENTRIES: LazyLock<Vec<$entry>> = LazyLock::new(|| {
                    let tables: BTreeMap<String, Vec<$entry>> = parse(include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/content/", $name)));
                    tables.into_values().flatten().collect()
                });
                &ENTRIES
            }

            pub(crate) fn all() -> impl Iterator<Item = Self> + Clone {
                (0..Self::entries().len() as u16).map(Self)
            }
        }

        impl std::ops::Deref for $handle {
            type Target = $entry;

            fn deref(&self) -> &$entry {
                &Self::entries()[usize::from(self.0)]
            }
        }
    )*};
}

listed! {
    /// What a monster is.
    Breed => breed::Entry, "monsters.toml";
    Skill => skill::Entry, "skills.toml";
    Perk => PerkEntry, "perks.toml";
    /// A weapon or an armour that has traits.
    Gear => GearEntry, "gear.toml";
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct PerkEntry {
    pub id: String,
    /// `None` for every hero.
    pub class: Option<Class>,
    pub traits: Traits,
}

impl PerkEntry {
    pub(crate) fn suits(&self, class: Class) -> bool {
        self.class.is_none_or(|own| own == class)
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct GearEntry {
    pub id: String,
    pub form: Form,
    pub quality: u32,
    pub traits: Traits,
}
