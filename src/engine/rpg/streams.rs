//! A game's dice. Each purpose rolls its own stream, so that a battle doesn't change what a market
//! stocks.

use super::Ruleset;
use crate::engine::dice::{Dice, Seed};

/// What dice are rolled for. The number picks the stream, so it must never change. A new purpose
/// takes the next free number, and the compiler refuses one that is taken.
#[derive(Clone, Copy)]
pub(super) enum DicePurpose {
    /// This is the seed's own stream, so that a seed gives the same world under all rules.
    World = 0,
    Ambushes = 1,
    Monsters = 2,
    Blows = 3,
    Markets = 4,
    Treasure = 5,
    Perks = 6,
    Rewards = 7,
}

/// The state of all the dice of one game.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum DiceStreams {
    /// Under rules 1, every purpose rolls the same dice.
    Shared(Dice),
    /// Streams are forked from `source`, in the order of their numbers, when first needed.
    PerPurpose { streams: Vec<Dice>, source: Dice },
}

impl DiceStreams {
    pub(super) fn new(seed: Seed, ruleset: Ruleset) -> Self {
        if ruleset.has_dice_for_each_purpose {
            Self::PerPurpose { streams: vec![Dice::new(seed)], source: Dice::new(Seed(!seed.0)) }
        } else {
            Self::Shared(Dice::new(seed))
        }
    }

    pub(super) fn of(&mut self, purpose: DicePurpose) -> &mut Dice {
        self.numbered(purpose as usize)
    }

    fn numbered(&mut self, number: usize) -> &mut Dice {
        match self {
            Self::Shared(dice) => dice,
            Self::PerPurpose { streams, source } => {
                while streams.len() <= number {
                    streams.push(source.fork());
                }
                &mut streams[number]
            }
        }
    }
}

#[test]
fn a_purpose_that_is_added_gets_dice_of_its_own_and_moves_no_others() {
    let fresh = || DiceStreams::new(Seed(9), Ruleset::newest());
    let (mut streams, added) = (fresh(), DicePurpose::Rewards as usize + 1);
    let first_roll = streams.numbered(added).fork_seed();
    for number in 0..added {
        assert_eq!(streams.numbered(number), fresh().numbered(number));
        assert_ne!(streams.numbered(number).fork_seed(), first_roll);
    }
}
