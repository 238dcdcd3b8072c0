//! The file behind a drawing: saving to it without loss, and noticing when others change it.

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

const LOOK_EVERY: Duration = Duration::from_millis(300);

/// A map file as it was when last read or written.
#[derive(Clone, Debug)]
pub(crate) struct MapSource {
    pub path: PathBuf,
    pub map: Arc<Map>,
    /// The one that the file gives the map.
    pub cast: Cast,
    pub pack: Option<Arc<Pack>>,
    pub identity: Option<DraftFile>,
    pub options: ReadOptions,
    bytes: Arc<Vec<u8>>,
    form: Export,
    /// What reading it left out, if it may hold more than the map.
    extras: Option<Vec<Warning>>,
}

pub(crate) struct Saved {
    pub source: MapSource,
    /// What the file's format couldn't hold.
    pub dropped: Vec<Warning>,
}

pub(crate) enum Change {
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
            map: Arc::new(read.map),
            cast: read.cast.unwrap_or_default(),
            pack: read.pack.filter(|_| form == Export::Pack),
            options,
            bytes: Arc::new(bytes),
            form,
            extras: read.extras,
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

    /// What would be lost if the file were written anew from one map, and not `respelled`.
    pub(crate) fn loss_if_rewritten(&self) -> Option<Loss> {
        if let Some(pack) = &self.pack {
            return Some(Loss::Contents(Contents::Pack(pack.levels.len())));
        }
        let is_as_we_write_it = || self.form.writes(&self.map, self.cast, &self.bytes);
        self.extras.clone().filter(|_| !is_as_we_write_it()).map(Loss::Details)
    }

    pub(crate) fn holds(&self, level: &Level) -> bool {
        level.map == self.map && level.cast == self.cast
    }

    pub(crate) fn is_text(&self) -> bool {
        self.form == Export::Text
    }

    /// The file's bytes with `level` in it, if they can keep all else that they hold.
    pub(crate) fn respelled(&self, level: &Level) -> Option<Written> {
        if self.holds(level) {
            return Some(Written { bytes: self.bytes.to_vec(), warnings: Vec::new() });
        }
        self.is_text().then(|| formats::rewrite(&self.bytes, &self.options, &level.map))?
    }

    /// Writes this file or a copy of it, as it is `respelled` or else anew.
    pub(crate) fn save(
        &self,
        to: &Destination,
        level: &Level,
        respelled: Option<Written>,
    ) -> Result<Saved, MapFileError> {
        let Some(Written { bytes, mut warnings }) = respelled else {
            return Self::create(to, level, self.form);
        };
        to.write(Contents::of_map(self.form), &bytes)?;
        warnings.extend((level.cast != self.cast).then_some(Warning::DroppedCast));
        let source = Self {
            path: to.path.clone(),
            identity: DraftFile::new(&to.path, &bytes),
            map: Arc::clone(&level.map),
            bytes: Arc::new(bytes),
            ..self.clone()
        };
        Ok(Saved { source, dropped: warnings })
    }

    pub(crate) fn create(
        to: &Destination,
        level: &Level,
        form: Export,
    ) -> Result<Saved, MapFileError> {
        let Written { bytes, warnings } = map_file::write(to, level, form)?;
        // The file may hold less than the level. It is not read from the disk again, where a change
        // by another program would pass for ours.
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

    /// Looks at the file from a thread, and calls `wake` when it has news.
    pub(crate) fn watch(&self, wake: impl Fn() + Send + 'static) -> Watch {
        let ((news, changes), (alive, dropped)) = (mpsc::channel(), mpsc::channel());
        let (path, options, mut known) =
            (self.path.clone(), self.options.clone(), Some(Arc::clone(&self.bytes)));
        std::thread::spawn(move || {
            let stamp = || files::Stamp::of(path.clone());
            let (mut seen, mut examined) = (stamp(), None);
            while dropped.recv_timeout(LOOK_EVERY) == Err(RecvTimeoutError::Timeout) {
                // A file that changed since the last look may be half written.
                let now = stamp();
                if std::mem::replace(&mut seen, now.clone()) != now
                    || examined.replace(now.clone()) == Some(now)
                {
                    continue;
                }
                let bytes = files::read(&path).ok().map(Arc::new);
                if std::mem::replace(&mut known, bytes.clone()) == bytes {
                    continue;
                }
                let change = map_file::load(&path, &options).map_or_else(Change::Lost, |file| {
                    let warnings = file.read.warnings.clone();
                    let source = Self::new(path.clone(), options.clone(), file);
                    Change::Rewritten(Box::new(source), warnings)
                });
                if news.send(change).is_ok() {
                    wake();
                }
            }
        });
        Watch { changes, _alive: alive }
    }
}

/// Dropping it ends the watch, and any news that is under way.
pub(crate) struct Watch {
    changes: Receiver<Change>,
    _alive: Sender<()>,
}

impl Watch {
    pub(crate) fn latest(&self) -> Option<Change> {
        self.changes.try_iter().last()
    }
}
