//! What the player can ask for. A screen lists its offers once, for both its buttons and its keys.

use egui::{KeyboardShortcut, Ui};

use super::autopilot::Errand;
use super::questions::Question;
use crate::engine::rpg::{Action, HeroId, Rpg};
use crate::ui::widgets::Button;

pub mod key {
    use egui::{Key, KeyboardShortcut};

    use crate::ui::keys::{ctrl, plain};

    pub const CONFIRM: KeyboardShortcut = plain(Key::Enter);
    pub const BACK: KeyboardShortcut = plain(Key::Escape);
    pub const EXPLORE: KeyboardShortcut = plain(Key::Space);
    pub const TO_MARKET: KeyboardShortcut = plain(Key::M);
    pub const BAG: KeyboardShortcut = plain(Key::I);
    pub const PASS_COINS: KeyboardShortcut = plain(Key::C);
    pub const BUY_ONLY: KeyboardShortcut = plain(Key::B);
    pub const BORROW: KeyboardShortcut = plain(Key::P);
    pub const AUTO_FIGHT: KeyboardShortcut = plain(Key::F);
    pub const GIVE_UP: KeyboardShortcut = plain(Key::G);
    pub const PLAY_ON: KeyboardShortcut = plain(Key::P);
    pub const RETIRE: KeyboardShortcut = plain(Key::R);
    pub const SAVE: KeyboardShortcut = ctrl(Key::S);
    pub const NEW_GAME: KeyboardShortcut = ctrl(Key::N);
    pub const EDITOR: KeyboardShortcut = plain(Key::F5);
    /// In party order.
    pub const HEROES: [Key; 3] = [Key::Num1, Key::Num2, Key::Num3];
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Command {
    Do(Action),
    /// Collects so many coins from the others, for the chosen hero.
    Borrow(u32),
    Choose(HeroId),
    Run(Errand),
    Halt,
    OpenBag,
    CloseBag,
    /// Leaves the summary of a battle.
    MoveOn,
    Ask(Question),
    Save,
    NewGame,
}

pub struct Offer {
    pub command: Command,
    pub key: KeyboardShortcut,
    pub refusal: Option<String>,
    button: Button,
}

impl Offer {
    pub fn new(button: Button, key: KeyboardShortcut, command: Command) -> Self {
        Self { command, key, refusal: None, button }
    }

    /// One that the rules may refuse.
    pub fn of_action(button: Button, key: KeyboardShortcut, action: Action, game: &Rpg) -> Self {
        let refusal = game.check(action).err().map(|refusal| refusal.to_string());
        Self::new(button, key, Command::Do(action)).refused(refusal)
    }

    pub fn refused(self, refusal: Option<String>) -> Self {
        Self { refusal, ..self }
    }
}

/// Their buttons, side by side. Gives the command of one that was clicked.
pub fn buttons(ui: &mut Ui, offers: impl IntoIterator<Item = Offer>) -> Option<Command> {
    let clicked = |Offer { command, key, refusal, button }| {
        button.shown_key(key).disabled_because(refusal).clicked(ui).then_some(command)
    };
    offers.into_iter().filter_map(clicked).last()
}
