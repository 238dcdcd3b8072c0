//! The two kinds of RPG, their presets, and the options that a game in a single world has.

use serde::{Deserialize, Serialize};

/// The named games that the player can choose from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Preset {
    Expedition,
    Explorer,
    Skirmish,
}

/// Decides how many cells of a world are markets, and how many are walls.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Landscape {
    Open,
    Rugged,
}

impl Landscape {
    /// Returns the width and height of a random world, unless the player chooses others.
    pub(crate) fn usual_side(self) -> usize {
        match self {
            Self::Open => 11,
            Self::Rugged => 10,
        }
    }
}

/// Where the party starts, unless the map draws a start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Origin {
    Centre,
    /// The party starts at the top left, beside a market.
    Corner,
}

/// Whether battles wait on fixed cells, or may also begin on any step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Encounters {
    Blocks,
    AnyStep,
}

/// Whether the heroes act in any order, or in the order of the party.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum TurnOrder {
    Free,
    Party,
}

/// The price of giving up or defeat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Penalty {
    Fine,
    Half,
}

/// What wins a game in a single world.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum WorldGoal {
    VisitAll,
    WinBattle,
}

/// The style of battle, which the one battle engine needs to know.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Combat {
    /// Blows vary widely and may be dodged, and HP comes back.
    Chance,
    /// An expedition's battles have little luck, and heroes can guard and use skills.
    Tactics,
}

/// The options of a game in a single world. The player may mix those of Explorer and Skirmish.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct WorldOptions {
    pub terrain: Landscape,
    pub origin: Origin,
    pub encounters: Encounters,
    pub order: TurnOrder,
    pub penalty: Penalty,
    pub goal: WorldGoal,
}

impl WorldOptions {
    pub(crate) const EXPLORER: Self = Self {
        terrain: Landscape::Open,
        origin: Origin::Centre,
        encounters: Encounters::Blocks,
        order: TurnOrder::Free,
        penalty: Penalty::Fine,
        goal: WorldGoal::VisitAll,
    };
    pub(crate) const SKIRMISH: Self = Self {
        terrain: Landscape::Rugged,
        origin: Origin::Corner,
        encounters: Encounters::AnyStep,
        order: TurnOrder::Party,
        penalty: Penalty::Half,
        goal: WorldGoal::WinBattle,
    };
}

/// The two kinds of RPG, as the player chooses between them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "StoredOptions", into = "StoredOptions")]
pub(crate) enum RpgMode {
    /// Explorer, Skirmish or a mixture: a game in a single world, which can't be lost.
    World(WorldOptions),
    /// A run down several floors, which a defeat ends. It has no options.
    Expedition,
}

impl RpgMode {
    pub(crate) fn combat(self) -> Combat {
        match self {
            Self::World(_) => Combat::Chance,
            Self::Expedition => Combat::Tactics,
        }
    }

    /// Returns `None` for a mixture of the presets' options.
    pub(crate) fn preset(self) -> Option<Preset> {
        Preset::ALL.into_iter().find(|preset| preset.mode() == self)
    }
}

impl Preset {
    pub(crate) const ALL: [Self; 3] = [Self::Expedition, Self::Explorer, Self::Skirmish];

    pub(crate) fn mode(self) -> RpgMode {
        match self {
            Self::Expedition => RpgMode::Expedition,
            Self::Explorer => RpgMode::World(WorldOptions::EXPLORER),
            Self::Skirmish => RpgMode::World(WorldOptions::SKIRMISH),
        }
    }
}

/// An [`RpgMode`] as saves and the keys of score tables spell it. An expedition is stored as
/// Explorer's options with the goal `descend`.
#[derive(PartialEq, Serialize, Deserialize)]
pub(crate) struct StoredOptions {
    pub terrain: Landscape,
    pub origin: Origin,
    pub encounters: Encounters,
    pub order: TurnOrder,
    pub penalty: Penalty,
    pub goal: StoredGoal,
}

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum StoredGoal {
    VisitAll,
    WinBattle,
    Descend,
}

impl From<RpgMode> for StoredOptions {
    fn from(mode: RpgMode) -> Self {
        let (WorldOptions { terrain, origin, encounters, order, penalty, .. }, goal) = match mode {
            RpgMode::World(options) => match options.goal {
                WorldGoal::VisitAll => (options, StoredGoal::VisitAll),
                WorldGoal::WinBattle => (options, StoredGoal::WinBattle),
            },
            RpgMode::Expedition => (WorldOptions::EXPLORER, StoredGoal::Descend),
        };
        Self { terrain, origin, encounters, order, penalty, goal }
    }
}

impl TryFrom<StoredOptions> for RpgMode {
    type Error = &'static str;

    fn try_from(stored: StoredOptions) -> Result<Self, Self::Error> {
        let goal = match stored.goal {
            StoredGoal::VisitAll => WorldGoal::VisitAll,
            StoredGoal::WinBattle => WorldGoal::WinBattle,
            StoredGoal::Descend if stored == Self::Expedition.into() => {
                return Ok(Self::Expedition);
            }
            StoredGoal::Descend => return Err("the goal `descend` mixes with no other options"),
        };
        let StoredOptions { terrain, origin, encounters, order, penalty, .. } = stored;
        Ok(Self::World(WorldOptions { terrain, origin, encounters, order, penalty, goal }))
    }
}
