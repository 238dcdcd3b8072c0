//! The state that mending and tuning share: the original level, the cells that may change, and the
//! budget of work.

use std::sync::Arc;

use super::symmetry::Symmetry;
use super::{Assessment, Proposal, effects};
use crate::engine::cancel::{Cancel, Cancelled, ProgressMeter};
use crate::engine::chase::Dealer;
use crate::engine::chase::solver::{Rating, RatingPrecision, Solver};
use crate::engine::dice::{Dice, Seed};
use crate::engine::level::Level;
use crate::engine::map::{Cell, Map, Tile};

/// The work that one proposal may take. It counts steps of the solver and the simulated players,
/// not time, so that every machine stops at the same point.
pub(super) const BUDGET: u64 = 500_000_000;
/// Solving or rating a deal costs at least this much work, however small the map is.
const OVERHEAD: u64 = 20_000;
/// The cost of each state that a search of the whole game goes through. On a small open map, this
/// is nearly all of the work.
const WORK_OF_A_STATE: u64 = 40;

/// Whether a new wall may cut empty floor off from Potter.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum FloorRule {
    StaysWhole,
    MayBeCutOff,
}

/// The state of the search for one proposal. Candidate maps are checked and rated through it, so
/// that it can charge their cost to the budget.
pub(super) struct DesignContext<'a> {
    /// The level that changes are counted from.
    pub original: Level,
    /// For each cell's index, whether Potter can reach it in the original level.
    in_play: Vec<bool>,
    /// Tells whether the request forbids changing a cell.
    is_held: &'a dyn Fn(Cell) -> bool,
    /// Further cells that must not change.
    pub also_held: Vec<Cell>,
    /// The symmetry that changes of the walls must keep.
    pub symmetry: Symmetry,
    pub dice: Dice,
    pub cancel: &'a Cancel,
    progress: &'a ProgressMeter,
    spent: u64,
}

impl<'a> DesignContext<'a> {
    pub(super) fn new(
        dealer: &Dealer,
        is_held: &'a dyn Fn(Cell) -> bool,
        seed: Seed,
        cancel: &'a Cancel,
        progress: &'a ProgressMeter,
    ) -> Self {
        progress.set(0, BUDGET);
        Self {
            original: dealer.level().clone(),
            in_play: in_play(dealer),
            is_held,
            also_held: Vec::new(),
            symmetry: Symmetry::default(),
            dice: Dice::new(seed),
            cancel,
            progress,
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
        self.progress.set(self.spent, BUDGET);
    }

    pub(super) fn spent(&self) -> u64 {
        self.spent
    }

    /// Charges the budget for solving one deal, and for the solver's searches since the last
    /// charge.
    pub(super) fn charge_deal(&mut self, solver: &Solver) {
        self.spend(solver.work_of_a_deal() + OVERHEAD);
        self.charge_searches(solver);
    }

    pub(super) fn charge_searches(&mut self, solver: &Solver) {
        self.spend(solver.take_states_searched() * WORK_OF_A_STATE);
    }

    pub(super) fn may_change(&self, cell: Cell) -> bool {
        let size = self.original.map.size();
        size.contains(cell)
            && !size.is_edge(cell)
            && !(self.is_held)(cell)
            && !self.also_held.contains(&cell)
    }

    /// Returns a solver for a candidate map, or `None` if that map is not allowed: it has errors,
    /// cuts off a piece or floor that must stay reachable, or lets Potter reach more of the border.
    pub(super) fn solver(&mut self, map: impl Into<Arc<Map>>, floor: FloorRule) -> Option<Solver> {
        let (map, size) = (map.into(), self.original.map.size());
        self.spend(10 * size.area() as u64);
        let dealer = Dealer::new(Level { map: Arc::clone(&map), cast: self.original.cast }).ok()?;
        let is_kept = |(index, (was_in, is_in)): (usize, (&bool, bool))| match map.tiles()[index] {
            _ if is_in => *was_in || !size.is_edge(size.cell(index)),
            tile if !tile.is_open() => true,
            tile if !tile.is_marker() => !was_in || floor == FloorRule::MayBeCutOff,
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

    /// Rates the solver's pinned deal, whether or not it can be won, and charges the budget for it.
    pub(super) fn rate(
        &mut self,
        solver: &Solver,
        precision: RatingPrecision,
    ) -> Result<Option<Rating>, Cancelled> {
        let rating = solver.rate(&solver.dealer().game(Seed::default()), precision, self.cancel)?;
        self.spend(
            solver.work_of_a_deal() / 4 + OVERHEAD + rating.as_ref().map_or(0, |it| 2 * it.work),
        );
        Ok(rating)
    }

    pub(super) fn changes(&self, map: &Map) -> Vec<Cell> {
        map.size().cells().filter(|cell| map.get(*cell) != self.original.map.get(*cell)).collect()
    }

    pub(super) fn proposal(
        &self,
        map: &Arc<Map>,
        assessment: Assessment,
        reaches_goal: bool,
    ) -> Proposal {
        let changes = self.changes(map);
        let effects = effects::of(&self.original.map, map, &changes);
        Proposal { changes, effects, map: Arc::clone(map), assessment, reaches_goal }
    }

    /// Takes back each changed wall without which the map `is_acceptable`, while the budget lasts.
    pub(super) fn revert_needless_walls(
        &mut self,
        mut map: Arc<Map>,
        floor: FloorRule,
        mut is_acceptable: impl FnMut(&mut Self, &Solver) -> Result<bool, Cancelled>,
    ) -> Result<Arc<Map>, Cancelled> {
        for cell in self.changes(&map) {
            let images = self.symmetry.images(cell, map.size());
            let is_changed_wall = |cell: &Cell| {
                let (old, new) = (self.original.map.get(*cell), map.get(*cell));
                old != new && !old.is_marker() && !new.is_marker()
            };
            if self.budget_left() > 0 && cell == images[0] && images.iter().all(is_changed_wall) {
                let simpler = Arc::new(toggled(&map, &images));
                if let Some(solver) = self.solver(Arc::clone(&simpler), floor)
                    && is_acceptable(self, &solver)?
                {
                    map = simpler;
                }
            }
        }
        Ok(map)
    }
}

/// Returns the map with each of `cells` turned from wall to floor, or from floor to wall.
pub(super) fn toggled(map: &Map, cells: &[Cell]) -> Map {
    let mut changed = map.clone();
    for &cell in cells {
        changed.set(cell, if map.is_open(cell) { Tile::Wall } else { Tile::Floor });
    }
    changed
}

/// Tells, for each cell's index, whether it lies in the region that the pieces are dealt into.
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
