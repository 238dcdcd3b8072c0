//! Draws the puzzle pieces of a chase as they are now, and animates their changes.

use egui::{Context, Id, Pos2, Rect, Vec2, vec2};

use crate::engine::chase::{Chase, Ground};
use crate::engine::map::{Cell, Tile};
use crate::ui::kit::board::{BoardView, Figure, Glide, middle, progress};
use crate::ui::kit::sprites::puzzle_pieces;
use crate::ui::kit::theme::DisplayOptions;

const OPENING_SECONDS: f32 = 0.25;
const OGRE_STEP_SECONDS: f64 = 0.13;
const OGRE_FALL_SECONDS: f64 = 0.4;
/// An Ogre hops this many cells high in each step, so that two steps in a row can be told apart.
const OGRE_HOP: f32 = 0.22;

/// Draws the puzzle pieces that are in view, other than the Ogres.
pub(super) fn paint_ground(view: &BoardView, game: &Chase) {
    let is_drawn = game.puzzle().has_pieces() && !view.is_far_out();
    let Some(visible) = view.visible.filter(|_| is_drawn) else { return };
    let (ctx, mechanisms) = (view.painter.ctx(), game.position().mechanisms);
    let options = DisplayOptions::of(ctx);
    let seconds = if options.reduced_motion || options.classic { 0.0 } else { OPENING_SECONDS };
    let animated = |part: Option<u8>, is_on| {
        ctx.animate_bool_with_time(
            Id::unique((view.response.id, game.map().size().area(), part)),
            is_on,
            seconds,
        )
    };
    let switched = animated(None, mechanisms.is_switched());
    let figure = |tile| Figure::of(tile, view.palette);
    for cell in visible.cells().filter(|cell| game.map().get(*cell).is_puzzle_piece()) {
        let rect = view.projection.rect_of(cell);
        match game.ground(cell) {
            Ground::Door(door) => {
                let open = animated(Some(door), mechanisms.is_door_open(door));
                let frame =
                    Figure { sprite: puzzle_pieces::OPEN_DOOR, letter: '\'', ..figure(Tile::Door) };
                let leaf = rect.with_max_x(egui::lerp(rect.right()..=rect.left(), open));
                paint_opening(view, open, (frame, rect), (figure(Tile::Door), leaf));
            }
            Ground::Gate { starts_open } => {
                let open = if starts_open { 1.0 - switched } else { switched };
                let bars = rect.with_max_y(egui::lerp(rect.bottom()..=rect.top(), open));
                paint_opening(
                    view,
                    open,
                    (figure(Tile::OpenGate), rect),
                    (figure(Tile::ShutGate), bars),
                );
            }
            Ground::Lever if mechanisms.is_switched() => {
                let pulled = Figure {
                    sprite: puzzle_pieces::PULLED_LEVER,
                    letter: '\\',
                    ..figure(Tile::Lever)
                };
                view.piece_in(pulled, rect, 1.0);
            }
            _ => game
                .puzzle_piece_on(cell)
                .into_iter()
                .for_each(|it| view.piece_in(figure(it), rect, 1.0)),
        }
    }
}

/// Draws a door or a gate that is `open` by some part from 0 to 1: its frame, and what shuts it.
fn paint_opening(view: &BoardView, open: f32, frame: (Figure, Rect), barrier: (Figure, Rect)) {
    if open > 0.0 {
        view.piece_in(frame.0, frame.1, 1.0);
    }
    if open < 1.0 {
        view.piece_in(barrier.0, barrier.1, 1.0);
    }
}

/// Animates one Ogre: its steps one after the other, and its fall into a pit.
#[derive(Default)]
pub(super) struct OgreWalk {
    /// The cell on which it began its last walk, and the cell after each step.
    cells: Vec<Cell>,
    start: f64,
    /// This moves it when the game changes without events, as by an undo.
    glide: Glide,
}

impl OgreWalk {
    pub(super) fn begin_turn(&mut self, ctx: &Context) {
        self.cells.clear();
        self.start = ctx.time();
    }

    pub(super) fn add_step(&mut self, [from, to]: [Cell; 2]) {
        self.cells.extend(self.cells.is_empty().then_some(from));
        self.cells.push(to);
        self.glide = Glide::default();
    }

    /// Returns where to draw an Ogre that now stands on `cell`, in map coordinates.
    pub(super) fn towards(&mut self, ctx: &Context, cell: Cell) -> Pos2 {
        let glided = self.glide.towards(ctx, cell);
        if self.cells.last() != Some(&cell) {
            self.cells.clear();
        }
        self.place(ctx).unwrap_or(glided)
    }

    /// Draws an Ogre that is gone, for as long as it is still on its way into the pit.
    pub(super) fn paint_fall(&self, view: &BoardView) {
        let ctx = view.painter.ctx();
        let Some(place) = self.place(ctx) else { return };
        let fallen = progress(ctx, self.start + self.seconds(), OGRE_FALL_SECONDS);
        if fallen < 1.0 {
            let size = Vec2::splat(view.piece_side() * (1.0 - 0.9 * fallen));
            let rect = Rect::from_center_size(view.projection.to_screen(place), size);
            view.piece_in(Figure::of(Tile::Ogre, view.palette), rect, 1.0 - fallen * fallen);
        }
    }

    fn seconds(&self) -> f64 {
        self.cells.len().saturating_sub(1) as f64 * OGRE_STEP_SECONDS
    }

    /// Returns how far along its last walk it is now, or `None` if no walk is to be shown.
    fn place(&self, ctx: &Context) -> Option<Pos2> {
        let steps =
            self.cells.len().checked_sub(1).filter(|_| !DisplayOptions::of(ctx).reduced_motion)?;
        let walked = progress(ctx, self.start, self.seconds()) * steps as f32;
        let step = (walked as usize).min(steps - 1);
        let part = walked - step as f32;
        let hop = vec2(0.0, -OGRE_HOP * 4.0 * part * (1.0 - part));
        Some(middle(self.cells[step]).lerp(middle(self.cells[step + 1]), part) + hop)
    }
}
