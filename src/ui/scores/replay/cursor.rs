//! A position in a recorded game, which can be moved to any action.

use egui::{Context, Ui};

use crate::engine::game::Run;
use crate::ui::kit::board::Zoom;
use crate::ui::scene::Shown;

/// A seek replays the game from the last checkpoint before its target. There are few checkpoints,
/// because each is a copy of the game, which is large on a huge map.
const MOST_CHECKPOINTS: usize = 32;
/// After a seek, the game's log shows this many of the actions before the new position.
const LOGGED_AFTER_SEEK: usize = 60;

/// The figures of the game at the cursor's position.
pub(crate) struct ReplayStatus {
    pub score: u32,
    pub turns: u32,
    pub goal: String,
}

/// A [`ReplayCursor`] of either game, so that the viewer need not be generic.
pub(crate) trait AnyReplayCursor: Send {
    /// How many actions the whole game has.
    fn length(&self) -> usize;
    /// How many actions have been played.
    fn position(&self) -> usize;
    fn seek(&mut self, position: usize);
    /// Plays the next action with its effects.
    fn step(&mut self, ctx: &Context);
    /// How long the replay stays on this position at normal speed.
    fn seconds_to_next_action(&self) -> f64;
    fn status(&self) -> ReplayStatus;
    fn zoom(&mut self, zoom: Zoom);
    fn show(&mut self, ui: &mut Ui);
}

/// A recorded game's actions, with the game and its picture after `position` of them.
pub(crate) struct ReplayCursor<G: Shown> {
    actions: Vec<G::Action>,
    /// The game after 0, `stride`, 2 × `stride`, … actions.
    checkpoints: Vec<G>,
    stride: usize,
    position: usize,
    game: G,
    scene: G::Scene,
}

impl<G: Shown> ReplayCursor<G> {
    pub(crate) fn new(run: &Run<G>) -> Self {
        let (opening, actions) = (run.opening(), run.actions().to_vec());
        let stride = actions.len() / MOST_CHECKPOINTS + 1;
        let mut checkpoints = vec![opening.clone()];
        let mut game = opening.clone();
        for chunk in actions.chunks_exact(stride) {
            play(&mut game, chunk);
            checkpoints.push(game.clone());
        }
        Self { actions, checkpoints, stride, position: 0, game: opening, scene: Default::default() }
    }
}

/// Applies recorded actions. None can be refused, since a run holds only those that the rules
/// accepted.
fn play<G: Shown>(game: &mut G, actions: &[G::Action]) {
    actions.iter().for_each(|action| drop(game.apply(action)));
}

impl<G: Shown> AnyReplayCursor for ReplayCursor<G> {
    fn length(&self) -> usize {
        self.actions.len()
    }

    fn position(&self) -> usize {
        self.position
    }

    fn seek(&mut self, position: usize) {
        self.position = position.min(self.length());
        let first_logged = self.position.saturating_sub(LOGGED_AFTER_SEEK);
        let checkpoint = first_logged / self.stride;
        self.game = self.checkpoints[checkpoint].clone();
        play(&mut self.game, &self.actions[checkpoint * self.stride..first_logged]);
        G::jump(&mut self.scene);
        for action in &self.actions[first_logged..self.position] {
            let events = self.game.apply(action).unwrap_or_default();
            self.game.recall(&mut self.scene, &events);
        }
    }

    fn step(&mut self, ctx: &Context) {
        if let Some(Ok(events)) = self.actions.get(self.position).map(|it| self.game.apply(it)) {
            self.position += 1;
            self.game.show_events(ctx, &mut self.scene, &events);
        }
    }

    fn seconds_to_next_action(&self) -> f64 {
        self.game.seconds(&self.scene)
    }

    fn status(&self) -> ReplayStatus {
        ReplayStatus { score: self.game.score(), turns: self.game.turns(), goal: self.game.goal() }
    }

    fn zoom(&mut self, zoom: Zoom) {
        G::zoom(&mut self.scene, zoom);
    }

    fn show(&mut self, ui: &mut Ui) {
        self.game.show(ui, &mut self.scene);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::rpg::{Preset, Rpg};
    use crate::store::testing::adventure;

    #[test]
    fn seeking_to_any_point_gives_the_game_as_it_was_played() {
        for length in [0, 1, MOST_CHECKPOINTS, 2 * MOST_CHECKPOINTS, 101] {
            let run = adventure(Preset::Explorer, 3, length).run;
            let mut cursor = ReplayCursor::new(&run);
            for position in (0..=length).rev() {
                cursor.seek(position);
                let played = Run::<Rpg>::replay(run.start().clone(), &run.actions()[..position]);
                assert_eq!(format!("{:?}", cursor.game), format!("{:?}", played.unwrap().game()));
            }
        }
    }
}
