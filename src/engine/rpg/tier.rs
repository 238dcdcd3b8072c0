//! The tiers of the Expedition. Each above the first adds a hardship to those of the tiers below.

use serde::{Deserialize, Serialize};

use super::{Content, Hardship};

/// The number of a tier, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Tier(pub usize);

impl Default for Tier {
    fn default() -> Self {
        Self::FIRST
    }
}

impl Tier {
    pub(crate) const FIRST: Self = Self(1);

    pub(crate) fn all(content: &Content) -> impl Iterator<Item = Self> + use<> {
        (1..=content.expedition.hardships.len() + 1).map(Self)
    }

    pub(crate) fn is_first(&self) -> bool {
        *self == Self::FIRST
    }

    pub(crate) fn next(self, content: &Content) -> Option<Self> {
        Self::all(content).find(|tier| *tier > self)
    }

    /// Lists its hardships with their percentages. The last is the one that this tier adds.
    pub(crate) fn hardships(self, content: &Content) -> &[(Hardship, u32)] {
        &content.expedition.hardships[..self.0 - 1]
    }
}
