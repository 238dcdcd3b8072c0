//! The TOML file of a pack. `docs/sharing.md` describes it.
//!
//! The header and each level keep the text that they were read from, and writing changes only the
//! keys that differ. So comments and unknown keys stay, and move with their level.

mod detect;
mod misplaced;
mod read;
mod syntax;
#[cfg(test)]
mod tests;
mod write;

use std::path::Path;

pub(super) use detect::is_pack;
pub(super) use read::read;

use super::{PackError, PuzzleSymbols, ReadOptions};
use crate::engine::pack::{Pack, ReadFault};

pub(crate) const EXTENSION: &str = "mazepack";
const FORMAT: &str = "mazewright-pack";
/// The keys of a level's piece counts, in the order of `Cast::KINDS`.
const COUNT_KEYS: [&str; 3] = ["gems", "gnomes", "traals"];
const LEVEL_KEYS: [&str; 13] = [
    "map", "title", "tip", "chapter", "gems", "gnomes", "traals", "seed", "route", "game", "look",
    "boss", "depth",
];

/// A version of the pack's format.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum PackVersion {
    /// The symbols of the puzzle pieces are floor.
    One = 1,
    /// The levels may have puzzle pieces. Only a pack that has some is written in this version, so
    /// that older programs can open all others.
    Two = 2,
}

impl PackVersion {
    fn from_number(number: i64) -> Option<Self> {
        [Self::One, Self::Two].into_iter().find(|version| *version as i64 == number)
    }

    fn read_options(self) -> ReadOptions {
        let puzzle_symbols = match self {
            Self::One => PuzzleSymbols::Ignored,
            Self::Two => PuzzleSymbols::Declared,
        };
        ReadOptions { puzzle_symbols, ..ReadOptions::default() }
    }
}

/// Returns the language code of a key that translates `name`, such as `el` for `title_el`. The code
/// is empty for `name` itself, and the result is `None` for any other key.
fn language_of<'k>(key: &'k str, name: &str) -> Option<&'k str> {
    let rest = key.strip_prefix(name)?;
    let is_code =
        |code: &&str| (2..=3).contains(&code.split(['_', '-']).next().unwrap_or_default().len());
    if rest.is_empty() { Some("") } else { rest.strip_prefix('_').filter(is_code) }
}

impl std::error::Error for PackError {}

impl ReadFault {
    /// Returns the underlying error, if the level was read from a pack's file.
    pub(crate) fn pack_error(&self) -> Option<&PackError> {
        self.0.downcast_ref()
    }
}

pub(crate) fn has_pack_extension(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(EXTENSION))
}

/// A recovery copy stores a pack as the text of its file.
impl serde::Serialize for Pack {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.write())
    }
}

impl<'de> serde::Deserialize<'de> for Pack {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        read(&String::deserialize(deserializer)?)
            .map(|(pack, _)| pack)
            .map_err(serde::de::Error::custom)
    }
}
