//! What the player can do. Saves and replays store these, so their JSON never changes.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use super::{Held, Hero, Monster, Ware};
use crate::engine::map::Dir;

macro_rules! place_in_list {
    ($(#[$doc:meta])* $name:ident, $element:ty) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
        pub(crate) struct $name(pub usize);

        impl Index<$name> for Vec<$element> {
            type Output = $element;

            fn index(&self, place: $name) -> &$element {
                &self[place.0]
            }
        }

        impl IndexMut<$name> for Vec<$element> {
            fn index_mut(&mut self, place: $name) -> &mut $element {
                &mut self[place.0]
            }
        }
    };
}

place_in_list!(
    #[doc = "A place in the party."]
    HeroId,
    Hero
);
place_in_list!(
    #[doc = "A place among a battle's monsters."]
    MonsterId,
    Monster
);
place_in_list!(
    #[doc = "A place in a hero's bag."]
    Slot,
    Held
);
place_in_list!(
    #[doc = "A place in a market's stock."]
    Shelf,
    Ware
);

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
