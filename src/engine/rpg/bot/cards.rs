//! Which card a bot picks: a perk, a reward or a choice in an event.

use super::expedition_shop::worth;
use crate::engine::rpg::{Action, CardId, EventEffect, Offer, Perk, Rpg};

/// What a stronger skill is worth to one hero, in the unit of `worth`.
const STRONGER_SKILL: i32 = 260;

pub(super) fn best_card(game: &Rpg, offer: &Offer) -> Option<Action> {
    let values: Vec<i32> = match offer {
        Offer::Perks(perks) => perks.iter().map(|perk| perk_value(game, *perk)).collect(),
        Offer::Event(event) => {
            let value = |effects: &Vec<_>| effects.iter().map(|it| effect_value(game, it)).sum();
            event.choices.iter().map(value).chain([0]).collect()
        }
    };
    let picks = (0..).map(|card| Action::Pick(CardId(card))).zip(values);
    picks.filter(|(pick, _)| game.check(*pick).is_ok()).max_by_key(|it| it.1).map(|it| it.0)
}

fn perk_value(game: &Rpg, perk: Perk) -> i32 {
    let takers = game.party().iter().filter(|hero| perk.suits(hero.class)).count();
    let skill = game.content().skill_of(perk).map_or(0, |_| STRONGER_SKILL);
    (worth(&perk.traits) + skill) * takers as i32
}

/// Estimates what an effect is worth, in percent of the party's HP.
fn effect_value(game: &Rpg, effect: &EventEffect) -> i32 {
    let (party, health) = (game.party(), game.party().health_percent() as i32);
    let coins = || (4 * game.amount_of(effect) / (party.len() as u32 * (party.level() + 4))) as i32;
    match *effect {
        EventEffect::Hp(percent @ 0..) => percent.min(100 - health),
        EventEffect::Hp(percent) if health + percent < 45 => 3 * percent,
        EventEffect::Hp(percent) => percent,
        EventEffect::Mp(percent) => percent / 4,
        EventEffect::Coins(_) => coins(),
        EventEffect::Pay(_) => -coins(),
        EventEffect::Key => 20,
        EventEffect::PayKey => -20,
        EventEffect::Potion(_) | EventEffect::Gear => 22,
        EventEffect::Experience(percent) => percent as i32 / 4,
        EventEffect::Perk(ref id) => worth(&game.content().perk(id).traits) / 2,
        EventEffect::Reward => 45,
        EventEffect::BossHp(percent) => -3 * percent / 2,
    }
}
