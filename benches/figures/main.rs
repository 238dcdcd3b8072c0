//! Measures the figures in `docs/figures.md`: `cargo bench -- [GROUP...]`.
#![allow(clippy::unwrap_used)]

mod class;
mod design;
mod editor;
mod files;
mod heap;
mod insight;
mod longest;
mod measure;
mod packs;
mod paths;
mod puzzles;
mod rpg;
mod scores;
mod solver;
mod window;

const GROUPS: &[(&str, fn())] = &[
    ("rpg", rpg::run),
    ("solver", solver::run),
    ("puzzles", puzzles::run),
    ("design", design::run),
    ("insight", insight::run),
    ("paths", paths::run),
    ("editor", editor::run),
    ("longest", longest::run),
    ("files", files::run),
    ("scores", scores::run),
    ("packs", packs::run),
    ("class", class::run),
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
