//! The kinds of heroes, monsters and items. The `content` module gives each its numbers.
//!
//! The dice pick from some of the `ALL` lists, so a new variant needs a switch in `Ruleset`.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Class {
    Warrior,
    Sorcerer,
    Paladin,
}

impl Class {
    pub(crate) const ALL: [Self; 3] = [Self::Warrior, Self::Sorcerer, Self::Paladin];

    /// Tells whether the stat starts higher and grows faster for this class.
    pub(crate) fn favours(self, stat: Stat) -> bool {
        stat != match self {
            Self::Warrior => Stat::Dexterity,
            Self::Sorcerer => Stat::Strength,
            Self::Paladin => Stat::Agility,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Stat {
    Strength,
    Dexterity,
    Agility,
}

impl Stat {
    pub(crate) const ALL: [Self; 3] = [Self::Strength, Self::Dexterity, Self::Agility];
}

/// The family that a breed of monster belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum MonsterFamily {
    Dragon,
    Exoskeleton,
    Spirit,
}

impl MonsterFamily {
    pub(crate) const ALL: [Self; 3] = [Self::Dragon, Self::Exoskeleton, Self::Spirit];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Weapon {
    Club,
    Dagger,
    Sword,
    Spear,
    Axe,
}

/// How heavy an armour is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum ArmourGrade {
    Plain,
    Light,
    Heavy,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Potion {
    Health,
    Mana,
    Raise(Stat),
}

impl Potion {
    pub(crate) const ALL: [Self; 5] = [
        Self::Health,
        Self::Mana,
        Self::Raise(Stat::Strength),
        Self::Raise(Stat::Dexterity),
        Self::Raise(Stat::Agility),
    ];
}

/// The element of a spell, which decides its lasting effect on a monster.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum School {
    /// Lowers the target's damage.
    Ice,
    /// Lowers the target's defence.
    Fire,
    /// Lowers the target's chance to dodge.
    Lightning,
}

impl School {
    pub(crate) const ALL: [Self; 3] = [Self::Ice, Self::Fire, Self::Lightning];
}

/// What an item is, apart from its level, quality and name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Form {
    Weapon(Weapon),
    Armour(ArmourGrade),
    Spell { school: School, strong: bool },
    Potion(Potion),
}
