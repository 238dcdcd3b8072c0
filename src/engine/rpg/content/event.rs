//! The events of an expedition, as `events.toml` describes them.

use serde::Deserialize;

use super::numbers::Scaled;
use crate::engine::rpg::Potion;

/// One entry of `events.toml`.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct EventEntry {
    pub id: String,
    /// The effects of each choice. The party may also walk on, which has none.
    pub choices: Vec<Vec<EventEffect>>,
}

/// One part of a choice's price or gain. None of them is left to luck, except which gear is found
/// and which rewards are offered.
#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum EventEffect {
    /// Each hero gains or loses this percentage of the maximum HP, but keeps at least 1.
    Hp(i32),
    Mp(i32),
    /// The party gets or pays this much for each of its heroes.
    Coins(Scaled),
    Pay(Scaled),
    Key,
    PayKey,
    /// Each hero gets one.
    Potion(Potion),
    Gear,
    /// Each hero gets this percentage of the experience for a common battle.
    Experience(u32),
    /// The party gets the perk with this id.
    Perk(String),
    /// The party chooses a reward, as after an elite.
    Reward,
    /// The boss of this floor has this many percent more or less HP.
    BossHp(i32),
}
