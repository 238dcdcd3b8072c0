//! What lasts for a whole run, whatever world or floor it is on: the heroes, their coins, keys and
//! perks.

use std::ops::{Deref, DerefMut};

use super::{Content, Hero, HeroId, Perk, PerkSource, RpgMode};

/// The heroes with their coins and perks. It dereferences to the list of heroes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Party {
    heroes: Vec<Hero>,
    /// Each hero has a purse in a world, and all share a single one in an expedition.
    purses: Vec<u32>,
    perks: Vec<Perk>,
    pub keys: u32,
}

impl Party {
    pub(crate) fn new(content: &Content, mut heroes: Vec<Hero>, mode: RpgMode) -> Self {
        for place in 0..heroes.len() {
            let class = heroes[place].class;
            heroes[place].look = heroes[..place].iter().filter(|it| it.class == class).count();
        }
        let levels = heroes.iter().map(|hero| hero.level);
        let purses = match mode {
            RpgMode::World(_) => {
                levels.map(|level| content.numbers.starting_coins.at(level)).collect()
            }
            RpgMode::Expedition => {
                vec![levels.map(|level| content.expedition.starting_coins.at(level)).sum()]
            }
        };
        Self { heroes, purses, perks: Vec::new(), keys: 0 }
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

    pub(crate) fn perks_from(&self, source: PerkSource) -> impl Iterator<Item = Perk> {
        self.perks.iter().copied().filter(move |perk| perk.source == source)
    }

    /// Returns the mean of the heroes' HP, in percent of their maximums.
    pub(crate) fn health_percent(&self) -> u32 {
        self.iter().map(|hero| hero.hp * 100 / hero.max_hp()).sum::<u32>() / self.len() as u32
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
        suited.for_each(|hero| hero.take_perk(perk));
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
