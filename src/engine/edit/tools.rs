//! The editor's tools, and the settings that say what they paint.

use super::Transform;
use super::shapes::{self, Mirror};
use crate::engine::map::{Area, Cell, Size, Tile};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tool {
    Brush,
    Eraser,
    Rectangle,
    Ellipse,
    Bucket,
    Picker,
    Select,
    Wand,
}

impl Tool {
    pub(crate) const ALL: [Self; 8] = [
        Self::Brush,
        Self::Eraser,
        Self::Rectangle,
        Self::Ellipse,
        Self::Bucket,
        Self::Picker,
        Self::Select,
        Self::Wand,
    ];

    pub(crate) fn is_shape(self) -> bool {
        matches!(self, Self::Rectangle | Self::Ellipse)
    }

    pub(crate) fn selects(self) -> bool {
        matches!(self, Self::Select | Self::Wand)
    }

    fn covers_an_area(self) -> bool {
        self.is_shape() || self == Self::Bucket
    }
}

/// The current tool, the tile that it paints, and the tools' options.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct ToolSettings {
    tool: Tool,
    tile: Tile,
    /// The length of the square brush's side, in cells.
    side: i32,
    /// Whether rectangles and ellipses are filled, or only outlined.
    pub filled: bool,
    pub mirror: Mirror,
}

impl Default for ToolSettings {
    fn default() -> Self {
        Self {
            tool: Tool::Brush,
            tile: Tile::Wall,
            side: 1,
            filled: false,
            mirror: Mirror::default(),
        }
    }
}

impl ToolSettings {
    pub(crate) const LARGEST_BRUSH: i32 = 32;

    pub(crate) fn tool(self) -> Tool {
        self.tool
    }

    /// Selects a tool. One that covers an area changes to walls if the tile can only be placed
    /// singly.
    pub(crate) fn select_tool(&mut self, tool: Tool) {
        self.tool = tool;
        if tool.covers_an_area() && self.tile.is_placed_singly() {
            self.tile = Tile::Wall;
        }
    }

    /// Selects a tile. It also changes to the brush, unless the tool covers an area and a level may
    /// have any number of the tile.
    pub(crate) fn select_tile(&mut self, tile: Tile) {
        self.tile = tile;
        if !self.tool.covers_an_area() || tile.limit().is_some() {
            self.tool = Tool::Brush;
        }
    }

    /// Selects a tile of the palette. Choosing the arrow while one is in hand turns it clockwise.
    pub(crate) fn choose_tile(&mut self, tile: Tile) {
        let held = self
            .paint_tile()
            .filter(|held| held.arrow_direction().and(tile.arrow_direction()).is_some());
        self.select_tile(held.map_or(tile, |it| it.turned(|dir| Transform::RotateRight.turn(dir))));
    }

    /// Returns the tile that the current tool paints, or `None` for a tool that does not paint.
    pub(crate) fn paint_tile(self) -> Option<Tile> {
        match self.tool {
            Tool::Eraser => Some(Tile::Floor),
            Tool::Brush | Tool::Rectangle | Tool::Ellipse | Tool::Bucket => Some(self.tile),
            Tool::Picker | Tool::Select | Tool::Wand => None,
        }
    }

    /// Returns the brush's size, or `None` if the tool has no size. The brush has none while it
    /// places markers.
    pub(crate) fn brush_side(self) -> Option<i32> {
        let is_broad = self.tool == Tool::Brush && !self.tile.is_marker();
        (is_broad || self.tool == Tool::Eraser).then_some(self.side)
    }

    pub(crate) fn grow_brush(&mut self, cells: i32) {
        self.side = (self.side + cells).clamp(1, Self::LARGEST_BRUSH);
    }

    /// Returns the areas that a brush or a shape covers between two cells, mirror images included,
    /// each with the tile that it gets. A brush of arrows lays them along its way.
    pub(crate) fn covered(self, from: Cell, to: Cell, size: Size) -> Vec<(Area, Tile)> {
        let Some(tile) = self.paint_tile() else { return Vec::new() };
        let all = |areas: Vec<Area>| Vec::from_iter(areas.into_iter().map(|area| (area, tile)));
        let areas = match self.tool {
            Tool::Rectangle => all(shapes::rectangle(Area::between(from, to), self.filled)),
            Tool::Ellipse => all(shapes::ellipse(Area::between(from, to), self.filled)),
            _ if tile.is_placed_singly() => return all(vec![Area::between(to, to)]),
            _ if tile.arrow_direction().is_some() && from != to => shapes::arrows(from, to),
            _ => all(shapes::stroke(from, to, self.brush_side().unwrap_or(1))),
        };
        areas.into_iter().flat_map(|(area, tile)| self.mirror.images(area, tile, size)).collect()
    }

    /// Returns the cells that the bucket or the wand spreads from. Only the bucket is mirrored.
    pub(crate) fn flood_starts(self, cell: Cell, size: Size) -> Vec<Cell> {
        let mirror = if self.tool == Tool::Bucket { self.mirror } else { Mirror::default() };
        mirror
            .images(Area::between(cell, cell), self.tile, size)
            .map(|(image, _)| image.min)
            .collect()
    }
}
