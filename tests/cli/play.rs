use serde_json::{Value, json};

use crate::sandbox::Sandbox;

/// A sandbox with `hall.txt`, where each step to the right takes a gem and eleven win.
pub(crate) fn with_hall() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("hall.txt", "******************\n*PssssssssssS*G*T*\n******************\n");
    sandbox
}

#[test]
fn every_worked_game_matches_turn_by_turn() {
    let sandbox = Sandbox::new();
    let games = include_str!("../cases/games.jsonl").lines();
    assert_eq!(games.clone().count(), 48);
    for game in games.map(|line| serde_json::from_str::<Value>(line).unwrap()) {
        sandbox.write("map.txt", game["map"].as_str().unwrap());
        let moves = game["moves"].as_str().unwrap();
        let mut played = sandbox.json(&["play", "map.txt", "--moves", moves, "--trace"]);
        for turn in played["trace"].as_array_mut().unwrap() {
            let of_puzzles = ["ogres", "keys", "switched"]
                .map(|it| turn.as_object_mut().unwrap().remove(it).unwrap());
            assert_eq!(of_puzzles, [json!([]), json!(0), json!(false)]);
            let lists = ["gnomes", "traals"]
                .map(|list| turn.as_object_mut().unwrap().remove(list).unwrap());
            assert_eq!(lists, [json!([turn["gnome"]]), json!([turn["traal"]])]);
        }
        for field in ["outcome", "score", "turns", "trace"] {
            assert_eq!(played[field], game[field], "{field} after {moves}");
        }
    }
}

#[test]
fn moves_come_from_standard_input_and_a_wall_or_the_end_takes_no_turn() {
    let sandbox = with_hall();
    let mut command = sandbox.command(&["play", "hall.txt", "--moves", "-", "--json"]);
    let run = command.write_stdin("\u{feff}Urrrrr\r\nRRRRRR LLL\n").assert().success();
    assert_eq!(
        serde_json::from_slice::<Value>(&run.get_output().stdout).unwrap(),
        json!({"outcome": "won", "score": 200, "turns": 11,
               "potter": [12, 1], "gnome": [14, 1], "traal": [16, 1],
               "gnomes": [[14, 1]], "traals": [[16, 1]],
               "ogres": [], "keys": 0, "switched": false})
    );
}

#[test]
fn a_wrong_move_and_a_map_with_errors_have_their_own_status() {
    let sandbox = with_hall();
    let message = sandbox.fails(2, &["play", "hall.txt", "--moves", "RRx", "--name", "Ann"]);
    assert!(message.contains("move 3") && message.contains('x'), "{message}");
    sandbox.write("tiny.txt", "****\n*P *\n****\n");
    assert!(sandbox.fails(1, &["play", "tiny.txt", "--moves", "R"]).contains("tiny.txt"));
    assert!(!sandbox.path("home").exists());
}

#[test]
fn only_a_named_score_above_zero_touches_the_home() {
    let sandbox = with_hall();
    sandbox.text(&["play", "hall.txt", "--moves", "R"]);
    sandbox.text(&["play", "hall.txt", "--moves", ".", "--name", "Ann"]);
    assert_eq!([sandbox.json(&["scores"]), sandbox.json(&["saves"])], [json!([]), json!([])]);
    assert!(!sandbox.path("home").exists());
}

#[test]
fn with_a_home_that_cannot_be_written_the_game_plays_and_recording_says_why_not() {
    let sandbox = with_hall();
    sandbox.write("home", "a file");
    assert_eq!(sandbox.json(&["play", "hall.txt", "--moves", "R"])["score"], 10);
    let message = sandbox.fails(2, &["play", "hall.txt", "--moves", "R", "--name", "Ann"]);
    assert!(message.contains("Can't write") && message.lines().count() == 1, "{message}");
}
