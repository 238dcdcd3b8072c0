//! Tiled maps in the commands, and our exports in Tiled itself.

use std::fs;

use assert_cmd::Command;
use serde_json::{Value, json};

use crate::Sandbox;

const NO_SHRINE: &str = "P..*.\n*GTs.\n.SMBs\n";
const EVERY_TILE: &str = "P.H*.\n*GTs.\n.SMBs\n";

#[test]
fn every_command_that_reads_a_map_asks_for_the_layer_and_the_tiles() {
    let sandbox = Sandbox::new();
    let ground: Vec<u32> = (0..30).map(|cell| if cell < 6 { 3 } else { 5 }).collect();
    let layer = |name| json!({"type": "tilelayer", "name": name, "data": ground});
    let map = json!({"width": 6, "height": 5, "layers": [layer("Ground"), layer("Roofs")]});
    sandbox.write("map", map.to_string());
    let commands: [&[&str]; 7] = [
        &["check", "map"],
        &["convert", "map", "-"],
        &["deal", "map"],
        &["play", "map", "--moves", "."],
        &["solve", "map"],
        &["survey", "map", "--deals", "1"],
        &["rpg", "simulate", "--games", "1", "--map", "map"],
    ];
    for command in commands {
        assert!(sandbox.fails(2, command).contains("“Ground”, “Roofs”. Use --layer"));
        let command = [command, &["--layer", "Ground"]].concat();
        assert!(sandbox.fails(2, &command).contains("3 (×6), 5 (×24). Use --wall-tiles"));
        let command = [&command[..], &["--wall-tiles", "1-3"]].concat();
        assert!(sandbox.fails(0, &command).contains("layers were dropped: “Roofs”"));
    }
}

#[test]
fn an_export_brings_the_picture_of_its_tiles_and_keeps_a_repainted_one() {
    let sandbox = Sandbox::new();
    // In one folder, so that the second export meets the picture of the first.
    for (map, tiles) in [(NO_SHRINE, 8), (EVERY_TILE, 9)] {
        sandbox.write("map.txt", map);
        sandbox.text(&["convert", "map.txt", "map.tmj"]);
        let export: Value =
            serde_json::from_slice(&fs::read(sandbox.path("map.tmj")).unwrap()).unwrap();
        let tileset = &export["tilesets"][0];
        let picture = sandbox.path(tileset["image"].as_str().unwrap());
        assert_eq!(tileset["tilecount"], tiles);
        assert_eq!(
            json!(image::image_dimensions(&picture).unwrap()),
            json!([tileset["imagewidth"], tileset["imageheight"]])
        );
    }
    let picture = sandbox.path("mazewright-tiles.png");
    fs::write(&picture, "repainted").unwrap();
    sandbox.write("map.txt", NO_SHRINE);
    sandbox.text(&["convert", "map.txt", "map.tmx"]);
    assert_eq!(fs::read(&picture).unwrap(), b"repainted");
}

#[test]
#[ignore = "needs the program `tiled`"]
fn exports_come_back_unchanged_from_the_real_tiled() {
    let sandbox = Sandbox::new();
    let maze = sandbox.text(&["generate", "--size", "61x35"]);
    for (map, markers, tiles) in [(NO_SHRINE, 8, 8), (EVERY_TILE, 9, 9), (&maze, 0, 8)] {
        sandbox.write("map.txt", map);
        for export in ["map.tmx", "map.tmj", "map.json"] {
            sandbox.text(&["convert", "map.txt", export]);
            Command::new("tiled")
                .args(["--export-map", "json", export, "resaved.json"])
                .current_dir(sandbox.path(""))
                .env("QT_QPA_PLATFORM", "offscreen")
                .env("XDG_CONFIG_HOME", sandbox.path("config"))
                .assert()
                .success();
            sandbox
                .command(&["convert", "resaved.json", "-"])
                .assert()
                .stdout(map.to_owned())
                .stderr("");

            let path = sandbox.path("resaved.json");
            let resaved: Value = serde_json::from_slice(&fs::read(&path).unwrap()).unwrap();
            // Tiled counts the tiles in the picture that it found.
            assert_eq!(resaved["tilesets"][0]["tilecount"], tiles);
            let objects = resaved["layers"][1]["objects"].as_array().unwrap();
            assert_eq!(objects.iter().filter(|object| object["name"] != "").count(), markers);
            fs::remove_file(path).unwrap();
        }
    }
}
