//! The errors of reading and writing scores, saves, replays and settings. `i18n` words them.

use std::path::{Path, PathBuf};

use super::files::FileError;
use super::write_error::WriteError;
use crate::engine::{chase, rpg};
use crate::formats::highscores::ForeignLayout;

/// Why an operation of the store failed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum StoreError {
    NoSuchScore(super::Id),
    File(#[from] FileError),
    Write(#[from] WriteError),
    Damaged {
        path: PathBuf,
        damage: Damage,
    },
    /// The file's format or its game's rules are from a later release.
    Newer {
        path: PathBuf,
    },
    /// The extension names no format that scores are exported in.
    ScoreFileExtension {
        path: PathBuf,
    },
    /// This line of an imported list of scores can't be read as a score.
    NotAScore {
        fault: crate::formats::score_list::LineFault,
        path: PathBuf,
        line: usize,
    },
    /// The file doesn't have the layout of the terminal game's `Highscores.dat`.
    ForeignHighscores {
        path: PathBuf,
        layout: ForeignLayout,
    },
    /// The export to `path` was refused because some of the stored scores or replays can't be read.
    ScoresMissing {
        path: PathBuf,
        unreadable: Vec<StoreError>,
    },
    Cancelled,
    /// A queued write panicked.
    Panicked,
}

/// What is wrong with a stored JSON file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Damage {
    Empty,
    CutOff,
    /// The file is not valid JSON at this position.
    Garbled {
        line: usize,
        column: usize,
    },
    /// The file is valid JSON, but its `format` field doesn't name the wanted format.
    OtherFormat {
        wanted: &'static str,
    },
    /// A field is missing or has an invalid value. The text is the decoder's message.
    Contents(String),
    /// A compressed value exceeds the size limit when it is decompressed.
    UnpacksTooLarge,
    /// The chase's actions include a letter that is no move.
    Move(chase::UnknownMove),
    /// The chase's rules refuse the stored start.
    Chase(chase::ChaseRefusal),
    /// The RPG's rules refuse the stored start.
    Rpg(rpg::RpgRefusal),
    /// The rules refuse the action with this number, counted from 1.
    RefusedAction {
        number: usize,
    },
}

impl Damage {
    /// Makes the error that reports this damage in the file at `path`.
    pub(super) fn of(self, path: &Path) -> StoreError {
        StoreError::Damaged { path: path.to_owned(), damage: self }
    }
}

impl From<serde_json::Error> for Damage {
    fn from(error: serde_json::Error) -> Self {
        if error.is_eof() {
            Self::CutOff
        } else if error.is_syntax() {
            Self::Garbled { line: error.line(), column: error.column() }
        } else {
            Self::Contents(error.to_string())
        }
    }
}
