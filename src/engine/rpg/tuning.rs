//! Every number that the rules leave open. A change here needs a new `RULES_VERSION`.
//!
//! Most amounts grow with a level's scale, which is the level plus four.

use super::{Class, Form, Grade, Kind, Potion, Stat, Terrain, Weapon};

/// An amount for each point of scale, in tenths.
#[derive(Clone, Copy, Debug)]
pub struct Scaled(pub u32);

impl Scaled {
    pub fn at(self, level: u32) -> u32 {
        self.percent_at(100, level)
    }

    pub fn percent_at(self, percent: u32, level: u32) -> u32 {
        (self.0 * (level + 4) * percent + 500) / 1000
    }
}

/// So many blocks in so many.
#[derive(Clone, Copy, Debug)]
pub struct Rate(pub usize, pub usize);

impl Rate {
    /// At least one.
    pub fn of(self, blocks: usize) -> usize {
        ((blocks * self.0 + self.1 / 2) / self.1).max(1)
    }
}

// Worlds

pub struct TerrainNumbers {
    pub side: usize,
    pub markets: Rate,
    pub inaccessible: Rate,
}

pub fn terrain(terrain: Terrain) -> TerrainNumbers {
    let (side, markets, inaccessible) = match terrain {
        Terrain::Open => (11, Rate(1, 15), Rate(1, 17)),
        Terrain::Rugged => (10, Rate(5, 100), Rate(15, 100)),
    };
    TerrainNumbers { side, markets, inaccessible }
}

pub const BATTLE_BLOCKS: Rate = Rate(1, 10);
pub const MOST_DEALT_BATTLES: usize = 20;
pub const AMBUSH_PERCENT: u32 = 20;
pub const TREASURES: Rate = Rate(1, 18);
pub const MOST_TREASURES: usize = 20;
pub const TREASURE_ITEM_PERCENT: u32 = 55;
pub const TREASURE_COINS: [Scaled; 2] = [Scaled(50), Scaled(120)];

// Heroes

pub const TOP_LEVEL: u32 = 99;
pub const STARTING_COINS: Scaled = Scaled(250);
pub const PLAIN_STAT: Scaled = Scaled(20);
pub const FAVOURED_STAT: Scaled = Scaled(30);
pub const EXPERIENCE_FOR_LEVEL: Scaled = Scaled(200);

pub fn hero_hp(class: Class) -> Scaled {
    Scaled(match class {
        Class::Warrior => 210,
        Class::Sorcerer => 175,
        Class::Paladin => 210,
    })
}

pub fn hero_mp(class: Class) -> Scaled {
    Scaled(match class {
        Class::Warrior => 40,
        Class::Sorcerer => 80,
        Class::Paladin => 55,
    })
}

/// A hero with this much agility would dodge half of a monster's blows.
pub const MONSTER_AIM: Scaled = Scaled(120);
pub const FREE_HAND_DODGE: u32 = 8;
pub const MOST_DODGE: u32 = 75;
pub const WEAPON_SPREAD_PERCENT: u32 = 15;

// Items

pub struct ItemNumbers {
    /// Damage, defence, the top of a spell's range, or what a potion adds.
    pub power: Scaled,
    pub price: Scaled,
}

pub fn item(form: Form) -> ItemNumbers {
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

pub fn spell_cost(strong: bool) -> Scaled {
    Scaled(if strong { 38 } else { 20 })
}

/// The bottom of a spell's range, as a share of its top.
pub const SPELL_FLOOR_PERCENT: u32 = 30;
/// The dexterity that reaches the top of a spell's range.
pub const SPELL_MASTERY: Scaled = Scaled(40);
pub const SPELL_SPREAD_PERCENT: u32 = 15;
pub const EFFECT_ROUNDS: u32 = 3;
/// What each school leaves of the value that it lowers.
pub const ICE_LEAVES_PERCENT: u32 = 80;
pub const FIRE_LEAVES_PERCENT: u32 = 25;
pub const LIGHTNING_LEAVES_PERCENT: u32 = 20;

// Markets

/// Power and price of gear and spells, as a share of the usual.
pub const QUALITY_PERCENT: [u32; 2] = [94, 108];
pub const WEAPONS_ON_SALE: usize = 3;
pub const SPELLS_ON_SALE: usize = 4;
pub const POTIONS_OF_A_KIND: u32 = 4;

// Monsters

pub struct MonsterNumbers {
    pub hp: Scaled,
    pub damage: Scaled,
    pub defence: Scaled,
    /// In percent, before what the level adds.
    pub dodge: u32,
    pub levels_for_a_dodge_point: u32,
}

pub fn monster(kind: Kind) -> MonsterNumbers {
    let (hp, damage, defence, dodge, levels_for_a_dodge_point) = match kind {
        Kind::Dragon => (205, 90, 10, 8, 10),
        Kind::Exoskeleton => (195, 76, 22, 8, 10),
        Kind::Spirit => (190, 76, 10, 24, 4),
    };
    let [hp, damage, defence] = [hp, damage, defence].map(Scaled);
    MonsterNumbers { hp, damage, defence, dodge, levels_for_a_dodge_point }
}

pub const MONSTER_SPREAD_PERCENT: u32 = 40;
pub const DAMAGE_PERCENT_PER_EXTRA_HERO: u32 = 19;
/// Added to HP and damage.
pub const GUARDIAN_PERCENT: u32 = 15;
pub const STREAK_PERCENT_PER_WIN: u32 = 2;

// Battles

/// Defence never stops more than three quarters of a blow.
pub const LEAST_DAMAGE_PERCENT: u32 = 25;
pub const LAST_RECOVERY_ROUND: u32 = 20;
pub const HP_RECOVERY_PERCENT: u32 = 2;
pub const MP_RECOVERY_PERCENT: u32 = 5;
pub const COINS_FOR_WIN: Scaled = Scaled(130);
pub const EXPERIENCE_FOR_WIN: Scaled = Scaled(100);
pub const GUARDIAN_REWARD_PERCENT: u32 = 200;
pub const FINE: u32 = 100;

// Score

pub const VICTORY_POINTS: u32 = 500;
/// For the whole world, when the goal is to visit it.
pub const EXPLORING_POINTS: u32 = 500;
pub const WIN_POINTS: u32 = 100;
pub const GUARDIAN_POINTS: u32 = 200;
/// For each earlier win of a streak.
pub const STREAK_POINTS: u32 = 25;
/// For each round by which a first attempt beats `SWIFT_ROUNDS`.
pub const SWIFT_POINTS: u32 = 10;
pub const SWIFT_ROUNDS: u32 = 8;
pub const GIVE_UP_POINTS: u32 = 75;
pub const DEFEAT_POINTS: u32 = 150;
/// Taken off for each starting level of the highest hero beyond the first.
pub const HEAD_START_PERCENT: u32 = 2;
