//! Keeps an import that is killed from leaving replays that no score uses.
//!
//! An import writes its replays first and its scores last, so that no score ever lacks its replay.
//! Before that, it lists the replays in a log in `saves/imports/`, and it deletes the log when it is
//! done. A log that is still there names the only replays that may be deleted.

use std::collections::BTreeSet;
use std::path::Path;

use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::Score;
use super::pages::{self, LockedPages};
use crate::store::home::DataFolder;
use crate::store::replays::{self, ReplayFile};
use crate::store::versioned::{self, Versioned};
use crate::store::{Home, Id, Store, StoreError, files};

/// The content of the log of one import that has not finished.
#[derive(Serialize, Deserialize)]
struct ImportLog {
    /// The import's scores go to this page and later ones.
    first_page: u64,
    replays: Vec<Id>,
}

impl Versioned for ImportLog {
    const FORMAT: &'static str = "import";
    const VERSION: u32 = 1;
}

/// Stores imported games. After a failure, the replays of those that got no score are gone again.
pub(super) fn add_with_replays(
    home: &Home,
    locked_pages: &LockedPages,
    games: Vec<(Score, ReplayFile)>,
) -> Result<(), StoreError> {
    if games.is_empty() {
        return Ok(());
    }
    let replays = games.iter().filter_map(|(score, _)| score.replay).collect();
    let log_path = Id::random().file_in(&home.folder(DataFolder::Imports));
    versioned::write(&log_path, &ImportLog { first_page: locked_pages.next_page()?, replays })?;
    let added = games
        .par_iter()
        .try_for_each(|(score, file)| {
            score.replay.map_or(Ok(()), |id| versioned::write(&replays::path(home, id), file))
        })
        .and_then(|()| locked_pages.append(games.into_iter().map(|(score, _)| score).collect()));
    match added {
        Ok(()) => Ok(files::remove(&log_path)?),
        Err(error) => {
            // If this fails too, the log stays for the next clean-up.
            let _ = clean_up(home, locked_pages, &log_path);
            Err(error)
        }
    }
}

impl Store {
    /// Deletes what unfinished imports left behind, and tells why any of that failed.
    pub(crate) fn clean_up_imports(&self) -> Vec<StoreError> {
        let list_logs = || versioned::list(&self.home.folder(DataFolder::Imports));
        let clean_up_all = || {
            if list_logs()?.is_empty() {
                return Ok(Vec::new());
            }
            // A running import holds this lock, so any log that remains once we have it belongs to
            // an import that has ended.
            let locked_pages = pages::lock(&self.home)?;
            let logs = list_logs()?;
            Ok(logs
                .iter()
                .filter_map(|log| clean_up(&self.home, &locked_pages, log).err())
                .collect())
        };
        clean_up_all().unwrap_or_else(|error| vec![error])
    }
}

/// Deletes the replays of one log that no score uses, and then the log.
fn clean_up(home: &Home, locked_pages: &LockedPages, log_path: &Path) -> Result<(), StoreError> {
    let ImportLog { first_page, replays } = versioned::read(log_path)?;
    // A damaged page may hold any of these scores, and needs their replays once it is repaired.
    // The list of scores reports the page.
    let Ok(scores) = locked_pages.scores_from_page(first_page) else { return Ok(()) };
    let used = BTreeSet::from_iter(scores.iter().filter_map(|score| score.replay));
    for id in replays.into_iter().filter(|id| !used.contains(id)) {
        files::remove(&replays::path(home, id))?;
    }
    for folder in [DataFolder::Replays, DataFolder::Scores, DataFolder::Imports] {
        files::remove_temporary_files(&home.folder(folder))?;
    }
    Ok(files::remove(log_path)?)
}

#[cfg(test)]
mod tests {
    use std::fs;

    use tempfile::TempDir;

    use super::*;
    use crate::i18n::player_name;
    use crate::store::testing::{corridor, scratch_store};

    /// This log lists the replays `KEPT` and `UNUSED`, for page 2 and later.
    const LOG: &str = include_str!("../../../tests/fixtures/import-v1.json");
    const KEPT: &str = "1111111111111111";
    const UNUSED: &str = "2222222222222222";

    /// Makes a data home in which an import was killed after it wrote the score of `KEPT`. Page 1
    /// is damaged, and one of its scores has a replay too.
    fn home_after_a_kill() -> (Store, TempDir) {
        let (store, folder) = scratch_store();
        store.record(&corridor("R"), &player_name("Ann"), None).standing.unwrap();
        let write = |name: &str, text: &str| {
            files::write_creating_folder(&store.home().saves().join(name), text.as_bytes()).unwrap()
        };
        let score = Score { replay: KEPT.parse().ok(), ..store.scores().all.remove(0) };
        write("scores/000001.json", "{");
        pages::lock(store.home()).unwrap().append(vec![score]).unwrap();
        write("imports/0123456789abcdef.json", LOG);
        for name in [&format!("{KEPT}.json"), &format!("{UNUSED}.json"), ".tmpAbc123"] {
            write(&format!("replays/{name}"), "{}");
        }
        (store, folder)
    }

    fn count(store: &Store, folder: DataFolder) -> usize {
        fs::read_dir(store.home().folder(folder)).unwrap().count()
    }

    #[test]
    fn only_the_unused_replays_of_the_import_are_deleted() {
        let (store, _folder) = home_after_a_kill();
        assert_eq!(store.clean_up_imports(), []);
        let exists = |id: &str| store.replay_path(id.parse().unwrap()).exists();
        assert_eq!([KEPT, UNUSED].map(exists), [true, false]);
        assert_eq!([DataFolder::Replays, DataFolder::Imports].map(|it| count(&store, it)), [2, 0]);
    }

    #[test]
    fn nothing_is_deleted_while_a_page_that_the_import_wrote_is_damaged() {
        let (store, _folder) = home_after_a_kill();
        fs::write(store.home().folder(DataFolder::Scores).join("000002.json"), "{").unwrap();
        assert_eq!(store.clean_up_imports(), []);
        assert_eq!([DataFolder::Replays, DataFolder::Imports].map(|it| count(&store, it)), [4, 1]);
    }
}
