//! A market's stock, and the items that treasure is drawn from.

use std::collections::BTreeSet;

use super::{Category, Combat, Form, Gear, Hero, Item, Names, Potion, tuning};
use crate::engine::dice::Dice;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ware {
    pub item: Item,
    pub left: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Market {
    /// The heroes' levels that the stock was chosen for.
    levels: BTreeSet<u32>,
    pub wares: Vec<Ware>,
}

impl Market {
    /// Keeps the stock until a hero gains a level.
    pub(crate) fn stock_for(&mut self, party: &[Hero], dice: &mut Dice) {
        let levels: BTreeSet<u32> = party.iter().map(|hero| hero.level).collect();
        if levels == self.levels {
            return;
        }
        self.levels.clone_from(&levels);
        if party.iter().any(|hero| hero.combat == Combat::Tactics) {
            return self.wares = outfitters_stock(party, dice);
        }
        self.wares.clear();
        for category in Category::ALL {
            // Consecutive numbers keep the names on one shelf apart.
            let mut name = dice.below(Names::MOST);
            for &level in levels.iter().rev() {
                let customers = party.iter().filter(|hero| hero.level == level).count() as u32;
                let each = if category == Category::Potion { tuning::POTIONS_OF_A_KIND } else { 1 };
                for form in choose_forms(category, dice) {
                    name += 1;
                    let item = craft(form, level, name, dice);
                    self.wares.push(Ware { item, left: each * customers });
                }
            }
        }
    }

    /// What is sold can be bought back, at the full price.
    pub(crate) fn take_in(&mut self, item: Item) {
        match self.wares.iter_mut().find(|ware| ware.item == item) {
            Some(ware) => ware.left += 1,
            None => self.wares.push(Ware { item, left: 1 }),
        }
    }
}

fn choose_forms(category: Category, dice: &mut Dice) -> Vec<Form> {
    let mut forms = category.forms();
    let count = match category {
        Category::Weapon => tuning::WEAPONS_ON_SALE,
        Category::Spell => tuning::SPELLS_ON_SALE,
        Category::Armour | Category::Potion => forms.len(),
    };
    while forms.len() > count {
        forms.remove(dice.below(forms.len()));
    }
    forms
}

fn craft(form: Form, level: u32, name: usize, dice: &mut Dice) -> Item {
    let [worst, best] = tuning::QUALITY_PERCENT;
    match form {
        Form::Potion(potion) => Item::potion(potion, level),
        _ => Item { quality: dice.between(worst, best), ..Item::usual(form, level, name) },
    }
}

/// An expedition's: one each of a few things that every hero can use, and potions.
fn outfitters_stock(party: &[Hero], dice: &mut Dice) -> Vec<Ware> {
    let level = party.iter().map(|hero| hero.level).fold(u32::MAX, u32::min);
    let spells =
        Category::Spell.forms().into_iter().map(|it| Item::usual(it, level, level as usize));
    let all: Vec<Item> = Gear::all().map(|gear| Item::of_gear(gear, level)).chain(spells).collect();
    let mut wares = Vec::new();
    for (category, count) in Category::ALL.into_iter().zip(tuning::EXPEDITION_STOCK) {
        let mut items = all.iter().copied().filter(|item| item.category() == category).collect();
        wares.extend(
            (0..count).filter_map(|_| Some(Ware { item: dice.draw(&mut items)?, left: 1 })),
        );
    }
    let left = party.len() as u32;
    let potion = |kind| Ware { item: Item::potion(kind, level), left };
    wares.extend([Potion::Health, Potion::Mana].map(potion));
    wares
}

/// Any piece of gear.
pub(super) fn relic(level: u32, dice: &mut Dice) -> Item {
    Item::of_gear(dice.draw(&mut Gear::all().collect()).expect("there is gear"), level)
}

/// Any item that a market might sell.
pub(super) fn treasure(level: u32, dice: &mut Dice) -> Item {
    let forms: Vec<Form> = Category::ALL.into_iter().flat_map(Category::forms).collect();
    let (form, name) = (forms[dice.below(forms.len())], dice.below(Names::MOST));
    craft(form, level, name, dice)
}
