//! Lets the user choose which layer and which tiles of a Tiled map are walls.

use std::collections::BTreeSet;

use egui::{Response, ScrollArea, Ui, vec2};

use crate::formats::{ReadOptions, TileUse};
use crate::i18n::t;
use crate::ui::kit::theme::Palette;
use crate::ui::kit::widgets::{self, Button};

const LAYERS_HEIGHT: f32 = 110.0;

/// The layers and tiles that are on offer, and what the user has chosen of them.
pub(super) struct TileChoice {
    layers: Vec<String>,
    layer: String,
    /// The tiles that the chosen layer uses. It is empty until that layer has been read.
    pub tiles: Vec<TileUse>,
    /// The tiles that are not walls.
    floors: BTreeSet<u32>,
}

impl TileChoice {
    pub(super) fn new(layers: &[String], layer: &str) -> Self {
        Self {
            layers: layers.to_vec(),
            layer: layer.to_owned(),
            tiles: Vec::new(),
            floors: BTreeSet::new(),
        }
    }

    /// Writes the choice into the options for reading the file.
    pub(super) fn fill_in(&self, options: &mut ReadOptions) {
        let walls = self.tiles.iter().map(|tile| tile.id).filter(|id| !self.floors.contains(id));
        options.layer = Some(self.layer.clone());
        options.wall_tiles = (!self.floors.is_empty()).then(|| walls.collect());
    }

    /// Makes a first guess for a layer that has a tile on every cell, and so has no floor yet: its
    /// most common tile is floor. Before the first preview, it may skip to the second layer
    /// instead.
    pub(super) fn guess(&mut self, tiles: Vec<TileUse>, is_first_look: bool) {
        if is_first_look
            && tiles.len() == 1
            && let [first, second, ..] = &self.layers[..]
            && *first == self.layer
        {
            // A first layer of one tile is only a background, so the second makes a better preview.
            self.layer.clone_from(second);
        } else {
            self.floors.extend(tiles.iter().max_by_key(|tile| tile.cells).map(|tile| tile.id));
            self.tiles = tiles;
        }
    }

    /// Shows the controls, and returns whether the choice changed.
    pub(super) fn show(&mut self, ui: &mut Ui) -> bool {
        self.choose_layer(ui) | self.choose_tiles(ui)
    }

    fn choose_layer(&mut self, ui: &mut Ui) -> bool {
        widgets::section(ui, &t!("walls-layer"));
        let changed = rows(ui, "layers", LAYERS_HEIGHT, &self.layers, |ui, layer| {
            ui.radio_value(&mut self.layer, layer.clone(), layer)
        });
        if changed {
            self.tiles.clear();
            self.floors.clear();
        }
        changed
    }

    fn choose_tiles(&mut self, ui: &mut Ui) -> bool {
        if self.tiles.is_empty() {
            return false;
        }
        let mut changed = false;
        ui.horizontal(|ui| {
            ui.colored_label(Palette::of(ui).accent, t!("walls-tiles"));
            if Button::new(t!("walls-all")).tip(t!("walls-all-tip")).clicked(ui) {
                self.floors.clear();
                changed = true;
            }
            if Button::new(t!("walls-none")).tip(t!("walls-none-tip")).clicked(ui) {
                self.floors.extend(self.tiles.iter().map(|tile| tile.id));
                changed = true;
            }
        });
        let height = ui.available_height();
        changed
            | rows(ui, "tiles", height, &self.tiles, |ui, &TileUse { id, cells }| {
                let mut is_wall = !self.floors.contains(&id);
                let tick = ui.checkbox(&mut is_wall, t!("walls-tile", id = id, cells = cells));
                if is_wall {
                    self.floors.remove(&id);
                } else {
                    self.floors.insert(id);
                }
                tick
            })
    }
}

/// Shows a scrolling list, and returns whether any row changed. It lays out only the rows in view,
/// since a map may use thousands of tiles.
fn rows<T>(
    ui: &mut Ui,
    id: &str,
    height: f32,
    items: &[T],
    mut row: impl FnMut(&mut Ui, &T) -> Response,
) -> bool {
    let area = ScrollArea::vertical().id_salt(id).max_height(height).auto_shrink([false, true]);
    let shown = area.show_rows(ui, ui.spacing().interact_size.y, items.len(), |ui, in_view| {
        let mut changed = false;
        for index in in_view {
            let own_id = egui::UiBuilder::new().scope_id(egui::Id::unique((id, index)));
            let control = ui.scope_builder(own_id, |ui| row(ui, &items[index])).inner;
            if control.gained_focus() {
                // With the next row in view too, Tab has somewhere to go.
                let around = control.rect.expand2(vec2(0.0, control.rect.height()));
                ui.scroll_to_rect_animation(around, None, egui::style::ScrollAnimation::none());
            }
            changed |= control.changed();
        }
        changed
    });
    shown.inner
}
