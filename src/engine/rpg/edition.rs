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
}

impl Edition {
    pub(super) fn of(rules: Rules) -> Result<Self, Refusal> {
        match rules {
            Rules(1) => Ok(Self { has_dice_for_each_purpose: false, guardians_are_fresh: false }),
            Rules(2) => Ok(Self { has_dice_for_each_purpose: true, guardians_are_fresh: true }),
            unknown => Err(Refusal::UnknownRules(unknown)),
        }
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
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Streams(Vec<Dice>);

impl Streams {
    pub(super) fn new(seed: Seed, edition: Edition) -> Self {
        let others = if edition.has_dice_for_each_purpose { Purpose::Treasure as usize } else { 0 };
        let mut source = Dice::new(Seed(!seed.0));
        Self([Dice::new(seed)].into_iter().chain((0..others).map(|_| source.fork())).collect())
    }

    pub(super) fn of(&mut self, purpose: Purpose) -> &mut Dice {
        let stream = (purpose as usize).min(self.0.len() - 1);
        &mut self.0[stream]
    }
}
