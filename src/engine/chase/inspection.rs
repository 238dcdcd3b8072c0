//! Explains one deal by trying small changes to it: what each edit of a single cell would do, and
//! which pieces change nothing.

use super::solver::{BareVerdict, Difficulty, RatingPrecision, Route, Solver};
use super::{Chase, Dealer};
use crate::engine::cancel::{Cancel, Cancelled};
use crate::engine::dice::Seed;
use crate::engine::level::{Cast, Level};
use crate::engine::map::{Cell, Map, Tile};

/// A piece counts as needed if taking it away moves the rating by at least this much.
const NOTICEABLE_DIFFICULTY: u8 = 5;

/// A deal with every piece drawn on its map, and its verdict.
#[derive(Clone, Debug)]
pub(crate) struct Inspection {
    map: Map,
    verdict: BareVerdict,
}

impl Inspection {
    pub(crate) fn new(game: &Chase, verdict: BareVerdict) -> Self {
        Self { map: game.spawns.pinned_on(game.map()), verdict }
    }

    pub(crate) fn map(&self) -> &Map {
        &self.map
    }

    pub(crate) fn verdict(&self) -> &BareVerdict {
        &self.verdict
    }

    /// Returns what an edit of this cell makes of it: wall of plain floor, and floor of anything
    /// else. The border, Potter and the parchment have no edit.
    pub(crate) fn edit_of(&self, cell: Cell) -> Option<Tile> {
        let size = self.map.size();
        match self.map.get(cell) {
            _ if !size.contains(cell) || size.is_edge(cell) => None,
            Tile::Potter | Tile::Parchment => None,
            Tile::Floor => Some(Tile::Wall),
            _ => Some(Tile::Floor),
        }
    }

    /// Lists the cells that have an edit, in reading order.
    pub(crate) fn editable_cells(&self) -> impl Iterator<Item = Cell> {
        self.map.size().cells().filter(|cell| self.edit_of(*cell).is_some())
    }

    /// Returns the map after the edit of this cell.
    pub(crate) fn edited(&self, cell: Cell) -> Map {
        let mut map = self.map.clone();
        self.edit_of(cell).into_iter().for_each(|tile| map.set(cell, tile));
        map
    }

    /// Solves the deal as it would be after the edit of this cell.
    pub(crate) fn verdict_after(
        &self,
        cell: Cell,
        cancel: &Cancel,
    ) -> Result<BareVerdict, Cancelled> {
        if !self.map.is_open(cell) && self.map.exits(cell).next().is_none() {
            // Nobody could get to a cell that is opened in solid wall.
            return Ok(self.verdict.clone());
        }
        match solver_of(self.edited(cell)) {
            Some((solver, game)) => solver.solve_edited(&game, self.verdict.route(), cancel),
            None => Ok(BareVerdict::Unwinnable),
        }
    }

    /// Lists the monsters and puzzle pieces without which the deal has the same par, the same number
    /// of shortest routes and nearly the same difficulty. The deal's route must be the shortest.
    pub(crate) fn needless_pieces(
        &self,
        route_count: u16,
        difficulty: Difficulty,
        cancel: &Cancel,
    ) -> Result<Vec<Cell>, Cancelled> {
        let Some(par) = self.verdict.route().map(Route::turns) else { return Ok(Vec::new()) };
        let mut needless = Vec::new();
        for (cell, _) in
            self.map.markers().filter(|(_, it)| it.is_monster() || it.is_puzzle_piece())
        {
            let mut map = self.map.clone();
            map.set(cell, Tile::Floor);
            let Some((solver, game)) = solver_of(map) else { continue };
            let verdict = solver.solve_edited(&game, self.verdict.route(), cancel)?;
            let Some(route) = verdict.route().filter(|it| it.turns() == par) else { continue };
            let rating = solver.rate(&game, RatingPrecision::Full, cancel)?;
            if rating.is_some_and(|it| it.difficulty.away_from(difficulty) < NOTICEABLE_DIFFICULTY)
                && let Some(routes) = solver.shortest_routes(&game, route, cancel)?
                && (routes.count, routes.examples[0].turns()) == (route_count, par)
            {
                needless.push(cell);
            }
        }
        Ok(needless)
    }
}

/// Returns the solver and the game of a map that plays as it is drawn. Returns `None` if walls cut
/// Potter off from a gem or from the parchment.
fn solver_of(map: Map) -> Option<(Solver, Chase)> {
    let dealer = Dealer::new(Level { cast: Cast::drawn(&map), map: map.into() }).ok()?;
    let game = dealer.game(Seed::default());
    Some((Solver::new(dealer), game))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn inspection(picture: &str) -> (Inspection, Solver, Chase) {
        let (solver, game) = solver_of(Map::drawn(picture)).unwrap();
        let verdict = solver.solve_with_par(&game, &Cancel::default()).unwrap();
        (Inspection::new(&game, (&verdict).into()), solver, game)
    }

    #[test]
    fn every_edit_gets_the_verdict_and_the_par_of_the_edited_map_solved_afresh() {
        let (inspection, ..) = inspection(
            "*********** ****SG.**** **.......** *O.**.**..* *..*...*o.* *..s.*.s.P* ***********",
        );
        let mut answers = std::collections::BTreeSet::new();
        assert_eq!(inspection.editable_cells().count(), 9 * 5 - 2);
        for cell in inspection.editable_cells() {
            let afresh = solver_of(inspection.edited(cell)).and_then(|(solver, game)| {
                solver.solve_with_par(&game, &Cancel::default()).unwrap().route().map(Route::turns)
            });
            let verdict = inspection.verdict_after(cell, &Cancel::default()).unwrap();
            assert_eq!(verdict.route().map(Route::turns), afresh, "{cell}");
            assert!(verdict.route().map_or(verdict == BareVerdict::Unwinnable, Route::is_shortest));
            answers.insert(afresh);
        }
        assert!(answers.len() > 2, "{answers:?}");
    }

    #[test]
    fn a_walled_in_monster_and_an_arrow_along_the_way_are_needless_and_spikes_in_it_are_not() {
        let (inspection, solver, game) = inspection("P>.x.S*G **...***");
        let (cancel, route) = (Cancel::default(), inspection.verdict.route().unwrap());
        let count = solver.shortest_routes(&game, route, &cancel).unwrap().unwrap().count;
        let needless = inspection.needless_pieces(count, Difficulty(0), &cancel);
        assert_eq!(needless, Ok(vec![Cell::new(1, 0), Cell::new(7, 0)]));
    }
}
