//! Potter's and the Gnome's places together, and a table with a number for each such pair.

use super::arena::Arena;
use super::budget::{Stop, within};
use super::spot::Spot;
use crate::engine::chase::turn::{Prize, turn};
use crate::engine::chase::{GemSet, Position};
use crate::engine::game::Outcome;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Pair {
    pub potter: Spot,
    pub gnome: Spot,
}

impl Pair {
    /// The pair after a turn that takes Potter to `potter`, if he survives it.
    #[inline]
    pub(crate) fn after(self, potter: Spot, arena: &Arena) -> Option<Self> {
        let (after, outcome) = self.turn(potter, Prize::default(), arena)?;
        (outcome == Outcome::Playing).then_some(after)
    }

    /// Whether moving to the parchment there would win, with every gem in hand.
    #[inline]
    pub(crate) fn wins_on(self, parchment: Spot, arena: &Arena) -> bool {
        let prize = Prize { is_parchment: true, ..Prize::default() };
        matches!(self.turn(parchment, prize, arena), Some((_, Outcome::Won)))
    }

    #[inline]
    fn turn(self, to: Spot, prize: Prize, arena: &Arena) -> Option<(Self, Outcome)> {
        let Self { potter, gnome } = self;
        let before = Position { potter, gnomes: [gnome], traals: [], left: GemSet::default() };
        let (after, outcome) = (to != Spot::OUTSIDE).then(|| turn(before, to, prize, arena))?;
        Some((Self { potter: after.potter, gnome: after.gnomes[0] }, outcome))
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
