//! What the round will cost as things stand, and with the action that the player points at.

use crate::engine::rpg::{Action, BattleSnapshot, BlowForecast, Fighter, HeroId, Reach, Rpg};

/// What the player is about to do.
#[derive(Clone, Copy)]
pub(crate) struct PlannedAction {
    pub hero: HeroId,
    /// The rules may refuse it.
    pub action: Action,
}

impl PlannedAction {
    pub(crate) fn targets(self, fighter: Fighter, game: &Rpg) -> bool {
        match self.action {
            Action::Attack(_, foe) | Action::Cast(_, _, foe) => fighter == foe.into(),
            Action::Use(hero, skill, target) => match game.party()[hero].skill(skill) {
                Some(skill) if skill.reach == Reach::Foes => matches!(fighter, Fighter::Monster(_)),
                Some(skill) if skill.reach == Reach::Friends => matches!(fighter, Fighter::Hero(_)),
                _ => fighter == target,
            },
            _ => false,
        }
    }
}

/// The battle now and at three later moments, all worked out with the worst luck for the heroes.
pub(super) struct RoundForecast {
    pub now: BattleSnapshot,
    /// The end of the round, if no hero did anything more.
    pub without_action: BattleSnapshot,
    /// The moment just after the planned action.
    pub next: BattleSnapshot,
    /// The end of the round, if the planned action is the last that a hero takes.
    pub with_action: BattleSnapshot,
    /// The blows of the planned action, with their whole ranges.
    pub blows: Vec<BlowForecast>,
}

impl RoundForecast {
    pub(super) fn of(game: &Rpg, aim: Option<PlannedAction>) -> Option<Self> {
        let now = BattleSnapshot::of(game)?;
        let action = aim.map(|aim| aim.action).filter(|action| game.check(*action).is_ok());
        let next = action.into_iter().fold(now.clone(), BattleSnapshot::after);
        let [without_action, with_action] = [&now, &next].map(|it| it.clone().after_monsters());
        let blows = action.map_or_else(Vec::new, |action| now.clone().blows_of(action));
        Some(Self { now, without_action, next, with_action, blows })
    }
}
