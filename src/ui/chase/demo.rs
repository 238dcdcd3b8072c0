use egui::{Context, Ui};

use crate::engine::chase::{Chase, Move};
use crate::engine::game::Game;
use crate::ui::scene::chase::Scene;

const SECONDS_A_TURN: f64 = 0.22;
const PAUSE_SECONDS: f64 = 0.9;

/// Plays a winning route by itself, to show how a lost game could have gone.
pub(crate) struct WinDemo {
    pub game: Chase,
    moves: std::vec::IntoIter<Move>,
    next_turn_at: f64,
}

impl WinDemo {
    pub(crate) fn new(ctx: &Context, game: Chase, moves: Vec<Move>) -> Self {
        Self { game, moves: moves.into_iter(), next_turn_at: ctx.time() + PAUSE_SECONDS }
    }

    /// Tells whether it is over.
    pub(crate) fn show(&mut self, ui: &mut Ui, scene: &mut Scene) -> bool {
        let mut over = false;
        if ui.time() >= self.next_turn_at {
            match self.moves.next().map(|action| self.game.apply(&action)) {
                Some(Ok(events)) => scene.celebrate(ui, &self.game, &events),
                _ => over = true,
            }
            self.next_turn_at =
                ui.time() + if self.moves.len() == 0 { PAUSE_SECONDS } else { SECONDS_A_TURN };
        }
        ui.request_repaint_after_secs((self.next_turn_at - ui.time()) as f32);
        let clicked = scene.show(ui, &self.game).response.clicked();
        over || clicked
    }
}
