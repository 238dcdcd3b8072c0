//! Pixel art drawn in the source, one letter a pixel.

pub mod pieces;

use egui::{
    Color32, ColorImage, Context, Id, Painter, Rect, Response, Sense, TextureHandle,
    TextureOptions, Ui, Vec2, pos2,
};

/// A square picture. A dot is clear, other letters are in `ink`, and an outline is added.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Sprite(pub &'static [&'static str]);

const OUTLINE: Color32 = Color32::from_rgb(0x15, 0x12, 0x24);

/// A capital is the darker shade.
fn ink(letter: u8) -> Option<Color32> {
    let hex: u32 = match letter {
        b'k' => return Some(OUTLINE),
        b'w' => 0xffffff,
        b'e' => 0xd5dae8,
        b'a' => 0x99a1ba,
        b'A' => 0x5d6482,
        b'c' => 0xa8e6ff,
        b'b' => 0x4a9bff,
        b'B' => 0x2a5fc9,
        b'l' => 0xb4f07a,
        b'g' => 0x55c85f,
        b'G' => 0x2a8746,
        b'p' => 0xff9f9a,
        b'r' => 0xf04a4a,
        b'R' => 0xa82640,
        b'y' => 0xffd940,
        b'Y' => 0xdd9d1c,
        b'o' => 0xff8f3a,
        b'n' => 0xa86c3d,
        b'N' => 0x68402a,
        b's' => 0xffd2a8,
        b't' => 0xfff0c2,
        b'v' => 0xa68aff,
        b'V' => 0x6648c4,
        _ => return None,
    };
    let [_, red, green, blue] = hex.to_be_bytes();
    Some(Color32::from_rgb(red, green, blue))
}

impl Sprite {
    /// In pixels of the art, outline included.
    fn side(self) -> usize {
        self.0.len() + 2
    }

    fn pixel(self, x: usize, y: usize) -> Color32 {
        let art = |x: usize, y: usize| {
            ink(*self.0.get(y.checked_sub(1)?)?.as_bytes().get(x.checked_sub(1)?)?)
        };
        let beside = [(x + 1, y), (x.saturating_sub(1), y), (x, y + 1), (x, y.saturating_sub(1))];
        let outlined = beside.into_iter().any(|(x, y)| art(x, y).is_some());
        art(x, y).unwrap_or(if outlined { OUTLINE } else { Color32::TRANSPARENT })
    }

    pub fn image(self, scale: usize) -> ColorImage {
        let side = self.side() * scale;
        let pixels = (0..side * side).map(|at| self.pixel(at % side / scale, at / side / scale));
        ColorImage::new([side, side], pixels.collect())
    }

    /// Enlarged by a whole factor and then smoothed down, so that it is crisp and even at any size.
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

    pub fn paint(self, painter: &Painter, rect: Rect) {
        self.paint_tinted(painter, rect, Color32::WHITE);
    }

    /// A see-through white fades the sprite.
    pub fn paint_tinted(self, painter: &Painter, rect: Rect, tint: Color32) {
        let whole = Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));
        let rect = egui::emath::GuiRounding::round_to_pixels(rect, painter.pixels_per_point());
        painter.image(self.texture(painter.ctx(), rect.width()).id(), rect, whole, tint);
    }

    pub fn show(self, ui: &mut Ui, side: f32) -> Response {
        let (rect, response) = ui.allocate_exact_size(Vec2::splat(side), Sense::hover());
        self.paint(ui.painter(), rect);
        response
    }

    #[cfg(test)]
    pub fn assert_well_drawn(self) {
        for row in self.0 {
            assert_eq!(row.len(), self.0.len(), "{row} in {self:?}");
            assert!(row.bytes().all(|letter| letter == b'.' || ink(letter).is_some()), "{row}");
        }
    }
}
