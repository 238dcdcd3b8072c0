//! One frame of an RPG game: it takes the keys, lays out the panels and acts on clicks.

use egui::Event::{PointerButton, PointerMoved};
use egui::{CentralPanel, Panel, Ui};

use super::offer::AdventureCommand;
use super::state::{AdventureExit, AdventureScreen, Subscreen};
use super::{
    action_cards, bag, battle, card_strip, grid, market, panels, picks, questions, results,
    site_cards,
};
use crate::engine::rpg::Scenario;
use crate::ui::kit::{keys, theme};
use crate::ui::shell::Shell;

impl AdventureScreen {
    /// Runs one frame. Returns where the player wants to go, once they have left the game.
    pub(crate) fn show(&mut self, ui: &mut Ui, shell: &mut Shell) -> Option<AdventureExit> {
        self.points_with_mouse |= ui.input(|input| {
            input.events.iter().any(|it| matches!(it, PointerMoved(_) | PointerButton { .. }))
        });
        keys::presses(ui).into_iter().for_each(|press| self.press(press, shell));
        self.run_autopilot(shell);
        self.session.scene.event_log.take_earlier();
        // An expedition's own summary takes the place of its last battle's.
        let has_ended = match self.game().scenario() {
            Scenario::World(_) => false,
            Scenario::Expedition(_) => self.session.is_over(),
        };
        self.summary.take_if(|_| has_ended && !self.session.scene.is_busy(ui));

        let (screen, bar) = (self.screen(), theme::bar(ui));
        let is_new = std::mem::replace(&mut self.shown, screen) != screen;
        // What a new screen puts under a resting pointer was not pointed at.
        self.points_with_mouse &= !is_new;
        if is_new && (screen == Subscreen::Victory || has_ended && self.game().is_victorious()) {
            let (game, scene) = self.session.picture();
            scene.map_view.fireworks(ui, game);
        }
        let top = Panel::top("hud").frame(bar).show(ui, |ui| panels::figures(ui, self));
        let bottom = Panel::bottom("controls").frame(bar).show(ui, |ui| panels::controls(ui, self));
        let strip = |ui: &mut Ui, content: &mut dyn FnMut(&mut Ui) -> _| {
            card_strip::panel(ui).show(ui, content).inner
        };
        let played = match screen {
            Subscreen::Battle => strip(ui, &mut |ui| action_cards::show(ui, self)),
            Subscreen::Grid => match self.game().scenario().clone() {
                Scenario::World(_) => None,
                Scenario::Expedition(floor) => {
                    strip(ui, &mut |ui| site_cards::show(ui, self, &floor))
                }
            },
            // An empty strip keeps the battle's picture at the size that it had.
            Subscreen::Summary => strip(ui, &mut |_| None),
            _ => None,
        };
        let side = Panel::right("party").resizable(false).exact_size(panels::side_width(ui));
        let side = side.frame(bar).show(ui, |ui| panels::side(ui, self));
        let main = CentralPanel::no_frame().show(ui, |ui| match screen {
            Subscreen::Grid => grid::show(ui, self),
            Subscreen::Market => market::show(ui, self),
            Subscreen::Battle => battle::show(ui, self),
            Subscreen::Bag => bag::show(ui, self),
            Subscreen::Pick => picks::show(ui, self),
            Subscreen::Summary | Subscreen::Victory | Subscreen::Over => {
                results::show(ui, self, shell)
            }
        });
        self.session.show_question(shell);
        let answer = questions::show(ui, self);

        let clicked: Option<AdventureCommand> =
            top.inner.or(bottom.inner).or(side.inner).or(main.inner);
        if let Some(command) = clicked.or(played).or(answer) {
            self.run_command(command, shell);
            keys::release_focus(ui);
            ui.request_repaint();
        }
        self.session.is_set_aside().then_some(self.exit)
    }
}
