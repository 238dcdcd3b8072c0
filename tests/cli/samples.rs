//! Other people's maps, in the folder that `MAZEWRIGHT_SAMPLES` names.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;

use crate::Sandbox;

fn samples() -> PathBuf {
    std::env::var_os("MAZEWRIGHT_SAMPLES").unwrap().into()
}

fn maps_in(folder: &str) -> impl Iterator<Item = String> {
    let paths = fs::read_dir(samples().join(folder)).unwrap().map(|entry| entry.unwrap().path());
    let is_map = |path: &PathBuf| path.extension().is_none_or(|it| it != "scen" && it != "tsx");
    paths.filter(is_map).map(|path| path.display().to_string())
}

/// Follows the command's own advice: the first layer that it lists, and tile 1 as wall.
fn check(sandbox: &Sandbox, map: &str) -> Value {
    let mut arguments = ["check", map, "--json"].map(String::from).to_vec();
    for _ in 0..3 {
        let output = sandbox.command(&[]).args(&arguments).output().unwrap();
        if output.status.code() != Some(2) {
            return serde_json::from_slice(&output.stdout).unwrap();
        }
        let message = String::from_utf8(output.stderr).unwrap();
        let (_, listed) = message.split_once("walls: ").expect(&message);
        arguments.push(if message.contains("Use --layer") {
            format!("--layer={}", listed.split(['“', '”']).nth(1).unwrap())
        } else {
            "--wall-tiles=1".to_owned()
        });
    }
    panic!("{arguments:?} is still refused");
}

#[test]
#[ignore = "needs MAZEWRIGHT_SAMPLES"]
fn every_map_opens_with_its_expected_figures() {
    let table = fs::read_to_string(samples().join("expected.tsv")).unwrap();
    let rows = table.lines().skip(1).map(|row| row.split_once('\t').unwrap());
    let mut expected: BTreeMap<_, _> = rows.map(|(map, row)| (samples().join(map), row)).collect();
    let sandbox = Sandbox::new();
    for map in ["maps", "movingai", "tiled"].into_iter().flat_map(maps_in) {
        let report = check(&sandbox, &map);
        let figures = ["width", "height", "floor", "regions"].map(|name| report[name].to_string());
        if let Some(row) = expected.remove(Path::new(&map)) {
            assert_eq!(figures.join("\t"), row, "{map}");
            assert_eq!(sandbox.json(&["check", &map]), report, "{map} needs no choice");
        }
    }
    assert_eq!(expected, BTreeMap::new());
}

#[test]
#[ignore = "needs MAZEWRIGHT_SAMPLES"]
fn every_drawn_map_plays_to_an_end_alike_in_every_format() {
    let sandbox = Sandbox::new();
    let moves = "URDL.".repeat(400);
    let play = |map: &str| sandbox.json(&["play", map, "--moves", &moves]);
    assert_eq!(maps_in("maps").count(), 12);
    for map in maps_in("maps") {
        let game = play(&map);
        assert_eq!(game["outcome"], "caught", "{map}");
        for copy in ["copy.txt", "copy.map", "copy.tmx", "copy.tmj"] {
            sandbox.text(&["convert", &map, copy]);
            assert_eq!(play(copy), game, "{map} as {copy}");
        }
    }
}
