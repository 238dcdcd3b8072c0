//! The panel of tools, and of what they paint.

use egui::{Align2, FontId, Ui, vec2};

use super::command::{self, EditorCommand};
use crate::engine::edit::{Tool, Workbench};
use crate::engine::game::GameKind;
use crate::engine::map::{Tile, TileKind};
use crate::engine::rpg::Site;
use crate::i18n::t;
use crate::ui::kit::control::Control;
use crate::ui::kit::icons::{self, Icon};
use crate::ui::kit::sprites::{land, pieces};
use crate::ui::kit::theme::{GAP, Palette, TEXT_SMALL};
use crate::ui::kit::widgets;

const SPACING: f32 = 2.0;
const TOOLS_ACROSS: usize = 4;

pub(crate) fn icon(tool: Tool) -> Icon {
    match tool {
        Tool::Brush => icons::BRUSH,
        Tool::Eraser => icons::ERASER,
        Tool::Rectangle => icons::RECTANGLE,
        Tool::Ellipse => icons::ELLIPSE,
        Tool::Bucket => icons::BUCKET,
        Tool::Picker => icons::PICKER,
        Tool::Select => icons::SELECT,
        Tool::Wand => icons::WAND,
    }
}

/// Shows the tools and the palette, and returns the command of a button that was clicked.
pub(crate) fn show(ui: &mut Ui, bench: &Workbench, game: GameKind) -> Option<EditorCommand> {
    let mut chosen = None;
    ui.spacing_mut().item_spacing = vec2(SPACING, SPACING);
    widgets::section(ui, &t!("editor-tools"));
    let side = ((ui.available_width() + SPACING) / TOOLS_ACROSS as f32 - SPACING).floor();
    for row in Tool::ALL.chunks(TOOLS_ACROSS) {
        ui.horizontal(|ui| {
            for &tool in row {
                let button = EditorCommand::Tool(tool).button().icon(icon(tool)).compact();
                let button = button.tip(command::advice(tool)).min_size(vec2(side, side));
                if button.selected(bench.tools.tool() == tool).clicked(ui) {
                    chosen = Some(EditorCommand::Tool(tool));
                }
            }
        });
    }
    ui.add_space(GAP);
    widgets::section(ui, &t!("editor-palette"));
    let tiles = Tile::ALL.into_iter().filter(|tile| offers(*tile, game));
    let pressed = tiles.filter(|tile| tile_button(ui, *tile, bench, game));
    pressed.last().map(EditorCommand::Tile).or(chosen)
}

/// Whether the palette has this tile while a map is drawn for this game.
pub(crate) fn offers(tile: Tile, game: GameKind) -> bool {
    match tile.kind() {
        TileKind::Terrain(_) | TileKind::Piece(_) => true,
        TileKind::RpgMarker(_) => game == GameKind::Rpg,
    }
}

/// Shows a tile's row of the palette, with a marker's count. Returns whether it was clicked.
fn tile_button(ui: &mut Ui, tile: Tile, bench: &Workbench, game: GameKind) -> bool {
    let selected = bench.tools.paint_tile() == Some(tile);
    let mut button = EditorCommand::Tile(tile).button().quiet().selected(selected);
    button.label = name(tile, game);
    let sprite = if game == GameKind::Rpg { land::of(tile) } else { pieces::of(tile) };
    let response =
        button.sprite(sprite).tip(purpose(tile, game)).row(ui.available_width()).show(ui);

    let (palette, count) = (Palette::of(ui), bench.document.count(tile));
    let most = bench.most(tile);
    if tile.is_marker() && count > 0 {
        let color = match () {
            () if selected => palette.on_accent,
            () if count > most => palette.red,
            () => palette.muted,
        };
        let text = if count > 99 { "99+".to_owned() } else { count.to_string() };
        let place = response.rect.right_center() - vec2(6.0, 0.0);
        ui.painter().text(
            place,
            Align2::RIGHT_CENTER,
            text,
            FontId::proportional(TEXT_SMALL),
            color,
        );
    }
    response.clicked()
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
