//! The titles of packs and levels in the current language, and the messages for their status and
//! errors.

use std::fmt;

use super::formats::quoted;
use super::{Language, t};
use crate::engine::chase::solver::SolverVerdict;
use crate::engine::level::Cast;
use crate::engine::pack::{AnyLevel, LevelStatus, Pack, PackLevel, TranslatedText};
use crate::engine::rpg::Preset;
use crate::engine::rpg::Tier;
use crate::formats::{ExpectedValue, PackError, PackFault};
use crate::store::bundled;

impl TranslatedText {
    /// Returns the text in the current language.
    pub(crate) fn shown(&self) -> &str {
        self.in_language(Language::current().code())
    }
}

impl Pack {
    pub(crate) fn title(&self) -> &str {
        self.name(Language::current().code())
    }
}

impl PackLevel {
    pub(crate) fn title(&self) -> String {
        self.name_in(Language::current().code())
    }
}

impl AnyLevel {
    pub(crate) fn title(&self) -> String {
        match self {
            Self::Plain(spec) => {
                translated_bundled_name(spec.title.plain()).unwrap_or_else(|| self.name())
            }
            Self::InPack(level) => level.title(),
        }
    }
}

/// Translates the name of an RPG preset or a bundled map, which is stored in English. Returns
/// `None` for any other name.
fn translated_bundled_name(stored: &str) -> Option<String> {
    let names = || {
        let maps = [
            t!("map-courtyard"),
            t!("map-library"),
            t!("map-pinwheel"),
            t!("map-catacombs"),
            t!("world-crossroads"),
            t!("world-isles"),
            t!("world-keep"),
            bundled::expedition().pack.title().to_owned(),
        ];
        Preset::ALL.map(|it| it.to_string()).into_iter().chain([t!("rpg-custom")]).chain(maps)
    };
    let place = Language::English
        .while_current(names)
        .position(|name| name.eq_ignore_ascii_case(stored))?;
    names().nth(place)
}

/// In the stored name of an expedition, this stands before the number of any tier above the first.
const TIER_IN_NAME: &str = " · Tier ";

fn split_tier(name: &str) -> (&str, Tier) {
    let split = name
        .rsplit_once(TIER_IN_NAME)
        .and_then(|(name, tier)| Some((name, Tier(tier.parse().ok()?))));
    split.unwrap_or((name, Tier::FIRST))
}

/// Returns the stored name that the same game has at this tier.
pub(crate) fn name_at_tier(name: &str, tier: Tier) -> String {
    let name = split_tier(name).0;
    if tier.is_first() { name.to_owned() } else { format!("{name}{TIER_IN_NAME}{}", tier.0) }
}

/// Returns the title to show, in the current language, for a map that scores and saves know by this
/// name.
pub(crate) fn title_of(name: &str) -> String {
    if let (name, tier @ Tier(2..)) = split_tier(name) {
        return format!("{} · {tier}", title_of(name));
    }
    // A game of the RPG is named like "Explorer · Sunken Isles".
    let (rules, world) = name.split_once(" · ").map_or((name, None), |(a, b)| (a, Some(b)));
    if let Some(rules) = translated_bundled_name(rules) {
        let world = world.map(|world| translated_bundled_name(world).unwrap_or(world.to_owned()));
        return world.map_or(rules.clone(), |world| format!("{rules} · {world}"));
    }
    // The first release kept the classics in files named like `01-first-steps`.
    let file_name = |level: &PackLevel| {
        let words = level.name_in("").to_lowercase().replace(". ", "-").replace(' ', "-");
        if level.index < 9 { format!("0{words}") } else { words }
    };
    let levels = || bundled::packs().iter().flat_map(PackLevel::all);
    let level = levels()
        .find(|level| level.name_in("") == name || file_name(level) == name)
        .or_else(|| bundled::renumbered_level(name));
    level.map_or_else(|| name.to_owned(), |level| level.title())
}

impl fmt::Display for Cast {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let [gems, gnomes, traals] = Self::KINDS.map(|piece| self.count(piece));
        f.write_str(&t!("pack-cast", gems = gems, gnomes = gnomes, traals = traals))
    }
}

impl LevelStatus {
    /// Returns the status in a word or two.
    pub(crate) fn label(&self) -> String {
        match self {
            Self::Unreadable(_) | Self::Unplayable(_) | Self::BadFloor(_) => t!("pack-check-error"),
            Self::RpgFloor => t!("pack-check-rpg"),
            Self::Dealt => t!("pack-check-dealt"),
            Self::NoDealWon { undecided: 0 } => t!("pack-check-never-winnable"),
            Self::NoDealWon { .. } => t!("pack-check-undecided"),
            Self::Fixed(SolverVerdict::Winnable(route)) => route.par_text(),
            Self::Fixed(SolverVerdict::Unwinnable(_)) => t!("pack-check-unwinnable"),
            Self::Fixed(SolverVerdict::Undecided(_)) => t!("pack-check-undecided"),
        }
    }

    /// Explains why the level is faulty or not proved winnable. Returns `None` if nothing is wrong.
    pub(crate) fn cause(&self) -> Option<String> {
        match self {
            Self::Unreadable(fault) => Some(fault.0.to_string()),
            Self::Unplayable(refusal) => Some(refusal.to_string()),
            Self::BadFloor(problem) => Some(problem.fault.to_string()),
            Self::Fixed(SolverVerdict::Unwinnable(reason)) => Some(reason.to_string()),
            Self::Fixed(SolverVerdict::Undecided(limit)) => Some(limit.to_string()),
            Self::NoDealWon { undecided: 0 } => {
                Some(t!("pack-never-winnable", last = Self::DEALS_TRIED - 1))
            }
            Self::NoDealWon { undecided } => Some(t!(
                "pack-no-win-found",
                last = Self::DEALS_TRIED - 1,
                lost = Self::DEALS_TRIED - undecided
            )),
            Self::RpgFloor | Self::Dealt | Self::Fixed(SolverVerdict::Winnable(_)) => None,
        }
    }
}

impl fmt::Display for PackError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let cause = match &self.fault {
            PackFault::Syntax(detail) => t!("pack-syntax", detail = quoted(detail)),
            PackFault::CurlyQuote(quote) => t!("pack-curly-quote", quote = quote.to_string()),
            PackFault::NumberTooLarge(digits) => t!("pack-number-too-large", digits = digits),
            PackFault::MisheadedLevel(name) => t!("pack-misheaded-level", name = quoted(name)),
            PackFault::Newer => t!("pack-newer"),
            PackFault::NoLevels => t!("pack-no-levels"),
            PackFault::TooManyLevels { count, most } => {
                t!("pack-too-many", count = *count, most = *most)
            }
            PackFault::NoMap => t!("pack-no-map"),
            PackFault::Map(error) => error.to_string(),
            PackFault::Value { key, wanted } => {
                t!("pack-value", key = quoted(key), wanted = wanted.to_string())
            }
            PackFault::BelowDrawn { key, count, drawn } => {
                t!("pack-below-drawn", key = quoted(key), count = *count, drawn = *drawn)
            }
        };
        f.write_str(&match self.level {
            Some(level) => t!("pack-level-error", level = level, line = self.line, cause = cause),
            None => t!("pack-error", line = self.line, cause = cause),
        })
    }
}

impl fmt::Display for ExpectedValue {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match *self {
            Self::Text => t!("pack-wants-text"),
            Self::Count { most } => t!("pack-wants-count", most = most),
            Self::Seed => t!("pack-wants-seed"),
            Self::Game => t!("pack-wants-game"),
            Self::Format => t!("pack-wants-format"),
            Self::Version => t!("pack-wants-version"),
            Self::Levels => t!("pack-wants-levels"),
        })
    }
}
