//! What every search for a change has: the level as it was, what may change, and a budget.

use std::sync::Arc;

use super::{Merit, Proposal};
use crate::engine::cancel::{Cancel, Cancelled, Gauge};
use crate::engine::chase::Dealer;
use crate::engine::chase::solver::{Care, Rating, Solver};
use crate::engine::dice::{Dice, Seed};
use crate::engine::level::Level;
use crate::engine::map::{Cell, Map, Tile};

/// In steps of the solver and the simulated players, so that every machine stops at the same point.
pub(super) const BUDGET: u64 = 500_000_000;
/// What any trial costs, however small the map.
const OVERHEAD: u64 = 20_000;
/// What each state costs that a search of the whole game goes through. On a small open map, this is
/// nearly all of the work.
const WORK_OF_A_STATE: u64 = 40;

/// Whether a wall that is built may cut off floor that holds nothing.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Floor {
    StaysWhole,
    MayBeCutOff,
}

pub(super) struct Workshop<'a> {
    /// Changes are counted from this.
    pub original: Level,
    /// By the cell's index, in the original.
    in_play: Vec<bool>,
    is_held: &'a dyn Fn(Cell) -> bool,
    pub dice: Dice,
    pub cancel: &'a Cancel,
    gauge: &'a Gauge,
    spent: u64,
}

impl<'a> Workshop<'a> {
    pub(super) fn new(
        dealer: &Dealer,
        is_held: &'a dyn Fn(Cell) -> bool,
        seed: Seed,
        cancel: &'a Cancel,
        gauge: &'a Gauge,
    ) -> Self {
        gauge.set(0, BUDGET);
        Self {
            original: dealer.level().clone(),
            in_play: in_play(dealer),
            is_held,
            dice: Dice::new(seed),
            cancel,
            gauge,
            spent: 0,
        }
    }

    pub(super) fn budget_left(&self) -> u64 {
        BUDGET.saturating_sub(self.spent)
    }

    pub(super) fn has_spent_little(&self) -> bool {
        self.spent < BUDGET / 5
    }

    pub(super) fn spend(&mut self, work: u64) {
        self.spent += work;
        self.gauge.set(self.spent, BUDGET);
    }

    pub(super) fn spent(&self) -> u64 {
        self.spent
    }

    /// Pays for settling one deal, and for the solver's searches since it was last paid.
    pub(super) fn pay(&mut self, solver: &Solver) {
        self.spend(solver.work_of_a_deal() + OVERHEAD);
        self.pay_for_searches(solver);
    }

    pub(super) fn pay_for_searches(&mut self, solver: &Solver) {
        self.spend(solver.take_states_searched() * WORK_OF_A_STATE);
    }

    pub(super) fn may_change(&self, cell: Cell) -> bool {
        let size = self.original.map.size();
        size.contains(cell) && !size.is_edge(cell) && !(self.is_held)(cell)
    }

    /// `None` if the map has errors, shuts something away or opens onto what lies outside.
    pub(super) fn solver(&mut self, map: impl Into<Arc<Map>>, floor: Floor) -> Option<Solver> {
        let (map, size) = (map.into(), self.original.map.size());
        self.spend(10 * size.area() as u64);
        let dealer = Dealer::new(Level { map: Arc::clone(&map), cast: self.original.cast }).ok()?;
        let is_kept = |(index, (was_in, is_in)): (usize, (&bool, bool))| match map.tiles()[index] {
            _ if is_in => *was_in || !size.is_edge(size.cell(index)),
            Tile::Wall => true,
            Tile::Floor => !was_in || floor == Floor::MayBeCutOff,
            // A piece may be out of Potter's reach only where the maker put it there.
            piece => !was_in && self.original.map.tiles()[index] == piece,
        };
        self.in_play
            .iter()
            .zip(in_play(&dealer))
            .enumerate()
            .all(is_kept)
            .then(|| Solver::new(dealer))
    }

    /// Of a pinned map, whether or not it can be won.
    pub(super) fn rate(
        &mut self,
        solver: &Solver,
        care: Care,
    ) -> Result<Option<Rating>, Cancelled> {
        let rating = solver.rate(&solver.dealer().game(Seed::default()), care, self.cancel)?;
        self.spend(
            solver.work_of_a_deal() / 4 + OVERHEAD + rating.as_ref().map_or(0, |it| 2 * it.work),
        );
        Ok(rating)
    }

    pub(super) fn changes(&self, map: &Map) -> Vec<Cell> {
        map.size().cells().filter(|cell| map.get(*cell) != self.original.map.get(*cell)).collect()
    }

    pub(super) fn proposal(&self, map: &Arc<Map>, merit: Merit, reaches_aim: bool) -> Proposal {
        Proposal { changes: self.changes(map), map: Arc::clone(map), merit, reaches_aim }
    }

    /// Takes back each changed wall that `will_do` can spare, while the budget lasts.
    pub(super) fn spare_walls(
        &mut self,
        mut map: Arc<Map>,
        floor: Floor,
        mut will_do: impl FnMut(&mut Self, &Solver) -> Result<bool, Cancelled>,
    ) -> Result<Arc<Map>, Cancelled> {
        for cell in self.changes(&map) {
            let is_bare = |map: &Map| !map.get(cell).is_marker();
            if self.budget_left() > 0 && is_bare(&map) && is_bare(&self.original.map) {
                let simpler = Arc::new(toggled(&map, &[cell]));
                if let Some(solver) = self.solver(Arc::clone(&simpler), floor)
                    && will_do(self, &solver)?
                {
                    map = simpler;
                }
            }
        }
        Ok(map)
    }
}

/// With each of these walls opened, and a wall built on each of these floors.
pub(super) fn toggled(map: &Map, cells: &[Cell]) -> Map {
    let mut changed = map.clone();
    for &cell in cells {
        changed.set(cell, if map.is_open(cell) { Tile::Wall } else { Tile::Floor });
    }
    changed
}

/// By the cell's index.
pub(super) fn in_play(dealer: &Dealer) -> Vec<bool> {
    let (regions, region) = dealer.region_in_play();
    dealer
        .level()
        .map
        .size()
        .cells()
        .map(|cell| region.is_some() && regions.at(cell) == region)
        .collect()
}
