//! One frame of an RPG game: it takes the keys, lays out the panels and carries out what was clicked.

use egui::{CentralPanel, Panel, Ui};

use super::offer::Command;
use super::state::{Adventure, Exit, Screen};
use super::{
    bag, battle, card_strip, destination_cards, grid, hand, market, panels, picks, questions,
    results,
};
use crate::engine::rpg::Scenario;
use crate::ui::kit::{keys, theme};
use crate::ui::shell::Shell;

impl Adventure {
    /// Runs one frame. Returns where the player wants to go, once they have left the game.
    pub(crate) fn show(&mut self, ui: &mut Ui, shell: &mut Shell) -> Option<Exit> {
        self.points_with_mouse |=
            ui.input(|it| it.pointer.delta() != egui::Vec2::ZERO || it.pointer.any_pressed());
        keys::presses(ui).into_iter().for_each(|press| self.press(press, shell));
        self.steer(shell);
        self.session.scene.journal.take_earlier();
        // An expedition's own summary takes the place of its last battle's.
        let has_ended = match self.game().scenario() {
            Scenario::World(_) => false,
            Scenario::Expedition(_) => self.session.is_over(),
        };
        self.summary.take_if(|_| has_ended && !self.session.scene.is_busy(ui));

        let (screen, bar) = (self.screen(), theme::bar(ui));
        if std::mem::replace(&mut self.shown, screen) != screen
            && (screen == Screen::Victory || has_ended && self.game().is_victorious())
        {
            let (game, scene) = self.session.picture();
            scene.land.cheer(ui, game);
        }
        let top = Panel::top("hud").frame(bar).show(ui, |ui| panels::figures(ui, self));
        let bottom = Panel::bottom("controls").frame(bar).show(ui, |ui| panels::controls(ui, self));
        let strip = |ui: &mut Ui, content: &mut dyn FnMut(&mut Ui) -> _| {
            card_strip::panel(ui).show(ui, content).inner
        };
        let played = match screen {
            Screen::Battle => strip(ui, &mut |ui| hand::show(ui, self)),
            Screen::Grid => match self.game().scenario().clone() {
                Scenario::World(_) => None,
                Scenario::Expedition(floor) => {
                    strip(ui, &mut |ui| destination_cards::show(ui, self, &floor))
                }
            },
            // An empty strip keeps the battle's picture at the size that it had.
            Screen::Summary => strip(ui, &mut |_| None),
            _ => None,
        };
        let side = Panel::right("party").resizable(false).exact_size(panels::side_width(ui));
        let side = side.frame(bar).show(ui, |ui| panels::side(ui, self));
        let main = CentralPanel::no_frame().show(ui, |ui| match screen {
            Screen::Grid => grid::show(ui, self),
            Screen::Market => market::show(ui, self),
            Screen::Battle => battle::show(ui, self),
            Screen::Bag => bag::show(ui, self),
            Screen::Pick => picks::show(ui, self),
            Screen::Summary | Screen::Victory | Screen::Over => results::show(ui, self, shell),
        });
        self.session.show_question(shell);
        let answer = questions::show(ui, self);

        let clicked: Option<Command> = top.inner.or(bottom.inner).or(side.inner).or(main.inner);
        if let Some(command) = clicked.or(played).or(answer) {
            self.obey(command, shell);
            keys::release_focus(ui);
            ui.request_repaint();
        }
        self.session.is_set_aside().then_some(self.exit)
    }
}
