//! What perks and gear do for a hero. The amounts of all sources add up.

use std::collections::BTreeMap;

use serde::Deserialize;

/// Each is a percentage, or else on or off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Trait {
    /// Most HP. Only perks have it, so that changing gear can't lower a maximum.
    Vigour,
    /// Most MP, likewise.
    Focus,
    /// Weapon damage.
    Might,
    /// Magic damage.
    Sorcery,
    /// Healing and shields given.
    Care,
    /// What a guard stops.
    Bulwark,
    /// Weapon damage dealt to whoever strikes a guard.
    Riposte,
    /// Damage in the round after a guard.
    Momentum,
    /// MP from a guard.
    Calm,
    /// HP from a guard.
    Breath,
    /// HP from a weapon's damage.
    Leech,
    /// MP from an attack.
    Siphon,
    /// MP from felling a monster.
    Harvest,
    /// An attack's damage to the other monsters.
    Cleave,
    /// Damage to a monster at half its HP or less.
    Finisher,
    /// Damage to an unhurt monster.
    Ambush,
    /// Damage to a monster that isn't about to strike.
    Punish,
    /// Damage to a monster under Ice, Fire or Lightning.
    Kindle,
    /// A shield at the start of a battle, of the most HP.
    Aegis,
    /// HP after a win.
    Recovery,
    /// Coins from a win.
    Fortune,
    /// The weapon ignores defence and shields.
    Pierce,
    TrueAim,
    /// Can't be weakened.
    Steadfast,
    /// Keeps 1 HP, once in a battle.
    Endure,
    /// The weapon inflicts Ice.
    Frost,
    /// The weapon inflicts Fire.
    Ember,
    /// The MP that skills and spells take.
    Cost,
    /// Damage taken.
    Harm,
}

impl Trait {
    pub(crate) fn is_gain(self, amount: i32) -> bool {
        (amount > 0) != matches!(self, Self::Cost | Self::Harm)
    }
}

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
