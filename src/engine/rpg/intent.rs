//! What a monster shows that it will do.

use super::{Fighter, HeroId, MonsterMove, MoveKind, Stance};

/// A monster's move for this round, with its target. The default is to do nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Intent {
    pub plan: MonsterMove,
    /// This is `None` if the move has no single target.
    pub at: Option<Fighter>,
    /// The monster only prepares in this round, and makes the move in the next.
    pub is_winding_up: bool,
}

impl Intent {
    /// Returns the target, if that is a hero.
    pub(crate) fn target_hero(self) -> Option<HeroId> {
        if let Some(Fighter::Hero(hero)) = self.at { Some(hero) } else { None }
    }

    pub(crate) fn threatens(self, hero: HeroId) -> bool {
        self.plan.kind == MoveKind::Sweep || self.target_hero() == Some(hero)
    }

    pub(crate) fn hurts_now(self) -> bool {
        self.plan.kind.hurts() && !self.is_winding_up
    }

    /// Tells whether a skill can cancel it. An ordinary blow can't be cancelled.
    pub(crate) fn can_be_broken(self) -> bool {
        let MonsterMove { kind, wind_up, stance, .. } = self.plan;
        (wind_up || !kind.hurts()) && kind != MoveKind::Idle && stance != Some(Stance::Unshakable)
    }

    /// Tells whether a skill can make the monster strike itself instead.
    pub(crate) fn can_be_turned(self) -> bool {
        self.hurts_now() && self.target_hero().is_some()
    }
}
