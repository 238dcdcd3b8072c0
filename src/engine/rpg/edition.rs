//! Where the versions of the rules differ.

use super::Refusal;
use crate::engine::dice::{Dice, Seed};
use crate::engine::game::Rules;

#[derive(Clone, Copy, Debug)]
pub(super) struct Edition {
    /// Otherwise one stream serves every purpose.
    has_dice_for_each_purpose: bool,
    /// Otherwise the last block's survivors become its guardians, wounds and all.
    pub guardians_are_fresh: bool,
    pub has_expedition: bool,
}

impl Edition {
    pub(super) fn of(rules: Rules) -> Result<Self, Refusal> {
        let is_second = match rules {
            Rules(1) => false,
            Rules(2) => true,
            unknown => return Err(Refusal::UnknownRules(unknown)),
        };
        Ok(Self {
            has_dice_for_each_purpose: is_second,
            guardians_are_fresh: is_second,
            has_expedition: is_second,
        })
    }
}

/// What dice are rolled for. Each one's number picks its stream, so new ones go last.
#[derive(Clone, Copy)]
pub(super) enum Purpose {
    /// The seed's own stream, so that it gives one world under all rules.
    World,
    Ambushes,
    Monsters,
    Blows,
    Markets,
    Treasure,
    Perks,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Streams(Vec<Dice>);

impl Streams {
    pub(super) fn new(seed: Seed, edition: Edition) -> Self {
        let others = if edition.has_dice_for_each_purpose { Purpose::Perks as usize } else { 0 };
        let mut source = Dice::new(Seed(!seed.0));
        Self([Dice::new(seed)].into_iter().chain((0..others).map(|_| source.fork())).collect())
    }

    pub(super) fn of(&mut self, purpose: Purpose) -> &mut Dice {
        let stream = (purpose as usize).min(self.0.len() - 1);
        &mut self.0[stream]
    }
}
