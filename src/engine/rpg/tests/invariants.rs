//! What must always hold, over seeded runs of random legal and illegal actions.

use super::random_play::{TRIED_ACTIONS, TriedAction, check_actions, check_actions_of};
use super::*;
use crate::engine::dice::Dice;

#[test]
fn hp_and_mp_stay_within_their_maximum_and_are_full_outside_battle_but_in_an_expedition() {
    check_actions(1000, |TriedAction { after, .. }| {
        let mut monsters = after.battle().into_iter().flat_map(|battle| &battle.monsters);
        let sound = |hero: &Hero| match after.battle() {
            None if hero.combat == Combat::Chance => {
                (hero.hp, hero.mp) == (hero.max_hp(), hero.max_mp())
            }
            _ => hero.hp <= hero.max_hp() && hero.mp <= hero.max_mp(),
        };
        Some(after.party.iter().all(sound) && monsters.all(|it| it.hp <= it.max_hp))
    });
}

#[test]
fn no_hero_pays_more_than_the_purse_holds() {
    check_actions(100, |it| {
        let due = match it.accepted()? {
            Action::Buy(hero, ware_id) | Action::BuyAndEquip(hero, ware_id) => {
                vec![(hero.0, it.before.wares()[ware_id.0].item.price())]
            }
            Action::Pay(hero, coins, _) => vec![(hero.0, coins)],
            Action::GiveUp => it.before.penalty().into_iter().enumerate().collect(),
            _ => return None,
        };
        let coins = |game: &Rpg, hero| game.party.coins(HeroId(hero));
        Some(due.iter().all(|&(hero, due)| {
            coins(&it.before, hero).checked_sub(due) == Some(coins(&it.after, hero))
        }))
    });
}

#[test]
fn a_hit_takes_its_damage_and_never_heals() {
    check_actions(200, |it| {
        let (before, after) = it.battles().filter(|(before, after)| before.round == after.round)?;
        let (_, Fighter::Monster(at), _, Some(damage)) = it.blows().next()? else { return None };
        let (was, is) = (before.monsters[at], after.monsters[at]);
        let through = damage - was.shield.saturating_sub(is.shield).min(damage);
        Some(
            damage >= 1
                && (is.hp == was.hp.saturating_sub(through) || is.hp == 0 && damage >= was.hp),
        )
    });
}

#[test]
fn every_blow_can_hit_and_a_hit_deals_at_least_one() {
    let can_hurt = |odds: Odds| odds.hit_percent > 0 && odds.damage.least >= 1;
    check_actions(500, |it| Some(can_hurt(it.shown_odds().first()?.0)));

    let recruit = |level| {
        Hero::new(
            content(),
            Recruit { name: "A".into(), class: Class::Sorcerer, level },
            Combat::Chance,
            0,
        )
    };
    let monster = |kind, level| RpgMonster::new(content(), kind, level, 0, Default::default());
    let (mut novice, mut master) = (recruit(1), recruit(content().numbers.top_level));
    novice.bag.clear();
    master.gain(Potion::Raise(Stat::Agility), 1000);
    for kind in MonsterFamily::ALL {
        assert!(can_hurt(Odds::of_hero(
            &novice,
            DamageSource::ATTACK,
            &monster(kind, content().numbers.top_level)
        )));
        assert!(can_hurt(Odds::of_monster(&monster(kind, 1), &master)));
    }
}

#[test]
fn every_battle_ends_even_if_nobody_strikes_back() {
    check_actions(100, |it| {
        it.events().iter().find(|event| matches!(event, RpgEvent::BattleBegan { .. }))?;
        let mut game = it.after.clone();
        game.party
            .iter_mut()
            .for_each(|hero| *hero = Hero::new(content(), hero_again(hero), hero.combat, 0));
        for _ in 0..5000 {
            let Some(battle) = game.battle() else { return Some(true) };
            let hero = battle.waiting(&game.party).next()?;
            if game.party[hero].combat == Combat::Tactics {
                // Healing and guarding is the most that a party can do to last.
                let mend = Action::Use(hero, SkillId(0), hero.into());
                game.act(if game.check(mend).is_ok() { mend } else { Action::Guard(hero) });
                continue;
            }
            let armed = game.party[hero].weapon().is_some();
            game.act(if armed { Action::Unequip } else { Action::Equip }(hero, BagSlot(0)));
        }
        Some(false)
    });

    fn hero_again(hero: &Hero) -> Recruit {
        Recruit { name: hero.name.clone(), class: hero.class, level: hero.level }
    }
}

#[test]
fn no_spell_or_skill_is_used_without_the_mp() {
    check_actions(100, |it| {
        let hero = it.accepted()?.actor()?;
        let caster = &it.before.party[hero];
        let cost = match it.action {
            Action::Cast(_, slot, _) => caster.cost_of(caster.bag[slot].item.mp_cost()),
            Action::Use(_, skill, _) => caster.skill_cost(caster.skill(skill)?),
            _ => return None,
        };
        let gained = it.events().iter().map(|event| match event {
            RpgEvent::Changed(_, StatusChange::Mana(mp)) => *mp,
            _ => 0,
        });
        let left = caster.mp.checked_sub(cost).map(|left| left + gained.sum::<u32>());
        let same_round = it.battles().is_some_and(|(before, after)| before.round == after.round);
        Some(left.is_some() && (!same_round || left == Some(it.after.party[hero].mp)))
    });
    check_actions(10, |it| matches!(it.result, Err(RpgRefusal::LacksMp(_))).then_some(true));
}

#[test]
fn no_item_is_used_below_its_level() {
    check_actions(3, |it| {
        let (Action::Cast(hero, slot, _) | Action::Drink(hero, slot) | Action::Equip(hero, slot)) =
            it.action
        else {
            return None;
        };
        let hero = it.before.party.get(hero.0)?;
        (hero.bag.get(slot.0)?.item.level > hero.level).then_some(it.result.is_err())
    });
    let fits = |hero: &Hero| hero.bag.iter().all(|it| !it.equipped || it.item.level <= hero.level);
    check_actions(1000, |it| Some(it.after.party.iter().all(fits)));
}

#[test]
fn an_effect_lasts_three_rounds_is_renewed_and_restores_the_old_value() {
    let value = |monster: &RpgMonster, school| match school {
        School::Ice => monster.damage().middle(),
        School::Fire => monster.defence(),
        School::Lightning => monster.dodge(),
    };
    let mut dice = Dice::new(Seed(5));
    for school in School::ALL.repeat(10) {
        let start = RpgStart {
            seed: Seed(dice.below(999) as u64),
            ..start_on("PBBM", Preset::Explorer, &[Class::Sorcerer])
        };
        let mut game = Rpg::begin(&start).unwrap();
        let spell = Item::usual(content(), Form::Spell { school, strong: false }, 1, 0);
        let cast = Action::Cast(FIRST, game.party[FIRST].receive(spell), MonsterId(0));
        game.act(RIGHT);
        let (usual, mut lowered, mut last_hit) = (value(&game.monsters_mut()[0], school), None, 0);
        for round in 1..30 {
            game.party[FIRST].rest();
            game.monsters_mut()[0].hp = game.monsters_mut()[0].max_hp;
            let action = if dice.chance(40) { cast } else { Action::Attack(FIRST, MonsterId(0)) };
            if let RpgEvent::Blow { spell: Some(_), damage: Some(_), .. } = game.act(action)[0] {
                last_hit = round;
            }
            let now = value(&game.monsters_mut()[0], school);
            if last_hit > 0 && round + 1 < last_hit + 3 {
                assert!(now < usual && now == *lowered.get_or_insert(now));
            } else {
                assert_eq!(now, usual);
            }
        }
    }
}

#[test]
fn a_refused_action_changes_nothing_and_says_why() {
    let state = |game: &Rpg| {
        let Rpg { dice, party, at, phase, victorious, tally, turns, world, .. } = game.clone();
        (dice, party, at, phase, victorious, tally, turns, world.visited_count(), world.markets)
    };
    check_actions(1000, |it| {
        let refusal = it.result.as_ref().err()?;
        let was_foretold = it.before.check(it.action).as_ref() == Err(refusal);
        Some(
            was_foretold
                && refusal.to_string().ends_with('.')
                && state(&it.before) == state(&it.after),
        )
    });
    let is_purchase = |it: &TriedAction| matches!(it.action, Action::Buy(..));
    check_actions(10, |it| {
        (is_purchase(it) && matches!(it.result, Err(RpgRefusal::LacksCoins(_))))
            .then(|| it.before.wares() == it.after.wares())
    });
}

#[test]
fn selling_or_passing_on_equipped_gear_unequips_it() {
    check_actions(15, |it| {
        let (from, slot, to) = match it.accepted()? {
            Action::Sell(from, slot) => (from, slot, None),
            Action::Give(from, slot, to) => (from, slot, Some(to)),
            _ => return None,
        };
        let category =
            Some(it.before.party[from].bag[slot]).filter(|it| it.equipped)?.item.category();
        let worn = |game: &Rpg, hero: HeroId| game.party[hero].equipped(category);
        let taker_is_as_before = to.is_none_or(|to| worn(&it.before, to) == worn(&it.after, to));
        Some(worn(&it.after, from).is_none() && taker_is_as_before)
    });
}

#[test]
fn no_chain_of_trades_makes_money() {
    let wealth = |game: &Rpg| -> u32 {
        let goods = game.party.iter().flat_map(Hero::items).map(|(_, item)| item.selling_price());
        goods.chain(game.purses()).sum()
    };
    check_actions(500, |it| {
        let earns = matches!(it.accepted()?, Action::Step(_) | Action::Pick(_))
            || it.before.battle().is_some();
        (!earns).then(|| wealth(&it.after) <= wealth(&it.before))
    });
}

#[test]
fn the_odds_shown_are_the_odds_rolled() {
    let rolls: Vec<_> = TRIED_ACTIONS.iter().flat_map(TriedAction::shown_odds).collect();
    let hits: Vec<_> =
        rolls.iter().filter_map(|(odds, hit)| Some((odds.damage, (*hit)?))).collect();
    assert!(hits.iter().all(|(span, damage)| (span.least..=span.most).contains(damage)));
    assert!(hits.iter().any(|(span, damage)| *damage == span.least));
    assert!(hits.iter().any(|(span, damage)| *damage == span.most));
    let expected = rolls.iter().map(|(odds, _)| odds.hit_percent as usize).sum::<usize>() / 100;
    assert!(rolls.len() > 2000 && hits.len().abs_diff(expected) * 50 < rolls.len());
}

#[test]
fn outside_an_expedition_a_monster_attacks_the_target_shown_unless_that_hero_has_fallen() {
    check_actions_of(Combat::Chance, 300, |it| {
        let battle = it.before.battle()?;
        let (mut fallen, mut held) = (Vec::new(), None);
        for event in it.events() {
            match *event {
                RpgEvent::Fell(fighter) => fallen.push(fighter),
                RpgEvent::Blow { by: Fighter::Monster(by), at, .. } => {
                    let shown = battle.monsters[by].intent.at?;
                    let right = !fallen.contains(&at) && (at == shown || fallen.contains(&shown));
                    held = Some(held.unwrap_or(true) && right);
                }
                _ => {}
            }
        }
        held
    });
}
