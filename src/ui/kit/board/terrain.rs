//! Paints walls and floor from cached textures, so that a frame costs the same on any map.
//!
//! When zoomed in, the map is cut into chunks that are drawn at the screen's resolution as they
//! come into view. When zoomed far out, one texture, the overview, holds a pixel for each cell. A
//! change redraws only what it touches.

use std::collections::BTreeMap;

use egui::{
    Color32, ColorImage, Context, Painter, Rect, TextureFilter, TextureHandle, TextureOptions, pos2,
};

use super::camera::Projection;
use super::cell_images::{CellImages, CellStyle};
use crate::engine::map::{Area, Cell, Map, Tile};
use crate::ui::kit::theme::Palette;

/// When a cell is fewer pixels wide than this, the overview is drawn instead of the chunks.
pub(crate) const NEAR_PIXELS: usize = 7;
const CHUNK_PIXELS: usize = 256;

pub(crate) const WHOLE_TEXTURE: Rect = Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));
pub(crate) const SHARP_WHEN_ENLARGED: TextureOptions =
    TextureOptions { magnification: TextureFilter::Nearest, ..TextureOptions::LINEAR };

/// The texture of a block of cells, with the markers that stand on them.
struct Chunk {
    area: Area,
    texture: TextureHandle,
    markers: Vec<(Cell, Tile)>,
}

/// A texture of the whole map, with one pixel for each cell.
struct Overview {
    texture: TextureHandle,
    palette: &'static Palette,
    /// The areas that have changed since the texture was last updated.
    stale: Vec<Area>,
}

/// The textures of one map.
#[derive(Default)]
pub(crate) struct TerrainPainter {
    cell_images: Option<CellImages>,
    /// The chunks in and near the view, by their top left cell.
    chunks: BTreeMap<Cell, Chunk>,
    overview: Option<Overview>,
}

impl TerrainPainter {
    /// Marks the textures of the changed cells as outdated.
    pub(crate) fn invalidate(&mut self, changed: Area) {
        // A wall's picture depends on its neighbours.
        self.chunks.retain(|_, chunk| chunk.area.intersection(changed.grown(1)).is_none());
        if let Some(Overview { stale, .. }) = &mut self.overview {
            stale.push(changed);
        }
    }

    /// Lists the markers in and near the view. When zoomed far out there are none, because the
    /// overview shows them as coloured pixels.
    pub(crate) fn markers(&self) -> impl Iterator<Item = (Cell, Tile)> {
        self.chunks.values().flat_map(|chunk| chunk.markers.iter().copied())
    }

    pub(crate) fn paint(
        &mut self,
        painter: &Painter,
        map: &Map,
        projection: Projection,
        visible: Area,
        style: CellStyle,
    ) {
        if style.side < NEAR_PIXELS {
            self.chunks.clear();
            return self.paint_overview(
                painter,
                map,
                projection.rect_of_area(Area::of(map.size())),
                style.palette,
            );
        }
        if self.cell_images.take_if(|cell_images| cell_images.style != style).is_some() {
            self.chunks.clear();
        }
        let cell_images = self.cell_images.get_or_insert_with(|| CellImages::new(style));
        let span = (CHUNK_PIXELS / style.side).max(1) as i32;
        self.chunks.retain(|_, chunk| chunk.area.intersection(visible.grown(span)).is_some());
        let in_chunks = |cell: Cell| Cell::new(cell.x / span, cell.y / span);
        for index in Area::between(in_chunks(visible.min), in_chunks(visible.max)).cells() {
            let min = Cell::new(index.x * span, index.y * span);
            let whole = Area::between(min, min.offset(span - 1, span - 1));
            let Some(area) = whole.intersection(Area::of(map.size())) else { continue };
            let chunk = self
                .chunks
                .entry(min)
                .or_insert_with(|| draw_chunk(painter.ctx(), map, area, cell_images));
            painter.image(
                chunk.texture.id(),
                projection.rect_of_area(area),
                WHOLE_TEXTURE,
                Color32::WHITE,
            );
        }
    }

    pub(crate) fn paint_overview(
        &mut self,
        painter: &Painter,
        map: &Map,
        rect: Rect,
        palette: &'static Palette,
    ) {
        let whole = Area::of(map.size());
        let side_lengths = [whole.width() as usize, whole.height() as usize];
        self.overview.take_if(|overview| {
            overview.palette != palette || overview.texture.resolution() != side_lengths
        });
        let overview = self.overview.get_or_insert_with(|| {
            let image = tile_image(map, whole, palette);
            Overview {
                texture: painter.ctx().load_texture("overview", image, SHARP_WHEN_ENLARGED),
                palette,
                stale: Vec::new(),
            }
        });
        for area in overview.stale.drain(..).filter_map(|stale| stale.intersection(whole)) {
            let image = tile_image(map, area, palette);
            overview.texture.set_partial(
                [area.min.x as usize, area.min.y as usize],
                image,
                SHARP_WHEN_ENLARGED,
            );
        }
        painter.image(overview.texture.id(), rect, WHOLE_TEXTURE, Color32::WHITE);
    }
}

/// Returns an image with one pixel for each cell of `area`.
pub(super) fn tile_image(map: &Map, area: Area, palette: &Palette) -> ColorImage {
    let colors = Tile::ALL.map(|tile| palette.tile(tile));
    let mut pixels = Vec::with_capacity(area.size().area());
    for row in area.rows() {
        pixels.extend(map.row(row).iter().map(|tile| colors[*tile as usize]));
    }
    ColorImage::new([area.width() as usize, area.height() as usize], pixels)
}

fn draw_chunk(ctx: &Context, map: &Map, area: Area, cell_images: &mut CellImages) -> Chunk {
    let side = cell_images.style.side;
    let [width, height] = [area.width(), area.height()].map(|cells| cells as usize * side);
    let mut pixels = vec![Color32::TRANSPARENT; width * height];
    for cell in area.cells() {
        let corner =
            (cell.y - area.min.y) as usize * side * width + (cell.x - area.min.x) as usize * side;
        for (row, image_row) in
            pixels[corner..].chunks_mut(width).zip(cell_images.of(map, cell).chunks(side))
        {
            row[..side].copy_from_slice(image_row);
        }
    }
    let texture = ctx.load_texture(
        "chunk",
        ColorImage::new([width, height], pixels),
        TextureOptions::NEAREST,
    );
    let markers =
        area.cells().map(|cell| (cell, map.get(cell))).filter(|(_, tile)| tile.is_marker());
    Chunk { area, texture, markers: markers.collect() }
}
