//! Tints any set of cells on the board, such as the wand's selection or what the bucket would fill.

use std::sync::Arc;

use egui::{Color32, TextureHandle};

use crate::engine::cancel::Cancel;
use crate::engine::edit::Document;
use crate::engine::map::{Cell, Mask};
use crate::ui::kit::board::{BoardView, SHARP_WHEN_ENLARGED, WHOLE_TEXTURE};
use crate::ui::kit::job::Latest;

/// Paints masks, and keeps the texture of the last shape that it painted.
#[derive(Default)]
pub(crate) struct MaskPicture(Option<(Mask, TextureHandle)>);

impl MaskPicture {
    pub(crate) fn paint(&mut self, view: &BoardView, mask: &Mask, color: Color32) {
        let rect = view.projection.rect_of_area(mask.bounds());
        if mask.is_rectangle() {
            view.painter.rect_filled(rect, 0, color);
            return;
        }
        let shape = mask.moved_to(Cell::default());
        self.0.take_if(|(drawn, _)| *drawn != shape);
        let (_, texture) = self.0.get_or_insert_with(|| {
            let (area, colors) = (shape.bounds(), [Color32::TRANSPARENT, Color32::WHITE]);
            let size = [area.width() as usize, area.height() as usize];
            let image = egui::ColorImage::new(size, shape.to_values(area, colors));
            (shape, view.painter.ctx().load_texture("mask", image, SHARP_WHEN_ENLARGED))
        });
        view.painter.image(texture.id(), rect, WHOLE_TEXTURE, color);
    }
}

/// Shows the region that the bucket or the wand would cover. A worker thread finds it.
#[derive(Default)]
pub(crate) struct FloodPreview {
    /// The question is a revision of the document, and the cells to start from.
    search: Latest<(u64, Vec<Cell>), Option<Mask>>,
    picture: MaskPicture,
}

impl FloodPreview {
    pub(crate) fn paint(
        &mut self,
        view: &BoardView,
        document: &Document,
        starts: Vec<Cell>,
        color: Color32,
    ) {
        // Any start within the region that was found gives the same region, so the old question is
        // kept.
        let starts = match (&self.search.found, &starts[..]) {
            (Some(((revision, known), Some(region))), [start])
                if *revision == document.revision()
                    && known.len() == 1
                    && region.contains(*start) =>
            {
                known.clone()
            }
            _ => starts,
        };
        let (map, question) = (Arc::clone(document.map()), (document.revision(), starts));
        let flood = move |(_, starts): (u64, Vec<Cell>), cancel: &Cancel| {
            // Each start costs a pass over the whole map, so the token is checked before each.
            let region =
                Mask::flood(&map, starts.into_iter().take_while(|_| cancel.check().is_ok()));
            cancel.check().map(|()| region)
        };
        if let Some(Some(region)) = self.search.ask(view.painter.ctx(), &question, flood) {
            self.picture.paint(view, region, color);
        }
    }
}
