//! A simulated player. He heads for the nearest gem, by moves that he can see himself surviving
//! for a few turns.

use rustc_hash::FxHashMap;

use super::quest::{Lanes, Quest, State, Tours};
use super::spot::Spot;
use crate::engine::dice::Dice;
use crate::engine::game::Outcome;

/// The turns that he imagines for one move. What he hasn't refuted by then seems safe.
const MOST_IMAGINED: u64 = 2_000;
/// A shorter look ahead is quicker to repeat than to remember.
const WORTH_REMEMBERING: u8 = 3;
/// He misjudges the way to each gem by fewer steps than this.
const SLOPPINESS: usize = 4;
/// After so many moves that he would rather not have made, he thinks again about the gems.
const PATIENCE: u32 = 8;

pub(super) struct Player<'a, const N: usize> {
    quest: &'a Quest<'a>,
    tours: &'a Tours,
    /// Positions from which he is caught within so many turns.
    doomed: FxHashMap<State<N>, u8>,
    pub work: u64,
    /// The `work` at which he stops thinking about this move.
    deadline: u64,
}

impl<'a, const N: usize> Player<'a, N> {
    pub(super) fn new(quest: &'a Quest, tours: &'a Tours) -> Self {
        Self { quest, tours, doomed: FxHashMap::default(), work: 0, deadline: 0 }
    }

    /// The end of one game. He quits one that has gone on for far too long.
    pub(super) fn play(&mut self, foresight: u8, dice: &mut Dice) -> (State<N>, Outcome) {
        let (quest, mut state) = (self.quest, self.quest.state::<N>());
        let misjudged =
            |dice: &mut Dice, by| -> Lanes { std::array::from_fn(|_| dice.below(by) as u16) };
        let (mut bias, mut detours) = (misjudged(dice, SLOPPINESS), 0);
        for _ in 0..200 + 4 * u32::from(self.tours.length(state.potter, state.left)) {
            // Chance gets him out of a circle that he would otherwise run for ever.
            let is_restless = dice.chance((2 * detours).min(30));
            let mut wishes = quest.arena.moves(state.potter).map(|to| {
                let steps = if is_restless { 0 } else { self.tours.nearest(to, state.left, &bias) };
                (to == Spot::OUTSIDE, steps, dice.below(256) as u8, to)
            });
            wishes.sort_unstable();
            let (next, outcome) = self.choose(state, wishes.map(|wish| wish.3), foresight);
            if outcome != Outcome::Playing {
                return (next, outcome);
            }
            if next.left != state.left {
                (bias, detours) = (misjudged(dice, SLOPPINESS), 0);
            } else if next.potter != wishes[0].3 {
                detours += 1;
                if detours % PATIENCE == 0 {
                    bias = misjudged(dice, 2 * detours as usize);
                }
            }
            state = next;
        }
        (state, Outcome::Quit)
    }

    /// The first of `wishes` that he survives for as long as he can see. If none, he flees.
    fn choose(&mut self, state: State<N>, wishes: [Spot; 5], foresight: u8) -> (State<N>, Outcome) {
        for sight in (1..=foresight).rev() {
            for to in wishes {
                self.deadline = self.work + MOST_IMAGINED;
                if let Some(turn) = self.quest.turn(state, to)
                    && self.survives(turn, sight - 1)
                {
                    return turn;
                }
            }
        }
        (state, Outcome::Caught)
    }

    fn survives(&mut self, (state, outcome): (State<N>, Outcome), turns: u8) -> bool {
        self.work += 1;
        if outcome != Outcome::Playing || turns == 0 || self.work > self.deadline {
            return outcome != Outcome::Caught;
        }
        let remembers = turns >= WORTH_REMEMBERING;
        if remembers && self.doomed.get(&state).is_some_and(|within| *within <= turns) {
            return false;
        }
        for to in self.quest.arena.moves(state.potter) {
            if self.quest.turn(state, *to).is_some_and(|turn| self.survives(turn, turns - 1)) {
                return true;
            }
        }
        if remembers {
            self.doomed.insert(state, turns);
        }
        false
    }
}
