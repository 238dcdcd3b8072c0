//! The rule for writing over a file that the user chose. Every command and the window write such
//! files through [`Destination::write`], and `docs/formats.md` states the rule. Only a
//! `Highscores.dat` is not written this way, because it is merged and never replaced.

mod inspect;
#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use inspect::{ExistingFile, inspect};

use super::Home;
use super::files::{self, Cause, folder_of, is_same_file, link_target};
use super::home::DataFolder;
use super::write_error::{Contents, Loss, WriteError};

/// What a write may replace without asking the user.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum MayReplace {
    Nothing,
    /// The write may replace an earlier output of the same kind. This is the rule for commands.
    SameKind,
    /// The write may replace an earlier output of the same kind, unless that is a map with a
    /// caption, a legend or other details that would be lost. This is the rule for the window.
    SameKindWithoutDetails,
    /// The write may replace a file that still holds these bytes, as it did when the editor last
    /// read or wrote it.
    Unchanged(Arc<Vec<u8>>),
    /// The user has given `--force`, or has agreed to the loss.
    Anything,
}

/// A file that the user chose to write.
#[derive(Clone, Debug)]
pub(crate) struct Destination {
    pub path: PathBuf,
    pub may_replace: MayReplace,
    /// The files of this data home are never replaced.
    pub home: Home,
}

impl Destination {
    /// Writes `bytes`, which hold `contents`, unless the rule forbids it. The file is examined at
    /// the last moment, after all slow work.
    pub(crate) fn write(&self, contents: Contents, bytes: &[u8]) -> Result<(), WriteError> {
        if is_data_home_file(&self.home, &self.path) {
            return Err(WriteError::DataHomeFile(self.path.clone()));
        }
        files::write_if(&self.path, bytes, || match self.loss(contents)? {
            Some(loss) => Err(WriteError::WouldLose { path: self.path.clone(), loss }),
            None => Ok(()),
        })
    }

    /// Returns what replacing the file would destroy, unless `may_replace` allows that loss.
    fn loss(&self, new: Contents) -> Result<Option<Loss>, WriteError> {
        let existing = match (files::read_if_present(&self.path), &self.may_replace) {
            (Ok(None), _) => return Ok(None),
            (Ok(Some(bytes)), MayReplace::Unchanged(known)) => {
                return Ok((bytes != **known).then_some(Loss::OutsideChange));
            }
            (Ok(Some(bytes)), _) => inspect(&self.path, &bytes),
            (Err(error), _) if error.cause == Cause::TooLarge => {
                ExistingFile::Valid(Contents::Unknown)
            }
            (Err(error), _) => return Err(error.into()),
        };
        Ok(match (existing, &self.may_replace) {
            (ExistingFile::DataHomeFile, _) => {
                return Err(WriteError::DataHomeFile(self.path.clone()));
            }
            (ExistingFile::ForeignHighscores, _) => {
                return Err(WriteError::ForeignHighscores(self.path.clone()));
            }
            (_, MayReplace::Anything) => None,
            (_, MayReplace::Unchanged(_)) => Some(Loss::OutsideChange),
            (ExistingFile::Empty, MayReplace::Nothing) => Some(Loss::EmptyFile),
            (ExistingFile::Empty, _) => None,
            (ExistingFile::Unreplaceable(loss), _) => Some(loss),
            (ExistingFile::Valid(old) | ExistingFile::WithDetails(old, _), MayReplace::Nothing) => {
                Some(Loss::Contents(old))
            }
            (ExistingFile::WithDetails(old, details), MayReplace::SameKindWithoutDetails) => {
                loss_of_replacing(old, new).or(Some(Loss::Details(details)))
            }
            (ExistingFile::Valid(old) | ExistingFile::WithDetails(old, _), _) => {
                loss_of_replacing(old, new)
            }
        })
    }
}

/// Returns the loss of replacing `old` by `new`, or `None` if `old` may simply be an earlier output
/// of the same kind.
fn loss_of_replacing(old: Contents, new: Contents) -> Option<Loss> {
    use Contents::{ClassTable, Pack, Results, ScoreList};
    match (old, new) {
        // A pack is someone's work, even if a command first made it.
        (Pack(_), _) => Some(Loss::Contents(old)),
        (Results(1..), Results(0))
        | (ScoreList(1..), ScoreList(0))
        | (ClassTable(1..), ClassTable(0)) => Some(Loss::AllScores(old)),
        _ if std::mem::discriminant(&old) == std::mem::discriminant(&new) => None,
        _ => Some(Loss::Contents(old)),
    }
}

/// Returns whether the path leads to the settings, or into one of the folders that the program
/// manages.
fn is_data_home_file(home: &Home, path: &Path) -> bool {
    let target = link_target(path);
    let is_in = |folder| {
        [path, &target].iter().any(|file| is_same_file(folder_of(file), &home.folder(folder)))
    };
    DataFolder::ALL.into_iter().any(is_in) || is_same_file(&target, &home.settings_file())
}
