//! Keeps an import that is killed from leaving replays that no score uses.
//!
//! An import writes its replays first and its scores last, so that no score ever lacks its replay.
//! Before that, it lists the files of those replays in a log in `saves/imports/`, and it deletes the log when it is
//! done. A log that is still there names the only replays that may be deleted.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use rayon::prelude::*;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::Score;
use super::pages::{self, LockedPages};
use crate::store::home::DataFolder;
use crate::store::replays;
use crate::store::replays::bundles::{self, bundle_of};
use crate::store::versioned::{self, Versioned};
use crate::store::{Home, Id, Store, StoreError, files};

/// The content of the log of one import that has not finished.
#[derive(Serialize, Deserialize)]
struct ImportLog {
    /// The import's scores go to this page and later ones.
    first_page: u64,
    /// The ids of the files that it writes in `saves/replays/`.
    replays: Vec<Id>,
}

impl Versioned for ImportLog {
    const FORMAT: &'static str = "import";
    const VERSION: u32 = 1;
}

/// An imported game that is to be stored.
pub(super) struct NewGame {
    pub score: Score,
    /// The JSON of its `ReplayFile`.
    pub replay: Box<RawValue>,
    /// The earlier record of the same attempt, whose place it takes.
    pub replaces: Option<Score>,
}

/// Stores imported games. After a failure, the replays of those that got no score are gone again.
pub(super) fn add_with_replays(
    home: &Home,
    locked_pages: &LockedPages,
    games: Vec<NewGame>,
) -> Result<(), StoreError> {
    if games.is_empty() {
        return Ok(());
    }
    let (scores, replays): (Vec<_>, _) =
        games.into_iter().map(|it| ((it.score, it.replaces), it.replay)).unzip();
    let (new_bundles, ids) = bundles::bundle(replays);
    let (mut new, mut replacements, mut outdated) = (Vec::new(), BTreeMap::new(), Vec::new());
    for ((score, replaces), id) in scores.into_iter().zip(ids) {
        let score = Score { id: Some(id), replay: Some(id), ..score };
        match replaces {
            Some(old) => {
                replacements.insert(old.id, Score { id: old.id, ..score });
                outdated.extend(old.replay);
            }
            None => new.push(score),
        }
    }
    let first_page = if replacements.is_empty() { locked_pages.next_page()? } else { 0 };
    let log = ImportLog { first_page, replays: new_bundles.iter().map(|(id, _)| *id).collect() };
    let log_path = Id::random().file_in(&home.folder(DataFolder::Imports));
    versioned::write(&log_path, &log)?;
    let add = || {
        new_bundles
            .par_iter()
            .try_for_each(|(id, it)| versioned::write(&replays::path(home, *id), it))?;
        locked_pages.append(new)?;
        if !replacements.is_empty() {
            locked_pages.change_each(|old| replacements.remove(&old.id))?;
        }
        // A replay that can't be deleted only takes up room.
        let _ = bundles::remove(home, outdated);
        Ok(())
    };
    match add() {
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
    let used = BTreeSet::from_iter(
        scores.iter().filter_map(|it| it.replay).flat_map(|id| [id, bundle_of(id)]),
    );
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
        let exists = |id: &str| replays::path(store.home(), id.parse().unwrap()).exists();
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
