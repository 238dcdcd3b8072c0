//! Which part of a map is in view, and how places on the map correspond to places on the screen.

use egui::emath::GuiRounding;
use egui::{Pos2, Rect, Vec2, vec2};

use crate::engine::map::{Area, Cell, Size};

/// The zoom that is shown as 100%. A zoom is the length of a cell's side, in points.
pub(crate) const NATURAL_ZOOM: f32 = 32.0;
const MIN_ZOOM: f32 = 0.1;
const MAX_ZOOM: f32 = 128.0;
pub(crate) const MAX_FIT_ZOOM: f32 = 56.0;
const FIT_MARGIN: f32 = 12.0;

/// Returns a cell's middle in map coordinates, where each cell is one unit square.
pub(crate) fn middle(cell: Cell) -> Pos2 {
    Pos2::new(cell.x as f32 + 0.5, cell.y as f32 + 0.5)
}

/// Returns a map's width and height in map coordinates.
pub(crate) fn extent(size: Size) -> Vec2 {
    vec2(size.width() as f32, size.height() as f32)
}

/// The point of a map that is in the middle of the board, and how large the map is drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Camera {
    /// This is in map coordinates.
    pub center: Pos2,
    pub zoom: f32,
}

impl Camera {
    /// Returns the camera that shows all of a map of `size` within `screen`.
    pub(crate) fn fitting(size: Size, screen: Rect, largest_zoom: f32) -> Self {
        let room = (screen.size() - Vec2::splat(2.0 * FIT_MARGIN)) / extent(size);
        Self {
            center: (extent(size) / 2.0).to_pos2(),
            zoom: room.min_elem().clamp(MIN_ZOOM, largest_zoom),
        }
    }

    /// Zooms so that the point at `anchor`, an offset from the screen's middle, stays where it is.
    pub(crate) fn zoom_by(&mut self, factor: f32, anchor: Vec2) {
        let zoom = (self.zoom * factor).clamp(MIN_ZOOM, MAX_ZOOM);
        self.center += anchor / self.zoom - anchor / zoom;
        self.zoom = zoom;
    }

    /// Moves no further than needed to have `place` in the middle part of the screen.
    pub(crate) fn follow(&mut self, place: Pos2, size: Size, screen: Rect) {
        let half_view = screen.size() / self.zoom / 2.0;
        let slack = half_view * 0.25;
        let wanted = self.center.clamp(place - slack, place + slack);
        // Where the map is larger than the screen, stop at its edge; where smaller, centre it.
        let travel = (extent(size) / 2.0 + Vec2::splat(0.5) - half_view).max(Vec2::ZERO);
        let map_middle = (extent(size) / 2.0).to_pos2();
        self.center = wanted.clamp(map_middle - travel, map_middle + travel);
    }

    /// Returns this camera's projection, snapped to whole pixels so that walls stay crisp.
    pub(crate) fn project(self, screen: Rect, pixels_per_point: f32) -> Projection {
        let pixels = self.zoom * pixels_per_point;
        let cell_side = if pixels >= 4.0 { pixels.floor() / pixels_per_point } else { self.zoom };
        let origin = screen.center() - self.center.to_vec2() * cell_side;
        Projection { origin: origin.round_to_pixels(pixels_per_point), cell_side }
    }
}

/// Converts between map coordinates and positions on the screen.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Projection {
    origin: Pos2,
    pub cell_side: f32,
}

impl Projection {
    pub(crate) fn to_screen(self, place: Pos2) -> Pos2 {
        self.origin + place.to_vec2() * self.cell_side
    }

    pub(crate) fn to_map(self, position: Pos2) -> Pos2 {
        ((position - self.origin) / self.cell_side).to_pos2()
    }

    /// Returns the cell at a position on the screen. It may lie outside the map.
    pub(crate) fn cell_at(self, position: Pos2) -> Cell {
        let place = self.to_map(position).floor();
        Cell::new(place.x as i32, place.y as i32)
    }

    pub(crate) fn rect_of(self, cell: Cell) -> Rect {
        self.rect_of_area(Area::between(cell, cell))
    }

    pub(crate) fn rect_of_area(self, area: Area) -> Rect {
        let half = Vec2::splat(0.5);
        Rect::from_min_max(
            self.to_screen(middle(area.min) - half),
            self.to_screen(middle(area.max) + half),
        )
    }
}
