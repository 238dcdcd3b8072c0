//! The versions of the RPG's rules, and all that differs between them.
//!
//! To add a version, raise `Rpg::NEWEST` and add a [`Ruleset`] to `RULESETS`. Copy each content file
//! that it changes to `content/rules-N/`, and take the others from the version before, as in
//! `ContentFiles { monsters: content_file!("rules-3/monsters.toml"), ..RULES_2_FILES }`. A change to
//! the logic gets a field in [`Ruleset`] that keeps the old behaviour for the old versions.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use super::content::{Breed, Content, ContentFiles};
use crate::engine::game::Rules;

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
};

/// Every version of the rules, from rules 1 on.
static RULESETS: LazyLock<[Ruleset; 2]> = LazyLock::new(|| {
    let rules_2 = Ruleset {
        content: Content::load(RULES_2_FILES),
        has_dice_for_each_purpose: true,
        guardians_are_fresh: true,
        has_expedition: true,
    };
    // Rules 2 changed no content of Explorer or Skirmish, so rules 1 need no files of their own.
    let rules_1 = Ruleset {
        has_dice_for_each_purpose: false,
        guardians_are_fresh: false,
        has_expedition: false,
        ..rules_2
    };
    [rules_1, rules_2]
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
    pub(super) fn of(rules: Rules) -> Option<Self> {
        Self::all().get(rules.0.checked_sub(1)? as usize).copied()
    }

    /// Returns the version for screens that have no game yet. A game has its own: `Rpg::content`.
    pub(crate) fn newest() -> Self {
        *Self::all().last().expect("there are rules")
    }
}

impl Breed {
    /// Lists each breed of any version once, for loading sprites. No rule may draw from this.
    pub(crate) fn of_all_rules() -> impl Iterator<Item = Self> {
        BTreeSet::from_iter(Ruleset::all().iter().flat_map(|it| it.content.breeds())).into_iter()
    }
}
