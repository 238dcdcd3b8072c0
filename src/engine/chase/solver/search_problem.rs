//! One game as the solver sees it, with its cells replaced by the nodes of a `CellGraph`, and a
//! lower bound on the turns that it takes to win.

use super::graph::CellGraph;
use super::node::NodeId;
use super::pairs::Pair;
use crate::engine::chase::turn::{Pickup, turn};
use crate::engine::chase::{Chase, GemSet, MOST_GEMS, PerMonster, Position, Traal};
use crate::engine::game::Outcome;

/// A position with room for `N` monsters of each kind. The monsters that the level lacks stand on
/// `NodeId::OUTSIDE`, where they never matter.
pub(crate) type State<const N: usize> = Position<NodeId, [NodeId; N], [Traal<NodeId>; N]>;

/// A game to be solved: its current position, and where its gems and parchment lie.
pub(crate) struct SearchProblem<'a> {
    pub graph: &'a CellGraph,
    pub start: Position<NodeId, PerMonster<NodeId>, PerMonster<Traal<NodeId>>>,
    /// Every gem of the deal, taken or not, in the order of a `GemSet`'s bits.
    pub gems: Vec<NodeId>,
    pub parchment: NodeId,
    /// For each node, the set of the one gem that was dealt there, or the empty set.
    gem_at: Vec<GemSet>,
}

impl<'a> SearchProblem<'a> {
    pub(crate) fn new(graph: &'a CellGraph, game: &Chase) -> Self {
        let Position { potter, gnomes, traals, gems_left } = game.position;
        let gems: Vec<NodeId> = game.spawns.gems.iter().map(|gem| graph.node(*gem)).collect();
        let mut gem_at = vec![GemSet::default(); graph.node_count()];
        for (gem, node) in gems.iter().enumerate() {
            gem_at[node.index()] = GemSet::default().with(gem);
        }
        let traals =
            traals.into_iter().map(|Traal { cell, heading, mode }| match graph.node(cell) {
                NodeId::OUTSIDE => Traal::at(NodeId::OUTSIDE),
                cell => Traal { cell, heading, mode },
            });
        let gnomes = gnomes.into_iter().map(|gnome| graph.node(gnome)).collect();
        let start =
            Position { potter: graph.node(potter), gnomes, traals: traals.collect(), gems_left };
        Self { graph, start, gems, parchment: graph.node(game.spawns.parchment), gem_at }
    }

    /// Tells whether there is at most one monster of each kind, so that a `State<1>` has room.
    pub(crate) fn has_at_most_one_of_each(&self) -> bool {
        self.start.gnomes.len().max(self.start.traals.len()) <= 1
    }

    pub(crate) fn without_gems(mut self) -> Self {
        self.gem_at.fill(GemSet::default());
        self.gems.clear();
        self.start.gems_left = GemSet::default();
        self
    }

    #[inline]
    pub(crate) fn gem_at(&self, node: NodeId) -> GemSet {
        self.gem_at[node.index()]
    }

    /// Returns the starting position, padded to `N` monsters of each kind.
    pub(crate) fn state<const N: usize>(&self) -> State<N> {
        let Position { potter, gnomes, traals, gems_left } = self.start;
        let gnomes =
            std::array::from_fn(|index| gnomes.get(index).copied().unwrap_or(NodeId::OUTSIDE));
        let traal = |index| traals.get(index).copied().unwrap_or(Traal::at(NodeId::OUTSIDE));
        Position { potter, gnomes, traals: std::array::from_fn(traal), gems_left }
    }

    /// Pairs Potter's start with each Gnome's. With no Gnome, it gives one pair whose Gnome stands
    /// on `NodeId::OUTSIDE`.
    pub(crate) fn pairs(&self) -> impl Iterator<Item = Pair> {
        let Position { potter, gnomes, .. } = self.start;
        let absent = gnomes.is_empty().then_some(NodeId::OUTSIDE);
        gnomes.into_iter().chain(absent).map(move |gnome| Pair { potter, gnome })
    }

    /// Returns the gems that Potter stands on in any of `pairs`.
    #[inline]
    pub(crate) fn gems_under(&self, pairs: &[Pair]) -> GemSet {
        GemSet(pairs.iter().fold(0, |gems, pair| gems | self.gem_at[pair.potter.index()].0))
    }

    /// Plays the turn that takes Potter to `potter`. Returns `None` if that is a wall.
    #[inline(always)]
    pub(crate) fn turn<const N: usize>(
        &self,
        state: State<N>,
        potter: NodeId,
    ) -> Option<(State<N>, Outcome)> {
        let pickup =
            Pickup { gem: self.gem_at[potter.index()], is_parchment: potter == self.parchment };
        (potter != NodeId::OUTSIDE).then(|| turn(state, potter, pickup, self.graph))
    }
}

/// The fewest steps in which Potter can collect any set of gems and then reach the parchment, if
/// there were no monsters. This is a travelling salesman problem, solved by the Held–Karp method.
pub(crate) struct TourLengths {
    /// For each node, the steps from there to each target.
    distances: Vec<StepsByTarget>,
    /// For each set of gems left, and each target that may come next, the steps from that target to
    /// the end of the game. It is `u16::MAX` for the other targets.
    onward: Vec<StepsByTarget>,
}

/// A number of steps for each target: the gems first, and the parchment at `PARCHMENT_INDEX`. The
/// array is longer than needed, so that it fills vector registers.
pub(crate) type StepsByTarget = [u16; 16];
const PARCHMENT_INDEX: usize = MOST_GEMS;
const UNREACHABLE: StepsByTarget = [u16::MAX; 16];

impl TourLengths {
    pub(crate) fn new(problem: &SearchProblem) -> Self {
        let mut distances = vec![UNREACHABLE; problem.graph.node_count()];
        for (target, stop) in
            problem.gems.iter().copied().enumerate().chain([(PARCHMENT_INDEX, problem.parchment)])
        {
            for (by_target, distance) in distances.iter_mut().zip(problem.graph.distances(stop)) {
                by_target[target] = distance;
            }
        }
        let mut tours = Self { distances, onward: vec![UNREACHABLE; 1 << problem.gems.len()] };
        tours.onward[0][PARCHMENT_INDEX] = 0;
        for gems_left in GemSet::every(problem.gems.len()) {
            for gem in gems_left.gems() {
                let rest = gems_left.without(GemSet::default().with(gem));
                tours.onward[usize::from(gems_left.0)][gem] = tours.length(problem.gems[gem], rest);
            }
        }
        tours
    }

    /// Returns the steps to the nearest of `gems_left`, or to the parchment if none is left. Each
    /// target seems farther than it is by its entry in `bias`.
    pub(crate) fn nearest(&self, from: NodeId, gems_left: GemSet, bias: &StepsByTarget) -> u16 {
        let (steps, onward) =
            (&self.distances[from.index()], &self.onward[usize::from(gems_left.0)]);
        let seeming = |target: usize| {
            if onward[target] == u16::MAX {
                u16::MAX
            } else {
                steps[target].saturating_add(bias[target])
            }
        };
        (0..steps.len()).map(seeming).fold(u16::MAX, u16::min)
    }

    /// Returns the fewest steps from `from`, over all of `gems_left`, to the parchment.
    #[inline]
    pub(crate) fn length(&self, from: NodeId, gems_left: GemSet) -> u16 {
        let by_target =
            self.distances[from.index()].iter().zip(&self.onward[usize::from(gems_left.0)]);
        by_target.fold(u16::MAX, |best, (there, onward)| best.min(there.saturating_add(*onward)))
    }
}
