//! Draws the player's aids over the board of a chase, and turns a click on the board into a move.

use egui::{Color32, Rect, Shape, Stroke, Vec2, vec2};

use super::advisor::Hint;
use super::loss_analysis;
use crate::engine::chase::{Chase, ChaseEvent, ChaseMonster, Move, Position};
use crate::engine::game::Game;
use crate::engine::map::{Cell, Dir, Tile};
use crate::ui::kit::board::{BoardView, Glide, middle};
use crate::ui::kit::icons;
use crate::ui::kit::theme::Palette;

/// Draws a faint Potter where another run stood in this turn. `cells` has its cell for each turn.
pub(crate) fn ghost(view: &BoardView, glide: &mut Glide, cells: &[Cell], game: &Chase) {
    if let Some(&cell) = cells.get(game.turns() as usize) {
        let place = glide.towards(view.painter.ctx(), cell);
        if cell != game.position().potter {
            view.tile(Tile::Potter, place, 0.4);
        }
    }
}

pub(crate) fn hint(view: &BoardView, game: &Chase, hint: Option<Hint>) {
    if let Some(Hint::Play(action)) = hint {
        let (potter, color) = (game.position().potter, Palette::of(view.painter.ctx()).accent);
        view.outline(action.destination(potter), color);
        arrow(view, potter, action.destination(potter), color);
    }
}

/// Points to where the monsters go after the hinted move, or else if Potter waits. An Ogre gets an
/// arrow for each step, and a lever that would be pulled is outlined.
pub(crate) fn next_moves(view: &BoardView, game: &Chase, hint: Option<Hint>) {
    let action = if let Some(Hint::Play(action)) = hint { action } else { Move::Wait };
    let mut next = game.clone();
    let Ok(events) = next.apply(&action) else { return };
    for ((from, monster), (to, _)) in game.position().monsters().zip(next.position().monsters()) {
        if monster != ChaseMonster::Ogre {
            arrow(view, from, to, view.palette.tile(monster.tile()));
        }
    }
    for event in events {
        match event {
            ChaseEvent::OgreStepped(_, [from, to]) => {
                arrow(view, from, to, view.palette.tile(Tile::Ogre))
            }
            ChaseEvent::LeverPulled(cell) => view.outline(cell, view.palette.tile(Tile::Lever)),
            _ => {}
        }
    }
}

/// Draws crosses on the moves that get Potter caught at once. It keeps those moves until the
/// position changes, because trying a move on a huge map takes a search.
#[derive(Default)]
pub(crate) struct LosingMoveMarks(Option<(Position, Vec<Move>)>);

impl LosingMoveMarks {
    pub(crate) fn paint(&mut self, view: &BoardView, game: &Chase) {
        let position = game.position();
        // In one turn Potter takes a step, and so does each monster but an Ogre, which takes two.
        let reach = |monster| if monster == ChaseMonster::Ogre { 3 } else { 2 };
        if position
            .monsters()
            .all(|(cell, monster)| cell.manhattan(position.potter) > reach(monster))
        {
            return;
        }
        self.0.take_if(|(known, _)| *known != position);
        let (_, moves) =
            self.0.get_or_insert_with(|| (position, loss_analysis::losing_moves(game).0));
        for action in moves {
            cross(view, action.destination(position.potter), Palette::of(view.painter.ctx()).red);
        }
    }
}

/// Draws a cross in a corner of the cell, where it stands out from a piece and hides none.
fn cross(view: &BoardView, cell: Cell, color: Color32) {
    let radius = (view.piece_side() * 0.22).max(5.0);
    let center = view.projection.to_screen(middle(cell)) + vec2(1.2, -1.2) * radius;
    view.painter.circle_filled(center, radius, color);
    let face = Rect::from_center_size(center, Vec2::splat(1.7 * radius));
    icons::CLOSE.paint(&view.painter, face, Palette::of(view.painter.ctx()).floor);
}

fn arrow(view: &BoardView, from: Cell, to: Cell, color: Color32) {
    let (tip, way) =
        (view.projection.to_screen(middle(to)), (middle(to) - middle(from)) * view.piece_side());
    let points = vec![
        tip + way * 0.2,
        tip - way * 0.25 + way.rot90() * 0.28,
        tip - way * 0.25 - way.rot90() * 0.28,
    ];
    if from != to {
        view.painter.add(Shape::convex_polygon(points, color, Stroke::NONE));
    }
}

/// A click steps towards the pointer, and a click on Potter waits.
pub(crate) fn clicked_move(view: &BoardView, game: &Chase) -> Option<Move> {
    let cell = view.hovered_cell().filter(|_| view.response.clicked())?;
    let potter = game.position().potter;
    let (dx, dy) = (cell.x - potter.x, cell.y - potter.y);
    let towards = |dir: &Dir| dir.delta().0 * dx + dir.delta().1 * dy;
    Some(
        Dir::ALL
            .into_iter()
            .max_by_key(towards)
            .filter(|_| cell != potter)
            .map_or(Move::Wait, Move::Step),
    )
}
