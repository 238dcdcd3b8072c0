//! The temporary states of a hero.

/// The states of a hero that last at most until the battle ends.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Condition {
    /// What potions have added to each stat, indexed by `Stat`.
    pub(super) raises: [u32; 3],
    pub is_guarding: bool,
    pub guarded_last_round: bool,
    /// Damage is taken from this before it is taken from HP.
    pub shield: u32,
    /// The hero deals less damage for this many rounds, the current one included.
    pub weak_rounds: u32,
    /// The hero loses this much HP in each round, until healed.
    pub poison: u32,
    /// The trait `Inspired` makes the next skill or spell free.
    pub has_free_skill: bool,
    /// The trait `Endure` has already saved the hero in this battle.
    pub has_endured: bool,
}

impl Condition {
    pub(super) fn end_round(&mut self) {
        self.guarded_last_round = std::mem::take(&mut self.is_guarding);
        self.weak_rounds = self.weak_rounds.saturating_sub(1);
    }
}
