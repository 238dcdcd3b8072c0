//! All that the player chooses before a game.

use std::ops::RangeInclusive;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::names::is_name;
use super::{Class, Content, Names, Preset, Recruit, RpgMode, RpgRefusal, Tier};
use crate::engine::dice::Seed;
use crate::engine::game::Rules;
use crate::engine::map::Map;

/// Everything that decides a game before its first action. Saves and replays store it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct RpgStart {
    pub party: Vec<Recruit>,
    #[serde(rename = "options")]
    pub mode: RpgMode,
    pub world: Source,
    pub seed: Seed,
    #[serde(default, skip_serializing_if = "Tier::is_first")]
    pub tier: Tier,
    /// The player's own name lists are copied here, so that a save outlives their files.
    #[serde(default)]
    pub names: Arc<Names>,
    /// A stored game keeps the version of its rules beside its start, and not inside it.
    #[serde(skip)]
    pub rules: Rules,
}

/// Where the world comes from. Scores are ranked apart for each source and mode.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Source {
    Random {
        width: usize,
        height: usize,
    },
    Map(Arc<Map>),
    /// The floors of an expedition. If there are no maps, the seed generates the floors.
    Floors {
        maps: Vec<Arc<Map>>,
        /// The run begins as if this many floors lay above the first, as a playtest does.
        skipped: usize,
        /// What the maker says about each map, in order. The list may be shorter than `maps`.
        #[serde(default)]
        signs: Vec<FloorNotes>,
    },
}

/// What a floor's maker says about it besides its map. The title and the tip may be empty.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct FloorNotes {
    pub title: String,
    pub tip: String,
    #[serde(flatten)]
    pub design: FloorDesign,
    /// It takes the place of the run's seed in all that the floor holds.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seed: Option<Seed>,
}

/// What a floor's maker has chosen. The seed and the floor's place in the run decide the rest.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct FloorDesign {
    /// The id of a look. It is no `FloorLook`, which belongs to one version of the rules.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub look: Option<String>,
    /// The id of a boss.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub boss: Option<String>,
    /// Its monsters are as strong as those of the floor with this number.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub depth: Option<usize>,
}

impl FloorDesign {
    pub(crate) const DEPTHS: RangeInclusive<usize> = 1..=9;

    pub(super) fn fits(&self, content: &'static Content) -> bool {
        self.look.as_ref().is_none_or(|id| content.looks().any(|look| look.id == *id))
            && self.boss.as_ref().is_none_or(|id| content.bosses().any(|boss| boss.id == *id))
            && self.depth.is_none_or(|depth| Self::DEPTHS.contains(&depth))
    }
}

impl Source {
    pub(crate) const SIDES: RangeInclusive<usize> = 4..=64;

    const MOST_FLOORS: usize = 1000;

    /// Returns generated floors, or a random world of the usual size.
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

impl RpgStart {
    /// Starts a preset in its random world, with heroes who are named by their numbers.
    pub(crate) fn of_preset(preset: Preset, classes: &[Class], level: u32, seed: Seed) -> Self {
        let (mode, names) = (preset.mode(), Arc::default());
        let recruit =
            |(&class, number): (_, u8)| Recruit { name: number.to_string(), class, level };
        let party = classes.iter().zip(1..=u8::MAX).map(recruit).collect();
        Self {
            party,
            mode,
            world: Source::usual(mode),
            seed,
            tier: Tier::FIRST,
            names,
            rules: mode.newest_rules(),
        }
    }

    /// Checks everything but the problems of the maps, which take longer to find.
    pub(crate) fn check(&self) -> Result<(), RpgRefusal> {
        if !(1..=Recruit::MOST).contains(&self.party.len()) {
            return Err(RpgRefusal::PartySize);
        }
        for recruit in &self.party {
            if !is_name(&recruit.name, Recruit::LONGEST_NAME) {
                return Err(RpgRefusal::HeroName);
            }
            if !Recruit::LEVELS.contains(&recruit.level) {
                return Err(RpgRefusal::StartingLevel);
            }
        }
        if let Source::Random { width, height } = &self.world
            && !(Source::SIDES.contains(width) && Source::SIDES.contains(height))
        {
            return Err(RpgRefusal::WorldSize);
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
            return Err(RpgRefusal::Mismatch);
        }
        if self.names.are_valid() { Ok(()) } else { Err(RpgRefusal::NameList) }
    }
}
