//! Generates caves: random noise is smoothed by a cellular automaton into caverns, with islands of
//! rock to run round.

use crate::engine::cancel::Cancel;
use crate::engine::dice::Dice;
use crate::engine::map::{Cell, Map, Regions, Size, Tile, join_regions};

/// The percentages of rock in the noise, tried in order until half of the map is open. A small map
/// tends to close up, and so needs less rock.
const ROCK_SHARES: [usize; 5] = [38, 34, 28, 20, 10];
/// In this many first rounds of the automaton, rock also appears in the middle of wide open spaces.
const ROUNDS_WITH_ISLANDS: usize = 3;
const ROUNDS_OF_SMOOTHING: usize = 2;
/// A cavern with fewer cells is filled in, since a tunnel to it would be a dead end.
const SMALLEST_CAVERN: usize = 12;

pub(crate) fn generate(size: Size, dice: &mut Dice) -> Map {
    let inside = ((size.width() - 2) * (size.height() - 2)) as usize;
    let mut attempts = ROCK_SHARES.into_iter().map(|share| caverns(size, share, dice));
    let roomy = attempts.find(|map| 2 * map.open_count() >= inside);
    let mut map = roomy.unwrap_or_else(|| Map::walled(size));
    // Nobody else holds this token, so the joining always runs to its end.
    join_regions(&mut map, &Cancel::default()).ok();
    map
}

fn caverns(size: Size, rock_share: usize, dice: &mut Dice) -> Map {
    let mut map = rock_where(size, |_| dice.below(100) < rock_share);
    for round in 0..ROUNDS_WITH_ISLANDS + ROUNDS_OF_SMOOTHING {
        let rock = RockCounts::of(&map);
        map = rock_where(size, |cell| {
            rock.within(1, cell) >= 5 || round < ROUNDS_WITH_ISLANDS && rock.within(2, cell) <= 3
        });
    }
    let regions = Regions::of(&map);
    rock_where(size, |cell| {
        regions.at(cell).is_none_or(|id| regions.cell_count(id) < SMALLEST_CAVERN)
    })
}

fn rock_where(size: Size, mut is_rock: impl FnMut(Cell) -> bool) -> Map {
    Map::from_fn(
        size,
        |cell| if size.is_edge(cell) || is_rock(cell) { Tile::Wall } else { Tile::Floor },
    )
}

/// Counts the rock in any square in constant time. It is a summed-area table: for each corner
/// between cells, it holds the amount of rock above and to the left of it.
struct RockCounts {
    size: Size,
    sums: Vec<u32>,
}

impl RockCounts {
    fn of(map: &Map) -> Self {
        let stride = map.size().width() as usize + 1;
        let mut sums = vec![0; stride];
        for row in map.rows() {
            let mut in_row = 0;
            sums.push(0);
            for tile in row {
                in_row += u32::from(!tile.is_open());
                sums.push(sums[sums.len() - stride] + in_row);
            }
        }
        Self { size: map.size(), sums }
    }

    /// Counts the rock in the square that reaches `radius` cells from `cell` each way.
    fn within(&self, radius: i32, cell: Cell) -> u32 {
        let (width, height) = (self.size.width(), self.size.height());
        let (left, right) = ((cell.x - radius).max(0), (cell.x + radius + 1).min(width));
        let (top, bottom) = ((cell.y - radius).max(0), (cell.y + radius + 1).min(height));
        let sum = |x: i32, y: i32| self.sums[(y * (width + 1) + x) as usize];
        sum(right, bottom) + sum(left, top) - sum(left, bottom) - sum(right, top)
    }
}
