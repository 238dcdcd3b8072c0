//! The packs that a player has at hand.

use std::path::PathBuf;
use std::sync::Arc;

use super::{Play, Store, bundled, files, map_file};
use crate::engine::chase::Chase;
use crate::engine::pack::{AnyLevel, Pack, PackLevel};
use crate::formats::ReadOptions;
use crate::formats::has_pack_extension;

impl Store {
    /// The bundled ones, the readable packs of `maps/` and of the `recent` files, and `opened` itself, each
    /// once.
    pub(crate) fn packs(&self, opened: Arc<Pack>, recent: Vec<PathBuf>) -> Vec<Arc<Pack>> {
        let paths = files::list(&self.home.maps()).unwrap_or_default().into_iter().chain(recent);
        let paths = paths.filter(|path| has_pack_extension(path) && path.is_file());
        let read =
            paths.filter_map(|path| map_file::load(&path, &ReadOptions::default()).ok()?.read.pack);
        let mut packs = bundled::packs().to_vec();
        for pack in read {
            if !packs.iter().any(|known| known.levels == pack.levels) {
                packs.push(pack);
            }
        }
        match packs.iter_mut().find(|known| known.levels == opened.levels) {
            Some(known) => *known = opened,
            None => packs.push(opened),
        }
        packs
    }
}

impl Play<Chase> {
    /// The first level of these packs that has its map and cast, and no other deal.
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
            .find(fits)
            .map_or_else(|| AnyLevel::plain(&self.map_name, start.level.clone()), AnyLevel::InPack)
    }
}
