use serde_json::{Value, json};

use crate::Sandbox;

fn keep(sandbox: &Sandbox, answer: &Value) {
    let rows = answer["map"].as_array().unwrap().iter().map(|row| row.as_str().unwrap());
    sandbox.write("out.txt", Vec::from_iter(rows).join("\n"));
}

#[test]
fn a_lost_deal_has_no_rating_until_it_is_mended() {
    let sandbox = Sandbox::new();
    let cases =
        include_str!("../cases/deals.jsonl").lines().map(|line| line.parse::<Value>().unwrap());
    let lost = cases.into_iter().find(|case| case["verdict"] == "unwinnable").unwrap();
    sandbox.write("lost.txt", lost["map"].as_str().unwrap());
    assert_eq!(
        sandbox.json(&["rate", "lost.txt"]),
        json!({"verdict": "unwinnable", "difficulty": null})
    );
    let mended = sandbox.json(&["mend", "lost.txt"]);
    assert!((1..=3).contains(&mended["changes"].as_u64().unwrap()));
    keep(&sandbox, &mended);
    assert_eq!(
        sandbox.json(&["rate", "out.txt"]),
        json!({"verdict": "winnable", "difficulty": mended["difficulty"]})
    );
    assert_eq!(sandbox.json(&["mend", "out.txt"])["changes"], 0);
}

#[test]
fn generated_and_tuned_levels_rate_within_ten_of_the_wish() {
    let sandbox = Sandbox::new();
    for (arguments, wish) in [
        (&["generate", "--size", "15x11", "--difficulty", "30"][..], 30),
        (&["tune", "out.txt", "--difficulty", "70"], 70),
    ] {
        let answer = sandbox.json(arguments);
        assert_eq!(answer, sandbox.json(arguments));
        keep(&sandbox, &answer);
        assert!(answer["difficulty"].as_u64().unwrap().abs_diff(wish) <= 10, "{answer}");
        assert_eq!(
            sandbox.json(&["rate", "out.txt", "--seed", "5"])["difficulty"],
            answer["difficulty"]
        );
    }
}

#[test]
fn a_goal_out_of_reach_prints_the_nearest_and_exits_with_one() {
    let sandbox = Sandbox::new();
    sandbox.write("calm.txt", "*******\n*P s S*\n*******\n");
    let run = sandbox
        .command(&["tune", "calm.txt", "--cast", "drawn", "--difficulty", "90"])
        .assert()
        .code(1);
    assert_eq!(String::from_utf8_lossy(&run.get_output().stdout).lines().count(), 3);
    assert!(String::from_utf8_lossy(&run.get_output().stderr).contains("nearest"));
    assert!(sandbox.fails(2, &["tune", "calm.txt", "--difficulty", "101"]).contains("0 to 100"));
}
