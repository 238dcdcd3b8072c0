//! What the monsters need to know about the walls in order to move. The game answers by a path
//! search, and the solver from tables, so that both can share the code of a turn.

use crate::engine::map::{Cell, Dir, Map, Regions};
use crate::engine::path::Paths;

/// Answers the monsters' questions about one map.
pub(super) trait Navigation {
    /// Names a cell: by its coordinates in the game, and by its number in the solver.
    type Location: Copy + PartialEq;

    /// Returns the neighbour of `from` in the direction `dir`, or `None` if that is a wall.
    fn neighbour(&self, from: Self::Location, dir: Dir) -> Option<Self::Location>;
    /// Returns the Manhattan distance, |dx| + |dy|, which ignores walls.
    fn manhattan(&self, a: Self::Location, b: Self::Location) -> u32;
    /// Returns the next cell on a shortest path to `target`, or `from` if there is no path.
    fn towards(&self, from: Self::Location, target: Self::Location) -> Self::Location;
    /// Returns the step, other than `excluded`, that starts the shortest path to `target` that
    /// doesn't cross `from` again. Where only one step is open, it may return `None` to save the
    /// work.
    fn best_step(
        &self,
        from: Self::Location,
        target: Self::Location,
        excluded: Option<Dir>,
    ) -> Option<Dir>;
    /// Returns what the function [`wander_target`] does for Potter's cell.
    fn wander_target(&self, potter: Self::Location) -> Option<Self::Location>;
}

/// Returns the cell that the monster Traal heads for when it isn't chasing: the first cell four
/// away from the player, Potter, in a straight line, that lies in his region.
pub(super) fn wander_target(potter: Cell, regions: &Regions) -> Option<Cell> {
    // This order is part of the rules, and differs from `Dir::ALL`: below comes before right.
    let candidates = [(0, -4), (-4, 0), (0, 4), (4, 0)].map(|(dx, dy)| potter.offset(dx, dy));
    candidates.into_iter().find(|cell| regions.connected(potter, *cell))
}

/// Answers by searching for a path each time, as the real game does.
pub(super) struct PathSearchNavigation<'a> {
    pub map: &'a Map,
    pub paths: &'a Paths,
}

impl Navigation for PathSearchNavigation<'_> {
    type Location = Cell;

    fn neighbour(&self, from: Cell, dir: Dir) -> Option<Cell> {
        Some(from.step(dir)).filter(|cell| self.map.is_open(*cell))
    }

    fn manhattan(&self, a: Cell, b: Cell) -> u32 {
        a.manhattan(b)
    }

    fn towards(&self, from: Cell, target: Cell) -> Cell {
        self.paths.step_towards(from, target).map_or(from, |step| from.step(step.dir))
    }

    fn best_step(&self, from: Cell, target: Cell, excluded: Option<Dir>) -> Option<Dir> {
        let exits = self.map.exits(from).map(|(dir, _)| dir);
        let options: Vec<Dir> = exits.filter(|dir| Some(*dir) != excluded).collect();
        let best = (options.len() > 1).then(|| self.paths.best_step(from, target, &options));
        best.flatten().map(|step| step.dir)
    }

    fn wander_target(&self, potter: Cell) -> Option<Cell> {
        wander_target(potter, self.paths.regions())
    }
}
