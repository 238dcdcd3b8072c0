//! What heroes, monsters and items are called. The game rolls only a number for each name, so
//! the lists and the language never change how it plays.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Form, Grade, Item, Monster, Potion, Recruit, School, Stat, Weapon};
use crate::i18n::t;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum List {
    Weapons,
    Armour,
    Potions,
    Spells,
    /// Heroes and monsters.
    Beings,
}

/// The player's lists. Ours stand in for any that is missing.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Names(pub BTreeMap<List, Vec<String>>);

impl Names {
    /// In one list.
    pub(crate) const MOST: usize = 500;
    pub(crate) const LONGEST: usize = 40;

    pub(super) fn are_valid(&self) -> bool {
        self.0.values().all(|list| {
            (1..=Self::MOST).contains(&list.len())
                && list.iter().all(|name| is_name(name, Self::LONGEST))
        })
    }

    pub(crate) fn hero(&self, number: usize) -> String {
        let name = self.pick(List::Beings, number, || t!("rpg-names-heroes"));
        name.chars().take(Recruit::LONGEST_NAME).collect()
    }

    pub(crate) fn monster(&self, monster: &Monster) -> String {
        let name = self.pick(List::Beings, monster.name, || t!("rpg-names-monsters"));
        if !monster.guardian {
            return name;
        }
        format!("{name} {}", pick_from(&t!("rpg-names-guardians"), monster.name))
    }

    pub(crate) fn item(&self, item: Item) -> String {
        let list = match item.form {
            Form::Weapon(_) => List::Weapons,
            Form::Armour(_) => List::Armour,
            Form::Potion(_) => List::Potions,
            Form::Spell { .. } => List::Spells,
        };
        self.pick(list, item.name, || our_item_names(item.form))
    }

    fn pick(&self, list: List, number: usize, ours: impl FnOnce() -> String) -> String {
        let theirs =
            self.0.get(&list).and_then(|names| names.get(number.checked_rem(names.len())?));
        theirs.cloned().unwrap_or_else(|| pick_from(&ours(), number))
    }
}

pub(super) fn is_name(name: &str, longest: usize) -> bool {
    !name.trim().is_empty() && name.chars().count() <= longest && !name.contains(char::is_control)
}

/// Our lists are messages, with commas between the names.
fn pick_from(list: &str, number: usize) -> String {
    let names: Vec<&str> = list.split(',').collect();
    names[number % names.len()].trim().to_owned()
}

fn our_item_names(form: Form) -> String {
    match form {
        Form::Weapon(Weapon::Club) => t!("rpg-names-clubs"),
        Form::Weapon(Weapon::Dagger) => t!("rpg-names-daggers"),
        Form::Weapon(Weapon::Sword) => t!("rpg-names-swords"),
        Form::Weapon(Weapon::Spear) => t!("rpg-names-spears"),
        Form::Weapon(Weapon::Axe) => t!("rpg-names-axes"),
        Form::Armour(Grade::Plain) => t!("rpg-names-plain-armour"),
        Form::Armour(Grade::Light) => t!("rpg-names-light-armour"),
        Form::Armour(Grade::Heavy) => t!("rpg-names-heavy-armour"),
        Form::Potion(Potion::Health) => t!("rpg-names-health"),
        Form::Potion(Potion::Mana) => t!("rpg-names-mana"),
        Form::Potion(Potion::Raise(Stat::Strength)) => t!("rpg-names-strength"),
        Form::Potion(Potion::Raise(Stat::Dexterity)) => t!("rpg-names-dexterity"),
        Form::Potion(Potion::Raise(Stat::Agility)) => t!("rpg-names-agility"),
        Form::Spell { school: School::Ice, strong: false } => t!("rpg-names-ice"),
        Form::Spell { school: School::Ice, strong: true } => t!("rpg-names-strong-ice"),
        Form::Spell { school: School::Fire, strong: false } => t!("rpg-names-fire"),
        Form::Spell { school: School::Fire, strong: true } => t!("rpg-names-strong-fire"),
        Form::Spell { school: School::Lightning, strong: false } => t!("rpg-names-lightning"),
        Form::Spell { school: School::Lightning, strong: true } => t!("rpg-names-strong-lightning"),
    }
}
