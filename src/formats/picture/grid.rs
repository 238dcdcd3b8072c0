//! Finds the grid in a picture of a maze, from the places at which wall meets floor.

use super::ink::Ink;
use crate::engine::map::{Cell, Map, Size, SizeError, Tile};

/// In a picture that was scaled or smoothed, an edge may be this many pixels from its grid line.
const SLACK: f64 = 1.2;
/// Such a picture must have this share of its edges on the grid.
const LEAST_SHARE_ON_GRID: f64 = 0.93;
/// A picture of one pixel for each cell has an edge at least at this share of its pixels. A drawing
/// of something else has far fewer.
const LEAST_EDGES_PER_PIXEL: f64 = 0.06;

/// How the cells of a picture are laid out.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Layout {
    EqualCells,
    /// Thin cells for the walls alternate with wide ones for the rooms.
    ThinWalls,
}

/// The pixels at which the columns and the rows of cells begin, and at which the last ones end.
pub(super) struct Grid {
    lines: [Vec<usize>; 2],
    layout: Layout,
}

/// What is known of one direction of the picture.
struct Axis {
    /// The number of edges before each pixel, and after the last.
    edges: Vec<usize>,
    /// The places that have an edge, with their number, the most first.
    strongest: Vec<(usize, usize)>,
    wall: f64,
    /// The first and the last place with many edges, which are the insides of the outer walls.
    inner: [f64; 2],
}

impl Axis {
    fn both(ink: &Ink) -> [Self; 2] {
        let mut axes = 0..;
        ink.edges().map(|edges| {
            let mut strongest =
                Vec::from_iter(edges.iter().copied().enumerate().filter(|it| it.1 > 0));
            let most = edges.iter().copied().max().unwrap_or(0);
            let strong = || strongest.iter().filter(|it| 4 * it.1 >= most).map(|it| it.0 as f64);
            let inner = [strong().next(), strong().next_back()].map(Option::unwrap_or_default);
            strongest.sort_by_key(|it| std::cmp::Reverse(it.1));
            let wall = ink.wall_thickness(axes.next().unwrap_or(0)) as f64;
            Self { edges, strongest, wall, inner }
        })
    }

    fn length(&self) -> usize {
        self.edges.len() - 1
    }

    /// Returns the pixels from one room to the next, if there are this many.
    fn pitch(&self, rooms: usize) -> f64 {
        (self.inner[1] - self.inner[0] + self.wall) / rooms as f64
    }

    /// Tells whether enough edges are within `slack` of a line. `distance` measures that.
    fn fits(&self, slack: f64, distance: impl Fn(f64) -> f64) -> bool {
        let all: usize = self.strongest.iter().map(|it| it.1).sum();
        let mut spare = if slack < 1.0 { 0.0 } else { (1.0 - LEAST_SHARE_ON_GRID) * all as f64 };
        self.strongest.iter().all(|(at, count)| {
            spare -= if distance(*at as f64) > slack { *count as f64 } else { 0.0 };
            spare >= 0.0
        })
    }

    /// Finds the fewest rooms between thin walls that explain the edges.
    fn rooms(&self, slack: f64) -> Option<usize> {
        let is_wide = |rooms: &usize| self.pitch(*rooms) > (2.0 * self.wall + 0.5).max(8.0 * slack);
        (2..).take_while(is_wide).find(|rooms| {
            let to_line = |at: f64| off_grid(at - self.inner[0], self.pitch(*rooms));
            self.fits(slack, |at| to_line(at).min(to_line(at + self.wall)))
        })
    }

    /// Finds the fewest equal cells between the outer walls that explain the edges.
    fn inner_cells(&self) -> Option<usize> {
        let side = |cells: usize| (self.inner[1] - self.inner[0]) / cells as f64;
        let wide = (3..).take_while(|cells| side(*cells) > 4.0 * SLACK);
        wide.into_iter()
            .find(|cells| self.fits(SLACK, |at| off_grid(at - self.inner[0], side(*cells))))
    }

    fn thin_lines(&self, rooms: usize) -> Vec<usize> {
        let start = |room: usize| self.inner[0] + room as f64 * self.pitch(rooms);
        self.snapped((0..rooms).flat_map(|room| [start(room), start(room + 1) - self.wall]))
    }

    fn equal_lines(&self, [from, to]: [f64; 2], cells: usize) -> impl Iterator<Item = f64> {
        (0..=cells).map(move |line| from + (to - from) * line as f64 / cells as f64)
    }

    /// Moves each line to the nearby place with the most edges, and adds the picture's two ends.
    fn snapped(&self, lines: impl Iterator<Item = f64>) -> Vec<usize> {
        let snap = |line: f64| {
            let slack = SLACK.min(self.wall / 2.0 - 0.01).max(0.5);
            let near =
                (line - slack).ceil() as usize..=((line + slack) as usize).min(self.length());
            near.max_by_key(|at| (self.edges[*at], *at == line.round() as usize))
                .unwrap_or(self.length())
        };
        let mut lines =
            Vec::from_iter([0].into_iter().chain(lines.map(snap)).chain([self.length()]));
        lines.sort_unstable();
        lines.dedup();
        lines
    }
}

/// Returns how far `at` is from the nearest multiple of `step`.
fn off_grid(at: f64, step: f64) -> f64 {
    (at - (at / step).round() * step).abs()
}

fn greatest_common_divisor(a: usize, b: usize) -> usize {
    if b == 0 { a } else { greatest_common_divisor(b, a % b) }
}

impl Grid {
    /// Finds the grid with the largest cells that fits the picture. It prefers one that fits exactly.
    pub(super) fn find(ink: &Ink) -> Option<Self> {
        let axes = &Axis::both(ink);
        let are_square = |[a, b]: [f64; 2]| (a - b).abs() <= 0.03 * a;
        let thin_walls = |slack| {
            let rooms = [axes[0].rooms(slack)?, axes[1].rooms(slack)?];
            let grid = Self {
                lines: [0, 1].map(|it| axes[it].thin_lines(rooms[it])),
                layout: Layout::ThinWalls,
            };
            (are_square([0, 1].map(|it| axes[it].pitch(rooms[it]))) && grid.has_open_rooms(ink))
                .then_some(grid)
        };
        let places = axes
            .iter()
            .flat_map(|axis| axis.strongest.iter().map(|it| it.0).chain([axis.length()]));
        let side = places.fold(0, greatest_common_divisor);
        let whole_pixels = || Self {
            lines: ink.size.map(|length| (0..=length).step_by(side).collect()),
            layout: Layout::EqualCells,
        };
        let scaled = || {
            let cells = [axes[0].inner_cells()?, axes[1].inner_cells()?];
            let lines =
                [0, 1].map(|it| axes[it].snapped(axes[it].equal_lines(axes[it].inner, cells[it])));
            let sides = [0, 1].map(|it| (axes[it].inner[1] - axes[it].inner[0]) / cells[it] as f64);
            are_square(sides).then_some(Self { lines, layout: Layout::EqualCells })
        };
        let edges: usize = axes.iter().flat_map(|axis| &axis.edges).sum();
        let is_dense = edges as f64 >= LEAST_EDGES_PER_PIXEL * (ink.size[0] * ink.size[1]) as f64;
        thin_walls(0.01)
            .or_else(|| (side > 1).then(whole_pixels))
            .or_else(|| thin_walls(SLACK))
            .or_else(scaled)
            .or_else(|| (is_dense && ink.has_two_tones).then(whole_pixels))
    }

    /// Lists the grids that the picture could have if its map has this size.
    pub(super) fn of_size(ink: &Ink, size: Size) -> Vec<Self> {
        let (axes, cells) = (Axis::both(ink), [size.width() as usize, size.height() as usize]);
        let equal = [0, 1].map(|it| {
            let lines = axes[it].equal_lines([0.0, ink.size[it] as f64], cells[it]);
            Vec::from_iter(lines.map(|line| line.round() as usize))
        });
        let thin = [0, 1].map(|it| axes[it].thin_lines((cells[it] / 2).max(1)));
        let grids = [
            Self { lines: thin, layout: Layout::ThinWalls },
            Self { lines: equal, layout: Layout::EqualCells },
        ];
        let has_the_size = |grid: &Self| {
            [0, 1]
                .iter()
                .all(|it| grid.lines[*it].len() == cells[*it] + 1 && cells[*it] <= ink.size[*it])
        };
        grids.into_iter().filter(has_the_size).collect()
    }

    /// Tells whether most of the wide cells of a grid with thin walls are floor.
    fn has_open_rooms(&self, ink: &Ink) -> bool {
        let middles = |axis: usize| {
            self.lines[axis].windows(2).skip(1).step_by(2).map(|it| it[0].midpoint(it[1]))
        };
        let rows = Vec::from_iter(ink.rows());
        let rooms = middles(1).flat_map(|y| middles(0).map(move |x| (x, y)));
        let (open, all) =
            rooms.fold((0, 0), |(open, all), (x, y)| (open + usize::from(!rows[y][x]), all + 1));
        2 * open > all
    }

    /// Makes the map, in which a cell is what most of its pixels are. Also returns the share of the
    /// pixels that agree with their cells.
    pub(super) fn read(&self, ink: &Ink) -> Result<(Map, f64), SizeError> {
        let [columns, rows] = &self.lines;
        let size = Size::new(columns.len() - 1, rows.len() - 1)?;
        let (mut pixel_rows, mut tiles, mut agreeing) =
            (ink.rows(), Vec::with_capacity(size.area()), 0);
        for height in rows.windows(2).map(|it| it[1] - it[0]) {
            let mut walls = vec![0; columns.len() - 1];
            for pixels in pixel_rows.by_ref().take(height) {
                for (count, it) in walls.iter_mut().zip(columns.windows(2)) {
                    *count += pixels[it[0]..it[1]].iter().filter(|is_wall| **is_wall).count();
                }
            }
            for (wall, it) in walls.into_iter().zip(columns.windows(2)) {
                let floor = (it[1] - it[0]) * height - wall;
                tiles.push(if wall >= floor { Tile::Wall } else { Tile::Floor });
                agreeing += wall.max(floor);
            }
        }
        let mut map = Map::from_tiles(size, tiles);
        if self.layout == Layout::ThinWalls {
            join_walls(&mut map);
        }
        Ok((map, agreeing as f64 / (ink.size[0] * ink.size[1]) as f64))
    }
}

/// Builds a wall on each corner between rooms at which a wall ends, since lines often stop short.
fn join_walls(map: &mut Map) {
    let size = map.size();
    for corner in size.cells().filter(|cell| cell.x % 2 == 0 && cell.y % 2 == 0) {
        let around =
            [(1, 0), (-1, 0), (0, 1), (0, -1)].map(|(dx, dy)| Cell::offset(corner, dx, dy));
        if around.iter().any(|cell| size.contains(*cell) && !map.is_open(*cell)) {
            map.set(corner, Tile::Wall);
        }
    }
}
