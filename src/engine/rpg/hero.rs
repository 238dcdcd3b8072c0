//! A hero: stats, purse and bag.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{Category, Class, Form, Grade, Item, Potion, Slot, Span, Stat, Weapon, tuning};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Recruit {
    pub name: String,
    pub class: Class,
    pub level: u32,
}

impl Recruit {
    pub(crate) const MOST: usize = 3;
    pub(crate) const LEVELS: RangeInclusive<u32> = 1..=10;
    pub(crate) const LONGEST_NAME: usize = 24;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Held {
    pub item: Item,
    pub equipped: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Hero {
    pub name: String,
    pub class: Class,
    pub level: u32,
    /// Since the last level.
    pub experience: u32,
    pub hp: u32,
    pub mp: u32,
    pub coins: u32,
    pub bag: Vec<Held>,
    /// What potions add to each stat until a battle ends.
    raises: [u32; 3],
}

impl Hero {
    /// `gear_name` numbers the names of the plain weapon and armour.
    pub(crate) fn new(Recruit { name, class, level }: Recruit, gear_name: usize) -> Self {
        let worn = |form| Held { item: Item::usual(form, level, gear_name), equipped: true };
        let bag = [Form::Weapon(Weapon::Club), Form::Armour(Grade::Plain)].map(worn).into();
        let coins = tuning::STARTING_COINS.at(level);
        let mut hero =
            Self { name, class, level, experience: 0, hp: 0, mp: 0, coins, bag, raises: [0; 3] };
        hero.rest();
        hero
    }

    pub(crate) fn max_hp(&self) -> u32 {
        tuning::hero_hp(self.class).at(self.level)
    }

    pub(crate) fn max_mp(&self) -> u32 {
        tuning::hero_mp(self.class).at(self.level)
    }

    pub(crate) fn experience_for_level(&self) -> u32 {
        tuning::EXPERIENCE_FOR_LEVEL.at(self.level)
    }

    pub(crate) fn is_standing(&self) -> bool {
        self.hp > 0
    }

    pub(crate) fn raise(&self, stat: Stat) -> u32 {
        self.raises[stat as usize]
    }

    pub(crate) fn stat(&self, stat: Stat) -> u32 {
        let favoured = self.class.favours(stat);
        let base = if favoured { tuning::FAVOURED_STAT } else { tuning::PLAIN_STAT };
        base.at(self.level) + self.raise(stat)
    }

    pub(crate) fn items(&self) -> impl Iterator<Item = (Slot, Item)> {
        self.bag.iter().enumerate().map(|(slot, held)| (Slot(slot), held.item))
    }

    pub(crate) fn equipped(&self, category: Category) -> Option<Item> {
        let worn = self.bag.iter().filter(|held| held.equipped);
        worn.map(|held| held.item).find(|item| item.category() == category)
    }

    pub(crate) fn weapon(&self) -> Option<Item> {
        self.equipped(Category::Weapon)
    }

    pub(crate) fn defence(&self) -> u32 {
        self.equipped(Category::Armour).map_or(0, Item::power)
    }

    /// Before the target's defence.
    pub(crate) fn damage_with(&self, weapon: Option<Item>) -> Span {
        let middle = self.stat(Stat::Strength) + weapon.map_or(0, Item::power);
        Span::around(middle, tuning::WEAPON_SPREAD_PERCENT)
    }

    /// Before the target's defence.
    pub(crate) fn spell_damage(&self, spell: Item) -> Span {
        let Span { least, most } = spell.spell_range();
        let mastery = tuning::SPELL_MASTERY.at(spell.level);
        let middle = least + (most - least) * self.stat(Stat::Dexterity).min(mastery) / mastery;
        Span::around(middle, tuning::SPELL_SPREAD_PERCENT).map(|end| end.clamp(least, most))
    }

    /// In percent, against a monster of `level`.
    pub(crate) fn dodge_with(&self, weapon: Option<Item>, level: u32) -> u32 {
        let agility = self.stat(Stat::Agility);
        let hand_is_free = !weapon.is_some_and(Item::takes_both_hands);
        let bonus = if hand_is_free { tuning::FREE_HAND_DODGE } else { 0 };
        (agility * 100 / (agility + tuning::MONSTER_AIM.at(level)) + bonus).min(tuning::MOST_DODGE)
    }

    /// What drinking would add now.
    pub(crate) fn gain_from(&self, potion: Potion, power: u32) -> u32 {
        match potion {
            Potion::Health => power.min(self.max_hp() - self.hp),
            Potion::Mana => power.min(self.max_mp() - self.mp),
            Potion::Raise(stat) => power.saturating_sub(self.raise(stat)),
        }
    }

    /// Returns what it added.
    pub(super) fn gain(&mut self, potion: Potion, power: u32) -> u32 {
        let gain = self.gain_from(potion, power);
        *match potion {
            Potion::Health => &mut self.hp,
            Potion::Mana => &mut self.mp,
            Potion::Raise(stat) => &mut self.raises[stat as usize],
        } += gain;
        gain
    }

    pub(super) fn receive(&mut self, item: Item) -> Slot {
        self.bag.push(Held { item, equipped: false });
        Slot(self.bag.len() - 1)
    }

    pub(super) fn part_with(&mut self, slot: Slot) -> Item {
        self.bag.remove(slot.0).item
    }

    pub(super) fn equip(&mut self, slot: Slot) {
        let category = self.bag[slot].item.category();
        for (place, held) in self.bag.iter_mut().enumerate() {
            if held.item.category() == category {
                held.equipped = place == slot.0;
            }
        }
    }

    pub(super) fn earn(&mut self, coins: u32) {
        self.coins = self.coins.saturating_add(coins);
    }

    pub(super) fn learn(&mut self, experience: u32) {
        self.experience += experience;
        while self.experience >= self.experience_for_level() && self.level < tuning::TOP_LEVEL {
            self.experience -= self.experience_for_level();
            self.level += 1;
        }
        self.experience = self.experience.min(self.experience_for_level());
    }

    pub(super) fn rest(&mut self) {
        (self.hp, self.mp, self.raises) = (self.max_hp(), self.max_mp(), [0; 3]);
    }
}
