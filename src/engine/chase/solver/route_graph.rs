//! The quickest ways between the states of a search. The shortest wins are counted and read from
//! them.

use rustc_hash::FxHashMap;

use super::node::NodeId;
use crate::engine::chase::Move;

/// Shortest routes are counted up to this number.
pub(crate) const MOST_ROUTES: u16 = 1000;

/// The number of a state, in the order in which the search reached them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct StateIndex(pub u32);

/// A move that was the quickest known way to a state when it was found.
#[derive(Clone, Copy)]
struct RouteStep {
    from: StateIndex,
    to: StateIndex,
    action: Move,
    /// The node that the move takes Potter to.
    potter: NodeId,
}

/// The moves between states. All moves to a state must be added before the first move from it.
pub(super) struct RouteGraph {
    /// For each state, the fewest turns in which it is known to be reached.
    turns: Vec<u16>,
    steps: Vec<RouteStep>,
    /// The last moves of the wins. They lead to no state, so their `to` means nothing.
    wins: Vec<RouteStep>,
}

impl RouteGraph {
    pub(super) const START: StateIndex = StateIndex(0);

    pub(super) fn new() -> Self {
        Self { turns: vec![0], steps: Vec::new(), wins: Vec::new() }
    }

    /// Adds a state to which no way is known yet.
    pub(super) fn add_state(&mut self) -> StateIndex {
        self.turns.push(u16::MAX);
        StateIndex(self.turns.len() as u32 - 1)
    }

    #[inline]
    pub(super) fn turns_to(&self, state: StateIndex) -> u16 {
        self.turns[state.0 as usize]
    }

    #[inline]
    pub(super) fn add_move(
        &mut self,
        from: StateIndex,
        action: Move,
        potter: NodeId,
        to: StateIndex,
    ) {
        self.turns[to.0 as usize] = self.turns_to(from) + 1;
        self.steps.push(RouteStep { from, to, action, potter });
    }

    pub(super) fn add_win(&mut self, from: StateIndex, action: Move, potter: NodeId) {
        self.wins.push(RouteStep { from, to: from, action, potter });
    }

    pub(super) fn has_a_win(&self) -> bool {
        !self.wins.is_empty()
    }

    /// Counts the different sequences of moves that win, up to `MOST_ROUTES`.
    pub(super) fn route_count(&self) -> u16 {
        let mut counts = vec![0; self.turns.len()];
        counts[Self::START.0 as usize] = 1;
        for RouteStep { from, to, .. } in self.quickest_steps() {
            counts[to.0 as usize] =
                MOST_ROUTES.min(counts[to.0 as usize] + counts[from.0 as usize]);
        }
        self.wins.iter().fold(0, |sum, win| MOST_ROUTES.min(sum + counts[win.from.0 as usize]))
    }

    /// Returns up to `most` different wins. In as few turns as possible, each has Potter where an
    /// earlier one had him in the same turn.
    pub(super) fn different_routes(&self, most: usize) -> Vec<Vec<Move>> {
        let (mut routes, mut uses) = (Vec::new(), FxHashMap::<(u16, NodeId), u32>::default());
        for _ in 0..most {
            let place = |step: &RouteStep| (self.turns_to(step.from), step.potter);
            let steps = self.cheapest_route(|step| uses.get(&place(step)).copied().unwrap_or(0));
            steps.iter().for_each(|step| *uses.entry(place(step)).or_default() += 1);
            let moves = Vec::from_iter(steps.iter().map(|step| step.action));
            if !routes.contains(&moves) {
                routes.push(moves);
            }
        }
        routes
    }

    /// Returns the steps of the win for which the sum of `cost` is least.
    fn cheapest_route(&self, cost: impl Fn(&RouteStep) -> u32) -> Vec<&RouteStep> {
        let mut best: Vec<(u32, Option<&RouteStep>)> = vec![(u32::MAX, None); self.turns.len()];
        best[Self::START.0 as usize].0 = 0;
        for step in self.quickest_steps() {
            let total = best[step.from.0 as usize].0 + cost(step);
            if total < best[step.to.0 as usize].0 {
                best[step.to.0 as usize] = (total, Some(step));
            }
        }
        let last = self.wins.iter().min_by_key(|win| best[win.from.0 as usize].0);
        let mut steps =
            Vec::from_iter(std::iter::successors(last, |step| best[step.from.0 as usize].1));
        steps.reverse();
        steps
    }

    /// Lists the moves that no later way has beaten, each after all those that lead to its start.
    fn quickest_steps(&self) -> impl Iterator<Item = &RouteStep> {
        self.steps.iter().filter(|step| self.turns_to(step.from) + 1 == self.turns_to(step.to))
    }
}
