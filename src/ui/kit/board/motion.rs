//! Animations on a board: pieces that glide between cells, and brief effects. They ask for frames
//! only while they run, and input never waits for them.

use egui::{Align2, Color32, Context, FontId, Pos2, Vec2, vec2};

use super::{BoardView, middle};
use crate::engine::map::Cell;
use crate::ui::kit::theme::{DisplayOptions, Palette, TEXT_TITLE};

const GLIDE_SECONDS: f64 = 0.1;
const EFFECT_SECONDS: f64 = 0.7;

/// Returns how far an animation that began at `start` has got, from 0 to 1. It asks for another
/// frame until the animation is over.
pub(crate) fn progress(ctx: &Context, start: f64, seconds: f64) -> f32 {
    let progress = ((ctx.time() - start) / seconds).clamp(0.0, 1.0) as f32;
    if progress < 1.0 {
        ctx.request_repaint();
    }
    progress
}

/// Animates one piece as it moves from cell to cell.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Glide(Option<GlideMove>);

/// One move of a piece, which began at the time `start`.
#[derive(Clone, Copy, Debug)]
struct GlideMove {
    from: Pos2,
    to: Cell,
    start: f64,
}

impl Glide {
    /// Returns where to draw a piece that now stands on `cell`, in map coordinates. A piece that
    /// has moved more than two cells jumps there at once.
    pub(crate) fn towards(&mut self, ctx: &Context, cell: Cell) -> Pos2 {
        let place = |step: GlideMove| {
            step.from.lerp(middle(step.to), progress(ctx, step.start, GLIDE_SECONDS))
        };
        let step = match self.0 {
            Some(step) if step.to == cell => step,
            Some(step)
                if step.to.manhattan(cell) <= 2 && !DisplayOptions::of(ctx).reduced_motion =>
            {
                GlideMove { from: place(step), to: cell, start: ctx.time() }
            }
            _ => GlideMove { from: middle(cell), to: cell, start: f64::NEG_INFINITY },
        };
        place(*self.0.insert(step))
    }
}

enum BoardEffectKind {
    Burst,
    Ring,
    Flash,
    Text(String),
}

/// One effect on a cell, which began at the time `start`.
struct BoardEffect {
    kind: BoardEffectKind,
    cell: Cell,
    color: Color32,
    start: f64,
}

/// The effects that are running on a board.
#[derive(Default)]
pub(crate) struct Effects(Vec<BoardEffect>);

impl Effects {
    /// Starts sparks that fly out of a cell.
    pub(crate) fn burst(&mut self, ctx: &Context, cell: Cell, color: Color32) {
        self.0.push(BoardEffect { kind: BoardEffectKind::Burst, cell, color, start: ctx.time() });
    }

    /// Starts a ring that closes in on a cell, to draw the eye.
    pub(crate) fn ring(&mut self, ctx: &Context, cell: Cell, color: Color32) {
        self.0.push(BoardEffect { kind: BoardEffectKind::Ring, cell, color, start: ctx.time() });
    }

    /// Lights a cell up, as when a step into it is refused.
    pub(crate) fn flash(&mut self, ctx: &Context, cell: Cell, color: Color32) {
        self.0.retain(|effect| !matches!(effect.kind, BoardEffectKind::Flash));
        self.0.push(BoardEffect { kind: BoardEffectKind::Flash, cell, color, start: ctx.time() });
    }

    /// Starts a word that rises from a cell.
    pub(crate) fn text(&mut self, ctx: &Context, cell: Cell, color: Color32, text: String) {
        self.0.push(BoardEffect {
            kind: BoardEffectKind::Text(text),
            cell,
            color,
            start: ctx.time(),
        });
    }

    /// Paints the effects, and removes those that are over.
    pub(crate) fn paint(&mut self, view: &BoardView) {
        let (painter, ctx) = (&view.painter, view.painter.ctx());
        let still = DisplayOptions::of(ctx).reduced_motion;
        let side = view.piece_side();
        self.0.retain(|BoardEffect { kind, cell, color, start }| {
            let age = progress(ctx, *start, EFFECT_SECONDS);
            let travel = if still { 0.7 } else { egui::emath::easing::cubic_out(age) };
            let opacity = 1.0 - age * age;
            let (center, color) =
                (view.projection.to_screen(middle(*cell)), color.gamma_multiply(opacity));
            match kind {
                BoardEffectKind::Burst if still => {}
                BoardEffectKind::Burst => (0..10).for_each(|spark| {
                    let way = Vec2::angled(spark as f32 * std::f32::consts::TAU / 10.0);
                    painter.circle_filled(
                        center + way * side * (0.3 + travel),
                        side * 0.1 * (1.0 - age),
                        color,
                    );
                }),
                BoardEffectKind::Flash => {
                    view.fill_cell(*cell, color.gamma_multiply(0.3 * (1.0 - age)))
                }
                BoardEffectKind::Ring => {
                    painter.circle_stroke(center, side * (2.4 - 1.7 * travel), (3.0, color));
                }
                BoardEffectKind::Text(text) => {
                    let anchor = center - vec2(0.0, side * (0.4 + 0.6 * travel));
                    let shadow = Palette::of(ctx).floor.gamma_multiply(opacity);
                    for (shift, color) in [(1.5, shadow), (0.0, color), (0.5, color)] {
                        let font = FontId::proportional(TEXT_TITLE);
                        painter.text(
                            anchor + Vec2::splat(shift),
                            Align2::CENTER_BOTTOM,
                            text,
                            font,
                            color,
                        );
                    }
                }
            }
            age < 1.0
        });
    }
}
