//! Saves and replays, and what becomes of files that can't be used.

use std::fs;

use serde_json::Value;

use crate::play::with_hall;
use crate::sandbox::{Sandbox, files_under};
use crate::scores::{column, record};

/// A sandbox whose home holds a file of each format as version 1 wrote it.
fn with_first_version() -> Sandbox {
    let sandbox = with_hall();
    sandbox.copy_fixture("stored-v1", "home/saves");
    sandbox
}

#[test]
fn every_stored_format_of_version_1_opens() {
    let sandbox = with_first_version();
    let saves = sandbox.json(&["saves"]);
    assert_eq!(column(&saves, "status"), ["ok"; 4]);
    assert_eq!(column(&saves, "game"), ["rpg", "rpg", "chase", "chase"]);
    assert_eq!(column(&saves, "assisted"), [false, true, false, false]);

    let scores = sandbox.json(&["scores"]);
    assert_eq!(column(&scores, "game"), ["rpg", "chase", "chase"]);
    for score in &scores.as_array().unwrap()[..2] {
        let replayed = sandbox.json(&["replay", score["replay"].as_str().unwrap()]);
        for field in ["name", "game", "map", "outcome", "score", "turns"] {
            assert_eq!(replayed[field], score[field], "{field}");
        }
    }
}

#[test]
fn a_packed_replay_of_version_1_opens() {
    let file = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/packed-replay-v1.json");
    let replayed = Sandbox::new().json(&["replay", file]);
    assert_eq!([&replayed["score"], &replayed["turns"]], [30, 3]);
}

#[test]
fn cut_off_empty_garbled_and_newer_files_are_listed_as_such_and_left_alone() {
    type Spoil = fn(String) -> String;
    let spoilings: [(Spoil, &str); 4] = [
        (|text| text.chars().take(text.chars().count() / 2).collect(), "damaged"),
        (|_| String::new(), "damaged"),
        (|text| text.replace(':', "\0"), "damaged"),
        (|text| text.replace("\"version\":1", "\"version\":3"), "newer"),
    ];
    for (spoil, status) in spoilings {
        let sandbox = with_first_version();
        let replay = sandbox.json(&["scores"])[0]["replay"].clone();
        let paths = files_under(&sandbox.path("home"));
        let contents = || paths.iter().map(|path| fs::read_to_string(path).unwrap());
        let spoiled: Vec<String> = contents().map(spoil).collect();
        paths.iter().zip(&spoiled).for_each(|(path, text)| fs::write(path, text).unwrap());

        assert_eq!(column(&sandbox.json(&["saves"]), "status"), [status; 4]);
        assert!(sandbox.fails(2, &["replay", replay.as_str().unwrap()]).contains("left as it is"));
        record(&sandbox, "Ann", "R");
        assert_eq!(column(&sandbox.json(&["scores"]), "name"), ["Ann"]);
        let warnings = sandbox.command(&["scores"]).output().unwrap().stderr;
        assert!(String::from_utf8(warnings).unwrap().contains("000001.json"));
        assert_eq!(contents().collect::<Vec<_>>(), spoiled);
    }
}

#[test]
fn an_exported_replay_plays_without_the_map_and_only_its_moves_count() {
    let (ours, theirs) = (with_hall(), Sandbox::new());
    record(&ours, "Ann", "RRR");
    let id = ours.json(&["scores"])[0]["replay"].clone();
    ours.text(&["replay", id.as_str().unwrap(), "--export", "run.json"]);
    let mut file: Value =
        serde_json::from_slice(&fs::read(ours.path("run.json")).unwrap()).unwrap();

    file["score"] = 200.into();
    theirs.write("run.json", file.to_string());
    let replayed = theirs.json(&["replay", "run.json"]);
    assert_eq!([&replayed["score"], &replayed["turns"]], [30, 3]);
    assert_eq!(replayed["outcome"], "quit");

    file["actions"] = "RRU".into();
    theirs.write("run.json", file.to_string());
    assert!(theirs.fails(2, &["replay", "run.json"]).contains("action 3"));
    assert!(theirs.fails(2, &["replay", id.as_str().unwrap()]).contains("no replay"));
}

#[test]
fn a_damaged_file_of_progress_is_named() {
    let sandbox = with_first_version();
    sandbox.write("home/saves/progress/6c85b7fde52e0ff6.json", r#"{"format":"pro"#);
    let run = sandbox.command(&["saves"]).assert().success();
    let warnings = String::from_utf8_lossy(&run.get_output().stderr);
    assert!(
        warnings.contains("6c85b7fde52e0ff6.json") && warnings.contains("assisted"),
        "{warnings}"
    );
}
