//! Small pictures of whole maps, for previews and lists.

use egui::{Color32, ColorImage, Rect, Sense, TextureHandle, Ui, Vec2};

use super::camera::extent;
use super::terrain::{SHARP_WHEN_ENLARGED, WHOLE_TEXTURE, tile_image};
use crate::engine::map::{Area, Cell, Map, Size, Tile};
use crate::engine::pack::Look;
use crate::ui::kit::theme::{Palette, RADIUS};

/// Of a map that is wider or higher than this, only every n-th cell is shown.
const MOST_CELLS_ACROSS: usize = 256;
/// A small map's cells are enlarged before they are smoothed, so that all come out equally wide.
const LEAST_PIXELS_ACROSS: i32 = 256;

/// A small picture of a map. Making one needs no window, so a worker thread may do it.
pub(crate) struct Thumbnail {
    reduced: Map,
    pub look: Look,
    /// The texture is made when it is first painted, and again when the palette changes.
    drawn: Option<(&'static Palette, TextureHandle)>,
}

impl Thumbnail {
    pub(crate) fn new(map: &Map) -> Self {
        let size = map.size();
        let stride = (size.width().max(size.height()) as usize).div_ceil(MOST_CELLS_ACROSS) as i32;
        let reduced_size = Size::clamped(size.width() / stride, size.height() / stride);
        let reduced =
            Map::from_fn(reduced_size, |cell| map.get(Cell::new(cell.x * stride, cell.y * stride)));
        Self { reduced, look: Look::default(), drawn: None }
    }

    /// Takes up `size`, and paints the map in the middle of it without changing its proportions.
    pub(crate) fn show(&mut self, ui: &mut Ui, size: Vec2) {
        let (rect, _) = ui.allocate_exact_size(size, Sense::hover());
        if !ui.is_rect_visible(rect) {
            return;
        }
        let cells = extent(self.reduced.size());
        let picture = Rect::from_center_size(
            rect.center(),
            cells * ((size - Vec2::splat(8.0)) / cells).min_elem(),
        );
        ui.painter().rect_filled(rect, RADIUS, Palette::of(ui).backdrop);
        self.paint(ui, picture);
    }

    /// Paints the map stretched to fill `rect`.
    pub(crate) fn paint(&mut self, ui: &Ui, rect: Rect) {
        let palette = Palette::of_look(ui, self.look);
        self.drawn.take_if(|(drawn_in, _)| *drawn_in != palette);
        let (_, texture) = self.drawn.get_or_insert_with(|| {
            (
                palette,
                ui.load_texture("thumbnail", enlarged(&self.reduced, palette), SHARP_WHEN_ENLARGED),
            )
        });
        ui.painter().image(texture.id(), rect, WHOLE_TEXTURE, Color32::WHITE);
    }
}

fn enlarged(map: &Map, palette: &Palette) -> ColorImage {
    let size = map.size();
    let scale = LEAST_PIXELS_ACROSS / size.width().max(size.height()) + 1;
    let pixels = Size::clamped(size.width() * scale, size.height() * scale);
    // The parchment is a ring, so that its shape tells it from a gem too.
    let middle = (scale + 2) / 4..scale - (scale + 2) / 4;
    let is_in_middle = |at: i32| scale > 2 && middle.contains(&(at % scale));
    let enlarged =
        Map::from_fn(pixels, |Cell { x, y }| match map.get(Cell::new(x / scale, y / scale)) {
            Tile::Parchment if is_in_middle(x) && is_in_middle(y) => Tile::Floor,
            tile => tile,
        });
    tile_image(&enlarged, Area::of(pixels), palette)
}
