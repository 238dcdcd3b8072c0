use serde::{Deserialize, Serialize};

use super::Id;
use crate::engine::game::Rules;
use crate::engine::level::{Cast, Level};
use crate::engine::map::{Map, Tile};

/// What scores compete on: a map's content and the rules, whatever the map's file is called.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) struct ScoreTableKey(Id);

impl ScoreTableKey {
    pub(crate) fn of_chase(level: &Level, rules: Rules) -> Self {
        let mut key = format!("chase {}", rules.0);
        if !level.cast.is_classic() {
            key.extend(Cast::KINDS.map(|piece| format!(" {}", level.cast.count(piece))));
        }
        Self::of(&key, Some(&level.map))
    }

    /// This is for every game but an expedition.
    pub(super) fn of(rules: &str, map: Option<&Map>) -> Self {
        Self::of_maps(rules, map, Tile::outside_expeditions)
    }

    pub(super) fn of_maps<'a>(
        rules: &str,
        maps: impl IntoIterator<Item = &'a Map>,
        meaning: impl Fn(Tile) -> Tile,
    ) -> Self {
        let mut text = String::from(rules);
        for (place, map) in maps.into_iter().enumerate() {
            text.extend((place > 0).then_some('\n'));
            for row in map.rows() {
                text.push('\n');
                text.extend(row.iter().map(|tile| meaning(*tile).symbol()));
            }
        }
        Self(Id::of_content(text.as_bytes()))
    }
}
