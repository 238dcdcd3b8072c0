//! One floor of an expedition: its place in the run, and who waits on it.

use std::sync::Arc;

use super::{generate, populate};
use crate::engine::dice::{Dice, Seed};
use crate::engine::map::{Cell, Map};
use crate::engine::rpg::layout::Layout;
use crate::engine::rpg::{Battle, Breed, Content, FloorCaption, Rank, RpgMonster, StatPercents};

impl Battle {
    pub(crate) fn rank(&self) -> Rank {
        match self.monsters.iter().any(|monster| monster.breed.is_boss) {
            true => Rank::Boss,
            false if self.has_guardians() => Rank::Elite,
            false => Rank::Common,
        }
    }
}

/// The floor that an expedition is on, with what is needed to make the floors below it.
#[derive(Clone, Debug)]
pub(crate) struct ExpeditionFloor {
    /// Its place among the floors of this run, from 0.
    pub index: usize,
    /// How many floors the run begins below the top.
    skipped: usize,
    /// The maps of all the run's floors. It is empty if the seed generates them.
    drawn: Arc<[Arc<Map>]>,
    signs: Arc<[FloorCaption]>,
    seed: Seed,
    content: &'static Content,
}

impl ExpeditionFloor {
    pub(crate) fn first(
        content: &'static Content,
        drawn: &[Arc<Map>],
        signs: &[FloorCaption],
        skipped: usize,
        seed: Seed,
    ) -> Self {
        Self { index: 0, skipped, drawn: drawn.into(), signs: signs.into(), seed, content }
    }

    pub(crate) fn sign(&self) -> Option<&FloorCaption> {
        self.signs.get(self.index)
    }

    /// Returns the level of its monsters.
    pub(crate) fn level(&self) -> u32 {
        self.content.level_at_depth(self.depth())
    }

    /// Returns its number as the player sees it, from 1, counting skipped floors.
    pub(crate) fn number(&self) -> usize {
        self.depth() + 1
    }

    pub(crate) fn last_number(&self) -> usize {
        self.skipped
            + if self.drawn.is_empty() {
                self.content.expedition.floors.len()
            } else {
                self.drawn.len()
            }
    }

    /// Returns how many floors this run has, not counting those that it skipped.
    pub(crate) fn count_in_run(&self) -> usize {
        self.last_number() - self.skipped
    }

    pub(crate) fn is_last(&self) -> bool {
        self.number() == self.last_number()
    }

    /// Returns which of the floors in `expedition.toml` it is like, from 0. A longer run repeats
    /// them.
    pub(crate) fn theme_index(&self) -> usize {
        self.depth() % self.content.expedition.floors.len()
    }

    pub(crate) fn next(&self) -> Option<Self> {
        (!self.is_last()).then(|| Self { index: self.index + 1, ..self.clone() })
    }

    /// Lays the floor out. If its map is drawn, that must have no errors.
    pub(crate) fn lay_out(&self) -> Layout {
        let dice = &mut self.dice(Cell::new(-1, -1));
        match self.drawn.get(self.index) {
            Some(map) => populate::lay_out(map, dice),
            None => populate::lay_out(&generate::generate(dice), dice),
        }
    }

    /// Returns the monsters on a battle cell, leader first. They are the same on every call, so
    /// that they can be shown before the battle.
    pub(crate) fn monster_group(&self, cell: Cell, rank: Rank, heroes: usize) -> Vec<RpgMonster> {
        let (dice, party_size) =
            (&mut self.dice(cell), &self.content.expedition.party_sizes[heroes - 1]);
        let percents =
            self.content.expedition.floors[self.theme_index()].percents.times(party_size.percents);
        let lives_here = |it: &Breed| !it.is_boss && it.floor.is_some_and(|it| it <= self.number());
        let mut pool: Vec<_> = self.content.breeds().filter(lives_here).collect();
        let mut leaders = match rank {
            Rank::Boss => self
                .content
                .breeds()
                .filter(|it| it.is_boss && it.floor == Some(self.theme_index() + 1))
                .collect(),
            _ => Vec::from_iter(pool.iter().copied().filter(|it| !it.is_helper)),
        };
        let mut breeds = Vec::from_iter(dice.draw(&mut leaders));
        while breeds.len() < party_size.monsters {
            let has_helper = breeds.iter().any(|it| it.is_helper);
            pool.retain(|it| !(breeds.contains(it) || has_helper && it.is_helper));
            breeds.push(dice.draw(&mut pool).expect("the first floor has enough monsters"));
        }
        let monster = |(place, breed): (usize, Breed)| {
            let guardian = rank == Rank::Elite && place == 0;
            let percents = match rank {
                Rank::Boss if place > 0 => percents.times(self.content.expedition.escort),
                Rank::Boss => self.content.expedition.floors[self.theme_index()].percents.times(
                    StatPercents { hp_percent: party_size.boss_hp_percent, ..party_size.percents },
                ),
                _ if guardian => percents.times(self.content.expedition.elite),
                _ => percents,
            };
            let mut monster = RpgMonster::of(self.content, breed, self.level(), percents);
            monster.guardian = guardian;
            monster.moves_made = if breed.is_boss { 0 } else { dice.below(breed.moves.len()) };
            monster
        };
        breeds.into_iter().enumerate().map(monster).collect()
    }

    fn depth(&self) -> usize {
        self.skipped + self.index
    }

    /// Returns dice of this cell's own, so that nothing done elsewhere changes what they roll.
    fn dice(&self, cell: Cell) -> Dice {
        let place =
            (self.depth() as u64) << 32 | u64::from(cell.x as u16) << 16 | u64::from(cell.y as u16);
        Dice::new(Seed(Dice::new(self.seed).fork_seed().0 ^ place))
    }
}
