//! The positions of the game against a single Gnome, and a table with a number for each position.

use super::budget::{Interruption, check_limit};
use super::graph::CellGraph;
use super::node::NodeId;
use crate::engine::chase::turn::{Pickup, turn};
use crate::engine::chase::{GemSet, Position};
use crate::engine::game::Outcome;

/// Where Potter and one Gnome stand. The Gnome's next step depends on nothing else.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Pair {
    pub potter: NodeId,
    pub gnome: NodeId,
}

impl Pair {
    /// Returns the pair after a turn that takes Potter to `potter`, or `None` if that is a wall or
    /// he is caught.
    #[inline]
    pub(crate) fn after(self, potter: NodeId, graph: &CellGraph) -> Option<Self> {
        let (after, outcome) = self.turn(potter, Pickup::default(), graph)?;
        (outcome == Outcome::Playing).then_some(after)
    }

    /// Tells whether stepping onto `parchment` would win, if Potter had every gem.
    #[inline]
    pub(crate) fn wins_on(self, parchment: NodeId, graph: &CellGraph) -> bool {
        let pickup = Pickup { is_parchment: true, ..Pickup::default() };
        matches!(self.turn(parchment, pickup, graph), Some((_, Outcome::Won)))
    }

    /// Plays a turn by the game's own rules. Returns `None` if `to` is a wall.
    #[inline]
    fn turn(self, to: NodeId, pickup: Pickup, graph: &CellGraph) -> Option<(Self, Outcome)> {
        let Self { potter, gnome } = self;
        let before = Position { potter, gnomes: [gnome], traals: [], gems_left: GemSet::default() };
        let (after, outcome) = (to != NodeId::OUTSIDE).then(|| turn(before, to, pickup, graph))?;
        Some((Self { potter: after.potter, gnome: after.gnomes[0] }, outcome))
    }
}

/// The number of pairs that get their memory together.
const PAGE: usize = 32;

/// Maps every pair to a number, which is 0 at first. A game reaches only some of the pairs, so
/// memory is given out a page at a time, on the first write to that page.
pub(crate) struct PairTable {
    /// The number of pages for one cell of the Gnome.
    pages_in_row: usize,
    /// Where each page starts in `numbers`. Pages that were never written share the first page,
    /// which holds zeros.
    starts: Vec<u32>,
    numbers: Vec<u32>,
    /// The budget for the entries of `starts` and `numbers` together.
    most: usize,
}

impl PairTable {
    pub(crate) fn new(graph: &CellGraph, most: usize) -> Result<Self, Interruption> {
        let pages_in_row = graph.node_count().div_ceil(PAGE);
        let pages = pages_in_row * graph.node_count();
        check_limit(pages, most)?;
        // All the room is reserved at once, since a growing vector briefly holds its contents
        // twice.
        let mut numbers = Vec::with_capacity(most.min(pages * PAGE) + PAGE);
        numbers.resize(PAGE, 0);
        Ok(Self { pages_in_row, starts: vec![0; pages], numbers, most })
    }

    #[inline]
    pub(crate) fn get(&self, pair: Pair) -> u32 {
        self.numbers[self.starts[self.page(pair)] as usize + pair.potter.index() % PAGE]
    }

    #[inline]
    pub(crate) fn set(&mut self, pair: Pair, number: u32) -> Result<(), Interruption> {
        let page = self.page(pair);
        if self.starts[page] == 0 {
            check_limit(self.starts.len() + self.numbers.len(), self.most)?;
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
