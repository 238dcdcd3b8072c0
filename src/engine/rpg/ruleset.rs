//! The versions of the RPG's rules, and all that differs between them.
//!
//! To add a version, raise `Rpg::NEWEST` and add a [`Ruleset`] to `RULESETS`. Copy each content file
//! that it changes to `content/rules-N/`, and take the others from the version before, as
//! `RULES_3_FILES` does. A change to the logic gets a field in [`Ruleset`] that keeps the old
//! behaviour for the old versions.

use std::sync::LazyLock;

use super::content::{Content, ContentFiles};
use super::{Rpg, RpgMode};
use crate::engine::game::{Game, Rules};
use crate::engine::map::Tile;

macro_rules! content_file {
    ($path:literal) => {
        include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/content/", $path))
    };
}

pub(super) const RULES_2_FILES: ContentFiles = ContentFiles {
    numbers: content_file!("rules-2/numbers.toml"),
    expedition: content_file!("rules-2/expedition.toml"),
    monsters: content_file!("rules-2/monsters.toml"),
    skills: content_file!("rules-2/skills.toml"),
    perks: content_file!("rules-2/perks.toml"),
    gear: content_file!("rules-2/gear.toml"),
    looks: content_file!("rules-2/looks.toml"),
    shapes: "",
    events: "",
};

const RULES_3_FILES: ContentFiles = ContentFiles {
    expedition: content_file!("rules-3/expedition.toml"),
    monsters: content_file!("rules-3/monsters.toml"),
    skills: content_file!("rules-3/skills.toml"),
    perks: content_file!("rules-3/perks.toml"),
    looks: content_file!("rules-3/looks.toml"),
    shapes: content_file!("rules-3/shapes.toml"),
    events: content_file!("rules-3/events.toml"),
    ..RULES_2_FILES
};

/// Every version of the rules, from rules 1 on.
static RULESETS: LazyLock<[Ruleset; 3]> = LazyLock::new(|| {
    let rules_2 = Ruleset {
        content: Content::load(RULES_2_FILES),
        has_dice_for_each_purpose: true,
        guardians_are_fresh: true,
        has_expedition: true,
        has_designed_floors: false,
        has_traders: false,
    };
    // Rules 2 changed no content of Explorer or Skirmish, so rules 1 need no files of their own.
    let rules_1 = Ruleset {
        has_dice_for_each_purpose: false,
        guardians_are_fresh: false,
        has_expedition: false,
        ..rules_2
    };
    let rules_3 = Ruleset {
        content: Content::load(RULES_3_FILES),
        has_designed_floors: true,
        has_traders: true,
        ..rules_2
    };
    [rules_1, rules_2, rules_3]
});

#[cfg(test)]
thread_local! {
    /// A test can put other versions in the place of `RULESETS`, for its own thread.
    pub(super) static RULESETS_IN_TEST: std::cell::Cell<Option<&'static [Ruleset]>> =
        const { std::cell::Cell::new(None) };
}

/// One version of the rules: its content, and the switches for where its logic differs.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Ruleset {
    pub content: &'static Content,
    /// Without this, one stream of dice serves every purpose.
    pub(super) has_dice_for_each_purpose: bool,
    /// Without this, the wounded monsters on Explorer's last battle cell become its guardians.
    pub(super) guardians_are_fresh: bool,
    pub(super) has_expedition: bool,
    /// Without this, keys, doors and events are floor, a floor's design is ignored, and a party that
    /// starts below the top gets nothing for the floors above.
    pub has_designed_floors: bool,
    /// A trader waits where a boss was beaten.
    pub(super) has_traders: bool,
}

impl Ruleset {
    pub(crate) fn all() -> &'static [Self] {
        #[cfg(test)]
        if let Some(rulesets) = RULESETS_IN_TEST.get() {
            return rulesets;
        }
        &*RULESETS
    }

    /// Returns `None` for a version that this release doesn't know.
    pub(crate) fn of(rules: Rules) -> Option<Self> {
        Self::all().get(rules.0.checked_sub(1)? as usize).copied()
    }

    /// Returns the version for screens that have no game yet. A game has its own: `Rpg::content`.
    pub(crate) fn newest() -> Self {
        *Self::all().last().expect("there are rules")
    }

    /// Returns what a tile that is drawn on a floor is under these rules.
    pub(crate) fn tile_on_a_floor(self, tile: Tile) -> Tile {
        match tile {
            Tile::Event | Tile::Key | Tile::Door if !self.has_designed_floors => Tile::Floor,
            _ => tile.on_a_floor(),
        }
    }
}

impl RpgMode {
    /// Returns the rules that a new game is played by. Rules 3 changed only the Expedition, so the
    /// other games keep rules 2 and their tables of scores.
    pub(crate) fn newest_rules(self) -> Rules {
        match self {
            Self::World(_) => Rules(2),
            Self::Expedition => Rpg::NEWEST,
        }
    }
}
