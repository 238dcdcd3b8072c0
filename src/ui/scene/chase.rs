//! Draws a chase on the board, for playing it and for watching its replay.

use std::collections::BTreeSet;

use egui::{Align2, Color32, Context, FontId, Pos2, Rect, Shape, Stroke, Ui, Vec2, vec2};

use super::puzzle::{self, OgreWalk};
use crate::engine::chase::{
    Chase, ChaseEvent, ChaseMonster, GEM_POINTS, Ground, PARCHMENT_POINTS, Traal, TraalMode,
};
use crate::engine::game::{Game, Outcome};
use crate::engine::map::{Area, Cell, Tile};
use crate::engine::pack::Look;
use crate::i18n::t;
use crate::ui::kit::board::{Board, BoardOptions, BoardView, Effects, Figure, Glide, middle};
use crate::ui::kit::sprites::{Sprite, pieces};
use crate::ui::kit::theme::{Palette, TEXT_SMALL};

/// The rule of a piece under the pointer is wrapped to this width, so that it hides little.
const RULE_WIDTH: f32 = 420.0;

/// The view, the effects and the gliding pieces of one chase. It caches the picture of the map, so
/// make a new one for another map.
#[derive(Default)]
pub(crate) struct ChaseScene {
    pub board: Board,
    pub effects: Effects,
    potter: Glide,
    /// There is one glide for each Gnome and Traal, in the order of `Position::monsters`.
    monsters: Vec<Glide>,
    /// There is one walk for each of `Position::ogres`.
    ogres: Vec<OgreWalk>,
    pub look: Look,
}

impl ChaseScene {
    /// Starts the effects of a turn that has just been played.
    pub(crate) fn show_events(&mut self, ctx: &Context, game: &Chase, events: &[ChaseEvent]) {
        let (palette, position) = (Palette::of(ctx), game.position());
        self.ogres.resize_with(position.ogres.len(), OgreWalk::default);
        self.ogres.iter_mut().for_each(|walk| walk.begin_turn(ctx));
        for event in events {
            let mut reward = |points| {
                self.effects.burst(ctx, position.potter, palette.yellow);
                self.effects.text(ctx, position.potter, palette.yellow, format!("+{points}"));
            };
            match *event {
                ChaseEvent::GemTaken(_) => reward(GEM_POINTS),
                ChaseEvent::Won => reward(PARCHMENT_POINTS),
                ChaseEvent::ParchmentShown(cell) => self.effects.ring(ctx, cell, palette.yellow),
                ChaseEvent::TraalAlerted(cell) => {
                    self.effects.text(ctx, cell, palette.red, "!".into())
                }
                ChaseEvent::KeyTaken(cell) => {
                    self.effects.text(ctx, cell, palette.text, t!("chase-key-taken"))
                }
                ChaseEvent::DoorOpened(cell) => self.effects.burst(ctx, cell, palette.muted),
                ChaseEvent::LeverPulled(cell) => self.effects.burst(ctx, cell, palette.accent),
                ChaseEvent::OgreStepped(ogre, step) => self.ogres[ogre].add_step(step),
                ChaseEvent::OgreFell(cell) => self.effects.ring(ctx, cell, palette.orange),
                ChaseEvent::Caught(_) => self.effects.burst(ctx, position.potter, palette.red),
            }
        }
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, game: &Chase) -> BoardView {
        let follow = Some(self.potter.towards(ui, game.position().potter));
        let options =
            BoardOptions { look: self.look, follow, drag_pans: true, ..Default::default() };
        let view = self.board.show(ui, game.map(), options);
        self.paint(&view, game);
        if let Some(rule) = view.hovered_cell().and_then(|cell| rule_of_piece_on(game, cell)) {
            view.response.clone().on_hover_ui_at_pointer(|ui| {
                ui.set_max_width(RULE_WIDTH);
                ui.add(egui::Label::new(rule).wrap());
            });
        }
        view
    }

    /// Draws the game's pieces on any board of its map.
    pub(crate) fn paint(&mut self, view: &BoardView, game: &Chase) {
        let (ctx, position) = (view.painter.ctx(), game.position());
        let potter = self.potter.towards(ctx, position.potter);

        let palette = Palette::of(ctx);
        let is_playing = game.outcome() == Outcome::Playing;
        paint_sight_range(
            view,
            game,
            position.traals.iter().filter(|it| is_playing && it.mode == TraalMode::Ready).collect(),
        );
        puzzle::paint_ground(view, game);
        if game.gems_left().next().is_some() {
            paint_coming_parchment(view, game.spawns().parchment);
        }
        let parchment = game.shown_parchment().map(|cell| (cell, Tile::Parchment));
        for (cell, tile) in game.gems_left().map(|cell| (cell, Tile::Gem)).chain(parchment) {
            if tile == Tile::Parchment {
                halo(view, middle(cell), palette.yellow);
            }
            paint_or_point(view, Figure::of(tile, palette), middle(cell));
        }
        let is_caught = game.outcome() == Outcome::Caught;
        halo(view, potter, if is_caught { palette.red } else { palette.blue });
        self.paint_monsters(view, game);
        view.tile(Tile::Potter, potter - vec2(0.15, -0.1) * f32::from(is_caught), 1.0);
        paint_covered_pieces(view, game);
        self.effects.paint(view);
    }

    fn paint_monsters(&mut self, view: &BoardView, game: &Chase) {
        let (ctx, position, palette) = (view.painter.ctx(), game.position(), view.palette);
        let cells: Vec<Cell> = position.monsters().map(|(cell, _)| cell).collect();
        self.monsters.resize_with(position.gnomes.len() + position.traals.len(), Glide::default);
        self.ogres.resize_with(position.ogres.len(), OgreWalk::default);
        let glided = self.monsters.iter_mut().zip(&cells).map(|(it, cell)| it.towards(ctx, *cell));
        let mut places = Vec::from_iter(glided);
        for (walk, ogre) in self.ogres.iter_mut().zip(position.ogres) {
            match ogre {
                Some(cell) => places.push(walk.towards(ctx, cell)),
                None => walk.paint_fall(view),
            }
        }
        for (index, ((cell, monster), place)) in position.monsters().zip(places).enumerate() {
            // Monsters on one cell stand a little apart, so that none is hidden.
            let sharing =
                |cells: &[Cell]| cells.iter().filter(|other| **other == cell).count() as f32;
            let offset = (2.0 * sharing(&cells[..index]) + 1.0) / sharing(&cells) - 1.0;
            let beside_potter = if cell == position.potter { vec2(0.3, -0.3) } else { Vec2::ZERO };
            let place = place + vec2(0.36 * offset, 0.0) + beside_potter;
            match monster {
                ChaseMonster::Gnome | ChaseMonster::Ogre => {
                    paint_or_point(view, Figure::of(monster.tile(), palette), place)
                }
                ChaseMonster::Traal => {
                    let traal = position.traals[index - position.gnomes.len()];
                    paint_traal(view, traal, place, palette);
                    if game.outcome() == Outcome::Playing {
                        paint_tracks_and_countdown(view, traal, place, palette);
                    }
                }
            }
        }
    }
}

/// Draws what a monster or Potter stands on once more, small and in front, so that it stays in view.
fn paint_covered_pieces(view: &BoardView, game: &Chase) {
    let (position, parchment) = (game.position(), game.spawns().parchment);
    let standing = position.monsters().map(|(cell, _)| cell).chain([position.potter]);
    for cell in BTreeSet::from_iter(standing).into_iter().filter(|_| !view.is_far_out()) {
        let gem = game.gems_left().any(|gem| gem == cell).then_some(Tile::Gem);
        let parchment =
            (cell == parchment && game.outcome() != Outcome::Won).then_some(Tile::Parchment);
        let Some(tile) = gem.or(parchment).or(game.puzzle_piece_on(cell)) else { continue };
        let corner = view.projection.to_screen(middle(cell) + vec2(-0.28, 0.28));
        let (side, palette) = (view.piece_side() * 0.46, Palette::of(view.painter.ctx()));
        let is_coming = tile == Tile::Parchment && game.shown_parchment().is_none();
        view.painter.circle(corner, side * 0.6, palette.floor, (1.0, palette.line));
        let rect = Rect::from_center_size(corner, Vec2::splat(side));
        view.piece_in(Figure::of(tile, palette), rect, if is_coming { 0.5 } else { 1.0 });
    }
}

/// Gives the rule of the topmost piece on a cell, if there is one.
fn rule_of_piece_on(game: &Chase, cell: Cell) -> Option<String> {
    let position = game.position();
    let monsters = position.monsters().map(|(cell, monster)| (cell, monster.tile()));
    let mut pieces = monsters
        .chain([(position.potter, Tile::Potter)])
        .chain(game.gems_left().map(|gem| (gem, Tile::Gem)))
        .chain(game.shown_parchment().map(|cell| (cell, Tile::Parchment)));
    match pieces.find(|piece| piece.0 == cell).map(|piece| piece.1).or(game.puzzle_piece_on(cell)) {
        Some(tile) => tile.rule(),
        None if cell == game.spawns().parchment => Some(t!("rule-coming-parchment")),
        None => matches!(game.ground(cell), Ground::Door(_)).then(|| t!("rule-open-door")),
    }
}

/// Shows where the parchment will appear, as a faint one in a dashed frame.
fn paint_coming_parchment(view: &BoardView, cell: Cell) {
    view.tile(Tile::Parchment, middle(cell), 0.22);
    let frame = view.projection.rect_of(cell).shrink(view.projection.cell_side * 0.06);
    let corners = [
        frame.left_top(),
        frame.right_top(),
        frame.right_bottom(),
        frame.left_bottom(),
        frame.left_top(),
    ];
    let (stroke, dash) =
        (Stroke::new(1.5, view.palette.yellow.gamma_multiply(0.6)), frame.width() / 7.0);
    if !view.is_far_out() {
        view.painter.extend(Shape::dashed_line(&corners, stroke, dash, dash));
    }
}

fn halo(view: &BoardView, place: Pos2, color: Color32) {
    view.painter.circle_filled(
        view.projection.to_screen(place),
        view.piece_side() * 0.72,
        color.gamma_multiply(0.22),
    );
}

/// Draws a piece. One that is out of view is drawn faintly at the board's edge, with an arrow that
/// points to it.
fn paint_or_point(view: &BoardView, piece: Figure, place: Pos2) {
    let (board, on_screen) = (view.response.rect, view.projection.to_screen(place));
    if board.contains(on_screen) {
        return view.piece(piece, place, 1.0);
    }
    let (way, side) = (on_screen - board.center(), view.piece_side());
    let edge =
        board.center() + way * (board.shrink(side * 1.2).size() / 2.0 / way.abs()).min_elem();
    let (ahead, across) = (way.normalized() * side, way.normalized().rot90() * side * 0.3);
    let tip = vec![edge + ahead * 1.15, edge + ahead * 0.75 + across, edge + ahead * 0.75 - across];
    view.painter.add(Shape::convex_polygon(tip, piece.color, Stroke::NONE));
    view.painter.circle(
        edge,
        side * 0.7,
        Palette::of(view.painter.ctx()).panel,
        (1.0, piece.color),
    );
    view.piece(piece, view.projection.to_map(edge), 0.7);
}

/// Tints and outlines the floor on which any of these Traals would notice Potter.
fn paint_sight_range(view: &BoardView, game: &Chase, traals: Vec<&Traal>) {
    let color = Palette::of(view.painter.ctx()).red;
    let is_near =
        |cell: Cell| traals.iter().any(|traal| cell.manhattan(traal.cell) <= TraalMode::SIGHT);
    let reaches =
        traals.iter().map(|it| Area::between(it.cell, it.cell).grown(TraalMode::SIGHT as i32));
    let cells: BTreeSet<Cell> = reaches
        .flat_map(Area::cells)
        .filter(|it| is_near(*it) && game.map().is_open(*it))
        .collect();
    for cell in cells {
        view.fill_cell(cell, color.gamma_multiply(0.17));
        let center = view.projection.to_screen(middle(cell));
        for (_, beyond) in game.map().exits(cell).filter(|(_, beyond)| !is_near(*beyond)) {
            let out = (middle(beyond) - middle(cell)) * view.projection.cell_side / 2.0;
            view.painter.line_segment(
                [center + out - out.rot90(), center + out + out.rot90()],
                (1.5, color),
            );
        }
    }
}

/// Gives the sprite and the colour of a Traal in this mode, and the turns that the mode has left.
pub(crate) fn traal_look(mode: TraalMode, palette: &Palette) -> (Sprite, Color32, Option<u8>) {
    match mode {
        TraalMode::Ready => (pieces::TRAAL, palette.text, None),
        TraalMode::Chasing { moves_left } => (pieces::TRAAL, palette.red, Some(moves_left)),
        TraalMode::Resting { moves_left } => {
            (pieces::TRAAL_WANDERING, palette.orange, Some(moves_left))
        }
    }
}

fn paint_traal(view: &BoardView, traal: Traal, place: Pos2, palette: &Palette) {
    let (sprite, ..) = traal_look(traal.mode, palette);
    if matches!(traal.mode, TraalMode::Chasing { .. }) {
        halo(view, place, palette.red);
    }
    paint_or_point(view, Figure { sprite, ..Figure::of(Tile::Traal, palette) }, place);
}

/// Draws footprints on the side that the Traal came from, since it doesn't turn back there, and a
/// badge with the turns that its mode has left.
fn paint_tracks_and_countdown(view: &BoardView, traal: Traal, place: Pos2, palette: &Palette) {
    let (_, color, turns_left) = traal_look(traal.mode, palette);
    let (center, side) = (view.projection.to_screen(place), view.piece_side());
    if let Some(heading) = traal.heading {
        let back = (middle(traal.cell) - middle(traal.cell.step(heading))) * side;
        for (distance, across, opacity) in
            [(0.6, 0.11, 0.9), (0.82, -0.11, 0.65), (1.04, 0.11, 0.4)]
        {
            let radius = Vec2::splat(side * 0.045) + back.abs() * 0.04;
            let print = center + back * distance + back.rot90() * across;
            view.painter.add(Shape::ellipse_filled(
                print,
                radius,
                palette.red.gamma_multiply(opacity),
            ));
        }
    }
    if let Some(turns) = turns_left.filter(|_| !view.is_far_out()) {
        let (corner, font) = (center + vec2(0.38, -0.38) * side, FontId::proportional(TEXT_SMALL));
        view.painter.circle(corner, TEXT_SMALL * 0.72, palette.panel, (1.0, color));
        view.painter.text(corner, Align2::CENTER_CENTER, turns, font, color);
    }
}
