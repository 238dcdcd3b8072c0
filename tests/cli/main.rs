//! Tests of the built program, in one binary to keep linking short.
#![allow(clippy::unwrap_used)]

mod deals;
mod play;
mod rpg;
mod sandbox;
mod scores;
mod stored;

use sandbox::Sandbox;

#[test]
fn version_help_and_completions_name_the_program() {
    let sandbox = Sandbox::new();
    for arguments in [&["--version"][..], &["--help"], &["completions", "bash"]] {
        assert!(sandbox.text(arguments).contains("mazewright"));
    }
}

#[test]
fn wrong_usage_exits_with_2() {
    assert!(Sandbox::new().fails(2, &["--no-such-flag"]).contains("--no-such-flag"));
}
