//! A haul is a set of gems that Potter can gather in one go. Whoever can gather a haul can gather
//! any part of it, so each set of hauls here also holds all their parts.

use rustc_hash::FxHashMap;

use crate::engine::chase::GemSet;

/// So many gems have a whole word of sets. A cast with fewer holds the others from the start.
const LEAST_GEMS: usize = 6;

/// A set of hauls, by its number in a `HaulTable`. Millions of states share a few thousand sets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Hauls(pub u32);

impl Hauls {
    /// Not even the empty haul: the goal is out of reach.
    pub(crate) const NONE: Self = Self(0);
    pub(crate) const EMPTY_HANDED: Self = Self(1);
    pub(crate) const ANY: Self = Self(2);
}

/// Each set has one bit for each `GemSet`.
pub(crate) struct HaulTable {
    words: usize,
    sets: Vec<u64>,
    numbers: FxHashMap<Box<[u64]>, Hauls>,
    /// The set that is being made.
    draft: Vec<u64>,
}

impl HaulTable {
    pub(crate) fn new(gems: usize) -> Self {
        let words = 1 << (gems.max(LEAST_GEMS) - LEAST_GEMS);
        let mut table =
            Self { words, sets: Vec::new(), numbers: FxHashMap::default(), draft: vec![0; words] };
        for (first, rest) in [(0, 0), (1, 0), (u64::MAX, u64::MAX)] {
            table.draft.fill(rest);
            table.draft[0] = first;
            table.number_draft();
        }
        table
    }

    pub(crate) fn count(&self) -> usize {
        self.numbers.len()
    }

    /// The gems that it has room for.
    pub(crate) fn all_gems(&self) -> GemSet {
        GemSet::first(LEAST_GEMS + self.words.ilog2() as usize)
    }

    #[inline]
    pub(crate) fn contains(&self, hauls: Hauls, haul: GemSet) -> bool {
        self.sets[hauls.0 as usize * self.words + usize::from(haul.0 / 64)] >> (haul.0 % 64) & 1
            == 1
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
        self.draft.copy_from_slice(&self.sets[hauls.0 as usize * self.words..][..self.words]);
        gems.gems().for_each(|gem| add_gem(&mut self.draft, gem));
        self.number_draft()
    }

    /// Whether a haul of `first` and one of `then` make up all the gems.
    pub(crate) fn complete_each_other(&self, first: Hauls, then: Hauls) -> bool {
        // A set's bit and its complement's lie equally far from the two ends.
        let complements = self.bits(then).iter().rev().map(|word| word.reverse_bits());
        self.bits(first).iter().zip(complements).any(|(first, then)| first & then != 0)
    }

    fn merge(&mut self, a: Hauls, b: Hauls) -> Hauls {
        let [ours, theirs] =
            [a, b].map(|hauls| &self.sets[hauls.0 as usize * self.words..][..self.words]);
        let (mut only_ours, mut only_theirs) = (0, 0);
        for ((both, ours), theirs) in self.draft.iter_mut().zip(ours).zip(theirs) {
            *both = ours | theirs;
            (only_ours, only_theirs) = (only_ours | ours & !theirs, only_theirs | theirs & !ours);
        }
        match (only_ours, only_theirs) {
            (_, 0) => a,
            (0, _) => b,
            _ => self.number_draft(),
        }
    }

    fn bits(&self, hauls: Hauls) -> &[u64] {
        &self.sets[hauls.0 as usize * self.words..][..self.words]
    }

    fn number_draft(&mut self) -> Hauls {
        self.numbers.get(&self.draft[..]).copied().unwrap_or_else(|| {
            let number = Hauls(self.count() as u32);
            self.sets.extend(&self.draft);
            self.numbers.insert(self.draft[..].into(), number);
            number
        })
    }
}

/// Copies the bit of each haul that lacks the gem to the haul that has it.
fn add_gem(bits: &mut [u64], gem: usize) {
    let gap = 1 << gem;
    if gap < 64 {
        let lacking = u64::MAX / ((1 << gap) + 1);
        bits.iter_mut().for_each(|word| *word |= (*word & lacking) << gap);
    } else {
        (0..bits.len()).for_each(|word| bits[word] |= bits[word & !(gap / 64)]);
    }
}
