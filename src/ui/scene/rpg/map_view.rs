//! The world on the board. It draws only what the party knows.

use egui::{Align2, Color32, Context, FontId, Mesh, Pos2, Rect, Ui, Vec2, vec2};

use super::floor_painter::{self, LEAST_SAMPLE_SIDE, cell_hash};
use super::names;
use crate::engine::map::{Area, Cell, Dir};
use crate::engine::rpg::{Block, Rpg, RpgEvent, Scenario, Site, World};
use crate::i18n::t;
use crate::ui::kit::board::{Board, BoardOptions, BoardView, Effects, Figure, Glide, middle};
use crate::ui::kit::sprites::{Sprite, beings, land};
use crate::ui::kit::theme::{DisplayOptions, Palette};

const LARGEST_BLOCK: f32 = 96.0;
/// From this cell size in points, walls are drawn as scenery.
const SCENERY_SIDE: f32 = 20.0;

/// The board that shows a world or a floor, with the party and the effects on it.
pub(crate) struct MapView {
    pub board: Board,
    pub effects: Effects,
    party: Glide,
    /// The index of the floor whose picture the board has cached. It is 0 in a world.
    floor: usize,
}

impl Default for MapView {
    fn default() -> Self {
        let board = Board::fitting_up_to(LARGEST_BLOCK);
        Self { board, effects: Effects::default(), party: Glide::default(), floor: 0 }
    }
}

impl MapView {
    pub(crate) fn show_events(&mut self, ctx: &Context, game: &Rpg, events: &[RpgEvent]) {
        let gold = Palette::of(ctx).yellow;
        for event in events {
            let text = match *event {
                RpgEvent::FoundCoins(_, coins) => format!("+{coins}"),
                RpgEvent::FoundItem(_, item) if !item.category().is_gear() => {
                    names::item(game, item)
                }
                RpgEvent::FoundKey => Site::Key.to_string(),
                RpgEvent::OpenedDoor => t!("rpg-door-opens"),
                RpgEvent::Rested => t!("rpg-rested"),
                _ => continue,
            };
            self.effects.burst(ctx, game.at(), gold);
            self.effects.text(ctx, game.at(), gold, text);
        }
    }

    /// Sets off fireworks round the party.
    pub(crate) fn fireworks(&mut self, ctx: &Context, game: &Rpg) {
        let (palette, at) = (Palette::of(ctx), game.at());
        let colors = [palette.yellow, palette.blue, palette.red, palette.green];
        for cell in Area::between(at.offset(-10, -10), at.offset(10, 10)).cells() {
            if let Some(color) = colors.get(cell_hash(cell) as usize % 16) {
                self.effects.burst(ctx, cell, *color);
            }
        }
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, game: &Rpg) -> BoardView {
        let world = game.world();
        let floor = match game.scenario() {
            Scenario::World(_) => 0,
            Scenario::Expedition(floor) => floor.index,
        };
        if self.floor != floor {
            *self = Self { floor, ..Self::default() };
        }
        let place = self.party.towards(ui, game.at());
        let options = BoardOptions {
            follow: Some(place),
            drag_pans: true,
            is_floor: match game.scenario() {
                Scenario::World(_) => false,
                Scenario::Expedition(_) => true,
            },
            ..Default::default()
        };
        let view = self.board.show(ui, world.ground(), options);
        if let Some(visible) = view.visible {
            match game.scenario() {
                Scenario::World(_) => paint_blocks(&view, world, visible),
                Scenario::Expedition(floor) => {
                    floor_painter::paint(&view, game, floor.look(), visible)
                }
            }
        }
        paint_party(&view, game, place);
        self.effects.paint(&view);
        view
    }
}

fn meadow(palette: &Palette) -> Color32 {
    palette.floor.lerp_to_gamma(Color32::from_rgb(0x6c, 0xbf, 0x5a), 0.5)
}

fn paint_blocks(view: &BoardView, world: &World, visible: Area) {
    let ctx = view.painter.ctx();
    let (palette, side) = (Palette::of(ctx), view.projection.cell_side);
    let stride = (LEAST_SAMPLE_SIDE / side).ceil() as i32;
    let sampled = |from: i32, to: i32| (from - from % stride..=to).step_by(stride as usize);
    let cells = sampled(visible.min.y, visible.max.y)
        .flat_map(|y| sampled(visible.min.x, visible.max.x).map(move |x| Cell::new(x, y)));
    let classic = DisplayOptions::of(ctx).classic && stride == 1;
    let scenic = side >= SCENERY_SIDE && !classic;

    let mut ground = Mesh::default();
    for cell in cells.clone() {
        let color = match world.block(cell) {
            Block::Inaccessible if classic => palette.floor,
            Block::Inaccessible if scenic => palette.floor.lerp_to_gamma(palette.wall, 0.3),
            _ if classic || !world.is_visited(cell) => continue,
            _ if (cell.x + cell.y) % 2 == 0 => meadow(palette),
            _ => meadow(palette).lerp_to_gamma(palette.floor, 0.08),
        };
        let area = Area::between(cell, cell.offset(stride - 1, stride - 1));
        ground.add_colored_rect(view.projection.rect_of_area(area), color);
        if scenic && world.is_visited(cell) {
            add_grass(&mut ground, view.projection.rect_of(cell), cell_hash(cell), color);
        }
    }
    view.painter.add(ground);

    for cell in cells.filter(|_| stride == 1) {
        let rect = view.projection.rect_of(cell);
        let letter = |letter: char, color| {
            let font = FontId::monospace((side * 0.8).round());
            view.painter.text(rect.center(), Align2::CENTER_CENTER, letter, font, color);
        };
        match world.block(cell) {
            Block::Market => {
                view.piece(Figure::of(Site::Market.into(), palette), middle(cell), 1.0)
            }
            Block::Battle(_) => {
                view.fill_cell(cell, palette.red.gamma_multiply(0.25));
                view.piece(Figure::of(Site::Battle.into(), palette), middle(cell), 1.0);
            }
            Block::Inaccessible if classic => letter('X', palette.muted),
            Block::Inaccessible if scenic => obstacle(world, cell).paint(&view.painter, rect),
            _ if classic && world.is_visited(cell) => letter('+', palette.green),
            Block::Cleared => land::BANNER.paint(&view.painter, rect),
            _ if cell == world.start() => land::CAMP.paint(&view.painter, rect),
            Block::Common if scenic && !world.is_visited(cell) => {
                view.painter.circle_filled(rect.center(), side * 0.05, palette.line);
            }
            _ => {}
        }
    }
}

/// Adds two tufts of three blades each.
fn add_grass(mesh: &mut Mesh, block: Rect, cell_hash: u32, ground: Color32) {
    let pixel = (block.width() / 16.0).round();
    for bits in [cell_hash, cell_hash >> 6] {
        let root = block.min + vec2((1 + bits % 10) as f32, (4 + bits / 10 % 10) as f32) * pixel;
        for (x, height) in [(0.0, 1.0), (1.0, 2.0), (3.0, 1.5)] {
            let blade =
                Rect::from_min_size(root + vec2(x, -height) * pixel, vec2(1.0, height) * pixel);
            mesh.add_colored_rect(
                blade.intersect(block),
                ground.lerp_to_gamma(Color32::BLACK, 0.14),
            );
        }
    }
}

/// Picks the scenery for a wall. A lone wall gets its own, and joined walls share one in patches.
fn obstacle(world: &World, cell: Cell) -> Sprite {
    let is_alone = Dir::ALL.iter().all(|dir| world.map().is_open(cell.step(*dir)));
    let patch = if is_alone { cell } else { Cell::new(cell.x / 4, cell.y / 3) };
    if cell_hash(patch) % 5 < 2 { land::MOUNTAIN } else { land::FOREST }
}

fn paint_party(view: &BoardView, game: &Rpg, place: Pos2) {
    let (painter, side) = (&view.painter, view.piece_side());
    let (palette, center) = (Palette::of(painter.ctx()), view.projection.to_screen(place));
    let count = game.party().len();
    if DisplayOptions::of(painter.ctx()).classic {
        let font = FontId::monospace((side * [0.8, 0.7, 0.55][count - 1]).round());
        painter.rect_filled(Rect::from_center_size(center, Vec2::splat(side)), 0, palette.floor);
        painter.text(center, Align2::CENTER_CENTER, &"123"[..count], font, palette.blue);
        return;
    }
    painter.circle(center, side * 0.62, palette.blue.gamma_multiply(0.3), (1.5, palette.blue));
    let (scale, formation): (f32, &[Vec2]) = match count {
        1 => (1.0, &[Vec2::ZERO]),
        2 => (0.85, &[vec2(0.2, 0.06), vec2(-0.2, -0.08)]),
        _ => (0.78, &[vec2(0.04, 0.16), vec2(-0.26, -0.16), vec2(0.34, -0.16)]),
    };
    for (hero, offset) in game.party().iter().zip(formation).rev() {
        let rect = Rect::from_center_size(center + *offset * side, Vec2::splat(side * scale));
        beings::hero(hero).paint(painter, rect);
    }
}
