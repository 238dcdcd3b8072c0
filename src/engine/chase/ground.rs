//! What the monsters need to know of the walls. The game finds it by a path search, and the solver
//! looks it up in tables.

use crate::engine::map::{Cell, Dir, Map, Regions};
use crate::engine::path::Paths;

pub(super) trait Ground {
    type Place: Copy + PartialEq;

    /// `None` for a wall.
    fn beside(&self, from: Self::Place, dir: Dir) -> Option<Self::Place>;
    /// |dx| + |dy|.
    fn apart(&self, a: Self::Place, b: Self::Place) -> u32;
    /// One step along a shortest path. With none, it is `from`.
    fn towards(&self, from: Self::Place, target: Self::Place) -> Self::Place;
    /// The step, other than `barred`, with the shortest path that doesn't cross `from` again. Where
    /// only one step is open it may give `None`, to spare the work.
    fn best_step(&self, from: Self::Place, target: Self::Place, barred: Option<Dir>)
    -> Option<Dir>;
    /// As [`wander_target`] gives it.
    fn wander_target(&self, potter: Self::Place) -> Option<Self::Place>;
}

/// Where Traal heads when it isn't chasing.
pub(super) fn wander_target(potter: Cell, regions: &Regions) -> Option<Cell> {
    // Not the tie order: below comes before right.
    let candidates = [(0, -4), (-4, 0), (0, 4), (4, 0)].map(|(dx, dy)| potter.offset(dx, dy));
    candidates.into_iter().find(|cell| regions.connected(potter, *cell))
}

pub(super) struct Searched<'a> {
    pub map: &'a Map,
    pub paths: &'a Paths,
}

impl Ground for Searched<'_> {
    type Place = Cell;

    fn beside(&self, from: Cell, dir: Dir) -> Option<Cell> {
        Some(from.step(dir)).filter(|cell| self.map.is_open(*cell))
    }

    fn apart(&self, a: Cell, b: Cell) -> u32 {
        a.manhattan(b)
    }

    fn towards(&self, from: Cell, target: Cell) -> Cell {
        self.paths.step_towards(from, target).map_or(from, |step| from.step(step.dir))
    }

    fn best_step(&self, from: Cell, target: Cell, barred: Option<Dir>) -> Option<Dir> {
        let exits = self.map.exits(from).map(|(dir, _)| dir);
        let options: Vec<Dir> = exits.filter(|dir| Some(*dir) != barred).collect();
        let best = (options.len() > 1).then(|| self.paths.best_step(from, target, &options));
        best.flatten().map(|step| step.dir)
    }

    fn wander_target(&self, potter: Cell) -> Option<Cell> {
        wander_target(potter, self.paths.regions())
    }
}
