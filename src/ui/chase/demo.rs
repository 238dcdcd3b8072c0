//! Shows, after a loss, how the game could have been won from the last turn at which it still
//! could.

use egui::{Context, Ui};

use crate::engine::chase::{Chase, Move};
use crate::engine::game::Game;
use crate::ui::scene::chase::ChaseScene;

const SECONDS_A_TURN: f64 = 0.22;
const PAUSE_SECONDS: f64 = 0.9;

/// Plays a winning route by itself, on a copy of the game.
pub(crate) struct WinDemo {
    pub game: Chase,
    moves: std::vec::IntoIter<Move>,
    /// When the next move is due, in seconds of the window's clock.
    next_turn_at: f64,
}

impl WinDemo {
    pub(crate) fn new(ctx: &Context, game: Chase, moves: Vec<Move>) -> Self {
        Self { game, moves: moves.into_iter(), next_turn_at: ctx.time() + PAUSE_SECONDS }
    }

    /// Draws the board, and makes the next move if it is due. Returns true once the route has ended
    /// or the player has clicked.
    pub(crate) fn show(&mut self, ui: &mut Ui, scene: &mut ChaseScene) -> bool {
        let mut over = false;
        if ui.time() >= self.next_turn_at {
            match self.moves.next().map(|action| self.game.apply(&action)) {
                Some(Ok(events)) => scene.show_events(ui, &self.game, &events),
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
