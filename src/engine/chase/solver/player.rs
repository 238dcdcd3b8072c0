//! A simulated human player, whose losses rate a deal. He heads for the nearest gem, by moves that
//! he can see himself surviving for a few turns.

use rustc_hash::FxHashMap;

use super::node::NodeId;
use super::search_problem::{SearchProblem, State, StepsByTarget, TourLengths};
use crate::engine::dice::Dice;
use crate::engine::game::Outcome;

/// The most turns that he imagines to test one move. A move that he hasn't refuted by then seems
/// safe to him.
const MOST_LOOKAHEAD_WORK: u64 = 2_000;
/// A look ahead of fewer turns than this is quicker to repeat than to cache.
const LEAST_CACHED_DEPTH: u8 = 3;
/// He overestimates the distance to each gem by a random number of steps below this.
const DISTANCE_ERROR: usize = 4;
/// Each time that monsters have forced this many detours on him, he estimates the distances to the
/// gems again, which may send him to another gem.
const DETOURS_BEFORE_REPLANNING: u32 = 8;

/// Plays one deal any number of times. `N` is the room for monsters of each kind, as in `State`.
pub(super) struct SimulatedPlayer<'a, const N: usize> {
    problem: &'a SearchProblem<'a>,
    tours: &'a TourLengths,
    /// Caches the states from which he can't avoid being caught, each with the turns within which
    /// that happens.
    doomed: FxHashMap<State<N>, u8>,
    /// Counts the turns that he has imagined, over all his games.
    pub work: u64,
    /// The value of `work` at which he stops thinking about the current move.
    deadline: u64,
}

impl<'a, const N: usize> SimulatedPlayer<'a, N> {
    pub(super) fn new(problem: &'a SearchProblem, tours: &'a TourLengths) -> Self {
        Self { problem, tours, doomed: FxHashMap::default(), work: 0, deadline: 0 }
    }

    /// Plays one game, looking `foresight` turns ahead, and returns how it ended. He quits a game
    /// that has gone on for far too long.
    pub(super) fn play(&mut self, foresight: u8, dice: &mut Dice) -> (State<N>, Outcome) {
        let (problem, mut state) = (self.problem, self.problem.state::<N>());
        let misjudged = |dice: &mut Dice, by| -> StepsByTarget {
            std::array::from_fn(|_| dice.below(by) as u16)
        };
        let (mut bias, mut detours) = (misjudged(dice, DISTANCE_ERROR), 0);
        for _ in 0..200 + 4 * u32::from(self.tours.length(state.potter, state.gems_left)) {
            // After many detours he sometimes moves at random, or he could run in a circle for
            // ever.
            let moves_at_random = dice.chance((2 * detours).min(30));
            let mut preferred = problem.graph.moves(state.potter).map(|to| {
                let steps = if moves_at_random {
                    0
                } else {
                    self.tours.nearest(to, state.gems_left, &bias)
                };
                (to == NodeId::OUTSIDE, steps, dice.below(256) as u8, to)
            });
            preferred.sort_unstable();
            let (next, outcome) = self.choose(state, preferred.map(|ranked| ranked.3), foresight);
            if outcome != Outcome::Playing {
                return (next, outcome);
            }
            if next.gems_left != state.gems_left {
                bias = misjudged(dice, DISTANCE_ERROR);
                detours = 0;
            } else if next.potter != preferred[0].3 {
                detours += 1;
                if detours % DETOURS_BEFORE_REPLANNING == 0 {
                    bias = misjudged(dice, 2 * detours as usize);
                }
            }
            state = next;
        }
        (state, Outcome::Quit)
    }

    /// Plays the first of the `preferred` moves that he survives for `foresight` turns. If there is
    /// none, he plays the one that he survives for longest.
    fn choose(
        &mut self,
        state: State<N>,
        preferred: [NodeId; 5],
        foresight: u8,
    ) -> (State<N>, Outcome) {
        for sight in (1..=foresight).rev() {
            for to in preferred {
                self.deadline = self.work + MOST_LOOKAHEAD_WORK;
                if let Some(turn) = self.problem.turn(state, to)
                    && self.survives(turn, sight - 1)
                {
                    return turn;
                }
            }
        }
        (state, Outcome::Caught)
    }

    /// Tells whether he can stay uncaught for `turns` more turns, by depth-first search.
    fn survives(&mut self, (state, outcome): (State<N>, Outcome), turns: u8) -> bool {
        self.work += 1;
        if outcome != Outcome::Playing || turns == 0 || self.work > self.deadline {
            return outcome != Outcome::Caught;
        }
        let remembers = turns >= LEAST_CACHED_DEPTH;
        if remembers && self.doomed.get(&state).is_some_and(|caught_in| *caught_in <= turns) {
            return false;
        }
        for to in self.problem.graph.moves(state.potter) {
            if self.problem.turn(state, *to).is_some_and(|turn| self.survives(turn, turns - 1)) {
                return true;
            }
        }
        if remembers {
            self.doomed.insert(state, turns);
        }
        false
    }
}
