/// A cell's number in the arena.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Spot(pub u16);

impl Spot {
    /// Any cell that is not in the arena. A monster there never matters.
    pub(crate) const OUTSIDE: Self = Self(0);

    pub(crate) fn index(self) -> usize {
        usize::from(self.0)
    }
}
