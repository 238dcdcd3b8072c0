//! The monsters, skills, perks, gear, floors, events and numbers of one version of the rules, read from the files
//! in `content/` that are built into the program.
//!
//! The dice pick entries by their place in a file, so any change to a released file would change
//! stored games. New rules get new files: see the `ruleset` module.

mod breed;
mod event;
mod floors;
mod numbers;
mod skill;
mod traits;

use std::cmp::Ordering;
use std::collections::BTreeMap;
use std::fmt;

use breed::MonsterEntry;
pub(crate) use breed::{MonsterMove, MoveKind, Stance, Targeting};
pub(crate) use event::EventEffect;
use event::EventEntry;
pub(crate) use floors::FloorShape;
use floors::LookEntry;
use numbers::ExpeditionNumbers;
pub(crate) use numbers::{Hardship, MOST_HEROES, Numbers, StatPercents};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use skill::SkillEntry;
pub(crate) use skill::{Reach, SkillEffect};
pub(crate) use traits::{Trait, Traits};

use super::{Class, Form};

/// The text of each TOML file that a [`Content`] is read from.
#[derive(Clone, Copy)]
pub(super) struct ContentFiles<'a> {
    pub numbers: &'a str,
    pub expedition: &'a str,
    pub monsters: &'a str,
    pub skills: &'a str,
    pub perks: &'a str,
    pub gear: &'a str,
    pub looks: &'a str,
    pub shapes: &'a str,
    pub events: &'a str,
}

/// All the data of one version of the rules. A game hands it to each hero, monster and item that
/// it makes, so that no rule reads the data of another version.
pub(crate) struct Content {
    pub numbers: Numbers,
    pub expedition: ExpeditionNumbers,
    monsters: Vec<MonsterEntry>,
    skills: Vec<SkillEntry>,
    perks: Vec<PerkEntry>,
    gear: Vec<GearEntry>,
    looks: Vec<LookEntry>,
    pub shapes: Vec<FloorShape>,
    events: Vec<EventEntry>,
}

impl Content {
    /// Parses the files and keeps the result until the program ends. It panics on a malformed
    /// file, which any test of the RPG would show.
    pub(super) fn load(files: ContentFiles) -> &'static Self {
        fn parse<T: DeserializeOwned>(text: &str) -> T {
            toml_edit::de::from_str(text).expect("the content is well formed")
        }
        fn entries<T: DeserializeOwned>(text: &str) -> Vec<T> {
            parse::<BTreeMap<String, Vec<T>>>(text).into_values().flatten().collect()
        }
        Box::leak(Box::new(Self {
            numbers: parse(files.numbers),
            expedition: parse(files.expedition),
            monsters: entries(files.monsters),
            skills: entries(files.skills),
            perks: entries(files.perks),
            gear: entries(files.gear),
            looks: entries(files.looks),
            shapes: entries(files.shapes),
            events: entries(files.events),
        }))
    }

    pub(crate) fn breeds(&'static self) -> impl Iterator<Item = Breed> {
        self.monsters.iter().map(Breed)
    }

    pub(crate) fn skills(&'static self) -> impl Iterator<Item = Skill> {
        self.skills.iter().map(Skill)
    }

    pub(crate) fn perks(&'static self) -> impl Iterator<Item = Perk> {
        self.perks.iter().map(Perk)
    }

    pub(crate) fn gear(&'static self) -> impl Iterator<Item = Gear> {
        self.gear.iter().map(Gear)
    }

    pub(crate) fn looks(&'static self) -> impl Iterator<Item = FloorLook> {
        self.looks.iter().map(FloorLook)
    }

    pub(crate) fn events(&'static self) -> impl Iterator<Item = Event> {
        self.events.iter().map(Event)
    }

    pub(crate) fn bosses(&'static self) -> impl Iterator<Item = Breed> {
        self.breeds().filter(|breed| breed.is_boss)
    }

    /// Returns the perk that another entry names. A test checks that each such name exists.
    pub(crate) fn perk(&'static self, id: &str) -> Perk {
        self.perks().find(|perk| perk.id == id).expect("the content names only its own perks")
    }

    /// Returns the stronger skill that a perk teaches, if it teaches one.
    pub(crate) fn skill_of(&'static self, perk: Perk) -> Option<Skill> {
        self.skills().find(|skill| skill.replaces.is_some() && skill.id == perk.id)
    }

    /// Returns the level of an expedition's monsters `depth` floors below the top. A party has
    /// about that level when it gets there.
    pub(crate) fn level_at_depth(&self, depth: usize) -> u32 {
        self.expedition.floor_at_depth(depth).level.min(self.numbers.top_level)
    }
}

/// Each content is loaded once, so its address identifies it.
impl PartialEq for Content {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Eq for Content {}

impl fmt::Debug for Content {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Content").finish_non_exhaustive()
    }
}

/// Declares a `Copy` reference to an entry of a content file, which is compared by the entry's id.
macro_rules! entry_references {
    ($($(#[$doc:meta])* $name:ident => $entry:ty;)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug)]
        pub(crate) struct $name(&'static $entry);

        impl std::ops::Deref for $name {
            type Target = $entry;

            fn deref(&self) -> &$entry {
                self.0
            }
        }

        impl PartialEq for $name {
            fn eq(&self, other: &Self) -> bool {
                self.id == other.id
            }
        }

        impl Eq for $name {}

        impl PartialOrd for $name {
            fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
                Some(self.cmp(other))
            }
        }

        impl Ord for $name {
            fn cmp(&self, other: &Self) -> Ordering {
                self.id.cmp(&other.id)
            }
        }
    )*};
}

entry_references! {
    /// A type of monster, such as the drake.
    Breed => MonsterEntry;
    /// Something that the heroes of one class can do for MP in an expedition.
    Skill => SkillEntry;
    /// A bonus that the party keeps for the rest of an expedition.
    Perk => PerkEntry;
    /// A named weapon or armour that has traits.
    Gear => GearEntry;
    /// The colour, the monsters and the boss of a floor.
    FloorLook => LookEntry;
    /// A short encounter without a battle.
    Event => EventEntry;
}

/// One entry of `perks.toml`.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct PerkEntry {
    pub id: String,
    /// Only heroes of this class get the traits. With `None`, every hero does.
    pub class: Option<Class>,
    #[serde(default)]
    pub traits: Traits,
    #[serde(default)]
    pub source: PerkSource,
    /// It is of no use to a hero alone.
    #[serde(default)]
    pub needs_company: bool,
}

/// What earns a perk.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum PerkSource {
    #[default]
    Level,
    /// A win over an elite or a boss earns it.
    Reward,
    Event,
}

impl PerkEntry {
    pub(crate) fn suits(&self, class: Class) -> bool {
        self.class.is_none_or(|own| own == class)
    }
}

/// One entry of `gear.toml`.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct GearEntry {
    pub id: String,
    pub form: Form,
    pub quality: u32,
    pub traits: Traits,
}
