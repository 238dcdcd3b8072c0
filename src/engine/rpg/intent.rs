//! What a monster shows that it will do.

use super::{Deed, Fighter, HeroId, Move, Stance};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Intent {
    pub plan: Move,
    /// `None` where the deed has no one target.
    pub at: Option<Fighter>,
    /// The deed comes in the next round.
    pub is_winding_up: bool,
}

impl Intent {
    /// The one hero that it is aimed at.
    pub(crate) fn prey(self) -> Option<HeroId> {
        if let Some(Fighter::Hero(hero)) = self.at { Some(hero) } else { None }
    }

    pub(crate) fn threatens(self, hero: HeroId) -> bool {
        self.plan.deed == Deed::Sweep || self.prey() == Some(hero)
    }

    pub(crate) fn hurts_now(self) -> bool {
        self.plan.deed.hurts() && !self.is_winding_up
    }

    pub(crate) fn can_be_broken(self) -> bool {
        let Move { deed, wind_up, stance, .. } = self.plan;
        (wind_up || !deed.hurts()) && deed != Deed::Reel && stance != Some(Stance::Unshakable)
    }

    pub(crate) fn can_be_turned(self) -> bool {
        self.hurts_now() && self.prey().is_some()
    }
}
