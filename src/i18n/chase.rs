//! The messages for the chase's problems and refusals, and for the solver's answers.

use std::fmt;

use super::t;
use crate::engine::chase::solver::{
    Blockage, Defeat, Limit, LoneMonster, LossReason, NoFairDeal, Route, RouteKind,
};
use crate::engine::chase::{ChaseFault, ChaseRefusal, Obstacle, PuzzleKind, UnknownMove};
use crate::engine::map::{Cell, Piece, Tile};

impl fmt::Display for ChaseRefusal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::Unplayable(problem) => problem.fault.to_string(),
            Self::UnknownRules(rules) => t!("unknown-rules", rules = rules.0),
            Self::Blocked(Obstacle::Wall) => t!("chase-refused-wall"),
            Self::Blocked(Obstacle::Spikes) => t!("chase-refused-spikes"),
            Self::Blocked(Obstacle::Pit) => t!("chase-refused-pit"),
            Self::Blocked(Obstacle::Arrow) => t!("chase-refused-arrow"),
            Self::Blocked(Obstacle::Door) => t!("chase-refused-door"),
            Self::Blocked(Obstacle::Gate) => t!("chase-refused-gate"),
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
            Self::TooManyPuzzlePieces { tile, count, most } => {
                t!(
                    "problem-many-puzzle-pieces",
                    piece = tile.to_string(),
                    count = count,
                    most = most
                )
            }
            Self::DoorWithoutKey => t!("problem-door-without-key"),
            Self::KeyWithoutDoor => t!("problem-key-without-door"),
            Self::GateWithoutLever => t!("problem-gate-without-lever"),
            Self::LeverWithoutGate => t!("problem-lever-without-gate"),
            Self::CutOffMonster(Tile::Ogre) => t!("problem-cut-off-ogre"),
            Self::CutOffMonster(Tile::Gnome) => t!("problem-cut-off-gnome"),
            Self::CutOffMonster(_) => t!("problem-cut-off-traal"),
            Self::CutOffFloor { cells } => t!("problem-cut-off-floor", cells = cells),
            Self::MoreCutOffFloor { regions } => {
                t!("problem-more-cut-off-floor", regions = regions)
            }
        })
    }
}

impl Route {
    /// Gives its length as a par, with "at most" if a shorter win may exist.
    pub(crate) fn par_text(&self) -> String {
        match self.kind {
            RouteKind::Found => t!("par-at-most", par = self.turns()),
            RouteKind::Shortest | RouteKind::Stored => t!("picker-par", par = self.turns()),
        }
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
            Self::Blocked(Blockage::ReachingGem(_), Some(PuzzleKind::Doors)) => {
                t!("solver-reason-gem-behind-door", at = at)
            }
            Self::Blocked(Blockage::ReachingParchment(_), Some(PuzzleKind::Doors)) => {
                t!("solver-reason-parchment-behind-door", at = at)
            }
            Self::Blocked(blockage, kind) => {
                let what = match blockage {
                    Blockage::ReachingGem(_) => t!("solver-reason-no-way-to-gem", at = at),
                    Blockage::ReachingParchment(_) => {
                        t!("solver-reason-no-way-to-parchment", at = at)
                    }
                    Blockage::GoingOnFromGems(gems) => {
                        t!("solver-reason-no-way-on", at = at, count = gems.len())
                    }
                };
                format!("{what} {}", cause_of_blockage(*kind))
            }
            Self::OneMonster(monster, defeat) => {
                let monster = match monster {
                    LoneMonster::Gnome => t!("solver-the-gnome"),
                    LoneMonster::Ogre => t!("solver-the-ogre"),
                };
                match defeat {
                    Defeat::Start(_) => t!("solver-reason-start", at = at, monster = monster),
                    Defeat::Gem(_) => t!("solver-reason-gem", at = at, monster = monster),
                    Defeat::Gems(_) => t!("solver-reason-gems", at = at, monster = monster),
                    Defeat::Parchment(_) => {
                        t!("solver-reason-parchment", at = at, monster = monster)
                    }
                }
            }
            Self::Monsters(_) => t!("solver-reason-monsters", at = at),
            Self::Traal(_) => t!("solver-reason-traal", at = at),
        })
    }
}

fn cause_of_blockage(kind: Option<PuzzleKind>) -> String {
    match kind {
        Some(PuzzleKind::Spikes) => t!("solver-cause-spikes"),
        Some(PuzzleKind::Pits) => t!("solver-cause-pits"),
        Some(PuzzleKind::Arrows) => t!("solver-cause-arrows"),
        Some(PuzzleKind::Doors) => t!("solver-cause-doors"),
        Some(PuzzleKind::Gates) => t!("solver-cause-gates"),
        Some(PuzzleKind::Ogre) | None => t!("solver-cause-pieces"),
    }
}

impl fmt::Display for PuzzleKind {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::Ogre => Tile::Ogre.to_string(),
            Self::Spikes => Tile::Spikes.to_string(),
            Self::Pits => t!("kind-pits"),
            Self::Arrows => t!("kind-arrows"),
            Self::Doors => t!("kind-doors"),
            Self::Gates => t!("kind-gates"),
        })
    }
}

/// Returns advice on how the map's author can make an unwinnable deal winnable.
pub(crate) fn remedy(reason: &LossReason) -> String {
    match reason {
        LossReason::Blocked(_, Some(PuzzleKind::Doors)) => t!("solver-remedy-doors"),
        LossReason::Blocked(_, Some(PuzzleKind::Gates)) => t!("solver-remedy-gates"),
        LossReason::Blocked(_, Some(PuzzleKind::Arrows)) => t!("solver-remedy-arrows"),
        LossReason::Blocked(..) => t!("solver-remedy-blocked"),
        LossReason::OneMonster(LoneMonster::Ogre, _) => t!("solver-remedy-ogre"),
        LossReason::OneMonster(_, Defeat::Start(_)) => t!("solver-remedy-start"),
        LossReason::OneMonster(_, Defeat::Gem(_)) => t!("solver-remedy-gem"),
        LossReason::OneMonster(_, Defeat::Gems(_)) => t!("solver-remedy-gems"),
        LossReason::OneMonster(_, Defeat::Parchment(_)) => t!("solver-remedy-parchment"),
        LossReason::Monsters(_) => t!("solver-remedy-monsters"),
        LossReason::Traal(_) => t!("solver-remedy-traal"),
    }
}
