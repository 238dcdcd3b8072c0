//! Washes of colour over any set of cells: a wand's selection, and what the bucket would fill.

use std::sync::Arc;

use egui::{Color32, TextureHandle};

use crate::engine::edit::{Drawing, Mask};
use crate::engine::map::Cell;
use crate::ui::kit::board::{BoardView, SHARP_WHEN_ENLARGED, WHOLE_TEXTURE, flat_image};
use crate::ui::kit::job::Job;

/// Keeps the texture of the last shape that it painted.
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
            let pixel =
                |cell| if shape.contains(cell) { Color32::WHITE } else { Color32::TRANSPARENT };
            let image = flat_image(shape.bounds(), pixel);
            (shape, view.painter.ctx().load_texture("mask", image, SHARP_WHEN_ENLARGED))
        });
        view.painter.image(texture.id(), rect, WHOLE_TEXTURE, color);
    }
}

struct Flood {
    revision: u64,
    starts: Vec<Cell>,
    region: Option<Mask>,
}

/// Finds the region under the pointer off the window's thread, one search at a time.
#[derive(Default)]
pub(crate) struct FloodPreview {
    found: Option<Flood>,
    search: Option<Job<Flood>>,
    picture: MaskPicture,
}

impl FloodPreview {
    pub(crate) fn paint(
        &mut self,
        view: &BoardView,
        drawing: &Drawing,
        starts: Vec<Cell>,
        color: Color32,
    ) {
        self.found = Job::finish(&mut self.search).or(self.found.take());
        let current = self.found.as_ref().filter(|found| {
            let covers = |region: &Mask| starts.iter().all(|start| region.contains(*start));
            let is_same_region = found.starts == starts
                || (starts.len() == 1 && found.starts.len() == 1)
                    && found.region.as_ref().is_some_and(covers);
            found.revision == drawing.revision() && is_same_region
        });
        match current {
            Some(Flood { region: Some(region), .. }) => self.picture.paint(view, region, color),
            None if self.search.is_none() => {
                let (map, revision) = (Arc::clone(drawing.map()), drawing.revision());
                self.search = Some(Job::spawn(view.painter.ctx(), move || Flood {
                    revision,
                    region: Mask::flood(&map, starts.clone()),
                    starts,
                }));
            }
            _ => {}
        }
    }
}
