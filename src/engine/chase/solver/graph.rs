//! The floor on which a game is played, as a graph of numbered cells. The monsters' steps are looked
//! up in tables here, so that the solver runs no path search.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering};

use super::Limit;
use super::first_steps::{AdjacencyList, FirstSteps};
use super::node::NodeId;
use crate::engine::chase::navigation::{Navigation, wander_target};
use crate::engine::chase::problems::regions_with_monster_and_lever;
use crate::engine::chase::puzzle::{Ground, Mechanisms, Walker};
use crate::engine::chase::turn::{Pickup, turn};
use crate::engine::chase::{Dealer, Move, Position, Traal};
use crate::engine::game::Outcome;
use crate::engine::map::{Cell, Dir};

/// The most cells that a graph may have. A table of first steps, and the time to fill it, grow with
/// the square of this number.
const MOST_CELLS: usize = 6_000;
/// The most bytes in the tables of first steps. There is one for each state of the doors and gates.
const MOST_TABLE_BYTES: usize = 4 * MOST_CELLS * MOST_CELLS;

/// The cells of the region in play, and how to get from each to each other. It also has any other
/// region in which a monster can pull a lever. All deals of a map, and all threads, share one graph.
#[derive(Debug)]
pub(crate) struct CellGraph {
    /// The cell of each node, in reading order. The first stands for `NodeId::OUTSIDE`.
    cells: Vec<Cell>,
    /// For each node, the node that each of `Move::ALL` leads to if only walls count.
    moves: Vec<[NodeId; 5]>,
    grounds: Vec<Ground>,
    /// For each node, where a wandering Traal heads while Potter stands there.
    wander_targets: Vec<NodeId>,
    /// A table for each state of the doors and gates, by the index of that state.
    monster_tables: Vec<MonsterTable>,
    /// The states that the keys, doors and gates can be in. Each is a *layer* of the game, and a map
    /// without them has one.
    layers: Vec<Mechanisms>,
    /// For each state's index, its place in `layers`.
    layer_numbers: [u16; Mechanisms::COUNT],
    pub has_puzzle_pieces: bool,
    pub has_lever: bool,
    /// Counts the states that searches on this graph have gone through, which measures their work.
    states_searched: AtomicU64,
}

/// The paths of Gnomes and Traals, for one state of the doors and gates.
#[derive(Debug)]
struct MonsterTable {
    exits: AdjacencyList,
    /// The first steps from each node to each other. A row is filled when it is first needed.
    first_steps: Vec<OnceLock<Box<[FirstSteps]>>>,
}

impl CellGraph {
    /// Fails if the map has too many cells in play.
    pub(crate) fn new(dealer: &Dealer) -> Result<Self, Limit> {
        let (map, puzzle) = (&dealer.level().map, dealer.puzzle());
        let (regions, in_play) = dealer.region_in_play();
        let mut in_use = std::collections::BTreeSet::from_iter(in_play);
        if puzzle.has_lever {
            in_use.extend(regions_with_monster_and_lever(map, regions));
        }
        let layers = Vec::from_iter(puzzle.states());
        let last_table = layers.iter().map(|it| it.without_keys()).max_by_key(|it| it.index());
        let table_states = Vec::from_iter(last_table.unwrap_or_default().and_all_below());
        let count = in_use.iter().map(|region| regions.cell_count(*region)).sum();
        let most = MOST_CELLS.min((MOST_TABLE_BYTES / table_states.len()).isqrt());
        if count > most {
            return Err(Limit::Size { cells: count, most });
        }
        // `NodeId::OUTSIDE` gets a cell that is further from every real one than Traal can see.
        let mut cells = vec![Cell::new(-9, -9)];
        cells.extend(in_use.into_iter().flat_map(|region| regions.cells(region)));
        cells.sort();
        let moves = |cell: &Cell| Move::ALL.map(|action| node(&cells, action.destination(*cell)));
        let target = |cell: &Cell| {
            wander_target(*cell, regions).map_or(NodeId::OUTSIDE, |target| node(&cells, target))
        };
        let mut layer_numbers = [0; Mechanisms::COUNT];
        (0..).zip(&layers).for_each(|(number, layer)| layer_numbers[layer.index()] = number);
        let mut graph = Self {
            moves: cells.iter().map(moves).collect(),
            grounds: cells.iter().map(|cell| puzzle.ground(map, *cell)).collect(),
            wander_targets: cells.iter().map(target).collect(),
            monster_tables: Vec::new(),
            layers,
            layer_numbers,
            has_puzzle_pieces: puzzle.has_pieces(),
            has_lever: puzzle.has_lever,
            states_searched: AtomicU64::new(0),
            cells,
        };
        graph.monster_tables = table_states.into_iter().map(|it| graph.monster_table(it)).collect();
        Ok(graph)
    }

    fn monster_table(&self, mechanisms: Mechanisms) -> MonsterTable {
        let moves = |node| self.moves(Walker::GnomeOrTraal, NodeId(node as u16), mechanisms);
        MonsterTable {
            exits: AdjacencyList::new(&Vec::from_iter((0..self.node_count()).map(moves))),
            first_steps: vec![OnceLock::new(); self.node_count()],
        }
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

    pub(crate) fn ground(&self, node: NodeId) -> Ground {
        self.grounds[node.index()]
    }

    pub(crate) fn count_searched(&self, states: usize) {
        self.states_searched.fetch_add(states as u64, Ordering::Relaxed);
    }

    /// Returns how many states were searched since the last call.
    pub(crate) fn take_states_searched(&self) -> u64 {
        self.states_searched.swap(0, Ordering::Relaxed)
    }

    pub(crate) fn layers(&self) -> &[Mechanisms] {
        &self.layers
    }

    /// Counts the combinations of a node with a layer.
    pub(crate) fn place_count(&self) -> usize {
        self.layers.len() * self.node_count()
    }

    /// Numbers the combinations of a node with a layer, from 0 to below [`Self::place_count`].
    #[inline(always)]
    pub(crate) fn place(&self, node: NodeId, mechanisms: Mechanisms) -> usize {
        if !self.has_puzzle_pieces {
            return node.index();
        }
        usize::from(self.layer_numbers[mechanisms.index()]) * self.node_count() + node.index()
    }

    /// Returns the node that each of `Move::ALL` leads to. A step that the rules forbid leads to
    /// `NodeId::OUTSIDE`.
    #[inline(always)]
    pub(crate) fn moves(
        &self,
        walker: Walker,
        from: NodeId,
        mechanisms: Mechanisms,
    ) -> [NodeId; 5] {
        if self.has_puzzle_pieces {
            self.moves_among_puzzle_pieces(walker, from, mechanisms)
        } else {
            self.moves[from.index()]
        }
    }

    fn moves_among_puzzle_pieces(
        &self,
        walker: Walker,
        from: NodeId,
        now: Mechanisms,
    ) -> [NodeId; 5] {
        Move::ALL.map(|action| match action {
            Move::Wait => from,
            Move::Step(dir) => TableNavigation::<true>(self)
                .try_step(walker, from, dir, now)
                .unwrap_or(NodeId::OUTSIDE),
        })
    }

    /// Returns the state of the keys, doors and gates after Potter's move, before any monster's.
    #[inline(always)]
    pub(crate) fn after_move(
        &self,
        from: NodeId,
        to: NodeId,
        mechanisms: Mechanisms,
    ) -> Mechanisms {
        let can_change = self.has_puzzle_pieces && from != to;
        if can_change { mechanisms.after_entering(self.ground(to)) } else { mechanisms }
    }

    /// Plays a turn by the game's own rules. See [`turn`].
    #[inline(always)]
    pub(crate) fn turn<Gnomes, Traals, Ogres>(
        &self,
        before: Position<NodeId, Gnomes, Traals, Ogres>,
        potter: NodeId,
        pickup: Pickup,
    ) -> (Position<NodeId, Gnomes, Traals, Ogres>, Outcome)
    where
        Gnomes: AsMut<[NodeId]>,
        Traals: AsMut<[Traal<NodeId>]>,
        Ogres: AsMut<[Option<NodeId>]>,
    {
        if self.has_puzzle_pieces {
            turn(before, potter, pickup, &TableNavigation::<true>(self), |_| ())
        } else {
            turn(before, potter, pickup, &TableNavigation::<false>(self), |_| ())
        }
    }
}

/// Answers the rules' questions from a graph's tables. Without `HAS_PUZZLE_PIECES` every cell is
/// floor, which lets the compiler leave the rules of the puzzle pieces out of a turn.
struct TableNavigation<'a, const HAS_PUZZLE_PIECES: bool>(&'a CellGraph);

impl<const HAS_PUZZLE_PIECES: bool> TableNavigation<'_, HAS_PUZZLE_PIECES> {
    #[inline(always)]
    fn first_steps(&self, from: NodeId, to: NodeId, mechanisms: Mechanisms) -> FirstSteps {
        let state = if HAS_PUZZLE_PIECES { mechanisms.without_keys().index() } else { 0 };
        let MonsterTable { exits, first_steps } = &self.0.monster_tables[state];
        first_steps[from.index()].get_or_init(|| exits.first_steps_from(from))[to.index()]
    }
}

impl<const HAS_PUZZLE_PIECES: bool> Navigation for TableNavigation<'_, HAS_PUZZLE_PIECES> {
    type Location = NodeId;

    #[inline(always)]
    fn cell(&self, at: NodeId) -> Cell {
        self.0.cell(at)
    }

    #[inline(always)]
    fn ground(&self, at: NodeId) -> Ground {
        if HAS_PUZZLE_PIECES { self.0.ground(at) } else { Ground::Floor }
    }

    #[inline(always)]
    fn neighbour(&self, from: NodeId, dir: Dir) -> Option<NodeId> {
        Some(self.0.moves[from.index()][dir as usize]).filter(|node| *node != NodeId::OUTSIDE)
    }

    #[inline(always)]
    fn towards(&self, from: NodeId, target: NodeId, mechanisms: Mechanisms) -> NodeId {
        // `FirstSteps::NONE` is also the index of `Move::Wait`, so a monster with no path stays.
        self.0.moves[from.index()][usize::from(self.first_steps(from, target, mechanisms).best())]
    }

    #[inline(always)]
    fn best_step(
        &self,
        from: NodeId,
        target: NodeId,
        barred: Option<Dir>,
        mechanisms: Mechanisms,
    ) -> Option<Dir> {
        let first_steps = self.first_steps(from, target, mechanisms);
        let barred = barred.map_or(FirstSteps::NONE, |dir| dir as u8);
        let dir =
            if first_steps.best() == barred { first_steps.second() } else { first_steps.best() };
        Dir::ALL.get(usize::from(dir)).copied()
    }

    #[inline(always)]
    fn wander_target(&self, potter: NodeId) -> Option<NodeId> {
        Some(self.0.wander_targets[potter.index()]).filter(|node| *node != NodeId::OUTSIDE)
    }
}

/// Finds the node of `cell` among the sorted `cells`.
fn node(cells: &[Cell], cell: Cell) -> NodeId {
    cells.binary_search(&cell).map_or(NodeId::OUTSIDE, |index| NodeId(index as u16))
}
