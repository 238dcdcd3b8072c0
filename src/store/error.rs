use std::path::{Path, PathBuf};

use super::files::FileError;
use super::write_error::WriteError;
use crate::engine::{chase, rpg};
use crate::formats::highscores::ForeignLayout;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum StoreError {
    NoSuchScore(super::Id),
    File(#[from] FileError),
    Write(#[from] WriteError),
    Damaged {
        path: PathBuf,
        damage: Damage,
    },
    /// Its format or its rules are those of a later release.
    Newer {
        path: PathBuf,
    },
    ScoreFileExtension {
        path: PathBuf,
    },
    NotAScore {
        path: PathBuf,
        line: usize,
    },
    ForeignHighscores {
        path: PathBuf,
        layout: ForeignLayout,
    },
    /// Scores are missing from what was to be exported to `path`.
    ScoresMissing {
        path: PathBuf,
        unreadable: Vec<StoreError>,
    },
    Cancelled,
    Panicked,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Damage {
    Empty,
    CutOff,
    Garbled {
        line: usize,
        column: usize,
    },
    /// Sound JSON, but not the `format` that was wanted.
    OtherFormat {
        wanted: &'static str,
    },
    /// A field is missing, or holds what no game could.
    Contents(String),
    UnpacksTooLarge,
    Move(chase::UnknownMove),
    /// The rules refuse its start.
    Chase(chase::ChaseRefusal),
    Rpg(rpg::Refusal),
    /// Counted from 1.
    RefusedAction {
        number: usize,
    },
}

impl Damage {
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
