//! The battle moves of the reckless bot, and those of the sensible bot in Explorer and Skirmish.

use crate::engine::rpg::{
    Action, Battle, Category, DamageSource, Form, Hero, HeroId, Item, Odds, Potion, Rpg, RpgMonster,
};

/// A blow this likely to end the danger is better than a potion.
const SAFE_ENOUGH_PERCENT: u32 = 60;

pub(super) fn reckless_move(game: &Rpg) -> Option<Action> {
    let battle = game.battle()?;
    Some(Action::Attack(battle.waiting(game.party()).next()?, battle.standing().next()?.0))
}

/// Picks the most valuable blow, or a potion if the hero needs one. Returns `None` outside a
/// battle.
pub(super) fn sensible_move(game: &Rpg) -> Option<Action> {
    let battle = game.battle()?;
    let id = battle.waiting(game.party()).next()?;
    let hero = &game.party()[id];
    let spells = hero.items().filter(|(_, item)| item.category() == Category::Spell);
    let damage_source: Vec<_> = spells.map(Some).chain([None]).collect();
    let blows = battle.standing().flat_map(|(target, monster)| {
        damage_source.iter().map(move |damage_source| match *damage_source {
            Some((slot, spell)) => (Action::Cast(id, slot, target), Some(spell), target, monster),
            None => (Action::Attack(id, target), None, target, monster),
        })
    });
    let (blow, spell, target, monster) =
        blows
            .filter(|(action, ..)| game.check(*action).is_ok())
            .max_by_key(|(_, spell, _, monster)| worth(hero, *spell, monster))?;

    let fells =
        Odds::of_hero(hero, spell.map_or(DamageSource::ATTACK, DamageSource::Spell), monster)
            .felling_percent(monster.hp);
    let danger = |spared: bool| {
        let attackers = battle.standing().filter(|(it, _)| !(spared && *it == target));
        let attackers = attackers.filter(|(_, it)| it.intent.threatens(id));
        attackers
            .map(|(_, it)| Odds::of_monster(it, hero).damage)
            .map(|it| it.middle() + it.most)
            .sum::<u32>()
            / 2
    };
    if danger(fells >= SAFE_ENOUGH_PERCENT) >= hero.hp {
        return Some(drink(game, id, Potion::Health).unwrap_or(blow));
    }
    let refill = || drink(game, id, Potion::Mana).filter(|_| needs_mana(hero, battle));
    Some(spell.is_none().then(refill).flatten().unwrap_or(blow))
}

/// Rates a blow by the share of the monster's HP that it should take, weighted by how hard that
/// monster hits.
fn worth(hero: &Hero, spell: Option<Item>, monster: &RpgMonster) -> u32 {
    let odds =
        Odds::of_hero(hero, spell.map_or(DamageSource::ATTACK, DamageSource::Spell), monster);
    let felling = odds.felling_percent(monster.hp);
    let share = odds.expected().min(odds.hit_percent * monster.hp) / monster.hp;
    let new_effect = spell.and_then(Item::school).is_some_and(|it| monster.rounds_left(it) == 0);
    let bonus = if new_effect && felling == 0 { share / 8 } else { 0 };
    (share + felling + bonus) * monster.damage().middle()
}

/// Tells whether two casts would outdo the three weapon blows that they and the drink replace.
fn needs_mana(hero: &Hero, battle: &Battle) -> bool {
    let weapon = hero.damage_with(hero.weapon()).middle();
    let spells = hero.items().filter(|(_, item)| item.category() == Category::Spell);
    let best = spells.map(|(_, spell)| hero.spell_damage(spell).middle()).max().unwrap_or(0);
    let hp_left: u32 = battle.standing().map(|(_, monster)| monster.hp).sum();
    2 * best > 3 * weapon && hp_left > 3 * weapon
}

fn drink(game: &Rpg, hero: HeroId, kind: Potion) -> Option<Action> {
    let potions = game.party()[hero].items().filter(|(_, item)| item.form == Form::Potion(kind));
    let drinks = potions.map(|(slot, item)| (Action::Drink(hero, slot), item.power()));
    drinks.filter(|it| game.check(it.0).is_ok()).max_by_key(|it| it.1).map(|it| it.0)
}
