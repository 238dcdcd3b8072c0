//! What the window keeps about the RPG game in view, besides the game itself.

use super::autopilot::Autopilot;
use super::cursor::Cursor;
use super::offer::Question;
use super::orders::Orders;
use super::ways::Ways;
use crate::engine::game::{Game, Outcome};
use crate::engine::rpg::{HeroId, Item, Phase, Report, Rpg};
use crate::store::Play;
use crate::ui::kit::theme;
use crate::ui::play::Session;
use crate::ui::scene::rpg::journal::Journal;
use crate::ui::shell::Shell;

/// Which screen of the game is in view. It is derived from the game's phase and what is open.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Screen {
    Grid,
    Market,
    Battle,
    Bag,
    /// The player picks a card: a perk for a new level, or the hero who takes found gear.
    Pick,
    /// A battle has ended. Its summary appears once its last blows have been shown.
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

/// Whether the market lists its own stock or the party's items.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Counter {
    Buy,
    Sell,
}

/// Gear that was just found. It is the last item in the finder's bag.
#[derive(Clone, Copy)]
pub(crate) struct Find {
    pub finder: HeroId,
    pub item: Item,
}

/// The dialog that is open, with what has been typed into it.
pub(crate) struct Asking {
    pub question: Question,
    /// The sum that is typed for passing coins.
    pub coins: String,
    pub needs_focus: bool,
}

impl Asking {
    pub(crate) fn new(question: Question, adventure: &Adventure) -> Self {
        let coins = adventure.game().party().coins(adventure.hero).to_string();
        Self { question, coins, needs_focus: true }
    }
}

/// An RPG game in the window: its session, and the player's place in its screens.
pub(crate) struct Adventure {
    pub session: Session<Rpg>,
    /// The screen that the last frame showed.
    pub(super) shown: Screen,
    /// The hero who acts, shops or shows the bag.
    pub(super) hero: HeroId,
    pub(super) orders: Orders,
    pub(super) ways: Ways,
    /// The mouse has moved since the last key, so what it rests on counts as pointed at.
    pub(super) points_with_mouse: bool,
    pub(super) find: Option<Find>,
    /// The index of the chosen card on the screen `Pick`.
    pub(super) pick: Option<usize>,
    pub(super) exit: Exit,
    /// The chosen line of the market or the bag.
    pub(super) line: Cursor,
    pub(super) counter: Counter,
    pub(super) bag_is_open: bool,
    pub(super) autopilot: Option<Autopilot>,
    /// The result of the last battle, until the player dismisses it.
    pub(super) summary: Option<Report>,
    pub(super) asking: Option<Asking>,
}

impl Adventure {
    pub(crate) fn new(play: Play<Rpg>, shell: &mut Shell) -> Self {
        let mut adventure = Self {
            shown: Screen::Grid,
            hero: HeroId(0),
            orders: Default::default(),
            ways: Ways::of(play.run.game()),
            points_with_mouse: false,
            find: None,
            pick: None,
            exit: Exit::ToSetup,
            line: Cursor::TOP,
            counter: Counter::Buy,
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
        adventure.refresh_orders();
        adventure
    }

    pub(crate) fn game(&self) -> &Rpg {
        self.session.game()
    }

    pub(crate) fn halt(&mut self) {
        self.autopilot = None;
    }

    /// Stops the autopilot, and records a score that is still unnamed.
    pub(crate) fn go_out_of_view(&mut self, shell: &mut Shell) {
        self.halt();
        self.session.go_out_of_view(shell);
    }

    /// Returns the game if the player can continue it later, which a playtest never is.
    pub(crate) fn leave(mut self, shell: &mut Shell) -> Option<Play<Rpg>> {
        self.go_out_of_view(shell);
        let run = &self.session.play().run;
        let is_under_way = run.game().outcome() == Outcome::Playing && !run.actions().is_empty();
        (is_under_way && !self.session.is_playtest).then(|| self.session.play().clone())
    }

    pub(super) fn screen(&self) -> Screen {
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

    /// In a battle, chooses a hero who may act, and brings the orders up to date.
    pub(super) fn refresh_orders(&mut self) {
        let game = self.session.game();
        let Some(battle) = game.battle() else { return };
        if game.check_turn(self.hero).is_err() {
            self.hero = battle.waiting(game.party()).next().unwrap_or_default();
        }
        self.orders.refresh(game, battle);
    }
}
