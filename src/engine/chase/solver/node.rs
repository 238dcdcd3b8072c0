//! The numbers by which the solver names cells.

/// A cell's number in a `CellGraph`. It is smaller than a `Cell`, and indexes tables directly.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct NodeId(pub u16);

impl NodeId {
    /// Stands for every wall, and every cell that the graph leaves out. A monster there never
    /// matters.
    pub(crate) const OUTSIDE: Self = Self(0);

    pub(crate) fn index(self) -> usize {
        usize::from(self.0)
    }
}
