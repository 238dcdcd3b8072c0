//! Stores scores in numbered files, called pages, in `saves/scores/`. The oldest scores are on the
//! first page. A new score rewrites only the last page, and damage to one page doesn't affect the
//! others.

use std::path::{Path, PathBuf};

use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Score, Scores};
use crate::store::files::{Access, Cause, FileError};
use crate::store::home::DataFolder;
use crate::store::lock::Lock;
use crate::store::versioned::{self, Versioned};
use crate::store::{Home, Id, StoreError};

const PAGE_SIZE: usize = 1000;

/// The content of one page's file.
#[derive(Default, Serialize, Deserialize)]
struct ScorePage {
    scores: Vec<Score>,
}

impl Versioned for ScorePage {
    const FORMAT: &'static str = "scores";
    /// Version 2 has attempts, which a program that knows only version 1 would drop.
    const VERSION: u32 = 2;
}

impl ScorePage {
    /// Reads a page, and gives an id to each score that was stored without one. That id is the same
    /// on every read.
    fn read(path: &Path) -> Result<Self, StoreError> {
        let mut page: Self = versioned::read(path)?;
        let name = path.file_name().unwrap_or_default().display();
        for (index, score) in page.scores.iter_mut().enumerate() {
            score.id = score
                .id
                .or(score.replay)
                .or_else(|| Some(Id::of_content(format!("{name} {index}").as_bytes())));
        }
        Ok(page)
    }
}

fn page_path(home: &Home, number: u64) -> PathBuf {
    home.folder(DataFolder::Scores).join(format!("{number:06}.json"))
}

fn page_number(path: &Path) -> Option<u64> {
    path.file_stem()?.to_str()?.parse::<u32>().ok().map(u64::from)
}

/// Reads all scores in the order in which they were recorded. Pages are replaced atomically, so
/// reading needs no lock.
pub(super) fn read(home: &Home) -> Scores {
    let mut scores = Scores::default();
    let paths = versioned::list(&home.folder(DataFolder::Scores)).unwrap_or_else(|error| {
        scores.unreadable.push(error);
        Vec::new()
    });
    // A missing folder has no scores. But a dangling link or a file on the way to it, such as a
    // link to an unplugged disk, is reported as an error.
    let nearest = home
        .folder(DataFolder::Scores)
        .ancestors()
        .find(|it| it.symlink_metadata().is_ok())
        .map(PathBuf::from);
    if let Some(path) = nearest.filter(|path| !path.is_dir()) {
        scores
            .unreadable
            .push(FileError { path, access: Access::Read, cause: Cause::NotFolder }.into());
    }
    let pages: Vec<_> = paths.par_iter().map(|path| ScorePage::read(path)).collect();
    for page in pages {
        match page {
            Ok(page) => scores.all.extend(page.scores),
            Err(error) => scores.unreadable.push(error),
        }
    }
    scores
}

/// Write access to the pages. While it exists, no other thread or copy of the program can change
/// scores.
pub(super) struct LockedPages<'a> {
    home: &'a Home,
    _lock: Lock,
}

/// Waits for exclusive write access to the pages.
pub(super) fn lock(home: &Home) -> Result<LockedPages<'_>, StoreError> {
    // Locking follows symbolic links. No page has the number 0, so this path can't be a link that
    // would move the lock to another folder.
    Ok(LockedPages { home, _lock: home.lock_creating_folder(&page_path(home, 0))? })
}

impl LockedPages<'_> {
    /// Finds the page that holds the score with this id, calls `change` with that page's scores and
    /// the score's index, and writes the page back.
    pub(crate) fn change<T>(
        &self,
        id: Id,
        change: impl FnOnce(&mut Vec<Score>, usize) -> T,
    ) -> Result<T, StoreError> {
        for path in versioned::list(&self.home.folder(DataFolder::Scores))?.into_iter().rev() {
            let Ok(mut page) = ScorePage::read(&path) else { continue };
            if let Some(index) = page.scores.iter().position(|score| score.id == Some(id)) {
                let result = change(&mut page.scores, index);
                return versioned::write(&path, &page).map(|()| result);
            }
        }
        Err(StoreError::NoSuchScore(id))
    }

    /// Replaces each score for which `change` gives another. Unreadable pages are left as they are.
    pub(super) fn change_each(
        &self,
        mut change: impl FnMut(&Score) -> Option<Score>,
    ) -> Result<(), StoreError> {
        for path in versioned::list(&self.home.folder(DataFolder::Scores))? {
            let Ok(mut page) = ScorePage::read(&path) else { continue };
            let changes =
                page.scores.iter_mut().filter_map(|old| change(old).map(|new| *old = new));
            if changes.count() > 0 {
                versioned::write(&path, &page)?;
            }
        }
        Ok(())
    }

    /// Returns the number of the page that the next score goes to. A full or unreadable page is
    /// left as it is.
    pub(super) fn next_page(&self) -> Result<u64, StoreError> {
        let paths = versioned::list(&self.home.folder(DataFolder::Scores))?;
        let last = paths.iter().filter_map(|path| page_number(path)).max().unwrap_or(1).max(1);
        let has_room = versioned::read_if_present::<ScorePage>(&page_path(self.home, last))
            .is_ok_and(|page| page.is_none_or(|page| page.scores.len() < PAGE_SIZE));
        Ok(if has_room { last } else { last + 1 })
    }

    /// Returns the scores of every page except those numbered below `first`. Fails if one of the
    /// pages can't be read.
    pub(super) fn scores_from_page(&self, first: u64) -> Result<Vec<Score>, StoreError> {
        let mut scores = Vec::new();
        for path in versioned::list(&self.home.folder(DataFolder::Scores))? {
            if page_number(&path).is_none_or(|number| number >= first) {
                scores.extend(ScorePage::read(&path)?.scores);
            }
        }
        Ok(scores)
    }

    /// Adds scores to the last page, and starts new pages as needed.
    pub(crate) fn append(&self, scores: Vec<Score>) -> Result<(), StoreError> {
        let mut number = self.next_page()?;
        let mut scores = scores.into_iter();
        while scores.len() > 0 {
            let path = page_path(self.home, number);
            let mut page: ScorePage = versioned::read_if_present(&path)?.unwrap_or_default();
            page.scores.extend(scores.by_ref().take(PAGE_SIZE.saturating_sub(page.scores.len())));
            versioned::write(&path, &page)?;
            number += 1;
        }
        Ok(())
    }
}
