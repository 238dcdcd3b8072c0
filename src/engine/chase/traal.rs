//! Traal's modes and step.

use super::ground::Ground;
use crate::engine::map::{Cell, Dir};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Mode {
    /// Wandering, and will chase when Potter comes near.
    #[default]
    Ready,
    Chasing {
        moves_left: u8,
    },
    /// Wandering, and blind to Potter.
    Resting {
        moves_left: u8,
    },
}

impl Mode {
    /// The greatest |dx| + |dy| at which a ready Traal notices Potter.
    pub(crate) const SIGHT: u32 = 7;
    pub(crate) const CHASE_MOVES: u8 = 10;
    pub(crate) const REST_MOVES: u8 = 20;

    /// The mode of a move made with Potter `distance` away by |dx| + |dy|.
    fn on_seeing(self, distance: u32) -> Self {
        match self {
            Self::Ready if distance <= Self::SIGHT => {
                Self::Chasing { moves_left: Self::CHASE_MOVES }
            }
            mode => mode,
        }
    }

    fn after_move(self) -> Self {
        match self {
            Self::Ready | Self::Resting { moves_left: 1 } => Self::Ready,
            Self::Chasing { moves_left: 1 } => Self::Resting { moves_left: Self::REST_MOVES },
            Self::Chasing { moves_left } => Self::Chasing { moves_left: moves_left - 1 },
            Self::Resting { moves_left } => Self::Resting { moves_left: moves_left - 1 },
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Traal<Place = Cell> {
    pub cell: Place,
    /// The way of its last step.
    pub heading: Option<Dir>,
    pub mode: Mode,
}

impl<Place: Copy> Traal<Place> {
    pub(crate) fn at(cell: Place) -> Self {
        Self { cell, heading: None, mode: Mode::Ready }
    }

    /// After its move, with Potter where he has just stepped.
    #[inline(always)]
    pub(super) fn stepped<G: Ground<Place = Place>>(self, potter: Place, ground: &G) -> Self {
        let mode = self.mode.on_seeing(ground.apart(self.cell, potter));
        let target = match mode {
            Mode::Chasing { .. } => Some(potter),
            Mode::Ready | Mode::Resting { .. } => ground.wander_target(potter),
        };
        let back = self.heading.map(Dir::opposite);
        let is_option = |dir: &Dir| Some(*dir) != back && ground.beside(self.cell, *dir).is_some();
        let best = target.and_then(|target| ground.best_step(self.cell, target, back));
        let heading = best.or_else(|| Dir::ALL.into_iter().find(is_option)).or(back);
        let cell = heading.and_then(|dir| ground.beside(self.cell, dir)).unwrap_or(self.cell);
        Self { cell, heading, mode: mode.after_move() }
    }
}
