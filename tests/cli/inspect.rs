//! True par, `inspect` and `mend --route`.

use serde_json::{Value, json};

use crate::sandbox::{Sandbox, fault_case};

const PACK_HEADER: &str = "format = \"mazewright-pack\"\nversion = 1\n[[level]]\n";

#[test]
fn solve_gives_the_shortest_win_and_says_so() {
    let solved = Sandbox::new().json(&["solve", &fault_case("long-par.txt"), "--cast", "drawn"]);
    assert_eq!((&solved["turns"], &solved["shortest"]), (&json!(47), &json!(true)));
}

#[test]
fn the_median_par_of_a_survey_is_that_of_the_pars_that_solve_gives() {
    let sandbox = Sandbox::new();
    sandbox.write("map.txt", sandbox.text(&["generate", "--size", "13x9", "--seed", "3"]));
    let par = |seed: u64| {
        sandbox.json(&["solve", "map.txt", "--seed", &seed.to_string()])["turns"].as_u64()
    };
    let mut pars = Vec::from_iter((0..9).filter_map(par));
    pars.sort_unstable();
    let survey = sandbox.json(&["survey", "map.txt", "--deals", "9"]);
    assert_eq!(survey["median_par"], pars[pars.len() / 2]);
    let quick = sandbox.json(&["survey", "map.txt", "--deals", "9", "--no-par"]);
    assert_eq!((&quick["median_par"], &quick["winnable"]), (&Value::Null, &json!(pars.len())));
}

#[test]
fn inspect_lists_every_edit_the_shortest_routes_and_the_needless_pieces() {
    let sandbox = Sandbox::new();
    sandbox.write("map.txt", "*******\n*P.s*G*\n*...***\n*S*.***\n*******\n");
    let answer = sandbox.json(&["inspect", "map.txt", "--cast", "drawn"]);
    assert_eq!(
        ["verdict", "turns", "shortest", "routes", "unneeded"].map(|field| answer[field].clone()),
        [json!("winnable"), json!(6), json!(true), json!(3), json!([[5, 1]])]
    );
    let edits = answer["edits"].as_array().unwrap();
    assert_eq!(edits.len(), 5 * 3 - 2);
    let edit = |cell: [i32; 2]| {
        let edit = edits.iter().find(|edit| edit["cell"] == json!(cell)).unwrap();
        json!([edit["to"], edit["verdict"], edit["turns"]])
    };
    assert_eq!(edit([1, 2]), json!(["wall", "unwinnable", null]));
    assert_eq!(edit([2, 1]), json!(["wall", "winnable", 8]));
    assert_eq!(edit([3, 1]), json!(["floor", "winnable", 2]));
}

#[test]
fn mend_closes_the_shortcuts_of_a_route_and_refuses_a_route_that_does_not_win() {
    let sandbox = Sandbox::new();
    let case: Value =
        include_str!("../cases/shortcuts.jsonl").lines().next().unwrap().parse().unwrap();
    let route = case["route"].as_str().unwrap();
    sandbox.write("map.txt", case["map"].as_str().unwrap());
    let mend = ["mend", "map.txt", "--cast", "drawn", "--route", route];
    assert_eq!(sandbox.json(&mend)["changes"], case["walls_enough"]);
    sandbox.write("closed.txt", sandbox.text(&mend));
    let solved = sandbox.json(&["solve", "closed.txt", "--cast", "drawn"]);
    assert_eq!((&solved["turns"], &solved["shortest"]), (&json!(route.len()), &json!(true)));
    let played = sandbox.json(&["play", "closed.txt", "--cast", "drawn", "--moves", route]);
    assert_eq!(played["outcome"], "won");
    let error = sandbox.fails(2, &["mend", "map.txt", "--cast", "drawn", "--route", "RR"]);
    assert!(error.contains("don't win"), "{error}");
}

#[test]
fn a_stored_route_fixes_the_par_and_pack_show_names_a_shorter_win() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "a.mazepack",
        format!("{PACK_HEADER}route = \"..RR\"\nmap = \"*****\\n*PsS*\\n*****\"\n"),
    );
    let level = &sandbox.json(&["pack", "show", "a.mazepack"])["levels"][0];
    assert_eq!((&level["turns"], &level["shorter"]), (&json!(4), &json!(2)));
    assert!(sandbox.text(&["pack", "show", "a.mazepack"]).contains("a win in 2 turns exists"));
    sandbox.text(&["play", "a.mazepack", "--moves", ".RR", "--name", "Ann"]);
    assert_eq!(sandbox.json(&["scores"])[0]["par"], 4);
}
