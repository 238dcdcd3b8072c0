use std::fmt;
use std::path::{Path, PathBuf};

use super::files::FileError;
use crate::formats::highscores::ForeignLayout;
use crate::i18n::t;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum StoreError {
    File(#[from] FileError),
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
    ForeignHighscores {
        path: PathBuf,
        layout: ForeignLayout,
    },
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

impl fmt::Display for Damage {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::Empty => t!("damage-empty"),
            Self::CutOff => t!("damage-cut-off"),
            Self::Garbled { line, column } => t!("damage-garbled", line = *line, column = *column),
            Self::OtherFormat { wanted } => t!("damage-other-format", wanted = *wanted),
            Self::Contents(detail) => t!("damage-contents", detail = detail.trim_end_matches('.')),
            Self::RefusedAction { number } => t!("damage-refused-action", number = *number),
        })
    }
}

impl fmt::Display for StoreError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let shown = |path: &Path| path.display().to_string();
        f.write_str(&match self {
            Self::File(error) => error.to_string(),
            Self::Damaged { path, damage } => {
                t!("store-damaged", file = shown(path), damage = damage.to_string())
            }
            Self::Newer { path } => t!("store-newer", file = shown(path)),
            Self::ScoreFileExtension { path } => t!("store-score-extension", file = shown(path)),
            Self::ForeignHighscores { path, layout } => {
                t!("store-foreign-highscores", file = shown(path), cause = layout.to_string())
            }
        })
    }
}
