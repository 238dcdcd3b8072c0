//! An RPG game as a picture, for playing and for watching.

mod cavern;
pub(crate) mod intents;
pub(crate) mod journal;
pub(crate) mod land;
pub(crate) mod names;
pub(crate) mod parts;
pub(crate) mod powers;
pub(crate) mod stage;
pub(crate) mod strata;
pub(crate) mod words;

use egui::{CentralPanel, Context, Panel, Ui};
use journal::Journal;
use land::Land;
use stage::Stage;

use crate::engine::rpg::{Event, Rpg};
use crate::ui::kit::board::Zoom;
use crate::ui::kit::theme;

const JOURNAL_HEIGHT: f32 = 72.0;

/// The views of one game. They cache its picture, so make a new scene for another game.
#[derive(Default)]
pub(crate) struct Scene {
    pub land: Land,
    pub stage: Stage,
    pub journal: Journal,
}

impl Scene {
    /// Logs the events of an action that has just been played, and starts their effects.
    pub(crate) fn celebrate(&mut self, ctx: &Context, game: &Rpg, events: &[Event]) {
        self.land.celebrate(ctx, game, events);
        self.stage.celebrate(ctx, game, events);
        self.journal.record(ctx, game, events);
    }

    /// Drops the log and the blows under way, after a jump to another point of the game.
    pub(crate) fn forget(&mut self) {
        self.stage = Stage::default();
        self.journal = Journal::default();
    }

    pub(crate) fn zoom(&mut self, zoom: Zoom) {
        self.land.board.zoom(zoom);
    }

    /// Tells whether the last action's blows are still being shown. The next action cuts them
    /// short.
    pub(crate) fn is_busy(&self, ctx: &Context) -> bool {
        self.stage.is_busy(ctx)
    }

    /// Returns how long the last action's blows take to show.
    pub(crate) fn blow_seconds(&self) -> f64 {
        self.stage.seconds()
    }

    /// Fills the available space with the battle or else the map, above the log.
    pub(crate) fn show(&mut self, ui: &mut Ui, game: &Rpg) {
        let journal = Panel::bottom("journal").resizable(false).exact_size(JOURNAL_HEIGHT);
        journal.frame(theme::bar(ui)).show(ui, |ui| self.journal.show(ui, game));
        CentralPanel::no_frame().show(ui, |ui| {
            if game.battle().is_some() || self.is_busy(ui) {
                self.stage.show(ui, game, None);
            } else {
                self.land.show(ui, game);
            }
        });
    }
}
