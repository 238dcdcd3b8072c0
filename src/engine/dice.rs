//! All chance in the games. The same seed gives the same rolls on every machine and in every
//! release, so only the generator's raw output is used, never `rand`'s ranges or shuffles.

use std::fmt;
use std::num::ParseIntError;
use std::str::FromStr;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use serde::{Deserialize, Serialize};

/// The number that determines every roll of a [`Dice`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Seed(pub u64);

impl Seed {
    /// Returns the seed that comes `steps` later, wrapping round after the last.
    pub(crate) fn after(self, steps: u64) -> Self {
        Self(self.0.wrapping_add(steps))
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Seed {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.trim().parse().map(Self)
    }
}

/// A seeded generator of random numbers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Dice(Xoshiro256PlusPlus);

impl Dice {
    pub(crate) fn new(seed: Seed) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed.0))
    }

    /// Returns new dice, seeded by one roll of these. Rolling them has no effect on these.
    pub(crate) fn fork(&mut self) -> Self {
        Self::new(self.fork_seed())
    }

    pub(crate) fn fork_seed(&mut self) -> Seed {
        Seed(self.0.next_u64())
    }

    /// Rolls a number in `0..bound`, or 0 if `bound` is 0.
    pub(crate) fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.0.next_u64()) * bound as u128) >> 64) as usize
    }

    /// Rolls a number from `least` to `most`, both included.
    pub(crate) fn between(&mut self, least: u32, most: u32) -> u32 {
        least + self.below((most - least) as usize + 1) as u32
    }

    pub(crate) fn chance(&mut self, percent: u32) -> bool {
        self.below(100) < percent as usize
    }

    /// Removes a random item, changing the order of the rest.
    pub(crate) fn draw<T>(&mut self, items: &mut Vec<T>) -> Option<T> {
        (!items.is_empty()).then(|| items.swap_remove(self.below(items.len())))
    }
}
