//! All that the player chooses before a game.

use std::ops::RangeInclusive;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::names::is_name;
use super::{Class, Names, Preset, Recruit, Refusal, Rpg, RpgMode};
use crate::engine::dice::Seed;
use crate::engine::game::{Game, Rules};
use crate::engine::map::Map;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Start {
    pub party: Vec<Recruit>,
    #[serde(rename = "options")]
    pub mode: RpgMode,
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
    Random {
        width: usize,
        height: usize,
    },
    Map(Arc<Map>),
    /// An expedition's floors. With no maps, the seed digs three.
    Floors {
        maps: Vec<Arc<Map>>,
        /// So many floors are taken to lie above the first.
        skipped: usize,
        /// For as many of the maps as have one.
        #[serde(default)]
        signs: Vec<Sign>,
    },
}

/// What a floor's maker tells the player. Either may be empty.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Sign {
    pub title: String,
    pub tip: String,
}

impl Source {
    pub(crate) const SIDES: RangeInclusive<usize> = 4..=64;

    const MOST_FLOORS: usize = 1000;

    /// The seed's floors, or its world at the terrain's usual size.
    fn usual(mode: RpgMode) -> Self {
        match mode {
            RpgMode::World(options) => {
                let side = options.terrain.usual_side();
                Self::Random { width: side, height: side }
            }
            RpgMode::Expedition => Self::floors(Vec::new()),
        }
    }

    pub(crate) fn floors(maps: Vec<Arc<Map>>) -> Self {
        Self::Floors { maps, skipped: 0, signs: Vec::new() }
    }
}

impl Start {
    /// A preset's own random world, for a party whose names are their numbers.
    pub(crate) fn of_preset(preset: Preset, classes: &[Class], level: u32, seed: Seed) -> Self {
        let (mode, names) = (preset.mode(), Arc::default());
        let recruit =
            |(&class, number): (_, u8)| Recruit { name: number.to_string(), class, level };
        let party = classes.iter().zip(1..=u8::MAX).map(recruit).collect();
        Self { party, mode, world: Source::usual(mode), seed, names, rules: Rpg::NEWEST }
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
        let fits = match (self.mode, &self.world) {
            (RpgMode::World(_), Source::Random { .. } | Source::Map(_)) => true,
            (RpgMode::Expedition, Source::Floors { maps, skipped, .. }) => {
                skipped.saturating_add(maps.len()) <= Source::MOST_FLOORS
            }
            (RpgMode::World(_), Source::Floors { .. })
            | (RpgMode::Expedition, Source::Random { .. } | Source::Map(_)) => false,
        };
        if !fits {
            return Err(Refusal::Mismatch);
        }
        if self.names.are_valid() { Ok(()) } else { Err(Refusal::NameList) }
    }
}
