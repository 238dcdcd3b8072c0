//! What saves and replays rely on.

use super::*;
use crate::engine::game::{Rules, Run};

#[test]
fn actions_keep_their_json() {
    let json = r#"["up","enter",{"buy":[0,1]},{"buy_equip":[0,1]},{"sell":[0,1]},"leave",{"equip":[0,1]},{"unequip":[0,1]},{"drink":[0,1]},{"give":[0,1,2]},{"pay":[0,50,2]},{"attack":[0,1]},{"cast":[0,1,2]},"give_up","play_on","retire"]"#;
    let actions: Vec<Action> = serde_json::from_str(json).unwrap();
    assert_eq!(actions[12], Action::Cast(FIRST, Slot(1), MonsterId(2)));
    assert_eq!(serde_json::to_string(&actions).unwrap(), json);
}

/// If this fails, old saves play differently: undo the change, or make it a new `Edition`.
#[test]
fn the_golden_games_of_each_version_of_the_rules_end_as_they_were_recorded() {
    let recorded = [
        include_str!("../../../../tests/fixtures/rpg-games.jsonl"),
        include_str!("../../../../tests/fixtures/rpg-games-rules-2.jsonl"),
    ];
    assert_eq!(recorded.map(|games| games.lines().count()), [2; Rpg::NEWEST.0 as usize]);
    for (rules, games) in Rpg::known_rules().zip(recorded) {
        for line in games.lines() {
            let (start, actions, end): (Start, Vec<Action>, (u32, u32, Vec<u32>)) =
                serde_json::from_str(line).unwrap();
            let run = Run::<Rpg>::replay(Start { rules, ..start }, &actions).unwrap();
            let game = run.game();
            assert_eq!(
                (game.outcome(), (game.score(), game.turns(), game.purses())),
                (Outcome::Won, end)
            );
        }
    }
}

/// Likewise, and for any change to `content/`.
#[test]
fn the_golden_expeditions_end_as_they_were_recorded() {
    let recorded = include_str!("../../../../tests/fixtures/rpg-expeditions-rules-2.jsonl");
    assert_eq!(recorded.lines().count(), 3);
    for line in recorded.lines() {
        type End = (Outcome, u32, u32, Vec<u32>);
        let (start, actions, end): (Start, Vec<Action>, End) = serde_json::from_str(line).unwrap();
        let run = Run::<Rpg>::replay(Start { rules: Rules(2), ..start }, &actions).unwrap();
        let game = run.game();
        assert_eq!((game.outcome(), game.score(), game.turns(), game.purses()), end);
    }
}

#[test]
fn an_impossible_start_is_refused() {
    let refusal = |spoil: fn(&mut Start)| {
        let mut start = Start::of_preset(Preset::Explorer, &Class::ALL, 1, Seed(0));
        spoil(&mut start);
        Rpg::begin(&start).unwrap_err()
    };
    assert_eq!(refusal(|it| it.rules = Rules(0)), Refusal::UnknownRules(Rules(0)));
    assert_eq!(refusal(|it| it.rules = Rules(3)), Refusal::UnknownRules(Rules(3)));
    assert_eq!(refusal(|it| it.party.clear()), Refusal::PartySize);
    assert_eq!(refusal(|it| it.party = vec![it.party[0].clone(); 10]), Refusal::PartySize);
    assert_eq!(refusal(|it| it.party[1].level = 0), Refusal::StartingLevel);
    assert_eq!(refusal(|it| it.party[1].level = u32::MAX), Refusal::StartingLevel);
    assert_eq!(refusal(|it| it.party[2].name = " ".into()), Refusal::HeroName);
    assert_eq!(refusal(|it| it.party[2].name = "a\nb".into()), Refusal::HeroName);
    assert_eq!(
        refusal(|it| it.world = Source::Random { width: 9, height: 99_999 }),
        Refusal::WorldSize
    );
    assert_eq!(
        refusal(|it| it.names = Names([(List::Spells, vec![])].into()).into()),
        Refusal::NameList
    );
}

#[test]
fn names_do_not_change_the_game() {
    let start = Start::of_preset(Preset::Explorer, &Class::ALL, 1, Seed(0));
    let usual = simulate::games(&start, bot::Style::Sensible, 2);

    let names = Arc::new(Names([(List::Weapons, vec!["Pan".into()])].into()));
    let renamed = Start { names, ..start };
    assert_eq!(simulate::games(&renamed, bot::Style::Sensible, 2), usual);
}
