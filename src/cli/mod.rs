//! The command line: one file for each group of commands.

mod class;
mod deals;
mod design;
mod force;
mod generate;
mod inspect;
mod map_args;
mod maps;
mod output;
mod pack;
mod play;
mod rpg;
mod stored;
pub(crate) mod threads;
mod window;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Args, CommandFactory, Parser, Subcommand};
use output::{Failure, Output};

use crate::i18n::t;
use crate::store::{Home, Store};

const EXIT_STATUS: &str = "Exit status:
  0  Done, perhaps with warnings
  1  The map was read, but has errors for this game, or a search fell short
  2  Wrong usage, or a file that is missing, refused or can't be written";

/// Draw maps, prove that they can be won, and play them. With no command, opens the window.
#[derive(Parser)]
#[command(name = "mazewright", version, after_help = EXIT_STATUS)]
struct Cli {
    #[command(subcommand)]
    command: Option<CliCommand>,
    #[command(flatten)]
    window: window::WindowArgs,
    #[command(flatten)]
    common: CommonArgs,
}

/// The flags of every command.
#[derive(Args)]
struct CommonArgs {
    /// The folder for your maps, scores and saves [default: $MAZEWRIGHT_HOME, else this folder if
    /// it has maps/ and saves/, else the system's data folder]
    #[arg(long, global = true, value_name = "DIR")]
    home: Option<PathBuf>,
    #[command(flatten)]
    output: Output,
}

#[derive(Subcommand)]
enum CliCommand {
    /// Read a map and list its problems as a chase
    Check(map_args::MapArgs),
    /// Write a map in the format of OUT's extension
    Convert(maps::ConvertArgs),
    /// Print a new text map of one region
    Generate(generate::GenerateArgs),
    /// Print the text map with all its pieces pinned
    Deal(deals::DealArgs),
    /// Play a string of moves in the chase
    Play(play::PlayArgs),
    /// Prove one deal winnable, with a route, or unwinnable, with the reason
    Solve(deals::SeededMap),
    /// Count how many deals of a map can be won, using every core
    Survey(deals::SurveyArgs),
    /// Rate one deal, from 0 (anyone wins) to 100
    Rate(deals::SeededMap),
    /// Say what each edit of a single cell would do to one deal, and which pieces change nothing
    Inspect(deals::SeededMap),
    /// Print the map with few walls changed, so that its deal or 80% of its deals can be won
    Mend(design::MendArgs),
    /// Print a pinned, winnable level near a difficulty, by few changes to walls and pieces
    Tune(design::TuneArgs),
    /// Make a pack of levels, list one, or show a class's results on it
    #[command(subcommand)]
    Pack(pack::PackCommand),
    /// Measure the RPG's balance, or check its name lists
    #[command(subcommand)]
    Rpg(rpg::RpgCommand),
    /// List every score, best first, or import or export scores
    Scores(stored::ScoresArgs),
    /// List the saved games, newest first
    Saves,
    /// Play a replay again from its moves
    Replay(stored::ReplayArgs),
    /// Print a completion script for a shell
    Completions { shell: clap_complete::Shell },
}

/// Runs the program on this process's arguments.
pub fn run() -> ExitCode {
    let cli = Cli::parse();
    let (home, is_command) = (Home::find(cli.common.home.clone()), cli.command.is_some());
    let result = dispatch(cli, &home);
    if let Some(folder) = home.lockless_folder().filter(|_| is_command) {
        output::warn(t!("store-no-locks", folder = folder.display().to_string()));
    }
    result.map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}

fn dispatch(Cli { command, window, common }: Cli, home: &Home) -> Result<(), Failure> {
    let store = || Store::new(home.clone());
    match command {
        None => window.run(home.clone()),
        Some(_) if window != window::WindowArgs::default() => {
            Err(Failure::refused("A command's own arguments go after its name."))
        }
        Some(CliCommand::Check(args)) => maps::check(&args, common.output),
        Some(CliCommand::Convert(args)) => maps::convert(&args, home, common.output),
        Some(CliCommand::Generate(args)) => generate::run(&args, common.output),
        Some(CliCommand::Play(args)) => play::play(&args, &store(), common.output),
        Some(CliCommand::Scores(args)) => stored::scores(&args, &store(), common.output),
        Some(CliCommand::Saves) => stored::saves(&store(), common.output),
        Some(CliCommand::Replay(args)) => stored::replay(&args, &store(), common.output),
        Some(CliCommand::Deal(args)) => deals::deal(&args, common.output),
        Some(CliCommand::Solve(args)) => deals::solve(&args, common.output),
        Some(CliCommand::Survey(args)) => deals::survey(&args, common.output),
        Some(CliCommand::Rate(args)) => design::rate(&args, common.output),
        Some(CliCommand::Inspect(args)) => inspect::run(&args, common.output),
        Some(CliCommand::Mend(args)) => design::mend(&args, common.output),
        Some(CliCommand::Tune(args)) => design::tune(&args, common.output),
        Some(CliCommand::Pack(command)) => pack::run(&command, home, common.output),
        Some(CliCommand::Rpg(command)) => rpg::run(&command, home, common.output),
        Some(CliCommand::Completions { shell }) => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "mazewright", &mut script);
            output::print(&script)
        }
    }
}

#[test]
fn the_manual_names_every_command_and_flag() {
    let manual = include_str!("../../docs/commands.md");
    let mut commands = vec![("mazewright".to_owned(), Cli::command())];
    while let Some((name, command)) = commands.pop() {
        let flags = command.get_arguments().filter_map(|argument| argument.get_long());
        for word in flags.map(|flag| format!("--{flag}")).chain([name.clone()]) {
            assert!(manual.contains(&word), "docs/commands.md lacks `{word}`");
        }
        let inner = command.get_subcommands();
        commands.extend(inner.map(|it| (format!("{name} {}", it.get_name()), it.clone())));
    }
}
