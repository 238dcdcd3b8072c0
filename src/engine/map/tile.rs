/// What a cell holds. Everything but `Wall` is floor; everything after `Floor` is a marker.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Tile {
    Wall,
    Floor,
    Potter,
    Gnome,
    Traal,
    Gem,
    Parchment,
    Market,
    Battle,
    Shrine,
}

impl Tile {
    pub(crate) const ALL: [Self; 10] = [
        Self::Wall,
        Self::Floor,
        Self::Potter,
        Self::Gnome,
        Self::Traal,
        Self::Gem,
        Self::Parchment,
        Self::Market,
        Self::Battle,
        Self::Shrine,
    ];

    /// Its character in the text map's legend, with a dot for floor.
    pub(crate) fn symbol(self) -> char {
        match self {
            Self::Wall => '*',
            Self::Floor => '.',
            Self::Potter => 'P',
            Self::Gnome => 'G',
            Self::Traal => 'T',
            Self::Gem => 's',
            Self::Parchment => 'S',
            Self::Market => 'M',
            Self::Battle => 'B',
            Self::Shrine => 'H',
        }
    }

    pub(crate) fn from_symbol(symbol: char) -> Option<Self> {
        Self::ALL.into_iter().find(|tile| tile.symbol() == symbol)
    }

    pub(crate) fn is_marker(self) -> bool {
        self > Self::Floor
    }

    /// Whether it pins one of the chase's pieces.
    pub(crate) fn is_spawn(self) -> bool {
        self.is_marker() && !matches!(self, Self::Market | Self::Battle | Self::Shrine)
    }

    /// Whether it is placed one by one, and never painted.
    pub(crate) fn is_placed_singly(self) -> bool {
        self.is_spawn() && self != Self::Gem
    }
}
