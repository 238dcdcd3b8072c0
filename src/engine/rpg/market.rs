//! A market's stock, and the items that treasure is drawn from.

use std::collections::BTreeSet;

use super::{Category, Content, Form, Hero, Item, Names, Potion, RpgMode};
use crate::engine::dice::Dice;

/// An item on sale, and how many of it are left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Ware {
    pub item: Item,
    pub left: u32,
}

/// The stock of one market, which is rolled when the party first goes in.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Market {
    /// The heroes' levels that the stock was chosen for.
    levels: BTreeSet<u32>,
    pub wares: Vec<Ware>,
}

impl Market {
    /// Rolls a new stock, unless the heroes' levels are the same as at the last visit.
    pub(crate) fn stock_for(
        &mut self,
        content: &'static Content,
        mode: RpgMode,
        party: &[Hero],
        dice: &mut Dice,
    ) {
        let levels: BTreeSet<u32> = party.iter().map(|hero| hero.level).collect();
        if levels != self.levels {
            self.wares = match mode {
                RpgMode::World(_) => world_stock(content, party, &levels, dice),
                RpgMode::Expedition => expedition_stock(content, party, dice),
            };
            self.levels = levels;
        }
    }

    /// Adds an item that the party sold, so that it can be bought back at the full price.
    pub(crate) fn add_sold_item(&mut self, item: Item) {
        match self.wares.iter_mut().find(|ware| ware.item == item) {
            Some(ware) => ware.left += 1,
            None => self.wares.push(Ware { item, left: 1 }),
        }
    }
}

/// Returns the stock of a market in Explorer or Skirmish: items for each of the heroes' `levels`.
fn world_stock(
    content: &'static Content,
    party: &[Hero],
    levels: &BTreeSet<u32>,
    dice: &mut Dice,
) -> Vec<Ware> {
    let mut wares = Vec::new();
    for category in Category::ALL {
        // Consecutive numbers give the items of one category different names.
        let mut name = dice.below(Names::MOST);
        for &level in levels.iter().rev() {
            let customers = party.iter().filter(|hero| hero.level == level).count() as u32;
            let each =
                if category == Category::Potion { content.numbers.potions_of_a_kind } else { 1 };
            for form in choose_forms(content, category, dice) {
                name += 1;
                let item = make_item(content, form, level, name, dice);
                wares.push(Ware { item, left: each * customers });
            }
        }
    }
    wares
}

fn choose_forms(content: &'static Content, category: Category, dice: &mut Dice) -> Vec<Form> {
    let mut forms = category.forms();
    let count = match category {
        Category::Weapon => content.numbers.weapons_on_sale,
        Category::Spell => content.numbers.spells_on_sale,
        Category::Armour | Category::Potion => forms.len(),
    };
    while forms.len() > count {
        forms.remove(dice.below(forms.len()));
    }
    forms
}

fn make_item(
    content: &'static Content,
    form: Form,
    level: u32,
    name: usize,
    dice: &mut Dice,
) -> Item {
    let [worst, best] = content.numbers.quality_percent;
    match form {
        Form::Potion(potion) => Item::potion(content, potion, level),
        _ => Item { quality: dice.between(worst, best), ..Item::usual(content, form, level, name) },
    }
}

/// Returns the stock of an expedition's market: a few single items that every hero has the level
/// for, and potions.
fn expedition_stock(content: &'static Content, party: &[Hero], dice: &mut Dice) -> Vec<Ware> {
    let level = party.iter().map(|hero| hero.level).fold(u32::MAX, u32::min);
    let spells = Category::Spell
        .forms()
        .into_iter()
        .map(|it| Item::usual(content, it, level, level as usize));
    let all: Vec<Item> =
        content.gear().map(|gear| Item::of_gear(content, gear, level)).chain(spells).collect();
    let mut wares = Vec::new();
    for (category, count) in Category::ALL.into_iter().zip(content.expedition.market_stock) {
        let mut items = all.iter().copied().filter(|item| item.category() == category).collect();
        wares.extend(
            (0..count).filter_map(|_| Some(Ware { item: dice.draw(&mut items)?, left: 1 })),
        );
    }
    let left = party.len() as u32;
    let potion = |kind| Ware { item: Item::potion(content, kind, level), left };
    wares.extend([Potion::Health, Potion::Mana].map(potion));
    wares
}

/// Rolls any named piece of gear.
pub(super) fn random_gear(content: &'static Content, level: u32, dice: &mut Dice) -> Item {
    Item::of_gear(content, dice.draw(&mut content.gear().collect()).expect("there is gear"), level)
}

/// Rolls any item that a market of Explorer or Skirmish might sell.
pub(super) fn random_item(content: &'static Content, level: u32, dice: &mut Dice) -> Item {
    let forms: Vec<Form> = Category::ALL.into_iter().flat_map(Category::forms).collect();
    let (form, name) = (forms[dice.below(forms.len())], dice.below(Names::MOST));
    make_item(content, form, level, name, dice)
}
