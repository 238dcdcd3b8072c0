//! Remembers how a search reached each state, so that it can give the moves of a win.

use crate::engine::chase::Move;

/// How a state was reached: the index of its parent in the `SearchTree` and the move from there,
/// packed into one number.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct ParentLink(u32);

impl ParentLink {
    /// The link of the first state, which has no parent.
    pub(super) const START: Self = Self(u32::MAX);

    pub(super) fn new(parent: usize, action: usize) -> Self {
        Self((parent * Move::ALL.len() + action) as u32)
    }

    pub(super) fn parent(self) -> usize {
        self.0 as usize / Move::ALL.len()
    }
}

/// The link of every state that was expanded, from which the winning route is read backwards.
#[derive(Default)]
pub(super) struct SearchTree(Vec<ParentLink>);

impl SearchTree {
    /// Stores the link of a state, and returns the index of that state.
    pub(super) fn add(&mut self, link: ParentLink) -> usize {
        self.0.push(link);
        self.0.len() - 1
    }

    pub(super) fn len(&self) -> usize {
        self.0.len()
    }

    pub(super) fn moves_to(&self, mut link: ParentLink) -> Vec<Move> {
        let mut moves = Vec::new();
        while link != ParentLink::START {
            moves.push(Move::ALL[link.0 as usize % Move::ALL.len()]);
            link = self.0[link.parent()];
        }
        moves.reverse();
        moves
    }
}
