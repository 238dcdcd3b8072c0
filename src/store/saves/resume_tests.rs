//! Tests that both games resume exactly where they were, after a restart or a crash.

use std::fmt::Debug;
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::time::Duration;
use std::{env, thread};

use proptest::prelude::*;
use proptest::sample::{Index, select};
use serde_json::json;

use crate::engine::chase::{self, Chase, Move};
use crate::engine::dice::Seed;
use crate::engine::game::{Game, Outcome, Run};
use crate::engine::level::Level;
use crate::engine::map::{Map, Size};
use crate::engine::rpg::{Preset, Rpg, Source};
use crate::formats::properties::seeded;
use crate::store::testing::{adventure, edit_json, played_on, scratch_store};
use crate::store::{Home, Play, Store, StoreError, StoredGame};

/// Plays `whole` again, restarting the program before each action that `stops` picks.
fn goes_on_the_same<G: StoredGame<Event: Debug>>(whole: &Run<G>, stops: &[Index]) {
    let (_, folder) = scratch_store();
    let restart = || Store::new(Home::at(folder.path()));
    let mut never_saved = G::begin(whole.start()).unwrap();
    let mut play = Play::<G>::new(Run::begin(whole.start().clone()).unwrap(), "map");
    for (done, action) in whole.actions().iter().enumerate() {
        if stops.iter().any(|stop| stop.index(whole.actions().len()) == done) {
            restart().autosave(&play);
            play = restart().latest_autosave().unwrap();
        }
        let events = [play.run.apply(action.clone()).unwrap(), never_saved.apply(action).unwrap()];
        assert_eq!(format!("{:?}", events[0]), format!("{:?}", events[1]));
    }
    assert_eq!(format!("{:?}", play.run.game()), format!("{never_saved:?}"));
    assert!(!play.assisted);
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn a_chase_saved_at_any_point_goes_on_as_one_never_saved(
        seed: u64,
        moves in prop::collection::vec(select(&Move::ALL), 60),
        stops: [Index; 3],
    ) {
        let map = Arc::new(Map::walled(Size::clamped(30, 20)));
        let mut whole = Run::<Chase>::begin(chase::ChaseStart::new(Level::classic(map), Seed(seed))).unwrap();
        moves.into_iter().for_each(|action| drop(whole.apply(action)));
        goes_on_the_same(&whole, &stops);
    }

    #[test]
    fn an_rpg_saved_at_any_point_goes_on_as_one_never_saved(
        seed: u64,
        preset in select(&Preset::ALL),
        stops: [Index; 4],
    ) {
        let whole = adventure(preset, seed, usize::MAX).run;
        assert!(matches!(whole.game().outcome(), Outcome::Won | Outcome::Lost));
        goes_on_the_same(&whole, &stops);
    }
}

#[test]
fn an_rpg_with_ten_heroes_or_a_hero_in_a_wall_is_refused() {
    let hero = json!({"name": "Ann", "class": "warrior", "level": 1});
    for (field, value) in [
        ("/start/party", json!(vec![hero; 10])),
        ("/start/party/0/level", json!(u32::MAX)),
        ("/start/world", json!({"random": {"width": u64::MAX, "height": 5}})),
        ("/start/world", json!({"map": ["*"]})),
        ("/actions", json!(["up"])),
        ("/actions", json!([{"equip": [7, 7]}])),
    ] {
        let (store, _home) = scratch_store();
        store.autosave(&adventure(Preset::Skirmish, 1, 0));
        let save = store.saves().unwrap().remove(0).path;
        edit_json(&save, |json| *json.pointer_mut(field).unwrap() = value);
        assert!(matches!(store.load(&save), Err(StoreError::Damaged { .. })), "{field}");
        assert!(store.latest_autosave::<Rpg>().is_none());
    }
}

/// Runs itself in other processes, which play and autosave until they are killed.
#[test]
fn a_kill_at_any_moment_leaves_an_unassisted_autosave() {
    const HOME: &str = "MAZEWRIGHT_KILLED_HOME";
    const SAVED: &str = "saved";
    if let Some(home) = env::var_os(HOME) {
        let store = Store::new(Home::at(home));
        let mut play = store.latest_autosave().unwrap_or_else(|| {
            let mut start = adventure(Preset::Explorer, 1, 0).run.start().clone();
            start.world = Source::Random { width: 64, height: 64 };
            Play::new(Run::begin(start).unwrap(), "large")
        });
        loop {
            play = played_on(play, 1);
            store.autosave(&play);
            store.flush();
            println!("{SAVED}");
        }
    }

    let (store, folder) = scratch_store();
    let this_test = thread::current().name().unwrap().to_owned();
    let mut actions = 0;
    for kill in 0..20 {
        let mut command = Command::new(env::current_exe().unwrap());
        command.args([&this_test, "--exact", "--nocapture"]).env(HOME, folder.path());
        let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
        let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
        assert!(lines.any(|line| line.unwrap().ends_with(SAVED)));
        thread::sleep(Duration::from_micros(kill * 370));
        child.kill().unwrap();
        child.wait().unwrap();

        let [save] = &store.saves().unwrap()[..] else { panic!("not one save") };
        let Ok(crate::store::AnyPlay::Rpg(play)) = store.load(&save.path) else { panic!("no RPG") };
        assert!(play.run.actions().len() > actions && !play.assisted);
        actions = play.run.actions().len();
    }
}
