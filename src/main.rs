//! Mazewright: draw maps and play them. `docs/architecture.md` is the guide to this source.

mod cli;
mod engine;
mod formats;
mod i18n;
mod store;
mod ui;

fn main() -> std::process::ExitCode {
    cli::run()
}
