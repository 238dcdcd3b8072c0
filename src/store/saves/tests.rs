//! Tests of autosaves, named saves, the marking of assisted games and the retrying of failed
//! writes.

use std::fs;
use std::path::PathBuf;
use std::sync::mpsc;

use serde_json::json;

use crate::engine::cancel::Cancel;
use crate::engine::chase::Chase;
use crate::engine::map::Map;
use crate::engine::rpg::{Preset, Rpg};
use crate::i18n::player_name;
use crate::store::play::with_play;
use crate::store::recovery::{self, Draft, RecoveryFile};
use crate::store::settings::Settings;
use crate::store::testing::{
    WIN, adventure, corridor, edit_json, played, played_on, scratch_store,
};
use crate::store::{Damage, Finished, Home, Store, StoreError};

/// Returns each valid save's name, its number of actions and whether it is assisted, newest first.
fn listed(store: &Store) -> Vec<(Option<String>, usize, bool)> {
    let games = store.saves().unwrap().into_iter().filter_map(|entry| {
        let play = store.load(&entry.path).ok()?;
        Some((
            entry.label.ok()?.name,
            with_play!(&play, it => it.run.actions().len()),
            play.assisted(),
        ))
    });
    games.collect()
}

fn newest(store: &Store) -> PathBuf {
    store.saves().unwrap().remove(0).path
}

fn named(name: &str) -> Option<String> {
    Some(name.to_owned())
}

#[test]
fn each_game_in_progress_has_one_autosave_until_it_ends() {
    let (store, _home) = scratch_store();
    let first = corridor("R");
    store.autosave(&first);
    store.flush();
    let first = played(first, "R");
    store.autosave(&first);
    store.flush();
    let second = corridor("");
    store.autosave(&second);
    assert_eq!(listed(&store), [(None, 0, false), (None, 2, false)]);

    store.autosave(&played(second, WIN));
    assert_eq!(listed(&store), [(None, 2, false)]);
    store.finish(&first);
    assert_eq!(listed(&store), []);
    assert!(!store.home().saves().join("progress").exists());
}

#[test]
fn a_game_continues_unassisted_over_any_number_of_restarts() {
    let (store, folder) = scratch_store();
    store.autosave(&corridor("R"));
    drop(store);
    for turns in 2..5 {
        let store = Store::new(Home::at(folder.path()));
        store.autosave(&played(store.latest_autosave().unwrap(), "R"));
        assert_eq!(listed(&store), [(None, turns, false)]);
    }
}

#[test]
fn an_earlier_save_of_a_chase_is_a_new_attempt_and_costs_nothing() {
    let (store, _home) = scratch_store();
    let play = corridor("RR");
    store.autosave(&play);
    store.save_as(&play, "here", drop);
    let is_named = |save: &crate::store::SaveEntry| save.label.as_ref().unwrap().name.is_some();
    let save = store.saves().unwrap().into_iter().find(is_named).unwrap().path;
    let attempt = || with_play!(store.load(&save).unwrap(), it => it.attempt.id);
    assert_eq!(attempt(), play.attempt.id);
    store.autosave(&played(play.clone(), "R"));
    assert_eq!(listed(&store), [(None, 3, false), (named("here"), 2, false)]);
    assert_ne!(attempt(), play.attempt.id);
}

#[test]
fn a_named_save_of_an_rpg_is_assisted_once_its_game_has_gone_on_or_ended() {
    let (store, _home) = scratch_store();
    let play = adventure(Preset::Explorer, 1, 2);
    store.autosave(&play);
    store.flush();
    store.save_as(&play, " here ", drop);
    let save = newest(&store);
    assert_eq!(listed(&store), [(named("here"), 2, false), (None, 2, false)]);

    let play = played_on(play, 1);
    store.autosave(&play);
    assert_eq!(listed(&store), [(None, 3, false), (named("here"), 2, true)]);
    store.finish(&play);
    assert!(store.load(&save).unwrap().assisted());
    assert_eq!(fs::read_dir(store.home().saves().join("progress")).unwrap().count(), 0);
}

#[test]
fn playing_on_from_an_earlier_save_makes_the_game_that_it_came_from_assisted_too() {
    let (store, _home) = scratch_store();
    let play = adventure(Preset::Explorer, 1, 2);
    store.save_as(&play, "early", drop);
    let early = newest(&store);
    store.autosave(&played_on(play, 1));
    let Ok(crate::store::AnyPlay::Rpg(scout)) = store.load(&early) else { panic!() };
    assert_eq!(listed(&store)[0], (None, 3, false));

    store.autosave(&played_on(scout, 3));
    assert_eq!(listed(&store)[..2], [(None, 5, true), (None, 3, true)]);
}

#[test]
fn an_old_copy_of_an_autosave_is_assisted_even_in_the_place_of_the_original() {
    let (store, _home) = scratch_store();
    let play = adventure(Preset::Explorer, 1, 1);
    store.autosave(&play);
    let (path, copy) = (newest(&store), store.home().path().join("copy"));
    fs::copy(&path, &copy).unwrap();
    let play = played_on(play, 1);
    for move_on in [Store::autosave::<Rpg>, Store::finish] {
        move_on(&store, &play);
        store.flush();
        fs::copy(&copy, &path).unwrap();
        assert_eq!(listed(&store), [(None, 1, true)]);
    }
}

#[test]
fn two_copies_that_continue_one_game_each_keep_their_own() {
    let (store, folder) = scratch_store();
    store.autosave(&corridor("R"));
    let other = Store::new(Home::at(folder.path()));
    let [ours, theirs] = [&store, &other].map(|it| it.latest_autosave::<Chase>().unwrap());
    store.autosave(&played(ours.clone(), "R"));
    store.flush();
    other.autosave(&played(theirs, ".."));
    other.flush();
    let turns = || listed(&store).iter().map(|save| save.1).collect::<Vec<_>>();
    assert_eq!(turns(), [3, 2]);
    store.finish(&ours);
    assert_eq!(turns(), [3]);
}

#[test]
fn a_save_is_renamed_exported_imported_elsewhere_and_deleted() {
    let (store, folder) = scratch_store();
    store.save_as(&corridor("RR"), "old", drop);
    let (save, file) = (newest(&store), folder.path().join("out.json"));
    store.rename_save(&save, "../νέο").unwrap();
    let to = crate::store::Destination {
        path: file.clone(),
        may_replace: crate::store::MayReplace::Nothing,
        home: store.home().clone(),
    };
    store.export_save(&save, &to).unwrap();
    store.delete_save(&save).unwrap();
    assert_eq!(listed(&store), []);

    let (elsewhere, _home) = scratch_store();
    elsewhere.import_save(&file).unwrap();
    assert_eq!(listed(&elsewhere), [(named("../νέο"), 2, false)]);
}

#[test]
fn impossible_or_newer_contents_are_refused_and_left_alone() {
    for (field, value) in [
        ("/actions", json!("RU")),
        ("/actions", json!("R?")),
        ("/actions", json!(format!("{WIN}L"))),
        ("/start/map", json!(["PP.............."])),
        ("/start/map", json!([])),
        ("/start/seed", json!(-1)),
        ("/play", json!("../../outside")),
        ("/rules", json!(0)),
        ("/rules", json!(2)),
        ("/rules", json!(3)),
    ] {
        let (store, _home) = scratch_store();
        let play = corridor("R");
        store.autosave(&play);
        let save = newest(&store);
        edit_json(&save, |json| *json.pointer_mut(field).unwrap() = value.clone());
        let bytes = fs::read(&save).unwrap();

        let error = store.load(&save).unwrap_err();
        assert_eq!(matches!(error, StoreError::Newer { .. }), value == 3, "{error}");
        if value == "RU" {
            assert_eq!(error, Damage::RefusedAction { number: 2 }.of(&save));
        }
        assert!(store.latest_autosave::<Chase>().is_none());
        assert_eq!(store.delete_save(&save), Err(error.clone()));
        assert_eq!(store.rename_save(&save, "new"), Err(error.clone()));
        assert_eq!(store.import_save(&save), Err(error));
        assert_eq!(fs::read(&save).unwrap(), bytes);
    }
}

#[test]
fn a_game_whose_autosave_gets_damaged_goes_on_in_a_new_file() {
    let (store, _home) = scratch_store();
    let play = corridor("R");
    store.autosave(&play);
    let damaged = newest(&store);
    fs::write(&damaged, "{").unwrap();
    store.autosave(&played(play, "R"));
    assert_eq!(listed(&store), [(None, 2, false)]);
    assert_eq!(fs::read(&damaged).unwrap(), b"{");
}

#[test]
fn a_failed_write_of_any_kind_is_known_as_unsaved_and_tried_again_by_itself_and_at_the_close() {
    for is_closed in [false, true] {
        let (folder, (wake, news)) = (tempfile::tempdir().unwrap(), mpsc::channel());
        let home = Home::at(folder.path());
        let store = Store::reporting(home.clone(), move || _ = wake.send(()));
        let table = home.saves().join("Highscores.dat");
        fs::write(home.saves(), "in the way").unwrap();
        store.change_settings(
            &Settings::default(),
            &Settings { ghost: false, ..Settings::default() },
        );
        store.flush();
        assert!(!store.unsaved().unwrap().is_work);

        let (play, won) = (corridor("R"), Finished::new(corridor(WIN)));
        store.autosave(&play);
        store.save_as(&play, "named", drop);
        store.queue_score(&won, player_name("Ann"), drop);
        store.queue_top_five(&won, player_name("Ann"), table.clone(), drop);
        let draft = Draft {
            counts: None,
            pack: None,
            name: "hall".into(),
            date: Default::default(),
            map: Map::drawn("P.").into(),
            file: None,
        };
        store.keep_draft(&RecoveryFile::new(None), draft);
        store.flush();
        store.autosave(&played(play, "RR"));
        store.flush();
        assert!(store.unsaved().unwrap().is_work);

        fs::remove_file(home.saves()).unwrap();
        fs::create_dir(home.saves()).unwrap();
        while !is_closed && store.unsaved().is_some() {
            news.recv().unwrap();
        }
        drop(store);
        let store = Store::new(home.clone());
        let mut saves = listed(&store);
        saves.sort();
        assert_eq!(saves, [(None, 3, false), (named("named"), 1, false)]);
        assert_eq!((store.scores().all.len(), store.scores().count_new_in(&table)), (1, Ok(0)));
        assert!(table.exists() && !Settings::load(&home).unwrap().ghost);
        assert_eq!((recovery::left_behind(&home).0.len(), store.record_unnamed().len()), (1, 0));
    }
}

#[test]
fn loading_stops_when_it_is_cancelled() {
    let ((store, _home), cancel) = (scratch_store(), Cancel::default());
    store.autosave(&corridor("RR"));
    cancel.cancel();
    assert_eq!(
        store.with_cancel(&cancel).load(&newest(&store)).unwrap_err(),
        StoreError::Cancelled
    );
}

#[test]
fn a_game_whose_autosave_is_failing_goes_on_from_its_last_move_and_not_from_its_file() {
    let (store, _home) = scratch_store();
    let play = corridor("R");
    store.autosave(&play);
    let save = newest(&store);
    let stored = fs::read(&save).unwrap();
    // A folder in a file's place can't be read, which is no sign that another copy has played on.
    fs::remove_file(&save).unwrap();
    fs::create_dir(&save).unwrap();
    store.autosave(&played(play, "RRR"));
    let resumed = store.latest_autosave::<Chase>().unwrap();
    assert_eq!(resumed.run.actions().len(), 4);

    store.finish(&resumed);
    store.flush();
    assert!(store.unsaved().is_some() && store.latest_autosave::<Chase>().is_none());
    fs::remove_dir(&save).unwrap();
    fs::write(&save, stored).unwrap();
    assert_eq!(listed(&store), []);
}
