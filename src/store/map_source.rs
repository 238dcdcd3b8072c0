//! The file behind a drawing: saving to it without loss, and noticing when others change it.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::Duration;

use super::files;
use super::map_file::{self, MapFile, MapFileError};
use super::recovery::DraftFile;
use crate::engine::level::{Cast, Level};
use crate::engine::map::Map;
use crate::formats::pack::Pack;
use crate::formats::{self, Export, Format, ReadError, ReadOptions, WallChoice, Warning};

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
    options: ReadOptions,
    bytes: Arc<Vec<u8>>,
    form: Export,
    /// What reading it left out, if it may hold more than the map.
    extras: Option<Vec<Warning>>,
}

/// What a write would destroy.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Hazard {
    ChangedByOthers,
    /// A caption, unknown characters, or another format's details. The warnings name some of them.
    Extras(Vec<Warning>),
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
        let form = match read.format {
            Format::Text | Format::AsciiMaze | Format::Pacman => Export::Text,
            Format::MovingAi => Export::MovingAi,
            Format::TiledXml => Export::TiledXml,
            Format::TiledJson => Export::TiledJson,
            Format::Pack => Export::Pack,
        };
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
        let real = |path: &Path| path.canonicalize().ok();
        self.path == path || real(path).is_some_and(|path| Some(path) == real(&self.path))
    }

    /// The same file, read in the same way.
    pub(crate) fn is_like(&self, other: &Self) -> bool {
        self.is_at(&other.path) && self.options == other.options
    }

    /// Of writing over this file. Writing back the bytes that it had drops nothing.
    pub(crate) fn hazard(&self, keeps_bytes: bool) -> Option<Hazard> {
        match files::read_if_present(&self.path) {
            Ok(Some(bytes)) if bytes != *self.bytes => Some(Hazard::ChangedByOthers),
            Err(error) if error.cause == files::Cause::TooLarge => Some(Hazard::ChangedByOthers),
            Ok(Some(_)) if !keeps_bytes => self.extras(),
            _ => None,
        }
    }

    /// Of writing over a file that isn't the drawing's, if it holds a map.
    pub(crate) fn hazard_at(path: &Path) -> Option<Hazard> {
        // Reading a pipe would wait for ever.
        match path.is_file().then(|| Self::load(path))? {
            Ok(source) => source.extras(),
            Err(MapFileError::Refused {
                error:
                    ReadError::WhichLayer { layers, .. } | ReadError::NoFloor(WallChoice { layers, .. }),
                ..
            }) => Some(Hazard::Extras(vec![Warning::DroppedLayers(layers)])),
            Err(MapFileError::Refused {
                error: ReadError::WhichWalls(_) | ReadError::Foreign(_),
                ..
            }) => Some(Hazard::Extras(vec![Warning::DroppedLegend])),
            Err(_) => None,
        }
    }

    /// A file in another format has none if we would write the same lines.
    fn extras(&self) -> Option<Hazard> {
        let lines_match = || {
            let [theirs, ours] = [&*self.bytes, &self.form.write(&self.map, self.cast).bytes]
                .map(|bytes| String::from_utf8_lossy(bytes).into_owned());
            theirs.lines().eq(ours.lines())
        };
        self.extras.clone().filter(|_| !lines_match()).map(Hazard::Extras)
    }

    pub(crate) fn holds(&self, level: &Level) -> bool {
        level.map == self.map && level.cast == self.cast
    }

    pub(crate) fn is_text(&self) -> bool {
        self.form == Export::Text
    }

    /// The file's bytes with `level` in it, if they can keep all else that they hold.
    pub(crate) fn respelled(&self, level: &Level) -> Option<Arc<Vec<u8>>> {
        if self.holds(level) {
            return Some(Arc::clone(&self.bytes));
        }
        self.is_text()
            .then(|| formats::rewrite(&self.bytes, &self.options, &level.map))?
            .map(Arc::new)
    }

    /// Writes this file or a copy of it, as it is `respelled` or else anew. Ask about any
    /// [`Self::hazard`] first.
    pub(crate) fn save(
        &self,
        path: &Path,
        level: &Level,
        respelled: Option<Arc<Vec<u8>>>,
    ) -> Result<Saved, MapFileError> {
        let Some(bytes) = respelled else { return Self::create(path, level, self.form) };
        files::write(path, &bytes)?;
        let source = Self {
            path: path.to_owned(),
            identity: DraftFile::new(path, &bytes),
            map: Arc::clone(&level.map),
            bytes,
            ..self.clone()
        };
        Ok(Saved {
            dropped: Vec::from_iter((level.cast != self.cast).then_some(Warning::DroppedCast)),
            source,
        })
    }

    pub(crate) fn create(path: &Path, level: &Level, form: Export) -> Result<Saved, MapFileError> {
        let dropped = map_file::write(path, level, form)?;
        // What the file holds, which may be less than the level.
        Ok(Saved { source: Self::load(path)?, dropped })
    }

    /// Refuses, before it writes, a pack that could not be read back.
    pub(crate) fn create_pack(path: &Path, pack: &Pack) -> Result<Saved, MapFileError> {
        let options = ReadOptions::default();
        let file = map_file::parse(path, pack.write().into_bytes(), None, &options)?;
        files::write(path, &file.bytes)?;
        Ok(Saved { source: Self::new(path.to_owned(), options, file), dropped: Vec::new() })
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
