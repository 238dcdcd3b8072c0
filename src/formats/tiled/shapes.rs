//! Where an object lies, and the cells that it covers.

use std::f64::consts::TAU;

use super::TiledError;
use super::document::{Object, Point};
use super::tilesets::named;
use crate::engine::map::{Cell, Map, Tile};

const ELLIPSE_CORNERS: u8 = 48;
/// Cells and edges looked at for one layer, since shapes may lie on one another without end.
const MOST_WORK: usize = 1 << 27;

/// In cells, from the map's top left.
pub(super) type Spot = [f64; 2];

/// Takes an object layer's pixels to cells.
#[derive(Clone, Copy)]
pub(super) struct Frame {
    pub tile_size: [f64; 2],
    /// In pixels.
    pub shift: [f64; 2],
}

impl Object {
    /// By its name, its class, or its tile.
    pub(super) fn marker(&self) -> Option<Tile> {
        let by_name = [&self.name, &self.kind, &self.class]
            .into_iter()
            .flatten()
            .find_map(|text| named(text));
        by_name.or_else(|| self.look?.tile).filter(|tile| tile.is_marker())
    }

    pub(super) fn is_shape(&self) -> bool {
        self.marker().is_none() && self.text.is_none()
    }

    /// Of a point that is given from its position, before it is turned.
    fn spot(&self, Point { x, y }: Point, frame: Frame) -> Spot {
        let (sin, cos) = self.rotation.unwrap_or(0.0).to_radians().sin_cos();
        let pixels = [self.x + x * cos - y * sin, self.y + x * sin + y * cos];
        [0, 1].map(|axis| (pixels[axis] + frame.shift[axis]) / frame.tile_size[axis])
    }

    /// The point at these shares of its width and height. A shape's position is its top left.
    pub(super) fn within(&self, shares: [f64; 2], frame: Frame) -> Spot {
        let [x, y] = [0, 1].map(|axis| {
            let size = [self.width, self.height][axis].unwrap_or(0.0);
            let Some(look) = self.look else { return shares[axis] * size };
            let natural =
                look.size[axis].filter(|side| *side > 0.0).unwrap_or(frame.tile_size[axis]);
            (shares[axis] - look.anchor[axis] + look.offset[axis] / natural)
                * if size == 0.0 { natural } else { size }
        });
        self.spot(Point { x, y }, frame)
    }

    pub(super) fn outline(&self, frame: Frame) -> Vec<Spot> {
        let on_ellipse = |corner| {
            let (sin, cos) = (TAU * f64::from(corner) / f64::from(ELLIPSE_CORNERS)).sin_cos();
            self.within([0.5 + cos / 2.0, 0.5 + sin / 2.0], frame)
        };
        let corners = match self.polygon.as_ref().or(self.polyline.as_ref()) {
            Some(points) => points.iter().map(|point| self.spot(*point, frame)).collect(),
            None if self.ellipse => (0..ELLIPSE_CORNERS).map(on_ellipse).collect(),
            None => Vec::from(
                [[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]]
                    .map(|shares| self.within(shares, frame)),
            ),
        };
        corners.into_iter().filter(|spot| spot.iter().all(|at| at.abs() < 1e9)).collect()
    }
}

/// A shape covers the cells whose centres lie in it. A line, or a shape too thin for that, covers
/// those that it passes through.
pub(super) fn build_walls<'a>(
    map: &mut Map,
    shapes: impl Iterator<Item = &'a Object>,
    frame: Frame,
) -> Result<(), TiledError> {
    let mut mason = Mason { map, work: 0 };
    for shape in shapes {
        let corners = shape.outline(frame);
        if shape.polyline.is_some() {
            corners.windows(2).try_for_each(|ends| mason.trace(ends[0], ends[1]))?;
        } else if !mason.fill(&corners)? {
            // A little inside, so that an edge on a grid line stays in the shape's own cells.
            let middle = [0, 1]
                .map(|axis| corners.iter().map(|it| it[axis]).sum::<f64>() / corners.len() as f64);
            let inset = |spot: Spot| {
                [0, 1].map(|axis| spot[axis] + (middle[axis] - spot[axis]).clamp(-0.01, 0.01))
            };
            edges(&corners).try_for_each(|(from, to)| mason.trace(inset(from), inset(to)))?;
        }
    }
    Ok(())
}

fn edges(corners: &[Spot]) -> impl Iterator<Item = (Spot, Spot)> {
    corners.iter().copied().zip(corners.iter().copied().cycle().skip(1))
}

struct Mason<'a> {
    map: &'a mut Map,
    work: usize,
}

impl Mason<'_> {
    fn spend(&mut self, work: usize) -> Result<(), TiledError> {
        self.work = self.work.saturating_add(work);
        if self.work > MOST_WORK { Err(TiledError::TooManyParts) } else { Ok(()) }
    }

    /// Tells whether it covers any cell's centre.
    fn fill(&mut self, corners: &[Spot]) -> Result<bool, TiledError> {
        let (size, mut covers) = (self.map.size(), false);
        let centres = |from: f64, to: f64, side: i32| {
            ((from - 0.5).ceil() as i32).max(0)..((to - 0.5).ceil() as i32).min(side)
        };
        let heights = corners.iter().map(|corner| corner[1]);
        for y in centres(
            heights.clone().fold(f64::MAX, f64::min),
            heights.fold(f64::MIN, f64::max),
            size.height(),
        ) {
            let level = f64::from(y) + 0.5;
            let crossing = edges(corners).filter(|(a, b)| (a[1] <= level) != (b[1] <= level));
            let mut crossings = Vec::from_iter(
                crossing.map(|(a, b)| a[0] + (level - a[1]) / (b[1] - a[1]) * (b[0] - a[0])),
            );
            crossings.sort_by(f64::total_cmp);
            self.spend(corners.len())?;
            for inside in
                crossings.as_chunks().0.iter().map(|[from, to]| centres(*from, *to, size.width()))
            {
                self.spend(inside.len())?;
                covers |= !inside.is_empty();
                inside.for_each(|x| self.map.set(Cell::new(x, y), Tile::Wall));
            }
        }
        Ok(covers)
    }

    fn trace(&mut self, from: Spot, to: Spot) -> Result<(), TiledError> {
        let steps = (4.0 * (to[0] - from[0]).hypot(to[1] - from[1])) as usize + 1;
        self.spend(steps)?;
        for share in (0..=steps).map(|step| step as f64 / steps as f64) {
            let [x, y] =
                [0, 1].map(|axis| (from[axis] + share * (to[axis] - from[axis])).floor() as i32);
            if self.map.size().contains(Cell::new(x, y)) {
                self.map.set(Cell::new(x, y), Tile::Wall);
            }
        }
        Ok(())
    }
}
