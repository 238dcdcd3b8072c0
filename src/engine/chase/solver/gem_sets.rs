//! Stores the answers of the `OneMonsterSolver`. An answer lists every set of gems that Potter can
//! collect in one game. If he can collect a set he can collect any subset of it, so every answer
//! here also holds the subsets of its sets.

use rustc_hash::FxHashMap;

use crate::engine::chase::GemSet;

/// Six gems have 64 subsets, which fill one `u64`. A level with fewer gems still gets room for six,
/// and the missing ones count as taken from the start.
const LEAST_GEMS: usize = 6;

/// All the sets of gems that Potter can collect from some position, as an index into a
/// `CollectableSetsTable`. Millions of positions share a few thousand different answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct CollectableGemSets(pub u32);

impl CollectableGemSets {
    /// Holds no set, not even the empty one: the goal is out of reach.
    pub(crate) const NONE: Self = Self(0);
    /// Holds only the empty set: Potter can achieve the goal, but collects no gem on the way.
    pub(crate) const ONLY_EMPTY: Self = Self(1);
    /// Holds every set of gems.
    pub(crate) const ALL: Self = Self(2);
}

/// Stores each different answer once, as a bitmap with one bit for each possible `GemSet`.
pub(crate) struct CollectableSetsTable {
    /// The length of one bitmap, in words of 64 bits.
    words: usize,
    /// The bitmaps of all answers, one after another.
    bitmaps: Vec<u64>,
    /// Finds the number of an answer from its bitmap.
    numbers: FxHashMap<Box<[u64]>, CollectableGemSets>,
    /// The bitmap that is being built. It is kept here to avoid an allocation for each answer.
    scratch: Vec<u64>,
}

impl CollectableSetsTable {
    pub(crate) fn new(gems: usize) -> Self {
        let words = 1 << (gems.max(LEAST_GEMS) - LEAST_GEMS);
        let mut table = Self {
            words,
            bitmaps: Vec::new(),
            numbers: FxHashMap::default(),
            scratch: vec![0; words],
        };
        // The first three answers are `NONE`, `ONLY_EMPTY` and `ALL`, in that order.
        for (first, rest) in [(0, 0), (1, 0), (u64::MAX, u64::MAX)] {
            table.scratch.fill(rest);
            table.scratch[0] = first;
            table.intern_scratch();
        }
        table
    }

    pub(crate) fn count(&self) -> usize {
        self.numbers.len()
    }

    #[inline]
    pub(crate) fn contains(&self, collectable: CollectableGemSets, gem_set: GemSet) -> bool {
        self.bitmaps[collectable.0 as usize * self.words + usize::from(gem_set.0 / 64)]
            >> (gem_set.0 % 64)
            & 1
            == 1
    }

    /// Returns the answer that holds the sets of both `a` and `b`.
    #[inline]
    pub(crate) fn union(
        &mut self,
        a: CollectableGemSets,
        b: CollectableGemSets,
    ) -> CollectableGemSets {
        match (a, b) {
            (CollectableGemSets::NONE, only) | (only, CollectableGemSets::NONE) => only,
            _ if a == b => a,
            _ => self.merge(a, b),
        }
    }

    /// Returns the answer for a Potter who can collect `gems` in addition to any of these sets.
    #[inline]
    pub(crate) fn with(
        &mut self,
        collectable: CollectableGemSets,
        gems: GemSet,
    ) -> CollectableGemSets {
        if gems == GemSet::default() || collectable == CollectableGemSets::NONE {
            return collectable;
        }
        self.scratch
            .copy_from_slice(&self.bitmaps[collectable.0 as usize * self.words..][..self.words]);
        gems.gems().for_each(|gem| add_gem(&mut self.scratch, gem));
        self.intern_scratch()
    }

    /// Computes a union. It skips the hash lookup if one of the two answers includes the other.
    fn merge(&mut self, a: CollectableGemSets, b: CollectableGemSets) -> CollectableGemSets {
        let [ours, theirs] = [a, b]
            .map(|collectable| &self.bitmaps[collectable.0 as usize * self.words..][..self.words]);
        let (mut only_ours, mut only_theirs) = (0, 0);
        for ((both, ours), theirs) in self.scratch.iter_mut().zip(ours).zip(theirs) {
            *both = ours | theirs;
            only_ours |= ours & !theirs;
            only_theirs |= theirs & !ours;
        }
        match (only_ours, only_theirs) {
            (_, 0) => a,
            (0, _) => b,
            _ => self.intern_scratch(),
        }
    }

    /// Returns the number of the bitmap in `scratch`, and stores that bitmap if it is new.
    fn intern_scratch(&mut self) -> CollectableGemSets {
        self.numbers.get(&self.scratch[..]).copied().unwrap_or_else(|| {
            let number = CollectableGemSets(self.count() as u32);
            self.bitmaps.extend(&self.scratch);
            self.numbers.insert(self.scratch[..].into(), number);
            number
        })
    }
}

/// Copies the bit of each set that lacks the gem to the same set with the gem added.
fn add_gem(bits: &mut [u64], gem: usize) {
    let gap = 1 << gem;
    if gap < 64 {
        let lacking = u64::MAX / ((1 << gap) + 1);
        bits.iter_mut().for_each(|word| *word |= (*word & lacking) << gap);
    } else {
        (0..bits.len()).for_each(|word| bits[word] |= bits[word & !(gap / 64)]);
    }
}
