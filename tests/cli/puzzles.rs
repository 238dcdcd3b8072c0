//! Tests the commands on levels with puzzle pieces.

use serde_json::{Value, json};

use crate::Sandbox;

const PUZZLE: &str = "**********\n*Pk/D+s S*\n**>*x*:***\n**  oO ***\n**********\n";

fn with_puzzle() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("map.txt", PUZZLE);
    sandbox
}

#[test]
fn a_plain_puzzle_plays_as_drawn_and_its_score_and_replay_travel() {
    let sandbox = with_puzzle();
    let game = sandbox.json(&["play", "map.txt", "--moves", "RRRRRRR", "--trace", "--name", "Ann"]);
    let fields = |turn: &Value| json!([turn["ogres"], turn["keys"], turn["switched"]]);
    assert_eq!(fields(&game["trace"][0]), json!([[], 1, false]));
    assert_eq!((fields(&game), &game["score"]), (json!([[], 0, true]), &json!(110)));
    sandbox.text(&["scores", "export", "ann.mazescores"]);
    sandbox.text(&["scores", "import", "ann.mazescores", "--home", "teacher"]);
    let scores = sandbox.json(&["scores", "--home", "teacher"]);
    let replay = scores[0]["replay"].as_str().unwrap();
    assert_eq!(sandbox.json(&["replay", replay, "--home", "teacher"])["score"], 110);
}

#[test]
fn every_format_that_is_read_carries_the_pieces_or_says_that_it_does_not() {
    let sandbox = with_puzzle();
    for file in ["out.txt", "out.tmx", "out.tmj", "out.mazepack"] {
        assert_eq!(sandbox.fails(0, &["convert", "map.txt", file]), "", "{file}");
        assert_eq!(sandbox.text(&["convert", file, "-"]), PUZZLE, "{file}");
        assert_eq!(sandbox.json(&["solve", file])["turns"], 7, "{file}");
    }
    assert!(String::from_utf8(sandbox.read("out.mazepack")).unwrap().contains("version = 2"));
    assert!(sandbox.fails(0, &["convert", "map.txt", "out.map"]).contains("12"));
}

#[test]
fn a_level_whose_text_would_open_with_another_cast_says_so() {
    let sandbox = Sandbox::new();
    sandbox
        .write("p.mazepack", format!("version = 2\n[[level]]\ngems = 2\nmap = '''\n{PUZZLE}'''"));
    assert!(sandbox.fails(0, &["convert", "p.mazepack", "out.txt"]).contains("as it is drawn"));
    sandbox.text(&["convert", "p.mazepack", "out.tmx"]);
    assert_eq!(sandbox.text(&["deal", "out.tmx"]).matches('s').count(), 2);
}

#[test]
fn the_legend_turns_a_stray_symbol_back_into_floor() {
    let sandbox = Sandbox::new();
    sandbox.write("map.txt", "******\n*P x *\n******\n");
    let converted = |legend| sandbox.text(&["convert", "map.txt", "-", "--legend", legend]);
    assert!(converted("floor=x").contains("*P   *") && converted("shut-gate=x").contains("*P + *"));
    assert!(sandbox.fails(2, &["check", "map.txt", "--legend", "lava=x"]).contains("spikes"));
}

#[test]
fn a_generated_level_has_the_pieces_that_were_asked_for_and_needs_its_key() {
    let sandbox = Sandbox::new();
    let map = sandbox.text(&[
        "generate",
        "--size",
        "15x11",
        "--difficulty",
        "40",
        "--pieces",
        "ogre,doors",
    ]);
    assert!(['O', 'D', 'k'].iter().all(|piece| map.contains(*piece)), "{map}");
    sandbox.write("map.txt", &map);
    let difficulty = sandbox.json(&["rate", "map.txt"])["difficulty"].as_u64().unwrap();
    assert!(difficulty.abs_diff(40) <= 10, "{difficulty}");
    sandbox.write("map.txt", map.replace('k', " "));
    assert_eq!(sandbox.json(&["solve", "map.txt"])["blame"], "doors");
}

#[test]
fn mending_opens_a_way_round_a_door_without_a_key() {
    let sandbox = Sandbox::new();
    sandbox.write("map.txt", "*******\n*P D S*\n*  *  *\n*******\n");
    assert_eq!(sandbox.json(&["mend", "map.txt"])["cells"], json!([[3, 2]]));
}

#[test]
fn the_rpg_plays_on_a_puzzle_as_on_its_floor() {
    let sandbox = Sandbox::new();
    let room = |row: &str| {
        format!("**********\n*P       *\n*{row}*\n*        *\n*       S*\n**********\n")
    };
    for preset in ["explorer", "expedition"] {
        let games = [room("xo>kD/+O"), room("        ")].map(|map| {
            sandbox.write("map.txt", map);
            sandbox
                .json(&["rpg", "simulate", "--preset", preset, "--games", "3", "--map", "map.txt"])
        });
        assert_eq!(games[0], games[1], "{preset}");
    }
}
