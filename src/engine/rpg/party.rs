//! What lasts for a whole run, whatever world or floor it is on: the heroes, their coins and perks.

use std::ops::{Deref, DerefMut};

use super::{Content, Hero, HeroId, Perk, RpgMode};

/// The heroes with their coins and perks. It dereferences to the list of heroes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Party {
    heroes: Vec<Hero>,
    /// Each hero has a purse in a world, and all share a single one in an expedition.
    purses: Vec<u32>,
    perks: Vec<Perk>,
}

impl Party {
    pub(crate) fn new(content: &Content, heroes: Vec<Hero>, mode: RpgMode) -> Self {
        let levels = heroes.iter().map(|hero| hero.level);
        let purses = match mode {
            RpgMode::World(_) => {
                levels.map(|level| content.numbers.starting_coins.at(level)).collect()
            }
            RpgMode::Expedition => {
                vec![levels.map(|level| content.expedition.starting_coins.at(level)).sum()]
            }
        };
        Self { heroes, purses, perks: Vec::new() }
    }

    /// Returns the coins that the hero can spend.
    pub(crate) fn coins(&self, hero: HeroId) -> u32 {
        self.purses[self.purse_of(hero)]
    }

    pub(crate) fn purses(&self) -> &[u32] {
        &self.purses
    }

    pub(crate) fn perks(&self) -> &[Perk] {
        &self.perks
    }

    /// Returns the level of the highest hero.
    pub(crate) fn level(&self) -> u32 {
        self.heroes.iter().map(|hero| hero.level).fold(1, u32::max)
    }

    pub(super) fn earn(&mut self, hero: HeroId, coins: u32) {
        let purse = self.purse_of(hero);
        self.purses[purse] = self.purses[purse].saturating_add(coins);
    }

    pub(super) fn pay(&mut self, hero: HeroId, coins: u32) {
        let purse = self.purse_of(hero);
        self.purses[purse] -= coins;
    }

    pub(super) fn take_perk(&mut self, perk: Perk) {
        self.perks.push(perk);
        let suited = self.heroes.iter_mut().filter(|hero| perk.suits(hero.class));
        suited.for_each(|hero| hero.grow(|hero| hero.perk_traits.add(&perk.traits)));
    }

    fn purse_of(&self, hero: HeroId) -> usize {
        hero.0.min(self.purses.len() - 1)
    }
}

impl Deref for Party {
    type Target = Vec<Hero>;

    fn deref(&self) -> &Vec<Hero> {
        &self.heroes
    }
}

impl DerefMut for Party {
    fn deref_mut(&mut self) -> &mut Vec<Hero> {
        &mut self.heroes
    }
}
