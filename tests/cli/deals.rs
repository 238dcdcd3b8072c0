use serde_json::json;

use crate::sandbox::Sandbox;

/// Seeds deal both winnable and unwinnable games on it.
const LOOPS: &str = ".........\n.**.*.**.\n.........\n.*.***.*.\n.......*.\n";

fn with_map(text: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("map.txt", text);
    sandbox
}

#[test]
fn a_deal_pins_fourteen_spawns_and_is_settled_like_its_seed() {
    let sandbox = with_map(LOOPS);
    let dealt = sandbox.text(&["deal", "map.txt", "--seed", "5"]);
    assert_eq!(dealt.matches(char::is_alphabetic).count(), 14);
    assert_ne!(dealt, sandbox.text(&["deal", "map.txt"]));
    sandbox.write("dealt.txt", dealt);
    assert_eq!(
        sandbox.json(&["solve", "dealt.txt"]),
        sandbox.json(&["solve", "map.txt", "--seed", "5"])
    );
}

#[test]
fn solve_gives_a_route_or_a_reason_and_exits_with_0() {
    assert_eq!(
        with_map("GPssssssssssS*T\n").json(&["solve", "map.txt"]),
        json!({"verdict": "winnable", "route": "RRRRRRRRRRR", "turns": 11, "shortest": true, "reason": null})
    );
    let lost = with_map("GPsss..s*T\ns***s*****\nSssss*****\n").json(&["solve", "map.txt"]);
    assert_eq!([&lost["verdict"], &lost["blame"]], ["unwinnable", "gem"]);
    assert_eq!(lost["cells"], json!([[7, 0]]));
    assert!(lost["reason"].as_str().unwrap().contains("(7, 0)") && lost.get("route").is_none());
}

#[test]
fn a_map_too_big_to_decide_says_so_in_every_command() {
    let sandbox = with_map(&format!("{}*\n", ".".repeat(200)).repeat(200));
    let solved = sandbox.json(&["solve", "map.txt"]);
    assert_eq!(solved["verdict"], "undecided");
    assert!(solved["reason"].as_str().unwrap().contains("40000"));
    assert_eq!(sandbox.json(&["survey", "map.txt", "--deals", "7"])["undecided"], 7);
    assert!(sandbox.fails(1, &["deal", "map.txt", "--fair"]).contains("too big"));
}

#[test]
fn a_survey_and_a_fair_deal_agree_with_solving_each_seed() {
    let sandbox = with_map(LOOPS);
    let winnable: Vec<bool> = (0..12)
        .map(|seed| sandbox.json(&["solve", "map.txt", "--seed", &seed.to_string()]))
        .map(|solved| solved["verdict"] == "winnable")
        .collect();
    let won = winnable.iter().filter(|won| **won).count();
    let survey = sandbox.json(&["survey", "map.txt", "--deals", "12"]);
    let counts = ["deals", "winnable", "unwinnable", "undecided"].map(|field| &survey[field]);
    assert_eq!(counts, [12, won, 12 - won, 0].map(|count| json!(count)).each_ref());

    let lost = winnable.windows(2).position(|seeds| seeds == [false, true]).unwrap();
    assert_eq!(
        sandbox.text(&["deal", "map.txt", "--fair", "--seed", &lost.to_string()]),
        sandbox.text(&["deal", "map.txt", "--seed", &(lost + 1).to_string()])
    );
}

#[test]
fn a_map_without_a_fair_deal_or_with_errors_exits_with_1() {
    let corridor = with_map("*P.......G.........s*\n");
    assert!(corridor.fails(1, &["deal", "map.txt", "--fair"]).contains("500 deals"));
    let cramped = with_map("*****\n*   *\n*****\n");
    for command in ["deal", "solve", "survey"] {
        assert!(cramped.fails(1, &[command, "map.txt"]).contains("Too few free cells"));
    }
}
