//! Finds the data home, and names the folders inside it.

use std::env;
use std::path::{self, Path, PathBuf};
use std::sync::{Arc, OnceLock};

use directories::ProjectDirs;

/// The data home, which is the folder of the user's maps, scores and saves. Its subfolders are
/// created only when something is written to them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Home {
    folder: PathBuf,
    /// The first folder that turned out not to support file locks. All clones share this value.
    lockless: Arc<OnceLock<PathBuf>>,
}

/// A folder of `saves/` that holds the program's own JSON files.
#[derive(Clone, Copy, Debug)]
pub(super) enum DataFolder {
    Games,
    Progress,
    Scores,
    Replays,
    Unnamed,
    Recovery,
    Imports,
}

impl DataFolder {
    pub(super) const ALL: [Self; 7] = [
        Self::Games,
        Self::Progress,
        Self::Scores,
        Self::Replays,
        Self::Unnamed,
        Self::Recovery,
        Self::Imports,
    ];
}

impl Home {
    pub(crate) fn at(folder: impl Into<PathBuf>) -> Self {
        let folder = folder.into();
        Self { folder: path::absolute(&folder).unwrap_or(folder), lockless: Arc::default() }
    }

    /// Chooses the data home. It is the `--home` flag, else `MAZEWRIGHT_HOME`, else the current
    /// folder if it has `maps/` and `saves/`, else the platform's data folder.
    pub(crate) fn find(flag: Option<PathBuf>) -> Self {
        Self::choose(flag, env::var_os("MAZEWRIGHT_HOME").map(PathBuf::from), Path::new("."))
    }

    fn choose(flag: Option<PathBuf>, variable: Option<PathBuf>, current: &Path) -> Self {
        let current = Self::at(current);
        let named = flag.into_iter().chain(variable).find(|path| !path.as_os_str().is_empty());
        match named {
            Some(folder) => Self::at(folder),
            None if current.maps().is_dir() && current.saves().is_dir() => current,
            None => ProjectDirs::from("", "", "mazewright")
                .map_or(current, |platform| Self::at(platform.data_dir())),
        }
    }

    pub(crate) fn path(&self) -> &Path {
        &self.folder
    }

    /// Returns the first folder that was written on a file system without locks, so that the user
    /// can be warned.
    pub(crate) fn lockless_folder(&self) -> Option<&Path> {
        self.lockless.get().map(PathBuf::as_path)
    }

    pub(super) fn note_lockless(&self, folder: &Path) {
        self.lockless.get_or_init(|| folder.to_owned());
    }

    /// Returns the folder of the user's own maps.
    pub(crate) fn maps(&self) -> PathBuf {
        self.folder.join("maps")
    }

    /// Returns the folder of scores, saves, replays, recovery copies and settings.
    pub(crate) fn saves(&self) -> PathBuf {
        self.folder.join("saves")
    }

    pub(super) fn folder(&self, folder: DataFolder) -> PathBuf {
        self.saves().join(match folder {
            DataFolder::Games => "games",
            DataFolder::Progress => "progress",
            DataFolder::Scores => "scores",
            DataFolder::Replays => "replays",
            DataFolder::Unnamed => "unnamed",
            DataFolder::Recovery => "recovery",
            DataFolder::Imports => "imports",
        })
    }

    pub(super) fn settings_file(&self) -> PathBuf {
        self.saves().join("settings.json")
    }

    /// Returns the folder of the user's name lists for the RPG.
    pub(crate) fn names(&self) -> PathBuf {
        self.folder.join("names")
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn the_flag_comes_before_the_variable_and_an_empty_one_is_unset() {
        let choose = |flag: &str| Home::choose(Some(flag.into()), Some("b".into()), Path::new("."));
        assert_eq!(choose("a"), Home::at("a"));
        assert_eq!(choose(""), Home::at("b"));
    }

    #[test]
    fn the_current_folder_is_the_home_only_with_both_maps_and_saves() {
        let folder = tempfile::tempdir().unwrap();
        let current = Home::at(folder.path());
        fs::create_dir(current.maps()).unwrap();
        assert_ne!(Home::choose(None, None, folder.path()), current);
        fs::create_dir(current.saves()).unwrap();
        assert_eq!(Home::choose(None, None, folder.path()), current);
    }
}
