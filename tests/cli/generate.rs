use serde_json::json;

use crate::Sandbox;

#[test]
fn each_kind_is_one_region_of_the_asked_size_and_follows_its_seed() {
    let sandbox = Sandbox::new();
    for kind in ["maze", "rooms", "caves"] {
        let generate =
            |seed| sandbox.text(&["generate", "--kind", kind, "--size", "40x23", "--seed", seed]);
        let map = generate("1");
        assert!(map == generate("1") && map != generate("2"), "{kind}");
        sandbox.write("map.txt", map);
        let report = sandbox.json(&["check", "map.txt"]);
        let figures = ["width", "height", "regions", "problems"].map(|field| &report[field]);
        assert_eq!(json!(figures), json!([40, 23, 1, []]), "{kind}");
    }
}

#[test]
fn json_holds_the_seed_and_the_rows() {
    let generated = Sandbox::new().json(&["generate", "--size", "5x3", "--seed", "4"]);
    assert_eq!(generated, json!({"seed": 4, "map": ["*****", "*...*", "*****"]}));
}

#[test]
fn a_size_past_the_limit_is_refused_with_the_limit() {
    for size in ["2049x10", "0x0", "99999999999999999999x1", "big"] {
        assert!(Sandbox::new().fails(2, &["generate", "--size", size]).contains("2048"), "{size}");
    }
}
