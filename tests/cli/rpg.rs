use std::fs;
use std::path::PathBuf;

use serde_json::json;

use crate::sandbox::Sandbox;

fn words(line: &str) -> Vec<&str> {
    ["rpg", "simulate"].into_iter().chain(line.split(' ')).collect()
}

#[test]
fn simulated_battles_follow_the_seed_and_the_bot() {
    let run = |line| Sandbox::new().json(&words(line));
    let sensible = run("--battles 100 --party Warrior,paladin --level 5 --seed 7");
    assert_eq!(sensible, run("--battles 100 --party warrior,paladin --level 5 --seed 7"));
    assert_eq!(sensible["battles"], 100);
    assert!(sensible["median_rounds"].as_u64().unwrap() < sensible["max_rounds"].as_u64().unwrap());
    let reckless = run("--battles 100 --party warrior,paladin --level 5 --seed 7 --bot reckless");
    assert!(reckless["won"].as_u64().unwrap() < sensible["won"].as_u64().unwrap());
}

#[test]
fn simulated_games_are_played_on_the_given_map() {
    let sandbox = Sandbox::new();
    sandbox.write("road.txt", "********\n*PM B B*\n********\n");
    let result = sandbox.json(&words("--games 5 --map road.txt"));
    assert_eq!([&result["games"], &result["finished"], &result["won"]], [5, 5, 10]);
    assert_eq!(sandbox.json(&words("--games 5 --preset skirmish"))["won"], 5);
}

#[test]
fn an_expedition_is_simulated_on_random_floors_a_map_or_a_packs_floors() {
    let sandbox = Sandbox::new();
    let run = |more: &str| {
        sandbox.json(&words(&format!("--preset expedition --bot tactician --games 4{more}")))
    };
    let random = run("");
    assert_eq!(random["finished"], 4);
    assert!((3..=6).contains(&random["median_rounds"].as_u64().unwrap()));
    assert!(
        ["attack", "guard", "skill", "spell"]
            .iter()
            .all(|kind| random["actions"][kind].as_u64() > Some(0))
    );
    assert!(random["coins_left"].as_u64() < random["coins_earned"].as_u64());

    let level =
        |game, row| format!("[[level]]\ngame = '{game}'\nmap = '''\n******\n{row}\n******\n'''\n");
    let pack = |last| {
        [
            "format = 'mazewright-pack'\nversion = 1\n".into(),
            level("rpg", "*PBHS*"),
            level("chase", "*PsGS*"),
            level("rpg", last),
        ]
        .concat()
    };
    sandbox.write("two.mazepack", pack("*PHsS*"));
    for (map, battles) in [("two.mazepack", 4), ("two.mazepack#3", 0)] {
        let result = run(&format!(" --map {map}"));
        assert_eq!([&result["victories"], &result["battles"]], [4, battles], "{map}");
    }
    assert_eq!(sandbox.json(&["check", "two.mazepack#1"])["problems"], json!([]));

    sandbox.write("cut.mazepack", pack("*PB*S*"));
    let simulate = words("--preset expedition --games 1 --map cut.mazepack");
    assert!(
        sandbox
            .fails(1, &simulate)
            .contains("cut.mazepack: Floor 2: At (4, 1): The party can't reach the stairs")
    );
    assert!(sandbox.fails(1, &["check", "cut.mazepack#3"]).contains("stairs"));
}

#[test]
fn a_shrine_is_plain_floor_to_the_chase_and_a_maze_may_still_have_walls_of_h() {
    let sandbox = Sandbox::new();
    let courtyard = include_str!("../../maps/courtyard.txt");
    sandbox.write("plain.txt", courtyard);
    sandbox.write("shrines.txt", courtyard.replacen("*  ", "*HH", 5));
    let play = |map| sandbox.json(&["play", map, "--seed", "3", "--moves", "UULLDDRR", "--trace"]);
    assert_eq!(play("shrines.txt"), play("plain.txt"));

    sandbox.write("maze.txt", "HHHHHHH\nH     H\nH HHH H\nH     H\nHHHHHHH\n");
    assert_eq!(sandbox.json(&["convert", "maze.txt", "-"])["map"][2], "*.***.*");
}

#[test]
fn wrong_usage_exits_with_2_and_an_unplayable_world_with_1() {
    let sandbox = Sandbox::new();
    sandbox.write("twins.txt", "*******\n*P   P*\n*******\n");
    for (line, status, cause) in [
        ("--level 1", 2, "--battles"),
        ("--battles 1 --games 1", 2, "--games"),
        ("--battles 1 --map twins.txt", 2, "--map"),
        ("--battles 1 --level 11", 2, "1 to 10"),
        ("--battles 1 --party warrior,warrior,warrior,warrior", 2, "1 to 3"),
        ("--games 1 --map gone.txt", 2, "gone.txt"),
        ("--games 1 --map twins.txt", 1, "twins.txt: cell (5, 1)"),
    ] {
        assert!(sandbox.fails(status, &words(line)).contains(cause), "{line}");
    }
}

#[test]
fn names_shows_the_lists_in_the_data_home() {
    let sandbox = Sandbox::new();
    sandbox.write("home/names/weapon.txt", "Pike\r\nΞίφος\r\n");
    assert_eq!(sandbox.json(&["rpg", "names"]), json!({"weapons": ["Pike", "Ξίφος"]}));
}

#[test]
#[ignore = "needs MAZEWRIGHT_SAMPLES"]
fn the_sensible_bot_finishes_explorer_on_the_samples() {
    let folder = PathBuf::from(std::env::var_os("MAZEWRIGHT_SAMPLES").unwrap()).join("maps");
    let paths: Vec<_> = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    assert_eq!(paths.len(), 12);
    for path in paths {
        let arguments = [words("--games 5 --map"), vec![path.to_str().unwrap()]].concat();
        assert_eq!(Sandbox::new().json(&arguments)["finished"], 5, "{path:?}");
    }
}

#[test]
fn an_expedition_has_tiers_and_counts_its_bosses_and_a_pack_may_choose_one() {
    let sandbox = Sandbox::new();
    let floor = "format = 'mazewright-pack'\n[[level]]\ngame = 'rpg'\nboss = 'crab'\nmap = '''\n*******\n*P?HTS*\n*******\n'''\n";
    sandbox.write("crab.mazepack", floor);
    let result = sandbox.json(&words("--preset expedition --games 3 --tier 5 --map crab.mazepack"));
    assert_eq!(result["bosses"], json!({ "crab": 3 }));
    assert!(result["median_boss_rounds"].as_u64() > Some(1));
    for wrong in
        ["--preset expedition --tier 6", "--preset expedition --tier 2 --rules 2", "--tier 2"]
    {
        assert!(sandbox.fails(2, &words(&format!("--games 1 {wrong}"))).contains("no such tier"));
    }
}
