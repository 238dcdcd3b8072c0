//! One small test for each rule of battles, markets and victory.

use super::*;
use crate::engine::rpg::monster::MonsterBoost;

fn in_battle(preset: Preset, classes: &[Class]) -> Rpg {
    let mut game = game_on("PBBM", preset, classes);
    game.act(RIGHT);
    game
}

fn give(game: &mut Rpg, form: Form) -> BagSlot {
    game.party[FIRST].receive(Item::usual(content(), form, 1, 0))
}

#[test]
fn there_is_one_monster_for_each_hero_at_that_heros_level() {
    let mut start = start_on("PBBM", Preset::Explorer, &Class::ALL);
    start.party[0].level = 7;
    start.party[2].level = 3;
    let mut game = Rpg::begin(&start).unwrap();
    game.act(RIGHT);
    assert_eq!(game.monsters_mut().iter().map(|it| it.level).collect::<Vec<_>>(), [7, 1, 3]);
}

#[test]
fn each_kind_excels_and_grows_fastest_in_its_own_value() {
    let values = |family, level| {
        let monster = RpgMonster::new(content(), family, level, 0, MonsterBoost::default());
        [monster.damage().middle(), monster.defence(), monster.dodge()]
    };
    for (own, family) in MonsterFamily::ALL.into_iter().enumerate() {
        let growth = |family| values(family, 10)[own] - values(family, 1)[own];
        for other in MonsterFamily::ALL.into_iter().filter(|other| *other != family) {
            assert!(
                values(family, 1)[own] > values(other, 1)[own] && growth(family) > growth(other)
            );
        }
    }
}

#[test]
fn explorer_lets_any_hero_act_once_and_skirmish_keeps_the_party_order() {
    let last_attacks = Action::Attack(HeroId(2), MonsterId(0));
    let mut explorer = in_battle(Preset::Explorer, &Class::ALL);
    explorer.act(last_attacks);
    assert_eq!(explorer.check(last_attacks), Err(RpgRefusal::HasActed));
    assert_eq!(
        in_battle(Preset::Skirmish, &Class::ALL).check(last_attacks),
        Err(RpgRefusal::OutOfTurn)
    );
}

#[test]
fn the_fine_that_one_hero_cannot_pay_is_taken_from_the_others() {
    for (preset, before, after) in [
        (Preset::Explorer, [30, 150, 500], [0, 0, 380]),
        (Preset::Explorer, [30, 0, 120], [0, 0, 0]),
        (Preset::Skirmish, [30, 151, 0], [15, 76, 0]),
    ] {
        let mut game = in_battle(preset, &Class::ALL);
        for (hero, coins) in (0..).map(HeroId).zip(before) {
            let held = game.party.coins(hero);
            game.party.pay(hero, held);
            game.party.earn(hero, coins);
        }
        game.act(Action::GiveUp);
        assert_eq!((game.purses(), game.at()), (after.to_vec(), game.world.start()));
    }
}

#[test]
fn a_battle_block_stays_marked_and_wounded_until_it_is_won() {
    let mut game = in_battle(Preset::Explorer, &Class::ALL);
    let (block, monsters) = (game.at(), game.monsters_mut());
    monsters[0].hp = 0;
    monsters[1].hp = 9;
    let wounded = monsters.clone();
    game.act(Action::GiveUp);
    assert_eq!(
        (game.world.block(block), game.world.is_visited(block)),
        (Block::Battle(Rank::Common), false)
    );
    game.act(RIGHT);
    let outline = |monsters: &[RpgMonster]| {
        Vec::from_iter(monsters.iter().map(|it| (it.breed, it.name, it.hp)))
    };
    assert_eq!(outline(game.monsters_mut()), outline(&wounded));
    game.win_battle();
    assert_eq!((game.world.block(block), game.world.is_visited(block)), (Block::Cleared, true));
}

#[test]
fn the_last_battle_block_holds_stronger_named_guardians() {
    let mut game = in_battle(Preset::Explorer, &[Class::Warrior]);
    assert!(!game.battle().unwrap().has_guardians());
    game.win_battle();
    game.act(RIGHT);
    let guardian = game.monsters_mut()[0];
    let usual = RpgMonster::new(
        content(),
        guardian.breed.family,
        guardian.level,
        guardian.name,
        MonsterBoost::default(),
    );
    assert!(guardian.max_hp > usual.max_hp && guardian.damage().most > usual.damage().most);
    assert!(guardian.guardian);
}

#[test]
fn two_wins_bring_a_level() {
    let mut game = game_on("PBBBM", Preset::Explorer, &[Class::Sorcerer]);
    for (level, coins) in [(1, 190), (2, 255)] {
        game.act(RIGHT);
        game.win_battle();
        assert_eq!((game.party[FIRST].level, game.party.coins(FIRST)), (level, coins));
    }
}

#[test]
fn a_raise_does_not_stack_and_lasts_until_the_next_battle_ends() {
    let mut game = game_on("PBBM", Preset::Explorer, &[Class::Warrior]);
    let [slot, _] = [(); 2].map(|()| give(&mut game, Form::Potion(Potion::Raise(Stat::Strength))));
    game.act(Action::Drink(FIRST, slot));
    assert_eq!(game.check(Action::Drink(FIRST, slot)), Err(RpgRefusal::AlreadyRaised));
    game.act(RIGHT);
    assert_eq!(game.party[FIRST].stat(Stat::Strength), 20);
    game.act(Action::GiveUp);
    assert_eq!(game.party[FIRST].stat(Stat::Strength), 15);
}

#[test]
fn a_two_handed_weapon_costs_dodge_and_changing_to_it_costs_the_turn() {
    let mut game = in_battle(Preset::Explorer, &Class::ALL);
    let hit_percent = |game: &Rpg| {
        Odds::of_monster(&game.battle().unwrap().monsters[0], &game.party[FIRST]).hit_percent
    };
    let (before, axe) = (hit_percent(&game), give(&mut game, Form::Weapon(Weapon::Axe)));
    game.act(Action::Equip(FIRST, axe));
    assert_eq!(hit_percent(&game), before + content().numbers.free_hand_dodge);
    assert_eq!(game.check_turn(FIRST), Err(RpgRefusal::HasActed));
}

#[test]
fn recovery_stops_after_round_twenty() {
    let mut game = in_battle(Preset::Explorer, &[Class::Sorcerer]);
    for round in 1..=25 {
        game.party[FIRST].rest();
        game.party[FIRST].mp = 0;
        game.monsters_mut()[0].hp = 1;
        let fiddle = if round % 2 == 1 { Action::Unequip } else { Action::Equip };
        game.act(fiddle(FIRST, BagSlot(0)));
        let recovered = [game.party[FIRST].mp > 0, game.monsters_mut()[0].hp > 1];
        assert_eq!(recovered, [round <= 20; 2], "round {round}");
    }
}

#[test]
fn a_market_keeps_its_own_stock_until_a_hero_gains_a_level() {
    let mut game = game_on("PMMB", Preset::Explorer, &[Class::Warrior]);
    let look = |game: &mut Rpg| {
        game.act(Action::Enter);
        let wares = game.wares().to_vec();
        game.act(Action::Leave);
        wares
    };
    assert_eq!(game.act(RIGHT), [RpgEvent::Reached]);
    let first = look(&mut game);
    assert_eq!(look(&mut game), first);
    game.act(RIGHT);
    assert_ne!(look(&mut game), first);
    game.party[FIRST].level = 4;
    assert!(look(&mut game).iter().all(|ware| ware.item.level == 4));
}

#[test]
fn giving_up_lowers_the_score_of_the_victory() {
    let score = |give_ups| {
        let mut game = game_on("PMB", Preset::Explorer, &[Class::Warrior]);
        for _ in 0..give_ups {
            [RIGHT, RIGHT, Action::GiveUp].into_iter().for_each(|action| _ = game.act(action));
        }
        game.act(RIGHT);
        game.act(RIGHT);
        assert_eq!(game.win_battle().last(), Some(&RpgEvent::Victory));
        game.act(Action::Retire);
        assert_eq!(game.outcome(), Outcome::Won);
        game.score()
    };
    assert_eq!([score(1), score(2), score(30)], [1225, 1150, 1]);
}

#[test]
fn a_streak_scores_against_stronger_monsters_until_a_battle_is_lost() {
    let mut game = game_on("PBBBBM", Preset::Skirmish, &[Class::Warrior]);
    game.act(RIGHT);
    game.win_battle();
    let victory_score = game.score();
    game.act(Action::PlayOn);
    game.act(RIGHT);
    let monster = game.monsters_mut()[0];
    assert!(
        monster.max_hp
            > RpgMonster::new(content(), monster.breed.family, 1, 0, MonsterBoost::default())
                .max_hp
    );
    game.win_battle();
    game.act(RIGHT);
    game.act(Action::GiveUp);
    assert_eq!((game.outcome(), game.streak()), (Outcome::Won, Some(2)));
    assert!(game.score() >= victory_score + 125);
}
