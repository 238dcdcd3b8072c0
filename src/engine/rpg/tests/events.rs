//! Events, keys and doors.

use std::collections::BTreeSet;

use super::*;

fn meeting(id: &str) -> Rpg {
    let mut game = on_floor("PTS");
    game.phase = Phase::Choosing(Offer::Event(content().events().find(|it| it.id == id).unwrap()));
    game
}

#[test]
fn each_choice_of_each_event_changes_the_game_and_walking_on_does_not() {
    assert!(content().events().count() >= 12);
    for event in content().events() {
        let after = |card| {
            let mut game = meeting(&event.id);
            game.party.keys = 1;
            game.party.earn(FIRST, 500);
            game.party.iter_mut().for_each(|hero| (hero.hp, hero.mp) = (hero.hp / 2, hero.mp / 2));
            let before = game.party.clone();
            game.act(Action::Pick(CardId(card)));
            game.party != before
        };
        assert_eq!([0, 1, 2].map(after), [true, true, false], "{}", event.id);
    }
}

#[test]
fn a_choice_that_the_party_cannot_pay_for_is_refused_and_a_wound_fells_nobody() {
    let pick = |card| Action::Pick(CardId(card));
    assert_eq!(meeting("prisoner").check(pick(0)), Err(RpgRefusal::NoKey));
    assert_eq!(meeting("veteran").check(pick(0)), Err(RpgRefusal::LacksCoins(45)));
    let mut game = meeting("rubble");
    game.party.iter_mut().for_each(|hero| (hero.hp, hero.mp) = (1, 0));
    assert!(matches!(game.check(pick(1)), Err(RpgRefusal::LacksMp(_))));
    game.act(pick(0));
    assert!(game.party.keys == 1 && game.party.iter().all(|hero| hero.hp == 1));
}

#[test]
fn an_event_can_weaken_the_boss_that_is_shown_on_the_map() {
    let mut game = meeting("sleeper");
    let boss_hp = |game: &Rpg| game.monsters_at(Cell::new(1, 0))[0].max_hp;
    let before = boss_hp(&game);
    game.act(Action::Pick(CardId(0)));
    assert_eq!((boss_hp(&game) * 100 + before / 2) / before, 84);
}

#[test]
fn no_event_comes_twice_while_another_is_unmet_and_each_cell_has_only_one() {
    let mut game = on_floor("P????????????TS");
    let mut met = BTreeSet::new();
    for _ in 0..12 {
        let [RpgEvent::Met(event)] = game.act(RIGHT)[..] else { panic!("no event") };
        assert!(met.insert(event));
        game.act(Action::Pick(CardId(2)));
    }
    assert_eq!(game.act(LEFT), []);
}

#[test]
fn travel_goes_round_an_event_where_it_can() {
    let step = |picture| on_floor(picture).world.step_towards(Cell::new(0, 0), Cell::new(2, 0));
    assert_eq!(step("P?S ..."), Some(Dir::Down));
    assert_eq!(step("P?S"), Some(Dir::Right));
}

#[test]
fn a_key_opens_one_door_also_on_the_next_floor() {
    let world = Source::floors(["PkS", "PDDS"].map(|it| Map::drawn(it).into()).into());
    let start = RpgStart { world, ..start_on("PS", Preset::Expedition, &Class::ALL) };
    let mut game = Rpg::begin(&start).unwrap();
    assert_eq!(game.act(RIGHT), [RpgEvent::FoundKey]);
    for action in [LEFT, RIGHT, RIGHT, Action::Enter] {
        game.act(action);
    }
    assert_eq!(game.act(RIGHT), [RpgEvent::OpenedDoor]);
    assert_eq!(game.check(RIGHT), Err(RpgRefusal::NoKey));
    game.act(LEFT);
    game.act(RIGHT);

    let mut old = Rpg::begin(&RpgStart {
        rules: Rules(2),
        ..start_on("PD?S", Preset::Expedition, &Class::ALL)
    })
    .unwrap();
    assert_eq!([old.act(RIGHT), old.act(RIGHT)], [[], []]);
}

#[test]
fn the_bot_fetches_a_key_for_the_stairs_and_wastes_none_on_another_door() {
    let start = start_on("kBPDS **D** **s**", Preset::Expedition, &Class::ALL);
    assert_eq!(simulate::games(&start, bot::Style::Tactician, 5).unwrap().victories, 5);
}
