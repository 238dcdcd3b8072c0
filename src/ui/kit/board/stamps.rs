//! The picture of one cell at one size. A wall's depends on its neighbours, so walls join up.

use std::collections::HashMap;

use egui::{Color32, Vec2, vec2};

use crate::engine::map::{Cell, Dir, Map, Terrain};
use crate::ui::kit::theme::Palette;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct StampStyle {
    /// In pixels.
    pub side: usize,
    pub palette: &'static Palette,
    pub classic: bool,
    pub grid: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Kind {
    Floor {
        under_wall: bool,
        alternate: bool,
    },
    /// Which sides have no wall beyond them, in the order of `Dir::ALL`.
    Wall {
        bare: [bool; 4],
    },
}

pub(crate) struct Stamps {
    pub style: StampStyle,
    drawn: HashMap<Kind, Vec<Color32>>,
}

impl Stamps {
    pub(crate) fn new(style: StampStyle) -> Self {
        Self { style, drawn: HashMap::new() }
    }

    /// The cell's pixels, row by row.
    pub(crate) fn of(&mut self, map: &Map, cell: Cell) -> &[Color32] {
        let is_solid = |cell| map.size().contains(cell) && !map.is_open(cell);
        let kind = match map.get(cell).terrain() {
            Terrain::Wall => Kind::Wall { bare: Dir::ALL.map(|dir| !is_solid(cell.step(dir))) },
            Terrain::Floor => Kind::Floor {
                under_wall: is_solid(cell.step(Dir::Up)),
                alternate: (cell.x + cell.y) % 2 == 0,
            },
        };
        let style = self.style;
        self.drawn.entry(kind).or_insert_with(|| {
            (0..style.side.pow(2))
                .map(|at| style.pixel(kind, at % style.side, at / style.side))
                .collect()
        })
    }
}

impl StampStyle {
    fn pixel(self, kind: Kind, x: usize, y: usize) -> Color32 {
        let Palette { floor, wall, text, muted, .. } = *self.palette;
        // From the cell's middle, with its sides at ±0.5.
        let point =
            (vec2(x as f32, y as f32) + Vec2::splat(0.5)) / self.side as f32 - Vec2::splat(0.5);
        let color = match kind {
            Kind::Floor { .. } if self.classic => floor,
            Kind::Wall { .. } if self.classic => {
                floor.lerp_to_gamma(muted, self.coverage(asterisk(point)))
            }
            Kind::Floor { under_wall, alternate } => {
                let shadow = if under_wall { (-0.3 - point.y).max(0.0) } else { 0.0 };
                floor
                    .lerp_to_gamma(wall, if alternate { 0.06 } else { 0.0 })
                    .lerp_to_gamma(Color32::BLACK, shadow)
            }
            Kind::Wall { bare } => self.wall_pixel(bare, point),
        };
        if self.grid && (x == 0 || y == 0) { color.lerp_to_gamma(text, 0.11) } else { color }
    }

    fn wall_pixel(self, bare: [bool; 4], point: Vec2) -> Color32 {
        let Palette { floor, wall, .. } = *self.palette;
        let inside = |shift: f32| self.coverage(block(bare, point + vec2(0.0, shift)));
        let front = wall.lerp_to_gamma(Color32::BLACK, 0.32);
        let rim = wall.lerp_to_gamma(Color32::WHITE, 0.22);
        let top = rim.lerp_to_gamma(wall, inside(-0.07));
        floor.lerp_to_gamma(front.lerp_to_gamma(top, inside(0.22)), inside(0.0))
    }

    /// How much of a pixel is inside a shape whose edge is `distance` away, negative inside.
    fn coverage(self, distance: f32) -> f32 {
        (0.5 - distance * self.side as f32).clamp(0.0, 1.0)
    }
}

/// The distance to a block that runs on where it has a neighbour and is rounded where it has none.
fn block([up, left, right, down]: [bool; 4], point: Vec2) -> f32 {
    const RADIUS: f32 = 0.26;
    let beyond = |at: f32, low: bool, high: bool| {
        let bare = if at < 0.0 { low } else { high };
        if bare { at.abs() - 0.5 + RADIUS } else { -1.0 }
    };
    vec2(beyond(point.x, left, right), beyond(point.y, up, down)).max(Vec2::ZERO).length() - RADIUS
}

fn asterisk(point: Vec2) -> f32 {
    let arms = [30.0_f32, 90.0, 150.0].map(|degrees| Vec2::angled(degrees.to_radians()));
    let distances = arms.map(|arm| (point - arm * point.dot(arm).clamp(-0.27, 0.27)).length());
    distances.into_iter().fold(f32::MAX, f32::min) - 0.05
}
