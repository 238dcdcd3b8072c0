//! All that the player chooses before a game.

use std::ops::RangeInclusive;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::names::is_name;
use super::{Class, Names, Options, Preset, Recruit, Refusal, Rpg, Terrain, tuning};
use crate::engine::dice::Seed;
use crate::engine::game::{Game, Rules};
use crate::engine::map::Map;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Start {
    pub party: Vec<Recruit>,
    pub options: Options,
    pub world: Source,
    pub seed: Seed,
    /// The player's own lists, so that a save outlives their files.
    #[serde(default)]
    pub names: Arc<Names>,
    /// A stored game keeps them beside its start.
    #[serde(skip)]
    pub rules: Rules,
}

/// Where the world comes from. With the options, it is what a score is ranked by.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Source {
    Random { width: usize, height: usize },
    Map(Arc<Map>),
}

impl Source {
    pub(crate) const SIDES: RangeInclusive<usize> = 4..=64;

    /// A random world of the terrain's usual size.
    pub(crate) fn usual(terrain: Terrain) -> Self {
        let side = tuning::terrain(terrain).side;
        Self::Random { width: side, height: side }
    }
}

impl Start {
    /// A preset's own random world, for a party whose names are their numbers.
    pub(crate) fn of_preset(preset: Preset, classes: &[Class], level: u32, seed: Seed) -> Self {
        let (options, names) = (preset.options(), Arc::default());
        let recruit =
            |(&class, number): (_, u8)| Recruit { name: number.to_string(), class, level };
        let party = classes.iter().zip(1..=u8::MAX).map(recruit).collect();
        Self {
            party,
            options,
            world: Source::usual(options.terrain),
            seed,
            names,
            rules: Rpg::NEWEST,
        }
    }

    /// Checks all but a map's own problems, which take longer to find.
    pub(crate) fn check(&self) -> Result<(), Refusal> {
        if !(1..=Recruit::MOST).contains(&self.party.len()) {
            return Err(Refusal::PartySize);
        }
        for recruit in &self.party {
            if !is_name(&recruit.name, Recruit::LONGEST_NAME) {
                return Err(Refusal::HeroName);
            }
            if !Recruit::LEVELS.contains(&recruit.level) {
                return Err(Refusal::StartingLevel);
            }
        }
        if let Source::Random { width, height } = &self.world
            && !(Source::SIDES.contains(width) && Source::SIDES.contains(height))
        {
            return Err(Refusal::WorldSize);
        }
        if self.names.are_valid() { Ok(()) } else { Err(Refusal::NameList) }
    }
}
