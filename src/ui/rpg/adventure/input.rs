//! Turns keys into commands, and carries commands out as actions of the game.

use egui::Key;

use super::autopilot::{Autopilot, AutopilotTask};
use super::battle_choices::BattleChoices;
use super::cursor::ItemCursor;
use super::offer::{AdventureCommand, OfferedCommand, key};
use super::reachable_sites::ReachableSites;
use super::state::{AdventureExit, AdventureScreen, FoundGear, MarketTab, OpenDialog, Subscreen};
use super::{bag, battle, item_list, market, panels, picks};
use crate::engine::map::Dir;
use crate::engine::rpg::{
    Action, BagSlot, HeroId, PerkSource, Phase, RpgEvent, RpgMode, RpgRefusal,
};
use crate::i18n::{ContentEntry, t};
use crate::store::settings::Tab;
use crate::ui::kit::board::Zoom;
use crate::ui::kit::control::Control;
use crate::ui::kit::keys::{self, Press};
use crate::ui::kit::theme::Palette;
use crate::ui::scene::rpg::names;
use crate::ui::shell::{Request, Shell};

impl AdventureScreen {
    pub(super) fn press(&mut self, mut press: Press, shell: &mut Shell) {
        let screen = self.screen();
        let is_typing = screen == Subscreen::Over && self.session.wants_name();
        if is_typing
            || self.dialog_state.is_some()
            || self.session.is_asking()
            || self.session.is_set_aside()
        {
            return;
        }
        // Enter does what the forecast shows, also while that follows the pointer.
        if screen == Subscreen::Battle && press.is(key::CONFIRM) {
            self.choose_what_is_pointed_at();
        }
        self.points_with_mouse = false;
        if let Some(zoom) = Zoom::of(press) {
            return self.session.scene.zoom(zoom);
        }
        // A key that is still held from the walk must not choose in the battle that it led to.
        if let Some(dir) = press
            .direction()
            .filter(|_| !press.repeat || !matches!(screen, Subscreen::Battle | Subscreen::Pick))
        {
            return self.arrow(dir, shell);
        }
        if press.repeat {
            return;
        }
        if screen == Subscreen::Summary && self.session.scene.is_busy(&shell.ctx) {
            return self.skip_blows(shell);
        }
        if press.key == Key::Space && screen == Subscreen::Summary {
            press.key = Key::Enter;
        }
        if press.is(key::EXPLORE) && screen == Subscreen::Market {
            return market::switch_tab(self);
        }
        let offers = panels::screen_offers(self).into_iter().chain(panels::offers(self));
        let number = key::HEROES.iter().position(|key| press.is(keys::plain(*key)));
        let command = match OfferedCommand::of(press, offers) {
            Some(offer) => offer.button.refusal.map_or(Ok(Some(offer.command)), Err),
            None if press.is(key::BACK) => Ok(self.escape_command()),
            None if screen == Subscreen::Pick => {
                return number.into_iter().for_each(|place| picks::choose(self, place));
            }
            None => Ok(number
                .filter(|it| *it < self.game().party().len())
                .map(HeroId)
                .map(AdventureCommand::Choose)),
        };
        match command {
            Ok(command) => command.into_iter().for_each(|command| self.run_command(command, shell)),
            Err(refusal) => shell.notices.tell(refusal),
        }
    }

    /// Returns what Esc does on a screen where no button has that key.
    fn escape_command(&self) -> Option<AdventureCommand> {
        match self.screen() {
            Subscreen::Summary => Some(AdventureCommand::Dismiss),
            _ => self.autopilot.as_ref().map(|_| AdventureCommand::StopAutopilot),
        }
    }

    fn arrow(&mut self, dir: Dir, shell: &mut Shell) {
        self.stop_autopilot();
        match self.screen() {
            Subscreen::Grid => self.act(Action::Step(dir), shell),
            Subscreen::Market => market::arrow(self, dir),
            Subscreen::Battle => battle::arrow(self, dir),
            Subscreen::Bag => bag::arrow(self, dir),
            Subscreen::Pick => picks::arrow(self, dir),
            Subscreen::Summary | Subscreen::Victory | Subscreen::Over => {}
        }
    }

    pub(super) fn run_command(&mut self, command: AdventureCommand, shell: &mut Shell) {
        self.stop_autopilot();
        match command {
            AdventureCommand::Do(action) => self.act(action, shell),
            AdventureCommand::Borrow(coins) => {
                market::loans(self, coins).into_iter().for_each(|loan| self.act(loan, shell));
            }
            AdventureCommand::Choose(hero) => self.choose(hero, shell),
            AdventureCommand::Run(task) => self.start_autopilot(task, shell),
            AdventureCommand::Take(hero) => self.equip_found_gear(hero, shell),
            AdventureCommand::NextSite => self.reachable_sites.choose_next(),
            AdventureCommand::StopAutopilot => {}
            AdventureCommand::OpenBag => {
                self.bag_is_open = true;
                self.line = ItemCursor::TOP;
            }
            AdventureCommand::CloseBag => {
                self.bag_is_open = false;
                self.line = ItemCursor::TOP;
                self.refresh_orders();
            }
            AdventureCommand::Dismiss => {
                self.skip_blows(shell);
                self.pick = None;
                // A summary is dismissed first, and a find behind it stays for the next screen.
                if self.summary.take().is_none() {
                    self.found_gear = None;
                }
            }
            AdventureCommand::Ask(question) => {
                self.dialog_state = Some(OpenDialog::new(question, self));
                keys::discard_presses(&shell.ctx);
            }
            AdventureCommand::Save => self.session.ask_to_save(),
            AdventureCommand::Quit => self.session.ask_to_quit(&shell.ctx),
            AdventureCommand::NewGame => self.session.set_aside(shell),
            AdventureCommand::BackToEditor => shell.request(Request::Show(Tab::Editor)),
            AdventureCommand::Again(tier) => {
                self.exit = AdventureExit::Again(tier);
                self.session.set_aside(shell);
            }
        }
    }

    fn choose(&mut self, hero: HeroId, shell: &mut Shell) {
        match (self.screen(), self.game().check_turn(hero)) {
            (Subscreen::Battle, Err(refusal)) => shell.notices.tell(refusal),
            (Subscreen::Grid, _) => {
                self.hero = hero;
                self.run_command(AdventureCommand::OpenBag, shell);
            }
            _ => self.hero = hero,
        }
    }

    fn equip_found_gear(&mut self, hero: HeroId, shell: &mut Shell) {
        let Some(FoundGear { finder, .. }) = self.found_gear.take() else { return };
        let last_slot = |it: &Self, hero: HeroId| BagSlot(it.game().party()[hero].bag.len() - 1);
        if hero != finder {
            self.act(Action::Give(finder, last_slot(self, finder), hero), shell);
        }
        self.act(Action::Equip(hero, last_slot(self, hero)), shell);
    }

    fn skip_blows(&mut self, shell: &Shell) {
        self.session.scene.battle_view.skip(&shell.ctx);
        self.session.scene.event_log.catch_up();
    }

    fn start_autopilot(&mut self, task: AutopilotTask, shell: &mut Shell) {
        if Autopilot::new(task).next(self.game(), 0.0).is_some() {
            match self.game().mode() {
                RpgMode::Expedition if task == AutopilotTask::Fight => {
                    self.session.assist(shell, |_| {})
                }
                RpgMode::World(_) | RpgMode::Expedition => {}
            }
            self.autopilot = Some(Autopilot::new(task));
        } else if task == AutopilotTask::Explore {
            shell.notices.tell(t!("rpg-all-explored"));
        } else {
            shell.notices.tell(t!("rpg-way-barred"));
        }
    }

    /// Plays the autopilot's next action, when its time has come.
    pub(super) fn run_autopilot(&mut self, shell: &mut Shell) {
        let Some(autopilot) = &mut self.autopilot else { return };
        let (ctx, now) = (shell.ctx.clone(), shell.ctx.time());
        if keys::are_taken(&ctx) {
            return;
        }
        ctx.request_repaint();
        if now >= autopilot.due && !self.session.scene.is_busy(&ctx) {
            match autopilot.next(self.session.game(), now) {
                Some(action) => self.act(action, shell),
                None => self.stop_autopilot(),
            }
        }
    }

    fn act(&mut self, action: Action, shell: &mut Shell) {
        let was_fighting = self.game().battle().is_some();
        let was_in_market = *self.game().phase() == Phase::Market;
        let events = match (self.session.act(action, shell), action) {
            (Ok(events), _) => events,
            (Err(RpgRefusal::Inaccessible), Action::Step(dir)) => {
                let (cell, color) = (self.game().at().step(dir), Palette::of(&shell.ctx).text);
                return self.session.scene.map_view.effects.flash(&shell.ctx, cell, color);
            }
            (Err(refusal), _) => return shell.notices.tell(refusal),
        };
        self.autopilot.take_if(|pilot| events.iter().any(|event| pilot.is_stopped_by(event)));
        self.bag_is_open &= !was_fighting;
        self.pick = None;
        if self.game().battle().is_none() {
            self.reachable_sites = ReachableSites::of(self.game());
        }
        if !was_in_market && *self.game().phase() == Phase::Market {
            self.market_tab = MarketTab::Buy;
            self.line = ItemCursor::TOP;
            self.hero = HeroId(0);
        }
        for event in events {
            match event {
                RpgEvent::BattleBegan { .. } => {
                    self.hero = HeroId(0);
                    self.choices = BattleChoices::default();
                }
                RpgEvent::RoundBegan(_) => self.hero = HeroId(0),
                // If the step also won the game, the victory is shown instead, and the gear stays
                // in the bag.
                RpgEvent::FoundItem(finder, item)
                    if item.category().is_gear() && *self.game().phase() != Phase::Victory =>
                {
                    self.found_gear = Some(FoundGear { finder, item });
                }
                RpgEvent::FoundItem(finder, item) => {
                    let (hero, name) =
                        (&self.game().party()[finder], names::item(self.game(), item));
                    let changes = item_list::changes(item, hero, Palette::of(&shell.ctx));
                    let changes: Vec<_> = changes.into_iter().map(|(text, _)| text).collect();
                    let found = t!("rpg-log-found", hero = &hero.name, item = name);
                    shell.notices.done(format!("{found} {}", changes.join(", ")));
                }
                RpgEvent::Chose(perk) if perk.source == PerkSource::Event => {
                    shell.notices.done(t!("rpg-log-chose", perk = perk.name()));
                }
                RpgEvent::BattleEnded(report) => self.summary = Some(report),
                _ => {}
            }
        }
        self.refresh_orders();
    }
}
