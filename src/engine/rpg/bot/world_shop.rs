//! What the sensible bot buys, sells and puts on in Explorer and Skirmish.

use crate::engine::rpg::monster::MonsterBoost;
use crate::engine::rpg::{
    Action, Category, Form, Hero, HeroId, Item, MonsterFamily, Odds, Potion, Rpg, RpgMonster,
    WareId, Weapon,
};

const ROUNDS_EXPECTED: u32 = 4;
/// A purchase must make a hero this much stronger.
const LEAST_GAIN_PERCENT: u64 = 5;
const HEALTH_POTIONS_KEPT: usize = 2;

/// The weapon, armour and spell that a hero fights with, for comparing purchases.
#[derive(Clone, Copy)]
struct Loadout {
    weapon: Option<Item>,
    armour: Option<Item>,
    spell: Option<Item>,
}

impl Loadout {
    fn of(hero: &Hero) -> Self {
        let (weapon, armour) = (hero.weapon(), hero.equipped(Category::Armour));
        let gear = Self { weapon, armour, spell: None };
        let spells = hero.items().filter(|(_, it)| it.school().is_some() && it.level <= hero.level);
        spells
            .map(|(_, spell)| gear.with(spell))
            .max_by_key(|loadout| loadout.combat_rating(hero))
            .unwrap_or(gear)
    }

    fn with(self, item: Item) -> Self {
        match item.category() {
            Category::Weapon => Self { weapon: Some(item), ..self },
            Category::Armour => Self { armour: Some(item), ..self },
            Category::Spell => Self { spell: Some(item), ..self },
            Category::Potion => self,
        }
    }

    /// Rates it by the ratio of damage dealt to damage taken, against a monster of the hero's
    /// level.
    fn combat_rating(self, hero: &Hero) -> u64 {
        let monster = RpgMonster::new(
            hero.content,
            MonsterFamily::Spirit,
            hero.level,
            0,
            MonsterBoost::default(),
        );
        let dealt =
            |raw| Odds::new(hero.content, raw, monster.defence(), monster.dodge()).expected();
        let blow = dealt(hero.damage_with(self.weapon));
        let extra_from_spells = self.spell.map_or(0, |spell| {
            let casts = (hero.max_mp() / spell.mp_cost()).min(ROUNDS_EXPECTED);
            // The effect is worth about a tenth on top.
            casts * (dealt(hero.spell_damage(spell)) * 11 / 10).saturating_sub(blow)
        });
        let dodge = hero.dodge_with(self.weapon, hero.level);
        let taken =
            Odds::new(hero.content, monster.damage(), self.armour.map_or(0, Item::power), dodge);
        u64::from(ROUNDS_EXPECTED * blow + extra_from_spells) * 1000 / u64::from(taken.expected())
    }
}

pub(crate) fn can_afford_gear(game: &Rpg) -> bool {
    let sword = |hero: &Hero| Item::usual(hero.content, Form::Weapon(Weapon::Sword), hero.level, 0);
    game.heroes().any(|(id, hero)| game.party().coins(id) >= sword(hero).price())
}

/// Puts on found gear that is better, and drinks what will last through the next battle.
pub(crate) fn next_preparation(game: &Rpg) -> Option<Action> {
    game.heroes().find_map(|(id, hero)| {
        let loadout = Loadout::of(hero);
        let useful = hero.items().filter_map(|(slot, item)| match item.form {
            Form::Potion(Potion::Raise(_)) => Some(Action::Drink(id, slot)),
            _ => (loadout.with(item).combat_rating(hero) > loadout.combat_rating(hero))
                .then_some(Action::Equip(id, slot)),
        });
        useful.into_iter().find(|action| game.check(*action).is_ok())
    })
}

/// Returns the next thing to do in a market, or `None` when it is time to leave.
pub(crate) fn next_trade(game: &Rpg) -> Option<Action> {
    game.heroes().find_map(|(id, hero)| {
        sell_spare(id, hero)
            .or_else(|| buy_loadout(game, id, hero))
            .or_else(|| buy_potion(game, id, hero))
    })
}

fn sell_spare(id: HeroId, hero: &Hero) -> Option<Action> {
    let kept_spell = Loadout::of(hero).spell;
    let (slot, _) = hero.items().find(|&(slot, item)| match item.category() {
        Category::Weapon | Category::Armour => !hero.bag[slot].equipped,
        Category::Spell => Some(item) != kept_spell,
        Category::Potion => false,
    })?;
    Some(Action::Sell(id, slot))
}

pub(super) fn on_offer(game: &Rpg, hero: HeroId) -> impl Iterator<Item = (WareId, Item)> {
    let wares = game.wares().iter().enumerate().map(|(ware_id, ware)| (WareId(ware_id), ware.item));
    wares.filter(move |(ware_id, _)| game.check(Action::Buy(hero, *ware_id)).is_ok())
}

/// Finds the best weapon, armour and spell that the purse allows together, and buys the first.
fn buy_loadout(game: &Rpg, id: HeroId, hero: &Hero) -> Option<Action> {
    let loadout = Loadout::of(hero);
    let mut plans = vec![(loadout, 0, None)];
    for category in [Category::Weapon, Category::Armour, Category::Spell] {
        let without = plans.clone();
        for (ware_id, item) in on_offer(game, id).filter(|(_, item)| item.category() == category) {
            let buy = if category.is_gear() { Action::BuyAndEquip } else { Action::Buy };
            for &(before, cost, first) in &without {
                let (after, cost) = (before.with(item), cost + item.price());
                let least = before.combat_rating(hero) * (100 + LEAST_GAIN_PERCENT) / 100;
                if cost <= game.party().coins(id) && after.combat_rating(hero) >= least {
                    plans.push((after, cost, first.or(Some(buy(id, ware_id)))));
                }
            }
        }
    }
    plans.into_iter().max_by_key(|(loadout, ..)| loadout.combat_rating(hero))?.2
}

fn buy_potion(game: &Rpg, id: HeroId, hero: &Hero) -> Option<Action> {
    let is_health = |item: Item| item.form == Form::Potion(Potion::Health);
    let held = hero.items().filter(|(_, item)| is_health(*item)).count();
    let wanted =
        on_offer(game, id).find(|(_, item)| held < HEALTH_POTIONS_KEPT && is_health(*item));
    wanted.map(|(ware_id, _)| Action::Buy(id, ware_id))
}
