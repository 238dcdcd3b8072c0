//! Explains how a chase was lost, in a line of text and by the last moves of each piece.

use egui::{Shape, Stroke, Vec2};

use crate::engine::chase::{Chase, ChaseEvent, ChaseMonster, Move, TraalMode};
use crate::engine::game::{Game, Outcome, Run};
use crate::engine::map::{Cell, Tile};
use crate::i18n::t;
use crate::ui::kit::board::{BoardView, middle};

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
        ChaseMonster::Ogre => t!("loss-ogre"),
        ChaseMonster::Gnome => t!("loss-gnome"),
        ChaseMonster::Traal if traal.is_some_and(is_wandering) => t!("loss-wandering-traal"),
        ChaseMonster::Traal => t!("loss-chasing-traal"),
    };
    let (losing, possible) = losing_moves(&before);
    let alternative =
        if losing.len() == possible { t!("loss-cornered") } else { t!("loss-avoidable") };
    Some(format!("{cause} {alternative}"))
}

/// The cells that Potter and each monster went through in the last turns of a game.
pub(crate) struct Trails(Vec<(Tile, Vec<Cell>)>);

impl Trails {
    pub(crate) fn of(run: &Run<Chase>) -> Self {
        let first = run.actions().len().saturating_sub(TURNS_SHOWN);
        let positions = Vec::from_iter(run.moments().skip(first));
        let (start, positions) = (positions[0], || positions.iter());
        let mut trails = vec![(Tile::Potter, positions().map(|it| it.potter).collect())];
        for gnome in 0..start.gnomes.len() {
            trails.push((Tile::Gnome, positions().map(|it| it.gnomes[gnome]).collect()));
        }
        for traal in 0..start.traals.len() {
            trails.push((Tile::Traal, positions().map(|it| it.traals[traal].cell).collect()));
        }
        // A position doesn't show an Ogre's first step, so those turns are played again.
        let mut ogres = Vec::from_iter(start.ogres.into_iter().map(Vec::from_iter));
        let mut game = run.after(first);
        let actions = run.actions()[first..].iter().filter(|_| !start.ogres.is_empty());
        for event in actions.flat_map(|action| game.apply(action).unwrap_or_default()) {
            if let ChaseEvent::OgreStepped(ogre, [_, to]) = event {
                ogres[ogre].push(to);
            }
        }
        trails.extend(ogres.into_iter().map(|cells| (Tile::Ogre, cells)));
        Self(trails)
    }

    /// Draws each trail in its piece's colour, as a line with dots that grow towards the end. The
    /// lines are offset a little, so that they don't hide each other.
    pub(crate) fn paint(&self, view: &BoardView) {
        for (index, (piece, cells)) in self.0.iter().enumerate() {
            let (color, offset) =
                (view.palette.tile(*piece), Vec2::splat([0.0, 0.2, -0.2][index % 3]));
            let points = Vec::from_iter(
                cells.iter().map(|it| view.projection.to_screen(middle(*it) + offset)),
            );
            for (age, point) in points[..points.len().saturating_sub(1)].iter().enumerate() {
                let radius = view.piece_side() * (0.06 + 0.14 * age as f32 / points.len() as f32);
                view.painter.circle_filled(*point, radius, color);
            }
            view.painter.add(Shape::line(points, Stroke::new(2.0, color.gamma_multiply(0.7))));
        }
    }
}
