//! Reads and writes map files of any format. This file does the reading.

mod level_path;
mod write;

use std::path::{Path, PathBuf};
use std::sync::Arc;

pub(crate) use level_path::{numbered, path_of, split};
pub(crate) use write::{export_for, write, write_level, write_pack};

use super::files::{self, FileError};
use super::write_error::WriteError;
use crate::engine::map::Map;
use crate::engine::pack::{AnyLevel, LevelSpec, PackLevel, ReadFault};
use crate::formats::{self, Format, ReadError, ReadMap, ReadOptions, UnknownExtension, Warning};

/// A map file or a pack that has been read and parsed.
#[derive(Clone, Debug)]
pub(crate) struct MapFile {
    /// The file's name without its extension.
    pub name: String,
    /// The file's only map. For a pack, it is the level that the path named, or else the first.
    pub level: AnyLevel,
    /// Whether the file has several levels and the path named none of them.
    pub is_whole_pack: bool,
    /// Everything that the format's reader found, including its warnings.
    pub read: ReadMap,
    /// The file's content as it was read.
    pub bytes: Vec<u8>,
}

/// Why a map file could not be read or written.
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

/// A map file together with the path and the options that are needed to read it again.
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

/// Returns the name that a map goes by, which is its file's name without the extension.
pub(crate) fn name_of(path: &Path) -> String {
    path.file_stem().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}

/// Reads a map file. The path may name one level of a pack, as `FILE#N`.
pub(crate) fn load(path: &Path, options: &ReadOptions) -> Result<MapFile, MapFileError> {
    let (path, number) = split(path);
    parse(&path, files::read(&path)?, number, options)
}

/// Parses `bytes` as the content of the file at `path`. `number` selects a level, counted from 1.
pub(crate) fn parse(
    path: &Path,
    bytes: Vec<u8>,
    number: Option<usize>,
    options: &ReadOptions,
) -> Result<MapFile, MapFileError> {
    let refused = |error| MapFileError::Refused { path: path.to_owned(), error };
    let mut read =
        formats::read_map_among(&bytes, options, &mut referenced_file_reader(path, bytes.len()))
            .map_err(refused)?;
    let name = name_of(path);
    let levels = match &mut read.pack {
        Some(shared) => {
            let pack = Arc::make_mut(shared);
            pack.file_name.clone_from(&name);
            pack.file_path = std::path::absolute(path).ok().filter(|_| read.format == Format::Pack);
            PackLevel::all(shared).map(AnyLevel::InPack).collect()
        }
        None => {
            vec![AnyLevel::plain(&name, options.cast_choice.level(read.map.clone(), read.cast))]
        }
    };
    let level = levels.get(number.unwrap_or(1).wrapping_sub(1)).cloned();
    let level = level.ok_or_else(|| refused(which_level_error(&levels[0], number)))?;
    if number > Some(1) {
        read.map = Map::clone(level.map());
    }
    Ok(MapFile { name, level, is_whole_pack: number.is_none() && levels.len() > 1, read, bytes })
}

/// Returns a function that reads the files that a Tiled map refers to, relative to the map's
/// folder. They count towards the map's size limit, of which `used` bytes are already spent. Only
/// regular files are read, since a pipe or a device may never end.
fn referenced_file_reader(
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

/// Makes the error that asks the user to choose a level, and lists all levels of the file that
/// `level` is in.
fn which_level_error(level: &AnyLevel, asked: Option<usize>) -> ReadError {
    let titles = PackLevel::all(&level.to_pack_level().pack).map(|it| it.name_in("")).collect();
    ReadError::WhichLevel { asked, titles }
}

impl MapFile {
    /// Returns the level that the path named, or all levels if it named none.
    pub(crate) fn named_levels(&self) -> Vec<AnyLevel> {
        match self.level.in_pack().filter(|_| self.is_whole_pack) {
            Some(first) => PackLevel::all(&first.pack).map(AnyLevel::InPack).collect(),
            None => vec![self.level.clone()],
        }
    }

    /// Returns the named levels, ready to be added to another pack. A plain map's caption, if it
    /// has one, becomes its title.
    pub(crate) fn titled_specs(&self) -> Vec<LevelSpec> {
        let mut specs = Vec::from_iter(self.named_levels().iter().map(AnyLevel::titled_spec));
        if self.read.pack.is_none()
            && let Some(Warning::Caption { text, .. }) =
                self.read.warnings.iter().find(|it| matches!(it, Warning::Caption { .. }))
        {
            specs[0].title.set("", text);
        }
        specs
    }

    /// Returns whether this is a text with several maps. Such a file is read as a pack, but a pack
    /// can't be saved in that format.
    pub(crate) fn is_several_grids(&self) -> bool {
        self.read.pack.is_some() && self.read.format != Format::Pack
    }

    /// Returns whether an edit of the map can be saved to this file.
    pub(crate) fn can_be_saved_over(&self) -> bool {
        !self.is_several_grids() && self.read.format != Format::Picture
    }

    /// Narrows the file to one level, and drops the warnings about other levels. Fails if that
    /// level has a fault, or if the file is a pack and no level was named. A text with several maps
    /// gives its first, with a warning.
    pub(crate) fn one_level(mut self, path: &Path) -> Result<Self, MapFileError> {
        let PackLevel { pack, index } = self.level.to_pack_level();
        if self.is_whole_pack && self.is_several_grids() {
            self.is_whole_pack = false;
            self.read.warnings.push(Warning::OtherGrids { count: pack.levels.len() });
        }
        let unnamed = self.is_whole_pack.then(|| which_level_error(&self.level, None));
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
