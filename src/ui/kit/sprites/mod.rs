//! Paints sprites. The art of the map's tiles is in `formats::picture`, since exports show it too.

pub(crate) mod beings;
pub(crate) mod items;
pub(crate) mod land;

use std::collections::BTreeMap;
use std::sync::LazyLock;

use egui::{
    Color32, ColorImage, Context, Id, Painter, Rect, Response, Sense, TextureHandle,
    TextureOptions, Ui, Vec2, pos2,
};
use include_dir::{Dir, File, include_dir};

pub(crate) use crate::formats::picture::{Sprite, pieces, puzzle_pieces};

/// Returns the sprite in the file `content/sprites/NAME.txt`, or an empty one if there is none.
fn of_content(name: &str) -> Sprite {
    static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/content/sprites");
    static ROWS: LazyLock<BTreeMap<&str, Vec<&str>>> = LazyLock::new(|| {
        let named = |file: &'static File| {
            Some((file.path().file_stem()?.to_str()?, file.contents_utf8()?.lines().collect()))
        };
        FILES.files().filter_map(named).collect()
    });
    Sprite(ROWS.get(name).map_or(&[], Vec::as_slice))
}

impl Sprite {
    fn pixel(self, x: usize, y: usize) -> Color32 {
        self.colour(x, y).map_or(Color32::TRANSPARENT, |colour| {
            let [_, red, green, blue] = colour.to_be_bytes();
            Color32::from_rgb(red, green, blue)
        })
    }

    pub(crate) fn image(self, scale: usize) -> ColorImage {
        let side = self.side() * scale;
        let pixels = (0..side * side).map(|at| self.pixel(at % side / scale, at / side / scale));
        ColorImage::new([side, side], pixels.collect())
    }

    /// Returns a cached texture for drawing the sprite `points` wide. The sprite is enlarged by a
    /// whole factor and smoothed down when painted, so that it is crisp and even at any size.
    fn texture(self, ctx: &Context, points: f32) -> TextureHandle {
        let scale =
            ((points * ctx.pixels_per_point() / self.side() as f32).ceil() as usize).clamp(1, 24);
        let id = Id::unique((self.0.as_ptr(), scale));
        ctx.data(|data| data.get_temp(id)).unwrap_or_else(|| {
            let texture = ctx.load_texture("sprite", self.image(scale), TextureOptions::LINEAR);
            ctx.data_mut(|data| data.insert_temp(id, texture.clone()));
            texture
        })
    }

    pub(crate) fn paint(self, painter: &Painter, rect: Rect) {
        self.paint_tinted(painter, rect, Color32::WHITE);
    }

    /// Paints the sprite multiplied by `tint`. A translucent white makes it fade.
    pub(crate) fn paint_tinted(self, painter: &Painter, rect: Rect, tint: Color32) {
        let whole = Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));
        let rect = egui::emath::GuiRounding::round_to_pixels(rect, painter.pixels_per_point());
        painter.image(self.texture(painter.ctx(), rect.width()).id(), rect, whole, tint);
    }

    pub(crate) fn show(self, ui: &mut Ui, side: f32) -> Response {
        let (rect, response) = ui.allocate_exact_size(Vec2::splat(side), Sense::hover());
        self.paint(ui.painter(), rect);
        response
    }
}
