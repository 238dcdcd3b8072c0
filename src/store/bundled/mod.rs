//! The maps and packs that are compiled into the program. Each is named here, because a checkout's
//! `maps/` also holds its owner's own files.

#[cfg(test)]
mod campaign_tests;
#[cfg(test)]
mod classics_tests;
mod daily;
#[cfg(test)]
mod puzzles_tests;

use std::sync::{Arc, LazyLock};

pub(crate) use daily::Daily;

use crate::engine::level::Level;
use crate::engine::map::Map;
use crate::engine::pack::{AnyLevel, Pack, PackLevel};
use crate::formats::{ReadOptions, read_map};

macro_rules! bundled_file {
    ($($path:literal),*) => {
        include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/maps/", $($path),*)).as_slice()
    };
}

/// Reads the text maps of these names from one folder of `maps/`.
macro_rules! bundled_maps {
    ($folder:literal: $($name:literal),*) => {
        vec![$(BundledMap::read($name, bundled_file!($folder, $name, ".txt"))),*]
    };
}

/// A single map that is compiled into the program.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct BundledMap {
    /// The name of the map's file, without the extension.
    pub name: String,
    pub map: Arc<Map>,
}

impl BundledMap {
    fn read(name: &str, file: &[u8]) -> Self {
        let read = read_map(file, &ReadOptions::default()).expect("it is bundled as a map");
        Self { name: name.to_owned(), map: Arc::new(read.map) }
    }

    pub(crate) fn level(&self) -> AnyLevel {
        AnyLevel::plain(&self.name, Level::classic(Arc::clone(&self.map)))
    }
}

/// Returns the two campaigns and the pack of 18 classics. Their maps and routes must not change,
/// because players' stars are computed from them.
pub(crate) fn packs() -> &'static [Arc<Pack>; 3] {
    static PACKS: LazyLock<[Arc<Pack>; 3]> = LazyLock::new(|| {
        [
            bundled_file!("campaign.mazepack"),
            bundled_file!("puzzles.mazepack"),
            bundled_file!("classics.mazepack"),
        ]
        .map(read_pack)
    });
    &PACKS
}

/// Returns the first floor of the RPG's bundled expedition.
pub(crate) fn expedition() -> PackLevel {
    static PACK: LazyLock<Arc<Pack>> =
        LazyLock::new(|| read_pack(bundled_file!("worlds/expedition.mazepack")));
    PackLevel { pack: Arc::clone(&PACK), index: 0 }
}

fn read_pack(file: &[u8]) -> Arc<Pack> {
    let read = read_map(file, &ReadOptions::default()).ok();
    read.and_then(|read| read.pack).expect("it is bundled as a pack")
}

pub(crate) fn campaign() -> &'static Arc<Pack> {
    &packs()[0]
}

/// Returns the chase's maps for random deals, smallest first.
pub(crate) fn free_play() -> &'static [BundledMap] {
    static FREE_PLAY: LazyLock<Vec<BundledMap>> = LazyLock::new(|| {
        let mut maps = bundled_maps!("": "catacombs", "courtyard", "library", "pinwheel");
        maps.sort_by_key(|bundled| bundled.map.size().area());
        maps
    });
    &FREE_PLAY
}

/// Returns the RPG's bundled worlds, sorted by name.
pub(crate) fn worlds() -> &'static [BundledMap] {
    static WORLDS: LazyLock<Vec<BundledMap>> = LazyLock::new(
        || bundled_maps!("worlds/": "Crossroads Vale", "Sunken Isles", "The Spiral Keep"),
    );
    &WORLDS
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
