//! The commands `rpg simulate` and `rpg names`.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::{ArgGroup, Args, Subcommand, ValueEnum, value_parser};

use super::map_args::{self, ReadArgs};
use super::output::{self, Failure, Output};
use crate::engine::dice::Seed;
use crate::engine::game::Rules;
use crate::engine::pack::AnyLevel;
use crate::engine::rpg::bot::Style;
use crate::engine::rpg::{Class, Preset, RpgMode, RpgRefusal, RpgStart, Source, Tier, simulate};
use crate::store::{Home, names};

#[derive(Subcommand)]
pub(crate) enum RpgCommand {
    /// Let a bot play battles or whole games, and count how it does
    Simulate(Box<SimulateArgs>),
    /// Show your own name lists, from the data home's names/ folder, as the game reads them
    Names,
}

#[derive(Args)]
#[command(group(ArgGroup::new("amount").required(true)))]
pub(crate) struct SimulateArgs {
    /// Each time, a new party visits a market and fights one battle
    #[arg(long, value_name = "N", group = "amount", value_parser = value_parser!(u32).range(1..))]
    battles: Option<u32>,
    /// Play whole games, each of at most 10,000 actions and 50 more for each cell, on each floor
    #[arg(long, value_name = "N", group = "amount", value_parser = value_parser!(u32).range(1..))]
    games: Option<u32>,
    /// The world of --games, or for an expedition a floor or a pack of floors [default: random]
    #[arg(long, value_name = "MAP", conflicts_with = "battles")]
    map: Option<PathBuf>,
    #[command(flatten)]
    reading: ReadArgs,
    /// The set of options
    #[arg(long, ignore_case = true, default_value = "explorer")]
    preset: PresetName,
    /// One to three classes, with commas between them
    #[arg(long, ignore_case = true, value_delimiter = ',', value_name = "CLASSES")]
    #[arg(default_value = "warrior,sorcerer,paladin")]
    party: Vec<ClassName>,
    /// Every hero's starting level, from 1 to 10
    #[arg(long, value_name = "N", default_value = "1")]
    level: u32,
    /// Who plays
    #[arg(long, ignore_case = true, default_value = "sensible")]
    bot: BotName,
    /// The seed of the first battle or game; each next one adds 1
    #[arg(long, value_name = "N", default_value = "0")]
    seed: Seed,
    /// The tier of an expedition, from 1 to 5
    #[arg(long, value_name = "N", default_value = "1")]
    tier: usize,
    /// The version of the rules [default: the newest]
    #[arg(long, value_name = "N")]
    rules: Option<u32>,
}

#[derive(Clone, Copy, ValueEnum)]
enum PresetName {
    Explorer,
    Skirmish,
    Expedition,
}

#[derive(Clone, Copy, ValueEnum)]
enum ClassName {
    Warrior,
    Sorcerer,
    Paladin,
}

#[derive(Clone, Copy, ValueEnum)]
enum BotName {
    /// Shops, casts and drinks
    Sensible,
    /// Never shops, and only attacks
    Reckless,
    /// The sensible bot, but in an expedition it answers the monsters' intents
    Tactician,
}

pub(crate) fn run(command: &RpgCommand, home: &Home, output: Output) -> Result<(), Failure> {
    match command {
        RpgCommand::Simulate(args) => args.run(output),
        RpgCommand::Names => show_names(home, output),
    }
}

impl SimulateArgs {
    fn start(&self) -> Result<RpgStart, Failure> {
        let preset = match self.preset {
            PresetName::Explorer => Preset::Explorer,
            PresetName::Skirmish => Preset::Skirmish,
            PresetName::Expedition => Preset::Expedition,
        };
        let class = |name: &ClassName| match name {
            ClassName::Warrior => Class::Warrior,
            ClassName::Sorcerer => Class::Sorcerer,
            ClassName::Paladin => Class::Paladin,
        };
        let classes: Vec<Class> = self.party.iter().map(class).collect();
        let mut start = RpgStart::of_preset(preset, &classes, self.level, self.seed);
        start.rules = self.rules.map_or(start.rules, Rules);
        start.tier = Tier(self.tier);
        if let Some(path) = &self.map {
            start.world = match start.mode {
                RpgMode::Expedition => self.floors(path)?,
                RpgMode::World(_) => Source::Map(Arc::clone(self.reading.load(path)?.level.map())),
            };
        }
        Ok(start)
    }

    /// Reads a pack's floors, or else the one map that the path names.
    fn floors(&self, path: &Path) -> Result<Source, Failure> {
        let file = self.reading.read(path)?;
        let first = file.level.first_floor();
        if file.is_whole_pack && first.as_pack_floor().is_some() {
            map_args::print_warnings(path, file);
            return Ok(AnyLevel::expedition(&first.floors(), ""));
        }
        let file = map_args::print_warnings(path, file.one_level(path)?);
        Ok(match AnyLevel::expedition(&[file.level], "") {
            // One floor of a pack is played as a first floor, unless it sets its depth.
            Source::Floors { maps, signs, .. } => Source::Floors { maps, signs, skipped: 0 },
            other => other,
        })
    }

    fn run(&self, output: Output) -> Result<(), Failure> {
        let start = self.start()?;
        let style = match self.bot {
            BotName::Sensible => Style::Sensible,
            BotName::Reckless => Style::Reckless,
            BotName::Tactician => Style::Tactician,
        };
        let refused = |refusal| match (refusal, &self.map) {
            (RpgRefusal::Unplayable(problem), Some(path)) => map_args::unplayable(path, &problem),
            (refusal @ RpgRefusal::UnplayableFloor(..), Some(path)) => {
                Failure::Unplayable(format!("{}: {refusal}", path.display()))
            }
            (other, _) => Failure::refused(other),
        };
        if let Some(count) = self.battles {
            let result = simulate::battles(&start, style, count).map_err(refused)?;
            let simulate::Battles { battles, won, median_rounds, max_rounds } = result;
            return output.report(&result, || {
                let won = wins(won.into(), battles.into());
                format!("{won}\nRounds: median {median_rounds}, most {max_rounds}")
            });
        }
        let result = simulate::games(&start, style, self.games.unwrap_or(1)).map_err(refused)?;
        output.report(&result, || {
            let simulate::Games { games, finished, mean_score, .. } = result;
            let won = wins(result.won, result.battles);
            let text =
                format!("Games finished: {finished} of {games}\n{won}\nMean score: {mean_score}");
            match start.mode {
                RpgMode::World(_) => text,
                RpgMode::Expedition => text + &runs(&result),
            }
        })
    }
}

/// Describes the totals that only expeditions have.
fn runs(result: &simulate::Games) -> String {
    let simulate::Games { games, victories, median_rounds, coins_earned, coins_left, .. } = *result;
    let turns = result.actions.values().sum::<u64>().max(1);
    let share = |(kind, count)| format!("{kind:?} {}%", count * 100 / turns).to_lowercase();
    let actions: Vec<String> =
        result.actions.iter().map(|(kind, count)| share((kind, *count))).collect();
    let falls = result
        .falls_by_floor
        .iter()
        .map(|(floor, runs)| format!("\nRuns lost on floor {floor}: {runs}"));
    format!(
        "\nRuns won: {victories} of {games}{}\nMedian rounds: {median_rounds}, against a boss {}\n\
         Coins left: {coins_left} of {coins_earned} earned\nActions: {}",
        falls.collect::<String>(),
        result.median_boss_rounds,
        actions.join(", ")
    )
}

fn wins(won: u64, battles: u64) -> String {
    let percent = 100.0 * won as f64 / battles.max(1) as f64;
    format!("Battles won: {won} of {battles} ({percent:.1}%)")
}

fn show_names(home: &Home, output: Output) -> Result<(), Failure> {
    let (names, errors) = names::load(&home.names());
    errors.iter().for_each(output::warn);
    output.report(&names, || {
        if names.0.is_empty() {
            return format!("No lists in {}: the built-in names are used.", home.names().display());
        }
        names.0.iter().map(|(list, names)| format!("{list:?}: {}\n", names.join(", "))).collect()
    })
}
