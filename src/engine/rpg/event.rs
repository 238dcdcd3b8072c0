//! What an action led to, in order, for the window to show and log.

use super::{Fighter, HeroId, Item, Monster, MonsterId, Perk, School, Skill};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    /// A market, a shrine or the stairs.
    Reached,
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
        /// What it took of a shield, and of HP.
        shielded: u32,
        lost: u32,
    },
    Used(HeroId, Skill),
    Changed(Fighter, Change),
    Fell(Fighter),
    EffectEnded(MonsterId, School),
    BattleEnded(Report),
    Chose(Perk),
    Rested,
    /// To the floor of this number.
    Descended(usize),
    Victory,
}

/// What befalls a fighter besides damage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Change {
    Guarding,
    Healed(u32),
    Mana(u32),
    /// The shield that it has now.
    Shielded(u32),
    Weakened,
    Endured,
    WindingUp,
    Broken,
    Turned,
    /// By so many percent.
    Rallied(u32),
    /// With so much HP.
    Raised(u32),
    /// Its deed was for one who is no longer there for it.
    Wasted,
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
