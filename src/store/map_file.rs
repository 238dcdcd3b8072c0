//! Maps on the disk, in any format.

use std::path::{Path, PathBuf};

use super::files::{self, FileError};
use crate::engine::map::Map;
use crate::formats::{self, Export, ReadError, ReadMap, ReadOptions, UnknownExtension, Warning};

#[derive(Clone, Debug)]
pub(crate) struct MapFile {
    pub name: String,
    pub read: ReadMap,
    /// The file as it was read.
    pub bytes: Vec<u8>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum MapFileError {
    #[error(transparent)]
    File(#[from] FileError),
    #[error("{}: {error}", path.display())]
    Refused { path: PathBuf, error: ReadError },
    #[error("{}: {error}", path.display())]
    Extension { path: PathBuf, error: UnknownExtension },
}

/// A map file with what it takes to read it again.
#[derive(Clone)]
pub(crate) struct OpenedMap {
    pub path: PathBuf,
    pub options: ReadOptions,
    pub file: MapFile,
}

impl OpenedMap {
    pub(crate) fn load(path: PathBuf, options: ReadOptions) -> Result<Self, MapFileError> {
        Ok(Self { file: load(&path, &options)?, path, options })
    }
}

/// A map is called by its file's name, without the extension.
pub(crate) fn name_of(path: &Path) -> String {
    path.file_stem().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}

pub(crate) fn load(path: &Path, options: &ReadOptions) -> Result<MapFile, MapFileError> {
    parse(path, files::read(path)?, options)
}

/// The map in `bytes`, named after `path`.
pub(crate) fn parse(
    path: &Path,
    bytes: Vec<u8>,
    options: &ReadOptions,
) -> Result<MapFile, MapFileError> {
    let read = formats::read_map(&bytes, options)
        .map_err(|error| MapFileError::Refused { path: path.to_owned(), error })?;
    Ok(MapFile { name: name_of(path), read, bytes })
}

/// The form that the path's extension names.
pub(crate) fn export_for(path: &Path) -> Result<Export, MapFileError> {
    Export::of_path(path).map_err(|error| MapFileError::Extension { path: path.to_owned(), error })
}

/// Writes the map, and says what that form could not hold.
pub(crate) fn write(path: &Path, map: &Map, export: Export) -> Result<Vec<Warning>, MapFileError> {
    let written = export.write(map);
    files::write(path, &written.bytes)?;
    if let Some((name, bytes)) = export.companion() {
        // One that is there already may have been repainted.
        let companion = path.with_file_name(name);
        if !companion.exists() {
            files::write(&companion, &bytes)?;
        }
    }
    Ok(written.warnings)
}
