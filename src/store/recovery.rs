//! Recovery copies of the editor's unsaved documents. They are kept in `saves/recovery/`, so that
//! they survive a crash.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::home::DataFolder;
use super::lease::{self, LazyLease, Lease};
use super::versioned::Versioned;
use super::writer::WriteKey;
use super::{Home, Id, Store, StoreError};
use crate::engine::level::Counts;
use crate::engine::map::Map;
use crate::engine::pack::Pack;

/// A large document takes a while to write, so a write waits this long for further edits to replace
/// it.
const WRITE_DELAY: Duration = Duration::from_millis(400);

/// The content of a recovery copy: one unsaved document.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Draft {
    pub name: String,
    pub date: Timestamp,
    pub map: Arc<Map>,
    pub file: Option<DraftFile>,
    /// The piece counts of a plain map. If they are absent, the map has the classic cast.
    pub counts: Option<Counts>,
    /// The pack, if the document is one, with the index of the level whose map is `map`.
    pub pack: Option<(Arc<Pack>, usize)>,
}

/// The file that a draft is an edit of.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct DraftFile {
    pub path: PathBuf,
    /// A hash of the file's bytes, which shows whether the file has changed since.
    content: Id,
}

impl DraftFile {
    /// Returns `None` for a path that is not Unicode, because JSON can't hold it.
    pub(crate) fn new(path: &Path, bytes: &[u8]) -> Option<Self> {
        let path = std::path::absolute(path).ok().filter(|path| path.to_str().is_some())?;
        Some(Self { path, content: Id::of_content(bytes) })
    }
}

impl Versioned for Draft {
    const FORMAT: &'static str = "recovery";
    const VERSION: u32 = 1;
}

/// Returns the recovery copies that no running window owns, newest first, and the errors of those
/// that can't be read.
pub(crate) fn left_behind(home: &Home) -> (Vec<(Lease, Draft)>, Vec<StoreError>) {
    let (mut found, failures) = lease::left_behind::<Draft>(&home.folder(DataFolder::Recovery));
    found.sort_by_key(|(_, draft)| std::cmp::Reverse(draft.date));
    (found, failures)
}

/// The file that one document's recovery copy is written to.
pub(crate) struct RecoveryFile(LazyLease);

impl RecoveryFile {
    /// Takes over the file of a recovered draft, or with `None` chooses a new file.
    pub(crate) fn new(lease: Option<Lease>) -> Self {
        Self(LazyLease::new(lease))
    }
}

impl Store {
    /// Queues a write of the recovery copy.
    pub(crate) fn keep_draft(&self, RecoveryFile(file): &RecoveryFile, draft: Draft) {
        let file = file.clone();
        self.writer.queue(WriteKey::Work(file.id), WRITE_DELAY, move |home| {
            file.write(&home.folder(DataFolder::Recovery), &draft)
        });
    }

    /// Queues the deletion of the recovery copy. Call it when the document is saved, or when the
    /// user discards the changes.
    pub(crate) fn discard_draft(&self, RecoveryFile(file): &RecoveryFile) {
        let file = file.clone();
        self.write_then(file.id, move |_| file.discard::<Draft>(), drop);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::files;

    const FIXTURE: &str = include_str!("../../tests/fixtures/window/recovery-v1.json");

    fn home_with(copy: &str) -> (tempfile::TempDir, Home) {
        let scratch = tempfile::tempdir().unwrap();
        let home = Home::at(scratch.path());
        files::write_creating_folder(
            &home.folder(DataFolder::Recovery).join("a.json"),
            copy.as_bytes(),
        )
        .unwrap();
        (scratch, home)
    }

    #[test]
    fn the_first_format_opens_whole() {
        let (_scratch, home) = home_with(FIXTURE);
        let (_, draft) = left_behind(&home).0.remove(0);
        assert_eq!((&*draft.name, &*draft.map), ("λαβύρινθος", &Map::drawn("**** *Ps* ****")));
        assert_eq!(draft.date.to_string(), "2026-12-25T08:00:00Z");
        let file = draft.file.unwrap();
        assert_eq!(file.path, Path::new("/maps/λαβύρινθος.txt"));
        assert_eq!(file.content, Id::of_content(b"abc"));
    }

    #[test]
    fn a_copy_is_offered_to_one_window_at_a_time() {
        let (_scratch, home) = home_with(FIXTURE);
        let first = left_behind(&home).0;
        assert_eq!((first.len(), left_behind(&home).0.len()), (1, 0));
    }

    #[test]
    fn a_damaged_copy_is_reported_and_left_alone() {
        let (_scratch, home) = home_with(&FIXTURE[..40]);
        let (found, failures) = left_behind(&home);
        assert!(found.is_empty() && matches!(failures[..], [StoreError::Damaged { .. }]));
        assert_eq!(
            files::read(&home.folder(DataFolder::Recovery).join("a.json")).unwrap(),
            &FIXTURE.as_bytes()[..40]
        );
    }
}
