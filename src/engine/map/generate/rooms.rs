//! Generates rooms joined by corridors. A coarse grid divides the map into plots, each of which
//! gets one room. A small maze over the plots decides which rooms are joined.

use super::{cell_of, maze, solid};
use crate::engine::dice::Dice;
use crate::engine::map::{Cell, Dir, Map, Size, Tile};

/// The usual size of a plot, in nodes of the lattice.
const PLOT_WIDTH: i32 = 5;
const PLOT_HEIGHT: i32 = 3;

pub(crate) fn generate(lattice: Size, loops: u8, dice: &mut Dice) -> Map {
    let fitting = |side: i32, plot: i32| (side / plot).max(side.min(4) / 2);
    let plots =
        Size::clamped(fitting(lattice.width(), PLOT_WIDTH), fitting(lattice.height(), PLOT_HEIGHT));
    let mut map = solid(lattice);
    let mut rooms = Vec::with_capacity(plots.area());
    for plot in plots.cells() {
        let across = NodeRange::share(plot.x, plots.width(), lattice.width()).part(dice);
        let down = NodeRange::share(plot.y, plots.height(), lattice.height()).part(dice);
        let room = Room { across, down };
        room.dig(&mut map, loops > 0 && dice.below(2) == 0);
        rooms.push(room);
    }
    let links = maze::generate(plots, loops, dice);
    for plot in plots.cells() {
        for dir in [Dir::Right, Dir::Down] {
            if links.is_open(cell_of(plot).step(dir)) {
                let [from, to] =
                    [plot, plot.step(dir)].map(|end| rooms[plots.index(end)].any_cell(dice));
                let bend = if dir == Dir::Right {
                    Cell::new(to.x, from.y)
                } else {
                    Cell::new(from.x, to.y)
                };
                dig(&mut map, from, bend);
                dig(&mut map, bend, to);
            }
        }
    }
    map
}

/// Clears the rectangle with these two corners.
fn dig(map: &mut Map, a: Cell, b: Cell) {
    for y in a.y.min(b.y)..=a.y.max(b.y) {
        for x in a.x.min(b.x)..=a.x.max(b.x) {
            map.set(Cell::new(x, y), Tile::Floor);
        }
    }
}

/// The columns and rows of the lattice that a room covers.
struct Room {
    across: NodeRange,
    down: NodeRange,
}

impl Room {
    /// Clears the room. Its pillars stand off the lattice, so that no corridor ever meets one.
    fn dig(&self, map: &mut Map, with_pillars: bool) {
        let first = cell_of(Cell::new(self.across.start, self.down.start));
        let last = first.offset(2 * self.across.length - 2, 2 * self.down.length - 2);
        dig(map, first, last);
        if with_pillars && self.across.length.min(self.down.length) >= 3 {
            for y in [first.y + 1, last.y - 1] {
                for x in [first.x + 1, last.x - 1] {
                    map.set(Cell::new(x, y), Tile::Wall);
                }
            }
        }
    }

    fn any_cell(&self, dice: &mut Dice) -> Cell {
        cell_of(Cell::new(self.across.any(dice), self.down.any(dice)))
    }
}

/// A run of lattice nodes along one axis.
#[derive(Clone, Copy)]
struct NodeRange {
    start: i32,
    length: i32,
}

impl NodeRange {
    /// Divides `total` nodes into `count` nearly equal ranges, and returns the one at `index`.
    fn share(index: i32, count: i32, total: i32) -> Self {
        let start = index * total / count;
        Self { start, length: (index + 1) * total / count - start }
    }

    /// Returns a random range within this one, at least half as long.
    fn part(self, dice: &mut Dice) -> Self {
        let spare = dice.below(self.length as usize / 2 + 1).min((self.length - 2).max(0) as usize);
        Self {
            start: self.start + dice.below(spare + 1) as i32,
            length: self.length - spare as i32,
        }
    }

    fn any(self, dice: &mut Dice) -> i32 {
        self.start + dice.below(self.length as usize) as i32
    }
}
