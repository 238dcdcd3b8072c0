//! Asks what a file leaves open, beside a preview of how it then reads.

use std::path::PathBuf;

use egui::{Context, TextWrapMode, Ui, vec2};

use super::symbols::SymbolChoice;
use super::tiles::TileChoice;
use crate::formats::{ReadError, ReadOptions};
use crate::i18n::t;
use crate::store::map_file::{MapFileError, OpenedMap};
use crate::ui::kit::board::Thumbnail;
use crate::ui::kit::icons;
use crate::ui::kit::job::Job;
use crate::ui::kit::theme::Palette;
use crate::ui::kit::widgets::{self, Button, Reply};

const HEIGHT: f32 = 320.0;

struct Preview {
    opened: OpenedMap,
    thumbnail: Thumbnail,
    floor_cells: usize,
}

enum Choice {
    Tiles(TileChoice),
    Symbols(SymbolChoice),
}

pub(crate) struct Picker {
    path: PathBuf,
    options: ReadOptions,
    choice: Choice,
    reading: Option<Job<Result<Preview, MapFileError>>>,
    preview: Option<Result<Box<Preview>, MapFileError>>,
}

impl Picker {
    /// `None` if reading the file left nothing to choose.
    pub(crate) fn if_needed(
        ctx: &Context,
        outcome: &Result<OpenedMap, MapFileError>,
        path: PathBuf,
        options: ReadOptions,
    ) -> Option<Self> {
        let choice = match outcome {
            Ok(OpenedMap { file, .. }) if file.read.is_unsure() => {
                Choice::Symbols(SymbolChoice::new(&file.read.symbols))
            }
            Ok(OpenedMap { file, .. }) => {
                let is_unasked = options.layer.is_none() && options.wall_tiles.is_none();
                let walls =
                    file.read.wall_choice.as_ref().filter(|it| it.may_paint_floor && is_unasked)?;
                Choice::Tiles(TileChoice::new(&walls.layers, &walls.layer))
            }
            Err(MapFileError::Refused { error, .. }) => match error {
                ReadError::NoFloor(walls) => {
                    Choice::Tiles(TileChoice::new(&walls.layers, &walls.layer))
                }
                ReadError::WhichLayer { layers, .. } => {
                    Choice::Tiles(TileChoice::new(layers, layers.first()?))
                }
                ReadError::WhichWalls(symbols) => Choice::Symbols(SymbolChoice::new(symbols)),
                _ => return None,
            },
            Err(_) => return None,
        };
        let mut picker = Self { path, options, choice, reading: None, preview: None };
        picker.read(ctx);
        Some(picker)
    }

    fn read(&mut self, ctx: &Context) {
        let (path, mut options) = (self.path.clone(), self.options.clone());
        match &self.choice {
            Choice::Tiles(choice) => choice.fill_in(&mut options),
            Choice::Symbols(choice) => choice.fill_in(&mut options),
        }
        let preview = |opened: OpenedMap| {
            let map = &opened.file.read.map;
            Preview { thumbnail: Thumbnail::new(map), floor_cells: map.open_count(), opened }
        };
        self.reading = Some(Job::spawn(ctx, move |cancel| {
            let opened = OpenedMap::load(path, options);
            cancel.check()?;
            Ok(opened.map(preview))
        }));
    }

    fn take_preview(&mut self, ctx: &Context) {
        let read = match self.preview {
            None => widgets::wait_for(ctx, &mut self.reading),
            Some(_) => Job::finish(&mut self.reading).and_then(Result::ok),
        };
        match (read, &mut self.choice) {
            (
                Some(Err(MapFileError::Refused { error: ReadError::NoFloor(walls), .. })),
                Choice::Tiles(choice),
            ) if choice.tiles.is_empty() => {
                choice.guess(walls.tiles, self.preview.is_none());
                self.read(ctx);
            }
            (Some(Ok(preview)), choice) => {
                if let (Choice::Tiles(choice), Some(walls)) =
                    (choice, &preview.opened.file.read.wall_choice)
                {
                    choice.tiles.clone_from(&walls.tiles);
                }
                self.preview = Some(Ok(Box::new(preview)));
            }
            (Some(Err(error)), _) => self.preview = Some(Err(error)),
            (None, _) => {}
        }
    }

    fn lacks_walls(&self) -> bool {
        matches!(&self.choice, Choice::Symbols(choice) if !choice.has_walls())
    }

    pub(crate) fn show(&mut self, ctx: &Context) -> Reply<OpenedMap> {
        self.take_preview(ctx);
        if self.preview.is_none() {
            // The dialog comes with its first preview, so that Open has the focus.
            return if self.reading.is_some() { Reply::Open } else { Reply::Cancelled };
        }
        let (title, explanation) = match self.choice {
            Choice::Tiles(_) => (t!("walls-title"), t!("walls-explanation")),
            Choice::Symbols(_) => (t!("legend-title"), t!("legend-explanation")),
        };
        let reply = widgets::dialog(ctx, &title, 860.0, |ui| {
            ui.add(
                egui::Label::new(self.path.file_name().unwrap_or_default().display().to_string())
                    .truncate(),
            );
            ui.weak(explanation);
            ui.columns_const(|[choices, preview]| {
                choices.set_height(HEIGHT);
                choices.style_mut().wrap_mode = Some(TextWrapMode::Truncate);
                if match &mut self.choice {
                    Choice::Tiles(choice) => choice.show(choices),
                    Choice::Symbols(choice) => choice.show(choices),
                } {
                    self.read(ctx);
                }
                self.show_preview(preview);
            });
            let refusal = match (&self.reading, &self.preview) {
                _ if self.lacks_walls() => Some(t!("legend-no-walls")),
                (Some(_), _) => Some(t!("walls-reading")),
                (None, Some(Ok(_))) => None,
                (None, _) => Some(t!("walls-not-ready")),
            };
            let open = Button::new(t!("open")).primary().disabled_because(refusal);
            widgets::choices(ui, [(open, ())])
        });
        match (reply, &self.preview) {
            (Reply::Done(()), Some(Ok(preview))) => Reply::Done(preview.opened.clone()),
            (Reply::Open, _) => Reply::Open,
            _ => Reply::Cancelled,
        }
    }

    fn show_preview(&mut self, ui: &mut Ui) {
        let lacks_walls = self.lacks_walls();
        let fault = match &mut self.preview {
            _ if lacks_walls => t!("legend-no-walls"),
            Some(Ok(preview)) => {
                let read = &preview.opened.file.read;
                preview.thumbnail.show(ui, vec2(ui.available_width(), HEIGHT - 48.0));
                widgets::caption(
                    ui,
                    t!(
                        "walls-summary",
                        size = read.map.size().to_string(),
                        floor = preview.floor_cells
                    ),
                );
                if let Some(pack) = &read.pack {
                    widgets::caption(ui, t!("legend-grids", count = pack.levels.len()));
                }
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
