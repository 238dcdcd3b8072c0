//! The numbers that tune the RPG. Their files in `content/` explain each field.

use std::num::NonZeroUsize;

use serde::Deserialize;

use crate::engine::rpg::{ArmourGrade, Class, Form, Landscape, Potion, Stat, Weapon};

pub(crate) const MOST_HEROES: usize = 3;

/// An amount that grows with a level. It holds the tenths for each point of scale, which is the
/// level plus four.
#[derive(Clone, Copy, Debug, Deserialize)]
pub(crate) struct Scaled(u32);

impl Scaled {
    pub(crate) fn at(self, level: u32) -> u32 {
        self.percent_at(100, level)
    }

    pub(crate) fn percent_at(self, percent: u32, level: u32) -> u32 {
        (self.0 * (level + 4) * percent + 500) / 1000
    }
}

/// A share of a world's cells: `Rate(1, 10)` is one cell in ten.
#[derive(Clone, Copy, Debug, Deserialize)]
pub(crate) struct Rate(usize, usize);

impl Rate {
    /// Returns this share of `blocks`, rounded, and at least one.
    pub(crate) fn of(self, blocks: usize) -> usize {
        ((blocks * self.0 + self.1 / 2) / self.1).max(1)
    }
}

/// The contents of `numbers.toml`.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Numbers {
    open_world: LandscapeNumbers,
    rugged_world: LandscapeNumbers,
    pub battle_blocks: Rate,
    pub most_dealt_battles: usize,
    pub safe_steps_to_market: usize,
    pub ambush_percent: u32,
    pub treasures: Rate,
    pub most_treasures: usize,
    pub treasure_item_percent: u32,
    pub treasure_coins: [Scaled; 2],
    pub top_level: u32,
    pub starting_coins: Scaled,
    pub plain_stat: Scaled,
    pub favoured_stat: Scaled,
    pub experience_for_level: Scaled,
    warrior: ClassNumbers,
    sorcerer: ClassNumbers,
    paladin: ClassNumbers,
    pub monster_aim: Scaled,
    pub free_hand_dodge: u32,
    pub most_dodge: u32,
    pub spread_percent: u32,
    pub perks_offered: usize,
    club: ItemNumbers,
    dagger: ItemNumbers,
    sword: ItemNumbers,
    spear: ItemNumbers,
    axe: ItemNumbers,
    plain_armour: ItemNumbers,
    light_armour: ItemNumbers,
    heavy_armour: ItemNumbers,
    weak_spell: ItemNumbers,
    strong_spell: ItemNumbers,
    health_potion: ItemNumbers,
    mana_potion: ItemNumbers,
    strength_potion: ItemNumbers,
    dexterity_potion: ItemNumbers,
    agility_potion: ItemNumbers,
    pub weak_spell_cost: Scaled,
    pub strong_spell_cost: Scaled,
    pub spell_floor_percent: u32,
    pub spell_mastery: Scaled,
    pub effect_rounds: u32,
    pub ice_leaves_percent: u32,
    pub fire_leaves_percent: u32,
    pub lightning_leaves_percent: u32,
    pub quality_percent: [u32; 2],
    pub weapons_on_sale: usize,
    pub spells_on_sale: usize,
    pub potions_of_a_kind: u32,
    pub damage_percent_per_extra_hero: u32,
    pub guardian_percent: u32,
    pub streak_percent_per_win: u32,
    pub least_damage_percent: u32,
    pub last_recovery_round: u32,
    pub hp_recovery_percent: u32,
    pub mp_recovery_percent: u32,
    pub coins_for_win: Scaled,
    pub experience_for_win: Scaled,
    pub rank_reward_percent: [u32; 3],
    pub fine: u32,
    pub victory_points: u32,
    pub exploring_points: u32,
    pub win_points: u32,
    pub rank_points: [u32; 3],
    pub streak_points: u32,
    pub swift_points: u32,
    pub swift_rounds: u32,
    pub give_up_points: u32,
    pub defeat_points: u32,
    pub head_start_percent: u32,
}

/// How many of a world's cells are markets, and how many are walls.
#[derive(Debug, Deserialize)]
pub(crate) struct LandscapeNumbers {
    pub markets: Rate,
    pub inaccessible: Rate,
}

/// The maximum HP and MP of a class.
#[derive(Debug, Deserialize)]
pub(crate) struct ClassNumbers {
    pub hp: Scaled,
    pub mp: Scaled,
}

/// The power and the price of one form of item, at the usual quality.
#[derive(Debug, Deserialize)]
pub(crate) struct ItemNumbers {
    pub power: Scaled,
    pub price: Scaled,
}

impl Numbers {
    pub(crate) fn terrain(&self, terrain: Landscape) -> &LandscapeNumbers {
        match terrain {
            Landscape::Open => &self.open_world,
            Landscape::Rugged => &self.rugged_world,
        }
    }

    pub(crate) fn class(&self, class: Class) -> &ClassNumbers {
        match class {
            Class::Warrior => &self.warrior,
            Class::Sorcerer => &self.sorcerer,
            Class::Paladin => &self.paladin,
        }
    }

    pub(crate) fn item(&self, form: Form) -> &ItemNumbers {
        match form {
            Form::Weapon(Weapon::Club) => &self.club,
            Form::Weapon(Weapon::Dagger) => &self.dagger,
            Form::Weapon(Weapon::Sword) => &self.sword,
            Form::Weapon(Weapon::Spear) => &self.spear,
            Form::Weapon(Weapon::Axe) => &self.axe,
            Form::Armour(ArmourGrade::Plain) => &self.plain_armour,
            Form::Armour(ArmourGrade::Light) => &self.light_armour,
            Form::Armour(ArmourGrade::Heavy) => &self.heavy_armour,
            Form::Spell { strong: false, .. } => &self.weak_spell,
            Form::Spell { strong: true, .. } => &self.strong_spell,
            Form::Potion(Potion::Health) => &self.health_potion,
            Form::Potion(Potion::Mana) => &self.mana_potion,
            Form::Potion(Potion::Raise(Stat::Strength)) => &self.strength_potion,
            Form::Potion(Potion::Raise(Stat::Dexterity)) => &self.dexterity_potion,
            Form::Potion(Potion::Raise(Stat::Agility)) => &self.agility_potion,
        }
    }
}

/// The contents of `expedition.toml`.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct ExpeditionNumbers {
    pub floors: Vec<FloorNumbers>,
    /// How many of the last `floors` repeat at greater depths. Without it, all of them do.
    repeated_floors: Option<NonZeroUsize>,
    /// The levels that each repeat adds.
    levels_a_round: u32,
    pub party_sizes: [PartySizeNumbers; MOST_HEROES],
    pub elite: StatPercents,
    pub escort: StatPercents,
    pub starting_coins: Scaled,
    pub coins_for_win: Scaled,
    pub treasure_coins: Scaled,
    pub guard_mp_percent: u32,
    pub mp_after_battle_percent: u32,
    pub fainted_hp_percent: u32,
    pub stairs_heal_percent: u32,
    pub flight_hp_percent: u32,
    pub flight_coins_percent: u32,
    pub guard_percent: u32,
    pub most_guard_percent: u32,
    pub spread_percent: u32,
    pub evasion_percent: u32,
    pub mirror_percent: u32,
    pub weak_leaves_percent: u32,
    pub weak_rounds: u32,
    pub calm_rounds: u32,
    pub fury_percent: u32,
    pub market_stock: [usize; 3],
    pub floor_points: u32,
    pub head_start_percent: u32,
    #[serde(default)]
    pub broken_takes_percent: u32,
    #[serde(default)]
    pub shell_percent: u32,
    #[serde(default)]
    pub listening_percent: u32,
    #[serde(default)]
    pub hardships: Vec<(Hardship, u32)>,
}

impl ExpeditionNumbers {
    /// Returns the strength of the monsters `depth` floors below the top.
    pub(crate) fn floor_at_depth(&self, depth: usize) -> FloorNumbers {
        let Some(beyond) = depth.checked_sub(self.floors.len()) else { return self.floors[depth] };
        let repeated = self.repeated_floors.map_or(self.floors.len(), NonZeroUsize::get);
        let floor = self.floors[self.floors.len() - repeated + beyond % repeated];
        let repeats = (beyond / repeated + 1) as u32;
        FloorNumbers { level: floor.level + repeats * self.levels_a_round, ..floor }
    }
}

/// What a tier makes harder, by some percentage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Hardship {
    /// Elites and bosses have more HP.
    LeaderHp,
    /// Battles give fewer coins.
    FewerCoins,
    /// The stairs restore less HP and MP.
    LessRest,
    /// All monsters deal more damage.
    Damage,
}

/// The level and the strength of the monsters on one floor.
#[derive(Clone, Copy, Debug, Deserialize)]
pub(crate) struct FloorNumbers {
    pub level: u32,
    #[serde(flatten)]
    pub percents: StatPercents,
}

/// How many monsters a party of one size meets, and how strong they are.
#[derive(Debug, Deserialize)]
pub(crate) struct PartySizeNumbers {
    pub monsters: usize,
    pub boss_hp_percent: u32,
    #[serde(flatten)]
    pub percents: StatPercents,
}

/// The percentages that make a monster stronger or weaker than is usual for its level.
#[derive(Clone, Copy, Debug, Deserialize)]
pub(crate) struct StatPercents {
    pub hp_percent: u32,
    pub damage_percent: u32,
}

impl StatPercents {
    pub(crate) const USUAL: Self = Self { hp_percent: 100, damage_percent: 100 };

    pub(crate) fn times(self, other: Self) -> Self {
        Self {
            hp_percent: self.hp_percent * other.hp_percent / 100,
            damage_percent: self.damage_percent * other.damage_percent / 100,
        }
    }
}
