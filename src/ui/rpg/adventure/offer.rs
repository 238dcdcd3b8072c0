//! What the player can ask for. A screen lists its offers once, for both its buttons and its keys.

use egui::{KeyboardShortcut, Ui};

use super::autopilot::AutopilotTask;
use crate::engine::rpg::{Action, HeroId, Rpg, Tier};
use crate::ui::kit::control::Control;
use crate::ui::kit::widgets::Button;

pub(crate) mod key {
    use egui::{Key, KeyboardShortcut};

    use crate::ui::kit::keys::{ctrl, plain};

    pub(crate) const CONFIRM: KeyboardShortcut = plain(Key::Enter);
    pub(crate) const BACK: KeyboardShortcut = plain(Key::Escape);
    pub(crate) const EXPLORE: KeyboardShortcut = plain(Key::Space);
    pub(crate) const TO_MARKET: KeyboardShortcut = plain(Key::M);
    pub(crate) const BAG: KeyboardShortcut = plain(Key::I);
    pub(crate) const PASS_COINS: KeyboardShortcut = plain(Key::C);
    pub(crate) const BUY_ONLY: KeyboardShortcut = plain(Key::B);
    pub(crate) const BORROW: KeyboardShortcut = plain(Key::P);
    pub(crate) const AUTO_FIGHT: KeyboardShortcut = plain(Key::F);
    pub(crate) const GIVE_UP: KeyboardShortcut = plain(Key::G);
    pub(crate) const PLAY_ON: KeyboardShortcut = plain(Key::P);
    pub(crate) const SAME_TIER: KeyboardShortcut = plain(Key::R);
    pub(crate) const RETIRE: KeyboardShortcut = plain(Key::R);
    pub(crate) const SAVE: KeyboardShortcut = ctrl(Key::S);
    pub(crate) const NEW_GAME: KeyboardShortcut = ctrl(Key::N);
    pub(crate) const EDITOR: KeyboardShortcut = plain(Key::F5);
    /// The keys that choose the heroes, in party order.
    pub(crate) const HEROES: [Key; 3] = [Key::Num1, Key::Num2, Key::Num3];
}

/// Something that a key or a button asks for. `input` carries it out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum AdventureCommand {
    Do(Action),
    /// Collects this many coins from the other heroes, for the chosen one.
    Borrow(u32),
    Choose(HeroId),
    /// This hero puts on what was just found.
    Take(HeroId),
    /// Chooses the next of the sites that the party can reach.
    NextSite,
    Run(AutopilotTask),
    StopAutopilot,
    OpenBag,
    CloseBag,
    /// Closes the summary of a battle, or leaves found gear in the bag.
    Dismiss,
    Ask(AdventureDialog),
    Save,
    Quit,
    NewGame,
    BackToEditor,
    /// Starts a new game with the same party and floors, and another seed.
    Again(Tier),
}

/// The dialogs that a command can open.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum AdventureDialog {
    GiveUp,
    PassCoins,
    AutoFight,
    Descend,
}

/// A command with the button that it has on this screen.
#[derive(Clone)]
pub(crate) struct OfferedCommand {
    pub command: AdventureCommand,
    pub button: Button,
}

impl Control for OfferedCommand {
    fn button(&self) -> Button {
        self.button.clone()
    }
}

impl OfferedCommand {
    pub(crate) fn new(button: Button, key: KeyboardShortcut, command: AdventureCommand) -> Self {
        Self { command, button: button.shown_key(key) }
    }

    /// Offers an action of the game. Its button is disabled, with the reason, if the rules refuse
    /// it.
    pub(crate) fn of_action(
        button: Button,
        key: KeyboardShortcut,
        action: Action,
        game: &Rpg,
    ) -> Self {
        let refusal = game.check(action).err().map(|refusal| refusal.to_string());
        Self::new(button, key, AdventureCommand::Do(action)).refused(refusal)
    }

    pub(crate) fn refused(self, refusal: Option<String>) -> Self {
        Self { button: self.button.disabled_because(refusal), ..self }
    }
}

/// Shows the buttons side by side, and returns the command of one that was clicked.
pub(crate) fn buttons(
    ui: &mut Ui,
    offers: impl IntoIterator<Item = OfferedCommand>,
) -> Option<AdventureCommand> {
    let clicked = |OfferedCommand { command, button }| button.clicked(ui).then_some(command);
    offers.into_iter().filter_map(clicked).last()
}
