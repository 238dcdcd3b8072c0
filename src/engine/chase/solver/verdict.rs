use std::fmt;

use super::Limit;
use crate::engine::chase::Move;
use crate::engine::map::Cell;
use crate::i18n::t;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    Winnable(Route),
    Unwinnable(Reason),
    Undecided(Limit),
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
}

impl Reason {
    /// The cells to mark on the map.
    pub(crate) fn cells(&self) -> &[Cell] {
        match self {
            Self::Gems(cells) => cells,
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
        }
    }

    /// What the map's maker can do about it.
    pub(crate) fn remedy(&self) -> String {
        match self {
            Self::Start(_) => t!("solver-remedy-start"),
            Self::Gem(_) => t!("solver-remedy-gem"),
            Self::Gems(_) => t!("solver-remedy-gems"),
            Self::Parchment(_) => t!("solver-remedy-parchment"),
            Self::Traal(_) => t!("solver-remedy-traal"),
        }
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let at = self.cells().iter().map(Cell::to_string).collect::<Vec<_>>().join(", ");
        f.write_str(&match self {
            Self::Start(_) => t!("solver-reason-start", at = at),
            Self::Gem(_) => t!("solver-reason-gem", at = at),
            Self::Gems(_) => t!("solver-reason-gems", at = at),
            Self::Parchment(_) => t!("solver-reason-parchment", at = at),
            Self::Traal(_) => t!("solver-reason-traal", at = at),
        })
    }
}
