//! What the window keeps about the RPG game in view, besides the game itself.

use super::autopilot::Autopilot;
use super::battle_choices::BattleChoices;
use super::cursor::ItemCursor;
use super::offer::AdventureDialog;
use super::reachable_sites::ReachableSites;
use crate::engine::game::{Game, Outcome};
use crate::engine::rpg::{BattleReport, HeroId, Item, Phase, Rpg, Tier};
use crate::store::Play;
use crate::ui::kit::theme;
use crate::ui::play::Session;
use crate::ui::scene::rpg::event_log::EventLog;
use crate::ui::shell::Shell;

/// Which screen of the game is in view. It is derived from the game's phase and what is open.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Subscreen {
    Grid,
    Market,
    Battle,
    Bag,
    /// The player picks a card: a perk, a choice in an event, or the hero who takes found gear.
    Pick,
    /// A battle has ended. Its summary appears once its last blows have been shown.
    Summary,
    Victory,
    Over,
}

/// Where the player goes from a game.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum AdventureExit {
    ToSetup,
    /// The same party sets out again, at this tier.
    Again(Tier),
}

/// Whether the market lists its own stock or the party's items.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum MarketTab {
    Buy,
    Sell,
}

/// Gear that was just found. It is the last item in the finder's bag.
#[derive(Clone, Copy)]
pub(crate) struct FoundGear {
    pub finder: HeroId,
    pub item: Item,
}

/// The dialog that is open, with what has been typed into it.
pub(crate) struct OpenDialog {
    pub question: AdventureDialog,
    /// The sum that is typed for passing coins.
    pub coins: String,
    pub needs_focus: bool,
}

impl OpenDialog {
    pub(crate) fn new(question: AdventureDialog, adventure: &AdventureScreen) -> Self {
        let coins = adventure.game().party().coins(adventure.hero).to_string();
        Self { question, coins, needs_focus: true }
    }
}

/// An RPG game in the window: its session, and the player's place in its screens.
pub(crate) struct AdventureScreen {
    pub session: Session<Rpg>,
    /// The screen that the last frame showed.
    pub(super) shown: Subscreen,
    /// The hero who acts, shops or shows the bag.
    pub(super) hero: HeroId,
    pub(super) choices: BattleChoices,
    pub(super) reachable_sites: ReachableSites,
    /// The mouse has moved since the last key, so what it rests on counts as pointed at.
    pub(super) points_with_mouse: bool,
    pub(super) found_gear: Option<FoundGear>,
    /// The index of the chosen card on the screen that offers perks or found gear.
    pub(super) pick: Option<usize>,
    pub(super) exit: AdventureExit,
    /// The chosen line of the market or the bag.
    pub(super) line: ItemCursor,
    pub(super) market_tab: MarketTab,
    pub(super) bag_is_open: bool,
    pub(super) autopilot: Option<Autopilot>,
    /// The result of the last battle, until the player dismisses it.
    pub(super) summary: Option<BattleReport>,
    pub(super) dialog_state: Option<OpenDialog>,
}

impl AdventureScreen {
    pub(crate) fn new(play: Play<Rpg>, shell: &mut Shell) -> Self {
        let mut adventure = Self {
            shown: Subscreen::Grid,
            hero: HeroId(0),
            choices: Default::default(),
            reachable_sites: ReachableSites::of(play.run.game()),
            points_with_mouse: false,
            found_gear: None,
            pick: None,
            exit: AdventureExit::ToSetup,
            line: ItemCursor::TOP,
            market_tab: MarketTab::Buy,
            bag_is_open: false,
            autopilot: None,
            summary: None,
            dialog_state: None,
            session: Session::new(play, shell),
        };
        let ctx = &shell.ctx;
        adventure.session.scene.event_log = EventLog::of(ctx, &adventure.session.play().run);
        let at = adventure.game().at();
        adventure.session.scene.map_view.effects.ring(ctx, at, theme::Palette::of(ctx).blue);
        adventure.refresh_orders();
        adventure
    }

    pub(crate) fn game(&self) -> &Rpg {
        self.session.game()
    }

    pub(crate) fn stop_autopilot(&mut self) {
        self.autopilot = None;
    }

    /// Stops the autopilot, and records a score that is still unnamed.
    pub(crate) fn go_out_of_view(&mut self, shell: &mut Shell) {
        self.stop_autopilot();
        self.session.go_out_of_view(shell);
    }

    /// Returns the game if the player can continue it later, which a playtest never is.
    pub(crate) fn leave(mut self, shell: &mut Shell) -> Option<Play<Rpg>> {
        self.go_out_of_view(shell);
        let run = &self.session.play().run;
        let is_under_way = run.game().outcome() == Outcome::Playing && !run.actions().is_empty();
        (is_under_way && !self.session.is_playtest).then(|| self.session.play().clone())
    }

    pub(super) fn screen(&self) -> Subscreen {
        match self.game().phase() {
            _ if self.summary.is_some() => Subscreen::Summary,
            Phase::Victory => Subscreen::Victory,
            Phase::Over(_) => Subscreen::Over,
            _ if self.bag_is_open => Subscreen::Bag,
            _ if self.found_gear.is_some() => Subscreen::Pick,
            Phase::Choosing(_) => Subscreen::Pick,
            Phase::Grid => Subscreen::Grid,
            Phase::Market => Subscreen::Market,
            Phase::Battle(_) => Subscreen::Battle,
        }
    }

    /// In a battle, chooses a hero who may act, and brings the choices up to date.
    pub(super) fn refresh_orders(&mut self) {
        let game = self.session.game();
        let Some(battle) = game.battle() else { return };
        if game.check_turn(self.hero).is_err() {
            self.hero = battle.waiting(game.party()).next().unwrap_or_default();
        }
        self.choices.refresh(game, battle);
    }
}
