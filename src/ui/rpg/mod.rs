//! The RPG tab.

mod help;

mod adventure;
mod setup;

#[cfg(test)]
mod tests;

use adventure::Adventure;
use egui::{Context, Ui};
use setup::Setup;

use crate::engine::dice::Seed;
use crate::engine::rpg::{Rpg, Source};
use crate::formats::pack::PackLevel;
use crate::store::Play;
use crate::store::map_file::OpenedMap;
use crate::store::settings::Tab;
use crate::ui::kit::help::Help;
use crate::ui::kit::keys;
use crate::ui::shell::{Request, Shell, TabView};

pub(crate) struct RpgTab {
    /// It outlives each game, so that the next starts from the same choices.
    setup: Setup,
    adventure: Option<Adventure>,
    /// The editor has asked for the next game.
    expects_playtest: bool,
}

impl RpgTab {
    pub(crate) fn new(seed: Option<Seed>) -> Self {
        Self { setup: Setup::new(seed), adventure: None, expects_playtest: false }
    }

    pub(crate) fn resume(&mut self, play: Play<Rpg>, shell: &mut Shell) {
        self.close(shell);
        self.setup.settle();
        self.adventure = Some(Adventure::new(play, shell));
    }

    pub(crate) fn playtest(&mut self, shell: &mut Shell) {
        self.close(shell);
        self.setup.choose_drawing();
        self.expects_playtest = true;
    }
}

impl TabView for RpgTab {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        if keys::presses(ui).iter().any(|press| press.is(adventure::key::EDITOR) && !press.repeat) {
            shell.request(Request::Show(Tab::Editor));
        }
        if let Some(adventure) = &mut self.adventure {
            if adventure.show(ui, shell) {
                self.close(shell);
            }
        } else if let Some(play) = self.setup.show(ui, shell) {
            let is_drawing = |drawing: &PackLevel| matches!(&play.run.start().world, Source::Map(map) if map == drawing.map());
            let is_playtest = std::mem::take(&mut self.expects_playtest)
                && play.run.actions().is_empty()
                && shell.drawing.as_ref().is_some_and(is_drawing);
            self.resume(play, shell);
            self.adventure.iter_mut().for_each(|it| it.session.is_playtest = is_playtest);
        }
    }

    fn enter(&mut self, shell: &mut Shell) {
        if let Some(adventure) = self.adventure.take_if(|it| it.session.is_anothers(shell)) {
            adventure.leave(shell);
        }
        if self.adventure.is_none() {
            self.setup.refresh(None, shell);
        }
    }

    fn leave(&mut self, shell: &mut Shell) {
        self.expects_playtest = false;
        self.adventure.iter_mut().for_each(|adventure| adventure.go_out_of_view(shell));
    }

    fn open_map(&mut self, opened: OpenedMap, shell: &mut Shell) {
        self.close(shell);
        self.setup.take_map(opened.file.level);
    }

    fn close(&mut self, shell: &mut Shell) {
        if let Some(adventure) = self.adventure.take() {
            let unfinished = adventure.leave(shell);
            self.setup.refresh(unfinished, shell);
        }
        keys::release_focus(&shell.ctx);
        shell.ctx.request_repaint();
    }

    fn subject(&self) -> Option<String> {
        self.adventure.as_ref().map(|adventure| adventure.session.play().map_name.clone())
    }

    fn help(&self, ctx: &Context) -> Help {
        help::page(ctx)
    }
}
