//! The messages for stored games, and for the errors of the store.

use std::fmt;
use std::path::Path;

use super::t;
use crate::engine::game::{GameKind, Outcome};
use crate::formats::MAX_FILE_BYTES;
use crate::formats::score_list::LineFault;
use crate::store::files::{Access, Cause, FileError};
use crate::store::names::ListError;
use crate::store::{Contents, Damage, Loss, PlayerName, StoreError, WriteError};

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::Playing => t!("outcome-playing"),
            Self::Won => t!("outcome-won"),
            Self::Caught => t!("outcome-caught"),
            Self::Quit => t!("outcome-quit"),
            Self::Lost => t!("outcome-lost"),
        })
    }
}

impl fmt::Display for GameKind {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::Chase => t!("store-game-chase"),
            Self::Rpg => t!("store-game-rpg"),
        })
    }
}

impl fmt::Display for FileError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let file = self.path.display().to_string();
        let cause = match &self.cause {
            Cause::Missing if self.access == Access::Read => t!("file-missing"),
            Cause::Missing => t!("file-missing-folder"),
            Cause::IsFolder => t!("file-is-folder"),
            Cause::NotFolder => t!("file-not-folder"),
            Cause::Denied => t!("file-denied"),
            Cause::ReadOnly => t!("file-read-only"),
            Cause::DiskFull => t!("file-disk-full"),
            Cause::TooLarge => t!("file-too-large", limit = MAX_FILE_BYTES >> 20),
            Cause::Other(words) => words.clone(),
        };
        f.write_str(&match self.access {
            Access::Read => t!("file-cannot-read", file = file, cause = cause),
            Access::Write => t!("file-cannot-write", file = file, cause = cause),
        })
    }
}

impl fmt::Display for Damage {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::Empty => t!("damage-empty"),
            Self::CutOff => t!("damage-cut-off"),
            Self::Garbled { line, column } => t!("damage-garbled", line = *line, column = *column),
            Self::OtherFormat { wanted } => t!("damage-other-format", wanted = *wanted),
            Self::Contents(detail) => impossible(detail),
            Self::UnpacksTooLarge => t!("damage-unpacks-too-large", limit = MAX_FILE_BYTES >> 20),
            Self::Move(unknown) => impossible(unknown),
            Self::Chase(refusal) => impossible(refusal),
            Self::Rpg(refusal) => impossible(refusal),
            Self::RefusedAction { number } => t!("damage-refused-action", number = *number),
        })
    }
}

/// Words the damage of a file whose content no real game could have produced.
fn impossible(detail: &impl fmt::Display) -> String {
    t!("damage-contents", detail = detail.to_string().trim_end_matches('.'))
}

impl fmt::Display for StoreError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let shown = |path: &Path| path.display().to_string();
        f.write_str(&match self {
            Self::File(error) => error.to_string(),
            Self::Write(error) => error.to_string(),
            Self::Damaged { path, damage } => {
                t!("store-damaged", file = shown(path), damage = damage.to_string())
            }
            Self::ScoresMissing { path, unreadable } => {
                let causes: Vec<String> = unreadable.iter().map(Self::to_string).collect();
                t!("store-scores-missing", file = shown(path), causes = causes.join(" "))
            }
            Self::Cancelled => t!("store-cancelled"),
            Self::Panicked => t!("store-panicked"),
            Self::Newer { path } => t!("store-newer", file = shown(path)),
            Self::NoSuchScore(id) => t!("store-no-such-score", id = id.to_string()),
            Self::ScoreFileExtension { path } => t!("store-score-extension", file = shown(path)),
            Self::NotAScore { path, line, fault } => {
                let cause = match fault {
                    LineFault::NoScore => t!("list-no-score"),
                    LineFault::WhichColumn => t!("list-which-column"),
                    LineFault::UnclearNumber => t!("list-unclear-number"),
                    LineFault::MaybeTotal => t!("list-maybe-total"),
                    LineFault::MaybeHeading => t!("list-maybe-heading"),
                    LineFault::UnclearDate => t!("list-unclear-date"),
                    LineFault::UnclearMark => t!("list-unclear-mark"),
                };
                t!("store-not-a-score", file = shown(path), line = *line, cause = cause)
            }
            Self::ForeignHighscores { path, layout } => {
                t!("store-foreign-highscores", file = shown(path), cause = layout.to_string())
            }
        })
    }
}

impl fmt::Display for WriteError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let shown = |path: &Path| path.display().to_string();
        f.write_str(&match self {
            Self::File(error) => error.to_string(),
            Self::WouldLose { path, loss } => loss.worded(shown(path)),
            Self::DataHomeFile(path) => t!("overwrite-data-home", file = shown(path)),
            Self::ForeignHighscores(path) => t!("overwrite-foreign-highscores", file = shown(path)),
        })
    }
}

impl Loss {
    /// Says what writing over the file of this name would destroy.
    pub(crate) fn worded(&self, file: String) -> String {
        /// At most this many details are listed, which is enough for everything that an import can
        /// drop.
        const MOST_NAMED: usize = 7;
        match self {
            Self::Contents(contents) => {
                t!("overwrite-contents", file = file, contents = contents.to_string())
            }
            Self::AllScores(contents) => {
                t!("overwrite-all-scores", file = file, contents = contents.to_string())
            }
            Self::EmptyFile => t!("overwrite-exists", file = file),
            Self::Damaged => t!("overwrite-damaged", file = file),
            Self::Newer => t!("overwrite-newer", file = file),
            Self::UnreadMap => t!("overwrite-unread-map", file = file),
            Self::OutsideChange => t!("overwrite-changed", file = file),
            Self::Details(details) => {
                let named = details.iter().take(MOST_NAMED).map(|detail| format!("\n• {detail}"));
                t!("overwrite-details", file = file) + &named.collect::<String>()
            }
        }
    }
}

impl fmt::Display for Contents {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match *self {
            Self::TextMap => t!("contents-text-map"),
            Self::MovingAiMap => t!("contents-moving-ai-map"),
            Self::TiledMap => t!("contents-tiled-map"),
            Self::Picture => t!("contents-picture"),
            Self::Grids(count) => t!("contents-grids", count = count),
            Self::Pack(count) => t!("contents-pack", count = count),
            Self::Results(count) => t!("contents-results", count = count),
            Self::ScoreList(count) => t!("contents-score-list", count = count),
            Self::ClassTable(_) => t!("contents-class-table"),
            Self::TopFive => t!("contents-top-five"),
            Self::Replay => t!("contents-replay"),
            Self::SavedGame => t!("contents-saved-game"),
            Self::Unknown => t!("contents-unknown"),
        })
    }
}

impl fmt::Display for ListError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::File(error) => write!(f, "{error}")?,
            Self::Refused { path, error } => write!(f, "{}: {error}", path.display())?,
        }
        write!(f, " {}", t!("rpg-list-replaced"))
    }
}

/// Makes a player's name from typed text. A blank name becomes "Anonymous" in the current language.
pub(crate) fn player_name(typed: &str) -> PlayerName {
    PlayerName::new(typed, &t!("store-anonymous"))
}

/// Lists the names that a game gets when the player types none, in every language.
pub(crate) fn placeholder_names() -> Vec<String> {
    let names = || [t!("store-anonymous"), t!("score-default-name")];
    super::Language::ALL.into_iter().flat_map(|language| language.while_current(names)).collect()
}

impl crate::store::GameCounts {
    /// Says what a results file with these games holds.
    pub(crate) fn contents(&self) -> String {
        const MOST_NAMED: usize = 3;
        let players = match self.names.len() {
            ..=MOST_NAMED => Vec::from_iter(self.names.values().cloned()).join(", "),
            count => t!("class-players", count = count),
        };
        t!("class-file-holds", games = self.games, wins = self.wins, players = players)
    }
}
