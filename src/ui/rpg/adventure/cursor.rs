//! Moving through a list with the arrow keys.

use crate::engine::map::Dir;

/// The chosen row of a list.
#[derive(Clone, Copy, Default)]
pub(super) struct ItemCursor {
    pub(super) place: usize,
    /// It has moved since the list was last drawn, which then scrolls to it.
    pub(super) has_moved: bool,
}

impl ItemCursor {
    pub(super) const TOP: Self = Self { place: 0, has_moved: true };

    /// Returns its row in a list of `count` rows, which may have shrunk since it moved.
    pub(super) fn within(self, count: usize) -> usize {
        self.place.min(count.saturating_sub(1))
    }

    pub(super) fn step(&mut self, dir: Dir, count: usize) {
        *self = Self { place: neighbour(self.within(count), dir, count), has_moved: true };
    }
}

/// Returns the next of `count` places in that direction, wrapping round at the ends.
pub(super) fn neighbour(place: usize, dir: Dir, count: usize) -> usize {
    let steps = if matches!(dir, Dir::Down | Dir::Right) { 1 } else { count.saturating_sub(1) };
    (place + steps) % count.max(1)
}
