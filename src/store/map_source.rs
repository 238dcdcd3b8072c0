//! The file that an editor's document came from. This module saves to it without losing its other
//! content, and notices when another program changes it.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::Duration;

use super::files;
use super::map_file::{self, MapFile, MapFileError};
use super::overwrite::{Destination, MayReplace};
use super::recovery::DraftFile;
use super::write_error::{Contents, Loss};
use crate::engine::level::{Cast, Level};
use crate::engine::map::Map;
use crate::engine::pack::Pack;
use crate::formats::{self, Export, ReadOptions, Warning, Written};

const POLL_INTERVAL: Duration = Duration::from_millis(300);

/// A map file as it was when last read or written.
#[derive(Clone, Debug)]
pub(crate) struct MapSource {
    pub path: PathBuf,
    pub map: Arc<Map>,
    /// The cast that the file gives the map, which is the one that the map implies if it names none.
    pub cast: Cast,
    pub pack: Option<Arc<Pack>>,
    /// The path and a hash of the content, by which a recovery copy refers to this file.
    pub identity: Option<DraftFile>,
    pub options: ReadOptions,
    bytes: Arc<Vec<u8>>,
    /// The format in which the file is written when it is saved from scratch.
    form: Export,
    /// This is `Some` if the file may hold more than the map. The warnings name what reading left
    /// out.
    other_details: Option<Vec<Warning>>,
}

/// The result of a successful save.
pub(crate) struct Saved {
    pub source: MapSource,
    /// Warnings about what the file's format couldn't hold.
    pub dropped: Vec<Warning>,
}

/// What a [`FileWatch`] found that another program did to the file.
pub(crate) enum FileChange {
    /// The file has new content, which was read with these warnings.
    Rewritten(Box<MapSource>, Vec<Warning>),
    /// The file is gone, or no longer a map.
    Lost(MapFileError),
}

impl MapSource {
    pub(crate) fn new(
        path: PathBuf,
        options: ReadOptions,
        MapFile { read, bytes, .. }: MapFile,
    ) -> Self {
        let form = read.format.export();
        Self {
            identity: DraftFile::new(&path, &bytes),
            path,
            cast: read.cast.unwrap_or_else(|| Cast::implied_by(&read.map)),
            map: Arc::new(read.map),
            pack: read.pack.filter(|_| form == Export::Pack),
            options,
            bytes: Arc::new(bytes),
            form,
            other_details: read.other_details,
        }
    }

    pub(crate) fn load(path: &Path) -> Result<Self, MapFileError> {
        let options = ReadOptions::default();
        map_file::load(path, &options).map(|file| Self::new(path.to_owned(), options, file))
    }

    pub(crate) fn is_at(&self, path: &Path) -> bool {
        files::is_same_file(&self.path, path)
    }

    /// Lets a write replace this file only if no other program has changed it.
    pub(crate) fn if_unchanged(&self) -> MayReplace {
        MayReplace::Unchanged(Arc::clone(&self.bytes))
    }

    /// Returns what would be lost if the file were written from scratch from one map, instead of
    /// being edited in place by [`Self::edited_in_place`].
    pub(crate) fn loss_if_rewritten(&self) -> Option<Loss> {
        if let Some(pack) = &self.pack {
            return Some(Loss::Contents(Contents::Pack(pack.levels.len())));
        }
        let matches_our_output = || self.form.writes(&self.map, self.cast, &self.bytes);
        self.other_details.clone().filter(|_| !matches_our_output()).map(Loss::Details)
    }

    /// Returns whether the file already has this map and this cast.
    pub(crate) fn holds(&self, level: &Level) -> bool {
        level.map == self.map && level.cast == self.cast
    }

    pub(crate) fn is_text(&self) -> bool {
        self.form == Export::Text
    }

    /// Returns the file's bytes with the map changed to that of `level`, keeping the file's own
    /// symbols and captions. Returns `None` if the file can't be edited in place like that.
    pub(crate) fn edited_in_place(&self, level: &Level) -> Option<Written> {
        if self.holds(level) {
            return Some(Written { bytes: self.bytes.to_vec(), warnings: Vec::new() });
        }
        self.is_text().then(|| formats::rewrite(&self.bytes, &self.options, &level.map))?
    }

    /// Saves to this file or to a copy of it. `edited` is the result of [`Self::edited_in_place`];
    /// without it the file is written from scratch.
    pub(crate) fn save(
        &self,
        to: &Destination,
        level: &Level,
        edited: Option<Written>,
    ) -> Result<Saved, MapFileError> {
        let Some(Written { bytes, mut warnings }) = edited else {
            return Self::create(to, level, self.form);
        };
        to.write(Contents::of_map(self.form), &bytes)?;
        let cast = if self.is_text() { Cast::implied_by(&level.map) } else { self.cast };
        warnings.extend((level.cast != cast).then_some(Warning::DroppedCast(cast)));
        let source = Self {
            cast,
            path: to.path.clone(),
            identity: DraftFile::new(&to.path, &bytes),
            map: Arc::clone(&level.map),
            bytes: Arc::new(bytes),
            ..self.clone()
        };
        Ok(Saved { source, dropped: warnings })
    }

    /// Writes `level` from scratch in the given format.
    pub(crate) fn create(
        to: &Destination,
        level: &Level,
        form: Export,
    ) -> Result<Saved, MapFileError> {
        let Written { bytes, warnings } = map_file::write(to, level, form)?;
        // The file may hold less than the level, so the written bytes are parsed again. They are
        // not read from the disk, where another program's change could be mistaken for ours.
        let file = map_file::parse(&to.path, bytes, None, &ReadOptions::default())?;
        Ok(Saved {
            source: Self::new(to.path.clone(), ReadOptions::default(), file),
            dropped: warnings,
        })
    }

    pub(crate) fn create_pack(to: &Destination, pack: &Pack) -> Result<Saved, MapFileError> {
        let file = map_file::write_pack(to, pack)?;
        let source = Self::new(to.path.clone(), ReadOptions::default(), file);
        Ok(Saved { source, dropped: Vec::new() })
    }

    /// Starts a thread that polls the file, and calls `wake` whenever it has found a [`FileChange`].
    pub(crate) fn watch(&self, wake: impl Fn() + Send + 'static) -> FileWatch {
        let (sender, changes) = mpsc::channel();
        let (alive, dropped) = mpsc::channel();
        let (path, options) = (self.path.clone(), self.options.clone());
        let mut known = Some(Arc::clone(&self.bytes));
        std::thread::spawn(move || {
            let stamp = || files::FileStamp::of(path.clone());
            let mut previous = stamp();
            let mut examined = None;
            while dropped.recv_timeout(POLL_INTERVAL) == Err(RecvTimeoutError::Timeout) {
                // The file is read only when its stamp has stayed the same for two polls, since it
                // may be half written before that. Each stamp is examined only once.
                let now = stamp();
                if std::mem::replace(&mut previous, now.clone()) != now
                    || examined.replace(now.clone()) == Some(now)
                {
                    continue;
                }
                let bytes = files::read(&path).ok().map(Arc::new);
                if std::mem::replace(&mut known, bytes.clone()) == bytes {
                    continue;
                }
                let change =
                    map_file::load(&path, &options).map_or_else(FileChange::Lost, |file| {
                        let warnings = file.read.warnings.clone();
                        let source = Self::new(path.clone(), options.clone(), file);
                        FileChange::Rewritten(Box::new(source), warnings)
                    });
                if sender.send(change).is_ok() {
                    wake();
                }
            }
        });
        FileWatch { changes, _alive: alive }
    }
}

/// Receives the changes to a watched file. Dropping it stops the thread, and discards any changes
/// that were not yet collected.
pub(crate) struct FileWatch {
    changes: Receiver<FileChange>,
    _alive: Sender<()>,
}

impl FileWatch {
    /// Returns the newest change since the last call.
    pub(crate) fn latest(&self) -> Option<FileChange> {
        self.changes.try_iter().last()
    }
}
