/// What holds for a hero until a battle ends.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Condition {
    /// What potions add to each stat.
    pub(super) raises: [u32; 3],
    pub is_guarding: bool,
    /// The hero guarded in the round before.
    pub is_primed: bool,
    /// Damage takes this before HP.
    pub shield: u32,
    /// This one included.
    pub weak_rounds: u32,
    pub has_endured: bool,
}

impl Condition {
    pub(super) fn end_round(&mut self) {
        self.is_primed = std::mem::take(&mut self.is_guarding);
        self.weak_rounds = self.weak_rounds.saturating_sub(1);
    }
}
