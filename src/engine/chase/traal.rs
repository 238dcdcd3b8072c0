//! How a Traal moves. It wanders until Potter comes near, chases him for a while, and then rests.
//! It turns back only when it has no other step.

use super::navigation::Navigation;
use super::puzzle::{Mechanisms, Walker};
use crate::engine::map::{Cell, Dir};

/// What a Traal is doing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum TraalMode {
    /// It wanders, and will start to chase when Potter comes near.
    #[default]
    Ready,
    /// It heads for Potter.
    Chasing { moves_left: u8 },
    /// It wanders, and does not notice Potter.
    Resting { moves_left: u8 },
}

impl TraalMode {
    /// The greatest Manhattan distance at which a ready Traal notices Potter, even through walls.
    pub(crate) const SIGHT: u32 = 7;
    pub(crate) const CHASE_MOVES: u8 = 10;
    pub(crate) const REST_MOVES: u8 = 20;

    /// Returns the mode in which a Traal moves when Potter is this Manhattan `distance` away.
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

/// The state of one Traal. `Location` is a cell in the game, and a cell's number in the solver.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Traal<Location = Cell> {
    pub cell: Location,
    /// The direction of its last step.
    pub heading: Option<Dir>,
    pub mode: TraalMode,
}

impl<Location: Copy> Traal<Location> {
    pub(crate) fn at(cell: Location) -> Self {
        Self { cell, heading: None, mode: TraalMode::Ready }
    }

    /// Returns the Traal after its move, given the cell that Potter has just stepped to.
    #[inline(always)]
    pub(super) fn stepped<N: Navigation<Location = Location>>(
        self,
        potter: Location,
        mechanisms: Mechanisms,
        navigation: &N,
    ) -> Self {
        let mode =
            self.mode.on_seeing(navigation.cell(self.cell).manhattan(navigation.cell(potter)));
        let target = match mode {
            TraalMode::Chasing { .. } => Some(potter),
            TraalMode::Ready | TraalMode::Resting { .. } => navigation.wander_target(potter),
        };
        let back = self.heading.map(Dir::opposite);
        let step = |dir: Dir| navigation.try_step(Walker::GnomeOrTraal, self.cell, dir, mechanisms);
        let is_option = |dir: &Dir| Some(*dir) != back && step(*dir).is_ok();
        let best = target.and_then(|it| navigation.best_step(self.cell, it, back, mechanisms));
        let chosen = best.or_else(|| Dir::ALL.into_iter().find(is_option)).or(back);
        match chosen.map(step) {
            Some(Ok(cell)) => Self { cell, heading: chosen, mode: mode.after_move() },
            Some(Err(_)) | None => Self { mode: mode.after_move(), ..self },
        }
    }
}
