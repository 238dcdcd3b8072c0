use std::fmt;

use super::Limit;
use crate::engine::chase::Move;
use crate::engine::map::Cell;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    Winnable(Route),
    Unwinnable(Reason),
    Undecided(Limit),
}

impl Verdict {
    /// What the commands' JSON calls it.
    pub(crate) fn name(&self) -> &'static str {
        match self {
            Self::Winnable(_) => "winnable",
            Self::Unwinnable(_) => "unwinnable",
            Self::Undecided(_) => "undecided",
        }
    }
}

/// Moves that the real game has played to a win. Shown as their letters.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Route {
    pub moves: Vec<Move>,
}

impl Route {
    /// From the start of a game, this is its par. A shorter win may exist.
    pub(crate) fn turns(&self) -> u32 {
        self.moves.len() as u32
    }
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.moves.iter().try_for_each(|action| char::from(*action).fmt(f))
    }
}

/// What keeps a deal from being won.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Reason {
    /// From Potter's cell, the Gnome corners him whatever he does.
    Start(Cell),
    /// He can't take this gem and go on to the parchment.
    Gem(Cell),
    /// He can take all but any one of these and go on, but not all of them.
    Gems(Vec<Cell>),
    Parchment(Cell),
    /// He would win against the Gnome alone.
    Traal(Cell),
    /// In any other cast, where no Gnome would win alone.
    Monsters(Vec<Cell>),
}

impl Reason {
    /// The cells to mark on the map.
    pub(crate) fn cells(&self) -> &[Cell] {
        match self {
            Self::Gems(cells) | Self::Monsters(cells) => cells,
            Self::Start(cell) | Self::Gem(cell) | Self::Parchment(cell) | Self::Traal(cell) => {
                std::slice::from_ref(cell)
            }
        }
    }

    /// What `solve --json` calls it.
    pub(crate) fn blame(&self) -> &'static str {
        match self {
            Self::Start(_) => "start",
            Self::Gem(_) => "gem",
            Self::Gems(_) => "gems",
            Self::Parchment(_) => "parchment",
            Self::Traal(_) => "traal",
            Self::Monsters(_) => "monsters",
        }
    }
}
