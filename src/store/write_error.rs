//! Why a file that the user chose was not written.

use std::path::PathBuf;

use super::files::FileError;
use crate::formats::{Export, Warning};

/// Why a write to a file that the user chose failed or was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum WriteError {
    File(#[from] FileError),
    /// The file is written only if the user agrees to this loss.
    WouldLose {
        path: PathBuf,
        loss: Loss,
    },
    /// The file is one of a data home's own, which no export ever replaces.
    DataHomeFile(PathBuf),
    /// The file is another game's `Highscores.dat`, which is never replaced.
    ForeignHighscores(PathBuf),
}

/// What writing over a file would destroy.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Loss {
    /// The file holds something of another kind than the new content, or a pack.
    Contents(Contents),
    /// The file holds scores, and the export has none.
    AllScores(Contents),
    /// The file is empty, but the write was meant to make a new one.
    EmptyFile,
    Damaged,
    /// The file is from a later release.
    Newer,
    /// The map has a caption, unknown characters or another program's details. The warnings name
    /// some of them.
    Details(Vec<Warning>),
    /// The pack has a map that could not be read, and that the editor no longer holds.
    UnreadMap,
    /// Another program has changed the file since the editor read it.
    OutsideChange,
}

/// The kind of thing that a file holds, with the number of its levels or scores.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Contents {
    TextMap,
    MovingAiMap,
    TiledMap,
    Picture,
    /// A text with several maps in it.
    Grids(usize),
    Pack(usize),
    Results(usize),
    /// The CSV of scores.
    ScoreList(usize),
    /// The CSV of a pack's players by levels.
    ClassTable(usize),
    /// A `Highscores.dat`.
    TopFive,
    Replay,
    SavedGame,
    /// The file holds nothing that this program writes.
    Unknown,
}

impl Contents {
    /// Returns what a file holds when one level is written to it in this format.
    pub(super) fn of_map(form: Export) -> Self {
        match form {
            Export::Text | Export::WallsOnly => Self::TextMap,
            Export::MovingAi => Self::MovingAiMap,
            Export::TiledXml | Export::TiledJson => Self::TiledMap,
            Export::Png => Self::Picture,
            Export::Pack => Self::Pack(1),
        }
    }
}
