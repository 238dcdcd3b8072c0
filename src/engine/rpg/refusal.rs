use super::Fault;
use crate::engine::game::Rules;
use crate::engine::map::Problem;

/// Why a game can't start, or an action can't be taken.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Refusal {
    UnknownRules(Rules),
    PartySize,
    HeroName,
    StartingLevel,
    WorldSize,
    NameList,
    /// The options don't go together, or not with the world or the rules.
    Mismatch,
    /// The first of the map's errors.
    Unplayable(Problem<Fault>),
    /// The same, of the floor with this number.
    UnplayableFloor(usize, Problem<Fault>),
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
    NoEscape,
    NothingToTurn,
    AlreadyRested,
}
