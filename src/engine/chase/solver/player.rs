//! A simulated human player, whose losses rate a deal. He heads for the nearest gem, by moves that
//! he can see himself surviving for a few turns. On the way he fetches the keys and pulls the levers
//! that he needs for it.

use rustc_hash::FxHashMap;

use super::node::NodeId;
use super::search_problem::{SearchProblem, State};
use super::tours::{StepsByTarget, TourLengths, UNREACHABLE};
use crate::engine::chase::GemSet;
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
/// A player who sees at least this many turns ahead notices when a move would put a gem or the
/// parchment out of his reach for good.
const FORESIGHT_FOR_DEAD_ENDS: u8 = 4;

/// Plays one deal any number of times. `N` is the room for monsters of each kind, as in `State`.
pub(super) struct SimulatedPlayer<'a, const N: usize> {
    problem: &'a SearchProblem<'a>,
    tours: &'a TourLengths<'a>,
    /// Caches the states from which he can't avoid being caught, each with the turns within which
    /// that happens.
    doomed: FxHashMap<(NodeId, GemSet, [u64; N]), u8>,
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
    /// in which he is stuck, or that has gone on for far too long.
    pub(super) fn play(&mut self, foresight: u8, dice: &mut Dice) -> (State<N>, Outcome) {
        let (problem, mut state) = (self.problem, self.problem.state::<N>());
        let misjudged = |dice: &mut Dice, by| -> StepsByTarget {
            std::array::from_fn(|_| dice.below(by) as u16)
        };
        let (mut bias, mut detours) = (misjudged(dice, DISTANCE_ERROR), 0);
        let length = self.tours.length(state.potter, state.mechanisms, state.gems_left);
        for _ in 0..200 + 4 * u32::from(length) {
            if length == UNREACHABLE || self.is_stuck(&state) {
                break;
            }
            // After many detours he sometimes moves at random, or he could run in a circle for
            // ever.
            let moves_at_random = dice.chance((2 * detours).min(30));
            let mut preferred = problem.moves(state.potter, state.mechanisms).map(|to| {
                let steps = if moves_at_random {
                    0
                } else {
                    let mechanisms = problem.graph.after_move(state.potter, to, state.mechanisms);
                    self.tours.nearest(to, mechanisms, state.gems_left, &bias)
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
                    && !(sight >= FORESIGHT_FOR_DEAD_ENDS && self.is_stuck(&turn.0))
                    && self.survives(turn, sight - 1)
                {
                    return turn;
                }
            }
        }
        (state, Outcome::Caught)
    }

    /// Tells whether puzzle pieces keep him from a gem or from the parchment for good.
    fn is_stuck(&self, state: &State<N>) -> bool {
        self.problem.graph.has_puzzle_pieces
            && !self.tours.reaches_all(state.potter, state.mechanisms, state.gems_left)
    }

    /// Tells whether he can stay uncaught for `turns` more turns, by depth-first search.
    fn survives(&mut self, (state, outcome): (State<N>, Outcome), turns: u8) -> bool {
        self.work += 1;
        if outcome != Outcome::Playing || turns == 0 || self.work > self.deadline {
            return outcome != Outcome::Caught;
        }
        let key =
            (turns >= LEAST_CACHED_DEPTH).then(|| (state.potter, state.gems_left, state.key()));
        if key.and_then(|key| self.doomed.get(&key)).is_some_and(|caught_in| *caught_in <= turns) {
            return false;
        }
        for to in self.problem.moves(state.potter, state.mechanisms) {
            if self.problem.turn(state, to).is_some_and(|turn| self.survives(turn, turns - 1)) {
                return true;
            }
        }
        self.doomed.extend(key.map(|key| (key, turns)));
        false
    }
}
