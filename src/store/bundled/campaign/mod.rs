//! The chase's fixed levels, in `maps/campaign/`.

#[cfg(test)]
mod tests;

use std::sync::{Arc, LazyLock};

use super::{MAPS, read_folder};
use crate::engine::map::Map;
use crate::i18n::t;

type Text = fn() -> String;

/// Each level's file, par, title and idea. The pars are written here so that nothing waits for the
/// solver; a test keeps them equal to its answers.
const LEVELS: &[(&str, u32, Text, Text)] = &[
    ("01-first-steps", 45, || t!("level-gems"), || t!("level-gems-idea")),
    ("02-round-the-block", 58, || t!("level-loops"), || t!("level-loops-idea")),
    ("03-no-turning-back", 48, || t!("level-behind"), || t!("level-behind-idea")),
    ("04-forty-winks", 49, || t!("level-rest"), || t!("level-rest-idea")),
    ("05-hold-still", 68, || t!("level-wait"), || t!("level-wait-idea")),
    ("06-butterfly", 74, || t!("level-wings"), || t!("level-wings-idea")),
    ("07-hall-of-pillars", 67, || t!("level-ties"), || t!("level-ties-idea")),
    ("08-the-key", 47, || t!("level-key"), || t!("level-key-idea")),
    ("09-the-bridge", 61, || t!("level-bridge"), || t!("level-bridge-idea")),
    ("10-the-well", 90, || t!("level-well"), || t!("level-well-idea")),
    ("11-the-pantry", 94, || t!("level-alcoves"), || t!("level-alcoves-idea")),
    ("12-pincers", 107, || t!("level-pincers"), || t!("level-pincers-idea")),
    ("13-open-heart", 60, || t!("level-open"), || t!("level-open-idea")),
    ("14-thin-walls", 117, || t!("level-walls"), || t!("level-walls-idea")),
    ("15-the-snail", 115, || t!("level-snail"), || t!("level-snail-idea")),
    ("16-clockwork", 98, || t!("level-wheels"), || t!("level-wheels-idea")),
    ("17-the-skull", 93, || t!("level-teeth"), || t!("level-teeth-idea")),
    ("18-the-keep", 97, || t!("level-keep"), || t!("level-keep-idea")),
];

#[derive(Debug)]
pub(crate) struct CampaignLevel {
    /// The name of its file, without the extension.
    pub name: String,
    /// Counted from 1.
    pub number: usize,
    pub par: u32,
    pub map: Arc<Map>,
    title: Text,
    idea: Text,
}

impl CampaignLevel {
    /// The level that is played on this map, wherever the map came from.
    pub(crate) fn on(map: &Map) -> Option<&'static Self> {
        campaign().iter().find(|level| *level.map == *map)
    }

    pub(crate) fn title(&self) -> String {
        (self.title)()
    }

    /// What the level teaches, in a line.
    pub(crate) fn idea(&self) -> String {
        (self.idea)()
    }

    pub(crate) fn next(&self) -> Option<&'static Self> {
        campaign().get(self.number)
    }

    /// For a win in `turns`: three at par, two within a quarter more, else one.
    pub(crate) fn stars(&self, turns: u32) -> u8 {
        1 + u8::from(turns <= self.par + self.par / 4) + u8::from(turns <= self.par)
    }
}

/// What to call a map of this name: a level's number and title, or else the name itself.
pub(crate) fn title_of(name: &str) -> String {
    let level = campaign().iter().find(|level| level.name == name);
    level.map_or_else(|| name.to_owned(), |level| format!("{}. {}", level.number, level.title()))
}

/// In the order of play.
pub(crate) fn campaign() -> &'static [CampaignLevel] {
    static CAMPAIGN: LazyLock<Vec<CampaignLevel>> = LazyLock::new(|| {
        let files = read_folder(MAPS.get_dir("campaign"));
        let level = |(number, &(name, par, title, idea))| {
            let file = files.iter().find(|file| file.name == name).expect("the level is bundled");
            let (name, map) = (file.name.clone(), Arc::clone(&file.map));
            CampaignLevel { name, number, par, map, title, idea }
        };
        (1..).zip(LEVELS).map(level).collect()
    });
    &CAMPAIGN
}
