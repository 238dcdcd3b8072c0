use std::path::Path;
use std::process::{Child, Stdio};
use std::time::Instant;
use std::{fs, thread};

use serde_json::{Value, json};

use crate::play::with_hall;
use crate::sandbox::Sandbox;

pub(crate) fn record(sandbox: &Sandbox, name: &str, moves: &str) {
    sandbox.text(&["play", "hall.txt", "--moves", moves, "--name", name]);
}

pub(crate) fn column(rows: &Value, field: &str) -> Vec<Value> {
    rows.as_array().unwrap().iter().map(|row| row[field].clone()).collect()
}

fn start(sandbox: &Sandbox, home: &str, arguments: &[&str]) -> Child {
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_mazewright"));
    command.args(arguments).args(["--home", home]).current_dir(sandbox.path(""));
    command.stdout(Stdio::null()).spawn().unwrap()
}

fn all_succeed(children: Vec<Child>) {
    children.into_iter().for_each(|mut child| assert!(child.wait().unwrap().success()));
}

fn names_in(highscores: &Path) -> Vec<Value> {
    let sandbox = Sandbox::new();
    sandbox.text(&["scores", "import", highscores.to_str().unwrap()]);
    column(&sandbox.json(&["scores"]), "name")
}

#[test]
fn scores_are_listed_best_first_with_ties_by_fewer_turns() {
    let sandbox = with_hall();
    for (name, moves) in [("slow", "..RR"), ("Ίρις", "RRRRRRRRRRR"), ("quick", "RR")] {
        record(&sandbox, name, moves);
    }
    let scores = sandbox.json(&["scores"]);
    assert_eq!(column(&scores, "name"), ["Ίρις", "quick", "slow"]);
    assert_eq!(column(&scores, "outcome"), ["won", "quit", "quit"]);
    assert_eq!([&scores[0]["game"], &scores[0]["map"]], ["chase", "hall"]);
    assert!(scores[0]["date"].as_str().unwrap().parse::<jiff::Timestamp>().is_ok());
    assert!(sandbox.text(&["scores"]).lines().nth(1).unwrap().starts_with("Ίρις   200"));
}

#[test]
fn exporting_and_importing_merge_and_doing_either_again_adds_nothing() {
    let (ours, theirs) = (with_hall(), with_hall());
    record(&ours, "Αλέξανδρος", "RR");
    record(&ours, "Αλέξανδρος", "RR");
    record(&theirs, "Bo", "RRR");
    let file = ours.path("Highscores.dat");
    let count = |sandbox: &Sandbox, verb| sandbox.json(&["scores", verb, file.to_str().unwrap()]);
    assert_eq!(count(&theirs, "export"), json!({"written": 1, "games": 1}));
    assert_eq!(
        [count(&ours, "export"), count(&ours, "export")].map(|it| it["written"].clone()),
        [2, 0]
    );
    assert_eq!(names_in(&file), ["Bo", "Αλέξα", "Αλέξα"]);
    assert_eq!(
        [count(&ours, "import"), count(&ours, "import")].map(|it| it["added"].clone()),
        [1, 0]
    );
    let imported = &ours.json(&["scores"])[0];
    for lacking in ["map", "outcome", "turns", "date", "replay"] {
        assert_eq!(imported.get(lacking), Some(&Value::Null));
    }
}

#[test]
fn another_games_highscores_and_unknown_extensions_are_refused_untouched() {
    let sandbox = with_hall();
    record(&sandbox, "Ann", "R");
    for (verb, file) in [("import", "other.dat"), ("export", "other.dat"), ("export", "other.txt")]
    {
        sandbox.write(file, "Bo 30\n");
        assert!(sandbox.fails(2, &["scores", verb, file]).contains(file));
        assert_eq!(fs::read(sandbox.path(file)).unwrap(), b"Bo 30\n");
    }
    let play = ["play", "hall.txt", "--moves", "R", "--name", "Bo", "--highscores", "other.dat"];
    assert!(sandbox.fails(2, &play).contains("other.dat"));
    assert_eq!(column(&sandbox.json(&["scores"]), "name"), ["Ann"]);
    assert!(sandbox.fails(2, &["scores", "import", "none.dat"]).contains("none.dat"));
}

#[test]
fn a_csv_keeps_formulas_as_text_and_greek_as_greek() {
    let sandbox = with_hall();
    record(&sandbox, "=1+1", "RR");
    record(&sandbox, "Ίρις", "R");
    sandbox.text(&["scores", "export", "all.CSV"]);
    let text = fs::read_to_string(sandbox.path("all.CSV")).unwrap();
    let starts = ["\u{feff}name,score,game,", "'=1+1,20,chase,hall,quit,2,", "Ίρις,10,"];
    assert_eq!(text.lines().count(), starts.len());
    assert!(text.lines().zip(starts).all(|(line, start)| line.starts_with(start)), "{text}");
}

#[test]
fn twenty_processes_at_once_lose_no_score() {
    let sandbox = with_hall();
    let mut names: Vec<String> = (10..30).map(|number| format!("p{number}")).collect();
    let play =
        |name| start(&sandbox, "home", &["play", "hall.txt", "--moves", "R", "--name", name]);
    all_succeed(names.iter().map(String::as_str).map(play).collect());
    for recorded in column(&sandbox.json(&["scores"]), "name") {
        names.remove(names.iter().position(|name| *name == recorded).unwrap());
    }
    assert!(names.is_empty(), "lost {names:?}");
}

#[test]
fn twenty_homes_at_once_lose_no_score_of_a_shared_top_five() {
    let sandbox = with_hall();
    let homes: Vec<String> = (0..20).map(|number| format!("h{number}")).collect();
    // Every fourth has a score that must get in, and they start among the others.
    let play = |(number, home): (usize, &String)| {
        let moves = "R".repeat(if number % 4 == 0 { 10 - number / 4 } else { 1 + number % 4 });
        let arguments = ["--moves", &moves, "--name", home, "--highscores", "played.dat"];
        start(&sandbox, home, &[&["play", "hall.txt"], &arguments[..]].concat())
    };
    all_succeed(homes.iter().enumerate().map(play).collect());
    assert_eq!(names_in(&sandbox.path("played.dat")), ["h0", "h4", "h8", "h12", "h16"]);
    for file in ["a.dat", "b.dat", "c.dat"] {
        all_succeed(
            homes.iter().map(|home| start(&sandbox, home, &["scores", "export", file])).collect(),
        );
        assert_eq!(names_in(&sandbox.path(file)), ["h0", "h4", "h8", "h12", "h16"]);
    }
}

#[test]
fn a_kill_at_any_moment_leaves_every_file_readable_and_every_confirmed_score() {
    const KILLS: u32 = 50;
    let sandbox = with_hall();
    let began = Instant::now();
    record(&sandbox, "first", "R");
    let one_run = began.elapsed();
    let mut confirmed = vec!["first".to_owned()];
    for kill in 0..KILLS {
        let name = format!("p{kill}");
        // A full top five would take no more, so each run starts one.
        let top_five = sandbox.path(&format!("{name}.dat"));
        let arguments =
            ["--moves", "R", "--name", &name, "--highscores", top_five.to_str().unwrap()];
        let mut child = start(&sandbox, "home", &[&["play", "hall.txt"], &arguments[..]].concat());
        thread::sleep(one_run * 3 * kill / (2 * KILLS));
        child.kill().unwrap();
        let succeeded = child.wait().unwrap().success();
        if succeeded || top_five.exists() {
            assert_eq!(names_in(&top_five), [name.as_str()]);
        }
        confirmed.extend(succeeded.then_some(name));
    }
    record(&sandbox, "last", "R");

    sandbox.command(&["scores"]).assert().success().stderr("");
    let scores = sandbox.json(&["scores"]);
    let names = column(&scores, "name");
    assert!(confirmed.iter().all(|name| names.contains(&json!(name))), "{confirmed:?} {names:?}");
    for replay in column(&scores, "replay") {
        assert_eq!(sandbox.json(&["replay", replay.as_str().unwrap()])["score"], 10);
    }
}

#[test]
#[ignore = "needs MAZEWRIGHT_SAMPLES"]
fn samples_highscores_read_best_first() {
    let file = Path::new(&std::env::var("MAZEWRIGHT_SAMPLES").unwrap()).join("Highscores.dat");
    assert_eq!(names_in(&file), ["Ίρις", "tenletters", "Cyra", "bo"]);
}

#[test]
fn a_long_name_is_cut_to_the_limit_with_a_warning() {
    let (sandbox, name) = (with_hall(), "Ω".repeat(5000));
    let run = sandbox.command(&["play", "hall.txt", "--moves", "R", "--name", &name]).output();
    assert!(String::from_utf8(run.unwrap().stderr).unwrap().contains("40 characters"));
    let scores = sandbox.json(&["scores"]);
    let replay = sandbox.json(&["replay", scores[0]["replay"].as_str().unwrap()]);
    assert_eq!([&scores[0]["name"], &replay["name"]], ["Ω".repeat(40).as_str(); 2]);
}

#[test]
fn an_export_that_would_lack_scores_leaves_the_file_alone_unless_it_may_be_partial() {
    for file in ["out.csv", "out.dat"] {
        let sandbox = with_hall();
        record(&sandbox, "Ann", "RR");
        sandbox.text(&["scores", "export", file]);
        let good = std::fs::read(sandbox.path(file)).unwrap();
        sandbox.write("home/saves/scores/000001.json", r#"{"format":"scores","ver"#);
        record(&sandbox, "Bo", "R");

        let error = sandbox.fails(2, &["scores", "export", file]);
        assert!(error.contains("000001.json") && error.contains("--partial"), "{error}");
        assert_eq!(std::fs::read(sandbox.path(file)).unwrap(), good);
        assert_eq!(sandbox.json(&["scores", "export", file, "--partial"])["written"], 1);
    }
}

#[test]
fn a_folder_of_scores_that_is_out_of_reach_is_not_exported_as_empty() {
    let sandbox = with_hall();
    sandbox.write("home/saves/scores", "");
    sandbox.write("out.csv", "good");
    assert!(sandbox.fails(2, &["scores", "export", "out.csv"]).contains("scores"));
    assert_eq!(std::fs::read(sandbox.path("out.csv")).unwrap(), b"good");
}

#[test]
fn killed_imports_leave_no_replay_that_no_score_uses() {
    let sandbox = with_hall();
    let mut results: Value = include_str!("../fixtures/results-v1.mazescores").parse().unwrap();
    let game = |second: i64| {
        let mut game = results["games"][0].clone();
        game["date"] = json!(jiff::Timestamp::from_second(second).unwrap());
        game
    };
    results["games"] = (0..3000).map(game).collect();
    sandbox.write("class.mazescores", results.to_string());
    let replays = || fs::read_dir(sandbox.path("home/saves/replays")).map_or(0, Iterator::count);
    for wanted in [1, 4, 8] {
        let mut import = start(&sandbox, "home", &["scores", "import", "class.mazescores"]);
        while replays() < wanted && import.try_wait().unwrap().is_none() {
            thread::yield_now();
        }
        import.kill().unwrap();
        import.wait().unwrap();
    }
    sandbox.text(&["scores", "import", "class.mazescores"]);
    let scores = sandbox.json(&["scores"]);
    let ids = scores.as_array().unwrap().iter().map(|score| score["replay"].as_str().unwrap());
    // The replays of one bundle have ids that differ only in their last two digits.
    let bundles = std::collections::BTreeSet::from_iter(ids.clone().map(|id| &id[..14]));
    assert_eq!((ids.count(), replays()), (3000, bundles.len()));
}
