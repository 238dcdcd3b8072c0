//! Searches the whole game, with all its monsters, for a winning route. The search is
//! breadth-first, one turn at a time, and skips the states that are lost to one monster alone.
//!
//! A beam search keeps only the states nearest to the end at each turn. It finds short routes
//! quickly, but its failure proves nothing. The last search keeps every state, so its failure is a
//! proof that the game is lost.

use rustc_hash::FxHashMap;

use super::budget::{Budget, Interruption, check_limit};
use super::node::NodeId;
use super::one_monster::LossFilter;
use super::search_problem::{SearchProblem, State};
use super::tours::{MonsterHelp, TourLengths, UNREACHABLE};
use crate::engine::chase::{GemSet, MOST_OF_A_MONSTER, Move, Traal};
use crate::engine::game::Outcome;

/// The settings of one beam search.
#[derive(Clone, Copy)]
struct Beam {
    /// The most states that are kept at each turn.
    width: usize,
    /// The most of those states that may have Potter on the same cell, so that they don't all walk
    /// into one ambush.
    per_cell: u32,
    /// Whether states that differ only in the Traals count as different. If they do, the search can
    /// spend many turns on states in which Potter makes no progress.
    distinguishes_traals: bool,
    /// The search gives up after this many states.
    most_states: usize,
}

/// This beam finds most wins at a small part of the cost, but by longer routes.
const NARROW: Beam =
    Beam { width: 16, per_cell: 2, distinguishes_traals: false, most_states: 20_000 };
/// These beams are tried in order, before the exhaustive search.
const BEAMS: [Beam; 2] = [
    Beam { width: 256, per_cell: 8, distinguishes_traals: false, most_states: 600_000 },
    Beam { width: 1024, per_cell: 32, distinguishes_traals: true, most_states: 1_000_000 },
];
/// This beam looks for a shorter route than one that was already found. Its limit on the turns
/// keeps it from spending long on states without progress.
const SHORTENING: Beam =
    Beam { width: 512, per_cell: 16, distinguishes_traals: true, most_states: 400_000 };
const EXHAUSTIVE: Beam = Beam {
    width: usize::MAX,
    per_cell: u32::MAX,
    distinguishes_traals: true,
    most_states: usize::MAX,
};

/// How short a route the caller wants.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum RouteQuality {
    /// The caller only needs to know that there is a win.
    Any,
    /// The beams look for a short route. Stars that earlier releases awarded go by its length, so it
    /// must never change for a level without puzzle pieces.
    Short,
    /// After that, `shortest` tries to prove that no route is shorter.
    Shortest,
}

/// The monsters that a search plays against.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Opponents {
    All,
    /// The Traals, whose counters multiply the states, are left out. If they could pull a lever,
    /// Potter may switch the gates at will. A loss is then still a proof, but a win is none.
    WithoutTraals,
}

/// Runs beam searches of growing width on one game.
pub(super) struct RouteSearch<'a> {
    problem: &'a SearchProblem<'a>,
    /// Ranks the states, by the turns that they would still need without monsters.
    tours: TourLengths<'a>,
    budget: Budget<'a>,
}

impl<'a> RouteSearch<'a> {
    pub(super) fn new(problem: &'a SearchProblem, budget: Budget<'a>) -> Self {
        Self { problem, tours: TourLengths::new(problem, MonsterHelp::LastResort), budget }
    }

    /// Tries only the narrow beam, which needs no `LossFilter`. `None` proves nothing.
    pub(super) fn quick_route(&self) -> Result<Option<Vec<Move>>, Interruption> {
        self.run(None, NARROW, Opponents::All, usize::MAX)
    }

    /// Returns a winning route, or `None` if it has proved that there is none.
    pub(super) fn route(
        &self,
        filter: &mut LossFilter,
        quality: RouteQuality,
    ) -> Result<Option<Vec<Move>>, Interruption> {
        let narrow = (quality == RouteQuality::Any).then_some(NARROW);
        for (tried, beam) in narrow.into_iter().chain(BEAMS).chain([EXHAUSTIVE]).enumerate() {
            // Once a beam has failed, a quick proof of a loss is tried before the wider ones.
            if tried == 1 && self.is_lost_without_traals(filter)? {
                break;
            }
            let Some(moves) = self.run(Some(filter), beam, Opponents::All, usize::MAX)? else {
                continue;
            };
            if quality == RouteQuality::Any {
                return Ok(Some(moves));
            }
            let shorter = self.run(Some(filter), SHORTENING, Opponents::All, moves.len() - 1);
            return Ok(self.budget.tolerate(shorter)?.flatten().or(Some(moves)));
        }
        Ok(None)
    }

    /// Tells whether the Gnomes and Ogres together are proved to win. The filter has settled that
    /// already if there is only one of them.
    fn is_lost_without_traals(&self, filter: &mut LossFilter) -> Result<bool, Interruption> {
        let start = self.problem.start;
        if start.traals.is_empty() || start.gnomes.len() + start.ogres.len() < 2 {
            return Ok(false);
        }
        for beam in [BEAMS[0], EXHAUSTIVE] {
            let route = self.run(Some(filter), beam, Opponents::WithoutTraals, usize::MAX);
            if self.budget.tolerate(route)? != Some(None) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Runs one beam search for a win within `turns` turns, and counts its states.
    fn run(
        &self,
        filter: Option<&mut LossFilter>,
        beam: Beam,
        opponents: Opponents,
        turns: usize,
    ) -> Result<Option<Vec<Move>>, Interruption> {
        let search = if self.problem.has_at_most_one_of_each() {
            Self::search::<1>
        } else {
            Self::search::<MOST_OF_A_MONSTER>
        };
        let mut tree = SearchTree::default();
        let moves = search(self, &mut tree, filter, beam, opponents, turns);
        self.problem.graph.count_searched(tree.len());
        moves
    }

    /// Expands one layer of states for each turn. `N` is the room for monsters, as in `State`.
    fn search<const N: usize>(
        &self,
        tree: &mut SearchTree,
        mut filter: Option<&mut LossFilter>,
        beam: Beam,
        opponents: Opponents,
        mut turns_left: usize,
    ) -> Result<Option<Vec<Move>>, Interruption> {
        let Self { problem, tours, budget, .. } = self;
        let mut visited = VisitedStates(vec![FxHashMap::default(); problem.graph.node_count()]);
        let mut on_cell = vec![0; problem.graph.node_count()];
        let (mut start, mut gate_choices) = (problem.state::<N>(), 1);
        if opponents == Opponents::WithoutTraals {
            start.traals.fill(Traal::at(NodeId::OUTSIDE));
            gate_choices += usize::from(problem.graph.has_lever);
        }
        let (mut layer, mut parents) = (vec![(start, ParentLink::START)], Vec::new());
        let mut queue = MoveQueue::default();
        while !layer.is_empty() && turns_left > 0 && tree.len() < beam.most_states {
            budget.cancel.check()?;
            turns_left -= 1;
            let first_parent = tree.len();
            parents.clear();
            // First rank every move. A rank doesn't depend on the monsters, so they need not move
            // yet.
            for (state, link) in layer.drain(..) {
                on_cell[state.potter.index()] = 0;
                let parent = tree.add(link);
                parents.push(state);
                for (action, potter) in
                    problem.moves(state.potter, state.mechanisms).into_iter().enumerate()
                {
                    if potter == NodeId::OUTSIDE {
                        continue;
                    }
                    let link = ParentLink::new(parent, action);
                    let length = tours.length(
                        potter,
                        problem.graph.after_move(state.potter, potter, state.mechanisms),
                        state.gems_left.without(problem.gem_at(potter)),
                    );
                    if length == 0 && matches!(problem.turn(state, potter), Some((_, Outcome::Won)))
                    {
                        return Ok(Some(tree.moves_to(link)));
                    }
                    if length != UNREACHABLE && usize::from(length) <= turns_left {
                        queue.add(length.into(), link, potter);
                    }
                }
            }
            // Then play the moves out, best first, until the next layer is full.
            for &(link, potter) in queue.best_first() {
                let count_on_cell = &mut on_cell[potter.index()];
                if *count_on_cell >= beam.per_cell {
                    continue;
                }
                let Some((mut state, Outcome::Playing)) =
                    problem.turn(parents[link.parent() - first_parent], potter)
                else {
                    continue;
                };
                for _ in 0..gate_choices {
                    let is_lost = filter.as_mut().map_or(Ok(false), |it| it.is_lost(&state))?;
                    if !is_lost && visited.insert(state, beam) {
                        *count_on_cell += 1;
                        layer.push((state, link));
                        check_limit(tree.len() + layer.len(), budget.states)?;
                    }
                    state.mechanisms = state.mechanisms.with_gates_switched();
                }
                if layer.len() >= beam.width {
                    break;
                }
            }
            queue.clear();
        }
        Ok(None)
    }
}

/// A bucket queue of the moves of one turn. It orders them by the fewest turns that remain after
/// them, and then by when they were added.
#[derive(Default)]
struct MoveQueue {
    /// For each number of remaining turns, the moves with the nodes that they take Potter to.
    by_length: Vec<Vec<(ParentLink, NodeId)>>,
    /// The lowest and the highest index of a bucket that holds a move.
    used: Option<(usize, usize)>,
}

impl MoveQueue {
    #[inline]
    fn add(&mut self, length: usize, link: ParentLink, potter: NodeId) {
        if length >= self.by_length.len() {
            self.by_length.resize(length + 1, Vec::new());
        }
        self.by_length[length].push((link, potter));
        let (least, most) = self.used.unwrap_or((length, length));
        self.used = Some((least.min(length), most.max(length)));
    }

    fn best_first(&self) -> impl Iterator<Item = &(ParentLink, NodeId)> {
        self.used.map_or(&[][..], |(least, most)| &self.by_length[least..=most]).iter().flatten()
    }

    fn clear(&mut self) {
        if let Some((least, most)) = self.used.take() {
            self.by_length[least..=most].iter_mut().for_each(Vec::clear);
        }
    }
}

/// How a state was reached: the index of its parent in the `SearchTree` and the move from there,
/// packed into one number.
#[derive(Clone, Copy, PartialEq, Eq)]
struct ParentLink(u32);

impl ParentLink {
    /// The link of the first state, which has no parent.
    const START: Self = Self(u32::MAX);

    fn new(parent: usize, action: usize) -> Self {
        Self((parent * Move::ALL.len() + action) as u32)
    }

    fn parent(self) -> usize {
        self.0 as usize / Move::ALL.len()
    }
}

/// The link of every state that was expanded, from which the winning route is read backwards.
#[derive(Default)]
struct SearchTree(Vec<ParentLink>);

impl SearchTree {
    /// Stores the link of a state, and returns the index of that state.
    fn add(&mut self, link: ParentLink) -> usize {
        self.0.push(link);
        self.0.len() - 1
    }

    fn len(&self) -> usize {
        self.0.len()
    }

    fn moves_to(&self, mut link: ParentLink) -> Vec<Move> {
        let mut moves = Vec::new();
        while link != ParentLink::START {
            moves.push(Move::ALL[link.0 as usize % Move::ALL.len()]);
            link = self.0[link.parent()];
        }
        moves.reverse();
        moves
    }
}

/// For each arrangement of Potter and the monsters, the gems that were left at its latest four
/// visits. Each of Potter's cells has a table of its own: a turn touches few of them, so they stay
/// in the processor's cache.
struct VisitedStates<const N: usize>(Vec<FxHashMap<[u64; N], [GemSet; 4]>>);

impl<const N: usize> VisitedStates<N> {
    /// Records the state and returns true, unless the pieces have stood the same way before with at
    /// least the same gems collected. A gem never changes the board, so having more is never worse.
    /// That is not so of keys and doors, which must be the very same.
    fn insert(&mut self, state: State<N>, beam: Beam) -> bool {
        let key = if beam.distinguishes_traals {
            state.key()
        } else {
            state.key_with([u32::from(state.gems_left.0); N])
        };
        let visits = self.0[state.potter.index()].entry(key).or_insert([GemSet(u16::MAX); 4]);
        if visits.iter().any(|gems_left| gems_left.without(state.gems_left) == GemSet::default()) {
            return false;
        }
        *visits = [state.gems_left, visits[0], visits[1], visits[2]];
        true
    }
}
