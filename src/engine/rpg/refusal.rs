use std::fmt;

use super::{Fault, Recruit, Source};
use crate::engine::map::Problem;
use crate::i18n::t;

/// Why a game can't start, or an action can't be taken.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum Refusal {
    PartySize,
    HeroName,
    StartingLevel,
    WorldSize,
    NameList,
    /// The first of the map's errors.
    Unplayable(Problem<Fault>),
    Over,
    NotNow,
    InBattle,
    Inaccessible,
    NoMarket,
    /// No hero, monster or item is at that place, or not one of the kind needed.
    Missing,
    SoldOut,
    LacksCoins(u32),
    LacksMp(u32),
    NeedsLevel(u32),
    AlreadyKnown,
    AlreadyEquipped,
    FullHp,
    FullMp,
    AlreadyRaised,
    Fainted,
    HasActed,
    OutOfTurn,
    TargetDown,
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match *self {
            Self::PartySize => t!("rpg-refused-party", most = Recruit::MOST),
            Self::HeroName => t!("rpg-refused-name", most = Recruit::LONGEST_NAME),
            Self::StartingLevel => t!("rpg-refused-starting-level", most = *Recruit::LEVELS.end()),
            Self::WorldSize => {
                t!("rpg-refused-size", least = *Source::SIDES.start(), most = *Source::SIDES.end())
            }
            Self::NameList => t!("rpg-refused-list"),
            Self::Unplayable(ref problem) => problem.fault.to_string(),
            Self::Over => t!("rpg-refused-over"),
            Self::NotNow => t!("rpg-refused-not-now"),
            Self::InBattle => t!("rpg-refused-in-battle"),
            Self::Inaccessible => t!("rpg-refused-inaccessible"),
            Self::NoMarket => t!("rpg-refused-no-market"),
            Self::Missing => t!("rpg-refused-missing"),
            Self::SoldOut => t!("rpg-refused-sold-out"),
            Self::LacksCoins(coins) => t!("rpg-refused-coins", coins = coins),
            Self::LacksMp(mp) => t!("rpg-refused-mp", mp = mp),
            Self::NeedsLevel(level) => t!("rpg-refused-level", level = level),
            Self::AlreadyKnown => t!("rpg-refused-known"),
            Self::AlreadyEquipped => t!("rpg-refused-equipped"),
            Self::FullHp => t!("rpg-refused-full-hp"),
            Self::FullMp => t!("rpg-refused-full-mp"),
            Self::AlreadyRaised => t!("rpg-refused-raised"),
            Self::Fainted => t!("rpg-refused-fainted"),
            Self::HasActed => t!("rpg-refused-acted"),
            Self::OutOfTurn => t!("rpg-refused-turn"),
            Self::TargetDown => t!("rpg-refused-target"),
        })
    }
}
