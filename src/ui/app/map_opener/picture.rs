//! Shows a picture of a maze, and lets the user correct how it is read.

use std::path::PathBuf;

use egui::{
    Color32, ColorImage, Context, DragValue, Rect, Slider, TextureHandle, TextureOptions, Ui, Vec2,
};

use crate::engine::map::Size;
use crate::formats::{PictureOptions, picture};
use crate::i18n::t;
use crate::store::files;
use crate::ui::kit::job::Job;
use crate::ui::kit::theme::{Palette, RADIUS};
use crate::ui::kit::widgets::Button;

/// The picture is shown with at most this many pixels across.
const MOST_PIXELS_ACROSS: u32 = 1024;
/// The size that the fields start from if no grid was found.
const USUAL_SIDE: i32 = 21;

/// A small copy of the picture, and the threshold that the reader chooses for it.
struct PicturePreview {
    texture: TextureHandle,
    threshold: u8,
}

/// The picture, and the choices for reading it.
pub(super) struct PictureChoice {
    pub options: PictureOptions,
    /// The size of the map in the last reading that gave one.
    pub found_size: Option<Size>,
    preview: Job<Option<PicturePreview>>,
}

impl PictureChoice {
    pub(super) fn new(ctx: &Context, path: PathBuf, options: PictureOptions) -> Self {
        let window = ctx.clone();
        let load = move || {
            let (small, threshold) =
                picture::preview(&files::read(&path).ok()?, MOST_PIXELS_ACROSS).ok()?;
            let size = [small.width(), small.height()].map(|side| side as usize);
            let sharp = TextureOptions {
                magnification: egui::TextureFilter::Nearest,
                ..TextureOptions::LINEAR
            };
            let texture = window.load_texture(
                "picture",
                ColorImage::from_rgba_unmultiplied(size, &small),
                sharp,
            );
            Some(PicturePreview { texture, threshold })
        };
        Self { options, found_size: None, preview: Job::spawn(ctx, move |_| Ok(load())) }
    }

    /// Takes up `size`, and shows the picture in the middle of it, on white.
    pub(super) fn show_picture(&mut self, ui: &mut Ui, size: Vec2) {
        let (_, rect) = ui.allocate_space(size);
        ui.painter().rect_filled(rect, RADIUS, Palette::of(ui).backdrop);
        if let Some(Some(PicturePreview { texture, .. })) = self.preview.answer() {
            let scale = ((size - Vec2::splat(8.0)) / texture.resolution_vec2()).min_elem();
            let place = Rect::from_center_size(rect.center(), texture.resolution_vec2() * scale);
            ui.painter().rect_filled(place, 0, Color32::WHITE);
            egui::Image::new(&*texture).paint_at(ui, place);
        }
    }

    /// Shows the controls, and returns whether the choice changed.
    pub(super) fn show_controls(&mut self, ui: &mut Ui) -> bool {
        let before = self.options;
        let size = before.grid.or(self.found_size).unwrap_or(Size::clamped(USUAL_SIDE, USUAL_SIDE));
        let mut sides = [size.width(), size.height()];
        let usual = self.preview.answer().and_then(|it| it.as_ref()).map_or(128, |it| it.threshold);
        let mut threshold = before.threshold.unwrap_or(usual);
        ui.horizontal(|ui| {
            ui.label(t!("picture-size"));
            for (side, name) in sides.iter_mut().zip([t!("picture-width"), t!("picture-height")]) {
                let field = ui.add(DragValue::new(side).range(1..=Size::MAX_SIDE).speed(0.2));
                field.on_hover_text(&name).accessible_name(name);
            }
            if sides != [size.width(), size.height()] {
                self.options.grid = Some(Size::clamped(sides[0], sides[1]));
            }
            if self.options.grid.is_some() && Button::new(t!("picture-find-size")).clicked(ui) {
                self.options.grid = None;
            }
            ui.separator();
            let label =
                ui.label(t!("picture-threshold")).on_hover_text(t!("picture-threshold-tip"));
            if ui.add(Slider::new(&mut threshold, 1..=255)).labelled_by(label.id).changed() {
                self.options.threshold = Some(threshold);
            }
            ui.separator();
            ui.checkbox(&mut self.options.has_light_walls, t!("picture-light-walls"));
        });
        self.options != before
    }
}
