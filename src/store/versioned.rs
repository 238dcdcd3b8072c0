//! JSON files that say what they hold and in which version: `{"format", "version", ...}`.

use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{Damage, StoreError, files};

/// A struct that is the content of a file. Every version up to `VERSION` must deserialise into it.
pub(crate) trait Versioned: Serialize + DeserializeOwned {
    const FORMAT: &'static str;
    const VERSION: u32;
}

/// A file's content with its format and version in front, as it is written.
#[derive(Serialize)]
struct WithHeader<'a, T> {
    format: &'static str,
    version: u32,
    #[serde(flatten)]
    content: &'a T,
}

/// The fields that every format and version have in common. They are read before the rest.
#[derive(Deserialize)]
struct FormatHeader {
    format: Option<String>,
    version: Option<u64>,
}

pub(crate) fn read<T: Versioned>(path: &Path) -> Result<T, StoreError> {
    decode(path, &files::read(path)?)
}

pub(crate) fn read_if_present<T: Versioned>(path: &Path) -> Result<Option<T>, StoreError> {
    files::read_if_present(path)?.map(|bytes| decode(path, &bytes)).transpose()
}

/// Lists the JSON files of a folder, sorted by name.
pub(crate) fn list(folder: &Path) -> Result<Vec<PathBuf>, StoreError> {
    let mut paths = files::list(folder)?;
    paths.retain(|path| path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("json")));
    Ok(paths)
}

/// Writes a file of the data home, unless a damaged or newer one is there.
pub(crate) fn write<T: Versioned>(path: &Path, content: &T) -> Result<(), StoreError> {
    read_if_present::<T>(path)?;
    Ok(files::write_creating_folder(path, &encode(path, content)?)?)
}

/// Deletes a file, unless it is damaged or newer.
pub(crate) fn remove<T: Versioned>(path: &Path) -> Result<(), StoreError> {
    read_if_present::<T>(path)?;
    Ok(files::remove(path)?)
}

/// Returns the `format` that the bytes name, even if they are cut off or of a newer version.
pub(super) fn claimed_format(bytes: &[u8]) -> Option<String> {
    let json = trimmed(bytes);
    serde_json::from_slice::<FormatHeader>(json).map_or_else(
        |_| {
            let name = json.strip_prefix(br#"{"format":""#)?.split(|byte| *byte == b'"').next()?;
            String::from_utf8(name.to_vec()).ok()
        },
        |header| header.format,
    )
}

/// Removes a byte order mark and trailing white space, which a text editor may have added.
fn trimmed(bytes: &[u8]) -> &[u8] {
    bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes).trim_ascii_end()
}

/// Returns the bytes of a file with this content. `path` is only used in errors.
pub(super) fn encode<T: Versioned>(path: &Path, content: &T) -> Result<Vec<u8>, StoreError> {
    let file = WithHeader { format: T::FORMAT, version: T::VERSION, content };
    let mut bytes = serde_json::to_vec(&file).map_err(|error| Damage::from(error).of(path))?;
    bytes.push(b'\n');
    Ok(bytes)
}

/// Checks the format and the version, and then parses the content. `path` is only used in errors.
pub(super) fn decode<T: Versioned>(path: &Path, bytes: &[u8]) -> Result<T, StoreError> {
    let json = trimmed(bytes);
    if json.is_empty() {
        return Err(Damage::Empty.of(path));
    }
    let other_format = || Damage::OtherFormat { wanted: T::FORMAT }.of(path);
    let header: FormatHeader =
        serde_json::from_slice(json).map_err(|error| match Damage::from(error) {
            Damage::Contents(_) => other_format(),
            damage => damage.of(path),
        })?;
    match header.version.filter(|_| header.format.as_deref() == Some(T::FORMAT)) {
        None | Some(0) => Err(other_format()),
        Some(version) if version > u64::from(T::VERSION) => {
            Err(StoreError::Newer { path: path.to_owned() })
        }
        Some(_) => serde_json::from_slice(json).map_err(|error| Damage::from(error).of(path)),
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    struct Note {
        text: String,
    }

    impl Versioned for Note {
        const FORMAT: &'static str = "note";
        const VERSION: u32 = 2;
    }

    #[test]
    fn an_older_file_reads_also_as_an_editor_saves_it() {
        let json = "\u{feff}{\r\n\"text\": \"γεια\", \"version\": 1, \"format\": \"note\"}\r\n";
        assert_eq!(decode(Path::new("a"), json.as_bytes()), Ok(Note { text: "γεια".into() }));
    }

    #[test]
    fn a_damaged_or_newer_file_is_named_as_such_and_neither_replaced_nor_deleted() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("note.json");
        let other_format = Damage::OtherFormat { wanted: "note" }.of(&path);
        for (json, error) in [
            (" \n", Damage::Empty.of(&path)),
            (r#"{"format":"note","vers"#, Damage::CutOff.of(&path)),
            ("{\n\0\0", Damage::Garbled { line: 2, column: 1 }.of(&path)),
            (r#"{"format":"save","version":1}"#, other_format.clone()),
            ("7", other_format),
            (r#"{"format":"note","version":3,"text":0}"#, StoreError::Newer { path: path.clone() }),
        ] {
            fs::write(&path, json).unwrap();
            assert_eq!(read::<Note>(&path), Err(error.clone()));
            assert_eq!(write(&path, &Note { text: String::new() }), Err(error.clone()));
            assert_eq!(remove::<Note>(&path), Err(error));
            assert_eq!(fs::read_to_string(&path).unwrap(), json);
        }
    }
}
