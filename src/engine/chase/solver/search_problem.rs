//! One game as the solver sees it, with its cells replaced by the nodes of a `CellGraph`.

use super::graph::CellGraph;
use super::node::NodeId;
use crate::engine::chase::puzzle::{Mechanisms, Walker};
use crate::engine::chase::turn::Pickup;
use crate::engine::chase::{Chase, GemSet, PerMonster, Position, Traal, TraalMode};
use crate::engine::game::Outcome;

/// A position with room for `N` monsters of each kind. The Gnomes and Traals that the level lacks
/// stand on `NodeId::OUTSIDE`, where they never matter.
pub(crate) type State<const N: usize> =
    Position<NodeId, [NodeId; N], [Traal<NodeId>; N], [Option<NodeId>; N]>;

impl<const N: usize> State<N> {
    /// Packs the monsters and the mechanisms into numbers, with `traals` in place of the Traals.
    /// Monsters of one kind are interchangeable, so their order makes no difference.
    #[inline(always)]
    pub(super) fn key_with(self, mut traals: [u32; N]) -> [u64; N] {
        let mut gnomes = self.gnomes;
        let mut ogres = self.ogres.map(Option::unwrap_or_default);
        gnomes.sort_unstable();
        traals.sort_unstable();
        ogres.sort_unstable();
        std::array::from_fn(|it| {
            u64::from(gnomes[it].0)
                | u64::from(traals[it]) << 16
                | u64::from(ogres[it].0) << 40
                | (self.mechanisms.index() as u64) << 55
        })
    }

    /// Packs all but Potter and the gems into numbers.
    #[inline(always)]
    pub(super) fn key(self) -> [u64; N] {
        self.key_with(self.traals.map(|traal| {
            let heading = traal.heading.map_or(4, |dir| dir as u32);
            let counter = match traal.mode {
                TraalMode::Ready => 0,
                TraalMode::Resting { moves_left } => moves_left,
                TraalMode::Chasing { moves_left } => TraalMode::REST_MOVES + moves_left,
            };
            u32::from(traal.cell.0) | heading << 16 | u32::from(counter) << 19
        }))
    }
}

/// A game to be solved: its current position, and where its gems and parchment lie.
#[derive(Clone)]
pub(crate) struct SearchProblem<'a> {
    pub graph: &'a CellGraph,
    pub start: Position<NodeId, PerMonster<NodeId>, PerMonster<Traal<NodeId>>, PerMonster<NodeId>>,
    /// Every gem of the deal, taken or not, in the order of a `GemSet`'s bits.
    pub gems: Vec<NodeId>,
    pub parchment: NodeId,
    /// For each node, the set of the one gem that was dealt there, or the empty set.
    gem_at: Vec<GemSet>,
}

impl<'a> SearchProblem<'a> {
    pub(crate) fn new(graph: &'a CellGraph, game: &Chase) -> Self {
        let Position { potter, gnomes, traals, ogres, gems_left, mechanisms } = game.position;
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
        let ogres = ogres.into_iter().map(|ogre| ogre.map_or(NodeId::OUTSIDE, |it| graph.node(it)));
        let start = Position {
            potter: graph.node(potter),
            gnomes: gnomes.into_iter().map(|gnome| graph.node(gnome)).collect(),
            traals: traals.collect(),
            ogres: ogres.collect(),
            gems_left,
            mechanisms,
        };
        Self { graph, start, gems, parchment: graph.node(game.spawns.parchment), gem_at }
    }

    /// Tells whether there is at most one monster of each kind, so that a `State<1>` has room.
    pub(crate) fn has_at_most_one_of_each(&self) -> bool {
        self.start.gnomes.len().max(self.start.traals.len()).max(self.start.ogres.len()) <= 1
    }

    /// Counts the monsters that could ever pull a lever.
    pub(crate) fn monsters_with_a_lever(&self) -> usize {
        let Position { gnomes, traals, ogres, .. } = self.start;
        let monsters = gnomes.into_iter().chain(ogres).chain(traals.into_iter().map(|it| it.cell));
        monsters.filter(|node| self.graph.has_lever && *node != NodeId::OUTSIDE).count()
    }

    pub(crate) fn without_gems(mut self) -> Self {
        self.gem_at.fill(GemSet::default());
        self.gems.clear();
        self.start.gems_left = GemSet::default();
        self
    }

    pub(crate) fn without_monsters(mut self) -> Self {
        self.start.gnomes.clear();
        self.start.traals.clear();
        self.start.ogres.clear();
        self
    }

    #[inline]
    pub(crate) fn gem_at(&self, node: NodeId) -> GemSet {
        self.gem_at[node.index()]
    }

    /// Returns the starting position, padded to `N` monsters of each kind.
    pub(crate) fn state<const N: usize>(&self) -> State<N> {
        use std::array::from_fn;
        let Position { potter, gnomes, traals, ogres, gems_left, mechanisms } = self.start;
        Position {
            potter,
            gnomes: from_fn(|it| gnomes.get(it).copied().unwrap_or(NodeId::OUTSIDE)),
            traals: from_fn(|it| traals.get(it).copied().unwrap_or(Traal::at(NodeId::OUTSIDE))),
            ogres: from_fn(|it| ogres.get(it).copied().filter(|node| *node != NodeId::OUTSIDE)),
            gems_left,
            mechanisms,
        }
    }

    /// Returns the node that each of `Move::ALL` takes Potter to. A step that the rules forbid
    /// leads to `NodeId::OUTSIDE`.
    #[inline(always)]
    pub(crate) fn moves(&self, potter: NodeId, mechanisms: Mechanisms) -> [NodeId; 5] {
        self.graph.moves(Walker::Potter, potter, mechanisms)
    }

    /// Plays the turn that takes Potter to `potter`, which must be one of his [`Self::moves`].
    /// Returns `None` if the rules forbid that move.
    #[inline(always)]
    pub(crate) fn turn<const N: usize>(
        &self,
        state: State<N>,
        potter: NodeId,
    ) -> Option<(State<N>, Outcome)> {
        let pickup =
            Pickup { gem: self.gem_at[potter.index()], is_parchment: potter == self.parchment };
        (potter != NodeId::OUTSIDE).then(|| self.graph.turn(state, potter, pickup))
    }
}
