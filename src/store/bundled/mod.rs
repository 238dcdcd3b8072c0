//! The maps and packs in `maps/`, which are compiled into the program.

#[cfg(test)]
mod campaign_tests;
#[cfg(test)]
mod classics_tests;
mod daily;
#[cfg(test)]
mod puzzles_tests;

use std::sync::{Arc, LazyLock};

pub(crate) use daily::Daily;
use include_dir::{Dir, include_dir};

use super::map_file;
use crate::engine::level::Level;
use crate::engine::map::Map;
use crate::engine::pack::{AnyLevel, Pack, PackLevel};
use crate::formats::has_pack_extension;
use crate::formats::{ReadOptions, read_map};

static MAPS: Dir = include_dir!("$CARGO_MANIFEST_DIR/maps");

/// A single map that is compiled into the program.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct BundledMap {
    /// The name of the map's file, without the extension.
    pub name: String,
    pub map: Arc<Map>,
}

impl BundledMap {
    pub(crate) fn level(&self) -> AnyLevel {
        AnyLevel::plain(&self.name, Level::classic(Arc::clone(&self.map)))
    }
}

/// Returns the two campaigns and the pack of 18 classics. Their maps and routes must not change,
/// because players' stars are computed from them.
pub(crate) fn packs() -> &'static [Arc<Pack>; 3] {
    static PACKS: LazyLock<[Arc<Pack>; 3]> = LazyLock::new(|| {
        ["campaign.mazepack", "puzzles.mazepack", "classics.mazepack"].map(read_pack)
    });
    &PACKS
}

/// Returns the first floor of the RPG's bundled expedition.
pub(crate) fn expedition() -> PackLevel {
    static PACK: LazyLock<Arc<Pack>> = LazyLock::new(|| read_pack("worlds/expedition.mazepack"));
    PackLevel { pack: Arc::clone(&PACK), index: 0 }
}

fn read_pack(name: &str) -> Arc<Pack> {
    let read = MAPS
        .get_file(name)
        .and_then(|file| read_map(file.contents(), &ReadOptions::default()).ok());
    read.and_then(|read| read.pack).expect("it is bundled as a pack")
}

pub(crate) fn campaign() -> &'static Arc<Pack> {
    &packs()[0]
}

/// Returns the chase's maps for random deals, smallest first.
pub(crate) fn free_play() -> &'static [BundledMap] {
    static FREE_PLAY: LazyLock<Vec<BundledMap>> = LazyLock::new(|| {
        let mut maps = read_folder(Some(&MAPS));
        maps.sort_by_key(|bundled| bundled.map.size().area());
        maps
    });
    &FREE_PLAY
}

/// Returns the RPG's bundled worlds, sorted by name.
pub(crate) fn worlds() -> &'static [BundledMap] {
    static WORLDS: LazyLock<Vec<BundledMap>> =
        LazyLock::new(|| read_folder(MAPS.get_dir("worlds")));
    &WORLDS
}

/// Reads the single maps of a folder, sorted by name. Packs and unreadable files are skipped,
/// because a checkout's `maps/` also holds its owner's own files.
fn read_folder(folder: Option<&Dir>) -> Vec<BundledMap> {
    let maps = folder
        .into_iter()
        .flat_map(Dir::files)
        .filter(|file| !has_pack_extension(file.path()))
        .filter_map(|file| {
            let map = read_map(file.contents(), &ReadOptions::default()).ok()?.map;
            Some(BundledMap { name: map_file::name_of(file.path()), map: Arc::new(map) })
        });
    let mut maps: Vec<BundledMap> = maps.collect();
    maps.sort_by(|a, b| a.name.cmp(&b.name));
    maps
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::cancel::Cancel;
    use crate::engine::chase::solver::{RouteQuality, Solver, WorkerThreads};
    use crate::engine::chase::{Dealer, problems};
    use crate::engine::dice::Seed;
    use crate::engine::level::Level;
    use crate::engine::map::Regions;

    #[test]
    fn the_free_play_maps_have_no_problems_and_deal_mostly_winnable_games() {
        assert!(free_play().len() >= 3);
        for BundledMap { name, map } in free_play() {
            assert_eq!(problems(&Level::classic(Arc::clone(map)), &Regions::of(map)), [], "{name}");
            let solver = Solver::new(Dealer::new(Level::classic(Arc::clone(map))).unwrap());
            let survey = solver
                .survey(
                    WorkerThreads::CURRENT_THREAD,
                    Seed(0),
                    5,
                    RouteQuality::Any,
                    &Cancel::default(),
                    |_| (),
                )
                .unwrap();
            assert!(survey.winnable >= 4, "{name}: {survey:?}");
        }
    }
}

/// Finds the level of the campaign that earlier releases stored under this title. In those, level 14
/// was the sixth.
pub(crate) fn renumbered_level(old_title: &str) -> Option<PackLevel> {
    let (number, words) = old_title.split_once(". ")?;
    let index = match number.parse::<usize>().ok()? {
        6 => 13,
        number @ 7..=14 => number - 2,
        _ => return None,
    };
    let level = PackLevel { pack: Arc::clone(campaign()), index };
    (level.name_in("").split_once(". ")?.1 == words).then_some(level)
}
