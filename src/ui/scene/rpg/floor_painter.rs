//! A floor of an expedition on the board: its colours, and what waits where.

use egui::{Color32, Mesh, Rect, Vec2, vec2};

use crate::engine::map::{Area, Cell};
use crate::engine::rpg::{Block, FloorLook, Rank, Rpg, Site};
use crate::ui::kit::board::{BoardView, middle};
use crate::ui::kit::sprites::{beings, land};
use crate::ui::kit::theme::{DisplayOptions, Palette};

/// From this cell size in points, a battle shows its leader and walls show their ornaments.
const DETAILED_SIDE: f32 = 20.0;

/// Cells smaller than this many points aren't drawn one by one, so that a frame's work has a bound
/// on any map.
pub(super) const LEAST_SAMPLE_SIDE: f32 = 6.0;

/// Returns a number that looks random but is always the same for a cell, to vary its looks.
pub(super) fn cell_hash(cell: Cell) -> u32 {
    let mixed =
        (cell.x as u32).wrapping_mul(0x9e37_79b1) ^ (cell.y as u32).wrapping_mul(0x85eb_ca77);
    (mixed ^ (mixed >> 15)).wrapping_mul(0x2c1b_3c6d) >> 16
}

pub(super) fn color(look: FloorLook) -> Color32 {
    let [red, green, blue] = look.colour;
    Color32::from_rgb(red, green, blue)
}

pub(super) fn paint(view: &BoardView, game: &Rpg, look: FloorLook, visible: Area) {
    let (ctx, world, side) = (view.painter.ctx(), game.world(), view.projection.cell_side);
    let is_classic = DisplayOptions::of(ctx).classic;
    if side < LEAST_SAMPLE_SIDE {
        return;
    }
    let (is_detailed, mut tint) = (side >= DETAILED_SIDE && !is_classic, Mesh::default());
    let is_rim = |cell: Cell| {
        Area::between(cell.offset(-1, -1), cell.offset(1, 1))
            .cells()
            .any(|it| world.ground().is_open(it))
    };
    for cell in visible.cells().filter(|_| !is_classic) {
        let color = match world.ground().is_open(cell) {
            true => color(look).gamma_multiply(0.12),
            false if is_rim(cell) => color(look).gamma_multiply(0.42),
            false => Palette::of(ctx).backdrop,
        };
        tint.add_colored_rect(view.projection.rect_of(cell), color);
    }
    view.painter.add(tint);

    for cell in visible.cells() {
        let rect = view.projection.rect_of(cell);
        let mark = |site: Site, opacity| view.tile(site.into(), middle(cell), opacity);
        match world.block(cell) {
            Block::Inaccessible
                if is_detailed && cell_hash(cell).is_multiple_of(9) && is_rim(cell) =>
            {
                land::ornament(look).paint_tinted(
                    &view.painter,
                    rect,
                    Color32::WHITE.gamma_multiply(0.5),
                );
            }
            Block::Battle(rank) if is_detailed => paint_battle(view, game, cell, rank),
            Block::Battle(rank) => mark(rank.site(), 1.0),
            Block::Market => mark(Site::Market, 1.0),
            Block::Chest => mark(Site::Treasure, 1.0),
            Block::Shrine => mark(Site::Shrine, 1.0),
            Block::SpentShrine => mark(Site::Shrine, 0.25),
            Block::Stairs => mark(Site::Stairs, 1.0),
            Block::Event => mark(Site::Event, 1.0),
            Block::Key => mark(Site::Key, 1.0),
            Block::Door => mark(Site::Door, 1.0),
            Block::Common if cell == world.start() => mark(Site::Start, 1.0),
            _ => {}
        }
    }
}

/// Paints a battle as its leading monster, which is larger for a higher rank.
fn paint_battle(view: &BoardView, game: &Rpg, cell: Cell, rank: Rank) {
    let (painter, rect) = (&view.painter, view.projection.rect_of(cell));
    let palette = Palette::of(painter.ctx());
    let (scale, ring) = match rank {
        Rank::Common => (1.05, palette.red),
        Rank::Elite => (1.25, palette.yellow),
        Rank::Boss => (1.7, palette.red),
    };
    let body = Rect::from_center_size(rect.center(), rect.size() * scale);
    let fill = palette.backdrop.lerp_to_gamma(palette.red, 0.25);
    painter.circle(rect.center(), body.width() * 0.56, fill, (1.5, ring));
    if let Some(leader) = game.monsters_at(cell).first() {
        beings::monster(leader.breed).paint(painter, body);
    }
    if rank == Rank::Elite {
        beings::CROWN.paint(painter, Rect::from_center_size(body.center_top(), rect.size() * 0.55));
    }
    if game.world().has_stairs(cell) {
        let corner = body.right_bottom() - vec2(4.0, 4.0);
        land::STAIRS
            .paint(painter, Rect::from_center_size(corner, Vec2::splat(rect.width() * 0.7)));
    }
}
