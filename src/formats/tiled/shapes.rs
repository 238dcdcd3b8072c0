//! Works out where an object of a Tiled map lies, and which cells its shape covers.

use std::f64::consts::TAU;

use super::TiledError;
use super::document::{Object, PixelPoint};
use super::tilesets::named;
use crate::engine::map::{Cell, Map, Tile};

/// An ellipse or a capsule is drawn as a polygon with this many corners.
const ELLIPSE_CORNERS: u8 = 48;
/// The most cells and edges that are looked at for one layer. Without a limit, a file could pile up
/// shapes without end.
const MOST_WORK: usize = 1 << 27;

/// A point on the map, measured in cells from its top left.
pub(super) type MapPoint = [f64; 2];

/// Converts the pixel positions of an object layer to points on the map.
#[derive(Clone, Copy)]
pub(super) struct LayerTransform {
    pub tile_size: [f64; 2],
    /// The pixels that are added to a position before it is divided by `tile_size`.
    pub shift: [f64; 2],
}

impl Object {
    /// Returns the marker that the object stands for, going by its name, its class or its tile.
    pub(super) fn marker(&self) -> Option<Tile> {
        let by_name = [&self.name, &self.kind, &self.class]
            .into_iter()
            .flatten()
            .find_map(|text| named(text));
        by_name.or_else(|| self.appearance?.tile).filter(|tile| tile.is_marker())
    }

    /// Tells whether the object can be a wall. A point, a text and a hidden object can't.
    pub(super) fn is_shape(&self) -> bool {
        self.marker().is_none() && self.text.is_none() && !self.point && self.visible != Some(false)
    }

    /// Converts a point, given in pixels from the object's position before rotation, to the map.
    fn map_point(&self, PixelPoint { x, y }: PixelPoint, transform: LayerTransform) -> MapPoint {
        let (sin, cos) = self.rotation.unwrap_or(0.0).to_radians().sin_cos();
        let pixels = [self.x + x * cos - y * sin, self.y + x * sin + y * cos];
        [0, 1].map(|axis| (pixels[axis] + transform.shift[axis]) / transform.tile_size[axis])
    }

    /// Returns the point at these fractions of the object's width and height. A shape's position is
    /// its top left, and a tile object's is the anchor of its tile.
    pub(super) fn within(&self, shares: [f64; 2], transform: LayerTransform) -> MapPoint {
        let [x, y] = [0, 1].map(|axis| {
            let size = [self.width, self.height][axis].unwrap_or(0.0);
            let Some(appearance) = self.appearance else { return shares[axis] * size };
            let natural = appearance.size[axis]
                .filter(|side| *side > 0.0)
                .unwrap_or(transform.tile_size[axis]);
            (shares[axis] - appearance.anchor[axis] + appearance.offset[axis] / natural)
                * if size == 0.0 { natural } else { size }
        });
        self.map_point(PixelPoint { x, y }, transform)
    }

    pub(super) fn outline(&self, transform: LayerTransform) -> Vec<MapPoint> {
        // An ellipse is rounded over its whole width and height, and a capsule only at its ends.
        let [width, height] = [self.width, self.height].map(Option::unwrap_or_default);
        let radius = |side: f64| if self.capsule { width.min(height) / side / 2.0 } else { 0.5 };
        let on_curve = |corner| {
            let (sin, cos) =
                (TAU * (f64::from(corner) + 0.5) / f64::from(ELLIPSE_CORNERS)).sin_cos();
            let share =
                |turn: f64, side| 0.5 + (0.5 - radius(side)).copysign(turn) + radius(side) * turn;
            self.within([share(cos, width), share(sin, height)], transform)
        };
        let corners = match self.polygon.as_ref().or(self.polyline.as_ref()) {
            Some(points) => points.iter().map(|point| self.map_point(*point, transform)).collect(),
            None if self.ellipse || self.capsule => (0..ELLIPSE_CORNERS).map(on_curve).collect(),
            None => Vec::from(
                [[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]]
                    .map(|shares| self.within(shares, transform)),
            ),
        };
        corners.into_iter().filter(|map_point| map_point.iter().all(|at| at.abs() < 1e9)).collect()
    }
}

/// Puts a wall on every cell that the shapes cover. A shape covers the cells whose centres lie in
/// it. A line, or a shape that is too thin for that, covers the cells that it passes through.
pub(super) fn build_walls<'a>(
    map: &mut Map,
    shapes: impl Iterator<Item = &'a Object>,
    transform: LayerTransform,
) -> Result<(), TiledError> {
    let mut rasteriser = WallRasteriser { map, work: 0 };
    for shape in shapes {
        let corners = shape.outline(transform);
        if shape.polyline.is_some() {
            corners.windows(2).try_for_each(|ends| rasteriser.trace(ends[0], ends[1]))?;
        } else if !rasteriser.fill(&corners)? {
            // The outline is traced a little inside, so that an edge on a grid line stays in the
            // shape's own cells.
            let middle = [0, 1]
                .map(|axis| corners.iter().map(|it| it[axis]).sum::<f64>() / corners.len() as f64);
            let inset = |map_point: MapPoint| {
                [0, 1].map(|axis| {
                    map_point[axis] + (middle[axis] - map_point[axis]).clamp(-0.01, 0.01)
                })
            };
            edges(&corners).try_for_each(|(from, to)| rasteriser.trace(inset(from), inset(to)))?;
        }
    }
    Ok(())
}

fn edges(corners: &[MapPoint]) -> impl Iterator<Item = (MapPoint, MapPoint)> {
    corners.iter().copied().zip(corners.iter().copied().cycle().skip(1))
}

/// Draws shapes on a map as walls, and counts its work against `MOST_WORK`.
struct WallRasteriser<'a> {
    map: &'a mut Map,
    work: usize,
}

impl WallRasteriser<'_> {
    fn spend(&mut self, work: usize) -> Result<(), TiledError> {
        self.work = self.work.saturating_add(work);
        if self.work > MOST_WORK { Err(TiledError::TooManyParts) } else { Ok(()) }
    }

    /// Fills a polygon row by row, and tells whether it covers the centre of any cell.
    fn fill(&mut self, corners: &[MapPoint]) -> Result<bool, TiledError> {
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

    /// Puts walls along a line.
    fn trace(&mut self, from: MapPoint, to: MapPoint) -> Result<(), TiledError> {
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
