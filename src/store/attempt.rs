//! What is known of a game beyond its moves: the help that it used, and the captures that were
//! undone. A replay can't show any of this, so it is taken on trust from other people's files.

use serde::{Deserialize, Serialize};

use super::Id;
use crate::engine::map::Cell;

/// One try at a level, through any number of undos.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Attempt {
    /// A later record of the attempt replaces the earlier one that has this id.
    pub id: Id,
    /// The untranslated title of the level's pack. Without one, only a game that ends with points
    /// is recorded.
    pub pack: Option<String>,
    pub undos: u32,
    pub hints: u32,
    /// How often the player watched the answer.
    pub watched: u32,
    /// The cell of each capture, or the cell on which the party fell.
    pub caught: Vec<Cell>,
    /// Whether the game was retried or left before its end. Then it is no highscore.
    pub left: bool,
}

impl Attempt {
    pub(crate) fn new(pack: Option<String>) -> Self {
        let (id, caught) = (Id::random(), Vec::new());
        Self { id, pack, undos: 0, hints: 0, watched: 0, caught, left: false }
    }
}
