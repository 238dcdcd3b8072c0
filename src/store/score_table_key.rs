//! The key that decides which scores are ranked against each other.

use serde::{Deserialize, Serialize};

use super::Id;
use crate::engine::chase::Chase;
use crate::engine::level::{Cast, Level};
use crate::engine::map::{Map, Tile};

/// Identifies one table of highscores. It is a hash of the rules and of the map's content, so
/// renaming a map's file keeps its scores. Stored scores hold it in the field `board`, so the text
/// that is hashed must never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) struct ScoreTableKey(Id);

impl ScoreTableKey {
    /// Returns the key for a chase on this level.
    pub(crate) fn of_chase(level: &Level) -> Self {
        let mut key = format!("chase {}", Chase::rules_for(&level.map).0);
        if !level.cast.is_classic() {
            key.extend(Cast::KINDS.map(|piece| format!(" {}", level.cast.count(piece))));
        }
        Self::of_maps(&key, [&*level.map], Tile::outside_expeditions)
    }

    /// Returns the key for an RPG in one world. `rules` is a text that describes the game's
    /// rules and options.
    pub(super) fn of(rules: &str, map: Option<&Map>) -> Self {
        Self::of_maps(rules, map, Tile::in_a_world)
    }

    /// Hashes `rules` followed by the rows of each map. `meaning` first replaces each tile by the
    /// one that the game treats it as.
    pub(super) fn of_maps<'a>(
        rules: &str,
        maps: impl IntoIterator<Item = &'a Map>,
        meaning: impl Fn(Tile) -> Tile,
    ) -> Self {
        let mut text = String::from(rules);
        for (index, map) in maps.into_iter().enumerate() {
            text.extend((index > 0).then_some('\n'));
            for row in map.rows() {
                text.push('\n');
                text.extend(row.iter().map(|tile| meaning(*tile).symbol()));
            }
        }
        Self(Id::of_content(text.as_bytes()))
    }
}
