//! Finds the packs that a player can choose from, and the level that a stored game was played on.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::map_file::{self, MapFileError};
use super::{Play, Store, bundled, files};
use crate::engine::chase::Chase;
use crate::engine::pack::{AnyLevel, Pack, PackLevel};
use crate::formats::{ReadOptions, has_pack_extension};

/// Reads the pack in a file. Gives `None` if the file holds a plain map.
fn read_pack(path: &Path) -> Result<Option<Arc<Pack>>, MapFileError> {
    Ok(map_file::load(path, &ReadOptions::default())?.read.pack)
}

impl Store {
    /// Gives the pack as its file is now, or `None` if that file now holds a plain map. A pack that
    /// has not changed, or has no file that can be read twice, comes back as the same `Arc`.
    pub(crate) fn reread_pack(pack: &Arc<Pack>) -> Result<Option<Arc<Pack>>, MapFileError> {
        let is_stream = |path: &Path| path.exists() && !path.is_file();
        let Some(path) = pack.file_path.as_ref().filter(|path| !is_stream(path)) else {
            return Ok(Some(Arc::clone(pack)));
        };
        Ok(read_pack(path)?.map(|new| if new == *pack { Arc::clone(pack) } else { new }))
    }

    /// Lists the bundled packs, those in `maps/` and among the `recent` files, and `opened`. Each
    /// is listed once, as its file is now, and one whose file can't be read is left out.
    pub(crate) fn packs(&self, opened: &Arc<Pack>, recent: Vec<PathBuf>) -> Vec<Arc<Pack>> {
        let current = Self::reread_pack(opened).ok().flatten();
        let is_opened =
            |path: &Path| opened.file_path.as_ref().is_some_and(|it| files::is_same_file(it, path));
        let paths = files::list(&self.home.maps()).unwrap_or_default().into_iter().chain(recent);
        let read = paths
            .take_while(|_| self.cancel().check().is_ok())
            .filter(|path| has_pack_extension(path) && path.is_file())
            .filter_map(
                |path| if is_opened(&path) { current.clone() } else { read_pack(&path).ok()? },
            );
        let mut packs = bundled::packs().to_vec();
        for pack in read {
            if !packs.iter().any(|known| known.levels == pack.levels) {
                packs.push(pack);
            }
        }
        // Of several copies of a pack, the list holds the one that was opened.
        if let Some(current) = current {
            match packs.iter_mut().find(|known| known.levels == current.levels) {
                Some(known) => *known = current,
                None => packs.push(current),
            }
        }
        packs
    }
}

impl Play<Chase> {
    /// Finds the level of these packs that has this game's map and cast, and allows its seed. Among
    /// several, one with the game's name is preferred. If there is none, gives a plain map.
    pub(crate) fn level_in(&self, packs: &[Arc<Pack>]) -> AnyLevel {
        let start = self.run.start();
        let fits = |it: &PackLevel| {
            it.spec().map == start.level.map
                && it.spec().level() == start.level
                && it.spec().seed.is_none_or(|own| own == start.seed)
        };
        packs
            .iter()
            .flat_map(PackLevel::all)
            .filter(fits)
            .min_by_key(|level| level.name_in("") != self.map_name)
            .map_or_else(|| AnyLevel::plain(&self.map_name, start.level.clone()), AnyLevel::InPack)
    }
}
