//! An RPG game as a picture, for playing and for watching.

pub(crate) mod abilities;
pub(crate) mod battle_view;
pub(crate) mod event_log;
mod floor_painter;
pub(crate) mod intents;
pub(crate) mod map_view;
pub(crate) mod names;
pub(crate) mod parts;
pub(crate) mod words;

use battle_view::BattleView;
use egui::{CentralPanel, Context, Panel, Ui};
use event_log::EventLog;
use map_view::MapView;

use crate::engine::rpg::{Rpg, RpgEvent};
use crate::ui::kit::board::Zoom;
use crate::ui::kit::theme;

const LOG_HEIGHT: f32 = 72.0;

/// The views of one game. They cache its picture, so make a new scene for another game.
#[derive(Default)]
pub(crate) struct RpgScene {
    pub map_view: MapView,
    pub battle_view: BattleView,
    pub event_log: EventLog,
}

impl RpgScene {
    /// Logs the events of an action that has just been played, and starts their effects.
    pub(crate) fn show_events(&mut self, ctx: &Context, game: &Rpg, events: &[RpgEvent]) {
        self.map_view.show_events(ctx, game, events);
        self.battle_view.show_events(ctx, game, events);
        self.event_log.record(ctx, game, events);
    }

    /// Drops the log and the blows under way, after a jump to another point of the game.
    pub(crate) fn forget(&mut self) {
        self.battle_view = BattleView::default();
        self.event_log = EventLog::default();
    }

    pub(crate) fn zoom(&mut self, zoom: Zoom) {
        self.map_view.board.zoom(zoom);
    }

    /// Tells whether the last action's blows are still being shown. The next action cuts them
    /// short.
    pub(crate) fn is_busy(&self, ctx: &Context) -> bool {
        self.battle_view.is_busy(ctx)
    }

    /// Returns how long the last action's blows take to show.
    pub(crate) fn blow_seconds(&self) -> f64 {
        self.battle_view.seconds()
    }

    /// Fills the available space with the battle or else the map, above the log.
    pub(crate) fn show(&mut self, ui: &mut Ui, game: &Rpg) {
        let event_log = Panel::bottom("journal").resizable(false).exact_size(LOG_HEIGHT);
        event_log.frame(theme::bar(ui)).show(ui, |ui| self.event_log.show(ui, game));
        CentralPanel::no_frame().show(ui, |ui| {
            if game.battle().is_some() || self.is_busy(ui) {
                self.battle_view.show(ui, game, None);
            } else {
                self.map_view.show(ui, game);
            }
        });
    }
}
