//! Draws and caches the image of one cell's terrain at one size. A wall's image depends on its
//! neighbours, so that walls join up.

use std::collections::HashMap;

use egui::{Color32, Vec2, vec2};

use crate::engine::map::{Cell, Dir, Map, Terrain};
use crate::engine::pack::Look;
use crate::ui::kit::theme::Palette;

/// Everything that a cell's image depends on, apart from the map.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct CellStyle {
    /// The length of a cell's side, in pixels.
    pub side: usize,
    /// It has the colours of the `look`.
    pub palette: &'static Palette,
    pub look: Look,
    /// Whether walls are drawn as asterisks, as in the terminal games.
    pub classic: bool,
    pub grid: bool,
}

/// Everything about a cell and its neighbours that its image depends on.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum CellShape {
    /// A wall above casts a shadow on floor, and alternate cells are shaded like a chessboard.
    Floor { under_wall: bool, alternate: bool },
    /// `exposed` tells which sides have no wall beyond them, in the order of `Dir::ALL`.
    Wall { exposed: [bool; 4] },
}

/// A cache of the images of cells in one style.
pub(crate) struct CellImages {
    pub style: CellStyle,
    drawn: HashMap<CellShape, Vec<Color32>>,
}

impl CellImages {
    pub(crate) fn new(style: CellStyle) -> Self {
        Self { style, drawn: HashMap::new() }
    }

    /// Returns the cell's pixels, row by row.
    pub(crate) fn of(&mut self, map: &Map, cell: Cell) -> &[Color32] {
        let is_solid = |cell| map.size().contains(cell) && !map.is_open(cell);
        let shape = match map.get(cell).terrain() {
            Terrain::Wall => {
                CellShape::Wall { exposed: Dir::ALL.map(|dir| !is_solid(cell.step(dir))) }
            }
            Terrain::Floor => CellShape::Floor {
                under_wall: is_solid(cell.step(Dir::Up)),
                alternate: (cell.x + cell.y) % 2 == 0,
            },
        };
        let style = self.style;
        self.drawn.entry(shape).or_insert_with(|| {
            (0..style.side.pow(2))
                .map(|at| style.pixel(shape, at % style.side, at / style.side))
                .collect()
        })
    }
}

impl CellStyle {
    fn pixel(self, shape: CellShape, x: usize, y: usize) -> Color32 {
        let Palette { floor, wall, text, muted, .. } = *self.palette;
        // The point is measured from the cell's middle, so that the sides are at ±0.5.
        let point =
            (vec2(x as f32, y as f32) + Vec2::splat(0.5)) / self.side as f32 - Vec2::splat(0.5);
        let color = match shape {
            CellShape::Floor { .. } if self.classic => floor,
            CellShape::Wall { .. } if self.classic => {
                floor.lerp_to_gamma(muted, self.coverage(distance_to_asterisk(point)))
            }
            CellShape::Floor { under_wall, alternate } => {
                let shadow = if under_wall { (-0.3 - point.y).max(0.0) } else { 0.0 };
                floor
                    .lerp_to_gamma(wall, if alternate { 0.06 } else { 0.0 })
                    .lerp_to_gamma(Color32::BLACK, shadow)
            }
            CellShape::Wall { exposed } => self.wall_pixel(exposed, point),
        };
        if self.grid && (x == 0 || y == 0) { color.lerp_to_gamma(text, 0.11) } else { color }
    }

    fn wall_pixel(self, exposed: [bool; 4], point: Vec2) -> Color32 {
        let Palette { floor, wall, .. } = *self.palette;
        let inside =
            |shift: f32| self.coverage(distance_to_wall(exposed, point + vec2(0.0, shift)));
        let front = wall.lerp_to_gamma(Color32::BLACK, 0.32);
        let rim = wall.lerp_to_gamma(Color32::WHITE, 0.22);
        let groove = self.coverage(distance_to_groove(self.look, point));
        let face = wall.lerp_to_gamma(Color32::BLACK, 0.16 * groove);
        let top = rim.lerp_to_gamma(face, inside(-0.07));
        floor.lerp_to_gamma(front.lerp_to_gamma(top, inside(0.22)), inside(0.0))
    }

    /// Returns the share of a pixel that a shape covers. `distance` is from the pixel to the
    /// shape's edge, in cells, and is negative inside the shape.
    fn coverage(self, distance: f32) -> f32 {
        (0.5 - distance * self.side as f32).clamp(0.0, 1.0)
    }
}

/// Returns the signed distance from `point` to a wall's edge. The wall has rounded corners between
/// its exposed sides, and runs on into its neighbours on the others.
fn distance_to_wall([up, left, right, down]: [bool; 4], point: Vec2) -> f32 {
    const RADIUS: f32 = 0.26;
    let beyond = |at: f32, low: bool, high: bool| {
        let exposed = if at < 0.0 { low } else { high };
        if exposed { at.abs() - 0.5 + RADIUS } else { -1.0 }
    };
    vec2(beyond(point.x, left, right), beyond(point.y, up, down)).max(Vec2::ZERO).length() - RADIUS
}

/// Returns the signed distance from `point` to the nearest dark mark in the pattern of a look's
/// walls. The pattern repeats from cell to cell.
fn distance_to_groove(look: Look, point: Vec2) -> f32 {
    const HALF_WIDTH: f32 = 0.022;
    // This gives the distance to the nearest of the lines that repeat `count` times in a cell.
    let lines = |at: f32, count: f32| (at * count - (at * count).round()).abs() / count;
    let bricks = |rows: f32, columns: f32| {
        let shift = ((point.y + 0.5) * rows).floor() * 0.5 / columns;
        lines(point.y + 0.5, rows).min(lines(point.x + shift, columns)) - HALF_WIDTH
    };
    let spots = |spots: &[(f32, f32, f32)]| {
        let distances = spots.iter().map(|(x, y, radius)| (point - vec2(*x, *y)).length() - radius);
        distances.fold(f32::MAX, f32::min)
    };
    match look {
        Look::Dungeon => f32::MAX,
        Look::Desert => bricks(2.0, 1.0),
        Look::Ember => bricks(4.0, 2.0),
        Look::Timber => lines(point.y + 0.5, 3.0) - HALF_WIDTH,
        Look::Ice => lines(point.x + point.y, 1.0) - HALF_WIDTH,
        Look::Harbour => {
            lines(point.y + 0.05 * (point.x * std::f32::consts::TAU).sin() + 0.25, 2.0) - HALF_WIDTH
        }
        Look::Cave => spots(&[(-0.22, -0.2, 0.13), (0.25, 0.1, 0.08), (-0.1, 0.33, 0.05)]),
        Look::Garden => spots(&[
            (-0.3, -0.28, 0.07),
            (0.08, -0.33, 0.06),
            (0.33, -0.1, 0.07),
            (-0.08, 0.0, 0.08),
            (-0.35, 0.2, 0.06),
            (0.18, 0.3, 0.07),
        ]),
    }
}

/// Returns the signed distance from `point` to the edge of an asterisk.
fn distance_to_asterisk(point: Vec2) -> f32 {
    let arms = [30.0_f32, 90.0, 150.0].map(|degrees| Vec2::angled(degrees.to_radians()));
    let distances = arms.map(|arm| (point - arm * point.dot(arm).clamp(-0.27, 0.27)).length());
    distances.into_iter().fold(f32::MAX, f32::min) - 0.05
}
