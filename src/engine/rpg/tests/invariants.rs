//! What must always hold, over seeded runs of random legal and illegal actions.

use std::sync::LazyLock;

use super::*;
use crate::engine::dice::Dice;
use crate::engine::rpg::bot::{Bot, Style};

struct Move {
    before: Rpg,
    action: Action,
    result: Result<Vec<Event>, Refusal>,
    after: Rpg,
}

fn random_start(seed: Seed, dice: &mut Dice) -> Start {
    let classes: Vec<Class> = (0..=dice.below(3)).map(|_| Class::ALL[dice.below(3)]).collect();
    let mut start = Start::of_preset(Preset::Explorer, &classes, 1, seed);
    start.party.iter_mut().for_each(|recruit| recruit.level = dice.between(1, 10));
    let mut either = || Preset::ALL[dice.below(2)].options();
    start.options = Options {
        terrain: either().terrain,
        origin: either().origin,
        encounters: either().encounters,
        order: either().order,
        penalty: either().penalty,
        goal: either().goal,
    };
    Start { world: Source::Random { width: 6, height: 5 }, ..start }
}

/// Its places reach one past what exists.
fn random_action(game: &Rpg, dice: &mut Dice) -> Action {
    let [hero, other] = [(); 2].map(|()| HeroId(dice.below(game.party.len() + 1)));
    let bag = game.party.get(hero.0).map_or(0, |hero| hero.bag.len());
    let (slot, shelf) = (Slot(dice.below(bag + 1)), Shelf(dice.below(game.wares().len() + 1)));
    let target = MonsterId(dice.below(game.party.len() + 1));
    match dice.below(40) {
        0..4 => Action::Step(Dir::ALL[dice.below(4)]),
        4..7 => Action::Enter,
        7 => Action::Leave,
        8..13 => Action::Buy(hero, shelf),
        13..15 => Action::BuyAndEquip(hero, shelf),
        15 => Action::Sell(hero, slot),
        16..18 => Action::Equip(hero, slot),
        18 => Action::Unequip(hero, slot),
        19..22 => Action::Drink(hero, slot),
        22 => Action::Give(hero, slot, other),
        23 => Action::Pay(hero, [0, 40, 300, u32::MAX][dice.below(4)], other),
        24..26 => Action::Attack(hero, target),
        26..38 => Action::Cast(hero, slot, target),
        38 if dice.chance(20) => Action::GiveUp,
        _ => Action::PlayOn,
    }
}

/// The bot's actions are mixed in, so that the runs get somewhere.
static MOVES: LazyLock<Vec<Move>> = LazyLock::new(|| {
    let (mut moves, mut dice) = (Vec::new(), Dice::new(Seed(3)));
    for seed in (0..120).map(Seed) {
        let mut game = Rpg::begin(&random_start(seed, &mut dice)).unwrap();
        // Rich enough to buy what the rest needs.
        game.party.iter_mut().for_each(|hero| hero.earn(dice.between(0, 600)));
        let mut bot = Bot::new(Style::Sensible);
        for _ in 0..400 {
            let proposal = dice.chance(20).then(|| bot.choose(&game)).flatten();
            let proposal = proposal.filter(|action| *action != Action::Retire);
            let tries = if dice.chance(40) { 20 } else { 0 };
            let mut draws = (0..tries).map(|_| random_action(&game, &mut dice));
            let legal = proposal.or_else(|| draws.find(|action| game.check(*action).is_ok()));
            let action = legal.unwrap_or_else(|| random_action(&game, &mut dice));
            let (before, result) = (game.clone(), game.apply(&action));
            moves.push(Move { before, action, result, after: game.clone() });
        }
    }
    moves
});

/// Checks every move, and that `holds` found enough of them to apply to.
fn for_moves(least: usize, holds: impl Fn(&Move) -> Option<bool>) {
    let verdicts = MOVES.iter().filter_map(|it| Some((it, holds(it)?)));
    let checked = verdicts.inspect(|(it, held)| assert!(held, "{:?}: {:?}", it.action, it.result));
    let count = checked.count();
    assert!(count >= least, "only {count} moves were checked");
}

impl Move {
    fn events(&self) -> &[Event] {
        self.result.as_deref().unwrap_or_default()
    }

    fn accepted(&self) -> Option<Action> {
        self.result.is_ok().then_some(self.action)
    }

    fn blows(&self) -> impl Iterator<Item = (Fighter, Fighter, Option<Item>, Option<u32>)> {
        self.events().iter().filter_map(|event| match *event {
            Event::Blow { by, at, spell, damage } => Some((by, at, spell, damage)),
            _ => None,
        })
    }

    /// The battle before and after, if it went on.
    fn battles(&self) -> Option<(&Battle, &Battle)> {
        self.before.battle().zip(self.after.battle())
    }

    /// What the window shows for each blow. A hero's comes first, and may change the monsters'.
    fn shown_odds(&self) -> Vec<(Odds, Option<u32>)> {
        let Some(battle) = self.before.battle() else { return Vec::new() };
        let changes_nothing = matches!(self.action, Action::Attack(..));
        let odds = |(by, at, spell, damage)| match (by, at) {
            (Fighter::Hero(by), Fighter::Monster(at)) => {
                Some((Odds::of_hero(&self.before.party[by], spell, &battle.monsters[at]), damage))
            }
            (Fighter::Monster(by), Fighter::Hero(at)) if changes_nothing => {
                Some((Odds::of_monster(&battle.monsters[by], &self.before.party[at]), damage))
            }
            _ => None,
        };
        self.blows().filter_map(odds).collect()
    }
}

#[test]
fn hp_and_mp_stay_within_their_maximum_and_are_full_outside_battle() {
    for_moves(1000, |Move { after, .. }| {
        let mut monsters = after.battle().into_iter().flat_map(|battle| &battle.monsters);
        let sound = |hero: &Hero| match after.battle() {
            Some(_) => hero.hp <= hero.max_hp() && hero.mp <= hero.max_mp(),
            None => (hero.hp, hero.mp) == (hero.max_hp(), hero.max_mp()),
        };
        Some(after.party.iter().all(sound) && monsters.all(|it| it.hp <= it.max_hp))
    });
}

#[test]
fn no_hero_pays_more_than_the_purse_holds() {
    for_moves(300, |it| {
        let due = match it.accepted()? {
            Action::Buy(hero, shelf) | Action::BuyAndEquip(hero, shelf) => {
                vec![(hero.0, it.before.wares()[shelf.0].item.price())]
            }
            Action::Pay(hero, coins, _) => vec![(hero.0, coins)],
            Action::GiveUp => it.before.penalty().into_iter().enumerate().collect(),
            _ => return None,
        };
        let (before, after) = (it.before.purses(), it.after.purses());
        Some(due.iter().all(|&(hero, due)| before[hero].checked_sub(due) == Some(after[hero])))
    });
}

#[test]
fn a_hit_takes_its_damage_and_never_heals() {
    for_moves(300, |it| {
        let (before, after) = it.battles().filter(|(before, after)| before.round == after.round)?;
        let (_, Fighter::Monster(at), _, Some(damage)) = it.blows().next()? else { return None };
        Some(damage >= 1 && after.monsters[at].hp == before.monsters[at].hp.saturating_sub(damage))
    });
}

#[test]
fn every_blow_can_hit_and_a_hit_deals_at_least_one() {
    let can_hurt = |odds: Odds| odds.hit_percent > 0 && odds.damage.least >= 1;
    for_moves(1000, |it| Some(can_hurt(it.shown_odds().first()?.0)));

    let recruit = |level| Hero::new(Recruit { name: "A".into(), class: Class::Sorcerer, level }, 0);
    let monster = |kind, level| Monster::new(kind, level, 0, Default::default());
    let (mut novice, mut master) = (recruit(1), recruit(tuning::TOP_LEVEL));
    novice.bag.clear();
    master.gain(Potion::Raise(Stat::Agility), 1000);
    for kind in Kind::ALL {
        assert!(can_hurt(Odds::of_hero(&novice, None, &monster(kind, tuning::TOP_LEVEL))));
        assert!(can_hurt(Odds::of_monster(&monster(kind, 1), &master)));
    }
}

#[test]
fn every_battle_ends_even_if_nobody_strikes_back() {
    for_moves(100, |it| {
        it.events().iter().find(|event| matches!(event, Event::BattleBegan { .. }))?;
        let mut game = it.after.clone();
        game.party.iter_mut().for_each(|hero| *hero = Hero::new(hero_again(hero), 0));
        for _ in 0..5000 {
            let Some(battle) = game.battle() else { return Some(true) };
            let hero = battle.waiting(&game.party).next()?;
            let armed = game.party[hero].weapon().is_some();
            game.act(if armed { Action::Unequip } else { Action::Equip }(hero, Slot(0)));
        }
        Some(false)
    });

    fn hero_again(hero: &Hero) -> Recruit {
        Recruit { name: hero.name.clone(), class: hero.class, level: hero.level }
    }
}

#[test]
fn no_spell_is_cast_without_the_mp() {
    for_moves(100, |it| {
        let Action::Cast(hero, slot, _) = it.accepted()? else { return None };
        let caster = &it.before.party[hero];
        let left = caster.mp.checked_sub(caster.bag[slot].item.mp_cost());
        let same_round = it.battles().is_some_and(|(before, after)| before.round == after.round);
        Some(left.is_some() && (!same_round || left == Some(it.after.party[hero].mp)))
    });
    for_moves(20, |it| matches!(it.result, Err(Refusal::LacksMp(_))).then_some(true));
}

#[test]
fn no_item_is_used_below_its_level() {
    for_moves(30, |it| {
        let (Action::Cast(hero, slot, _) | Action::Drink(hero, slot) | Action::Equip(hero, slot)) =
            it.action
        else {
            return None;
        };
        let hero = it.before.party.get(hero.0)?;
        (hero.bag.get(slot.0)?.item.level > hero.level).then_some(it.result.is_err())
    });
    let fits = |hero: &Hero| hero.bag.iter().all(|it| !it.equipped || it.item.level <= hero.level);
    for_moves(1000, |it| Some(it.after.party.iter().all(fits)));
}

#[test]
fn an_effect_lasts_three_rounds_is_renewed_and_restores_the_old_value() {
    let value = |monster: &Monster, school| match school {
        School::Ice => monster.damage().middle(),
        School::Fire => monster.defence(),
        School::Lightning => monster.dodge(),
    };
    let mut dice = Dice::new(Seed(5));
    for school in School::ALL.repeat(10) {
        let start = Start {
            seed: Seed(dice.below(999) as u64),
            ..start_on("PBBM", Preset::Explorer, &[Class::Sorcerer])
        };
        let mut game = Rpg::begin(&start).unwrap();
        let spell = Item::usual(Form::Spell { school, strong: false }, 1, 0);
        let cast = Action::Cast(FIRST, game.party[FIRST].receive(spell), MonsterId(0));
        game.act(RIGHT);
        let (usual, mut lowered, mut last_hit) = (value(&game.monsters_mut()[0], school), None, 0);
        for round in 1..30 {
            game.party[FIRST].rest();
            game.monsters_mut()[0].hp = game.monsters_mut()[0].max_hp;
            let action = if dice.chance(40) { cast } else { Action::Attack(FIRST, MonsterId(0)) };
            if let Event::Blow { spell: Some(_), damage: Some(_), .. } = game.act(action)[0] {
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
        let Rpg { dice, markets, party, at, phase, victorious, tally, turns, world, .. } =
            game.clone();
        (dice, markets, party, at, phase, victorious, tally, turns, world.visited_count())
    };
    for_moves(1000, |it| {
        let refusal = it.result.as_ref().err()?;
        let was_foretold = it.before.check(it.action).as_ref() == Err(refusal);
        Some(
            was_foretold
                && refusal.to_string().ends_with('.')
                && state(&it.before) == state(&it.after),
        )
    });
    let is_purchase = |it: &Move| matches!(it.action, Action::Buy(..));
    for_moves(50, |it| {
        (is_purchase(it) && matches!(it.result, Err(Refusal::LacksCoins(_))))
            .then(|| it.before.wares() == it.after.wares())
    });
}

#[test]
fn selling_or_passing_on_equipped_gear_unequips_it() {
    for_moves(30, |it| {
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
    for_moves(500, |it| {
        let earns =
            matches!(it.accepted()?, Action::Step(_) | Action::Attack(..) | Action::Cast(..));
        (!earns).then(|| wealth(&it.after) <= wealth(&it.before))
    });
}

#[test]
fn the_odds_shown_are_the_odds_rolled() {
    let rolls: Vec<_> = MOVES.iter().flat_map(Move::shown_odds).collect();
    let hits: Vec<_> =
        rolls.iter().filter_map(|(odds, hit)| Some((odds.damage, (*hit)?))).collect();
    assert!(hits.iter().all(|(span, damage)| (span.least..=span.most).contains(damage)));
    assert!(hits.iter().any(|(span, damage)| *damage == span.least));
    assert!(hits.iter().any(|(span, damage)| *damage == span.most));
    let expected = rolls.iter().map(|(odds, _)| odds.hit_percent as usize).sum::<usize>() / 100;
    assert!(rolls.len() > 2000 && hits.len().abs_diff(expected) * 50 < rolls.len());
}

#[test]
fn a_monster_attacks_the_target_shown_unless_that_hero_has_fallen() {
    for_moves(300, |it| {
        let battle = it.before.battle()?;
        let (mut fallen, mut held) = (Vec::new(), None);
        for event in it.events() {
            match *event {
                Event::Fell(fighter) => fallen.push(fighter),
                Event::Blow { by: Fighter::Monster(by), at, .. } => {
                    let shown = Fighter::Hero(battle.target(by));
                    let right = !fallen.contains(&at) && (at == shown || fallen.contains(&shown));
                    held = Some(held.unwrap_or(true) && right);
                }
                _ => {}
            }
        }
        held
    });
}
