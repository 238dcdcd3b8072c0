//! Closes the shortcuts of a level: builds the fewest walls after which the maker's route still wins
//! and no win is shorter.
//!
//! It tries one wall, then two, then three. Each next wall must spoil a shortcut that is still open,
//! or else make the maker's route win again, which leaves few cells to try.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::context::{DesignContext, FloorRule, toggled};
use super::{Assessment, Proposal};
use crate::engine::cancel::Cancelled;
use crate::engine::chase::solver::{BareVerdict, RatingPrecision, Route};
use crate::engine::chase::{Chase, Dealer};
use crate::engine::dice::Seed;
use crate::engine::level::Level;
use crate::engine::map::{Cell, Tile};

const MOST_WALLS: usize = 3;
/// The work of playing one turn in the real game.
const WORK_OF_A_TURN: u64 = 100;

/// Proposes walls for the deal of `seed`, on which `route` must win.
pub(super) fn close(
    context: &mut DesignContext,
    dealer: &Dealer,
    seed: Seed,
    route: &Route,
) -> Result<Proposal, Cancelled> {
    context.original = dealer.pinned_level(seed);
    let original = Arc::clone(&context.original.map);
    let mut walked = BTreeSet::new();
    route.moves.iter().fold(dealer.deal(seed).potter, |cell, action| {
        walked.insert(action.destination(cell));
        action.destination(cell)
    });
    let is_free = |cell: &Cell| context.may_change(*cell) && !walked.contains(cell);
    let cells = original.find(Tile::Floor).filter(is_free).collect();
    let mut search =
        WallSearch { context, route, cells, shortcuts: Vec::new(), tried: BTreeSet::new() };
    let mut walls = None;
    for most in 0..=MOST_WALLS {
        search.tried.clear();
        walls = search.extend(Vec::new(), most)?;
        if walls.is_some() {
            break;
        }
    }
    let map = Arc::new(toggled(&original, walls.as_deref().unwrap_or_default()));
    let rating = match context.solver(Arc::clone(&map), FloorRule::MayBeCutOff) {
        Some(solver) => context.rate(&solver, RatingPrecision::Full)?,
        None => None,
    };
    let assessment = rating.map_or(Assessment::Unproved, |it| Assessment::Winnable(it.difficulty));
    Ok(context.proposal(&map, assessment, walls.is_some()))
}

/// A depth-first search among sets of walls.
struct WallSearch<'a, 'b> {
    context: &'a mut DesignContext<'b>,
    /// The maker's route.
    route: &'a Route,
    /// The cells on which a wall may be built.
    cells: Vec<Cell>,
    /// The shorter wins that were found with any walls. Playing them is far quicker than a proof.
    shortcuts: Vec<Route>,
    /// The sets of walls that were tried, each sorted.
    tried: BTreeSet<Vec<Cell>>,
}

impl WallSearch<'_, '_> {
    /// Returns `walls` with at most `spare` more, if they close every shortcut.
    fn extend(
        &mut self,
        mut walls: Vec<Cell>,
        spare: usize,
    ) -> Result<Option<Vec<Cell>>, Cancelled> {
        self.context.cancel.check()?;
        walls.sort();
        if self.context.budget_left() == 0 || !self.tried.insert(walls.clone()) {
            return Ok(None);
        }
        let Some(game) = self.game_with(&walls) else { return Ok(None) };
        let still_wins = self.wins(&game, self.route);
        if !still_wins && spare == 0 {
            return Ok(None);
        }
        let known = self.shortcuts.clone().into_iter().find(|shortcut| self.wins(&game, shortcut));
        let shortcut = match known {
            Some(shortcut) => Some(shortcut),
            None => {
                let map = Arc::clone(game.map());
                let Some(solver) = self.context.solver(map, FloorRule::MayBeCutOff) else {
                    return Ok(None);
                };
                let verdict = solver.solve_edited(&game, Some(self.route), self.context.cancel)?;
                self.context.charge_deal(&solver);
                match verdict {
                    BareVerdict::Winnable(best) if best.turns() < self.route.turns() => {
                        self.shortcuts.push(best.clone());
                        Some(best)
                    }
                    BareVerdict::Winnable(best) if still_wins => {
                        let is_proved = best.is_shortest() || {
                            let best = solver.shortened(&game, &best, self.context.cancel)?;
                            self.context.charge_searches(&solver);
                            best.is_shortest() && best.turns() == self.route.turns()
                        };
                        return Ok(is_proved.then_some(walls));
                    }
                    _ => None,
                }
            }
        };
        for index in (0..self.cells.len()).filter(|_| spare > 0) {
            let more = [&walls[..], &self.cells[index..=index]].concat();
            let Some(game) = self.game_with(&more).filter(|_| !walls.contains(&self.cells[index]))
            else {
                continue;
            };
            let helps = match &shortcut {
                Some(shortcut) => !self.wins(&game, shortcut),
                None => self.wins(&game, self.route),
            };
            if helps && let Some(walls) = self.extend(more, spare - 1)? {
                return Ok(Some(walls));
            }
        }
        Ok(None)
    }

    /// Returns the game with these walls built, unless they cut off a gem or the parchment.
    fn game_with(&mut self, walls: &[Cell]) -> Option<Chase> {
        let Level { map, cast } = &self.context.original;
        let level = Level { map: toggled(map, walls).into(), cast: *cast };
        self.context.spend(10 * level.map.size().area() as u64);
        Some(Dealer::new(level).ok()?.game(Seed::default()))
    }

    fn wins(&mut self, game: &Chase, route: &Route) -> bool {
        self.context.spend(u64::from(route.turns()) * WORK_OF_A_TURN);
        game.win_by(&route.moves).is_some()
    }
}
