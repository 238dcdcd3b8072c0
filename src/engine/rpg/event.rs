//! What an action led to, in order, for the window to show and log.

use super::{Event, Fighter, HeroId, Item, MonsterId, Perk, RpgMonster, School, Skill};

/// One thing that happened as the result of an action.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum RpgEvent {
    /// The party stepped onto a market, a shrine or the stairs.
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
    /// One fighter struck another. `damage` is `None` if the target dodged.
    Blow {
        by: Fighter,
        at: Fighter,
        spell: Option<Item>,
        damage: Option<u32>,
        /// The part of the damage that a shield absorbed. `lost` is the HP that the target lost.
        shielded: u32,
        lost: u32,
    },
    Used(HeroId, Skill),
    Changed(Fighter, StatusChange),
    Fell(Fighter),
    EffectEnded(MonsterId, School),
    BattleEnded(BattleReport),
    Chose(Perk),
    FoundKey,
    OpenedDoor,
    /// The party came upon an event, and must now choose.
    Met(Event),
    /// The party took the choice with this index.
    Decided(Event, usize),
    Rested,
    /// The party went down to the floor with this number.
    Descended(usize),
    Victory,
}

/// Something other than damage that happens to a fighter in a battle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum StatusChange {
    Guarding,
    Healed(u32),
    Mana(u32),
    /// The fighter's shield now has this strength.
    Shielded(u32),
    Weakened,
    /// The hero now loses this much HP in each round.
    Poisoned(u32),
    /// Poison took this much HP.
    Suffered(u32),
    /// The hero may act again in this round.
    ActsAgain,
    Endured,
    WindingUp,
    /// A skill cancelled the monster's intent.
    Broken,
    /// A skill made the monster aim its blow at itself.
    Turned,
    /// The monster's damage rose by this many percent.
    Rallied(u32),
    /// The fighter came back to life with this much HP.
    Revived(u32),
    /// The monster's move did nothing, because its target had fallen or was already revived.
    Wasted,
}

/// How a battle ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ending {
    Won,
    Defeat,
    GaveUp,
}

/// The result of a battle, for the summary that follows it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct BattleReport {
    pub ending: Ending,
    pub rounds: u32,
    pub monsters: Vec<RpgMonster>,
    /// Each hero's result, in party order.
    pub shares: Vec<HeroResult>,
}

/// One hero's part of a battle's result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct HeroResult {
    /// These were gained after a win, and lost after any other ending.
    pub coins: u32,
    pub experience: u32,
    pub old_level: u32,
}
