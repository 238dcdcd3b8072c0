//! Reads and updates `Highscores.dat`, the original terminal game's file of the five best scores.

use std::path::Path;

use super::Scores;
use crate::engine::game::GameKind;
use crate::formats::highscores::{self, TopFive, TopFiveEntry};
use crate::store::{Home, StoreError, files};

/// Checks that the file has the layout of a `Highscores.dat`. A missing file counts as an empty
/// table.
pub(crate) fn check_highscores(path: &Path) -> Result<(), StoreError> {
    decode(path, &files::read_if_present(path)?.unwrap_or_default()).map(drop)
}

impl Scores {
    /// Returns how many scores importing this `Highscores.dat` would add.
    pub(crate) fn count_new_in(&self, path: &Path) -> Result<usize, StoreError> {
        Ok(self.unknown_entries(&decode(path, &files::read(path)?)?).len())
    }

    /// Returns the entries of `table` that are not among these scores.
    pub(super) fn unknown_entries(&self, table: &TopFive) -> Vec<TopFiveEntry> {
        highscores::not_among(table.entries().to_vec(), self.top_five_entries())
    }

    /// Returns the scores that a `Highscores.dat` can hold, which are the unassisted ones of the
    /// chase.
    pub(super) fn top_five_entries(&self) -> impl Iterator<Item = TopFiveEntry> {
        let fitting = self
            .all
            .iter()
            .filter(|it| it.game == GameKind::Chase && !it.assisted && it.is_highscore());
        fitting.map(|score| TopFiveEntry::new(&score.name, score.score))
    }
}

/// Reads, changes and writes the file under one lock, which copies of the program with other data
/// homes also take. The user is not asked about overwriting, because the file's own scores are
/// merged and a file with any other layout is refused.
pub(super) fn update<T>(
    home: &Home,
    path: &Path,
    change: impl FnOnce(&mut TopFive) -> T,
) -> Result<T, StoreError> {
    let _lock = home.lock(path)?;
    let bytes = files::read_if_present(path)?.unwrap_or_default();
    let old = decode(path, &bytes)?;
    let mut table = old.clone();
    let result = change(&mut table);
    if table != old || bytes.is_empty() {
        files::write(path, &table.write())?;
    }
    Ok(result)
}

pub(super) fn decode(path: &Path, bytes: &[u8]) -> Result<TopFive, StoreError> {
    TopFive::read(bytes)
        .map_err(|layout| StoreError::ForeignHighscores { path: path.to_owned(), layout })
}
