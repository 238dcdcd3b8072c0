//! The editor's board: the map, the selection, and a preview under the pointer.

use egui::{Color32, Context, CursorIcon, Key, Order, Pos2, Rect, Shape, Stroke, StrokeKind, Ui};

use super::region::{FloodPreview, MaskPicture};
use crate::engine::edit::shapes::Mirror;
use crate::engine::edit::{ToolPreview, Workbench};
use crate::engine::map::{Area, Cell, Dir, Map, Mask, Size, Terrain, Tile, TileKind};
use crate::ui::kit::board::{self, Board, BoardOptions, BoardView, Projection};
use crate::ui::kit::keys;
use crate::ui::kit::theme::Palette;

/// How long a cell that was jumped to stays ringed.
const POINTING_SECONDS: f64 = 2.5;

/// The editor's view of one document: its board, its cursor and its cached previews.
#[derive(Default)]
pub(crate) struct Canvas {
    pub board: Board,
    /// Whether the tool's preview is drawn. It is not while a click means something else.
    pub shows_tool: bool,
    /// The board's rectangle and projection in the last frame, which is what the user saw when they
    /// moved the pointer.
    shown: Option<(Rect, Projection)>,
    /// The cell that the tool is on, by the pointer or the arrows.
    cursor: Option<Cell>,
    /// Whether the cursor was last moved by a key, and so does not follow the resting pointer.
    by_keyboard: bool,
    /// The cell that is ringed, and the time at which the ring goes away.
    pointed_out: Option<(Cell, f64)>,
    selection: MaskPicture,
    flood: FloodPreview,
}

/// Whether Space is held, which makes a drag pan the board instead of using the tool.
pub(crate) fn is_panning(ctx: &Context) -> bool {
    !keys::are_taken(ctx) && ctx.input(|input| input.key_down(Key::Space))
}

impl Canvas {
    pub(crate) fn cursor(&self) -> Option<Cell> {
        self.cursor
    }

    pub(crate) fn cursor_or_middle(&self) -> Cell {
        let middle = self.shown.map(|(rect, projection)| projection.cell_at(rect.center()));
        self.cursor.or(middle).unwrap_or_default()
    }

    /// Returns where a cell's middle is in the window.
    pub(crate) fn position_of(&self, cell: Cell) -> Option<Pos2> {
        self.shown.map(|(_, projection)| projection.to_screen(board::middle(cell)))
    }

    /// Returns the cell at a position in the window. It is `None` off the board, and where a menu
    /// or a dialog covers it.
    pub(crate) fn cell_under(&self, ctx: &Context, position: Pos2) -> Option<Cell> {
        let is_covered = ctx.layer_id_at(position).is_some_and(|it| it.order != Order::Background);
        let (_, projection) =
            self.shown.filter(|(rect, _)| rect.contains(position) && !is_covered)?;
        Some(projection.cell_at(position))
    }

    pub(crate) fn move_pointer(&mut self, position: Pos2, shift: bool, bench: &mut Workbench) {
        if let Some((rect, projection)) = self.shown {
            // A drag that leaves the board must not paint cells that are out of sight.
            let cell = projection.cell_at(rect.shrink(0.5).clamp(position));
            self.cursor = Some(cell);
            self.by_keyboard = false;
            bench.drag(cell, shift);
        }
    }

    /// Hands the cursor to the keyboard, and returns its cell.
    pub(crate) fn take_cursor(&mut self, size: Size) -> Cell {
        self.place_cursor(self.cursor_or_middle(), size)
    }

    pub(crate) fn step_cursor(&mut self, dir: Dir, size: Size) -> Cell {
        self.place_cursor(self.cursor_or_middle().step(dir), size)
    }

    fn place_cursor(&mut self, Cell { x, y }: Cell, size: Size) -> Cell {
        let cell = Cell::new(x.clamp(0, size.width() - 1), y.clamp(0, size.height() - 1));
        self.cursor = Some(cell);
        self.by_keyboard = true;
        let place = self.shown.zip(self.position_of(cell));
        if place.is_some_and(|((rect, _), position)| !rect.shrink(8.0).contains(position)) {
            self.board.center_on(board::middle(cell));
        }
        cell
    }

    /// Brings a cell into view and rings it.
    pub(crate) fn point_out(&mut self, cell: Cell, ctx: &Context) {
        self.board.reveal(cell);
        self.cursor = Some(cell);
        self.by_keyboard = true;
        self.pointed_out = Some((cell, ctx.time() + POINTING_SECONDS));
        ctx.request_repaint();
    }

    /// Drops the cached picture of the areas that changed, so that they are drawn anew.
    pub(crate) fn redraw(&mut self, changed: &[Area]) {
        changed.iter().for_each(|area| self.board.redraw(*area));
    }

    pub(crate) fn minimap(&mut self, ui: &mut Ui, map: &Map) {
        let in_view = self.shown.map(|(rect, projection)| {
            Rect::from_min_max(projection.to_map(rect.min), projection.to_map(rect.max))
        });
        super::minimap::show(ui, &mut self.board, map, in_view);
    }

    pub(crate) fn show(
        &mut self,
        ui: &mut Ui,
        bench: &Workbench,
        options: BoardOptions,
    ) -> BoardView {
        let (map, palette) = (bench.document.map(), Palette::of(ui));
        let drag_pans = is_panning(ui) && !bench.is_busy();
        let view = self.board.show(ui, map, BoardOptions { drag_pans, ..options });
        self.shown = Some((view.response.rect, view.projection));
        if !self.by_keyboard && !bench.is_busy() {
            self.cursor = view.hovered_cell();
        }

        let whole = view.projection.rect_of_area(Area::of(map.size()));
        view.painter.rect_stroke(whole, 0, (1.0, palette.line), StrokeKind::Outside);
        for (cell, tile) in self.board.markers() {
            view.tile(tile, board::middle(cell), 1.0);
        }
        paint_axes(&view, whole, bench.tools.mirror);
        if let Some(mask) = bench.selected() {
            self.paint_selection(&view, mask);
        }
        match self.cursor {
            _ if drag_pans && !view.response.dragged() => ui.set_cursor_icon(CursorIcon::Grab),
            Some(cell) if !self.shows_tool => view.outline(cell, palette.text),
            Some(cell) if !drag_pans => self.paint_preview(&view, bench, cell),
            _ => {}
        }
        self.pointed_out.take_if(|(_, until)| *until <= ui.time());
        if let Some((cell, until)) = self.pointed_out {
            let center = view.projection.to_screen(board::middle(cell));
            view.painter.circle_stroke(center, view.piece_side(), (3.0, palette.yellow));
            ui.request_repaint_after_secs((until - ui.time()) as f32);
        }
        view
    }

    fn paint_selection(&mut self, view: &BoardView, mask: &Mask) {
        let accent = Palette::of(view.painter.ctx()).accent;
        let strength = if mask.is_rectangle() { 0.18 } else { 0.4 };
        self.selection.paint(view, mask, accent.gamma_multiply(strength));
        paint_marquee(view, mask.bounds());
    }

    fn paint_preview(&mut self, view: &BoardView, bench: &Workbench, cell: Cell) {
        let ctx = view.painter.ctx();
        let (palette, whole) = (Palette::of(ctx), Area::of(bench.document.size()));
        let color_of = |tile: Tile| match tile.kind() {
            TileKind::Terrain(Terrain::Wall) => palette.accent.gamma_multiply(0.5),
            TileKind::Terrain(Terrain::Floor) => palette.red.gamma_multiply(0.35),
            TileKind::Piece(_) | TileKind::RpgMarker(_) | TileKind::PuzzlePiece(_) => {
                palette.tile(tile).gamma_multiply(0.35)
            }
        };
        let mut icon = CursorIcon::Crosshair;
        match bench.preview(cell, ctx.input(|input| input.modifiers.shift)) {
            ToolPreview::Paint(areas) => {
                let limit =
                    bench.selected().map_or(Some(whole), |it| it.bounds().intersection(whole));
                for (area, tile) in areas
                    .into_iter()
                    .filter_map(|(area, tile)| Some((area.intersection(limit?)?, tile)))
                {
                    view.painter.rect_filled(view.projection.rect_of_area(area), 0, color_of(tile));
                    if tile.is_marker() && area.min == area.max {
                        view.tile(tile, board::middle(area.min), 0.7);
                    }
                }
            }
            ToolPreview::Flood(starts) => {
                let color =
                    bench.tools.paint_tile().map_or(palette.text.gamma_multiply(0.2), color_of);
                self.flood.paint(view, &bench.document, starts, color.gamma_multiply(0.7));
            }
            ToolPreview::Marquee(area) => {
                area.intersection(whole).into_iter().for_each(|area| paint_marquee(view, area))
            }
            ToolPreview::Cell(cell) if whole.contains(cell) => view.outline(cell, palette.accent),
            ToolPreview::Cell(_) => {}
            ToolPreview::Grab => icon = CursorIcon::Move,
        }
        if self.by_keyboard {
            view.outline(cell, palette.text);
        } else if view.response.hovered() && !view.response.dragged_by(egui::PointerButton::Middle)
        {
            ctx.set_cursor_icon(icon);
        }
    }
}

fn paint_marquee(view: &BoardView, area: Area) {
    let rect = view.projection.rect_of_area(area);
    view.painter.rect_stroke(rect, 0, (3.0, Color32::from_black_alpha(150)), StrokeKind::Middle);
    view.painter.rect_stroke(rect, 0, (1.0, Color32::WHITE), StrokeKind::Middle);
}

/// Draws the lines in which drawing is mirrored.
fn paint_axes(view: &BoardView, map: Rect, mirror: Mirror) {
    let stroke = Stroke::new(1.5, Palette::of(view.painter.ctx()).orange);
    let (middle, seen) = (map.center(), map.intersect(view.response.rect));
    let axes = [
        (mirror.left_right, [seen.top(), seen.bottom()].map(|y| Pos2::new(middle.x, y))),
        (mirror.top_bottom, [seen.left(), seen.right()].map(|x| Pos2::new(x, middle.y))),
    ];
    for (_, ends) in axes.into_iter().filter(|(is_on, _)| *is_on) {
        view.painter.extend(Shape::dashed_line(&ends, stroke, 8.0, 6.0));
    }
}
