//! Measures the figures in `docs/figures.md`: `cargo bench -- [GROUP...]`.
//!
//! The program has no library, so its modules are compiled in here a second time.
#![allow(dead_code, unused_imports, clippy::unwrap_used)]

#[path = "../../src/engine/mod.rs"]
mod engine;
#[path = "../../src/formats/mod.rs"]
mod formats;
#[path = "../../src/i18n/mod.rs"]
mod i18n;
#[path = "../../src/store/mod.rs"]
mod store;
#[path = "../../src/ui/mod.rs"]
mod ui;

mod editor;
mod files;
mod heap;
mod measure;
mod paths;
mod rpg;
mod scores;
mod solver;
mod window;

const GROUPS: &[(&str, fn())] = &[
    ("rpg", rpg::run),
    ("solver", solver::run),
    ("paths", paths::run),
    ("editor", editor::run),
    ("files", files::run),
    ("scores", scores::run),
];

fn main() {
    let wanted: Vec<String> =
        std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    for (name, run) in GROUPS {
        if wanted == [*name] {
            println!("\n## {name}");
            run();
        } else if wanted.is_empty() || wanted.iter().any(|word| word == name) {
            // A process for each group, so that one's memory doesn't count in another's.
            let mut group = std::process::Command::new(std::env::current_exe().unwrap());
            assert!(group.arg(name).status().unwrap().success());
        }
    }
}
