//! Files that an earlier release misread. Each must be read right, or be called unsure or refused.

use serde_json::{Value, json};

use crate::Sandbox;

fn case(name: &str) -> String {
    format!("{}/tests/cases/misread/{name}", env!("CARGO_MANIFEST_DIR"))
}

/// Returns the JSON of a command, or `None` if it refuses its file, and what it says on the side.
fn run(sandbox: &Sandbox, arguments: &[&str]) -> (Option<Value>, String) {
    let output = sandbox.command(arguments).arg("--json").output().unwrap();
    assert!(matches!(output.status.code(), Some(0 | 2)), "{output:?}");
    (serde_json::from_slice(&output.stdout).ok(), String::from_utf8(output.stderr).unwrap())
}

fn rows(map: &Value) -> Vec<&str> {
    map.as_array().unwrap().iter().map(|row| row.as_str().unwrap()).collect()
}

#[test]
fn each_case_is_read_as_expected() {
    for line in include_str!("../cases/misread/expected.jsonl").lines() {
        let (sandbox, expected) = (Sandbox::new(), line.parse::<Value>().unwrap());
        let (name, is_list) = (expected["file"].as_str().unwrap(), expected["scores"].is_array());
        let file = &case(name);
        let (answer, said) = run(
            &sandbox,
            &if is_list { ["scores", "import", file] } else { ["convert", file, "-"] },
        );
        let Some(answer) = answer else {
            let names_the_cause =
                said.contains(if is_list { ", line " } else { "walls aren't clear" });
            assert!(
                expected["or_refused"] == true && names_the_cause && said.contains(name),
                "{said}"
            );
            continue;
        };
        if let Some(scores) = expected["scores"].as_array() {
            let read = sandbox.json(&["scores"]);
            assert_eq!(read.as_array().unwrap().len(), scores.len(), "{name}");
            for (read, score) in read.as_array().unwrap().iter().zip(scores) {
                assert_eq!([&read["name"], &read["score"]], [&score[0], &score[1]], "{name}");
                for (field, value) in score[2].as_object().into_iter().flatten() {
                    let text = |value: &Value| value.to_string().replace('"', "");
                    assert!(text(&read[field]).starts_with(&text(value)), "{name}: {read}");
                }
            }
        } else if let Some(sizes) = expected["levels"].as_array() {
            let size = |number| {
                let checked = sandbox
                    .command(&["check", &format!("{file}#{number}"), "--json"])
                    .output()
                    .unwrap();
                let checked: Value = serde_json::from_slice(&checked.stdout).unwrap();
                json!([checked["width"], checked["height"]])
            };
            assert_eq!(&Vec::from_iter((1..=sizes.len()).map(size)), sizes, "{name}");
        } else if expected["unsure"] == true {
            let map = rows(&answer["map"]);
            let walls = map.iter().map(|row| row.replace(['P', 'S', 's'], "."));
            assert_eq!(Vec::from_iter(walls), rows(&expected["walls"]), "{name}");
            assert!(said.lines().count() == 1 && said.contains("--legend"), "{said}");
        } else {
            assert_eq!(answer["map"], expected["map"], "{name}");
        }
    }
}

#[test]
fn a_legend_brings_in_another_games_keys_doors_and_arrows() {
    let sandbox = Sandbox::new();
    let read = |name: &str, legend: &str| {
        let file = case(name);
        let flags = legend.split(' ').flat_map(|entry| ["--legend", entry]);
        let (answer, said) =
            run(&sandbox, &Vec::from_iter(["convert", &file, "-"].into_iter().chain(flags)));
        assert_eq!(said, "");
        rows(&answer.unwrap()["map"])[1..4].join(" ")
    };
    assert_eq!(
        read("one-way.txt", "arrow-up=^ arrow-down=v arrow-left=< arrow-right=>"),
        "*P..>...* *^*****v* *...<..S*"
    );
    assert_eq!(
        read("keys-doors.txt", "potter=@ key=abg door=ABG floor=cpCPt"),
        "*k.D.k..P...* *.***.*.***.* *k.D..*.D...*"
    );
}

#[test]
fn a_long_collection_keeps_all_its_numbered_levels() {
    let sandbox = Sandbox::new();
    for title in ["; {}", "#{}", "[{}]", "Level {}"] {
        let level = |number: usize| {
            let wall = "#".repeat(5 + number % 3);
            let room = format!("#@$.{}#", "$".repeat(number % 3));
            format!(
                "{}\n\n{wall}\n{room}\n{room}\n{wall}\n\n",
                title.replace("{}", &number.to_string())
            )
        };
        sandbox.write("all.txt", String::from_iter((1..=155).map(level)));
        let said = sandbox.text(&["pack", "new", "--force", "all.mazepack", "all.txt"]);
        assert!(said.contains("155 levels"), "{title}: {said}");
    }
}

#[test]
fn hidden_pieces_of_a_tiled_map_get_a_warning() {
    let (_, said) = run(&Sandbox::new(), &["convert", &case("hidden-objects.tmx"), "-"]);
    assert!(said.contains("2 pieces are hidden"), "{said}");
}

#[test]
fn a_game_is_listed_once_whether_its_csv_or_its_results_come_first() {
    let sandbox = Sandbox::new();
    sandbox.write("hall.txt", "PssssssssssS*G*T\n");
    sandbox.text(&["play", "hall.txt", "--moves", "RR", "--name", "Ann"]);
    sandbox.text(&["scores", "export", "a.mazescores"]);
    let date = sandbox.json(&["scores"])[0]["date"].as_str().unwrap()[..16].replace('T', " ");
    sandbox.write("a.csv", format!("name;score;turns;date\nAnn;20;2;{date}\n"));
    for (home, files) in [("one", ["a.csv", "a.mazescores"]), ("two", ["a.mazescores", "a.csv"])] {
        files
            .iter()
            .for_each(|file| drop(sandbox.text(&["--home", home, "scores", "import", file])));
        let scores = sandbox.json(&["--home", home, "scores"]);
        assert_eq!((scores.as_array().unwrap().len(), &scores[0]["unchecked"]), (1, &json!(false)));
    }
}

#[test]
fn a_picture_opens_as_a_map_and_is_not_written_over() {
    let sandbox = Sandbox::new();
    let rows = ["*****", "*...*", "***.*", "*...*", "*****"];
    let pixel = |x: u32, y: u32| {
        image::Luma([if rows[y as usize / 3].as_bytes()[x as usize / 3] == b'*' {
            0_u8
        } else {
            255
        }])
    };
    image::GrayImage::from_fn(15, 15, pixel).save(sandbox.path("maze.png")).unwrap();
    assert_eq!(sandbox.json(&["convert", "maze.png", "-"])["map"], json!(rows));
    assert!(sandbox.fails(2, &["convert", "maze.png", "maze.png"]).contains("--force"));
    (0..2).for_each(|_| drop(sandbox.text(&["convert", "maze.png", "ours.png"])));
}
