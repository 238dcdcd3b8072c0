//! The game against one Gnome, solved exactly. Each other monster can only make things worse, so
//! what is lost here is lost.
//!
//! Turns join the pairs of Potter's and the Gnome's places into a graph. Within one of its strongly
//! connected components Potter can go round at will and take every gem that it touches, so a whole
//! component shares one answer: the hauls that he can still gather on his way to the goal. Tarjan's
//! algorithm finds the components, as they are asked for, with those that they lead to first.

use super::budget::{Budget, Stop, within};
use super::hauls::{HaulTable, Hauls};
use super::pairs::{Pair, PairTable};
use super::quest::Quest;
use crate::engine::chase::GemSet;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Goal {
    Parchment,
    /// Keep away from the Gnome for ever.
    Survival,
}

/// A pair's mark is 0 until it is reached, then its place in `Duel::open` plus 1, and at last this
/// bit with its hauls.
const SETTLED: u32 = 1 << 31;

/// A pair on the path of the depth-first search.
struct Visit {
    pair: Pair,
    moves_tried: u8,
    mark: u32,
    /// The lowest mark of an open pair that it leads back to.
    lowest: u32,
    hauls: Hauls,
}

/// Components, each after all those that it leads to.
#[derive(Default)]
pub(crate) struct Components {
    pairs: Vec<Pair>,
    /// For each pair, whether it is the first of a component.
    firsts: Vec<bool>,
}

impl Components {
    pub(crate) fn last_first(&self) -> impl Iterator<Item = &[Pair]> {
        let mut end = self.pairs.len();
        let firsts = (0..end).rev().filter(|index| self.firsts[*index]);
        firsts.map(move |first| &self.pairs[first..std::mem::replace(&mut end, first)])
    }
}

pub(crate) struct Duel<'a> {
    quest: &'a Quest<'a>,
    goal: Goal,
    budget: Budget<'a>,
    pub table: HaulTable,
    marks: PairTable,
    path: Vec<Visit>,
    open: Vec<Pair>,
    /// While this is kept, no pair is skipped.
    log: Option<Components>,
}

impl<'a> Duel<'a> {
    pub(crate) fn new(quest: &'a Quest, goal: Goal, budget: Budget<'a>) -> Result<Self, Stop> {
        let (table, marks) =
            (HaulTable::new(quest.gems.len()), PairTable::new(quest.arena, budget.pairs)?);
        Ok(Self { quest, goal, budget, table, marks, path: vec![], open: vec![], log: None })
    }

    #[inline(always)]
    pub(crate) fn can_win(&mut self, pair: Pair, left: GemSet) -> Result<bool, Stop> {
        let hauls = self.hauls(pair)?;
        Ok(self.table.contains(hauls, left))
    }

    /// The first of `pairs` whose Gnome wins alone.
    #[inline]
    pub(crate) fn lost_to(
        &mut self,
        pairs: impl IntoIterator<Item = Pair>,
        left: GemSet,
    ) -> Result<Option<Pair>, Stop> {
        for pair in pairs {
            if !self.can_win(pair, left)? {
                return Ok(Some(pair));
            }
        }
        Ok(None)
    }

    /// Exact as to the gems left at the quest's start. Others may be counted in wrongly.
    #[inline]
    pub(crate) fn hauls(&mut self, pair: Pair) -> Result<Hauls, Stop> {
        if self.marks.get(pair) == 0 {
            self.explore(pair)?;
        }
        Ok(Hauls(self.marks.get(pair) & !SETTLED))
    }

    /// Every component that Potter can reach from one of `starts` and still get to the goal. Ask
    /// nothing before.
    pub(crate) fn components(
        &mut self,
        starts: impl IntoIterator<Item = Pair>,
    ) -> Result<Components, Stop> {
        self.log = Some(Components::default());
        for start in starts {
            self.hauls(start)?;
        }
        Ok(self.log.take().unwrap_or_default())
    }

    fn explore(&mut self, from: Pair) -> Result<(), Stop> {
        let mut visit = self.enter(from)?;
        loop {
            if self.log.is_none() && self.table.contains(visit.hauls, self.quest.start.left) {
                // Every open pair leads here, and nothing better is to be found.
                self.path.clear();
                return self.close(0, Hauls::ANY);
            }
            if let Some(next) = self.next_unseen(&mut visit) {
                let next = self.enter(next)?;
                self.path.push(std::mem::replace(&mut visit, next));
                continue;
            }
            if visit.lowest == visit.mark {
                visit.hauls = self.close_component(&visit)?;
            }
            let Some(mut parent) = self.path.pop() else { return Ok(()) };
            parent.lowest = parent.lowest.min(visit.lowest);
            parent.hauls = self.table.either(parent.hauls, visit.hauls);
            visit = parent;
        }
    }

    #[inline]
    fn enter(&mut self, pair: Pair) -> Result<Visit, Stop> {
        self.budget.cancel.check()?;
        within(self.table.count(), self.budget.hauls)?;
        within(self.open.len(), self.budget.open_pairs)?;
        self.open.push(pair);
        let mark = self.open.len() as u32;
        self.marks.set(pair, mark)?;
        Ok(Visit { pair, moves_tried: 0, mark, lowest: mark, hauls: Hauls::NONE })
    }

    /// Takes in what the visit's further moves lead to, up to the first pair not yet reached.
    #[inline]
    fn next_unseen(&mut self, visit: &mut Visit) -> Option<Pair> {
        let Quest { arena, parchment, .. } = *self.quest;
        let moves = arena.moves(visit.pair.potter);
        while let Some(&potter) = moves.get(usize::from(visit.moves_tried)) {
            visit.moves_tried += 1;

            if potter == parchment
                && self.goal == Goal::Parchment
                && visit.pair.wins_on(potter, arena)
            {
                visit.hauls = self.table.either(visit.hauls, Hauls::EMPTY_HANDED);
            }
            let Some(next) = visit.pair.after(potter, arena) else { continue };
            let mark = self.marks.get(next);
            if mark == 0 {
                return Some(next);
            } else if mark & SETTLED != 0 {
                visit.hauls = self.table.either(visit.hauls, Hauls(mark & !SETTLED));
            } else {
                visit.lowest = visit.lowest.min(mark);
                if self.goal == Goal::Survival {
                    visit.hauls = self.table.either(visit.hauls, Hauls::EMPTY_HANDED);
                }
            }
        }
        None
    }

    #[inline]
    fn close_component(&mut self, root: &Visit) -> Result<Hauls, Stop> {
        let first = root.mark as usize - 1;
        let pairs = &self.open[first..];
        let hauls = self.table.with(root.hauls, self.quest.gems_under(pairs));
        if let Some(log) = self.log.as_mut().filter(|_| hauls != Hauls::NONE) {
            log.pairs.extend(pairs);
            log.firsts.extend((0..pairs.len()).map(|index| index == 0));
        }
        self.close(first, hauls).map(|()| hauls)
    }

    /// Settles the open pairs from `first` on.
    #[inline]
    fn close(&mut self, first: usize, hauls: Hauls) -> Result<(), Stop> {
        for pair in &self.open[first..] {
            self.marks.set(*pair, SETTLED | hauls.0)?;
        }
        self.open.truncate(first);
        Ok(())
    }
}
