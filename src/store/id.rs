//! The identifiers of scores, saves, replays and other stored things.

use std::fmt;
use std::path::{Path, PathBuf};
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

const DIGITS: usize = 16;

/// A 64-bit identifier, written as sixteen hexadecimal digits. It is safe to use as a file name
/// even when it was read from someone else's file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub(crate) struct Id(u64);

/// The error for a text that is not an [`Id`].
#[derive(Debug, thiserror::Error)]
#[error("an id is {DIGITS} hexadecimal digits")]
pub(crate) struct BadId;

impl Id {
    pub(crate) fn random() -> Self {
        Self(rand::random())
    }

    /// Hashes the bytes. The result is the same on every machine and in every release.
    pub(super) fn of_content(bytes: &[u8]) -> Self {
        Self(Sha256::digest(bytes)[..8].iter().fold(0, |id, byte| id << 8 | u64::from(*byte)))
    }

    /// Returns the id with its last two digits replaced by this number.
    pub(super) fn ending_in(self, last: u8) -> Self {
        Self(self.0 & !0xff | u64::from(last))
    }

    /// Returns the number that the last two digits make.
    pub(super) fn ending(self) -> u8 {
        self.0.to_le_bytes()[0]
    }

    /// Returns the id that a file is named after, if it is named after one.
    pub(super) fn of_file(path: &Path) -> Option<Self> {
        path.file_stem()?.to_str()?.parse().ok()
    }

    /// Returns the path of the JSON file in `folder` that is named after this id.
    pub(super) fn file_in(self, folder: &Path) -> PathBuf {
        folder.join(format!("{self}.json"))
    }
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:0DIGITS$x}", self.0)
    }
}

impl FromStr for Id {
    type Err = BadId;

    fn from_str(text: &str) -> Result<Self, BadId> {
        u64::from_str_radix(text, 16).ok().filter(|_| text.len() == DIGITS).map(Self).ok_or(BadId)
    }
}

impl From<Id> for String {
    fn from(id: Id) -> Self {
        id.to_string()
    }
}

impl TryFrom<String> for Id {
    type Error = BadId;

    fn try_from(text: String) -> Result<Self, BadId> {
        text.parse()
    }
}
