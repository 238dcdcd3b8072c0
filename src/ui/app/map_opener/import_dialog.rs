//! The dialog that asks how to read an ambiguous map file, beside a preview of the result.

use std::path::PathBuf;

use egui::{Context, TextWrapMode, Ui, vec2};

use super::picture::PictureChoice;
use super::symbols::SymbolChoice;
use super::tiles::TileChoice;
use crate::formats::{Format, ReadError, ReadOptions, Warning};
use crate::i18n::t;
use crate::store::map_file::{MapFileError, OpenedMap};
use crate::ui::kit::board::Thumbnail;
use crate::ui::kit::icons;
use crate::ui::kit::job::Job;
use crate::ui::kit::theme::Palette;
use crate::ui::kit::widgets::{self, Button, Reply};

const HEIGHT: f32 = 320.0;

/// The map as it reads with the current choice.
struct ImportPreview {
    opened: OpenedMap,
    thumbnail: Thumbnail,
    floor_cells: usize,
}

/// What the user is asked: the tiles of a Tiled map, the symbols of a text map, or the grid of a
/// picture.
enum ImportChoice {
    Tiles(TileChoice),
    Symbols(SymbolChoice),
    Picture(PictureChoice),
}

/// The state of the dialog. Every change of the choice reads the file again.
pub(crate) struct ImportDialog {
    path: PathBuf,
    options: ReadOptions,
    choice: ImportChoice,
    reading: Option<Job<Result<ImportPreview, MapFileError>>>,
    /// The result of the last reading that has ended.
    preview: Option<Result<Box<ImportPreview>, MapFileError>>,
}

impl ImportDialog {
    /// Makes the dialog, or returns `None` if the `outcome` of reading the file left nothing to
    /// choose.
    pub(crate) fn if_needed(
        ctx: &Context,
        outcome: &Result<OpenedMap, MapFileError>,
        path: PathBuf,
        options: ReadOptions,
    ) -> Option<Self> {
        let picture =
            || ImportChoice::Picture(PictureChoice::new(ctx, path.clone(), options.picture));
        let choice = match outcome {
            Ok(OpenedMap { file, .. }) if file.read.format == Format::Picture => picture(),
            Ok(OpenedMap { file, .. }) if file.read.is_unsure() => {
                ImportChoice::Symbols(SymbolChoice::new(&file.read.symbols))
            }
            Ok(OpenedMap { file, .. }) => {
                let is_unasked = options.layer.is_none() && options.wall_tiles.is_none();
                let walls =
                    file.read.wall_choice.as_ref().filter(|it| it.may_paint_floor && is_unasked)?;
                ImportChoice::Tiles(TileChoice::new(&walls.layers, &walls.layer))
            }
            Err(MapFileError::Refused { error, .. }) if error.needs_a_choice() => match error {
                ReadError::Picture(_) => picture(),
                ReadError::NoFloor(walls) => {
                    ImportChoice::Tiles(TileChoice::new(&walls.layers, &walls.layer))
                }
                ReadError::WhichLayer { layers, .. } => {
                    ImportChoice::Tiles(TileChoice::new(layers, layers.first()?))
                }
                ReadError::WhichWalls(_, symbols) => {
                    ImportChoice::Symbols(SymbolChoice::new(symbols))
                }
                _ => return None,
            },
            Err(_) => return None,
        };
        let mut import_dialog = Self { path, options, choice, reading: None, preview: None };
        import_dialog.read(ctx);
        Some(import_dialog)
    }

    /// Starts to read the file with the current choice, and cancels any earlier reading.
    fn read(&mut self, ctx: &Context) {
        let (path, mut options) = (self.path.clone(), self.options.clone());
        match &self.choice {
            ImportChoice::Tiles(choice) => choice.fill_in(&mut options),
            ImportChoice::Symbols(choice) => choice.fill_in(&mut options),
            ImportChoice::Picture(choice) => options.picture = choice.options,
        }
        let preview = |opened: OpenedMap| {
            let map = &opened.file.read.map;
            ImportPreview { thumbnail: Thumbnail::new(map), floor_cells: map.open_count(), opened }
        };
        self.reading = Some(Job::spawn(ctx, move |cancel| {
            let opened = OpenedMap::load(path, options);
            cancel.check()?;
            Ok(opened.map(preview))
        }));
    }

    /// Takes the result of the reading if it has ended. If a newly chosen layer has no floor, it
    /// guesses which tile is floor and reads again.
    fn take_preview(&mut self, ctx: &Context) {
        let read = match self.preview {
            None => widgets::wait_for(ctx, &mut self.reading),
            Some(_) => Job::finish(&mut self.reading).and_then(Result::ok),
        };
        match (read, &mut self.choice) {
            (
                Some(Err(MapFileError::Refused { error: ReadError::NoFloor(walls), .. })),
                ImportChoice::Tiles(choice),
            ) if choice.tiles.is_empty() => {
                choice.guess(walls.tiles, self.preview.is_none());
                self.read(ctx);
            }
            (Some(Ok(preview)), choice) => {
                let read = &preview.opened.file.read;
                match (choice, &read.wall_choice) {
                    (ImportChoice::Tiles(choice), Some(walls)) => {
                        choice.tiles.clone_from(&walls.tiles)
                    }
                    (ImportChoice::Picture(choice), _) => choice.found_size = Some(read.map.size()),
                    _ => {}
                }
                self.preview = Some(Ok(Box::new(preview)));
            }
            (Some(Err(error)), _) => self.preview = Some(Err(error)),
            (None, _) => {}
        }
    }

    fn lacks_walls(&self) -> bool {
        matches!(&self.choice, ImportChoice::Symbols(choice) if !choice.has_walls())
    }

    pub(crate) fn show(&mut self, ctx: &Context) -> Reply<OpenedMap> {
        self.take_preview(ctx);
        if self.preview.is_none() {
            // The dialog comes with its first preview, so that Open has the focus.
            return if self.reading.is_some() { Reply::Open } else { Reply::Cancelled };
        }
        let (title, explanation) = match self.choice {
            ImportChoice::Tiles(_) => (t!("walls-title"), t!("walls-explanation")),
            ImportChoice::Symbols(_) => (t!("legend-title"), t!("legend-explanation")),
            ImportChoice::Picture(_) => (t!("picture-title"), t!("picture-explanation")),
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
                    ImportChoice::Tiles(choice) => choice.show(choices),
                    ImportChoice::Symbols(choice) => choice.show(choices),
                    ImportChoice::Picture(choice) => {
                        choice
                            .show_picture(choices, vec2(choices.available_width(), HEIGHT - 48.0));
                        false
                    }
                } {
                    self.read(ctx);
                }
                self.show_preview(preview);
            });
            if let ImportChoice::Picture(choice) = &mut self.choice
                && choice.show_controls(ui)
            {
                self.read(ctx);
            }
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
            (Reply::Done(()), Some(Ok(preview))) => {
                let mut opened = preview.opened.clone();
                // The user has just checked the guess.
                opened.file.read.warnings.retain(|it| !matches!(it, Warning::GuessedGrid(_)));
                Reply::Done(opened)
            }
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
                if read.warnings.iter().any(|it| matches!(it, Warning::GuessedGrid(_))) {
                    ui.colored_label(Palette::of(ui).orange, t!("picture-is-a-guess"));
                }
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
