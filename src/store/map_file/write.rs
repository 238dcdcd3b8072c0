//! Writes a map, a level or a pack to a file that the user chose.

use std::path::Path;

use super::{MapFile, MapFileError, parse};
use crate::engine::level::Level;
use crate::engine::pack::{AnyLevel, Pack};
use crate::formats::{Export, ReadOptions, Warning, Written};
use crate::store::files;
use crate::store::overwrite::Destination;
use crate::store::write_error::Contents;

/// Returns the format that the path's extension names.
pub(crate) fn export_for(path: &Path) -> Result<Export, MapFileError> {
    Export::of_path(path).map_err(|error| MapFileError::Extension { path: path.to_owned(), error })
}

/// Writes the map. Returns the file's bytes, with warnings about what the format could not hold.
pub(crate) fn write(
    to: &Destination,
    level: &Level,
    export: Export,
) -> Result<Written, MapFileError> {
    let written = export.write(&level.map, level.cast);
    to.write(Contents::of_map(export), &written.bytes)?;
    if let Some((name, bytes)) = export.companion(&level.map) {
        // An existing tileset image is kept, because the user may have repainted it.
        let companion = to.path.with_file_name(name);
        if !companion.exists() {
            files::write(&companion, &bytes)?;
        }
    }
    Ok(written)
}

/// Writes one level, and returns warnings about what the format could not hold.
pub(crate) fn write_level(
    to: &Destination,
    level: &AnyLevel,
    export: Export,
) -> Result<Vec<Warning>, MapFileError> {
    if export == Export::Pack {
        return write_pack(to, &Pack::of([level.titled_spec()])).map(|_| Vec::new());
    }
    Ok([write(to, &level.level(), export)?.warnings, export.lost_keys(level)].concat())
}

/// Writes the pack, and returns it as it reads back. A pack that could not be read back is refused
/// before anything is written.
pub(crate) fn write_pack(to: &Destination, pack: &Pack) -> Result<MapFile, MapFileError> {
    let file = parse(&to.path, pack.write().into_bytes(), None, &ReadOptions::default())?;
    to.write(Contents::Pack(pack.levels.len()), &file.bytes)?;
    Ok(file)
}
