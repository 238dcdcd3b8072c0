//! Tests of recording, ranking, storing and importing scores.

use std::fs;

use super::{Score, ScoreTableKey, StarCounter, pages};
use crate::engine::chase::ChaseStart;
use crate::engine::dice::Seed;
use crate::engine::game::{Game, Rules, Run};
use crate::engine::level::Level;
use crate::engine::map::Map;
use crate::engine::rpg::{Preset, Rpg};
use crate::formats::properties::{damaged, seeded};
use crate::i18n::player_name;
use crate::store::play::with_play;
use crate::store::testing::{WIN, adventure, corridor, played, scratch_store};
use crate::store::{Finished, Home, Play, ReplayPlace, Store, StoredGame};

#[test]
fn a_board_has_the_same_key_in_every_release() {
    let board = ScoreTableKey::of_chase(&Level::classic(Map::drawn("P. *s")));
    let key = serde_json::to_value(board).unwrap();
    assert_eq!(key, "17511993162b88ca");
}

#[test]
fn rpg_scores_compete_by_preset_and_world_whatever_the_seed() {
    let start = |preset, seed| adventure(preset, seed, 0).run.start().clone();
    let explorer = Rpg::board(&start(Preset::Explorer, 1));
    let by_rules_1 = Rpg::board(&Rpg::by_rules(start(Preset::Explorer, 1), Rules(1)));
    assert_eq!(serde_json::to_value(by_rules_1).unwrap(), "d05e9ed241aab6d0");
    assert_ne!(by_rules_1, explorer);
    assert_eq!(Rpg::board(&start(Preset::Explorer, 2)), explorer);
    assert_ne!(Rpg::board(&start(Preset::Skirmish, 1)), explorer);
}

#[test]
fn ties_rank_by_fewer_turns_and_assisted_games_rank_apart() {
    let (store, _home) = scratch_store();
    let record = |moves: &str, name, assisted| {
        let mut play = corridor(moves);
        play.assisted = assisted;
        let standing = store.record(&play, &player_name(name), None).standing.unwrap();
        (standing.rank, standing.out_of)
    };
    assert_eq!(record(&format!("..{WIN}"), "slow", false), (1, 1));
    assert_eq!(record(WIN, "helped", true), (1, 1));
    assert_eq!(record(&format!(".{WIN}"), "quick", false), (1, 2));
    assert_eq!(record("R", " \n", false), (3, 3));

    let scores = store.scores();
    let names: Vec<&str> = scores.all.iter().map(|score| score.name.as_str()).collect();
    assert_eq!(names, ["quick", "slow", "Anonymous", "helped"]);
    let spec = crate::engine::pack::LevelSpec::of("", corridor("").run.start().level.clone());
    assert_eq!(StarCounter::new(&spec).most(scores.of_level(&spec), store.cancel()), Ok(2));
}

#[test]
fn the_best_run_is_of_the_same_deal_which_on_a_pinned_map_is_any_seed() {
    let (store, _home) = scratch_store();
    let deal = |map, seed| ChaseStart::new(Level::classic(Map::drawn(map)), Seed(seed));
    let (pinned, dealt) = ("PssssssssssS*G*T", "Pssssssssss..*G*T");
    for (map, moves) in [(pinned, "R"), (pinned, "RRR"), (dealt, "RR")] {
        let play = played(Play::new(Run::begin(deal(map, 1)).unwrap(), "any"), moves);
        store.record(&play, &player_name("Ann"), None).standing.unwrap();
    }
    let best = |map, seed| store.best_run(&deal(map, seed)).map(|run| run.game().turns());
    assert_eq!([best(pinned, 2), best(dealt, 1), best(dealt, 2)], [Some(3), Some(2), None]);
}

#[test]
fn scores_fill_one_page_after_another_and_pass_over_a_damaged_one() {
    let (store, _home) = scratch_store();
    let score: Score =
        store.record(&corridor("R"), &player_name("Ann"), None).standing.unwrap().score;
    pages::lock(store.home()).unwrap().append(vec![score; 1500]).unwrap();
    assert_eq!(store.scores().all.len(), 1501);

    let last = store.home().saves().join("scores/000002.json");
    fs::write(&last, "").unwrap();
    store.record(&corridor("RR"), &player_name("Bo"), None).standing.unwrap();
    let scores = store.scores();
    assert_eq!((scores.all.len(), scores.unreadable.len()), (1001, 1));
    assert_eq!(fs::read(&last).unwrap(), b"");
}

#[test]
fn highscores_dat_takes_an_unassisted_score_even_when_the_home_cannot() {
    let folder = tempfile::tempdir().unwrap();
    let [home, table] = ["home", "Highscores.dat"].map(|name| folder.path().join(name));
    fs::write(&home, "").unwrap();
    let (store, mut play) = (Store::new(Home::at(home)), corridor("R"));
    let recorded = store.record(&play, &player_name("Ann"), Some(&table));
    assert!(recorded.standing.is_err());
    assert_eq!(recorded.top_five, Ok(Some(1)));
    play.assisted = true;
    assert_eq!(store.record(&play, &player_name("Ann"), Some(&table)).top_five, Ok(None));
}

#[test]
fn a_game_that_is_recorded_twice_has_one_score() {
    let (store, _home) = scratch_store();
    let game = Finished::new(corridor(WIN));
    for name in ["Ann", "Bo"] {
        store.queue_score(&game, player_name(name), drop);
        store.flush();
    }
    let [score] = &store.scores().all[..] else { panic!("not one score") };
    assert_eq!(score.name, "Ann");
}

proptest::proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn damaged_results_are_named_or_give_a_score_that_their_replay_earns(
        file in damaged(vec![include_bytes!("../../../tests/fixtures/results-v1.mazescores").to_vec(),
            include_bytes!("../../../tests/fixtures/results-v2.mazescores").to_vec()])
    ) {
        let (store, folder) = scratch_store();
        let path = folder.path().join("sent.mazescores");
        fs::write(&path, file).unwrap();
        let imported = store.import_scores(&[path]).unwrap();
        for error in imported.refused.iter().chain(&imported.left_out) {
            assert!(error.to_string().contains("sent.mazescores"), "{error}");
        }
        let scores = store.scores();
        assert_eq!((scores.all.len(), scores.unreadable.len()), (imported.added.scores, 0));
        for score in scores.all {
            let replay = store.replay(&ReplayPlace::Stored(score.replay.unwrap())).unwrap();
            assert_eq!(with_play!(replay.play, play => play.run.game().score()), score.score);
        }
    }
}

#[test]
fn a_win_keeps_its_stars_when_a_shorter_par_is_proved() {
    let fixture = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/wins-without-par");
    let store = Store::new(Home::at(fixture));
    let level = crate::Level::open(format!("{fixture}/maps/no-routes.mazepack")).unwrap();
    let spec = crate::engine::pack::LevelSpec::of("", level.level);
    let stars = |score: &Score| StarCounter::new(&spec).most([score], store.cancel()).unwrap();
    let [old_win] = &store.scores().all[..] else { panic!("not one score") };
    assert_eq!((old_win.turns, old_win.par, stars(old_win)), (Some(107), None, 3));
    assert_eq!([47, 100].map(|par| stars(&Score { par: Some(par), ..old_win.clone() })), [1, 2]);
}
