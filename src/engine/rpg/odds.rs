//! The odds of a blow. The same value is shown to the player and then rolled.

use std::fmt;

use super::Content;
use crate::engine::dice::Dice;

/// A range of damage that includes both of its ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct DamageRange {
    pub least: u32,
    pub most: u32,
}

impl DamageRange {
    pub(super) fn around(middle: u32, spread_percent: u32) -> Self {
        let spread = (middle * spread_percent + 50) / 100;
        Self { least: middle - spread, most: middle + spread }
    }

    pub(crate) fn middle(self) -> u32 {
        (self.least + self.most) / 2
    }

    /// Returns the smallest range that covers both.
    pub(crate) fn joined(self, other: Self) -> Self {
        Self { least: self.least.min(other.least), most: self.most.max(other.most) }
    }

    pub(super) fn percent(self, percent: u32) -> Self {
        self.map(|end| end * percent / 100)
    }

    pub(super) fn map(self, change: impl Fn(u32) -> u32) -> Self {
        Self { least: change(self.least), most: change(self.most) }
    }
}

impl fmt::Display for DamageRange {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", self.least)?;
        if self.least == self.most { Ok(()) } else { write!(f, "–{}", self.most) }
    }
}

/// The chance that one blow hits, and the damage that it then deals.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Odds {
    pub hit_percent: u32,
    /// The target's defence is already taken off this.
    pub damage: DamageRange,
}

impl Odds {
    /// Works out the odds of a blow of `raw` damage against a target's defence and dodge.
    pub(super) fn new(
        content: &Content,
        raw: DamageRange,
        defence: u32,
        dodge_percent: u32,
    ) -> Self {
        let through = |raw: u32| {
            raw.saturating_sub(defence).max(raw * content.numbers.least_damage_percent / 100).max(1)
        };
        Self { hit_percent: 100 - dodge_percent, damage: raw.map(through) }
    }

    /// Returns the odds of a blow that always hits for `damage`, or for 1 if that is 0.
    pub(super) fn exactly(damage: u32) -> Self {
        Self { hit_percent: 100, damage: DamageRange::around(damage.max(1), 0) }
    }

    /// Returns the damage, or `None` if the target dodges.
    pub(super) fn roll(self, dice: &mut Dice) -> Option<u32> {
        dice.chance(self.hit_percent).then(|| dice.between(self.damage.least, self.damage.most))
    }

    /// Returns the mean damage in hundredths, counting a dodge as none.
    pub(crate) fn expected(self) -> u32 {
        self.hit_percent * (self.damage.least + self.damage.most) / 2
    }

    /// Returns the chance, in percent, that the blow takes all of `hp`.
    pub(crate) fn felling_percent(self, hp: u32) -> u32 {
        let DamageRange { least, most } = self.damage;
        let felling_rolls = (most + 1).saturating_sub(hp.max(least));
        self.hit_percent * felling_rolls / (most - least + 1)
    }
}
