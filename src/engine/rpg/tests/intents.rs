//! What is shown is what happens, and each intent has its answers.

use super::random_play::{TRIED_ACTIONS, TriedAction, check_actions, check_actions_of};
use super::*;

/// Returns the forecast after the action, if that action ends the round and rolls no dice.
fn shown(it: &TriedAction) -> Option<BattleSnapshot> {
    it.after.battle().filter(|after| Some(after.round) != it.before.battle().map(|it| it.round))?;
    let rolls = it.blows().next().is_some_and(|blow| matches!(blow.0, Fighter::Hero(_)));
    let (action, mut waiting) = (it.accepted()?, it.before.battle()?.waiting(&it.before.party));
    let is_last = waiting.next() == action.actor() && waiting.next().is_none();
    let is_blow = matches!(action, Action::Attack(..) | Action::Cast(..));
    (is_last && !rolls && !is_blow).then(|| Some(BattleSnapshot::of(&it.before)?.after(action)))?
}

#[test]
fn the_round_costs_each_hero_and_monster_exactly_what_was_shown() {
    check_actions_of(Combat::Tactics, 500, |it| {
        let (end, now) = (shown(it)?.after_monsters(), BattleSnapshot::of(&it.after)?);
        let bars = |it: BattleSnapshot| {
            let heroes = it.party.into_iter().map(|hero| (hero.hp, hero.condition.shield));
            Vec::from_iter(
                heroes.chain(it.battle.monsters.into_iter().map(|it| (it.hp, it.shield))),
            )
        };
        Some(bars(end) == bars(now))
    });
}

#[test]
fn each_blow_of_a_hero_deals_what_its_forecast_says() {
    check_actions(1000, |it| {
        let forecast = BattleSnapshot::of(&it.before)?.blows_of(it.accepted()?);
        // The blows that come later, in the monsters' turn, are ripostes.
        let is_own = |blow: &(Fighter, Fighter, _, _)| matches!(blow.0, Fighter::Hero(_));
        let blows = Vec::from_iter(it.blows().filter(is_own).take(forecast.len()));
        let holds = |(shown, blow): (&BlowForecast, &(Fighter, Fighter, _, Option<u32>))| {
            let DamageRange { least, most } = shown.odds.damage;
            let next = it
                .events()
                .iter()
                .skip_while(|event| !matches!(event, RpgEvent::Blow { at, .. } if *at == blow.1))
                .nth(1);
            let has_fallen = next == Some(&RpgEvent::Fell(blow.1));
            blow.1 == shown.target.into()
                && blow.3.map_or(shown.odds.hit_percent < 100, |it| (least..=most).contains(&it))
                && shown.felling_percent != if has_fallen { 0 } else { 100 }
        };
        let is_cut_short = it.events().contains(&RpgEvent::Fell(it.action.actor()?.into()));
        let is_whole = blows.len() == forecast.len() || is_cut_short;
        (!forecast.is_empty()).then(|| is_whole && forecast.iter().zip(&blows).all(holds))
    });
    let splashes = |it: &&TriedAction| {
        let blows = it
            .accepted()
            .zip(BattleSnapshot::of(&it.before))
            .map(|(action, now)| now.blows_of(action));
        matches!(it.action, Action::Attack(..)) && blows.is_some_and(|blows| blows.len() > 1)
    };
    assert!(TRIED_ACTIONS.iter().filter(splashes).count() >= 10);
}

#[test]
fn a_wind_up_shows_the_damage_that_it_has_in_the_next_round() {
    let grew = std::cell::Cell::new(false);
    check_actions_of(Combat::Tactics, 200, |it| {
        let (end, next) = (shown(it)?.after_monsters().battle, it.after.battle()?);
        let (id, monster) = end.standing().find(|(_, it)| it.intent.is_winding_up)?;
        grew.set(grew.get() || monster.blow() != next.monsters[id].blow());
        Some(end.when_it_strikes(id).blow() == next.monsters[id].blow())
    });
    assert!(grew.get());
}

#[test]
fn no_hero_loses_more_than_the_worst_that_was_shown() {
    check_actions(500, |it| {
        let (action, mut waiting) = (it.accepted()?, it.before.battle()?.waiting(&it.before.party));
        let is_last = waiting.next() == action.actor() && waiting.next().is_none();
        let worst =
            BattleSnapshot::of(&it.before).filter(|_| is_last)?.after(action).after_monsters();
        it.after.battle()?;
        Some(worst.party.iter().zip(it.after.party.iter()).all(|(shown, hero)| hero.hp >= shown.hp))
    });
}

#[test]
fn each_monster_does_the_deed_shown_to_the_target_shown_for_the_number_shown() {
    let seen = std::cell::RefCell::new(Vec::new());
    check_actions_of(Combat::Tactics, 500, |it| {
        let (shown, events) = (shown(it)?, it.events());
        it.after.battle()?;
        let fell = |who: Fighter| events.contains(&RpgEvent::Fell(who));
        let keeps_its_word = |(id, monster): (MonsterId, &RpgMonster)| {
            let Intent { plan, at, is_winding_up } = monster.intent;
            let blows: Vec<_> = it.blows().filter(|blow| blow.0 == id.into()).collect();
            let changed = |who, is_it: fn(StatusChange) -> bool| {
                events.iter().any(|event| matches!(*event, RpgEvent::Changed(it, change) if Some(it) == who && is_it(change)))
            };
            let is_as_shown = |blow: &(_, Fighter, _, Option<u32>)| match blow.1 {
                Fighter::Hero(hero) => {
                    let odds = Odds::of_monster(monster, &shown.party[hero]);
                    monster.intent.threatens(hero)
                        && blow.3 == Some(odds.damage.most)
                        && odds.damage.least == odds.damage.most
                }
                own => at == Some(own) && blow.3 == Some(monster.blow().most),
            };
            seen.borrow_mut().push((plan.kind, is_winding_up));
            let is_done = match plan.kind {
                _ if is_winding_up => changed(Some(id.into()), |it| it == StatusChange::WindingUp),
                MoveKind::Strike | MoveKind::Drain | MoveKind::Weaken => blows.len() == 1,
                MoveKind::Sweep => !blows.is_empty(),
                MoveKind::Shield | MoveKind::Shell => {
                    changed(at, |it| matches!(it, StatusChange::Shielded(_)))
                }
                MoveKind::Heal => changed(at, |it| matches!(it, StatusChange::Healed(_))),
                MoveKind::Revive => changed(at, |it| matches!(it, StatusChange::Revived(_))),
                MoveKind::Rally => {
                    changed(Some(id.into()), |it| matches!(it, StatusChange::Rallied(_)))
                }
                MoveKind::Idle => true,
            };
            let is_excused =
                fell(id.into()) || changed(Some(id.into()), |it| it == StatusChange::Wasted);
            let strikes = monster.intent.hurts_now() || blows.is_empty();
            (is_done || is_excused) && strikes && blows.iter().all(is_as_shown)
        };
        Some(shown.battle.standing().all(keeps_its_word))
    });
    for plan in content().breeds().flat_map(|breed| breed.moves.clone()) {
        assert!(seen.borrow().contains(&(plan.kind, plan.wind_up)), "{plan:?} was never checked");
    }
}

#[test]
fn a_hero_misses_only_a_monster_that_shows_that_it_is_evading_and_damage_varies_little() {
    check_actions_of(Combat::Tactics, 300, |it| {
        let (odds, damage) = *it.shown_odds().first()?;
        let Fighter::Monster(at) = it.blows().next()?.1 else { return None };
        let is_evading = it.before.battle()?.monsters[at].stance() == Some(Stance::Evading);
        let raw = DamageSource::ATTACK.damage(&it.before.party[it.action.actor()?]);
        Some(
            (is_evading || damage.is_some() && odds.hit_percent == 100)
                && (raw.most - raw.middle()) * 100 <= 15 * raw.middle(),
        )
    });
    let tactics = TRIED_ACTIONS.iter().filter(|it| it.before.mode() == RpgMode::Expedition);
    assert!(tactics.flat_map(TriedAction::blows).any(|blow| blow.3.is_none()));
}

/// The tests that use this give exact numbers, which are those of rules 2.
fn facing(classes: &[Class], breeds: &[&str], first_move: usize) -> Rpg {
    let start = RpgStart { rules: Rules(2), ..start_on("PBS", Preset::Expedition, classes) };
    Rpg::begin(&start).unwrap().facing(breeds, first_move)
}

#[test]
fn a_wind_up_lands_a_round_later_unless_it_is_guarded_broken_or_turned() {
    let wound = |class, answer: fn(&Rpg) -> Action| {
        let mut game = facing(&[class], &["drake"], 0);
        game.act(ATTACK);
        assert_eq!(game.wounds(), [0]);
        let before = game.foe().hp;
        game.act(answer(&game));
        (game.wounds()[0], before - game.foe().hp)
    };
    assert_eq!(wound(Class::Warrior, |_| ATTACK).0, 58);
    assert_eq!(wound(Class::Warrior, |_| Action::Guard(FIRST)), (25, 0));
    assert_eq!(wound(Class::Warrior, |it| it.skill(FIRST, "bash", FOE)).0, 0);
    assert_eq!(wound(Class::Sorcerer, |it| it.skill(FIRST, "beguile", FOE)), (0, 38));
}

#[test]
fn the_tyrants_blaze_cannot_be_broken() {
    let mut game = facing(&[Class::Warrior], &["tyrant"], 1);
    game.act(game.skill(FIRST, "bash", FOE));
    assert_eq!(game.foe().intent.plan.kind, MoveKind::Sweep);
    assert!(game.foe().intent.hurts_now());
}

#[test]
fn a_challenge_draws_a_blow_from_a_friend_and_a_cover_takes_one() {
    let friend = HeroId(1);
    let wounds = |class, answer: fn(&Rpg) -> Action| {
        let mut game = facing(&[class, Class::Sorcerer], &["whelp"], 0);
        assert_eq!(game.foe().intent.target_hero(), Some(friend));
        game.act(answer(&game));
        game.act(Action::Attack(friend, FOE));
        game.wounds()
    };
    assert_eq!(wounds(Class::Warrior, |_| ATTACK), [0, 18]);
    assert_eq!(wounds(Class::Warrior, |it| it.skill(FIRST, "challenge", FIRST)), [7, 0]);
    assert_eq!(wounds(Class::Paladin, |it| it.skill(FIRST, "cover", HeroId(1))), [0, 0]);
}

#[test]
fn a_blow_at_a_fallen_hero_is_lost() {
    let mut game = facing(&[Class::Warrior, Class::Sorcerer], &["whelp", "whelp"], 0);
    game.party[HeroId(1)].hp = 1;
    game.act(ATTACK);
    let events = game.act(Action::Guard(HeroId(1)));
    assert!(events.contains(&RpgEvent::Changed(MonsterId(1).into(), StatusChange::Wasted)));
    assert_eq!(game.wounds()[0], 0);
}

#[test]
fn lightning_ends_evasion() {
    let mut game = facing(&[Class::Sorcerer, Class::Warrior], &["wisp"], 0);
    let chance = |game: &mut Rpg| {
        Odds::of_hero(&game.party[HeroId(1)].clone(), DamageSource::ATTACK, &game.foe()).hit_percent
    };
    assert_eq!(chance(&mut game), 20);
    game.act(game.skill(FIRST, "storm", FIRST));
    assert_eq!(chance(&mut game), 100);
    assert!(game.foe().hp < game.foe().max_hp);
}

#[test]
fn a_sting_weakens_for_two_rounds_unless_the_hero_guards() {
    for (answer, rounds) in [(ATTACK, 2), (Action::Guard(FIRST), 0)] {
        let mut game = facing(&[Class::Warrior], &["scorpion"], 0);
        let blow = |game: &mut Rpg| {
            Odds::of_hero(&game.party[FIRST].clone(), DamageSource::ATTACK, &game.foe()).damage.most
        };
        let usual = blow(&mut game);
        game.act(answer);
        let weak = (0..3).filter(|_| (blow(&mut game) < usual, game.act(Action::Guard(FIRST))).0);
        assert_eq!(weak.count(), rounds);
    }
}

#[test]
fn the_mirror_returns_a_blow_and_the_queen_raises_her_brood() {
    let mut game = facing(&[Class::Warrior, Class::Paladin], &["mirror"], 1);
    game.act(ATTACK);
    assert_eq!(game.wounds(), [(game.foe().max_hp - game.foe().hp) * 7 / 10, 0]);

    let mut game = facing(&[Class::Warrior], &["queen", "whelp"], 0);
    game.monsters_mut()[1].hp = 0;
    game.act(Action::Guard(FIRST));
    game.act(Action::Guard(FIRST));
    assert!(game.monsters_mut()[1].is_standing());
}

#[test]
fn the_mirror_never_returns_more_than_was_shown() {
    for rolls in 0..30 {
        let mut game = facing(&[Class::Warrior, Class::Paladin], &["mirror"], 1);
        (0..rolls).for_each(|_| _ = game.dice.of(DicePurpose::Blows).below(2));
        let shown = BattleSnapshot::of(&game).unwrap().after(ATTACK).party[FIRST].hp;
        game.act(ATTACK);
        assert!(game.party[FIRST].hp >= shown);
    }
}

#[test]
fn a_sweep_lands_on_everyone_before_a_riposte_fells_the_monster() {
    let mut game = facing(&[Class::Warrior, Class::Paladin], &["wyrm"], 0);
    let sword = content().gear().find(|it| it.id == "duelling-sword").unwrap();
    game.party[FIRST].receive(Item::of_gear(content(), sword, 1));
    let slot = game.party[FIRST].items().last().unwrap().0;
    game.party[FIRST].equip(slot);
    game.monsters_mut()[0].hp = 1;
    game.act(Action::Guard(FIRST));
    let strikers = game.act(Action::Guard(HeroId(1))).into_iter().filter_map(|event| match event {
        RpgEvent::Blow { by, .. } => Some(by),
        _ => None,
    });
    assert_eq!(Vec::from_iter(strikers), [FOE.into(), FOE.into(), FIRST.into()]);
}

/// This makes sure that no perk or piece of gear has a text but no effect.
#[test]
fn every_trait_changes_how_a_run_goes() {
    let story = |traits: &Traits| {
        let start = RpgStart::of_preset(Preset::Expedition, &Class::ALL, 1, Seed(4));
        let mut game = Rpg::begin(&start).unwrap();
        game.party
            .iter_mut()
            .for_each(|hero| hero.grow(|hero| hero.perk_traits = traits.clone().into()));
        let (mut bot, mut story) = (bot::Bot::new(bot::Style::Tactician), Vec::new());
        while let Some(action) = bot.choose(&game) {
            story.push((game.act(action), game.wounds(), game.party[FIRST].mp));
        }
        story
    };
    let all = content()
        .perks()
        .map(|it| it.traits.clone())
        .chain(content().gear().map(|it| it.traits.clone()));
    let plain = story(&Traits::default());
    let mut singles: std::collections::BTreeMap<_, _> =
        all.flat_map(|it| it.iter().collect::<Vec<_>>()).collect();
    while let Some((it, amount)) = singles.pop_first() {
        assert!(story(&Traits::of(it, amount)) != plain, "{it:?}");
    }
}
