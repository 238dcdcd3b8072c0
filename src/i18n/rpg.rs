//! The RPG's rules in words.

use std::fmt;

use super::t;
use crate::engine::map::Cell;
use crate::engine::rpg::{
    Class, Hardship, Preset, Recruit, RpgMapFault, RpgMode, RpgRefusal, Source, Tier,
};

impl fmt::Display for Class {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::Warrior => t!("rpg-warrior"),
            Self::Sorcerer => t!("rpg-sorcerer"),
            Self::Paladin => t!("rpg-paladin"),
        })
    }
}

impl fmt::Display for Preset {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::Expedition => t!("rpg-expedition"),
            Self::Explorer => t!("rpg-explorer"),
            Self::Skirmish => t!("rpg-skirmish"),
        })
    }
}

impl fmt::Display for Tier {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&t!("rpg-tier", tier = self.0))
    }
}

impl Hardship {
    pub(crate) fn text(self, percent: u32) -> String {
        match self {
            Self::LeaderHp => t!("hardship-leader-hp", percent = percent),
            Self::FewerCoins => t!("hardship-fewer-coins", percent = percent),
            Self::LessRest => t!("hardship-less-rest", percent = percent),
            Self::Damage => t!("hardship-damage", percent = percent),
        }
    }
}

/// Writes the preset's name, or "Custom rules" for a mixture.
impl fmt::Display for RpgMode {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.preset().map_or_else(|| t!("rpg-custom"), |preset| preset.to_string()))
    }
}

impl fmt::Display for RpgMapFault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match *self {
            Self::ManyStarts { count } => t!("rpg-problem-starts", count = count),
            Self::TooFewBlocks { free, needed } => {
                t!("rpg-problem-few-blocks", free = free, needed = needed)
            }
            Self::CutOff { site, count } => {
                t!("rpg-problem-cut-off", what = site.to_string(), count = count)
            }
            Self::NoWayDown => t!("rpg-problem-no-way-down"),
            Self::NoRoom => t!("rpg-problem-no-room"),
            Self::NoStart => t!("rpg-problem-no-start"),
            Self::NoStairs => t!("rpg-problem-no-stairs"),
            Self::PuzzlePieces { count } => t!("rpg-problem-puzzle-pieces", count = count),
            Self::Unguarded => t!("rpg-problem-unguarded"),
            Self::BossCanBeAvoided => t!("rpg-problem-boss-avoided"),
            Self::FewKeys { lacking } => t!("rpg-problem-few-keys", lacking = lacking),
            Self::StairsLocked => t!("rpg-problem-stairs-locked"),
            Self::CutOffBlocks { count } => t!("rpg-problem-blocks", count = count),
        })
    }
}

impl fmt::Display for RpgRefusal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match *self {
            Self::UnknownRules(rules) => t!("unknown-rules", rules = rules.0),
            Self::PartySize => t!("rpg-refused-party", most = Recruit::MOST),
            Self::HeroName => t!("rpg-refused-name", most = Recruit::LONGEST_NAME),
            Self::StartingLevel => t!("rpg-refused-starting-level", most = *Recruit::LEVELS.end()),
            Self::WorldSize => {
                t!("rpg-refused-size", least = *Source::SIDES.start(), most = *Source::SIDES.end())
            }
            Self::NameList => t!("rpg-refused-list"),
            Self::Unplayable(ref problem) => problem.fault.to_string(),
            Self::UnplayableFloor(number, ref problem) => {
                let fault = problem.fault.to_string();
                let located =
                    |cell: Cell| t!("problem-at", cell = cell.to_string(), fault = &fault);
                let fault = problem.cell.map_or(fault.clone(), located);
                t!("rpg-refused-floor", number = number, fault = fault)
            }
            Self::Mismatch => t!("rpg-refused-mismatch"),
            Self::NoEscape => t!("rpg-refused-no-escape"),
            Self::NothingToTurn => t!("rpg-refused-nothing-to-turn"),
            Self::AlreadyRested => t!("rpg-refused-rested"),
            Self::NoKey => t!("rpg-refused-no-key"),
            Self::Tier => t!("rpg-refused-tier"),
            Self::FloorDesign => t!("rpg-refused-design"),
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
