//! The chase's fixed levels, in `maps/campaign/`.

#[cfg(test)]
mod tests;

use std::sync::{Arc, LazyLock};

use super::{MAPS, read_folder};
use crate::engine::map::Map;

/// Each level's file and par. The pars are written here so that nothing waits for the solver; a
/// test keeps them equal to its answers.
const LEVELS: &[(&str, u32)] = &[
    ("01-first-steps", 45),
    ("02-round-the-block", 58),
    ("03-no-turning-back", 48),
    ("04-forty-winks", 49),
    ("05-hold-still", 68),
    ("06-butterfly", 74),
    ("07-hall-of-pillars", 67),
    ("08-the-key", 47),
    ("09-the-bridge", 61),
    ("10-the-well", 90),
    ("11-the-pantry", 94),
    ("12-pincers", 107),
    ("13-open-heart", 60),
    ("14-thin-walls", 117),
    ("15-the-snail", 115),
    ("16-clockwork", 98),
    ("17-the-skull", 93),
    ("18-the-keep", 97),
];

#[derive(Debug)]
pub(crate) struct CampaignLevel {
    /// The name of its file, without the extension.
    pub name: String,
    /// Counted from 1.
    pub number: usize,
    pub par: u32,
    pub map: Arc<Map>,
}

impl CampaignLevel {
    /// The level that is played on this map, wherever the map came from.
    pub(crate) fn on(map: &Map) -> Option<&'static Self> {
        campaign().iter().find(|level| *level.map == *map)
    }

    pub(crate) fn next(&self) -> Option<&'static Self> {
        campaign().get(self.number)
    }

    /// For a win in `turns`: three at par, two within a quarter more, else one.
    pub(crate) fn stars(&self, turns: u32) -> u8 {
        1 + u8::from(turns <= self.par + self.par / 4) + u8::from(turns <= self.par)
    }
}

/// In the order of play.
pub(crate) fn campaign() -> &'static [CampaignLevel] {
    static CAMPAIGN: LazyLock<Vec<CampaignLevel>> = LazyLock::new(|| {
        let files = read_folder(MAPS.get_dir("campaign"));
        let level = |(number, &(name, par))| {
            let file = files.iter().find(|file| file.name == name).expect("the level is bundled");
            let (name, map) = (file.name.clone(), Arc::clone(&file.map));
            CampaignLevel { name, number, par, map }
        };
        (1..).zip(LEVELS).map(level).collect()
    });
    &CAMPAIGN
}
