//! What an action led to, in order, for the window to show and log.

use super::{HeroId, Item, Monster, MonsterId, School};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fighter {
    Hero(HeroId),
    Monster(MonsterId),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    MarketReached,
    FoundCoins(HeroId, u32),
    FoundItem(HeroId, Item),
    Bought(HeroId, Item),
    Sold(HeroId, Item),
    Equipped(HeroId, Item),
    Unequipped(HeroId, Item),
    Drank {
        hero: HeroId,
        potion: Item,
        gain: u32,
    },
    Gave(HeroId, Item, HeroId),
    Paid(HeroId, u32, HeroId),
    BattleBegan {
        guardians: bool,
    },
    RoundBegan(u32),
    /// `damage` is `None` for a dodge.
    Blow {
        by: Fighter,
        at: Fighter,
        spell: Option<Item>,
        damage: Option<u32>,
    },
    Fell(Fighter),
    EffectEnded(MonsterId, School),
    BattleEnded(Report),
    Victory,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    Won,
    Defeat,
    GaveUp,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Report {
    pub ending: Ending,
    pub rounds: u32,
    pub monsters: Vec<Monster>,
    /// In party order.
    pub shares: Vec<Share>,
}

/// One hero's part of a battle's result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Share {
    /// Gained after a win, and else lost.
    pub coins: u32,
    pub experience: u32,
    pub old_level: u32,
}
