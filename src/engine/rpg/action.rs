//! What the player can do. Saves and replays store these, so their JSON never changes.

use serde::{Deserialize, Serialize};

use super::{HeroId, MonsterId, Shelf, Slot};
use crate::engine::map::Dir;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Action {
    Enter,
    Leave,
    Buy(HeroId, Shelf),
    #[serde(rename = "buy_equip")]
    BuyAndEquip(HeroId, Shelf),
    Sell(HeroId, Slot),
    Equip(HeroId, Slot),
    Unequip(HeroId, Slot),
    Drink(HeroId, Slot),
    /// An item, from the first hero to the second.
    Give(HeroId, Slot, HeroId),
    /// Coins, from the first hero to the second.
    Pay(HeroId, u32, HeroId),
    Attack(HeroId, MonsterId),
    Cast(HeroId, Slot, MonsterId),
    GiveUp,
    /// Go on after the victory.
    PlayOn,
    /// End the game: as won after the victory, and as quit before it.
    Retire,
    #[serde(untagged)]
    Step(Dir),
}
