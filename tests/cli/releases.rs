//! What a release wrote and answered, which every later one must read and answer alike.

use serde_json::Value;

use crate::sandbox::Sandbox;

/// Later releases may add fields.
fn holds_all_of(now: &Value, then: &Value) -> bool {
    match (now, then) {
        (Value::Object(now), Value::Object(then)) => {
            then.iter().all(|(key, then)| now.get(key).is_some_and(|now| holds_all_of(now, then)))
        }
        (Value::Array(now), Value::Array(then)) => {
            now.len() == then.len() && now.iter().zip(then).all(|it| holds_all_of(it.0, it.1))
        }
        _ => now == then,
    }
}

/// Runs each line's `arguments`, and compares the JSON with its `answer`.
fn assert_same_answers(sandbox: &Sandbox, answers: &str) {
    for case in answers.lines().map(|line| line.parse::<Value>().unwrap()) {
        let words = case["arguments"].as_array().unwrap().iter();
        let mut arguments: Vec<&str> = words.map(|word| word.as_str().unwrap()).collect();
        if arguments[0] == "rpg" && !arguments.contains(&"--rules") {
            // A simulation measures the newest rules, unless it is told others.
            arguments.extend(["--rules", "1"]);
        }
        let (answer, mut expected) = (sandbox.json(&arguments), case["answer"].clone());
        if arguments == ["saves"] {
            // An earlier save of a chase used to count as assisted, as the changelog says.
            let chases =
                expected.as_array_mut().unwrap().iter_mut().filter(|it| it["game"] == "chase");
            chases.for_each(|save| save["assisted"] = false.into());
        }
        assert!(holds_all_of(&answer, &expected), "{arguments:?}: {answer}");
    }
}

#[test]
fn the_commands_of_the_first_release_give_its_answers_on_its_data_home() {
    let sandbox = Sandbox::new();
    sandbox.copy_fixture("release-0.1/home", "home");
    sandbox.write("courtyard.txt", include_str!("../../maps/courtyard.txt"));
    let answers = include_str!("../fixtures/release-0.1/answers.jsonl");
    assert_eq!(answers.lines().count(), 19);
    assert_same_answers(&sandbox, answers);
}

#[test]
fn the_commands_of_the_release_with_packs_give_its_answers_on_its_data_home() {
    let sandbox = Sandbox::new();
    sandbox.copy_fixture("release-cc1e4ed", ".");
    let answers = include_str!("../fixtures/release-cc1e4ed/answers.jsonl");
    assert_eq!(answers.lines().count(), 16);
    assert_same_answers(&sandbox, answers);
}
