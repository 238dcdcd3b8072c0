//! The small files of `tests/cases/files`, in spellings that real ones have.

use serde_json::{Value, json};

use crate::Sandbox;

fn case(name: &str) -> String {
    format!("{}/tests/cases/files/{name}", env!("CARGO_MANIFEST_DIR"))
}

#[test]
fn each_is_read_as_expected() {
    for expected in include_str!("../cases/files/expected.jsonl")
        .lines()
        .map(|line| line.parse::<Value>().unwrap())
    {
        let (sandbox, file) = (Sandbox::new(), &case(expected["file"].as_str().unwrap()));
        let (field, read) = if expected["map"].is_array() {
            let layer = expected["layer"].as_str().into_iter().flat_map(|layer| ["--layer", layer]);
            ("map", sandbox.json(&Vec::from_iter(["convert", file, "-"].into_iter().chain(layer)))["map"].take())
        } else if expected["names"].is_array() {
            sandbox.write("home/names/weapons.txt", std::fs::read(file).unwrap());
            ("names", sandbox.json(&["rpg", "names"])["weapons"].take())
        } else {
            sandbox.text(&["scores", "import", file]);
            (
                "scores",
                sandbox
                    .json(&["scores"])
                    .as_array()
                    .unwrap()
                    .iter()
                    .map(|it| json!([it["name"], it["score"]]))
                    .collect(),
            )
        };
        assert_eq!(read, expected[field], "{file}");
    }
}

#[test]
fn a_guess_a_refusal_and_a_risky_export_say_what_to_do() {
    let sandbox = Sandbox::new();
    assert!(sandbox.fails(0, &["check", &case("x-walls.txt")]).contains("--wall-chars"));
    assert_eq!(sandbox.fails(0, &["check", &case("x-walls.txt"), "--wall-chars", "X"]), "");
    assert!(sandbox.fails(2, &["check", &case("ogmo-level.json")]).contains("Ogmo"));
    assert!(
        sandbox
            .fails(0, &["convert", &case("two-rooms.txt"), "-", "--walls-only"])
            .contains("2 separate regions")
    );
}

#[test]
fn several_grids_are_levels() {
    let (sandbox, file) = (Sandbox::new(), case("two-levels.txt"));
    assert!(sandbox.fails(0, &["convert", &file, "-"]).contains("2 grids"));
    let second = sandbox.json(&["convert", &format!("{file}#2"), "-"]);
    assert_eq!((&second["map"][1], &second["warnings"]), (&json!("*...*...*"), &json!([])));
    sandbox.text(&["pack", "new", "two.mazepack", &file]);
    assert_eq!(sandbox.json(&["pack", "show", "two.mazepack"])["levels"][1]["title"], "Level 2");
}

#[test]
fn our_csv_comes_back_unchecked_and_only_once() {
    let sandbox = Sandbox::new();
    sandbox.write("map.txt", "PsS\n");
    sandbox.text(&["play", "map.txt", "--cast", "drawn", "--moves", "RR", "--name", "=Ίρις, η"]);
    sandbox.text(&["scores", "export", "all.csv"]);
    let added = [("home", 0), ("other", 1), ("other", 0)].map(|(home, count)| {
        sandbox.json(&["--home", home, "scores", "import", "all.csv"])["added"] == count
    });
    assert_eq!(added, [true; 3]);
    let [ours, theirs] =
        ["home", "other"].map(|home| sandbox.json(&["--home", home, "scores"])[0].take());
    assert!(
        ["name", "score", "map", "turns", "date", "outcome"]
            .iter()
            .all(|field| ours[field] == theirs[field]),
        "{theirs}"
    );
    assert_eq!(
        (&ours["unchecked"], &theirs["unchecked"], &theirs["board"]),
        (&json!(false), &json!(true), &Value::Null)
    );
}

#[test]
fn a_tileset_that_is_no_regular_file_or_too_large_is_not_read() {
    let sandbox = Sandbox::new();
    sandbox.write("map.tmx", std::fs::read(case("tile-class.tmx")).unwrap());
    sandbox.write("props.tsx/inside", "");
    assert!(sandbox.fails(0, &["convert", "map.tmx", "-"]).contains("“props.tsx” is missing"));
    std::fs::remove_dir_all(sandbox.path("props.tsx")).unwrap();
    std::fs::File::create(sandbox.path("props.tsx")).unwrap().set_len(64 << 20).unwrap();
    assert!(sandbox.fails(2, &["convert", "map.tmx", "-"]).contains("64 MiB"));
}
