use serde::{Deserialize, Serialize};

use super::Id;
use crate::engine::game::Rules;
use crate::engine::level::{Cast, Level};
use crate::engine::map::Map;

/// What scores compete on: a map's content and the rules, whatever the map's file is called.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) struct Board(Id);

impl Board {
    pub(crate) fn of_chase(level: &Level, rules: Rules) -> Self {
        let mut key = format!("chase {}", rules.0);
        if !level.cast.is_classic() {
            key.extend(Cast::KINDS.map(|tile| format!(" {}", level.cast.count(tile))));
        }
        Self::of(&key, Some(&level.map))
    }

    pub(super) fn of(rules: &str, map: Option<&Map>) -> Self {
        let mut text = String::from(rules);
        for row in map.into_iter().flat_map(Map::rows) {
            text.push('\n');
            text.extend(row.iter().map(|tile| tile.symbol()));
        }
        Self(Id::of_content(text.as_bytes()))
    }
}
