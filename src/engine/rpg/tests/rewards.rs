//! The rewards for an elite or a boss, and the trader who comes after a boss.

use super::*;

const SECOND: HeroId = HeroId(1);

fn with_reward(id: &str, classes: &[Class], breeds: &[&str]) -> Rpg {
    let mut game = game_on("PBS", Preset::Expedition, classes);
    game.party.take_perk(content().perk(id));
    game.facing(breeds, 0)
}

fn pick_all(game: &mut Rpg) -> Vec<PerkSource> {
    let mut sources = Vec::new();
    while let Some(perk) = game.perks_on_offer().first().copied() {
        sources.push(perk.source);
        game.act(Action::Pick(CardId(0)));
    }
    sources
}

#[test]
fn an_elite_and_a_boss_give_a_reward_and_after_a_boss_the_party_can_trade() {
    use PerkSource::{Level, Reward};
    let mut game = on_floor("PBGT.S");
    for (earned, phase) in
        [(&[][..], Phase::Grid), (&[Reward, Level], Phase::Grid), (&[Reward, Level], Phase::Market)]
    {
        assert_eq!(game.check(Action::Trade), Err(RpgRefusal::NoMarket));
        game.act(RIGHT);
        game.win_at_once();
        assert_eq!((&pick_all(&mut game)[..], &game.phase), (earned, &phase));
    }
    let stock = game.wares().to_vec();
    for action in [Action::Leave, RIGHT, LEFT, Action::Trade] {
        game.act(action);
    }
    assert!(!stock.is_empty() && game.wares() == stock);
}

#[test]
fn a_skill_is_replaced_only_once_and_a_hero_alone_gets_nothing_meant_for_a_party() {
    let mut game = game_on("P?S", Preset::Expedition, &[Class::Warrior]);
    game.rewards_due = 99;
    game.act(RIGHT);
    game.act(Action::Pick(CardId(2)));
    assert_eq!(pick_all(&mut game).len(), 2 + 5);
    assert!(game.party[FIRST].skills().all(|(_, skill)| skill.replaces.is_some()));
    assert!(game.party.perks().iter().all(|perk| !perk.needs_company));
}

#[test]
fn second_life_revives_a_hero_who_may_then_act() {
    let mut game = with_reward("second-life", &[Class::Paladin, Class::Warrior], &["drake"]);
    game.party[SECOND].hp = 0;
    game.act(game.skill(FIRST, "second-life", SECOND));
    assert!(game.party[SECOND].hp > 1 && game.check_turn(SECOND).is_ok());
}

#[test]
fn phalanx_makes_every_hero_guard_and_leaves_the_others_their_turns() {
    let mut game = with_reward("phalanx", &[Class::Warrior, Class::Paladin], &["drake"]);
    game.act(game.skill(FIRST, "phalanx", FIRST));
    assert!(
        game.party.iter().all(|hero| hero.condition.is_guarding) && game.check_turn(SECOND).is_ok()
    );
}

#[test]
fn a_felling_attack_or_a_potion_may_leave_the_hero_the_turn() {
    let mut game = with_reward("onslaught", &[Class::Warrior], &["drake", "whelp"]);
    game.monsters_mut()[0].hp = 1;
    game.act(ATTACK);
    assert_eq!((game.battle().unwrap().round, game.check_turn(FIRST)), (1, Ok(())));

    let mut game = with_reward("belt-pouch", &[Class::Warrior], &["drake"]);
    game.party[FIRST].hp = 1;
    game.act(Action::Drink(FIRST, BagSlot(2)));
    assert_eq!((game.battle().unwrap().round, game.check_turn(FIRST)), (1, Ok(())));
}

#[test]
fn inspiration_makes_only_the_first_skill_free() {
    let mut game = with_reward("inspiration", &[Class::Sorcerer, Class::Warrior], &["drake"]);
    game.act(game.skill(FIRST, "storm", FIRST));
    let hero = &game.party[FIRST];
    assert!(hero.mp == hero.max_mp() && hero.skills().all(|(_, skill)| hero.skill_cost(skill) > 0));
}
