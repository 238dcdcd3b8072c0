//! The player's own name lists, in the data home's `names/` folder.

use std::path::{Path, PathBuf};

use super::files::{self, FileError};
use crate::engine::rpg::{NameList, Names};
use crate::formats::names::{self, NameListError};

/// Why one of the player's name lists could not be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum ListError {
    File(#[from] FileError),
    Refused { path: PathBuf, error: NameListError },
}

/// Returns the lists that could be read, and why each of the others could not.
pub(crate) fn load(folder: &Path) -> (Names, Vec<ListError>) {
    let (mut names, mut errors) = (Names::default(), Vec::new());
    let paths = files::list(folder).map_err(|error| errors.push(error.into())).unwrap_or_default();
    for (list, path) in paths.iter().filter_map(|path| Some((list_at(path)?, path))) {
        match read(path) {
            // Both spellings of a file's name may be there.
            Ok(read) => {
                let list = names.0.entry(list).or_default();
                list.extend(read);
                list.truncate(Names::MOST);
            }
            Err(error) => errors.push(error),
        }
    }
    (names, errors)
}

fn read(path: &Path) -> Result<Vec<String>, ListError> {
    names::read(&files::read(path)?)
        .map_err(|error| ListError::Refused { path: path.into(), error })
}

fn list_at(path: &Path) -> Option<NameList> {
    let name = path.file_name()?.to_str()?.to_lowercase();
    // Windows hides the extension, so people type it a second time.
    let stem = name.trim_end_matches(".txt");
    match stem.strip_suffix('s').unwrap_or(stem) {
        "weapon" => Some(NameList::Weapons),
        "armor" | "armour" => Some(NameList::Armour),
        "potion" => Some(NameList::Potions),
        "spell" => Some(NameList::Spells),
        "name" => Some(NameList::Beings),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn an_unreadable_list_is_named_and_the_others_load() {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("Name.TXT"), "Ada\r\n").unwrap();
        fs::write(folder.path().join("spells.txt"), [0, 1, 2]).unwrap();
        fs::create_dir(folder.path().join("weapons.txt")).unwrap();
        let (names, errors) = load(folder.path());
        assert_eq!(names, Names([(NameList::Beings, vec!["Ada".to_owned()])].into()));
        let errors: Vec<String> = errors.iter().map(ToString::to_string).collect();
        assert!(errors[0].contains("spells.txt") && errors[1].contains("weapons.txt"));
    }

    #[test]
    fn no_folder_means_our_own_names() {
        let folder = tempfile::tempdir().unwrap();
        assert_eq!(load(&folder.path().join("names")), (Names::default(), Vec::new()));
    }

    #[test]
    #[ignore = "needs MAZEWRIGHT_SAMPLES"]
    fn the_samples_load_as_they_are() {
        let folder = PathBuf::from(std::env::var_os("MAZEWRIGHT_SAMPLES").unwrap()).join("names");
        let (names, errors) = load(&folder);
        assert_eq!((names.0.len(), errors), (5, Vec::new()));
        for path in files::list(&folder).unwrap() {
            let list = &names.0[&list_at(&path).unwrap()];
            for line in fs::read_to_string(&path).unwrap().lines().map(str::trim) {
                assert!(line.is_empty() || list.iter().any(|name| name == line), "{line}");
            }
        }
    }
}
