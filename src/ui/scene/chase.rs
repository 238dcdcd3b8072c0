//! A chase on the board, for playing and for watching.

use egui::{Align2, Color32, Context, FontId, Pos2, Shape, Stroke, Ui, vec2};

use crate::engine::chase::{Chase, Event, GEM_POINTS, Mode, PARCHMENT_POINTS, Traal};
use crate::engine::game::{Game, Outcome};
use crate::engine::map::{Cell, Tile};
use crate::ui::kit::board::{Board, BoardOptions, BoardView, Effects, Glide, Piece, middle};
use crate::ui::kit::sprites::pieces;
use crate::ui::kit::theme::{Palette, TEXT_SMALL};

/// It caches one map's picture: make a new one for another map.
#[derive(Default)]
pub(crate) struct Scene {
    pub board: Board,
    pub effects: Effects,
    potter: Glide,
    /// In the order of `Position::monsters`.
    monsters: Vec<Glide>,
}

impl Scene {
    /// Starts the effects of a turn that has just been played.
    pub(crate) fn celebrate(&mut self, ctx: &Context, game: &Chase, events: &[Event]) {
        let (palette, position) = (Palette::of(ctx), game.position());
        for event in events {
            let mut reward = |points| {
                self.effects.burst(ctx, position.potter, palette.yellow);
                self.effects.text(ctx, position.potter, palette.yellow, format!("+{points}"));
            };
            match *event {
                Event::GemTaken(_) => reward(GEM_POINTS),
                Event::Won => reward(PARCHMENT_POINTS),
                Event::ParchmentShown(cell) => self.effects.ring(ctx, cell, palette.yellow),
                Event::TraalAlerted(cell) => self.effects.text(ctx, cell, palette.red, "!".into()),
                Event::Caught(_) => self.effects.burst(ctx, position.potter, palette.red),
            }
        }
    }

    pub(crate) fn show(&mut self, ui: &mut Ui, game: &Chase) -> BoardView {
        let follow = Some(self.potter.towards(ui, game.position().potter));
        let options = BoardOptions { follow, drag_pans: true, ..Default::default() };
        let view = self.board.show(ui, game.map(), options);
        self.paint(&view, game);
        view
    }

    /// Draws the game's pieces on any board of its map.
    pub(crate) fn paint(&mut self, view: &BoardView, game: &Chase) {
        let (ctx, position) = (view.painter.ctx(), game.position());
        let potter = self.potter.towards(ctx, position.potter);

        let palette = Palette::of(ctx);
        let is_watching =
            |traal: &&Traal| traal.mode == Mode::Ready && game.can_reach_potter(traal.cell);
        for traal in position
            .traals
            .iter()
            .filter(is_watching)
            .filter(|_| game.outcome() == Outcome::Playing)
        {
            paint_sight(view, game, traal.cell, palette.red);
        }
        let parchment = game.shown_parchment().map(|cell| (cell, Tile::Parchment));
        for (cell, tile) in game.gems_left().map(|cell| (cell, Tile::Gem)).chain(parchment) {
            if tile == Tile::Parchment {
                halo(view, middle(cell), palette.yellow);
            }
            paint_or_point(view, Piece::of(tile, palette), middle(cell));
        }
        halo(
            view,
            potter,
            if game.outcome() == Outcome::Caught { palette.red } else { palette.blue },
        );
        view.tile(Tile::Potter, potter, 1.0);
        let cells: Vec<Cell> = position.monsters().map(|(cell, _)| cell).collect();
        self.monsters.resize_with(cells.len(), Glide::default);
        for (index, (cell, glide)) in cells.iter().zip(&mut self.monsters).enumerate() {
            // Monsters on one cell stand a little apart, so that none is hidden.
            let sharing =
                |cells: &[Cell]| cells.iter().filter(|other| *other == cell).count() as f32;
            let aside = (2.0 * sharing(&cells[..index]) + 1.0) / sharing(&cells) - 1.0;
            let place = glide.towards(ctx, *cell) + vec2(0.36 * aside, 0.0);
            match index.checked_sub(position.gnomes.len()) {
                None => paint_or_point(view, Piece::of(Tile::Gnome, palette), place),
                Some(traal) => paint_traal(view, position.traals[traal], place, palette),
            }
        }
        self.effects.paint(view);
    }
}

fn halo(view: &BoardView, place: Pos2, color: Color32) {
    view.painter.circle_filled(
        view.projection.to_screen(place),
        view.piece_side() * 0.72,
        color.gamma_multiply(0.22),
    );
}

/// A piece that is out of view is drawn faintly at the edge that it lies beyond.
fn paint_or_point(view: &BoardView, piece: Piece, place: Pos2) {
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

/// Tints the floor on which a ready Traal would notice Potter.
fn paint_sight(view: &BoardView, game: &Chase, traal: Cell, color: Color32) {
    let reach = crate::engine::map::Area::between(traal, traal).grown(Mode::SIGHT as i32);
    let seen = |cell: &Cell| cell.manhattan(traal) <= Mode::SIGHT && game.map().is_open(*cell);
    reach.cells().filter(seen).for_each(|cell| view.wash(cell, color.gamma_multiply(0.09)));
}

fn paint_traal(view: &BoardView, traal: Traal, place: Pos2, palette: &Palette) {
    let awake = Piece::of(Tile::Traal, palette);
    let (piece, countdown) = match traal.mode {
        Mode::Ready => (awake, None),
        Mode::Chasing { moves_left } => (awake, Some((moves_left, palette.red))),
        Mode::Resting { moves_left } => {
            (Piece { sprite: pieces::TRAAL_RESTING, ..awake }, Some((moves_left, palette.muted)))
        }
    };
    if matches!(traal.mode, Mode::Chasing { .. }) {
        halo(view, place, palette.red);
    }
    paint_or_point(view, piece, place);
    if let Some((moves_left, color)) = countdown {
        let corner = view.projection.to_screen(place) + vec2(0.5, -0.5) * (view.piece_side() + 6.0);
        view.painter.circle(corner, 9.0, palette.panel, (1.0, color));
        view.painter.text(
            corner,
            Align2::CENTER_CENTER,
            moves_left,
            FontId::proportional(TEXT_SMALL),
            color,
        );
    }
}
