//! Help, completions, wrong usage, and what happens without a display or a reader.

use std::process::{Command, Stdio};

use crate::Sandbox;

const COMMANDS: [&str; 12] = [
    "check",
    "convert",
    "generate",
    "deal",
    "play",
    "solve",
    "survey",
    "rpg",
    "scores",
    "saves",
    "replay",
    "completions",
];

#[test]
fn the_version_is_the_crates() {
    let version = concat!("mazewright ", env!("CARGO_PKG_VERSION"), "\n");
    assert_eq!(Sandbox::new().text(&["--version"]), version);
}

#[test]
fn every_command_is_listed_and_has_help_of_its_own() {
    let sandbox = Sandbox::new();
    let help = sandbox.text(&["--help"]);
    for command in COMMANDS {
        assert!(help.contains(&format!("\n  {command} ")), "{command}");
        let own = sandbox.text(&[command, "--help"]);
        assert!(
            own.contains(&format!("Usage: mazewright{} {command}", std::env::consts::EXE_SUFFIX))
                && own.contains("--home")
        );
    }
}

#[test]
fn completions_know_the_commands_and_their_flags() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        let script = Sandbox::new().text(&["completions", shell]);
        for word in COMMANDS.into_iter().chain(["wall-tiles"]) {
            assert!(script.contains(word), "{shell}: {word}");
        }
    }
}

#[test]
fn wrong_usage_exits_with_2_and_names_the_fault() {
    let faults: [(&[&str], &str); 7] = [
        (&["chek", "map.txt"], "not a command"),
        (&["play", "-", "--moves", "-"], "not both"),
        (&["--no-such-flag"], "--no-such-flag"),
        (&["check"], "<MAP>"),
        (&["check", "map.tmx", "--wall-tiles", "9-7"], "3,7-9"),
        (&["--tab", "market"], "editor"),
        (&["--seed", "3", "generate"], "after its name"),
    ];
    for (arguments, named) in faults {
        assert!(Sandbox::new().fails(2, arguments).contains(named), "{arguments:?}");
    }
}

/// Windows and macOS always have a display.
#[test]
#[cfg(target_os = "linux")]
fn without_a_display_the_window_fails_in_one_plain_line() {
    let message = Sandbox::new().fails(2, &[]);
    assert!(message.starts_with("error: The window can't open: no display"), "{message}");
    assert_eq!(message.lines().count(), 1);
}

#[test]
fn a_reader_that_stops_early_is_no_failure() {
    let mut child = Command::new(env!("CARGO_BIN_EXE_mazewright"))
        .args(["generate", "--size", "600x600"])
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}
