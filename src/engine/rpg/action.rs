//! What the player can do. Saves and replays store these, so their JSON never changes.

use serde::{Deserialize, Serialize};

use super::{BagSlot, CardId, Fighter, HeroId, MonsterId, SkillId, WareId};
use crate::engine::map::Dir;

/// One thing that the player does. The first `HeroId` of a variant is the hero who does it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Action {
    /// Goes into the market, rests at the shrine or takes the stairs.
    Enter,
    /// Goes back to the trader who waits where a boss was beaten.
    Trade,
    Leave,
    Buy(HeroId, WareId),
    #[serde(rename = "buy_equip")]
    BuyAndEquip(HeroId, WareId),
    Sell(HeroId, BagSlot),
    Equip(HeroId, BagSlot),
    Unequip(HeroId, BagSlot),
    Drink(HeroId, BagSlot),
    /// Passes an item from the first hero to the second.
    Give(HeroId, BagSlot, HeroId),
    /// Passes coins from the first hero to the second.
    Pay(HeroId, u32, HeroId),
    Attack(HeroId, MonsterId),
    Cast(HeroId, BagSlot, MonsterId),
    Guard(HeroId),
    /// Uses a skill. One that has no single target takes its user as the target.
    Use(HeroId, SkillId, Fighter),
    /// Takes one of the cards on offer: a perk, a reward or a choice in an event.
    Pick(CardId),
    GiveUp,
    /// Continues the game after the victory.
    PlayOn,
    /// Ends the game, which counts as won after the victory and as quit before it.
    Retire,
    #[serde(untagged)]
    Step(Dir),
}

impl Action {
    /// Returns the hero whose turn this action uses up in a battle.
    pub(crate) fn actor(self) -> Option<HeroId> {
        match self {
            Self::Equip(hero, _)
            | Self::Unequip(hero, _)
            | Self::Drink(hero, _)
            | Self::Attack(hero, _)
            | Self::Cast(hero, ..)
            | Self::Guard(hero)
            | Self::Use(hero, ..) => Some(hero),
            _ => None,
        }
    }
}
