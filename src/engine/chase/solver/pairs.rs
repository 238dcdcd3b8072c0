//! The game against a single Gnome or Ogre, and a table with a number for each of its positions.

use super::budget::{Interruption, check_limit};
use super::graph::CellGraph;
use super::node::NodeId;
use super::search_problem::SearchProblem;
use crate::engine::chase::puzzle::Mechanisms;
use crate::engine::chase::turn::Pickup;
use crate::engine::chase::{GemSet, PerMonster, Position};
use crate::engine::game::Outcome;

/// The kinds of monster that remember nothing, so that a game against one of them is small enough
/// to solve exactly.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LoneMonster {
    Gnome,
    Ogre,
}

/// Where Potter and one monster stand, and the state of the keys, doors and gates. The monster's
/// next step depends on nothing else.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Pair {
    pub potter: NodeId,
    /// It is `NodeId::OUTSIDE` if there is no monster.
    pub monster: NodeId,
    pub mechanisms: Mechanisms,
}

/// A game with all monsters but one taken off the board. The others can only catch Potter, or switch
/// the gates. So if they could reach a lever, Potter may choose after each turn whether the gates
/// switch. Then this game is never harder than the real one, and what is lost here is lost.
#[derive(Clone, Copy)]
pub(crate) struct OneMonsterGame<'a> {
    pub problem: &'a SearchProblem<'a>,
    pub monster: LoneMonster,
    /// The number of choices in a turn: Potter's five moves, and perhaps each again with a switch.
    pub choice_count: u8,
}

impl<'a> OneMonsterGame<'a> {
    pub(crate) fn new(problem: &'a SearchProblem, monster: LoneMonster) -> Self {
        let game = Self { problem, monster, choice_count: 5 };
        let own = usize::from(game.starts().all(|pair| pair.monster != NodeId::OUTSIDE));
        Self { choice_count: if problem.monsters_with_a_lever() > own { 10 } else { 5 }, ..game }
    }

    /// Pairs Potter's start with that of each monster of the kind. If there is none, it gives one
    /// pair without a monster.
    pub(crate) fn starts(self) -> impl Iterator<Item = Pair> {
        let Position { potter, gnomes, ogres, mechanisms, .. } = self.problem.start;
        let monsters: PerMonster<NodeId> = match self.monster {
            LoneMonster::Gnome => gnomes,
            LoneMonster::Ogre => ogres,
        };
        let absent = monsters.is_empty().then_some(NodeId::OUTSIDE);
        monsters.into_iter().chain(absent).map(move |monster| Pair { potter, monster, mechanisms })
    }

    /// Returns the pair after the choice with this number, given Potter's `moves` from `pair`.
    /// Returns `None` if that move is forbidden or he is caught.
    #[inline(always)]
    pub(crate) fn after(self, pair: Pair, moves: &[NodeId; 5], choice: u8) -> Option<Pair> {
        let (mut after, outcome) =
            self.turn(pair, moves[usize::from(choice % 5)], Pickup::default())?;
        if choice >= 5 {
            after.mechanisms = after.mechanisms.with_gates_switched();
        }
        (outcome == Outcome::Playing).then_some(after)
    }

    /// Tells whether the step onto the parchment would win, if Potter had every gem.
    pub(crate) fn wins_on_parchment(self, pair: Pair) -> bool {
        let pickup = Pickup { is_parchment: true, ..Pickup::default() };
        matches!(self.turn(pair, self.problem.parchment, pickup), Some((_, Outcome::Won)))
    }

    /// Returns the gems that Potter stands on in any of `pairs`.
    #[inline]
    pub(crate) fn gems_under(self, pairs: &[Pair]) -> GemSet {
        GemSet(pairs.iter().fold(0, |gems, pair| gems | self.problem.gem_at(pair.potter).0))
    }

    /// Plays a turn by the game's own rules. Returns `None` if `to` stands for a forbidden move.
    #[inline(always)]
    fn turn(self, pair: Pair, to: NodeId, pickup: Pickup) -> Option<(Pair, Outcome)> {
        if to == NodeId::OUTSIDE {
            return None;
        }
        let (Pair { potter, monster, mechanisms }, gems_left) = (pair, GemSet::default());
        let (monster, mechanisms, outcome) = match self.monster {
            LoneMonster::Gnome => {
                let before = Position {
                    potter,
                    gnomes: [monster],
                    traals: [],
                    ogres: [],
                    gems_left,
                    mechanisms,
                };
                let (after, outcome) = self.problem.graph.turn(before, to, pickup);
                (after.gnomes[0], after.mechanisms, outcome)
            }
            LoneMonster::Ogre => {
                let before = Position {
                    potter,
                    gnomes: [],
                    traals: [],
                    ogres: [Some(monster)],
                    gems_left,
                    mechanisms,
                };
                let (after, outcome) = self.problem.graph.turn(before, to, pickup);
                (after.ogres[0].unwrap_or(NodeId::OUTSIDE), after.mechanisms, outcome)
            }
        };
        Some((Pair { potter: to, monster, mechanisms }, outcome))
    }
}

/// The number of pairs that get their memory together.
const PAGE: usize = 32;

/// Maps every pair to a number, which is 0 at first. A game reaches only some of the pairs, so
/// memory is given out a page at a time, on the first write to that page.
pub(crate) struct PairTable<'a> {
    graph: &'a CellGraph,
    /// The number of pages for one place of the monster.
    pages_in_row: usize,
    /// Where each page starts in `numbers`. Pages that were never written share the first page,
    /// which holds zeros.
    starts: Vec<u32>,
    numbers: Vec<u32>,
    /// The budget for the entries of `starts` and `numbers` together.
    most: usize,
}

impl<'a> PairTable<'a> {
    pub(crate) fn new(graph: &'a CellGraph, most: usize) -> Result<Self, Interruption> {
        let pages_in_row = graph.node_count().div_ceil(PAGE);
        let pages = pages_in_row * graph.place_count();
        check_limit(pages, most)?;
        // All the room is reserved at once, since a growing vector briefly holds its contents
        // twice.
        let mut numbers = Vec::with_capacity(most.min(pages * PAGE) + PAGE);
        numbers.resize(PAGE, 0);
        Ok(Self { graph, pages_in_row, starts: vec![0; pages], numbers, most })
    }

    #[inline]
    pub(crate) fn get(&self, pair: Pair) -> u32 {
        self.numbers[self.starts[self.page(pair)] as usize + pair.potter.index() % PAGE]
    }

    #[inline]
    pub(crate) fn set(&mut self, pair: Pair, number: u32) -> Result<(), Interruption> {
        let page = self.page(pair);
        if self.starts[page] == 0 {
            check_limit(self.starts.len() + self.numbers.len(), self.most)?;
            self.starts[page] = self.numbers.len() as u32;
            self.numbers.extend([0; PAGE]);
        }
        self.numbers[self.starts[page] as usize + pair.potter.index() % PAGE] = number;
        Ok(())
    }

    #[inline]
    fn page(&self, pair: Pair) -> usize {
        self.graph.place(pair.monster, pair.mechanisms) * self.pages_in_row
            + pair.potter.index() / PAGE
    }
}
