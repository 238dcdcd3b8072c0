//! The command that makes a map from a seed.

use clap::builder::PossibleValue;
use clap::{Args, ValueEnum, value_parser};
use serde::Serialize;

use super::design;
use super::map_args::parse_size;
use super::output::{self, Failure, Output};
use crate::engine::cancel::Cancel;
use crate::engine::chase::PuzzleKind;
use crate::engine::chase::design::DesignRequest;
use crate::engine::chase::solver::Difficulty;
use crate::engine::dice::Seed;
use crate::engine::level::Cast;
use crate::engine::map::generate::{GeneratorSettings, MapStyle};
use crate::engine::map::{Map, Size};
use crate::formats;

#[derive(Args)]
pub(crate) struct GenerateArgs {
    /// What to make
    #[arg(long, ignore_case = true, default_value = "maze")]
    kind: MapStyle,
    /// Width and height in cells, the border included
    #[arg(long, value_name = "WxH", default_value = "41x21", value_parser = parse_size)]
    size: Size,
    /// The same seed and options give the same map
    #[arg(long, value_name = "N", default_value_t)]
    seed: Seed,
    /// For a maze or rooms: 0 leaves one way between any two places, 50 no dead end, and up to 100
    /// adds short cuts
    #[arg(long, value_name = "N", default_value_t = GeneratorSettings::DEFAULT_LOOPS)]
    #[arg(value_parser = value_parser!(u8).range(..=i64::from(GeneratorSettings::MOST_LOOPS)))]
    loops: u8,
    /// Make a pinned, winnable level within 10 of this rating, from 0 to 100
    #[arg(long, value_name = "N", value_parser = design::parse_difficulty)]
    difficulty: Option<Difficulty>,
    /// Add these kinds of puzzle piece to that level, like ogre,doors. Pits come with an Ogre
    #[arg(
        long,
        value_name = "KINDS",
        value_delimiter = ',',
        ignore_case = true,
        requires = "difficulty"
    )]
    pieces: Vec<PuzzleKind>,
}

impl ValueEnum for PuzzleKind {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        let other_names: &[&str] = match self {
            Self::Ogre => &["ogres"],
            Self::Spikes => &["spike"],
            Self::Pits => &["pit"],
            Self::Arrows => &["arrow"],
            Self::Doors => &["door", "keys", "key"],
            Self::Gates => &["gate", "levers", "lever"],
        };
        Some(PossibleValue::new(self.name()).aliases(other_names))
    }
}

impl ValueEnum for MapStyle {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(match self {
            Self::Maze => "maze",
            Self::Rooms => "rooms",
            Self::Caves => "caves",
        }))
    }
}

/// What `generate --json` prints.
#[derive(Serialize)]
struct GenerateOutput<'a> {
    seed: Seed,
    map: &'a Map,
    #[serde(skip_serializing_if = "Option::is_none")]
    difficulty: Option<Difficulty>,
}

pub(crate) fn run(
    &GenerateArgs { kind, size, seed, loops, difficulty, ref pieces }: &GenerateArgs,
    output: Output,
) -> Result<(), Failure> {
    let map = GeneratorSettings { kind, size, seed, loops }.generate();
    let report = |map: &Map, difficulty| {
        output.report(&GenerateOutput { seed, map, difficulty }, || formats::map_text(map))
    };
    if let Some(difficulty) = difficulty {
        let request = DesignRequest::populate(map, difficulty, pieces, seed)
            .map_err(|refusal| Failure::Unplayable(refusal.to_string()))?;
        let proposal = request.propose(&Cancel::default())?;
        report(&proposal.map, proposal.assessment.difficulty())?;
        return design::check_goal_reached(&proposal).map_err(Failure::Unplayable);
    }
    let spawns = Cast::CLASSIC.piece_count();
    if map.open_count() < spawns {
        output::warn(format_args!(
            "this map is too small for a chase, which needs {spawns} floor cells"
        ));
    }
    report(&map, None)
}
