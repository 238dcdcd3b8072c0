//! Generates a maze: a spanning tree of the lattice, in which dead ends and further walls are then
//! opened to make loops. The node (x, y) of the lattice is the map's cell (2x + 1, 2y + 1).

use super::{cell_of, solid};
use crate::engine::dice::Dice;
use crate::engine::map::{Cell, Dir, Map, Size, Tile};

/// At this setting of `loops` and above, every dead end is opened.
const NO_DEAD_ENDS: usize = 50;

/// `loops` goes from 0, for a maze without loops, to 100.
pub(crate) fn generate(lattice: Size, loops: u8, dice: &mut Dice) -> Map {
    let mut maze = Maze { lattice, map: solid(lattice) };
    maze.grow_tree(dice);
    let loops = usize::from(loops);
    for node in lattice.cells() {
        if maze.is_dead_end(node) && dice.below(NO_DEAD_ENDS) < loops {
            maze.open_dead_end(node, dice);
        }
    }
    let short_cuts = loops.saturating_sub(NO_DEAD_ENDS);
    for node in lattice.cells() {
        for dir in [Dir::Right, Dir::Down] {
            if maze.is_inner_wall(node, dir)
                && dice.below(100) < short_cuts
                && !maze.would_leave_a_lone_wall(node, dir)
            {
                maze.open(node, dir);
            }
        }
    }
    maze.map
}

/// A maze while it is being dug.
struct Maze {
    lattice: Size,
    map: Map,
}

impl Maze {
    /// Digs a spanning tree by a depth-first walk. The walk is biased to keep straight on, which
    /// gives corridors that one can run along.
    fn grow_tree(&mut self, dice: &mut Dice) {
        let start = self.lattice.cell(dice.below(self.lattice.area()));
        self.map.set(cell_of(start), Tile::Floor);
        let mut stack = vec![start];
        let mut heading = None;
        while let Some(&node) = stack.last() {
            let is_new = |dir| {
                let next = node.step(dir);
                self.lattice.contains(next) && !self.map.is_open(cell_of(next))
            };
            let ahead = heading.filter(|dir| is_new(*dir) && dice.below(4) == 0);
            heading = ahead.or_else(|| any_direction(dice, is_new));
            match heading {
                Some(dir) => {
                    self.open(node, dir);
                    stack.push(node.step(dir));
                }
                None => drop(stack.pop()),
            }
        }
    }

    fn open_dead_end(&mut self, node: Cell, dice: &mut Dice) {
        let is_wall = |dir| self.is_inner_wall(node, dir);
        let tidy =
            any_direction(dice, |dir| is_wall(dir) && !self.would_leave_a_lone_wall(node, dir));
        if let Some(dir) = tidy.or_else(|| any_direction(dice, is_wall)) {
            self.open(node, dir);
        }
    }

    fn open(&mut self, node: Cell, dir: Dir) {
        self.map.set(cell_of(node).step(dir), Tile::Floor);
        self.map.set(cell_of(node.step(dir)), Tile::Floor);
    }

    fn is_dead_end(&self, node: Cell) -> bool {
        self.map.exits(cell_of(node)).count() == 1
    }

    fn is_inner_wall(&self, node: Cell, dir: Dir) -> bool {
        self.lattice.contains(node.step(dir)) && !self.map.is_open(cell_of(node).step(dir))
    }

    /// Tells whether opening this wall would leave a single cell of wall standing alone.
    fn would_leave_a_lone_wall(&self, node: Cell, dir: Dir) -> bool {
        let (wall, (dx, dy)) = (cell_of(node).step(dir), dir.delta());
        let posts = [wall.offset(dy, dx), wall.offset(-dy, -dx)];
        posts.into_iter().any(|post| self.map.exits(post).count() == 3)
    }
}

/// Picks an allowed direction at random, or gives `None` if there is none.
fn any_direction(dice: &mut Dice, allowed: impl Fn(Dir) -> bool) -> Option<Dir> {
    let choices = Dir::ALL.map(|dir| allowed(dir).then_some(dir)).into_iter().flatten();
    choices.clone().nth(dice.below(choices.count()))
}
