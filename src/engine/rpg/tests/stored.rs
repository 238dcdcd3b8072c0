//! What saves and replays rely on.

use super::*;
use crate::engine::game::{Rules, Run};
use crate::engine::rpg::content::ContentFiles;
use crate::engine::rpg::ruleset::{RULES_2_FILES, RULESETS_IN_TEST};

#[test]
fn actions_keep_their_json() {
    let json = r#"["up","enter",{"buy":[0,1]},{"buy_equip":[0,1]},{"sell":[0,1]},"leave",{"equip":[0,1]},{"unequip":[0,1]},{"drink":[0,1]},{"give":[0,1,2]},{"pay":[0,50,2]},{"attack":[0,1]},{"cast":[0,1,2]},"give_up","play_on","retire"]"#;
    let actions: Vec<Action> = serde_json::from_str(json).unwrap();
    assert_eq!(actions[12], Action::Cast(FIRST, BagSlot(1), MonsterId(2)));
    assert_eq!(serde_json::to_string(&actions).unwrap(), json);
}

#[test]
fn each_mode_keeps_its_json_and_an_expedition_with_other_options_is_refused() {
    let expedition = r#"{"terrain":"open","origin":"centre","encounters":"blocks","order":"free","penalty":"fine","goal":"descend"}"#;
    let explorer = expedition.replace("descend", "visit_all");
    let skirmish = r#"{"terrain":"rugged","origin":"corner","encounters":"any_step","order":"party","penalty":"half","goal":"win_battle"}"#;
    for (preset, json) in Preset::ALL.into_iter().zip([expedition, &explorer, skirmish]) {
        assert_eq!(serde_json::to_string(&preset.mode()).unwrap(), json);
        assert_eq!(serde_json::from_str::<RpgMode>(json).unwrap(), preset.mode());
    }
    assert!(serde_json::from_str::<RpgMode>(&expedition.replace("free", "party")).is_err());
}

/// The outcome, the score, the turns and the purses at the end of a game.
type GameEnd = (Outcome, u32, u32, Vec<u32>);

/// Reads the games in `tests/fixtures`, each with the end that it was recorded with.
fn golden_games() -> Vec<(RpgStart, Vec<Action>, GameEnd)> {
    let worlds = [
        include_str!("../../../../tests/fixtures/rpg-games.jsonl"),
        include_str!("../../../../tests/fixtures/rpg-games-rules-2.jsonl"),
    ];
    let expeditions = [
        include_str!("../../../../tests/fixtures/rpg-expeditions-rules-2.jsonl"),
        include_str!("../../../../tests/fixtures/rpg-expeditions-rules-3.jsonl"),
    ];
    assert_eq!(worlds.map(|games| games.lines().count()), [2, 2]);
    assert_eq!(expeditions.map(|games| games.lines().count()), [3; Rpg::NEWEST.0 as usize - 1]);

    let mut games = Vec::new();
    for (rules, lines) in (1..=Rpg::NEWEST.0).map(crate::engine::game::Rules).zip(worlds) {
        for line in lines.lines() {
            let (start, actions, (score, turns, purses)) = serde_json::from_str(line).unwrap();
            games.push((
                RpgStart { rules, ..start },
                actions,
                (Outcome::Won, score, turns, purses),
            ));
        }
    }
    for (rules, lines) in (2..).map(Rules).zip(expeditions) {
        for line in lines.lines() {
            let (start, actions, end) = serde_json::from_str(line).unwrap();
            games.push((RpgStart { rules, ..start }, actions, end));
        }
    }
    games
}

fn replay(start: RpgStart, actions: &[Action]) -> Result<GameEnd, RpgRefusal> {
    let run = Run::<Rpg>::replay(start, actions)?;
    let game = run.game();
    Ok((game.outcome(), game.score(), game.turns(), game.purses()))
}

/// If this fails, old saves play differently: undo the change, or make it a new `Ruleset`.
#[test]
fn the_golden_games_of_each_version_of_the_rules_end_as_they_were_recorded() {
    assert_eq!(Ruleset::all().len(), Rpg::NEWEST.0 as usize);
    for (start, actions, end) in golden_games() {
        assert_eq!(replay(start, &actions), Ok(end));
    }
}

#[test]
fn content_that_later_rules_add_or_change_leaves_the_golden_games_alone() {
    let old = RULES_2_FILES;
    let monsters = old.monsters.to_owned()
        + "[[monster]]\nid = 'newt'\nfamily = 'dragon'\nfloor = 1\nhp = 90\ndamage = 50\n\
           defence = 5\nmoves = [{ kind = 'strike' }]";
    let gear = old.gear.to_owned()
        + "[[gear]]\nid = 'pan'\nform = { weapon = 'club' }\nquality = 150\ntraits = { might = 9 }";
    let perks = old.perks.to_owned() + "[[perk]]\nid = 'lucky'\ntraits = { fortune = 50 }";
    let numbers = old.numbers.replace("club = { power = 30", "club = { power = 60");
    let expedition = old.expedition.replace("starting_coins = 60", "starting_coins = 90");
    let changes = [
        ("monsters", ContentFiles { monsters: &monsters, ..old }),
        ("gear", ContentFiles { gear: &gear, ..old }),
        ("perks", ContentFiles { perks: &perks, ..old }),
        ("numbers", ContentFiles { numbers: &numbers, ..old }),
        ("expedition", ContentFiles { expedition: &expedition, ..old }),
    ];
    let (released, games) = (Ruleset::all(), golden_games());
    for (file, files) in changes {
        let later = Ruleset { content: Content::load(files), ..released[1] };
        RULESETS_IN_TEST.set(Some([released, &[later]].concat().leak()));
        let mut differs_under_later_rules = false;
        for (start, actions, end) in games.clone() {
            assert_eq!(replay(start.clone(), &actions), Ok(end.clone()), "{file}");
            if start.rules == Rules(2) {
                let rules = Rules(Rpg::NEWEST.0 + 1);
                let start = RpgStart { rules, ..start };
                assert!(Rpg::begin(&start).is_ok());
                differs_under_later_rules |= replay(start, &actions) != Ok(end);
            }
        }
        // This shows that the check above would fail if the change reached the old rules.
        assert!(differs_under_later_rules, "the golden games don't depend on {file}");
    }
    RULESETS_IN_TEST.set(None);
}

#[test]
fn an_impossible_start_is_refused() {
    let refusal = |spoil: fn(&mut RpgStart)| {
        let mut start = RpgStart::of_preset(Preset::Explorer, &Class::ALL, 1, Seed(0));
        spoil(&mut start);
        Rpg::begin(&start).unwrap_err()
    };
    assert_eq!(refusal(|it| it.rules = Rules(0)), RpgRefusal::UnknownRules(Rules(0)));
    assert_eq!(refusal(|it| it.rules = Rules(4)), RpgRefusal::UnknownRules(Rules(4)));
    assert_eq!(refusal(|it| it.tier = Tier(2)), RpgRefusal::Tier);
    assert_eq!(refusal(|it| it.party.clear()), RpgRefusal::PartySize);
    assert_eq!(refusal(|it| it.party = vec![it.party[0].clone(); 10]), RpgRefusal::PartySize);
    assert_eq!(refusal(|it| it.party[1].level = 0), RpgRefusal::StartingLevel);
    assert_eq!(refusal(|it| it.party[1].level = u32::MAX), RpgRefusal::StartingLevel);
    assert_eq!(refusal(|it| it.party[2].name = " ".into()), RpgRefusal::HeroName);
    assert_eq!(refusal(|it| it.party[2].name = "a\nb".into()), RpgRefusal::HeroName);
    assert_eq!(
        refusal(|it| it.world = Source::Random { width: 9, height: 99_999 }),
        RpgRefusal::WorldSize
    );
    assert_eq!(
        refusal(|it| it.names = Names([(NameList::Spells, vec![])].into()).into()),
        RpgRefusal::NameList
    );
}

#[test]
fn names_do_not_change_the_game() {
    let start = RpgStart::of_preset(Preset::Explorer, &Class::ALL, 1, Seed(0));
    let usual = simulate::games(&start, bot::Style::Sensible, 2);

    let names = Arc::new(Names([(NameList::Weapons, vec!["Pan".into()])].into()));
    let renamed = RpgStart { names, ..start };
    assert_eq!(simulate::games(&renamed, bot::Style::Sensible, 2), usual);
}
