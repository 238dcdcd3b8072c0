//! The floor that Potter can reach, as a graph of numbered cells. The monsters' steps are looked up
//! in a table here, so that the solver runs no path search.

use std::sync::OnceLock;

use super::Limit;
use super::first_steps::{AdjacencyList, FirstSteps};
use super::node::NodeId;
use crate::engine::chase::navigation::{Navigation, wander_target};
use crate::engine::chase::{Dealer, Move};
use crate::engine::map::{Cell, Dir};

/// The most cells that a graph may have. The table of first steps, and the time to fill it, grow
/// with the square of this number.
const MOST_CELLS: usize = 6_000;

/// The cells of the region in play, and how to get from each to each other. All deals of a map, and
/// all threads, share one graph.
#[derive(Debug)]
pub(crate) struct CellGraph {
    /// The cell of each node, in reading order. The first stands for `NodeId::OUTSIDE`.
    cells: Vec<Cell>,
    /// For each node, the node that each of `Move::ALL` leads to.
    moves: Vec<[NodeId; 5]>,
    exits: AdjacencyList,
    /// For each node, where a wandering Traal heads while Potter stands there.
    wander_targets: Vec<NodeId>,
    /// The first steps from each node to each other. A row is filled when it is first needed.
    first_steps: Vec<OnceLock<Box<[FirstSteps]>>>,
}

impl CellGraph {
    /// Fails if the region in play has more than `MOST_CELLS` cells.
    pub(crate) fn new(dealer: &Dealer) -> Result<Self, Limit> {
        let (regions, in_play) = dealer.region_in_play();
        let count = in_play.map_or(0, |region| regions.cell_count(region));
        if count > MOST_CELLS {
            return Err(Limit::Size { cells: count, most: MOST_CELLS });
        }
        // `NodeId::OUTSIDE` gets a cell that is further from every real one than Traal can see.
        let mut cells = vec![Cell::new(-9, -9)];
        cells.extend(in_play.into_iter().flat_map(|region| regions.cells(region)));
        let moves = |cell: &Cell| Move::ALL.map(|action| node(&cells, action.destination(*cell)));
        let target = |cell: &Cell| {
            wander_target(*cell, regions).map_or(NodeId::OUTSIDE, |target| node(&cells, target))
        };
        let moves = Vec::from_iter(cells.iter().map(moves));
        Ok(Self {
            exits: AdjacencyList::new(&moves),
            moves,
            wander_targets: cells.iter().map(target).collect(),
            first_steps: vec![OnceLock::new(); cells.len()],
            cells,
        })
    }

    /// Counts the nodes, including `NodeId::OUTSIDE`.
    pub(crate) fn node_count(&self) -> usize {
        self.cells.len()
    }

    /// Lists the nodes of real cells, which leaves out `NodeId::OUTSIDE`.
    pub(crate) fn nodes(&self) -> impl Iterator<Item = NodeId> + use<> {
        (1..self.node_count() as u16).map(NodeId)
    }

    pub(crate) fn node(&self, cell: Cell) -> NodeId {
        node(&self.cells, cell)
    }

    pub(crate) fn cell(&self, node: NodeId) -> Cell {
        self.cells[node.index()]
    }

    /// Returns the node that each of `Move::ALL` leads to. A wall is `NodeId::OUTSIDE`.
    #[inline]
    pub(crate) fn moves(&self, from: NodeId) -> &[NodeId; 5] {
        &self.moves[from.index()]
    }

    /// Returns the number of steps from `source` to each node, by breadth-first search.
    pub(crate) fn distances(&self, source: NodeId) -> Vec<u16> {
        let mut distances = vec![u16::MAX; self.node_count()];
        distances[NodeId::OUTSIDE.index()] = 0;
        distances[source.index()] = 0;
        let (mut queue, mut done) = (vec![source], 0);
        while let Some(&node) = queue.get(done) {
            done += 1;
            for next in self.moves(node) {
                if distances[next.index()] == u16::MAX {
                    distances[next.index()] = distances[node.index()] + 1;
                    queue.push(*next);
                }
            }
        }
        distances
    }

    #[inline]
    fn first_steps(&self, from: NodeId, to: NodeId) -> FirstSteps {
        self.first_steps[from.index()].get_or_init(|| self.exits.first_steps_from(from))[to.index()]
    }
}

impl Navigation for CellGraph {
    type Location = NodeId;

    #[inline]
    fn neighbour(&self, from: NodeId, dir: Dir) -> Option<NodeId> {
        Some(self.moves(from)[dir as usize]).filter(|node| *node != NodeId::OUTSIDE)
    }

    #[inline]
    fn manhattan(&self, a: NodeId, b: NodeId) -> u32 {
        self.cell(a).manhattan(self.cell(b))
    }

    #[inline]
    fn towards(&self, from: NodeId, target: NodeId) -> NodeId {
        // `FirstSteps::NONE` is also the index of `Move::Wait`, so a monster with no path stays.
        self.moves(from)[usize::from(self.first_steps(from, target).best())]
    }

    #[inline]
    fn best_step(&self, from: NodeId, target: NodeId, barred: Option<Dir>) -> Option<Dir> {
        let (first_steps, barred) =
            (self.first_steps(from, target), barred.map_or(FirstSteps::NONE, |dir| dir as u8));
        let dir =
            if first_steps.best() == barred { first_steps.second() } else { first_steps.best() };
        Dir::ALL.get(usize::from(dir)).copied()
    }

    #[inline]
    fn wander_target(&self, potter: NodeId) -> Option<NodeId> {
        Some(self.wander_targets[potter.index()]).filter(|node| *node != NodeId::OUTSIDE)
    }
}

/// Finds the node of `cell` among the sorted `cells`.
fn node(cells: &[Cell], cell: Cell) -> NodeId {
    cells.binary_search(&cell).map_or(NodeId::OUTSIDE, |index| NodeId(index as u16))
}
