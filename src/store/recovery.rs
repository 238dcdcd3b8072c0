//! Copies of unsaved drawings, in `saves/recovery/`, which outlive a crash.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::home::DataFolder;
use super::lease::{self, Lease, Leased};
use super::versioned::Versioned;
use super::writer::Subject;
use super::{Home, Id, Store, StoreError};
use crate::engine::level::Counts;
use crate::engine::map::Map;
use crate::engine::pack::Pack;

/// A large drawing takes a while to write, so strokes are kept a few at a time.
const GATHERING: Duration = Duration::from_millis(400);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Draft {
    pub name: String,
    pub date: Timestamp,
    pub map: Arc<Map>,
    pub file: Option<DraftFile>,
    /// Of a plain map. Without them it has the classic cast.
    pub counts: Option<Counts>,
    /// With the index of the level whose map is `map`.
    pub pack: Option<(Arc<Pack>, usize)>,
}

/// The file that a draft is an edit of.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct DraftFile {
    pub path: PathBuf,
    content: Id,
}

impl DraftFile {
    /// `None` for a path that JSON can't hold.
    pub(crate) fn new(path: &Path, bytes: &[u8]) -> Option<Self> {
        let path = std::path::absolute(path).ok().filter(|path| path.to_str().is_some())?;
        Some(Self { path, content: Id::of_content(bytes) })
    }
}

impl Versioned for Draft {
    const FORMAT: &'static str = "recovery";
    const VERSION: u32 = 1;
}

/// The copies that no running window owns, newest first, and why any others can't be read.
pub(crate) fn left_behind(home: &Home) -> (Vec<(Lease, Draft)>, Vec<StoreError>) {
    let (mut found, failures) = lease::left_behind::<Draft>(&home.folder(DataFolder::Recovery));
    found.sort_by_key(|(_, draft)| std::cmp::Reverse(draft.date));
    (found, failures)
}

/// The place of one drawing's copy.
pub(crate) struct DraftPlace(Leased);

impl DraftPlace {
    pub(crate) fn new(lease: Option<Lease>) -> Self {
        Self(Leased::new(lease))
    }
}

impl Store {
    pub(crate) fn keep_draft(&self, DraftPlace(file): &DraftPlace, draft: Draft) {
        let file = file.clone();
        self.writer.queue(Subject::Work(file.id), GATHERING, move |home| {
            file.write(&home.folder(DataFolder::Recovery), &draft)
        });
    }

    /// There is nothing unsaved, or the user has given it up.
    pub(crate) fn discard_draft(&self, DraftPlace(file): &DraftPlace) {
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
