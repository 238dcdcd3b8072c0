//! One floor of an expedition: its place in the run, its depth, its look and its boss.

use std::sync::Arc;

use super::{populate, rooms, shapes};
use crate::engine::dice::{Dice, Seed};
use crate::engine::map::{Cell, Map};
use crate::engine::rpg::layout::Layout;
use crate::engine::rpg::{
    Breed, Content, FloorLook, FloorNotes, Hardship, RpgRefusal, RpgStart, Ruleset, Tier,
};

/// The dice of these cells, which lie outside every map, make the floor's map and pick its look.
const LAYOUT_DICE: Cell = Cell { x: -1, y: -1 };
const LOOK_DICE: Cell = Cell { x: -2, y: -2 };
/// Events can't take a boss's HP below this percentage.
const LEAST_BOSS_HP_PERCENT: u32 = 40;

/// The floor that an expedition is on, with what is needed to make the floors below it.
#[derive(Clone, Debug)]
pub(crate) struct ExpeditionFloor {
    /// Its place among the floors of this run, from 0.
    pub index: usize,
    pub tier: Tier,
    /// How many floors the run begins below the top.
    skipped: usize,
    /// The maps of all the run's floors. It is empty if the seed generates them.
    drawn: Arc<[Arc<Map>]>,
    notes: Arc<[FloorNotes]>,
    seed: Seed,
    ruleset: Ruleset,
    /// What events have made of the HP of this floor's boss.
    pub(super) boss_hp_percent: u32,
}

impl ExpeditionFloor {
    pub(crate) fn first(
        ruleset: Ruleset,
        drawn: &[Arc<Map>],
        notes: &[FloorNotes],
        skipped: usize,
        &RpgStart { seed, tier, .. }: &RpgStart,
    ) -> Result<Self, RpgRefusal> {
        if ruleset.has_designed_floors && !notes.iter().all(|it| it.design.fits(ruleset.content)) {
            return Err(RpgRefusal::FloorDesign);
        }
        let (drawn, notes) = (drawn.into(), notes.into());
        Ok(Self { index: 0, tier, skipped, drawn, notes, seed, ruleset, boss_hp_percent: 100 })
    }

    pub(super) fn content(&self) -> &'static Content {
        self.ruleset.content
    }

    pub(crate) fn notes(&self) -> Option<&FloorNotes> {
        self.notes.get(self.index)
    }

    /// Returns the notes if the rules follow their design and their seed.
    fn designed(&self) -> Option<&FloorNotes> {
        self.notes().filter(|_| self.ruleset.has_designed_floors)
    }

    /// Returns how far below the top its monsters belong, from 0. It is its place in the run, unless
    /// its maker chose another.
    pub(crate) fn depth(&self) -> usize {
        self.designed().and_then(|it| it.design.depth).unwrap_or(self.number()) - 1
    }

    /// Returns the level of its monsters.
    pub(crate) fn level(&self) -> u32 {
        self.content().level_at_depth(self.depth())
    }

    /// Returns the level that heroes are raised to if their run begins here.
    pub(crate) fn least_starting_level(&self) -> u32 {
        // A party gains a little more than the monsters do from floor to floor.
        let level = (self.level() + self.depth() as u32 / 2).min(self.content().numbers.top_level);
        if self.ruleset.has_designed_floors { level } else { 1 }
    }

    /// Returns its number as the player sees it, from 1, counting skipped floors.
    pub(crate) fn number(&self) -> usize {
        self.skipped + self.index + 1
    }

    pub(crate) fn last_number(&self) -> usize {
        self.skipped + self.count_in_run()
    }

    /// Returns how many floors this run has, not counting those that it skipped.
    pub(crate) fn count_in_run(&self) -> usize {
        if self.is_generated() { self.content().expedition.floors.len() } else { self.drawn.len() }
    }

    pub(crate) fn is_generated(&self) -> bool {
        self.drawn.is_empty()
    }

    pub(crate) fn is_last(&self) -> bool {
        self.number() == self.last_number()
    }

    pub(crate) fn look(&self) -> FloorLook {
        // Greater depths repeat the looks of the first floors.
        let depth = self.depth() % self.content().expedition.floors.len() + 1;
        let fits = |look: &FloorLook| match self.designed().and_then(|it| it.design.look.as_ref()) {
            Some(id) => look.id == *id,
            None => look.depth == depth,
        };
        let look = self.dice_of(LOOK_DICE).draw(&mut self.content().looks().filter(fits).collect());
        look.expect("each depth has a look")
    }

    pub(crate) fn boss(&self) -> Breed {
        let look = self.look();
        let id = self.designed().and_then(|it| it.design.boss.as_ref()).unwrap_or(&look.boss);
        self.content().bosses().find(|boss| boss.id == *id).expect("each look has a boss")
    }

    pub(super) fn change_boss_hp(&mut self, percent: i32) {
        self.boss_hp_percent =
            self.boss_hp_percent.saturating_add_signed(percent).max(LEAST_BOSS_HP_PERCENT);
    }

    /// Returns the percentage by which the run's tier has this hardship.
    pub(super) fn hardship(&self, hardship: Hardship) -> u32 {
        let hardships = self.tier.hardships(self.content()).iter();
        hardships.filter(|it| it.0 == hardship).map(|it| it.1).sum()
    }

    /// Returns the share of the heroes' maximum HP and MP that going down restores.
    pub(crate) fn stairs_heal_percent(&self) -> u32 {
        self.content().expedition.stairs_heal_percent * (100 - self.hardship(Hardship::LessRest))
            / 100
    }

    pub(crate) fn next(&self) -> Option<Self> {
        (!self.is_last()).then(|| Self {
            index: self.index + 1,
            boss_hp_percent: 100,
            ..self.clone()
        })
    }

    /// Lays the floor out. If its map is drawn, that must have no errors.
    pub(crate) fn lay_out(&self) -> Layout {
        let dice = &mut self.dice_of(LAYOUT_DICE);
        match (self.drawn.get(self.index), &self.content().shapes[..]) {
            (Some(map), _) => populate::lay_out(map, self.ruleset, dice),
            (None, []) => populate::lay_out(&rooms::generate(dice), self.ruleset, dice),
            (None, all) => {
                // The floors of one run take different shapes.
                let (mut left, mut order) = (Vec::from_iter(all), Dice::new(self.seed));
                let drawn = std::iter::from_fn(|| order.draw(&mut left));
                shapes::lay_out(drawn.take(self.index + 1).last().unwrap_or(&all[0]), dice)
            }
        }
    }

    /// Returns dice of this cell's own, so that nothing done elsewhere changes what they roll.
    pub(super) fn dice_of(&self, cell: Cell) -> Dice {
        let (seed, floor) = match self.designed().and_then(|it| it.seed) {
            Some(own) => (own, 0),
            None => (self.seed, self.number() as u64 - 1),
        };
        let place = floor << 32 | u64::from(cell.x as u16) << 16 | u64::from(cell.y as u16);
        Dice::new(Seed(Dice::new(seed).fork_seed().0 ^ place))
    }
}
