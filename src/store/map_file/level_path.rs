//! Paths of the form `FILE#N`, which name the Nth level of a pack.

use std::path::{Path, PathBuf};

use crate::engine::pack::{AnyLevel, PackLevel};

/// Splits `FILE#N` into the file and the level's number, unless a file with that whole name exists.
pub(crate) fn split(path: &Path) -> (PathBuf, Option<usize>) {
    let parts = path.to_str().and_then(|path| path.rsplit_once('#')).filter(|_| !path.exists());
    let numbered = parts.and_then(|(file, number)| Some((file.into(), Some(number.parse().ok()?))));
    numbered.unwrap_or_else(|| (path.to_owned(), None))
}

/// Returns the `FILE#N` that names this level, if it comes from a pack's file.
pub(crate) fn path_of(level: &AnyLevel) -> Option<PathBuf> {
    let PackLevel { pack, index } = level.in_pack()?;
    Some(numbered(pack.file_path.as_ref()?, *index))
}

/// Returns the `FILE#N` for the level with this index. The index counts from 0, and N from 1.
pub(crate) fn numbered(file: &Path, index: usize) -> PathBuf {
    let mut path = file.as_os_str().to_owned();
    path.push(format!("#{}", index + 1));
    path.into()
}
