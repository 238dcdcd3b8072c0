//! The tricks of the bosses that rules 3 added, and what a broken intent costs a monster.

use super::*;

fn facing(classes: &[Class], breed: &str, first_move: usize) -> Rpg {
    game_on("PBS", Preset::Expedition, classes).facing(&[breed], first_move)
}

#[test]
fn poison_hurts_in_each_round_unless_it_was_guarded_against_or_is_cured() {
    let mut guarded = facing(&[Class::Paladin], "hydra", 0);
    guarded.act(Action::Guard(FIRST));
    assert_eq!(guarded.party[FIRST].condition.poison, 0);

    let mut game = facing(&[Class::Paladin], "hydra", 0);
    game.act(ATTACK);
    let (poison, wound) = (game.party[FIRST].condition.poison, game.wounds()[0]);
    let mut cured = game.clone();
    // The Hydra only winds up in this round.
    game.act(Action::Guard(FIRST));
    assert!(poison > 0 && game.wounds() == [wound + poison]);
    cured.act(cured.skill(FIRST, "mend", FIRST));
    assert!(cured.party[FIRST].condition.poison == 0 && cured.wounds()[0] < wound);
}

#[test]
fn poison_never_takes_the_last_hp() {
    let mut game = facing(&[Class::Paladin], "hydra", 1);
    (game.party[FIRST].hp, game.party[FIRST].condition.poison) = (3, 50);
    game.act(ATTACK);
    assert_eq!(game.party[FIRST].hp, 1);
}

#[test]
fn the_crabs_burst_is_as_strong_as_what_is_left_of_its_shell() {
    let mut game = facing(&[Class::Warrior], "crab", 0);
    game.act(Action::Guard(FIRST));
    let whole = game.foe();
    assert_eq!(whole.shield, whole.max_hp / 5);
    let blow = |shield| {
        let mut crab = whole;
        crab.shield = shield;
        crab.blow().most
    };
    assert_eq!([whole.shield, whole.shield / 2, 0].map(blow), [58, 36, 14]);
    game.act(Action::Guard(FIRST));
    assert_eq!(game.foe().shield, 0);
}

#[test]
fn the_keeper_grows_stronger_for_each_skill_or_spell_while_he_listens() {
    let fury = |first_move, answer: fn(&Rpg) -> Action| {
        let mut game = facing(&[Class::Sorcerer, Class::Warrior], "keeper", first_move);
        game.act(answer(&game));
        game.foe().fury
    };
    assert_eq!(fury(0, |it| it.skill(FIRST, "storm", FIRST)), 15);
    assert_eq!(fury(0, |_| Action::Cast(FIRST, BagSlot(2), FOE)), 15);
    assert_eq!(fury(0, |_| ATTACK), 0);
    assert_eq!(fury(1, |it| it.skill(FIRST, "storm", FIRST)), 0);
}

#[test]
fn a_monster_whose_intent_was_broken_takes_more_damage_until_the_round_ends() {
    let mut game = facing(&[Class::Warrior, Class::Paladin], "drake", 0);
    let blow = |game: &mut Rpg| {
        Odds::of_hero(&game.party[HeroId(1)].clone(), DamageSource::ATTACK, &game.foe()).damage.most
    };
    let usual = blow(&mut game);
    game.act(game.skill(FIRST, "bash", FOE));
    assert!(blow(&mut game) >= usual * 13 / 10);
    game.act(Action::Guard(HeroId(1)));
    assert_eq!(blow(&mut game), usual);
}
