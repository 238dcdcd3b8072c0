//! The presets, and the options that they are made of.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Preset {
    Expedition,
    Explorer,
    Skirmish,
}

/// How many blocks are markets, and how many inaccessible.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Terrain {
    Open,
    Rugged,
}

/// Where the party starts, unless the map says.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Origin {
    Centre,
    /// The top left, beside a market.
    Corner,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Encounters {
    Blocks,
    AnyStep,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Order {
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Goal {
    VisitAll,
    WinBattle,
    /// The Expedition's, which mixes with no other option.
    Descend,
}

/// How battles go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Combat {
    /// Blows vary widely and may be dodged, and HP comes back.
    Chance,
    /// The Expedition's: little luck, with guards and skills.
    Tactics,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Options {
    pub terrain: Terrain,
    pub origin: Origin,
    pub encounters: Encounters,
    pub order: Order,
    pub penalty: Penalty,
    pub goal: Goal,
}

impl Options {
    pub(crate) fn is_expedition(self) -> bool {
        self.goal == Goal::Descend
    }

    pub(crate) fn combat(self) -> Combat {
        if self.is_expedition() { Combat::Tactics } else { Combat::Chance }
    }

    /// `None` for a mixture.
    pub(crate) fn preset(self) -> Option<Preset> {
        Preset::ALL.into_iter().find(|preset| preset.options() == self)
    }
}

impl Preset {
    pub(crate) const ALL: [Self; 3] = [Self::Expedition, Self::Explorer, Self::Skirmish];

    pub(crate) fn options(self) -> Options {
        match self {
            Self::Expedition => Options { goal: Goal::Descend, ..Self::Explorer.options() },
            Self::Explorer => Options {
                terrain: Terrain::Open,
                origin: Origin::Centre,
                encounters: Encounters::Blocks,
                order: Order::Free,
                penalty: Penalty::Fine,
                goal: Goal::VisitAll,
            },
            Self::Skirmish => Options {
                terrain: Terrain::Rugged,
                origin: Origin::Corner,
                encounters: Encounters::AnyStep,
                order: Order::Party,
                penalty: Penalty::Half,
                goal: Goal::WinBattle,
            },
        }
    }
}
