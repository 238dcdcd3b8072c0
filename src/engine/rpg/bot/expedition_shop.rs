//! What a bot buys and wears in an expedition.

use super::world_shop::on_offer;
use crate::engine::rpg::{
    Action, BagSlot, Category, Form, Hero, HeroId, Item, Potion, Rpg, Trait, Traits,
};

/// A purchase must make a hero this much stronger.
const LEAST_GAIN_PERCENT: i64 = 4;
const HEALTH_POTIONS_KEPT: usize = 2;

/// Estimates by how many thousandths one point of the trait makes a hero stronger.
fn weight(it: Trait) -> i32 {
    use Trait::*;
    match it {
        Endure | Inspired | QuickDrink | Counter => 90,
        Encore | Alert => 140,
        SharedDrink => 1,
        Pierce => 160,
        Frost | Ember => 90,
        TrueAim | Steadfast => 35,
        Breath => 14,
        Recovery | Aegis => 10,
        Vigour | Might => 7,
        Cleave | Bulwark | Siphon | Leech => 5,
        Sorcery | Finisher | Calm | Harvest => 3,
        Focus | Riposte | Momentum | Ambush | Punish | Kindle | Care | Fortune => 2,
        Cost => -3,
        Harm => -11,
    }
}

pub(super) fn worth(traits: &Traits) -> i32 {
    traits.iter().map(|(it, amount)| weight(it) * amount).sum()
}

/// Rates a hero by the ratio of damage dealt to damage taken, in no particular unit.
fn combat_rating(hero: &Hero) -> i64 {
    let (scale, blow) = (hero.level + 4, hero.damage_with(hero.weapon()).middle());
    // This is the share of a battle's rounds, in tenths, in which the hero can afford the spell.
    let casts = |spell: Item| (8 * hero.max_mp() / hero.cost_of(spell.mp_cost()) / 5).min(7);
    let extra = |spell: Item| casts(spell) * hero.spell_damage(spell).middle().saturating_sub(blow);
    let spells = hero.items().filter(|(_, item)| item.category() == Category::Spell);
    let dealt = 10 * blow.saturating_sub(scale) + spells.map(|it| extra(it.1)).max().unwrap_or(0);
    let taken = (7 * scale).saturating_sub(hero.defence()).max(scale);
    let worn = hero.bag.iter().filter(|held| held.equipped).filter_map(|held| held.item.gear);
    let traits = 1000 + worn.map(|gear| worth(&gear.traits)).sum::<i32>();
    i64::from(dealt) * i64::from(traits) * 100 / i64::from(taken)
}

fn gain_percent(hero: &Hero, item: Item) -> i64 {
    combat_rating(&hero.wearing(item)) * 100 / combat_rating(hero).max(1) - 100
}

/// Hands spare gear to whoever gains most by it, and puts it on.
pub(super) fn next_preparation(game: &Rpg) -> Option<Action> {
    let spare = game
        .heroes()
        .flat_map(|(owner, hero)| spare_gear(hero).map(move |(slot, item)| (owner, slot, item)));
    let uses = spare.flat_map(|(owner, slot, item)| {
        game.heroes().filter(move |(_, hero)| hero.level >= item.level).map(move |(id, hero)| {
            let action =
                if id == owner { Action::Equip(id, slot) } else { Action::Give(owner, slot, id) };
            ((gain_percent(hero, item), id.0), action)
        })
    });
    uses.filter(|((gain, _), _)| *gain > 0).max_by_key(|it| it.0).map(|it| it.1)
}

/// Returns the next thing to do in a market, or `None` when it is time to leave.
pub(super) fn next_trade(game: &Rpg) -> Option<Action> {
    next_preparation(game)
        .or_else(|| sell_spare(game))
        .or_else(|| buy_potion(game, Potion::Health, 1))
        .or_else(|| buy_best(game))
        .or_else(|| buy_potion(game, Potion::Health, HEALTH_POTIONS_KEPT))
        .or_else(|| buy_potion(game, Potion::Mana, 1))
}

fn sell_spare(game: &Rpg) -> Option<Action> {
    game.heroes().find_map(|(id, hero)| Some(Action::Sell(id, spare_gear(hero).next()?.0)))
}

fn spare_gear(hero: &Hero) -> impl Iterator<Item = (BagSlot, Item)> {
    hero.items().filter(|(slot, item)| item.category().is_gear() && !hero.bag[*slot].equipped)
}

/// Buys the item that adds the most strength for its price.
fn buy_best(game: &Rpg) -> Option<Action> {
    let buys = game.heroes().flat_map(|(id, hero)| {
        let wares = on_offer(game, id).filter(|(_, item)| item.category() != Category::Potion);
        wares.map(move |(ware_id, item)| {
            let buy = if item.category().is_gear() { Action::BuyAndEquip } else { Action::Buy };
            (gain_percent(hero, item), item.price(), buy(id, ware_id))
        })
    });
    let buys = buys.filter(|(gain, ..)| *gain >= LEAST_GAIN_PERCENT);
    buys.max_by_key(|(gain, price, _)| gain * 1000 / i64::from(*price)).map(|it| it.2)
}

fn buy_potion(game: &Rpg, kind: Potion, kept: usize) -> Option<Action> {
    let is_it = |item: Item| item.form == Form::Potion(kind);
    let buy = |(id, hero): (HeroId, &Hero)| {
        let (ware_id, _) = on_offer(game, id).find(|(_, item)| is_it(*item))?;
        (hero.items().filter(|(_, item)| is_it(*item)).count() < kept)
            .then_some(Action::Buy(id, ware_id))
    };
    game.heroes().find_map(buy)
}
