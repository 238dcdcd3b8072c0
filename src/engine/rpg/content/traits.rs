//! What perks and gear do for a hero. The amounts of all sources add up.

use std::collections::BTreeMap;

use serde::Deserialize;

/// One effect of a perk or a piece of gear. Its amount is a percentage, or 1 for a trait that is
/// only on or off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Trait {
    /// Raises the maximum HP. Only perks have it, so that changing gear can't lower a maximum.
    Vigour,
    /// Raises the maximum MP. Only perks have it, for the same reason.
    Focus,
    /// Raises weapon damage.
    Might,
    /// Raises magic damage.
    Sorcery,
    /// Raises the healing and the shields that the hero gives.
    Care,
    /// Raises the share of a blow that a guard stops.
    Bulwark,
    /// Deals a share of the weapon's damage to a monster that strikes the guarding hero.
    Riposte,
    /// Raises damage in the round after a guard.
    Momentum,
    /// Restores more MP on a guard.
    Calm,
    /// Restores HP on a guard.
    Breath,
    /// Restores a share of the weapon's damage as HP.
    Leech,
    /// Restores MP on an attack.
    Siphon,
    /// Restores MP on felling a monster.
    Harvest,
    /// Deals a share of an attack's damage to each other monster.
    Cleave,
    /// Raises damage to a monster at half its HP or less.
    Finisher,
    /// Raises damage to an unhurt monster.
    Ambush,
    /// Raises damage to a monster that isn't about to strike.
    Punish,
    /// Raises damage to a monster under Ice, Fire or Lightning.
    Kindle,
    /// Gives a share of the maximum HP as a shield at the start of a battle.
    Aegis,
    /// Restores HP after a win.
    Recovery,
    /// Raises the coins from a win.
    Fortune,
    /// The weapon ignores defence and shields.
    Pierce,
    /// The hero never misses.
    TrueAim,
    /// The hero can't be weakened.
    Steadfast,
    /// Once in a battle, a blow that would fell the hero leaves 1 HP.
    Endure,
    /// The weapon inflicts Ice.
    Frost,
    /// The weapon inflicts Fire.
    Ember,
    /// Drinking a potion takes no turn.
    QuickDrink,
    /// A potion of HP or MP gives this share of its power to each other hero too.
    SharedDrink,
    /// An attack that fells its target takes no turn.
    Encore,
    /// An attack in the round after a guard breaks its target's intent.
    Counter,
    /// The hero guards in the first round, and may act as well.
    Alert,
    /// The first skill or spell of each battle costs no MP.
    Inspired,
    /// Raises the MP that skills and spells cost.
    Cost,
    /// Raises the damage that the hero takes.
    Harm,
}

impl Trait {
    /// Tells whether this amount of the trait is good for the hero.
    pub(crate) fn is_gain(self, amount: i32) -> bool {
        (amount > 0) != matches!(self, Self::Cost | Self::Harm)
    }
}

/// An amount for each of some traits.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
pub(crate) struct Traits(BTreeMap<Trait, i32>);

impl Traits {
    #[cfg(test)]
    pub(crate) fn of(it: Trait, amount: i32) -> Self {
        Self([(it, amount)].into())
    }

    pub(crate) fn get(&self, it: Trait) -> i32 {
        self.0.get(&it).copied().unwrap_or(0)
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = (Trait, i32)> {
        self.0.iter().map(|(it, amount)| (*it, *amount))
    }

    pub(crate) fn add(&mut self, other: &Self) {
        other.iter().for_each(|(it, amount)| *self.0.entry(it).or_default() += amount);
    }
}
