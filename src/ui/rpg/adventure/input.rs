//! Turns keys into commands, and carries commands out as actions of the game.

use egui::Key;

use super::autopilot::{Autopilot, Errand};
use super::cursor::Cursor;
use super::offer::{Command, Offer, key};
use super::orders::Orders;
use super::state::{Adventure, Asking, Counter, Exit, Find, Screen};
use super::ways::Ways;
use super::{bag, battle, ledger, market, panels, picks};
use crate::engine::map::Dir;
use crate::engine::rpg::{Action, Event, HeroId, Phase, Refusal, RpgMode, Slot};
use crate::i18n::t;
use crate::store::settings::Tab;
use crate::ui::kit::board::Zoom;
use crate::ui::kit::control::Control;
use crate::ui::kit::keys::{self, Press};
use crate::ui::kit::theme::Palette;
use crate::ui::scene::rpg::names;
use crate::ui::shell::{Request, Shell};

impl Adventure {
    pub(super) fn press(&mut self, mut press: Press, shell: &mut Shell) {
        let screen = self.screen();
        let is_typing = screen == Screen::Over && self.session.wants_name();
        if is_typing
            || self.asking.is_some()
            || self.session.is_asking()
            || self.session.is_set_aside()
        {
            return;
        }
        self.points_with_mouse = false;
        if let Some(zoom) = Zoom::of(press) {
            return self.session.scene.zoom(zoom);
        }
        // A key that is still held from the walk must not choose in the battle that it led to.
        if let Some(dir) = press
            .direction()
            .filter(|_| !press.repeat || !matches!(screen, Screen::Battle | Screen::Pick))
        {
            return self.arrow(dir, shell);
        }
        if press.repeat {
            return;
        }
        if screen == Screen::Summary && self.session.scene.is_busy(&shell.ctx) {
            return self.skip_blows(shell);
        }
        if press.key == Key::Space && screen == Screen::Summary {
            press.key = Key::Enter;
        }
        if press.is(key::EXPLORE) && screen == Screen::Market {
            return market::switch_counter(self);
        }
        let offers = panels::screen_offers(self).into_iter().chain(panels::offers(self));
        let number = key::HEROES.iter().position(|key| press.is(keys::plain(*key)));
        let command = match Offer::of(press, offers) {
            Some(offer) => offer.button.refusal.map_or(Ok(Some(offer.command)), Err),
            None if press.is(key::BACK) => Ok(self.way_back()),
            None if screen == Screen::Pick => Ok(number.and_then(|it| picks::command(self, it))),
            None => Ok(number
                .filter(|it| *it < self.game().party().len())
                .map(HeroId)
                .map(Command::Choose)),
        };
        match command {
            Ok(command) => command.into_iter().for_each(|command| self.obey(command, shell)),
            Err(refusal) => shell.notices.tell(refusal),
        }
    }

    /// Returns what Esc does on a screen where no button has that key.
    fn way_back(&self) -> Option<Command> {
        match self.screen() {
            Screen::Summary => Some(Command::MoveOn),
            _ => self.autopilot.as_ref().map(|_| Command::Halt),
        }
    }

    fn arrow(&mut self, dir: Dir, shell: &mut Shell) {
        self.halt();
        match self.screen() {
            Screen::Grid => self.act(Action::Step(dir), shell),
            Screen::Market => market::arrow(self, dir),
            Screen::Battle => battle::arrow(self, dir),
            Screen::Bag => bag::arrow(self, dir),
            Screen::Pick => picks::arrow(self, dir),
            Screen::Summary | Screen::Victory | Screen::Over => {}
        }
    }

    pub(super) fn obey(&mut self, command: Command, shell: &mut Shell) {
        self.halt();
        match command {
            Command::Do(action) => self.act(action, shell),
            Command::Borrow(coins) => {
                market::loans(self, coins).into_iter().for_each(|loan| self.act(loan, shell));
            }
            Command::Choose(hero) => self.choose(hero, shell),
            Command::Run(errand) => self.set_out(errand, shell),
            Command::Take(hero) => self.take_find(hero, shell),
            Command::NextWay => self.ways.choose_next(),
            Command::Halt => {}
            Command::OpenBag => {
                self.bag_is_open = true;
                self.line = Cursor::TOP;
            }
            Command::CloseBag => {
                self.bag_is_open = false;
                self.line = Cursor::TOP;
                self.refresh_orders();
            }
            Command::MoveOn => {
                self.skip_blows(shell);
                self.pick = None;
                // A summary is dismissed first, and a find behind it stays for the next screen.
                if self.summary.take().is_none() {
                    self.find = None;
                }
            }
            Command::Ask(question) => {
                self.asking = Some(Asking::new(question, self));
                keys::swallow(&shell.ctx);
            }
            Command::Save => self.session.ask_to_save(),
            Command::Quit => self.session.ask_to_quit(&shell.ctx),
            Command::NewGame => self.session.set_aside(shell),
            Command::BackToEditor => shell.request(Request::Show(Tab::Editor)),
            Command::Again => {
                self.exit = Exit::Again;
                self.session.set_aside(shell);
            }
        }
    }

    fn choose(&mut self, hero: HeroId, shell: &mut Shell) {
        match (self.screen(), self.game().check_turn(hero)) {
            (Screen::Battle, Err(refusal)) => shell.notices.tell(refusal),
            (Screen::Grid, _) => {
                self.hero = hero;
                self.obey(Command::OpenBag, shell);
            }
            _ => self.hero = hero,
        }
    }

    fn take_find(&mut self, hero: HeroId, shell: &mut Shell) {
        let Some(Find { finder, .. }) = self.find.take() else { return };
        let last_slot = |it: &Self, hero: HeroId| Slot(it.game().party()[hero].bag.len() - 1);
        if hero != finder {
            self.act(Action::Give(finder, last_slot(self, finder), hero), shell);
        }
        self.act(Action::Equip(hero, last_slot(self, hero)), shell);
    }

    fn skip_blows(&mut self, shell: &Shell) {
        self.session.scene.stage.skip(&shell.ctx);
        self.session.scene.journal.catch_up();
    }

    fn set_out(&mut self, errand: Errand, shell: &mut Shell) {
        if Autopilot::new(errand).next(self.game(), 0.0).is_some() {
            match self.game().mode() {
                RpgMode::Expedition if errand == Errand::Fight => {
                    self.session.assist(shell, |_| {})
                }
                RpgMode::World(_) | RpgMode::Expedition => {}
            }
            self.autopilot = Some(Autopilot::new(errand));
        } else if errand == Errand::Explore {
            shell.notices.tell(t!("rpg-all-explored"));
        } else {
            shell.notices.tell(t!("rpg-way-barred"));
        }
    }

    /// Plays the autopilot's next action, when its time has come.
    pub(super) fn steer(&mut self, shell: &mut Shell) {
        let Some(autopilot) = &mut self.autopilot else { return };
        let (ctx, now) = (shell.ctx.clone(), shell.ctx.time());
        if keys::are_taken(&ctx) {
            return;
        }
        ctx.request_repaint();
        if now >= autopilot.due && !self.session.scene.is_busy(&ctx) {
            match autopilot.next(self.session.game(), now) {
                Some(action) => self.act(action, shell),
                None => self.halt(),
            }
        }
    }

    fn act(&mut self, action: Action, shell: &mut Shell) {
        let was_fighting = self.game().battle().is_some();
        let events = match (self.session.act(action, shell), action) {
            (Ok(events), _) => events,
            (Err(Refusal::Inaccessible), Action::Step(dir)) => {
                let (cell, color) = (self.game().at().step(dir), Palette::of(&shell.ctx).text);
                return self.session.scene.land.effects.flash(&shell.ctx, cell, color);
            }
            (Err(refusal), _) => return shell.notices.tell(refusal),
        };
        self.autopilot.take_if(|pilot| events.iter().any(|event| pilot.is_stopped_by(event)));
        self.bag_is_open &= !was_fighting;
        self.pick = None;
        if self.game().battle().is_none() {
            self.ways = Ways::of(self.game());
        }
        if action == Action::Enter {
            self.counter = Counter::Buy;
            self.line = Cursor::TOP;
            self.hero = HeroId(0);
        }
        for event in events {
            match event {
                Event::BattleBegan { .. } => {
                    self.hero = HeroId(0);
                    self.orders = Orders::default();
                }
                Event::RoundBegan(_) => self.hero = HeroId(0),
                // A victory's card comes first, and the find waits in the bag.
                Event::FoundItem(finder, item)
                    if item.category().is_gear() && *self.game().phase() == Phase::Grid =>
                {
                    self.find = Some(Find { finder, item });
                }
                Event::FoundItem(finder, item) => {
                    let (hero, name) =
                        (&self.game().party()[finder], names::item(self.game(), item));
                    let changes = ledger::changes(item, hero, Palette::of(&shell.ctx));
                    let changes: Vec<_> = changes.into_iter().map(|(text, _)| text).collect();
                    let found = t!("rpg-log-found", hero = &hero.name, item = name);
                    shell.notices.done(format!("{found} {}", changes.join(", ")));
                }
                Event::BattleEnded(report) => self.summary = Some(report),
                _ => {}
            }
        }
        self.refresh_orders();
    }
}
