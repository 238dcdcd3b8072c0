//! The whole app without a display or a GPU, for the benchmarks.
#![allow(missing_docs, clippy::unwrap_used)]

use std::path::Path;

use egui::{Context, Event, Pos2, RawInput, Rect, Shape, pos2};

use super::app::{App, LaunchOptions};
use super::shell::Request;
use crate::engine::map::{Cell, Tile};
use crate::store::Home;
use crate::store::settings::{Language, Settings, Tab};

/// The app, with an egui context that a benchmark runs one frame at a time.
pub struct Window {
    ctx: Context,
    app: App,
    frame: eframe::Frame,
    /// Every text that the last frame painted.
    pub texts: Vec<String>,
    /// The middle of each of those texts.
    pub text_places: Vec<Pos2>,
    /// What was last put on the clipboard.
    pub copied: String,
}

impl Window {
    /// Starts the app in English, on the tab of this name.
    pub fn open(home: &Path, tab: &str) -> Self {
        let (ctx, tab) = (Context::default(), <Tab as clap::ValueEnum>::from_str(tab, true).ok());
        let launch = LaunchOptions {
            home: Home::at(home),
            map: None,
            stored: None,
            highscores: None,
            tab,
            seed: None,
        };
        let settings = Settings {
            language: Some(Language::English),
            system_file_dialog: false,
            ..Settings::default()
        };
        let app = App::new(&ctx, launch, Ok(settings));
        Self {
            ctx,
            app,
            frame: eframe::Frame::_new_kittest(),
            texts: Vec::new(),
            text_places: Vec::new(),
            copied: String::new(),
        }
    }

    /// Does all of a frame's work on the CPU, at 1920×1200: input, layout and tessellation.
    pub fn frame(&mut self, events: Vec<Event>) {
        let screen_rect = Some(Rect::from_min_max(pos2(0.0, 0.0), pos2(1920.0, 1200.0)));
        let mut output =
            self.ctx.run_ui(RawInput { screen_rect, events, ..RawInput::default() }, |ui| {
                eframe::App::logic(&mut self.app, ui.ctx(), &mut self.frame);
                eframe::App::ui(&mut self.app, ui, &mut self.frame);
            });
        output.textures_delta.clear();
        for command in output.platform_output.commands {
            if let egui::OutputCommand::CopyText(text) = command {
                self.copied = text;
            }
        }
        let texts = output.shapes.iter().filter_map(|clipped| match &clipped.shape {
            Shape::Text(text) => {
                Some((text.galley.text().to_owned(), text.visual_bounding_rect().center()))
            }
            _ => None,
        });
        (self.texts, self.text_places) = texts.unzip();
        std::hint::black_box(self.ctx.tessellate(output.shapes, output.pixels_per_point));
    }

    /// Opens a map as if its file were dropped on the tab in view.
    pub fn open_map(&mut self, path: &Path) {
        self.app.shell.request(Request::OpenMap(self.app.shell.settings.tab, path.to_owned()));
    }

    pub fn has_file(&self) -> bool {
        self.app.tabs.editor.current().open.source().is_some()
    }

    pub fn is_proving(&self) -> bool {
        self.app.tabs.editor.current().proof.is_busy()
    }

    pub fn is_unsaved(&self) -> bool {
        self.app.tabs.editor.current().open.is_unsaved()
    }

    /// Counts the floor cells of the editor's map.
    pub fn floor(&self) -> usize {
        self.app.tabs.editor.current().open.bench.document.count(Tile::Floor)
    }

    pub fn zoom_percent(&self) -> f32 {
        self.app.tabs.editor.current().canvas.board.zoom_percent()
    }

    pub fn position_of(&self, cell: Cell) -> Pos2 {
        self.app.tabs.editor.current().canvas.position_of(cell).unwrap()
    }

    /// Puts the editor's cursor on the map's first floor cell.
    pub fn point_at_floor(&mut self) {
        let tab = self.app.tabs.editor.current_mut();
        let cell = tab.open.document().map().find(Tile::Floor).next().unwrap();
        tab.canvas.point_out(cell, &self.ctx);
    }

    /// Undoes everything, and counts the steps.
    pub fn undo_all(&mut self) -> usize {
        let document = &mut self.app.tabs.editor.current_mut().open.bench.document;
        std::iter::from_fn(|| document.can_undo().then(|| document.undo())).count()
    }
}
