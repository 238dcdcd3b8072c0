//! The RPG tab.

mod help;

mod adventure;
mod setup;

#[cfg(test)]
mod tests;

use std::sync::Arc;

use egui::{Context, Ui};

use crate::engine::dice::Seed;
use crate::engine::rpg::Rpg;
use crate::store::Play;
use crate::store::map_file::OpenedMap;
use crate::store::settings::Tab;
use crate::ui::kit::help::Help;
use crate::ui::kit::keys;
use crate::ui::shell::{NamedMap, Request, Shell, TabView};
use adventure::Session;
use setup::Setup;

pub(crate) struct RpgTab {
    /// It outlives each game, so that the next starts from the same choices.
    setup: Setup,
    session: Option<Session>,
}

impl RpgTab {
    pub(crate) fn new(seed: Option<Seed>) -> Self {
        Self { setup: Setup::new(seed), session: None }
    }

    pub(crate) fn resume(&mut self, play: Play<Rpg>, shell: &mut Shell) {
        self.close(shell);
        self.setup.settle();
        self.session = Some(Session::new(play, &shell.ctx));
    }

    pub(crate) fn playtest(&mut self, shell: &mut Shell) {
        self.close(shell);
        self.setup.choose_drawing();
    }
}

impl TabView for RpgTab {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        if keys::presses(ui).iter().any(|press| press.is(adventure::key::EDITOR) && !press.repeat) {
            shell.request(Request::Show(Tab::Editor));
        }
        if let Some(session) = &mut self.session {
            if session.show(ui, shell) {
                self.close(shell);
            }
        } else if let Some(play) = self.setup.show(ui, shell) {
            self.resume(play, shell);
        }
    }

    fn enter(&mut self, shell: &mut Shell) {
        if self.session.is_none() {
            self.setup.refresh(None, shell);
        }
    }

    fn leave(&mut self, shell: &mut Shell) {
        self.session.iter_mut().for_each(|session| session.go_out_of_view(shell));
    }

    fn open_map(&mut self, opened: OpenedMap, shell: &mut Shell) {
        self.close(shell);
        self.setup
            .take_map(NamedMap { name: opened.file.name, map: Arc::new(opened.file.read.map) });
    }

    fn close(&mut self, shell: &mut Shell) {
        if let Some(session) = self.session.take() {
            let unfinished = session.leave(shell);
            self.setup.refresh(unfinished, shell);
        }
        keys::release_focus(&shell.ctx);
        shell.ctx.request_repaint();
    }

    fn subject(&self) -> Option<String> {
        self.session.as_ref().map(|session| session.play.map_name.clone())
    }

    fn help(&self, ctx: &Context) -> Help {
        help::page(ctx)
    }
}
