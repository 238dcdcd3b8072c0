//! Traal's modes, target and step.

use crate::engine::map::{Cell, Dir, Map, Regions};
use crate::engine::path::Paths;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Mode {
    /// Wandering, and will chase when Potter comes near.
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
    pub(crate) fn on_seeing(self, distance: u32) -> Self {
        match self {
            Self::Ready if distance <= Self::SIGHT => {
                Self::Chasing { moves_left: Self::CHASE_MOVES }
            }
            mode => mode,
        }
    }

    pub(crate) fn after_move(self) -> Self {
        match self {
            Self::Ready | Self::Resting { moves_left: 1 } => Self::Ready,
            Self::Chasing { moves_left: 1 } => Self::Resting { moves_left: Self::REST_MOVES },
            Self::Chasing { moves_left } => Self::Chasing { moves_left: moves_left - 1 },
            Self::Resting { moves_left } => Self::Resting { moves_left: moves_left - 1 },
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Traal {
    pub cell: Cell,
    /// The way of its last step.
    pub heading: Option<Dir>,
    pub mode: Mode,
}

impl Traal {
    pub(crate) fn at(cell: Cell) -> Self {
        Self { cell, heading: None, mode: Mode::Ready }
    }

    /// Traal after its move, with Potter where he has just stepped.
    pub(crate) fn advanced(self, potter: Cell, map: &Map, paths: &Paths) -> Self {
        let mode = self.mode.on_seeing(self.cell.manhattan(potter));
        let target = match mode {
            Mode::Chasing { .. } => Some(potter),
            Mode::Ready | Mode::Resting { .. } => wander_target(potter, paths.regions()),
        };
        let options = self.options(map);
        let heading = match options[..] {
            [] => None,
            [only] => Some(only),
            [first, ..] => {
                let best = target.and_then(|target| paths.best_step(self.cell, target, &options));
                Some(best.map_or(first, |step| step.dir))
            }
        };
        let cell = heading.map_or(self.cell, |dir| self.cell.step(dir));
        Self { cell, heading, mode: mode.after_move() }
    }

    fn options(self, map: &Map) -> Vec<Dir> {
        let mut options: Vec<Dir> = map.exits(self.cell).map(|(dir, _)| dir).collect();
        if options.len() > 1 {
            options.retain(|dir| self.heading != Some(dir.opposite()));
        }
        options
    }
}

pub(super) fn wander_target(potter: Cell, regions: &Regions) -> Option<Cell> {
    // Not the tie order: below comes before right.
    let candidates = [(0, -4), (-4, 0), (0, 4), (4, 0)].map(|(dx, dy)| potter.offset(dx, dy));
    candidates.into_iter().find(|cell| regions.connected(potter, *cell))
}
