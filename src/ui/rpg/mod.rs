//! The RPG tab, which shows either the setup screen or a game.

mod help;

mod adventure;
mod setup;

#[cfg(test)]
mod tests;

use adventure::{AdventureExit, AdventureScreen};
use egui::{Context, Ui};
use setup::{NewGame, SetupScreen};

use crate::engine::dice::Seed;
use crate::engine::pack::AnyLevel;
use crate::engine::rpg::{Rpg, RpgStart, Ruleset};
use crate::i18n::{name_at_tier, title_of};
use crate::store::Play;
use crate::store::map_file::OpenedMap;
use crate::store::settings::Tab;
use crate::ui::kit::help::Help;
use crate::ui::kit::keys;
use crate::ui::shell::{Request, Shell, TabView, fresh_seed};

/// The state of the RPG tab. The game is in view whenever there is one.
pub(crate) struct RpgTab {
    /// It outlives each game, so that the next starts from the same choices.
    setup: SetupScreen,
    adventure: Option<AdventureScreen>,
}

impl RpgTab {
    pub(crate) fn new(seed: Option<Seed>) -> Self {
        Self { setup: SetupScreen::new(seed), adventure: None }
    }

    pub(crate) fn resume(&mut self, play: Play<Rpg>, shell: &mut Shell) {
        self.close(shell);
        self.adventure = Some(AdventureScreen::new(play, shell));
    }

    pub(crate) fn playtest(&mut self, floor: &AnyLevel, shell: &mut Shell) {
        self.close(shell);
        self.setup.playtest(floor, shell);
    }

    /// Offers this map or expedition for the next game.
    pub(crate) fn offer(&mut self, level: AnyLevel, shell: &mut Shell) {
        self.close(shell);
        self.setup.take_map(level);
    }
}

impl TabView for RpgTab {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        if keys::presses(ui).iter().any(|press| press.is(adventure::key::EDITOR) && !press.repeat) {
            shell.request(Request::Show(Tab::Editor));
        }
        if let Some(adventure) = &mut self.adventure {
            let Some(exit) = adventure.show(ui, shell) else { return };
            let (play, is_playtest) = (adventure.session.play(), adventure.session.is_playtest);
            let again = match exit {
                AdventureExit::ToSetup => None,
                AdventureExit::Again(tier) => {
                    let (seed, rules) = (fresh_seed(), play.run.start().mode.newest_rules());
                    let start = RpgStart { seed, tier, rules, ..play.run.start().clone() };
                    let (name, pack) =
                        (name_at_tier(&play.map_name, tier), play.attempt.pack.clone());
                    Some(NewGame { start, name, pack, is_playtest })
                }
            };
            self.close(shell);
            again.into_iter().for_each(|again| self.setup.launch_at_once(again, shell));
        } else if let Some((play, is_playtest)) = self.setup.show(ui, shell) {
            self.resume(play, shell);
            self.adventure.iter_mut().for_each(|it| it.session.is_playtest = is_playtest);
        }
    }

    fn enter(&mut self, shell: &mut Shell) {
        if let Some(adventure) =
            self.adventure.take_if(|it| it.session.belongs_to_another_player(shell))
        {
            adventure.leave(shell);
        }
        if self.adventure.is_none() {
            self.setup.refresh(None, shell);
        }
    }

    fn leave(&mut self, shell: &mut Shell) {
        self.setup.cancel_launch();
        match &mut self.adventure {
            Some(adventure) if adventure.session.is_playtest => self.close(shell),
            Some(adventure) => adventure.go_out_of_view(shell),
            None => {}
        }
    }

    fn open_map(&mut self, opened: OpenedMap, shell: &mut Shell) {
        self.offer(opened.file.level, shell);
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
        self.adventure.as_ref().map(|adventure| title_of(&adventure.session.play().map_name))
    }

    fn help(&self, ctx: &Context) -> Help {
        match self.adventure.as_ref().map(AdventureScreen::game) {
            Some(game) => help::page(ctx, game.mode(), game.content()),
            None => help::page(ctx, self.setup.mode(), Ruleset::newest().content),
        }
    }
}
