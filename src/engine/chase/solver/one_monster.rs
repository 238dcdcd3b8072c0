//! Solves the game against a single Gnome or Ogre exactly. A game that is lost here is lost, as
//! `OneMonsterGame` explains.
//!
//! A pair is Potter's cell together with the monster's, and turns join the pairs into a directed
//! graph. Within a strongly connected component of it, Potter can go round at will and take every
//! gem that the component touches. So a whole component shares one answer: the sets of gems that he
//! can still collect on his way to the goal. Tarjan's algorithm finds the components on demand, and
//! finishes each one after all those that it leads to.

use super::budget::{Budget, Interruption, check_limit};
use super::gem_sets::{CollectableGemSets, CollectableSetsTable};
use super::node::NodeId;
use super::pairs::{LoneMonster, OneMonsterGame, Pair, PairTable};
use super::search_problem::{SearchProblem, State};
use crate::engine::chase::GemSet;

/// What Potter must achieve after he has collected the gems.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum OneMonsterGoal {
    /// He must reach the parchment.
    Parchment,
    /// He must keep away from the monster for ever.
    Survival,
}

/// The bit that is set in the mark of a pair whose answer is known. See `OneMonsterSolver::marks`.
const SETTLED: u32 = 1 << 31;

/// A frame on the stack of the depth-first search: a pair whose moves are being tried.
struct Visit {
    pair: Pair,
    moves_tried: u8,
    /// The pair's index in `OneMonsterSolver::open`, plus 1.
    mark: u32,
    /// The lowest mark of an open pair that this one leads back to, which is Tarjan's low-link.
    lowest: u32,
    /// The sets of gems that the moves tried so far let Potter collect.
    collectable: CollectableGemSets,
}

/// A list of strongly connected components. Each is stored after all those that it leads to.
#[derive(Default)]
pub(crate) struct Components {
    pairs: Vec<Pair>,
    /// For each of `pairs`, whether it is the first of a component.
    starts_component: Vec<bool>,
}

impl Components {
    /// Lists the components so that each comes before all those that it leads to.
    pub(crate) fn in_topological_order(&self) -> impl Iterator<Item = &[Pair]> {
        let mut end = self.pairs.len();
        let firsts = (0..end).rev().filter(|index| self.starts_component[*index]);
        firsts.map(move |first| &self.pairs[first..std::mem::replace(&mut end, first)])
    }
}

/// Tells, for any pair, which sets of gems Potter can collect and still achieve the goal. It
/// explores only as much of the graph as the questions need, and remembers the answers.
pub(crate) struct OneMonsterSolver<'a> {
    pub game: OneMonsterGame<'a>,
    goal: OneMonsterGoal,
    budget: Budget<'a>,
    /// The table that gives this solver's answers their meaning.
    pub table: CollectableSetsTable,
    /// A pair's mark is 0 until the search reaches it. Then it is the pair's index in `open` plus
    /// 1, and at last `SETTLED` together with the number of its answer.
    marks: PairTable<'a>,
    /// The stack of the depth-first search, without the frame that is being worked on.
    path: Vec<Visit>,
    /// Tarjan's stack: the pairs that were reached, and whose component is not finished yet.
    open: Vec<Pair>,
    /// Records the finished components during a call of `components`. While it is set, the search
    /// explores every pair, even after it has found a win.
    log: Option<Components>,
}

impl<'a> OneMonsterSolver<'a> {
    pub(crate) fn new(
        game: OneMonsterGame<'a>,
        goal: OneMonsterGoal,
        budget: Budget<'a>,
    ) -> Result<Self, Interruption> {
        let table = CollectableSetsTable::new(game.problem.gems.len());
        let marks = PairTable::new(game.problem.graph, budget.pairs)?;
        Ok(Self { game, goal, budget, table, marks, path: vec![], open: vec![], log: None })
    }

    /// Tells whether Potter, from `pair`, can collect all of `gems_left` and achieve the goal.
    #[inline(always)]
    pub(crate) fn can_win(&mut self, pair: Pair, gems_left: GemSet) -> Result<bool, Interruption> {
        let collectable = self.collectable(pair)?;
        Ok(self.table.contains(collectable, gems_left))
    }

    /// Returns the first of `pairs` whose monster beats Potter without help.
    #[inline]
    pub(crate) fn lost_to(
        &mut self,
        pairs: impl IntoIterator<Item = Pair>,
        gems_left: GemSet,
    ) -> Result<Option<Pair>, Interruption> {
        for pair in pairs {
            if !self.can_win(pair, gems_left)? {
                return Ok(Some(pair));
            }
        }
        Ok(None)
    }

    /// Returns the sets of gems that Potter can collect from `pair` and still achieve the goal.
    ///
    /// The answer is exact for the gems that are left at the problem's start. A set with a gem that
    /// was taken before then may be included wrongly.
    #[inline]
    pub(crate) fn collectable(&mut self, pair: Pair) -> Result<CollectableGemSets, Interruption> {
        if self.marks.get(pair) == 0 {
            self.explore(pair)?;
        }
        Ok(CollectableGemSets(self.marks.get(pair) & !SETTLED))
    }

    /// Returns every component that Potter can reach from one of `starts`, and from which he can
    /// still achieve the goal.
    ///
    /// Call this on a fresh value: pairs that were already explored are not logged.
    pub(crate) fn components(
        &mut self,
        starts: impl IntoIterator<Item = Pair>,
    ) -> Result<Components, Interruption> {
        self.log = Some(Components::default());
        for start in starts {
            self.collectable(start)?;
        }
        Ok(self.log.take().unwrap_or_default())
    }

    /// Runs Tarjan's algorithm from `from`, until every pair that it has reached has an answer.
    fn explore(&mut self, from: Pair) -> Result<(), Interruption> {
        let mut visit = self.enter(from)?;
        loop {
            if self.log.is_none()
                && self.table.contains(visit.collectable, self.game.problem.start.gems_left)
            {
                // Potter can collect every gem from here, and every open pair leads here. So all of
                // them have the best possible answer, and the search can stop.
                self.path.clear();
                return self.close(0, CollectableGemSets::ALL);
            }
            if let Some(next) = self.next_unseen(&mut visit) {
                let next = self.enter(next)?;
                self.path.push(std::mem::replace(&mut visit, next));
                continue;
            }
            if visit.lowest == visit.mark {
                visit.collectable = self.close_component(&visit)?;
            }
            let Some(mut parent) = self.path.pop() else { return Ok(()) };
            parent.lowest = parent.lowest.min(visit.lowest);
            parent.collectable = self.table.union(parent.collectable, visit.collectable);
            visit = parent;
        }
    }

    /// Puts a newly reached pair on Tarjan's stack, and returns its frame.
    #[inline]
    fn enter(&mut self, pair: Pair) -> Result<Visit, Interruption> {
        self.budget.cancel.check()?;
        check_limit(self.table.count(), self.budget.distinct_answers)?;
        check_limit(self.open.len(), self.budget.open_pairs)?;
        self.open.push(pair);
        let mark = self.open.len() as u32;
        self.marks.set(pair, mark)?;
        Ok(Visit {
            pair,
            moves_tried: 0,
            mark,
            lowest: mark,
            collectable: CollectableGemSets::NONE,
        })
    }

    /// Tries the visit's remaining moves, and merges what is known of their results into it. It
    /// stops at the first move to a pair that the search has not reached, and returns that pair.
    #[inline]
    fn next_unseen(&mut self, visit: &mut Visit) -> Option<Pair> {
        let game = self.game;
        let moves = game.problem.moves(visit.pair.potter, visit.pair.mechanisms);
        while visit.moves_tried < game.choice_count {
            let choice = visit.moves_tried;
            visit.moves_tried += 1;
            if moves.get(usize::from(choice)) == Some(&game.problem.parchment)
                && self.goal == OneMonsterGoal::Parchment
                && game.wins_on_parchment(visit.pair)
            {
                visit.collectable =
                    self.table.union(visit.collectable, CollectableGemSets::ONLY_EMPTY);
            }
            let Some(next) = game.after(visit.pair, &moves, choice) else { continue };
            let mark = self.marks.get(next);
            if mark == 0 {
                return Some(next);
            } else if mark & SETTLED != 0 {
                visit.collectable =
                    self.table.union(visit.collectable, CollectableGemSets(mark & !SETTLED));
            } else {
                visit.lowest = visit.lowest.min(mark);
                // A move back to an open pair closes a cycle, which Potter can run for ever.
                if self.goal == OneMonsterGoal::Survival {
                    visit.collectable =
                        self.table.union(visit.collectable, CollectableGemSets::ONLY_EMPTY);
                }
            }
        }
        None
    }

    /// Finishes the component that the search entered at `root`, and returns its answer: what its
    /// exits allow, together with the gems inside it.
    #[inline]
    fn close_component(&mut self, root: &Visit) -> Result<CollectableGemSets, Interruption> {
        let first = root.mark as usize - 1;
        let pairs = &self.open[first..];
        let collectable = self.table.with(root.collectable, self.game.gems_under(pairs));
        if let Some(log) = self.log.as_mut().filter(|_| collectable != CollectableGemSets::NONE) {
            log.pairs.extend(pairs);
            log.starts_component.extend((0..pairs.len()).map(|index| index == 0));
        }
        self.close(first, collectable).map(|()| collectable)
    }

    /// Gives this answer to the open pairs from the index `first` on, and takes them off the stack.
    #[inline]
    fn close(&mut self, first: usize, collectable: CollectableGemSets) -> Result<(), Interruption> {
        for pair in &self.open[first..] {
            self.marks.set(*pair, SETTLED | collectable.0)?;
        }
        self.open.truncate(first);
        Ok(())
    }
}

/// Recognises the states of the whole game that are lost to one Gnome or one Ogre alone.
pub(crate) struct LossFilter<'a> {
    gnomes: OneMonsterSolver<'a>,
    ogres: Option<OneMonsterSolver<'a>>,
}

impl<'a> LossFilter<'a> {
    pub(crate) fn new(
        problem: &'a SearchProblem,
        budget: Budget<'a>,
    ) -> Result<Self, Interruption> {
        let has_ogres = !problem.start.ogres.is_empty();
        let budget = Budget { pairs: budget.pairs >> usize::from(has_ogres), ..budget };
        let solver = |monster| {
            OneMonsterSolver::new(
                OneMonsterGame::new(problem, monster),
                OneMonsterGoal::Parchment,
                budget,
            )
        };
        let ogres = has_ogres.then(|| solver(LoneMonster::Ogre)).transpose()?;
        Ok(Self { gnomes: solver(LoneMonster::Gnome)?, ogres })
    }

    /// Returns the monster that beats Potter from the problem's start without help, if one does.
    pub(crate) fn winner_at_start(&mut self) -> Result<Option<(LoneMonster, Pair)>, Interruption> {
        for solver in std::iter::once(&mut self.gnomes).chain(&mut self.ogres) {
            let game = solver.game;
            let caught = game.starts().find(|pair| pair.monster == pair.potter);
            if let Some(pair) =
                caught.or(solver.lost_to(game.starts(), game.problem.start.gems_left)?)
            {
                return Ok(Some((game.monster, pair)));
            }
        }
        Ok(None)
    }

    #[inline(always)]
    pub(crate) fn is_lost<const N: usize>(
        &mut self,
        state: &State<N>,
    ) -> Result<bool, Interruption> {
        let pair =
            |monster: NodeId| Pair { potter: state.potter, monster, mechanisms: state.mechanisms };
        if self.gnomes.lost_to(state.gnomes.map(pair), state.gems_left)?.is_some() {
            return Ok(true);
        }
        let Some(ogres) = &mut self.ogres else { return Ok(false) };
        Ok(ogres.lost_to(state.ogres.into_iter().flatten().map(pair), state.gems_left)?.is_some())
    }
}
