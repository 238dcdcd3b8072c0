//! The numbers of heroes, items and scores; `content` has the rest.
//! A change here needs a new version of the rules.
//!
//! Most amounts grow with a level's scale, which is the level plus four.

use serde::Deserialize;

use super::{Class, Form, Grade, Potion, Stat, Terrain, Weapon};

/// An amount for each point of scale, in tenths.
#[derive(Clone, Copy, Debug, Deserialize)]
pub(crate) struct Scaled(pub u32);

impl Scaled {
    pub(crate) fn at(self, level: u32) -> u32 {
        self.percent_at(100, level)
    }

    pub(crate) fn percent_at(self, percent: u32, level: u32) -> u32 {
        (self.0 * (level + 4) * percent + 500) / 1000
    }
}

/// So many blocks in so many.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Rate(pub usize, pub usize);

impl Rate {
    /// At least one.
    pub(crate) fn of(self, blocks: usize) -> usize {
        ((blocks * self.0 + self.1 / 2) / self.1).max(1)
    }
}

// Worlds

pub(crate) struct TerrainNumbers {
    pub side: usize,
    pub markets: Rate,
    pub inaccessible: Rate,
}

pub(crate) fn terrain(terrain: Terrain) -> TerrainNumbers {
    let (side, markets, inaccessible) = match terrain {
        Terrain::Open => (11, Rate(1, 15), Rate(1, 17)),
        Terrain::Rugged => (10, Rate(5, 100), Rate(15, 100)),
    };
    TerrainNumbers { side, markets, inaccessible }
}

pub(crate) const BATTLE_BLOCKS: Rate = Rate(1, 10);
pub(crate) const MOST_DEALT_BATTLES: usize = 20;
pub(crate) const SAFE_STEPS_TO_MARKET: usize = 40;
pub(crate) const AMBUSH_PERCENT: u32 = 20;
pub(crate) const TREASURES: Rate = Rate(1, 18);
pub(crate) const MOST_TREASURES: usize = 20;
pub(crate) const TREASURE_ITEM_PERCENT: u32 = 55;
pub(crate) const TREASURE_COINS: [Scaled; 2] = [Scaled(50), Scaled(120)];

// Heroes

pub(crate) const TOP_LEVEL: u32 = 99;
pub(crate) const STARTING_COINS: Scaled = Scaled(250);
pub(crate) const PLAIN_STAT: Scaled = Scaled(20);
pub(crate) const FAVOURED_STAT: Scaled = Scaled(30);
pub(crate) const EXPERIENCE_FOR_LEVEL: Scaled = Scaled(200);

pub(crate) fn hero_hp(class: Class) -> Scaled {
    Scaled(match class {
        Class::Warrior => 210,
        Class::Sorcerer => 175,
        Class::Paladin => 210,
    })
}

pub(crate) fn hero_mp(class: Class) -> Scaled {
    Scaled(match class {
        Class::Warrior => 40,
        Class::Sorcerer => 80,
        Class::Paladin => 55,
    })
}

/// A hero with this much agility would dodge half of a monster's blows.
pub(crate) const MONSTER_AIM: Scaled = Scaled(120);
pub(crate) const FREE_HAND_DODGE: u32 = 8;
pub(crate) const MOST_DODGE: u32 = 75;
/// Of weapons and spells.
pub(crate) const SPREAD_PERCENT: u32 = 15;
pub(crate) const PERKS_OFFERED: usize = 3;

// Items

pub(crate) struct ItemNumbers {
    /// Damage, defence, the top of a spell's range, or what a potion adds.
    pub power: Scaled,
    pub price: Scaled,
}

pub(crate) fn item(form: Form) -> ItemNumbers {
    let (power, price) = match form {
        Form::Weapon(Weapon::Club) => (30, 60),
        Form::Weapon(Weapon::Dagger) => (39, 120),
        Form::Weapon(Weapon::Sword) => (48, 200),
        Form::Weapon(Weapon::Spear) => (47, 120),
        Form::Weapon(Weapon::Axe) => (57, 200),
        Form::Armour(Grade::Plain) => (10, 40),
        Form::Armour(Grade::Light) => (16, 100),
        Form::Armour(Grade::Heavy) => (22, 170),
        Form::Spell { strong: false, .. } => (94, 110),
        Form::Spell { strong: true, .. } => (126, 170),
        Form::Potion(Potion::Health) => (100, 50),
        Form::Potion(Potion::Mana) => (60, 40),
        Form::Potion(Potion::Raise(Stat::Agility)) => (20, 50),
        Form::Potion(Potion::Raise(_)) => (10, 50),
    };
    ItemNumbers { power: Scaled(power), price: Scaled(price) }
}

pub(crate) fn spell_cost(strong: bool) -> Scaled {
    Scaled(if strong { 38 } else { 20 })
}

/// The bottom of a spell's range, as a share of its top.
pub(crate) const SPELL_FLOOR_PERCENT: u32 = 30;
/// The dexterity that reaches the top of a spell's range.
pub(crate) const SPELL_MASTERY: Scaled = Scaled(40);
pub(crate) const EFFECT_ROUNDS: u32 = 3;
/// What each school leaves of the value that it lowers.
pub(crate) const ICE_LEAVES_PERCENT: u32 = 80;
pub(crate) const FIRE_LEAVES_PERCENT: u32 = 25;
pub(crate) const LIGHTNING_LEAVES_PERCENT: u32 = 20;

// Markets

/// Power and price of gear and spells, as a share of the usual.
pub(crate) const QUALITY_PERCENT: [u32; 2] = [94, 108];
pub(crate) const WEAPONS_ON_SALE: usize = 3;
pub(crate) const SPELLS_ON_SALE: usize = 4;
pub(crate) const POTIONS_OF_A_KIND: u32 = 4;
/// An expedition's market has so many weapons, armours and spells.
pub(crate) const EXPEDITION_STOCK: [usize; 3] = [3, 3, 2];

// Monsters

pub(crate) const DAMAGE_PERCENT_PER_EXTRA_HERO: u32 = 19;
/// Added to HP and damage.
pub(crate) const GUARDIAN_PERCENT: u32 = 15;
pub(crate) const STREAK_PERCENT_PER_WIN: u32 = 2;

// Battles

/// Defence never stops more than three quarters of a blow.
pub(crate) const LEAST_DAMAGE_PERCENT: u32 = 25;
pub(crate) const LAST_RECOVERY_ROUND: u32 = 20;
pub(crate) const HP_RECOVERY_PERCENT: u32 = 2;
pub(crate) const MP_RECOVERY_PERCENT: u32 = 5;
pub(crate) const COINS_FOR_WIN: Scaled = Scaled(130);
pub(crate) const EXPERIENCE_FOR_WIN: Scaled = Scaled(100);
/// For a common battle, an elite or the guardians, and a boss.
pub(crate) const RANK_REWARD_PERCENT: [u32; 3] = [100, 200, 250];
pub(crate) const FINE: u32 = 100;

// Score

pub(crate) const VICTORY_POINTS: u32 = 500;
/// For the whole world, when the goal is to visit it.
pub(crate) const EXPLORING_POINTS: u32 = 500;
pub(crate) const WIN_POINTS: u32 = 100;
/// Added by rank.
pub(crate) const RANK_POINTS: [u32; 3] = [0, 200, 300];
pub(crate) const FLOOR_POINTS: u32 = 300;
/// For each earlier win of a streak.
pub(crate) const STREAK_POINTS: u32 = 25;
/// For each round by which a first attempt beats `SWIFT_ROUNDS`.
pub(crate) const SWIFT_POINTS: u32 = 10;
pub(crate) const SWIFT_ROUNDS: u32 = 8;
pub(crate) const GIVE_UP_POINTS: u32 = 75;
pub(crate) const DEFEAT_POINTS: u32 = 150;
/// Taken off for each starting level of the highest hero beyond the first.
pub(crate) const HEAD_START_PERCENT: u32 = 2;
/// The same in an expedition, whose monsters don't grow with the heroes.
pub(crate) const EXPEDITION_HEAD_START_PERCENT: u32 = 10;

pub(crate) const MOST_HEROES: usize = 3;
