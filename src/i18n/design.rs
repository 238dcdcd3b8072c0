//! The messages for difficulty ratings, and for the assessment of a mended or tuned map.

use std::fmt;

use super::t;
use crate::engine::chase::design::{Assessment, ChangeEffect};
use crate::engine::chase::solver::{Difficulty, DifficultyRange};
use crate::engine::map::Tile;

impl Difficulty {
    fn word(self) -> String {
        match self.0 {
            0..10 => t!("difficulty-gentle"),
            10..30 => t!("difficulty-easy"),
            30..55 => t!("difficulty-tricky"),
            55..80 => t!("difficulty-hard"),
            _ => t!("difficulty-fierce"),
        }
    }
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} ({})", self.0, self.word())
    }
}

impl fmt::Display for DifficultyRange {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.least == self.most {
            self.most.fmt(f)
        } else {
            f.write_str(&t!("difficulty-span", least = self.least.0, most = self.most.0))
        }
    }
}

impl fmt::Display for Assessment {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::TooBig(limit) => limit.to_string(),
            Self::Unproved => t!("merit-unproved"),
            Self::Winnable(difficulty) => t!("merit-winnable", difficulty = difficulty.to_string()),
            Self::PercentWinnable(percent) => t!("proof-share", percent = *percent),
        })
    }
}

impl fmt::Display for ChangeEffect {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match *self {
            Self::LoopRound(tile) => t!("effect-loop-round", piece = tile.in_a_sentence()),
            Self::LoopNear(tile) => t!("effect-loop-near", piece = tile.in_a_sentence()),
            Self::NicheNear(tile) => t!("effect-niche", piece = tile.in_a_sentence()),
            Self::PillarNear(tile) => t!("effect-pillar", piece = tile.in_a_sentence()),
            Self::DetourFor(tile) => t!("effect-detour", piece = tile.in_a_sentence()),
            Self::DeadEndNear(tile) => t!("effect-dead-end", piece = tile.in_a_sentence()),
            Self::NarrowerNear(tile) => t!("effect-narrower", piece = tile.in_a_sentence()),
            Self::MovedCloser(tile) => t!("effect-closer", piece = tile.in_a_sentence()),
            Self::MovedAway(tile) => t!("effect-away", piece = tile.in_a_sentence()),
            Self::PotterMoved => t!("effect-potter"),
            Self::LoopsChanged => t!("effect-loops"),
            Self::SymmetryBroken => t!("effect-symmetry"),
        })
    }
}

impl Tile {
    /// Names the tile with its article, as the object of a sentence.
    pub(crate) fn in_a_sentence(self) -> String {
        t!("the-tile", tile = self.name())
    }
}
