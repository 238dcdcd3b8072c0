//! Recognises the kinds of file that the store can import, mostly by their content.

use std::path::Path;

use super::replays::{ReplayFile, ResultsFile};
use super::saves::SaveFile;
use super::versioned::{Versioned, claimed_format};
use super::{StoreError, files};
use crate::formats::highscores::TopFive;

/// A kind of file that the store can import.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FileKind {
    Save,
    Replay,
    /// A `.mazescores` file, which holds several replays.
    Results,
    /// A `Highscores.dat`, or a list of scores as text or CSV.
    Highscores,
}

impl FileKind {
    /// Returns the kind that the file appears to be. The file may still be damaged, which only
    /// reading it in full can show.
    pub(crate) fn of(path: &Path) -> Result<Option<Self>, StoreError> {
        let bytes = files::read(path)?;
        let has_extension =
            |wanted| path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case(wanted));
        Ok(match claimed_format(&bytes).as_deref() {
            Some(SaveFile::FORMAT) => Some(Self::Save),
            Some(ReplayFile::FORMAT) => Some(Self::Replay),
            Some(ResultsFile::FORMAT) => Some(Self::Results),
            _ if has_extension("mazescores") => Some(Self::Results),
            _ => (has_extension("dat")
                || is_score_list(&bytes)
                || !bytes.is_empty() && TopFive::read(&bytes).is_ok())
            .then_some(Self::Highscores),
        })
    }
}

fn is_score_list(bytes: &[u8]) -> bool {
    crate::formats::score_list::read(bytes).is_ok_and(|list| !list.is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_is_known_by_its_content_even_when_reformatted_or_cut_off() {
        let map_of_88_bytes = "**********\n".repeat(8);
        let cases: [(&[u8], _); 6] = [
            (b"{\n \"version\": 7,\n \"format\": \"replay\"\n}", Some(FileKind::Replay)),
            (br#"{"format":"save","version":1,"na"#, Some(FileKind::Save)),
            (&TopFive::default().write(), Some(FileKind::Highscores)),
            (br#"{"type":"map","version":"1.10"}"#, None),
            (map_of_88_bytes.as_bytes(), None),
            (b"", None),
        ];
        let file = tempfile::NamedTempFile::new().unwrap();
        for (bytes, kind) in cases {
            std::fs::write(&file, bytes).unwrap();
            assert_eq!(FileKind::of(file.path()), Ok(kind), "{}", bytes.escape_ascii());
        }
    }
}
