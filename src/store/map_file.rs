//! Maps on the disk, in any format.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::files::{self, FileError};
use super::overwrite::Destination;
use super::write_error::{Contents, WriteError};
use crate::engine::level::Level;
use crate::engine::map::Map;
use crate::engine::pack::{AnyLevel, LevelSpec, Pack, PackLevel, ReadFault};
use crate::formats::{
    self, Export, Format, ReadError, ReadMap, ReadOptions, UnknownExtension, Warning, Written,
};

#[derive(Clone, Debug)]
pub(crate) struct MapFile {
    pub name: String,
    /// The plain map, or the level of a pack that was named, or else the pack's first.
    pub level: AnyLevel,
    /// It is a pack of several, and no level was named.
    pub is_whole_pack: bool,
    pub read: ReadMap,
    /// The file as it was read.
    pub bytes: Vec<u8>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum MapFileError {
    #[error(transparent)]
    File(#[from] FileError),
    #[error(transparent)]
    Write(#[from] WriteError),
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
        Ok(Self { file: load(&path, &options)?, path: split(&path).0, options })
    }
}

/// A map is called by its file's name, without the extension.
pub(crate) fn name_of(path: &Path) -> String {
    path.file_stem().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}

/// `FILE#N` is a file and the number of a level, unless a file has that very name.
pub(crate) fn split(path: &Path) -> (PathBuf, Option<usize>) {
    let parts = path.to_str().and_then(|path| path.rsplit_once('#')).filter(|_| !path.exists());
    let numbered = parts.and_then(|(file, number)| Some((file.into(), Some(number.parse().ok()?))));
    numbered.unwrap_or_else(|| (path.to_owned(), None))
}

/// The `FILE#N` that names this level, if it comes from a pack's file.
pub(crate) fn path_of(level: &AnyLevel) -> Option<PathBuf> {
    let PackLevel { pack, index } = level.in_pack()?;
    Some(numbered(pack.file_path.as_ref()?, *index))
}

/// The `FILE#N` that names the level of this index, which counts from 0.
pub(crate) fn numbered(file: &Path, index: usize) -> PathBuf {
    let mut path = file.as_os_str().to_owned();
    path.push(format!("#{}", index + 1));
    path.into()
}

pub(crate) fn load(path: &Path, options: &ReadOptions) -> Result<MapFile, MapFileError> {
    let (path, number) = split(path);
    parse(&path, files::read(&path)?, number, options)
}

/// The map in `bytes`, named after `path`.
pub(crate) fn parse(
    path: &Path,
    bytes: Vec<u8>,
    number: Option<usize>,
    options: &ReadOptions,
) -> Result<MapFile, MapFileError> {
    let refused = |error| MapFileError::Refused { path: path.to_owned(), error };
    let (mut read, name) = (
        formats::read_map_among(&bytes, options, &mut neighbours(path, bytes.len()))
            .map_err(refused)?,
        name_of(path),
    );
    let levels = match &mut read.pack {
        Some(shared) => {
            let pack = Arc::make_mut(shared);
            pack.file_name.clone_from(&name);
            pack.file_path = std::path::absolute(path).ok().filter(|_| read.format == Format::Pack);
            PackLevel::all(shared).map(AnyLevel::InPack).collect()
        }
        None => vec![AnyLevel::plain(&name, options.casting.level(read.map.clone(), read.cast))],
    };
    let level = levels.get(number.unwrap_or(1).wrapping_sub(1)).cloned();
    let level = level.ok_or_else(|| refused(which_level(&levels[0], number)))?;
    if number > Some(1) {
        read.map = Map::clone(level.map());
    }
    Ok(MapFile { name, level, is_whole_pack: number.is_none() && levels.len() > 1, read, bytes })
}

/// They share the map's limit on bytes. Only regular files are read, since others may never end.
fn neighbours(
    map: &Path,
    mut used: usize,
) -> impl FnMut(&Path) -> Result<Option<Vec<u8>>, ReadError> {
    move |name| {
        let path = map.with_file_name("").join(name);
        let Some(size) = std::fs::metadata(&path)
            .ok()
            .filter(|it| it.is_file() && it.len() > 0)
            .map(|it| it.len())
        else {
            return Ok(None);
        };
        used = used.saturating_add(size.try_into().unwrap_or(usize::MAX));
        if used > formats::MAX_FILE_BYTES {
            Err(ReadError::TooManyBytes)
        } else {
            Ok(files::read(&path).ok())
        }
    }
}

/// The error that lists all levels of the file that `level` is in.
fn which_level(level: &AnyLevel, asked: Option<usize>) -> ReadError {
    let titles = PackLevel::all(&level.to_pack_level().pack).map(|it| it.name_in("")).collect();
    ReadError::WhichLevel { asked, titles }
}

impl MapFile {
    /// The level that was named, or all levels if none was.
    pub(crate) fn named_levels(&self) -> Vec<AnyLevel> {
        match self.level.in_pack().filter(|_| self.is_whole_pack) {
            Some(first) => PackLevel::all(&first.pack).map(AnyLevel::InPack).collect(),
            None => vec![self.level.clone()],
        }
    }

    /// Its levels as they go into another pack. A plain map is titled by its caption, if it has one.
    pub(crate) fn titled_specs(&self) -> Vec<LevelSpec> {
        let mut entries = Vec::from_iter(self.named_levels().iter().map(AnyLevel::titled_spec));
        if self.read.pack.is_none()
            && let Some(Warning::Caption { text, .. }) =
                self.read.warnings.iter().find(|it| matches!(it, Warning::Caption { .. }))
        {
            entries[0].title.set("", text);
        }
        entries
    }

    /// It is read as a pack, and can't be saved as one.
    pub(crate) fn is_several_grids(&self) -> bool {
        self.read.pack.is_some() && self.read.format != Format::Pack
    }

    /// For a use that takes one sound level, with only that level's warnings.
    pub(crate) fn one_level(mut self, path: &Path) -> Result<Self, MapFileError> {
        let PackLevel { pack, index } = self.level.to_pack_level();
        if self.is_whole_pack && self.is_several_grids() {
            self.is_whole_pack = false;
            self.read.warnings.push(Warning::OtherGrids { count: pack.levels.len() });
        }
        let unnamed = self.is_whole_pack.then(|| which_level(&self.level, None));
        let fault = self.level.spec().fault.as_ref().and_then(ReadFault::pack_error);
        if let Some(error) = unnamed.or(fault.cloned().map(ReadError::Pack)) {
            return Err(MapFileError::Refused { path: path.to_owned(), error });
        }
        let is_of_another =
            |it: &Warning| matches!(it, Warning::InLevel(of, _) if *of != index + 1);
        self.read.warnings.retain(|warning| !is_of_another(warning));
        Ok(self)
    }
}

/// The form that the path's extension names.
pub(crate) fn export_for(path: &Path) -> Result<Export, MapFileError> {
    Export::of_path(path).map_err(|error| MapFileError::Extension { path: path.to_owned(), error })
}

/// Writes the map. Gives the file's bytes, and says what that form could not hold.
pub(crate) fn write(
    to: &Destination,
    level: &Level,
    export: Export,
) -> Result<Written, MapFileError> {
    let written = export.write(&level.map, level.cast);
    to.write(Contents::of_map(export), &written.bytes)?;
    if let Some((name, bytes)) = export.companion(&level.map) {
        // One that is there already may have been repainted.
        let companion = to.path.with_file_name(name);
        if !companion.exists() {
            files::write(&companion, &bytes)?;
        }
    }
    Ok(written)
}

/// Writes one level of a pack, and says what that form could not hold.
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

/// Gives the pack as it reads back. One that could not be read back is refused before it is written.
pub(crate) fn write_pack(to: &Destination, pack: &Pack) -> Result<MapFile, MapFileError> {
    let file = parse(&to.path, pack.write().into_bytes(), None, &ReadOptions::default())?;
    to.write(Contents::Pack(pack.levels.len()), &file.bytes)?;
    Ok(file)
}
