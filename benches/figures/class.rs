//! Importing a class's results, also when the import is killed, and opening the class table.

use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;

use mazewright::probes::Window;
use mazewright::{Level, Verdict};
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::measure::{PROGRAM, timed};
use crate::window::{shows, until};

const PACK: &str = "a.mazepack";

pub(crate) fn run() {
    let folder = TempDir::new().unwrap();
    let folder = folder.path();
    let wins = wins(folder, 30);
    for pupils in [30, 300] {
        let (home, files) = (format!("teacher{pupils}"), results_files(folder, pupils, &wins, 10));
        let ((added, peak), time) = timed(|| import(folder, &home, &files));
        println!(
            "{pupils} files of 30 levels with ten attempts each: {added} games in {time:.1?}, {peak} MB"
        );
    }
    killed_imports(folder, &results_files(folder, 30, &wins, 10));
    import(folder, "small", &results_files(folder, 30, &wins[..10], 1));
    let mut window = Window::open(&folder.join("small"), "scores");
    let rows = timed(|| {
        window.open_map(&folder.join(PACK));
        until(&mut window, |it| shows(it, "pupil1"))
    });
    let stars = timed(|| until(&mut window, |it| it.texts.iter().any(|text| text == "900")));
    println!(
        "The table of 30 pupils and 10 levels, with no stored route or par: rows in {:.0?}, stars {:.0?} later",
        rows.1, stars.1
    );
}

fn command(folder: &Path, home: &str, arguments: &[&str]) -> Command {
    let mut command = Command::new(PROGRAM);
    command.current_dir(folder).args(["--json", "--home", home]).args(arguments);
    command
}

fn answer(folder: &Path, home: &str, arguments: &[&str]) -> Value {
    let output = command(folder, home, arguments).output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
    serde_json::from_slice(&output.stdout).unwrap()
}

/// Writes the pack, and returns the exported wins of some of its levels.
fn wins(folder: &Path, count: usize) -> Vec<Value> {
    crate::packs::pack(&folder.join(PACK), 60);
    let routes = (0..60).filter_map(|seed| {
        let name = format!("{PACK}#{}", seed + 1);
        match Level::open(folder.join(&name)).unwrap().deal(seed).unwrap().solve() {
            Verdict::Winnable(route) => {
                Some((name, String::from_iter(route.into_iter().map(char::from))))
            }
            _ => None,
        }
    });
    for (level, moves) in routes.take(count) {
        answer(folder, "first", &["play", &level, "--moves", &moves, "--name", "first"]);
    }
    answer(folder, "first", &["scores", "export", "first.mazescores"]);
    let mut file: Value =
        serde_json::from_slice(&std::fs::read(folder.join("first.mazescores")).unwrap()).unwrap();
    serde_json::from_value(file["games"].take()).unwrap()
}

/// Writes a file for each pupil, in which the last attempt at each level wins and the others stop
/// earlier. The games store no par, so the solver must find it.
fn results_files(folder: &Path, pupils: usize, wins: &[Value], attempts: usize) -> Vec<String> {
    let mut numbers = 1_u64..;
    let file = |pupil: usize| {
        let tries = wins.iter().flat_map(|win| (1..=attempts).map(move |attempt| (win, attempt)));
        let games = tries.zip(&mut numbers).map(|((win, attempt), number)| {
            let (mut game, moves) = (win.clone(), win["actions"].as_str().unwrap());
            game["actions"] = json!(moves[..moves.len() * attempt / attempts]);
            game["player"] = json!(format!("pupil{pupil}"));
            game["home"] = json!(format!("{pupil:016x}"));
            game["date"] = json!(format!("2026-01-01T00:00:00.{number:09}Z"));
            game["attempt"]["id"] = json!(format!("{number:016x}"));
            game["par"] = Value::Null;
            game
        });
        let (name, games) = (format!("{pupil}.mazescores"), Vec::from_iter(games));
        let file = json!({"format": "results", "version": 2, "games": games});
        std::fs::write(folder.join(&name), file.to_string()).unwrap();
        name
    };
    (0..pupils).map(file).collect()
}

/// Returns the number of games that were added, and the program's peak memory in MB.
fn import(folder: &Path, home: &str, files: &[String]) -> (u64, u64) {
    let mut child = command(folder, home, &["scores", "import"])
        .args(files)
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut peak = 0;
    while child.try_wait().unwrap().is_none() {
        peak = peak.max(crate::measure::peak_memory_mb_of(&child.id().to_string()).unwrap_or(0));
        std::thread::sleep(Duration::from_millis(5));
    }
    let said: Value = serde_json::from_slice(&child.wait_with_output().unwrap().stdout).unwrap();
    (said["games"].as_u64().unwrap(), peak)
}

/// Kills imports at ten moments. After each, every stored game must have its replay, and a second
/// import must complete the table.
fn killed_imports(folder: &Path, files: &[String]) {
    let (_, whole) = timed(|| import(folder, "whole", files));
    let (table, mut partial) = (answer(folder, "whole", &["pack", "results", PACK]), Vec::new());
    for tenths in 1..=10 {
        let home = &format!("killed{tenths}");
        let mut child = command(folder, home, &["scores", "import"])
            .args(files)
            .stdout(Stdio::null())
            .spawn()
            .unwrap();
        std::thread::sleep(whole.mul_f64(0.5 + f64::from(tenths) / 20.0));
        child.kill().unwrap();
        child.wait().unwrap();
        partial.push(9000 - import(folder, home, files).0);
        assert_eq!(answer(folder, home, &["pack", "results", PACK]), table);
        assert_eq!(
            answer(folder, home, &["scores", "export", &format!("{home}.mazescores")])["games"],
            9000
        );
    }
    println!("Ten killed imports were completed by a second. They had stored {partial:?} games.");
}
