//! What a turn needs to know about the map. The game answers by a path search, and the solver from
//! tables, so that both can share the code of a turn.

use super::puzzle::{Ground, Mechanisms, Obstacle, PuzzleLayout, Walker, obstacle};
use crate::engine::map::{Cell, Dir, Map, Regions};
use crate::engine::path::Paths;

/// Answers the rules' questions about one map.
pub(super) trait Navigation {
    /// Names a cell: by its coordinates in the game, and by its number in the solver.
    type Location: Copy + PartialEq;

    fn cell(&self, at: Self::Location) -> Cell;
    fn ground(&self, at: Self::Location) -> Ground;
    /// Returns the neighbour of `from` in the direction `dir`, or `None` if that is a wall.
    fn neighbour(&self, from: Self::Location, dir: Dir) -> Option<Self::Location>;
    /// Returns a Gnome's next cell on a shortest path to `target`, or `from` if there is no path.
    fn towards(
        &self,
        from: Self::Location,
        target: Self::Location,
        mechanisms: Mechanisms,
    ) -> Self::Location;
    /// Returns a Traal's step, other than `excluded`, that starts the shortest path to `target`
    /// that doesn't cross `from` again. Where only one step is open, it may return `None` to save
    /// the work.
    fn best_step(
        &self,
        from: Self::Location,
        target: Self::Location,
        excluded: Option<Dir>,
        mechanisms: Mechanisms,
    ) -> Option<Dir>;
    /// Returns what the function [`wander_target`] does for Potter's cell.
    fn wander_target(&self, potter: Self::Location) -> Option<Self::Location>;

    /// Returns the cell that a step leads to, or what forbids the step.
    #[inline(always)]
    fn try_step(
        &self,
        walker: Walker,
        from: Self::Location,
        dir: Dir,
        mechanisms: Mechanisms,
    ) -> Result<Self::Location, Obstacle> {
        let to = self.neighbour(from, dir).ok_or(Obstacle::Wall)?;
        obstacle(walker, [self.ground(from), self.ground(to)], dir, mechanisms).map_or(Ok(to), Err)
    }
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
    pub puzzle: &'a PuzzleLayout,
}

impl PathSearchNavigation<'_> {
    /// Lists the steps that a Gnome or a Traal may take from a cell.
    fn monster_steps(&self, from: Cell, mechanisms: Mechanisms) -> Vec<Dir> {
        let is_allowed =
            |dir: &Dir| self.try_step(Walker::GnomeOrTraal, from, *dir, mechanisms).is_ok();
        Dir::ALL.into_iter().filter(is_allowed).collect()
    }

    /// Finds the step among `options` that starts the shortest path of a Gnome or a Traal.
    fn search(&self, from: Cell, target: Cell, options: &[Dir], now: Mechanisms) -> Option<Dir> {
        let (allowed, doors) = (self.puzzle.monster_steps(now), self.puzzle.shut_doors(now));
        self.paths.best_step(from, target, options, allowed, doors).map(|step| step.dir)
    }
}

impl Navigation for PathSearchNavigation<'_> {
    type Location = Cell;

    fn cell(&self, at: Cell) -> Cell {
        at
    }

    fn ground(&self, at: Cell) -> Ground {
        self.puzzle.ground(self.map, at)
    }

    fn neighbour(&self, from: Cell, dir: Dir) -> Option<Cell> {
        Some(from.step(dir)).filter(|cell| self.map.is_open(*cell))
    }

    fn towards(&self, from: Cell, target: Cell, mechanisms: Mechanisms) -> Cell {
        let options = self.monster_steps(from, mechanisms);
        self.search(from, target, &options, mechanisms).map_or(from, |dir| from.step(dir))
    }

    fn best_step(
        &self,
        from: Cell,
        target: Cell,
        excluded: Option<Dir>,
        mechanisms: Mechanisms,
    ) -> Option<Dir> {
        let mut options = self.monster_steps(from, mechanisms);
        options.retain(|dir| Some(*dir) != excluded);
        (options.len() > 1).then(|| self.search(from, target, &options, mechanisms)).flatten()
    }

    fn wander_target(&self, potter: Cell) -> Option<Cell> {
        wander_target(potter, self.paths.regions())
    }
}
