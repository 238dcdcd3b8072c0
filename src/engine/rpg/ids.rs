//! Typed indices, each of which can index only its own kind of list.

use serde::{Deserialize, Serialize};

/// The index of a hero in the party.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct HeroId(pub usize);

/// The index of a monster in a battle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct MonsterId(pub usize);

/// The index of an item in a hero's bag.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct BagSlot(pub usize);

/// The index of a ware in a market's stock.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct WareId(pub usize);

/// The index of a skill among those of a hero's class.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct SkillId(pub usize);

/// The index of a card among those on offer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct CardId(pub usize);

/// A hero or a monster in a battle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Fighter {
    Hero(HeroId),
    Monster(MonsterId),
}

impl From<HeroId> for Fighter {
    fn from(id: HeroId) -> Self {
        Self::Hero(id)
    }
}

impl From<MonsterId> for Fighter {
    fn from(id: MonsterId) -> Self {
        Self::Monster(id)
    }
}

/// Lets a `Vec` of each element type be indexed by its id type.
macro_rules! indexed_by {
    ($($place:ty => $element:ty),*) => {$(
        impl std::ops::Index<$place> for Vec<$element> {
            type Output = $element;

            fn index(&self, place: $place) -> &$element {
                &self[place.0]
            }
        }

        impl std::ops::IndexMut<$place> for Vec<$element> {
            fn index_mut(&mut self, place: $place) -> &mut $element {
                &mut self[place.0]
            }
        }
    )*};
}
pub(super) use indexed_by;
