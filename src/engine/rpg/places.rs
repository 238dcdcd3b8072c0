//! Places in lists, each of which indexes only its own kind.

use serde::{Deserialize, Serialize};

/// In the party.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct HeroId(pub usize);

/// Among a battle's monsters.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct MonsterId(pub usize);

/// In a hero's bag.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Slot(pub usize);

/// In a market's stock.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Shelf(pub usize);

/// Among the skills of a hero's class.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct SkillId(pub usize);

/// Among the perks on offer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Card(pub usize);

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
