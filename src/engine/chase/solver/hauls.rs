//! A haul is a set of gems that Potter can gather in one go. Whoever can gather a haul can gather
//! any part of it, so each set of hauls here also holds all their parts.

use rustc_hash::FxHashMap;

use crate::engine::chase::{GEM_COUNT, GemSet};

/// One bit for each `GemSet`.
type Bits = [u64; WORDS];
const WORDS: usize = (1 << GEM_COUNT) / 64;

/// A set of hauls, by its number in a `HaulTable`. Millions of states share a few thousand sets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Hauls(pub u32);

impl Hauls {
    /// Not even the empty haul: the goal is out of reach.
    pub(crate) const NONE: Self = Self(0);
    pub(crate) const EMPTY_HANDED: Self = Self(1);
    pub(crate) const ANY: Self = Self(2);
}

pub(crate) struct HaulTable {
    sets: Vec<Bits>,
    numbers: FxHashMap<Bits, Hauls>,
}

impl HaulTable {
    pub(crate) fn new() -> Self {
        let mut table = Self { sets: Vec::new(), numbers: FxHashMap::default() };
        let empty_handed = std::array::from_fn(|word| u64::from(word == 0));
        for bits in [[0; WORDS], empty_handed, [u64::MAX; WORDS]] {
            table.number(bits);
        }
        table
    }

    pub(crate) fn count(&self) -> usize {
        self.sets.len()
    }

    #[inline]
    pub(crate) fn contains(&self, hauls: Hauls, haul: GemSet) -> bool {
        self.bits(hauls)[usize::from(haul.0 / 64)] >> (haul.0 % 64) & 1 == 1
    }

    #[inline]
    pub(crate) fn either(&mut self, a: Hauls, b: Hauls) -> Hauls {
        match (a, b) {
            (Hauls::NONE, only) | (only, Hauls::NONE) => only,
            _ if a == b => a,
            _ => self.merge(a, b),
        }
    }

    /// The hauls when `gems` are gathered as well.
    #[inline]
    pub(crate) fn with(&mut self, hauls: Hauls, gems: GemSet) -> Hauls {
        if gems == GemSet::default() || hauls == Hauls::NONE {
            return hauls;
        }
        self.number(gems.gems().fold(*self.bits(hauls), with_gem))
    }

    /// Whether a haul of `first` and one of `then` make up all the gems.
    pub(crate) fn complete_each_other(&self, first: Hauls, then: Hauls) -> bool {
        // A set's bit and its complement's lie equally far from the two ends.
        let complements = self.bits(then).iter().rev().map(|word| word.reverse_bits());
        self.bits(first).iter().zip(complements).any(|(first, then)| first & then != 0)
    }

    fn merge(&mut self, a: Hauls, b: Hauls) -> Hauls {
        let both: Bits = std::array::from_fn(|word| self.bits(a)[word] | self.bits(b)[word]);
        let unchanged = [a, b].into_iter().find(|known| *self.bits(*known) == both);
        unchanged.unwrap_or_else(|| self.number(both))
    }

    #[inline]
    fn bits(&self, hauls: Hauls) -> &Bits {
        &self.sets[hauls.0 as usize]
    }

    fn number(&mut self, bits: Bits) -> Hauls {
        *self.numbers.entry(bits).or_insert_with(|| {
            self.sets.push(bits);
            Hauls(self.sets.len() as u32 - 1)
        })
    }
}

/// Copies the bit of each haul that lacks the gem to the haul that has it.
fn with_gem(bits: Bits, gem: usize) -> Bits {
    let gap = 1 << gem;
    if gap < 64 {
        let lacking = u64::MAX / ((1 << gap) + 1);
        bits.map(|word| word | (word & lacking) << gap)
    } else {
        std::array::from_fn(|word| bits[word] | bits[word & !(gap / 64)])
    }
}
