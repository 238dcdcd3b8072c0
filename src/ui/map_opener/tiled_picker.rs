//! Asks which layer and which tiles of a Tiled map are walls, with a preview.

use std::collections::BTreeSet;
use std::path::PathBuf;

use egui::{Context, ScrollArea, Ui, vec2};

use super::OpenedMap;
use crate::formats::{ReadError, ReadOptions, TileUse};
use crate::i18n::t;
use crate::store::map_file::MapFileError;
use crate::ui::board::Thumbnail;
use crate::ui::icons;
use crate::ui::job::Job;
use crate::ui::theme::Palette;
use crate::ui::widgets::{self, Button, Reply};

type Preview = Result<(OpenedMap, Thumbnail), MapFileError>;

pub struct TiledPicker {
    path: PathBuf,
    layers: Vec<String>,
    layer: String,
    /// The layer's tiles, if it has one on every cell.
    tiles: Vec<TileUse>,
    walls: BTreeSet<u32>,
    reading: Option<Job<Preview>>,
    preview: Option<Box<Preview>>,
}

impl TiledPicker {
    /// `None` for an error that no choice can mend.
    pub fn for_error(ctx: &Context, error: &MapFileError) -> Option<Self> {
        let MapFileError::Refused { path, error } = error else { return None };
        let layers = match error {
            ReadError::WhichLayer { layers, .. } => layers.clone(),
            ReadError::NoFloor { layer, .. } => vec![layer.clone()],
            _ => return None,
        };
        let layer = layers.first()?.clone();
        let mut picker = Self {
            path: path.clone(),
            layers,
            layer,
            tiles: Vec::new(),
            walls: BTreeSet::new(),
            reading: None,
            preview: None,
        };
        picker.read(ctx);
        Some(picker)
    }

    fn read(&mut self, ctx: &Context) {
        let wall_tiles = (!self.tiles.is_empty()).then(|| self.walls.iter().copied().collect());
        let (path, options) =
            (self.path.clone(), ReadOptions { layer: Some(self.layer.clone()), wall_tiles });
        self.reading = Some(Job::spawn(ctx, move || {
            let opened = OpenedMap::load(path, options)?;
            let thumbnail = Thumbnail::new(&opened.file.read.map);
            Ok((opened, thumbnail))
        }));
    }

    fn take_preview(&mut self, ctx: &Context) {
        match Job::finish(&mut self.reading) {
            Some(Err(MapFileError::Refused {
                error: ReadError::NoFloor { tiles, .. }, ..
            })) if self.tiles.is_empty() && !tiles.is_empty() => {
                // The commonest tile is most likely the floor.
                let floor = tiles.iter().max_by_key(|tile| tile.cells).map(|tile| tile.id);
                self.walls =
                    tiles.iter().map(|tile| tile.id).filter(|id| Some(*id) != floor).collect();
                self.tiles = tiles;
                self.read(ctx);
            }
            Some(preview) => self.preview = Some(Box::new(preview)),
            None => {}
        }
    }

    pub fn show(&mut self, ctx: &Context) -> Reply<OpenedMap> {
        self.take_preview(ctx);
        let reply = widgets::dialog(ctx, &t!("walls-title"), 660.0, |ui| {
            ui.weak(t!("walls-explanation"));
            ui.columns_const(|[choices, preview]| {
                ScrollArea::vertical()
                    .max_height(280.0)
                    .auto_shrink([false, true])
                    .show(choices, |ui| self.choices(ui));
                match self.preview.as_deref_mut() {
                    Some(Ok((_, thumbnail))) => {
                        thumbnail.show(preview, vec2(preview.available_width(), 280.0))
                    }
                    Some(Err(error)) => widgets::note(
                        preview,
                        icons::WARNING,
                        Palette::of(ctx).orange,
                        &error.to_string(),
                    ),
                    None => drop(preview.allocate_space(vec2(0.0, 280.0))),
                }
            });
            let ready = self.reading.is_none() && matches!(self.preview.as_deref(), Some(Ok(_)));
            let open = Button::new(t!("open"))
                .primary()
                .disabled_because((!ready).then(|| t!("walls-not-ready")));
            widgets::choices(ui, [(open, ())])
        });
        match reply {
            Reply::Done(()) => self
                .preview
                .take()
                .and_then(|preview| preview.ok())
                .map_or(Reply::Open, |(opened, _)| Reply::Done(opened)),
            Reply::Cancelled => Reply::Cancelled,
            Reply::Open => Reply::Open,
        }
    }

    fn choices(&mut self, ui: &mut Ui) {
        let mut changed = false;
        widgets::section(ui, &t!("walls-layer"));
        for layer in &self.layers {
            let name = if layer.trim().is_empty() { t!("walls-unnamed") } else { layer.clone() };
            if ui.radio_value(&mut self.layer, layer.clone(), name).changed() {
                self.tiles.clear();
                changed = true;
            }
        }
        if !self.tiles.is_empty() {
            widgets::section(ui, &t!("walls-tiles"));
        }
        for &TileUse { id, cells } in &self.tiles {
            let mut is_wall = self.walls.contains(&id);
            if ui.checkbox(&mut is_wall, t!("walls-tile", id = id, cells = cells)).changed() {
                changed = if is_wall { self.walls.insert(id) } else { self.walls.remove(&id) };
            }
        }
        if changed {
            self.read(ui.ctx());
        }
    }
}
