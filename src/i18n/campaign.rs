//! The campaign's titles and tips.

use super::t;
use crate::store::bundled::{CampaignLevel, campaign};

/// Each level's title and idea, in the order of play.
const TEXTS: &[[fn() -> String; 2]] = &[
    [|| t!("level-gems"), || t!("level-gems-idea")],
    [|| t!("level-loops"), || t!("level-loops-idea")],
    [|| t!("level-behind"), || t!("level-behind-idea")],
    [|| t!("level-rest"), || t!("level-rest-idea")],
    [|| t!("level-wait"), || t!("level-wait-idea")],
    [|| t!("level-wings"), || t!("level-wings-idea")],
    [|| t!("level-ties"), || t!("level-ties-idea")],
    [|| t!("level-key"), || t!("level-key-idea")],
    [|| t!("level-bridge"), || t!("level-bridge-idea")],
    [|| t!("level-well"), || t!("level-well-idea")],
    [|| t!("level-alcoves"), || t!("level-alcoves-idea")],
    [|| t!("level-pincers"), || t!("level-pincers-idea")],
    [|| t!("level-open"), || t!("level-open-idea")],
    [|| t!("level-walls"), || t!("level-walls-idea")],
    [|| t!("level-snail"), || t!("level-snail-idea")],
    [|| t!("level-wheels"), || t!("level-wheels-idea")],
    [|| t!("level-teeth"), || t!("level-teeth-idea")],
    [|| t!("level-keep"), || t!("level-keep-idea")],
];

impl CampaignLevel {
    pub(crate) fn title(&self) -> String {
        TEXTS[self.number - 1][0]()
    }

    /// What the level teaches, in a line.
    pub(crate) fn idea(&self) -> String {
        TEXTS[self.number - 1][1]()
    }
}

/// What to call a map of this name: a level's number and title, or else the name itself.
pub(crate) fn title_of(name: &str) -> String {
    let level = campaign().iter().find(|level| level.name == name);
    level.map_or_else(|| name.to_owned(), |level| format!("{}. {}", level.number, level.title()))
}
