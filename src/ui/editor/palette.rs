//! The palette of tiles, in groups. The puzzle pieces stay folded away until they are wanted.

use egui::{Align2, FontId, Response, Ui, vec2};

use super::command::EditorCommand;
use crate::engine::edit::Workbench;
use crate::engine::game::GameKind;
use crate::engine::map::{Tile, TileKind};
use crate::engine::rpg::Site;
use crate::i18n::t;
use crate::ui::kit::control::Control;
use crate::ui::kit::icons;
use crate::ui::kit::sprites::{land, pieces};
use crate::ui::kit::theme::{Palette, TEXT_SMALL};
use crate::ui::kit::widgets::{self, Button};

const PUZZLE_PIECES_ACROSS: usize = 3;
/// These have small buttons in the palette of a floor, so that it fits the smallest window.
const FLOOR_EXTRAS: [Tile; 3] = [Tile::Event, Tile::Key, Tile::Door];
const PUZZLE_PIECE_HEIGHT: f32 = 40.0;

/// The state of one document's palette.
#[derive(Default)]
pub(super) struct TilePalette {
    /// Whether the user has unfolded or folded the puzzle pieces. Until then, they show if the map
    /// has one or one is in hand.
    shows_puzzle_pieces: Option<bool>,
}

impl TilePalette {
    /// Shows the palette, and returns the command of a button that was clicked.
    pub(super) fn show(&mut self, ui: &mut Ui, bench: &Workbench) -> Option<EditorCommand> {
        let (game, mut chosen) = (bench.document.game(), None);
        // The rows touch, so that the whole palette fits the smallest window.
        ui.spacing_mut().item_spacing.y = 0.0;
        for (heading, are_markers) in [(t!("editor-terrain"), false), (t!("editor-pieces"), true)] {
            widgets::section(ui, &heading);
            let is_listed = |tile: &Tile| {
                tile.is_marker() == are_markers
                    && !tile.is_puzzle_piece()
                    && !FLOOR_EXTRAS.contains(tile)
            };
            for tile in Tile::ALL.into_iter().filter(|tile| is_listed(tile) && offers(*tile, game))
            {
                chosen = chosen.or(tile_row(ui, tile, bench).then_some(tile));
            }
        }
        let small: &[Tile] = match game {
            GameKind::Rpg => &FLOOR_EXTRAS,
            GameKind::Chase if self.puzzle_heading(ui, bench) => &Tile::PUZZLE_PALETTE,
            GameKind::Chase => &[],
        };
        let gaps = ui.spacing().item_spacing.x * (PUZZLE_PIECES_ACROSS - 1) as f32;
        let width = ((ui.available_width() - gaps) / PUZZLE_PIECES_ACROSS as f32).floor();
        for row in small.chunks(PUZZLE_PIECES_ACROSS) {
            ui.horizontal(|ui| {
                for &tile in row {
                    chosen = chosen.or(puzzle_button(ui, tile, width, bench).then_some(tile));
                }
            });
        }
        chosen.map(EditorCommand::Tile)
    }

    /// Shows the button that folds the puzzle pieces, and returns whether they are unfolded.
    fn puzzle_heading(&mut self, ui: &mut Ui, bench: &Workbench) -> bool {
        let is_in_use =
            |tile: Tile| bench.document.count(tile) > 0 || bench.tools.paint_tile() == Some(tile);
        if Tile::ALL.into_iter().any(|tile| tile.is_puzzle_piece() && is_in_use(tile)) {
            self.shows_puzzle_pieces.get_or_insert(true);
        }
        let is_unfolded = self.shows_puzzle_pieces == Some(true);
        let button = Button::new(t!("editor-puzzle-pieces")).tip(t!("editor-puzzle-pieces-tip"));
        let button = button.icon(if is_unfolded { icons::MINUS } else { icons::PLUS }).quiet();
        if button.row(ui.available_width()).clicked(ui) {
            self.shows_puzzle_pieces = Some(!is_unfolded);
        }
        self.shows_puzzle_pieces == Some(true)
    }
}

/// Whether the palette has this tile while a map is drawn for this game.
pub(crate) fn offers(tile: Tile, game: GameKind) -> bool {
    match tile.kind() {
        TileKind::Terrain(_) | TileKind::Piece(_) => true,
        TileKind::RpgMarker(_) => game == GameKind::Rpg,
        TileKind::PuzzlePiece(_) => game == GameKind::Chase || Site::of(tile).is_some(),
    }
}

/// Shows a tile's row, with its key and a marker's count. Returns whether it was clicked.
fn tile_row(ui: &mut Ui, tile: Tile, bench: &Workbench) -> bool {
    let (game, selected) = (bench.document.game(), bench.tools.paint_tile() == Some(tile));
    let mut button = EditorCommand::Tile(tile).button().quiet().selected(selected);
    button.label = name(tile, game);
    let sprite = if game == GameKind::Rpg { land::of(tile) } else { pieces::of(tile) };
    let width = ui.available_width();
    let row = button.sprite(sprite).tip(purpose(tile, game)).row(width).show(ui);

    let palette = Palette::of(ui);
    let color = if selected { palette.on_accent } else { palette.muted };
    let cap =
        egui::Rect::from_center_size(row.rect.right_center() - vec2(11.0, 0.0), vec2(15.0, 17.0));
    let key = EditorCommand::Tile(tile).key_name(ui).unwrap_or_default();
    ui.painter().rect_stroke(cap, 3, (1.0, color.gamma_multiply(0.5)), egui::StrokeKind::Inside);
    ui.painter().text(
        cap.center(),
        Align2::CENTER_CENTER,
        key,
        FontId::proportional(TEXT_SMALL),
        color,
    );
    paint_count(ui, tile, bench, &row, vec2(-24.0, row.rect.height() / 2.0));
    row.clicked()
}

/// Shows a puzzle piece above its key. Returns whether it was clicked.
fn puzzle_button(ui: &mut Ui, listed: Tile, width: f32, bench: &Workbench) -> bool {
    let held = bench
        .tools
        .paint_tile()
        .filter(|held| held.turned(|dir| listed.arrow_direction().unwrap_or(dir)) == listed);
    let (tile, palette) = (held.unwrap_or(listed), Palette::of(ui));
    let button = EditorCommand::Tile(tile).button().compact().quiet().selected(held.is_some());
    let button = button
        .tip(purpose(tile, bench.document.game()))
        .min_size(vec2(width, PUZZLE_PIECE_HEIGHT))
        .show(ui);
    let picture =
        egui::Rect::from_center_size(button.rect.center_top() + vec2(0.0, 14.0), vec2(24.0, 24.0));
    pieces::of(tile).paint(ui.painter(), picture);
    ui.painter().text(
        button.rect.center_bottom(),
        Align2::CENTER_BOTTOM,
        EditorCommand::Tile(tile).key_name(ui).unwrap_or_default(),
        FontId::proportional(TEXT_SMALL),
        if held.is_some() { palette.on_accent } else { palette.muted },
    );
    button.clicked()
}

/// Paints how many of a marker the map has, at `offset` from the top right corner of its button.
fn paint_count(ui: &Ui, tile: Tile, bench: &Workbench, button: &Response, offset: egui::Vec2) {
    let (palette, count) = (Palette::of(ui), bench.document.count(tile));
    let color = match () {
        () if count == 0 || !tile.is_marker() => return,
        () if bench.tools.paint_tile() == Some(tile) => palette.on_accent,
        () if count > bench.most(tile) => palette.red,
        () => palette.muted,
    };
    let text = if count > 99 { "99+".to_owned() } else { count.to_string() };
    let font = FontId::proportional(TEXT_SMALL);
    ui.painter().text(button.rect.right_top() + offset, Align2::RIGHT_CENTER, text, font, color);
}

pub(crate) fn name(tile: Tile, game: GameKind) -> String {
    site(tile, game).map_or_else(|| tile.to_string(), |site| site.to_string())
}

fn purpose(tile: Tile, game: GameKind) -> String {
    site(tile, game).map_or_else(|| tile.purpose(), Site::purpose)
}

/// Returns what the tile means on an RPG floor, if a floor is being drawn.
fn site(tile: Tile, game: GameKind) -> Option<Site> {
    Site::of(tile).filter(|_| game == GameKind::Rpg)
}
