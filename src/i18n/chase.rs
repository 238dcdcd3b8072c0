//! The messages for the chase's problems and refusals, and for the solver's answers.

use std::fmt;

use super::t;
use crate::engine::chase::solver::{Limit, LossReason, NoFairDeal};
use crate::engine::chase::{ChaseFault, ChaseRefusal, UnknownMove};
use crate::engine::map::{Cell, Piece};

impl fmt::Display for ChaseRefusal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::Unplayable(problem) => problem.fault.to_string(),
            Self::UnknownRules(rules) => t!("unknown-rules", rules = rules.0),
            Self::Wall => t!("chase-refused-wall"),
            Self::Over => t!("chase-refused-over"),
        })
    }
}

impl std::error::Error for UnknownMove {}

impl fmt::Display for UnknownMove {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&t!("chase-unknown-move", letter = self.0.escape_debug().to_string()))
    }
}

impl fmt::Display for ChaseFault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match *self {
            Self::TooFewCells { free, needed } => {
                t!("problem-few-cells", free = free, needed = needed)
            }
            Self::TooMany { piece: Piece::Gem, count, most } => {
                t!("problem-many-gems", count = count, most = most)
            }
            Self::TooMany { piece, count, most } => {
                t!("problem-many-markers", marker = piece.to_string(), count = count, most = most)
            }
            Self::UnreachableGem => t!("problem-unreachable-gem"),
            Self::UnreachableParchment => t!("problem-unreachable-parchment"),
            Self::CutOffMonster(Piece::Gnome) => t!("problem-cut-off-gnome"),
            Self::CutOffMonster(_) => t!("problem-cut-off-traal"),
            Self::CutOffFloor { cells } => t!("problem-cut-off-floor", cells = cells),
            Self::MoreCutOffFloor { regions } => {
                t!("problem-more-cut-off-floor", regions = regions)
            }
        })
    }
}

impl fmt::Display for Limit {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match *self {
            Self::Size { cells, most } => t!("solver-limit-size", cells = cells, most = most),
            Self::States(states) => t!("solver-limit-states", states = states),
        })
    }
}

impl fmt::Display for NoFairDeal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::Pinned(reason) => t!("solver-unfair-pinned", reason = reason.to_string()),
            Self::Undecided(limit) => limit.to_string(),
            Self::NoneAmong { seeds } => t!("solver-unfair-none", seeds = *seeds),
        })
    }
}

impl fmt::Display for LossReason {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let at = self.cells().iter().map(Cell::to_string).collect::<Vec<_>>().join(", ");
        f.write_str(&match self {
            Self::Start(_) => t!("solver-reason-start", at = at),
            Self::Gem(_) => t!("solver-reason-gem", at = at),
            Self::Gems(_) => t!("solver-reason-gems", at = at),
            Self::Parchment(_) => t!("solver-reason-parchment", at = at),
            Self::Monsters(_) => t!("solver-reason-monsters", at = at),
            Self::Traal(_) => t!("solver-reason-traal", at = at),
        })
    }
}

/// Returns advice on how the map's author can make an unwinnable deal winnable.
pub(crate) fn remedy(reason: &LossReason) -> String {
    match reason {
        LossReason::Start(_) => t!("solver-remedy-start"),
        LossReason::Gem(_) => t!("solver-remedy-gem"),
        LossReason::Gems(_) => t!("solver-remedy-gems"),
        LossReason::Parchment(_) => t!("solver-remedy-parchment"),
        LossReason::Monsters(_) => t!("solver-remedy-monsters"),
        LossReason::Traal(_) => t!("solver-remedy-traal"),
    }
}
