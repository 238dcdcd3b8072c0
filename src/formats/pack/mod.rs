//! Packs: levels in order, in one TOML file. `docs/sharing.md` describes it.
//!
//! The header and each level keep the text that they were read from, and writing changes only the
//! keys that differ. So comments and unknown keys stay, and move with their level.

mod detect;
mod level;
mod misplaced;
mod read;
mod syntax;
#[cfg(test)]
mod tests;
mod write;

use std::collections::BTreeMap;
use std::sync::Arc;

pub(super) use detect::is_pack;
pub(crate) use level::{Appraisal, Check, PackLevel, stars};
pub(super) use read::read;

use super::PackError;
use crate::engine::chase::solver::Route;
use crate::engine::chase::{Chase, Dealer};
use crate::engine::dice::Seed;
use crate::engine::level::{Cast, Counts, Level};
use crate::engine::map::Map;

const FORMAT: &str = "mazewright-pack";
const VERSION: i64 = 1;
const COUNT_KEYS: [&str; 3] = ["gems", "gnomes", "traals"];
const LEVEL_KEYS: [&str; 10] =
    ["map", "title", "tip", "chapter", "gems", "gnomes", "traals", "seed", "route", "game"];

/// The language code in a key such as `title_el`, and the empty one for `title` itself.
fn language_of<'k>(key: &'k str, name: &str) -> Option<&'k str> {
    let rest = key.strip_prefix(name)?;
    let is_code =
        |code: &&str| (2..=3).contains(&code.split(['_', '-']).next().unwrap_or_default().len());
    if rest.is_empty() { Some("") } else { rest.strip_prefix('_').filter(is_code) }
}

/// A text and its translations, by language code. The text itself has the empty code.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Text(BTreeMap<String, String>);

impl Text {
    pub(crate) fn new(text: &str) -> Self {
        let mut new = Self::default();
        new.set("", text);
        new
    }

    pub(crate) fn plain(&self) -> &str {
        self.in_language("")
    }

    pub(crate) fn in_language(&self, code: &str) -> &str {
        self.0.get(code).or(self.0.get("")).map_or("", String::as_str)
    }

    /// Changes what [`Self::in_language`] gives.
    pub(crate) fn set(&mut self, code: &str, text: &str) {
        let code = if self.0.contains_key(code) { code } else { "" };
        self.0.insert(code.to_owned(), text.to_owned());
        self.0.retain(|_, text| !text.is_empty());
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Pack {
    pub title: Text,
    pub author: String,
    pub levels: Vec<Entry>,
    /// What it is called if it has no title.
    pub file_name: String,
    /// It only wraps a plain map.
    pub is_plain: bool,
    header: String,
}

/// A level of a pack.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Entry {
    pub title: Text,
    pub tip: Text,
    /// A heading over this level and those after it.
    pub chapter: Text,
    pub map: Arc<Map>,
    pub counts: Counts,
    pub seed: Option<Seed>,
    /// Known to win the level's one deal.
    pub route: Option<Route>,
    /// A floor of the RPG, and no chase.
    pub is_rpg: bool,
    /// It can't be played. What could not be read of it has a default.
    pub fault: Option<PackError>,
    source: Arc<str>,
}

impl Pack {
    pub(crate) const EXTENSION: &str = "mazepack";
    pub(crate) const MOST_LEVELS: usize = super::MOST_LEVELS;

    pub(crate) fn is_named(path: &std::path::Path) -> bool {
        path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(Self::EXTENSION))
    }

    pub(crate) fn of(levels: Vec<Entry>) -> Self {
        Self { levels, ..Self::default() }
    }

    /// It has no level of the chase.
    pub(crate) fn is_expedition(&self) -> bool {
        self.levels.iter().all(|entry| entry.is_rpg)
    }

    pub(crate) fn name(&self, language: &str) -> &str {
        Some(self.title.in_language(language))
            .filter(|title| !title.is_empty())
            .unwrap_or(&self.file_name)
    }

    /// Its title, or else the pack's name and its number.
    pub(crate) fn level_name(&self, index: usize, language: &str) -> String {
        match self.levels[index].title.in_language(language) {
            "" if self.levels.len() == 1 => self.name(language).to_owned(),
            "" => format!("{} {}", self.name(language), index + 1),
            title => title.to_owned(),
        }
    }
}

impl Entry {
    pub(crate) fn new(title: &str, map: Arc<Map>, counts: Counts) -> Self {
        let (tip, chapter, source) = Default::default();
        Self {
            title: Text::new(title),
            tip,
            chapter,
            map,
            counts,
            seed: None,
            route: None,
            is_rpg: false,
            fault: None,
            source,
        }
    }

    pub(crate) fn of(title: &str, Level { map, cast }: Level) -> Self {
        Self::new(title, map, Counts::of(cast))
    }

    /// A floor has no cast of its own.
    pub(crate) fn chase_counts(&self) -> Counts {
        if self.is_rpg { Counts::of(Cast::CLASSIC) } else { self.counts }
    }

    pub(crate) fn level(&self) -> Level {
        Level {
            map: Arc::clone(&self.map),
            cast: self.chase_counts().cast(|piece| self.map.find(piece).count()),
        }
    }

    /// The game that everyone gets, if pins or a seed fix the deal.
    pub(crate) fn fixed_game(&self, dealer: &Dealer) -> Option<Chase> {
        self.seed.or(dealer.is_fixed().then(Seed::default)).map(|seed| dealer.game(seed))
    }
}

/// As its file's text.
impl serde::Serialize for Pack {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.write())
    }
}

impl<'de> serde::Deserialize<'de> for Pack {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        read(&String::deserialize(deserializer)?)
            .map(|(pack, _)| pack)
            .map_err(serde::de::Error::custom)
    }
}
