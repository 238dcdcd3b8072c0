//! What the round will cost as things stand, and with the action that the player points at.

use crate::engine::rpg::{Action, Fighter, HeroId, Means, Reach, Rpg, Tableau};

/// What the player is about to do.
#[derive(Clone, Copy)]
pub(crate) struct Aim {
    pub hero: HeroId,
    /// The rules may refuse it.
    pub action: Action,
}

impl Aim {
    pub(crate) fn is_at(self, fighter: Fighter, game: &Rpg) -> bool {
        match self.action {
            Action::Attack(_, foe) | Action::Cast(_, _, foe) => fighter == foe.into(),
            Action::Use(hero, skill, target) => match game.party()[hero].skill(skill) {
                Some(skill) if skill.reach == Reach::Foes => matches!(fighter, Fighter::Monster(_)),
                _ => fighter == target,
            },
            _ => false,
        }
    }

    pub(super) fn means(self, game: &Rpg) -> Option<Means> {
        let hero = &game.party()[self.hero];
        match self.action {
            Action::Attack(..) => Some(Means::ATTACK),
            Action::Cast(_, slot, _) => Some(Means::Spell(hero.bag[slot].item)),
            Action::Use(_, skill, _) => Means::of_skill(hero.skill(skill)?),
            _ => None,
        }
    }
}

/// The battle now and at three later moments, all worked out with the worst luck.
pub(super) struct Outlook {
    pub now: Tableau,
    /// The end of the round, if no hero did anything more.
    pub unanswered: Tableau,
    /// The moment just after the planned action.
    pub next: Tableau,
    /// The end of the round, if the planned action is the last that a hero takes.
    pub answered: Tableau,
}

impl Outlook {
    pub(super) fn of(game: &Rpg, aim: Option<Aim>) -> Option<Self> {
        let now = Tableau::of(game)?;
        let action = aim.map(|aim| aim.action).filter(|action| game.check(*action).is_ok());
        let next = action.into_iter().fold(now.clone(), Tableau::after);
        let [unanswered, answered] = [&now, &next].map(|it| it.clone().after_monsters());
        Some(Self { now, unanswered, next, answered })
    }
}
