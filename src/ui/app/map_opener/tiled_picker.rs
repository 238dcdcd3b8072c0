//! Asks which layer and which tiles of a Tiled map are walls, with a preview.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use egui::{Context, Response, ScrollArea, TextWrapMode, Ui, vec2};

use crate::formats::Casting;
use crate::formats::{ReadError, ReadOptions, TileUse};
use crate::i18n::t;
use crate::store::map_file::{MapFileError, OpenedMap};
use crate::ui::kit::board::Thumbnail;
use crate::ui::kit::icons;
use crate::ui::kit::job::Job;
use crate::ui::kit::theme::Palette;
use crate::ui::kit::widgets::{self, Button, Reply};

const HEIGHT: f32 = 320.0;
const LAYERS_HEIGHT: f32 = 110.0;

struct Preview {
    opened: OpenedMap,
    thumbnail: Thumbnail,
    floor_cells: usize,
}

pub(crate) struct TiledPicker {
    path: PathBuf,
    layers: Vec<String>,
    layer: String,
    casting: Casting,
    /// Empty until the layer has been read.
    tiles: Vec<TileUse>,
    /// The tiles that are not walls.
    floors: BTreeSet<u32>,
    reading: Option<Job<Result<Preview, MapFileError>>>,
    preview: Option<Result<Box<Preview>, MapFileError>>,
}

impl TiledPicker {
    /// `None` if reading the file left nothing to choose.
    pub(crate) fn if_needed(
        ctx: &Context,
        outcome: &Result<OpenedMap, MapFileError>,
        casting: Casting,
    ) -> Option<Self> {
        match outcome {
            Ok(OpenedMap { path, options, file }) => {
                let choice = file.read.wall_choice.as_ref()?;
                (choice.may_paint_floor
                    && *options == ReadOptions { casting, ..Default::default() })
                .then(|| Self::new(ctx, path, casting, &choice.layers, &choice.layer))
            }
            Err(MapFileError::Refused { path, error: ReadError::NoFloor(choice) }) => {
                Some(Self::new(ctx, path, casting, &choice.layers, &choice.layer))
            }
            Err(MapFileError::Refused { path, error: ReadError::WhichLayer { layers, .. } }) => {
                Some(Self::new(ctx, path, casting, layers, layers.first()?))
            }
            Err(_) => None,
        }
    }

    fn new(ctx: &Context, path: &Path, casting: Casting, layers: &[String], layer: &str) -> Self {
        let mut picker = Self {
            path: path.to_owned(),
            casting,
            layers: layers.to_vec(),
            layer: layer.to_owned(),
            tiles: Vec::new(),
            floors: BTreeSet::new(),
            reading: None,
            preview: None,
        };
        picker.read(ctx);
        picker
    }

    fn read(&mut self, ctx: &Context) {
        let walls = self.tiles.iter().map(|tile| tile.id).filter(|id| !self.floors.contains(id));
        let wall_tiles = (!self.floors.is_empty()).then(|| walls.collect());
        let options =
            ReadOptions { layer: Some(self.layer.clone()), wall_tiles, casting: self.casting };
        let path = self.path.clone();
        let preview = |opened: OpenedMap| {
            let map = &opened.file.read.map;
            Preview { thumbnail: Thumbnail::new(map), floor_cells: map.open_count(), opened }
        };
        self.reading =
            Some(Job::spawn(ctx, move |_| Ok(OpenedMap::load(path, options).map(preview))));
    }

    fn take_preview(&mut self, ctx: &Context) {
        let read = match self.preview {
            None => widgets::wait_for(ctx, &mut self.reading),
            Some(_) => Job::finish(&mut self.reading).and_then(Result::ok),
        };
        match read {
            Some(Err(MapFileError::Refused { error: ReadError::NoFloor(choice), .. }))
                if self.tiles.is_empty() =>
            {
                self.guess(choice.tiles);
                self.read(ctx);
            }
            Some(Ok(preview)) => {
                if let Some(choice) = &preview.opened.file.read.wall_choice {
                    self.tiles.clone_from(&choice.tiles);
                }
                self.preview = Some(Ok(Box::new(preview)));
            }
            Some(Err(error)) => self.preview = Some(Err(error)),
            None => {}
        }
    }

    /// For a layer with a tile on every cell.
    fn guess(&mut self, tiles: Vec<TileUse>) {
        if self.preview.is_none()
            && tiles.len() == 1
            && let [first, second, ..] = &self.layers[..]
            && *first == self.layer
        {
            // A plain backdrop makes a poor first preview.
            self.layer.clone_from(second);
        } else {
            let likely_floor = tiles.iter().max_by_key(|tile| tile.cells);
            self.floors.extend(likely_floor.map(|tile| tile.id));
            self.tiles = tiles;
        }
    }

    pub(crate) fn show(&mut self, ctx: &Context) -> Reply<OpenedMap> {
        self.take_preview(ctx);
        if self.preview.is_none() {
            // The dialog comes with its first preview, so that Open has the focus.
            return if self.reading.is_some() { Reply::Open } else { Reply::Cancelled };
        }
        let reply = widgets::dialog(ctx, &t!("walls-title"), 720.0, |ui| {
            let name = self.path.file_name().unwrap_or_default().display().to_string();
            ui.add(egui::Label::new(name).truncate());
            ui.weak(t!("walls-explanation"));
            ui.columns_const(|[choices, preview]| {
                choices.set_height(HEIGHT);
                choices.style_mut().wrap_mode = Some(TextWrapMode::Truncate);
                if self.choose_layer(choices) | self.choose_tiles(choices) {
                    self.read(ctx);
                }
                self.show_preview(preview);
            });
            let refusal = match (&self.reading, &self.preview) {
                (Some(_), _) => Some(t!("walls-reading")),
                (None, Some(Ok(_))) => None,
                (None, _) => Some(t!("walls-not-ready")),
            };
            let open = Button::new(t!("open")).primary().disabled_because(refusal);
            widgets::choices(ui, [(open, ())])
        });
        match reply {
            Reply::Done(()) => match self.preview.take() {
                Some(Ok(preview)) => Reply::Done(preview.opened),
                _ => Reply::Cancelled,
            },
            Reply::Cancelled => Reply::Cancelled,
            Reply::Open => Reply::Open,
        }
    }

    /// Tells whether the choice changed.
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

    /// Tells whether the choice changed.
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

    fn show_preview(&mut self, ui: &mut Ui) {
        let fault = match &mut self.preview {
            Some(Ok(preview)) => {
                preview.thumbnail.show(ui, vec2(ui.available_width(), HEIGHT - 24.0));
                let size = preview.opened.file.read.map.size().to_string();
                widgets::caption(ui, t!("walls-summary", size = size, floor = preview.floor_cells));
                return;
            }
            Some(Err(MapFileError::Refused { error: ReadError::NoFloor(_), .. })) => {
                t!("walls-no-floor")
            }
            Some(Err(MapFileError::Refused { error, .. })) => error.to_string(),
            Some(Err(error)) => error.to_string(),
            None => return,
        };
        widgets::banner(ui, icons::WARNING, Palette::of(ui).orange, &fault);
    }
}

/// Lays out only the rows in view, since a map may use thousands of tiles. Tells whether any changed.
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
