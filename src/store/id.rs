use std::fmt;
use std::path::{Path, PathBuf};
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

const DIGITS: usize = 16;

/// Sixteen hexadecimal digits, and so safe as a file's name wherever it came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub(crate) struct Id(u64);

#[derive(Debug, thiserror::Error)]
#[error("an id is {DIGITS} hexadecimal digits")]
pub(crate) struct BadId;

impl Id {
    pub(crate) fn random() -> Self {
        Self(rand::random())
    }

    /// The same for the same bytes, on every machine and in every release.
    pub(super) fn of_content(bytes: &[u8]) -> Self {
        Self(Sha256::digest(bytes)[..8].iter().fold(0, |id, byte| id << 8 | u64::from(*byte)))
    }

    pub(super) fn of_file(path: &Path) -> Option<Self> {
        path.file_stem()?.to_str()?.parse().ok()
    }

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
