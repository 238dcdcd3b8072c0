//! A monster. Spell effects are only counters, so their end restores the exact old value.

use super::{Kind, School, Span, tuning};

/// What makes a battle's monsters stronger than their level.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Menace {
    pub extra_heroes: u32,
    pub streak: u32,
    pub guardians: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Monster {
    pub kind: Kind,
    pub level: u32,
    /// Which of the names it has.
    pub name: usize,
    pub guardian: bool,
    pub hp: u32,
    pub max_hp: u32,
    usual_damage: u32,
    /// The rounds left of each school's effect.
    pub(super) effects: [u32; 3],
}

impl Monster {
    pub(super) fn new(kind: Kind, level: u32, name: usize, menace: Menace) -> Self {
        let numbers = tuning::monster(kind);
        let guardian = menace.guardians;
        let might = 100
            + menace.streak * tuning::STREAK_PERCENT_PER_WIN
            + if guardian { tuning::GUARDIAN_PERCENT } else { 0 };
        let crowd = 100 + menace.extra_heroes * tuning::DAMAGE_PERCENT_PER_EXTRA_HERO;
        let max_hp = numbers.hp.percent_at(might, level);
        let usual_damage = numbers.damage.percent_at(might * crowd / 100, level);
        Self { kind, level, name, guardian, hp: max_hp, max_hp, usual_damage, effects: [0; 3] }
    }

    /// The same monster for a new attempt: at its hero's level, with the same share of its HP.
    pub(super) fn met_again(self, level: u32, menace: Menace) -> Self {
        let fresh = Self::new(self.kind, level, self.name, menace);
        Self { hp: (self.hp * fresh.max_hp).div_ceil(self.max_hp), ..fresh }
    }

    pub(crate) fn is_standing(&self) -> bool {
        self.hp > 0
    }

    /// This one included.
    pub(crate) fn rounds_left(&self, school: School) -> u32 {
        self.effects[school as usize]
    }

    pub(crate) fn damage(&self) -> Span {
        let middle = self.lowered(self.usual_damage, School::Ice, tuning::ICE_LEAVES_PERCENT);
        Span::around(middle, tuning::MONSTER_SPREAD_PERCENT)
    }

    pub(crate) fn defence(&self) -> u32 {
        let usual = tuning::monster(self.kind).defence.at(self.level);
        self.lowered(usual, School::Fire, tuning::FIRE_LEAVES_PERCENT)
    }

    /// In percent.
    pub(crate) fn dodge(&self) -> u32 {
        let numbers = tuning::monster(self.kind);
        let usual = numbers.dodge + self.level / numbers.levels_for_a_dodge_point;
        self.lowered(usual, School::Lightning, tuning::LIGHTNING_LEAVES_PERCENT)
    }

    fn lowered(&self, usual: u32, school: School, percent_left: u32) -> u32 {
        if self.rounds_left(school) > 0 { usual * percent_left / 100 } else { usual }
    }
}
