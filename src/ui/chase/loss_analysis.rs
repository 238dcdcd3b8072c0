//! Explains how a chase was lost, in a line of text and by the last moves of each piece.

use egui::{Shape, Stroke, Vec2};

use crate::engine::chase::{Chase, ChaseMonster, Move, Position, TraalMode};
use crate::engine::game::{Game, Outcome, Run};
use crate::engine::map::Cell;
use crate::i18n::t;
use crate::ui::kit::board::{BoardView, middle};
use crate::ui::kit::theme::Palette;

const TURNS_SHOWN: usize = 6;

/// Gives the moves that get Potter caught in this very turn, and the number of his legal moves.
pub(crate) fn losing_moves(game: &Chase) -> (Vec<Move>, usize) {
    let outcome = |action: Move| {
        let mut next = game.clone();
        next.apply(&action).ok().map(|_| (action, next.outcome()))
    };
    let possible: Vec<_> = Move::ALL.into_iter().filter_map(outcome).collect();
    let losing = possible.iter().filter(|(_, outcome)| *outcome == Outcome::Caught);
    (losing.map(|(action, _)| *action).collect(), possible.len())
}

/// Says how Potter was caught, and whether another move was safe. Gives `None` if he wasn't caught.
pub(crate) fn explanation(run: &Run<Chase>) -> Option<String> {
    let (end, turn) = (run.game().position(), run.actions().len().checked_sub(1)?);
    let (monster, before) = (end.monster_on_potter()?, run.after(turn));
    let is_wandering = |place: usize| {
        matches!(before.position().traals[place].mode, TraalMode::Resting { .. })
            || end.traals[place].mode == TraalMode::Ready
    };
    let traal = end.traals.iter().position(|traal| traal.cell == end.potter);
    let cause = match monster {
        _ if before.position().monsters().any(|(cell, _)| cell == end.potter) => {
            t!("loss-walked-in")
        }
        ChaseMonster::Gnome => t!("loss-gnome"),
        ChaseMonster::Traal if traal.is_some_and(is_wandering) => t!("loss-wandering-traal"),
        ChaseMonster::Traal => t!("loss-chasing-traal"),
    };
    let (losing, possible) = losing_moves(&before);
    let alternative =
        if losing.len() == possible { t!("loss-cornered") } else { t!("loss-avoidable") };
    Some(format!("{cause} {alternative}"))
}

/// Draws each piece's last moves in its colour, as a line with dots that grow towards the end. The
/// lines are offset a little, so that they don't hide each other.
pub(crate) fn paint_trails(view: &BoardView, run: &Run<Chase>) {
    let palette = Palette::of(view.painter.ctx());
    let turns = run.actions().len();
    let last: Vec<Position> =
        (turns.saturating_sub(TURNS_SHOWN)..=turns).map(|it| run.after(it).position()).collect();
    let color = |monster| if monster == ChaseMonster::Gnome { palette.green } else { palette.red };
    let pieces = |position: &Position| -> Vec<(Cell, _)> {
        let monsters = position.monsters().map(|(cell, monster)| (cell, color(monster)));
        [(position.potter, palette.blue)].into_iter().chain(monsters).collect()
    };
    let frames: Vec<_> = last.iter().map(pieces).collect();
    for (piece, (_, color)) in frames[0].iter().enumerate() {
        let offset = Vec2::splat([0.0, 0.2, -0.2][piece % 3]);
        let points: Vec<_> = frames
            .iter()
            .map(|it| view.projection.to_screen(middle(it[piece].0) + offset))
            .collect();
        for (age, point) in points[..points.len() - 1].iter().enumerate() {
            view.painter.circle_filled(
                *point,
                view.piece_side() * (0.06 + 0.02 * age as f32),
                *color,
            );
        }
        view.painter.add(Shape::line(points, Stroke::new(2.0, color.gamma_multiply(0.7))));
    }
}
