//! The solver's answers: a winning route, or the reason why there is none.

use std::fmt;

use super::Limit;
use super::pairs::LoneMonster;
use crate::engine::chase::{Move, PuzzleKind};
use crate::engine::map::Cell;

/// Whether a game can be won. Both a win and a loss are proved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum SolverVerdict {
    Winnable(Route),
    Unwinnable(LossReason),
    Undecided(Limit),
}

impl SolverVerdict {
    pub(crate) fn route(&self) -> Option<&Route> {
        if let Self::Winnable(route) = self { Some(route) } else { None }
    }

    /// Returns the name that the commands print in their JSON.
    pub(crate) fn name(&self) -> &'static str {
        BareVerdict::from(self).name()
    }
}

/// A verdict without the reason for a loss, which is quicker to find.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum BareVerdict {
    Winnable(Route),
    Unwinnable,
    Undecided,
}

impl BareVerdict {
    pub(crate) fn route(&self) -> Option<&Route> {
        if let Self::Winnable(route) = self { Some(route) } else { None }
    }

    /// Returns the name that the commands print in their JSON.
    pub(crate) fn name(&self) -> &'static str {
        match self {
            Self::Winnable(_) => "winnable",
            Self::Unwinnable => "unwinnable",
            Self::Undecided => "undecided",
        }
    }
}

impl From<&SolverVerdict> for BareVerdict {
    fn from(verdict: &SolverVerdict) -> Self {
        match verdict {
            SolverVerdict::Winnable(route) => Self::Winnable(route.clone()),
            SolverVerdict::Unwinnable(_) => Self::Unwinnable,
            SolverVerdict::Undecided(_) => Self::Undecided,
        }
    }
}

/// Moves that have been checked to win in the real game. They are displayed as their letters.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Route {
    pub moves: Vec<Move>,
    pub kind: RouteKind,
}

/// What is known of a route's length.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum RouteKind {
    /// A shorter win may exist.
    #[default]
    Found,
    /// It is proved that no win is shorter.
    Shortest,
    /// A pack holds the route, so its length is the par even if a shorter win exists.
    Stored,
}

impl Route {
    pub(crate) fn found(moves: Vec<Move>) -> Self {
        Self { moves, kind: RouteKind::Found }
    }

    pub(crate) fn is_shortest(&self) -> bool {
        self.kind == RouteKind::Shortest
    }

    /// Counts the moves. For a route from the start of a game, this is the par.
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
pub(crate) enum LossReason {
    /// Potter couldn't win even on a board without monsters. The kind of puzzle piece is one without
    /// which he could get there, if there is such a kind.
    Blocked(Blockage, Option<PuzzleKind>),
    /// This monster beats Potter without help.
    OneMonster(LoneMonster, Defeat),
    /// Potter would win against the Gnome alone, but not with this Traal as well.
    Traal(Cell),
    /// No Gnome or Ogre is proved to win alone, but these monsters win together. A level with
    /// exactly one Gnome and one Traal, and no lever, gets `Traal` instead.
    Monsters(Vec<Cell>),
}

/// What the puzzle pieces keep Potter from doing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Blockage {
    ReachingGem(Cell),
    ReachingParchment(Cell),
    /// He can reach each of these gems, but can't take them all and go on to the parchment.
    GoingOnFromGems(Vec<Cell>),
}

/// How one monster beats Potter.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Defeat {
    /// From Potter's cell, the monster corners him whatever he does.
    Start(Cell),
    /// Potter can't take this gem and go on to the parchment.
    Gem(Cell),
    /// Potter can take all but any one of these gems and go on to the parchment, but not all of
    /// them.
    Gems(Vec<Cell>),
    /// Potter can escape the monster, but can't end the game on the parchment.
    Parchment(Cell),
}

impl LossReason {
    /// Returns the cells to mark on the map.
    pub(crate) fn cells(&self) -> &[Cell] {
        match self {
            Self::Blocked(Blockage::GoingOnFromGems(cells), _)
            | Self::OneMonster(_, Defeat::Gems(cells))
            | Self::Monsters(cells) => cells,
            Self::Blocked(Blockage::ReachingGem(cell) | Blockage::ReachingParchment(cell), _)
            | Self::OneMonster(
                _,
                Defeat::Start(cell) | Defeat::Gem(cell) | Defeat::Parchment(cell),
            )
            | Self::Traal(cell) => std::slice::from_ref(cell),
        }
    }

    /// Returns the name that `solve --json` prints for this reason.
    pub(crate) fn blame(&self) -> &'static str {
        match self {
            Self::Blocked(_, kind) => kind.map_or("pieces", PuzzleKind::name),
            Self::OneMonster(_, Defeat::Start(_)) => "start",
            Self::OneMonster(_, Defeat::Gem(_)) => "gem",
            Self::OneMonster(_, Defeat::Gems(_)) => "gems",
            Self::OneMonster(_, Defeat::Parchment(_)) => "parchment",
            Self::Traal(_) => "traal",
            Self::Monsters(_) => "monsters",
        }
    }
}
