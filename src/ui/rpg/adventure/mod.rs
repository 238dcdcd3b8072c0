//! One game, from its first step to its score.

mod autopilot;
mod bag;
mod battle;
mod epilogue;
mod grid;
mod hand;
mod input;
mod ledger;
mod market;
mod offer;
mod panels;
mod picks;
mod questions;
mod results;
mod ways;

use autopilot::Autopilot;
use egui::{CentralPanel, Panel, Ui};
pub(crate) use offer::key;
use offer::{Command, Offer};
use questions::Asking;

use crate::engine::game::{Game, Outcome};
use crate::engine::map::Dir;
use crate::engine::rpg::{HeroId, Phase, Report, Rpg};
use crate::store::Play;
use crate::ui::kit::{keys, theme};
use crate::ui::play::Session;
use crate::ui::scene::rpg::journal::Journal;
use crate::ui::shell::Shell;

#[derive(Clone, Copy, PartialEq)]
enum Screen {
    Grid,
    Market,
    Battle,
    Bag,
    /// Cards: a new level's perks, or who takes a find.
    Pick,
    /// The summary of a battle, once its last blows have been seen.
    Summary,
    Victory,
    Over,
}

/// Where the player goes from a game.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Exit {
    ToSetup,
    Again,
}

/// A place in a list that the arrows move through.
#[derive(Clone, Copy, Default)]
struct Cursor {
    place: usize,
    /// It has moved since the list was last drawn, which then scrolls to it.
    has_moved: bool,
}

impl Cursor {
    const TOP: Self = Self { place: 0, has_moved: true };

    /// Its place in a list that may have shrunk.
    fn within(self, count: usize) -> usize {
        self.place.min(count.saturating_sub(1))
    }

    fn step(&mut self, dir: Dir, count: usize) {
        *self = Self { place: neighbour(self.within(count), dir, count), has_moved: true };
    }
}

/// The next of `count` places in that direction, going round at the ends.
fn neighbour(place: usize, dir: Dir, count: usize) -> usize {
    let steps = if matches!(dir, Dir::Down | Dir::Right) { 1 } else { count.saturating_sub(1) };
    (place + steps) % count.max(1)
}

pub(crate) struct Adventure {
    pub session: Session<Rpg>,
    /// In the last frame.
    shown: Screen,
    /// Who acts, shops or shows the bag.
    hero: HeroId,
    orders: battle::Orders,
    ways: ways::Ways,
    /// The mouse has moved since the last key, so what it rests on counts as pointed at.
    points_with_mouse: bool,
    find: Option<picks::Find>,
    /// The chosen card's place.
    pick: Option<usize>,
    exit: Exit,
    /// The chosen line of the market or the bag.
    line: Cursor,
    counter: market::Counter,
    bag_is_open: bool,
    autopilot: Option<Autopilot>,
    summary: Option<Report>,
    asking: Option<Asking>,
}

impl Adventure {
    pub(crate) fn new(play: Play<Rpg>, shell: &mut Shell) -> Self {
        let mut adventure = Self {
            shown: Screen::Grid,
            hero: HeroId(0),
            orders: Default::default(),
            ways: ways::Ways::of(play.run.game()),
            points_with_mouse: false,
            find: None,
            pick: None,
            exit: Exit::ToSetup,
            line: Cursor::TOP,
            counter: market::Counter::Buy,
            bag_is_open: false,
            autopilot: None,
            summary: None,
            asking: None,
            session: Session::new(play, shell),
        };
        let ctx = &shell.ctx;
        adventure.session.scene.journal = Journal::of(ctx, &adventure.session.play().run);
        let at = adventure.game().at();
        adventure.session.scene.land.effects.ring(ctx, at, theme::Palette::of(ctx).blue);
        battle::take_aim(&mut adventure);
        adventure
    }

    pub(crate) fn game(&self) -> &Rpg {
        self.session.game()
    }

    pub(crate) fn halt(&mut self) {
        self.autopilot = None;
    }

    /// Stops the bots, and records a score that is still unnamed.
    pub(crate) fn go_out_of_view(&mut self, shell: &mut Shell) {
        self.halt();
        self.session.go_out_of_view(shell);
    }

    /// Gives the game if it can go on.
    pub(crate) fn leave(mut self, shell: &mut Shell) -> Option<Play<Rpg>> {
        self.go_out_of_view(shell);
        let run = &self.session.play().run;
        (run.game().outcome() == Outcome::Playing && !run.actions().is_empty())
            .then(|| self.session.play().clone())
    }

    fn screen(&self) -> Screen {
        match self.game().phase() {
            _ if self.summary.is_some() => Screen::Summary,
            Phase::Victory => Screen::Victory,
            Phase::Over(_) => Screen::Over,
            _ if self.bag_is_open => Screen::Bag,
            _ if self.find.is_some() => Screen::Pick,
            Phase::LevelUp(_) => Screen::Pick,
            Phase::Grid => Screen::Grid,
            Phase::Market => Screen::Market,
            Phase::Battle(_) => Screen::Battle,
        }
    }

    /// What the screen in view offers, besides what the top bar always does.
    fn offers(&self) -> Vec<Offer> {
        match self.screen() {
            Screen::Grid => grid::offers(self),
            Screen::Market => market::offers(self),
            Screen::Battle => battle::offers(self),
            Screen::Bag => bag::offers(self),
            Screen::Pick => picks::offers(self),
            Screen::Summary | Screen::Victory | Screen::Over => results::offers(self),
        }
    }

    /// Tells if the player has left.
    pub(crate) fn show(&mut self, ui: &mut Ui, shell: &mut Shell) -> Option<Exit> {
        self.points_with_mouse |=
            ui.input(|it| it.pointer.delta() != egui::Vec2::ZERO || it.pointer.any_pressed());
        keys::presses(ui).into_iter().for_each(|press| self.press(press, shell));
        self.steer(shell);
        self.session.scene.journal.take_earlier();
        // An expedition's own summary takes the place of its last battle's.
        let has_ended = self.game().floor().is_some() && self.session.is_over();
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
            panels::strip(ui).show(ui, content).inner
        };
        let played = match screen {
            Screen::Battle => strip(ui, &mut |ui| hand::show(ui, self)),
            Screen::Grid if self.game().floor().is_some() => {
                strip(ui, &mut |ui| ways::show(ui, self))
            }
            // The stage keeps the size that it had during the battle.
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
