//! Potter's moves, and the letters that stand for them in routes and replays.

use serde::{Deserialize, Serialize};

use crate::engine::map::{Cell, Dir};

/// What Potter does in a turn. Written as `U`, `L`, `R`, `D` or `.`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "char", try_from = "char")]
pub enum Move {
    /// Potter steps to the next cell in this direction.
    Step(Dir),
    /// Potter stays where he is, and the monsters move.
    Wait,
}

/// A letter that stands for no [`Move`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct UnknownMove(pub(crate) char);

impl Move {
    pub(crate) const ALL: [Self; 5] = [
        Self::Step(Dir::Up),
        Self::Step(Dir::Left),
        Self::Step(Dir::Right),
        Self::Step(Dir::Down),
        Self::Wait,
    ];

    pub(crate) fn destination(self, from: Cell) -> Cell {
        match self {
            Self::Step(dir) => from.step(dir),
            Self::Wait => from,
        }
    }
}

impl From<Move> for char {
    fn from(action: Move) -> Self {
        match action {
            Move::Step(Dir::Up) => 'U',
            Move::Step(Dir::Left) => 'L',
            Move::Step(Dir::Right) => 'R',
            Move::Step(Dir::Down) => 'D',
            Move::Wait => '.',
        }
    }
}

impl TryFrom<char> for Move {
    type Error = UnknownMove;

    fn try_from(letter: char) -> Result<Self, UnknownMove> {
        let capital = letter.to_ascii_uppercase();
        Self::ALL.into_iter().find(|known| char::from(*known) == capital).ok_or(UnknownMove(letter))
    }
}
