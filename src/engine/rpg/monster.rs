//! A monster. Spell effects are only counters, so their end restores the exact old value.

use super::{
    Breed, Content, DamageRange, Intent, MonsterFamily, MonsterMove, School, Stance, StatPercents,
};

/// What makes the monsters of Explorer and Skirmish stronger than their level.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct MonsterBoost {
    pub extra_heroes: u32,
    pub streak: u32,
    pub guardians: bool,
}

/// One monster in a battle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct RpgMonster {
    pub breed: Breed,
    pub level: u32,
    /// The number that picks its name from the list of names, in Explorer and Skirmish.
    pub name: usize,
    /// It is stronger than its breed: one of Explorer's last monsters, or an elite.
    pub guardian: bool,
    pub hp: u32,
    pub max_hp: u32,
    /// Damage is taken from this before it is taken from HP.
    pub shield: u32,
    /// Its damage is raised by this many percent.
    pub fury: u32,
    pub intent: Intent,
    /// Its intent was broken in this round, so it takes more damage.
    pub is_broken: bool,
    /// Its place in its breed's cycle of moves.
    pub(super) moves_made: usize,
    usual_damage: u32,
    content: &'static Content,
    /// The rounds that each spell effect has left, indexed by `School`.
    pub(super) effects: [u32; 3],
}

impl RpgMonster {
    pub(super) fn of(
        content: &'static Content,
        breed: Breed,
        level: u32,
        percents: StatPercents,
    ) -> Self {
        let max_hp = breed.hp.percent_at(percents.hp_percent, level);
        Self {
            breed,
            level,
            name: 0,
            guardian: false,
            hp: max_hp,
            max_hp,
            shield: 0,
            fury: 0,
            intent: Intent::default(),
            is_broken: false,
            moves_made: 0,
            usual_damage: breed.damage.percent_at(percents.damage_percent, level),
            content,
            effects: [0; 3],
        }
    }

    /// Makes a monster for Explorer or Skirmish, which have one breed of each family.
    pub(super) fn new(
        content: &'static Content,
        family: MonsterFamily,
        level: u32,
        name: usize,
        boost: MonsterBoost,
    ) -> Self {
        let breed = content.breeds().find(|it| it.family == family && it.floor.is_none());
        let guardian = boost.guardians;
        let hp_percent = 100
            + boost.streak * content.numbers.streak_percent_per_win
            + if guardian { content.numbers.guardian_percent } else { 0 };
        let party_percent =
            100 + boost.extra_heroes * content.numbers.damage_percent_per_extra_hero;
        let percents =
            StatPercents { hp_percent, damage_percent: hp_percent * party_percent / 100 };
        Self {
            name,
            guardian,
            ..Self::of(content, breed.expect("each kind has one"), level, percents)
        }
    }

    /// Returns the same monster for a new attempt, at `level` and with the same share of its HP.
    pub(super) fn met_again(self, level: u32, boost: MonsterBoost) -> Self {
        let fresh = Self::new(self.content, self.breed.family, level, self.name, boost);
        Self { hp: (self.hp * fresh.max_hp).div_ceil(self.max_hp), ..fresh }
    }

    pub(crate) fn is_standing(&self) -> bool {
        self.hp > 0
    }

    /// Returns how many rounds the school's effect has left, the current one included.
    pub(crate) fn rounds_left(&self, school: School) -> u32 {
        self.effects[school as usize]
    }

    /// Returns the damage of a move of power 100, before the target's defence.
    pub(crate) fn damage(&self) -> DamageRange {
        let roused = self.usual_damage * (100 + self.fury) / 100;
        let middle = self.lowered(roused, School::Ice, self.content.numbers.ice_leaves_percent);
        DamageRange::around(middle, self.breed.variance.spread)
    }

    /// Returns what its intent deals before the target's defence, or heals, or shields.
    pub(crate) fn blow(&self) -> DamageRange {
        let power = self.intent.plan.power;
        self.damage().percent(match self.stance() {
            // A quarter of the blow is left even if the shell is gone.
            Some(Stance::Bursting) => {
                power / 4 + power * 3 / 4 * self.shield.min(self.shell()) / self.shell()
            }
            _ => power,
        })
    }

    /// Returns the strength of a new shell.
    pub(crate) fn shell(&self) -> u32 {
        (self.max_hp * self.content.expedition.shell_percent / 100).max(1)
    }

    /// Returns the HP that its intent's poison would take in each round.
    pub(crate) fn poison(&self) -> u32 {
        (self.damage().middle() * self.intent.plan.poison).div_ceil(100)
    }

    pub(crate) fn defence(&self) -> u32 {
        self.lowered(
            self.breed.defence.at(self.level),
            School::Fire,
            self.content.numbers.fire_leaves_percent,
        )
    }

    pub(crate) fn stance(&self) -> Option<Stance> {
        let is_pinned = self.rounds_left(School::Lightning) > 0;
        self.intent.plan.stance.filter(|stance| !(is_pinned && *stance == Stance::Evading))
    }

    /// Returns its chance to dodge, in percent.
    pub(crate) fn dodge(&self) -> u32 {
        if self.stance() == Some(Stance::Evading) {
            return self.content.expedition.evasion_percent;
        }
        let usual = self.breed.variance.dodge_at(self.level);
        self.lowered(usual, School::Lightning, self.content.numbers.lightning_leaves_percent)
    }

    pub(super) fn next_move(&mut self) -> MonsterMove {
        self.moves_made += 1;
        self.breed.moves[(self.moves_made - 1) % self.breed.moves.len()]
    }

    pub(super) fn inflict(&mut self, school: School) {
        if self.is_standing() {
            self.effects[school as usize] = self.content.numbers.effect_rounds;
        }
    }

    /// Restores up to `hp`, and returns how much it gained.
    pub(super) fn heal(&mut self, hp: u32) -> u32 {
        let gain = hp.min(self.max_hp - self.hp);
        self.hp += gain;
        gain
    }

    fn lowered(&self, usual: u32, school: School, percent_left: u32) -> u32 {
        if self.rounds_left(school) > 0 { usual * percent_left / 100 } else { usual }
    }
}
