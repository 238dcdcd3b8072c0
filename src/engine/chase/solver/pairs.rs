//! Potter's and the Gnome's places together, and a table with a number for each such pair.

use super::arena::{Arena, Spot};
use super::budget::{Stop, within};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Pair {
    pub potter: Spot,
    pub gnome: Spot,
}

impl Pair {
    /// Whether Potter can move to `potter` without walking into a wall or the Gnome.
    #[inline]
    pub(crate) fn allows(self, potter: Spot) -> bool {
        potter != Spot::OUTSIDE && potter != self.gnome
    }

    /// The pair after a turn that takes Potter to `potter`, if he survives it.
    #[inline]
    pub(crate) fn after(self, potter: Spot, arena: &Arena) -> Option<Self> {
        let gnome = self.allows(potter).then(|| arena.gnome_after(self.gnome, potter))?;
        (gnome != potter).then_some(Self { potter, gnome })
    }
}

const PAGE: usize = 32;

/// Every number starts as 0. A game reaches only some of the pairs, so they get room by the page.
pub(crate) struct PairTable {
    pages_in_row: usize,
    /// Where each page starts in `numbers`. Those never written share the first, of zeros.
    starts: Vec<u32>,
    numbers: Vec<u32>,
    most: usize,
}

impl PairTable {
    pub(crate) fn new(arena: &Arena, most: usize) -> Result<Self, Stop> {
        let pages_in_row = arena.spot_count().div_ceil(PAGE);
        let pages = pages_in_row * arena.spot_count();
        within(pages, most)?;
        // Reserved at once, since growing would for a moment hold it twice.
        let mut numbers = Vec::with_capacity(most.min(pages * PAGE) + PAGE);
        numbers.resize(PAGE, 0);
        Ok(Self { pages_in_row, starts: vec![0; pages], numbers, most })
    }

    #[inline]
    pub(crate) fn get(&self, pair: Pair) -> u32 {
        self.numbers[self.starts[self.page(pair)] as usize + pair.potter.index() % PAGE]
    }

    #[inline]
    pub(crate) fn set(&mut self, pair: Pair, number: u32) -> Result<(), Stop> {
        let page = self.page(pair);
        if self.starts[page] == 0 {
            within(self.starts.len() + self.numbers.len(), self.most)?;
            self.starts[page] = self.numbers.len() as u32;
            self.numbers.extend([0; PAGE]);
        }
        self.numbers[self.starts[page] as usize + pair.potter.index() % PAGE] = number;
        Ok(())
    }

    #[inline]
    fn page(&self, pair: Pair) -> usize {
        pair.gnome.index() * self.pages_in_row + pair.potter.index() / PAGE
    }
}
