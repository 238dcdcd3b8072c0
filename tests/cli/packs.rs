use serde_json::{Value, json};

use crate::Sandbox;
use crate::sandbox::fault_case;

const PACK: &str = include_str!("../fixtures/pack-v1.mazepack");

fn with_pack() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("two.mazepack", PACK);
    sandbox
}

#[test]
fn every_worked_cast_matches_turn_by_turn_and_in_its_verdict() {
    let sandbox = Sandbox::new();
    let cases = include_str!("../cases/casts.jsonl").lines();
    assert_eq!(cases.clone().count(), 56);
    for case in cases.map(|line| line.parse::<Value>().unwrap()) {
        sandbox.write("map.txt", case["map"].as_str().unwrap());
        let moves = case["moves"].as_str().unwrap();
        let played =
            sandbox.json(&["play", "map.txt", "--cast", "drawn", "--moves", moves, "--trace"]);
        for field in ["outcome", "score", "turns"] {
            assert_eq!(played[field], case[field], "{field} after {moves}");
        }
        // Some cases with one of each monster leave the lists out.
        for (number, turn) in case["trace"].as_array().unwrap().iter().enumerate() {
            for (field, value) in turn.as_object().unwrap() {
                assert_eq!(
                    played["trace"][number][field], *value,
                    "{field} in turn {number} of {moves}"
                );
            }
        }
        assert_eq!(
            sandbox.json(&["solve", "map.txt", "--cast", "drawn"])["verdict"],
            case["verdict"],
            "{moves}"
        );
    }
}

#[test]
fn a_plain_map_keeps_the_classic_cast_and_its_error_points_to_the_drawn_one() {
    let sandbox = Sandbox::new();
    sandbox.write("two.txt", "********************\n*PsS            *GG*\n********************\n");
    assert!(sandbox.fails(1, &["solve", "two.txt"]).contains("--cast drawn"));
    assert_eq!(sandbox.json(&["solve", "two.txt", "--cast", "drawn"])["route"], "RR");
}

#[test]
fn a_level_is_named_by_its_number_and_brings_its_cast_seed_and_title() {
    let sandbox = with_pack();
    let dealt = sandbox.json(&["deal", "two.mazepack#2"]);
    let count = |piece| dealt["map"].to_string().matches(piece).count();
    assert_eq!(
        (['s', 'G', 'T'].map(count), &dealt["seed"]),
        ([4, 2, 0], &sandbox.json(&["deal", "two.mazepack#1", "--seed", "12"])["seed"])
    );
    assert_ne!(sandbox.json(&["deal", "two.mazepack#2", "--seed", "0"])["map"], dealt["map"]);

    sandbox.text(&["play", "two.mazepack#1", "--moves", "DDUURRRRDD", "--name", "Ann"]);
    let score = &sandbox.json(&["scores"])[0];
    assert_eq!((&score["map"], &score["score"]), (&json!("No hurry"), &json!(130)));
    assert_eq!(sandbox.json(&["replay", score["replay"].as_str().unwrap()])["score"], 130);

    for name in ["two.mazepack", "two.mazepack#0", "two.mazepack#3"] {
        assert!(sandbox.fails(2, &["solve", name]).contains("#2 “Company”"), "{name}");
    }
    sandbox.write("two.mazepack#3", "*****\n*PsS*\n*****\n");
    assert_eq!(sandbox.json(&["check", "two.mazepack#3", "--cast", "drawn"])["width"], 5);
}

#[test]
fn a_broken_level_is_named_and_the_others_play() {
    let sandbox = with_pack();
    sandbox.write("two.mazepack", PACK.replace("gems = 4", "gems = \"four\""));
    assert!(sandbox.fails(2, &["solve", "two.mazepack#2"]).contains("Level 2, line 27"));
    assert!(sandbox.fails(1, &["pack", "show", "two.mazepack"]).contains("Level 2, line 27"));
    assert_eq!(sandbox.json(&["solve", "two.mazepack#1"])["turns"], 10);
}

#[test]
fn a_new_pack_takes_maps_and_levels_and_never_a_maps_place() {
    let sandbox = with_pack();
    let hall = "My \"hall\"\n******************\n*PssssssssssS*G*T*\n******************\n";
    sandbox.write("hall.txt", hall);
    sandbox.fails(2, &["pack", "new", "hall.txt", "two.mazepack"]);
    assert_eq!(std::fs::read_to_string(sandbox.path("hall.txt")).unwrap(), hall);
    sandbox.text(&[
        "pack",
        "new",
        "new.mazepack",
        "hall.txt",
        "two.mazepack#1",
        "--author",
        "Ίρις",
    ]);
    let level = |title, [gems, gnomes, traals]: [u8; 3], turns: u8| {
        json!({"title": title, "game": "chase", "gems": gems, "gnomes": gnomes, "traals": traals,
       "verdict": "winnable", "turns": turns, "shorter": null, "reason": null, "difficulty": 0})
    };
    let levels = [level("My \"hall\"", [10, 1, 1], 11), level("No hurry", [3, 0, 0], 10)];
    assert_eq!(
        sandbox.json(&["pack", "show", "new.mazepack"]),
        json!({"title": "new", "author": "Ίρις", "levels": levels})
    );
}

#[test]
fn converting_says_when_the_cast_is_lost() {
    let sandbox = with_pack();
    let warnings = |out| sandbox.json(&["convert", "two.mazepack#2", out])["warnings"].to_string();
    assert!(warnings("map.txt").contains("how many pieces"));
    assert_eq!(warnings("one.mazepack"), "[]");
    assert!(["one.tmx", "one.tmj"].iter().all(|out| !warnings(out).contains("how many pieces")));
    for out in ["one.mazepack", "one.tmx", "one.tmj"] {
        assert_eq!(
            sandbox.json(&["deal", out, "--seed", "12"]),
            sandbox.json(&["deal", "two.mazepack#2"])
        );
    }
}

#[test]
fn results_go_from_home_to_home_once_and_only_if_they_replay() {
    let (pupil, teacher) = (with_pack(), with_pack());
    for (map, moves, name) in [
        ("two.mazepack#1", "DDUURRRRDD", "Ann"),
        ("two.mazepack#1", "RR", "Ann"),
        ("two.mazepack#1", "RR", "Bob"),
    ] {
        pupil.text(&["play", map, "--moves", moves, "--name", name]);
    }
    let export = ["scores", "export", "ann.mazescores", "--pack", "two.mazepack", "--name", "Ann"];
    assert_eq!(pupil.json(&export)["written"], 2);
    assert_eq!(pupil.json(&["scores", "import", "ann.mazescores"])["added"], 0);

    let sent = std::fs::read_to_string(pupil.path("ann.mazescores")).unwrap();
    teacher.write("forged.mazescores", sent.replace("DDUURRRRDD", "UUUU"));
    let run = teacher.command(&["scores", "import", "forged.mazescores"]).assert().success();
    assert!(
        String::from_utf8_lossy(&run.get_output().stderr).contains("forged.mazescores #1 (Ann)")
    );
    teacher.write("ann.mazescores", &sent);
    assert_eq!(teacher.json(&["scores", "import", "ann.mazescores", "ann.mazescores"])["added"], 1);
    teacher.write("cut.mazescores", &sent[..200]);
    assert!(teacher.fails(2, &["scores", "import", "cut.mazescores"]).contains("cut.mazescores"));

    let scores = teacher.json(&["scores"]);
    let [won, other] = [0, 1].map(|place| scores[place]["id"].as_str().unwrap());
    teacher.text(&["scores", "rename", won, "Anna"]);
    teacher.text(&["scores", "delete", other]);
    assert!(teacher.fails(2, &["scores", "delete", other]).contains(other));
    let left = teacher.json(&["scores"]);
    assert_eq!(
        (left.as_array().unwrap().len(), &left[0]["name"], &left[0]["score"]),
        (1, &json!("Anna"), &json!(130))
    );
}

#[test]
fn results_of_version_1_open_whole() {
    let sandbox = Sandbox::new();
    sandbox.write("a.mazescores", include_str!("../fixtures/results-v1.mazescores"));
    assert_eq!(sandbox.json(&["scores", "import", "a.mazescores"])["added"], 1);
    let score = &sandbox.json(&["scores"])[0];
    assert_eq!(
        json!([score["name"], score["map"], score["score"], score["turns"]]),
        json!(["Ίρις", "No hurry", 130, 10])
    );
}

#[test]
fn one_level_never_replaces_a_pack_and_a_caption_makes_no_pack() {
    let sandbox = with_pack();
    sandbox.fails(2, &["convert", "two.mazepack#1", "two.mazepack"]);
    assert_eq!(std::fs::read_to_string(sandbox.path("two.mazepack")).unwrap(), PACK);
    sandbox.write("a.txt", "For my mazewright-pack\n*****\n*PsS*\n*****\n");
    assert_eq!(sandbox.json(&["solve", "a.txt", "--cast", "drawn"])["route"], "RR");
}

#[test]
fn an_export_says_that_it_drops_the_seed_and_the_levels_other_keys() {
    let (sandbox, pack) = (Sandbox::new(), fault_case("seed.mazepack"));
    for out in ["a.tmx", "a.tmj", "a.txt", "a.map", "-"] {
        for flags in [&[][..], &["--walls-only"]] {
            let warnings = sandbox.fails(0, &[&["convert", &pack, out], flags].concat());
            assert!(warnings.contains("seed 7") && warnings.contains("“title”"), "{warnings}");
        }
    }
    assert_eq!(sandbox.fails(0, &["convert", &pack, "a.mazepack"]), "");
    assert_eq!(sandbox.json(&["deal", "a.mazepack"]), sandbox.json(&["deal", &pack]));
}

#[test]
fn a_level_with_no_winnable_deal_fails_the_pack_and_one_with_a_few_does_not() {
    let (sandbox, pack) = (Sandbox::new(), fault_case("never-winnable.mazepack"));
    let run = sandbox.command(&["pack", "show", &pack, "--json"]).assert().code(1);
    let shown: Value = serde_json::from_slice(&run.get_output().stdout).unwrap();
    assert_eq!(shown["levels"][0]["verdict"], "unwinnable");
    assert!(sandbox.fails(1, &["pack", "show", &pack]).contains("seeds 0 to 99 can be won"));

    let text = std::fs::read_to_string(pack).unwrap();
    sandbox.write("few.mazepack", text.replace("gems = 3", "gems = 0"));
    assert!(sandbox.json(&["survey", "few.mazepack"])["winnable"].as_u64().unwrap() < 50);
    assert_eq!(
        sandbox.json(&["pack", "show", "few.mazepack"])["levels"][0]["verdict"],
        Value::Null
    );
}

#[test]
fn without_a_display_a_faulty_pack_gets_its_own_error_and_not_the_windows() {
    let sandbox = Sandbox::new();
    sandbox.write("cut.mazepack", &PACK[..330]);
    // On Windows and macOS a window always opens, and would wait to be closed.
    if cfg!(target_os = "linux") {
        assert!(sandbox.fails(2, &["cut.mazepack"]).contains("not valid TOML"));
    }
    assert!(sandbox.fails(2, &["pack", "show", "cut.mazepack"]).contains("not valid TOML"));
}

#[test]
fn a_loss_without_points_travels_to_the_class_table() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "a.mazepack",
        "title = 'Week'\n[[level]]\nmap = \"********\\n*G.Ps.S*\\n********\"\n",
    );
    for (home, moves) in [("one", ".."), ("one", ".."), ("two", ".RRR")] {
        sandbox.text(&["--home", home, "play", "a.mazepack", "--moves", moves, "--name", "Nick"]);
    }
    assert_eq!(sandbox.json(&["--home", "one", "scores"]), json!([]));
    let said = sandbox.text(&[
        "--home",
        "one",
        "scores",
        "export",
        "one.mazescores",
        "--pack",
        "a.mazepack",
    ]);
    assert!(said.contains("It holds 2 games by Nick, 0 of them won"), "{said}");
    sandbox.text(&["--home", "two", "scores", "export", "two.mazescores"]);
    assert_eq!(
        sandbox.json(&["scores", "import", "one.mazescores", "two.mazescores"]),
        json!({"added": 1, "games": 3})
    );
    let player = |attempts: u8, turns: Option<u8>, stars: u8, caught| {
        json!({"name": "Nick", "levels": [{"attempts": attempts, "won": turns.is_some(), "turns": turns,
            "stars": stars, "caught": caught, "earlier": 0, "undos": 0, "hints": 0, "watched": 0}]})
    };
    assert_eq!(
        sandbox.json(&["pack", "results", "a.mazepack"]),
        json!({"players": [player(2, None, 0, json!([[3, 1], [3, 1]])), player(1, Some(4), 1, json!([]))]})
    );
    let id = sandbox.json(&["scores"])[0]["replay"].take();
    assert_eq!(sandbox.json(&["replay", id.as_str().unwrap()])["score"], 110);
}
