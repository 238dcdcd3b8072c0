//! The bar below the board: what to do next, the cell, the counts and the zoom.

use egui::{Align, Label, Layout, RichText, Ui, vec2};

use super::DocumentEditor;
use crate::engine::map::Tile;
use crate::i18n::t;
use crate::ui::editor::command::{self, EditorCommand};
use crate::ui::editor::{palette, toolbox};
use crate::ui::kit::board::{self, Zoom};
use crate::ui::kit::theme::Palette;
use crate::ui::kit::widgets::{self, Button};

impl DocumentEditor {
    /// Shows the bar, and returns the command of a button that was clicked.
    pub(super) fn status_bar(&self, ui: &mut Ui) -> Option<EditorCommand> {
        let bench = &self.open.bench;
        let size = bench.document.size();
        let solid_tiles = Tile::ALL.into_iter().filter(|tile| !tile.is_open());
        let walls: usize = solid_tiles.map(|tile| bench.document.count(tile)).sum();
        let mut chosen = None;
        ui.horizontal(|ui| {
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                let zoom = Button::new(format!("{:.0}%", self.canvas.board.zoom_percent().ceil()));
                let zoom = zoom.quiet().min_size(vec2(62.0, 0.0)).key(board::ZOOM_FIT);
                chosen =
                    zoom.tip(t!("zoom-fit")).clicked(ui).then_some(EditorCommand::Zoom(Zoom::Fit));
                let floor = size.area() - walls;
                widgets::caption(
                    ui,
                    t!("editor-counts", size = size.to_string(), walls = walls, floor = floor),
                );
                ui.separator();
                widgets::caption(ui, self.cursor_text());
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                    toolbox::icon(bench.tools.tool()).show(ui, Palette::of(ui).accent);
                    ui.add(Label::new(RichText::new(self.advice()).small()).truncate());
                });
            });
        });
        chosen
    }

    /// Describes the cell under the cursor, or the size of the rectangle that is being dragged out.
    fn cursor_text(&self) -> String {
        let (bench, map) = (&self.open.bench, self.open.bench.document.map());
        match (self.canvas.cursor(), bench.dragged_area()) {
            (Some(cell), Some(area)) => format!("{}×{}  {cell}", area.width(), area.height()),
            (Some(cell), None) if map.size().contains(cell) => {
                format!("{}  {cell}", palette::name(map.get(cell), self.open.document().game()))
            }
            _ => String::new(),
        }
    }

    /// Says what the user can do next with the current tool.
    fn advice(&self) -> String {
        let bench = &self.open.bench;
        if self.proof.takes_clicks() {
            return t!("what-if-advice");
        }
        let pointed_at = self.canvas.cursor().map(|cell| bench.document.map().get(cell));
        let is_chase = bench.document.game() == crate::engine::game::GameKind::Chase;
        let is_explained = |tile: &Tile| is_chase && tile.is_puzzle_piece() && !bench.is_busy();
        if let Some(rule) = pointed_at.filter(is_explained).and_then(Tile::rule) {
            return rule;
        }
        match (bench.selected(), bench.tools.paint_tile()) {
            _ if bench.overhangs() => t!("editor-overhang-advice"),
            _ if bench.is_pasting() => t!("editor-paste-advice"),
            (Some(_), Some(_)) => t!("editor-limited-advice"),
            (Some(_), None) if bench.tools.tool().selects() => t!("editor-selection-advice"),
            (_, Some(tile)) if tile.arrow_direction().is_some() => t!("editor-arrow-advice"),
            (_, Some(tile))
                if tile.is_marker() && bench.tools.tool() == crate::engine::edit::Tool::Brush =>
            {
                t!("editor-marker-advice")
            }
            _ => command::advice(bench.tools.tool()),
        }
    }
}
