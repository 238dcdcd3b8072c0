//! The reasons for which the RPG refuses a start or an action.

use super::RpgMapFault;
use crate::engine::game::Rules;
use crate::engine::map::Problem;

/// Why a game can't start, or an action can't be taken.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum RpgRefusal {
    UnknownRules(Rules),
    PartySize,
    HeroName,
    StartingLevel,
    WorldSize,
    NameList,
    /// The rules have no such tier, or the game is no expedition.
    Tier,
    /// A floor names a look, a boss or a depth that the rules don't have.
    FloorDesign,
    /// The kind of game doesn't go with the source of its world, or with the version of the rules.
    Mismatch,
    /// The world's map has errors, and this is the first.
    Unplayable(Problem<RpgMapFault>),
    /// The floor with this number has errors, and this is the first.
    UnplayableFloor(usize, Problem<RpgMapFault>),
    Over,
    NotNow,
    InBattle,
    Inaccessible,
    NoMarket,
    /// The action names a hero, monster or item that doesn't exist, or is of the wrong kind.
    Missing,
    SoldOut,
    /// The hero is short of this many coins.
    LacksCoins(u32),
    /// The hero is short of this much MP.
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
    NoEscape,
    /// The monster isn't about to strike a single hero, so it can't be made to strike itself.
    NothingToTurn,
    AlreadyRested,
    NoKey,
}
