//! What can be asked of the proof panel, and by which key.

use egui::{Key, KeyboardShortcut};

use crate::i18n::t;
use crate::ui::kit::icons::{self, Icon};
use crate::ui::kit::keys::{self, Press};
use crate::ui::kit::widgets::Button;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    Blame,
    NextDeal,
    FairDeal,
    Pin,
    Play,
    Pieces,
    Route,
    Traps,
    TurnBack,
    TurnOn,
}

impl Command {
    pub(crate) const ALL: [Self; 10] = [
        Self::Blame,
        Self::NextDeal,
        Self::FairDeal,
        Self::Pin,
        Self::Play,
        Self::Pieces,
        Self::Route,
        Self::Traps,
        Self::TurnBack,
        Self::TurnOn,
    ];

    pub(crate) fn of(press: Press) -> Option<Self> {
        let repeats = |command: &Self| matches!(command, Self::TurnBack | Self::TurnOn);
        let command = Self::ALL.into_iter().find(|command| press.is(command.key()));
        command.filter(|command| !press.repeat || repeats(command))
    }

    pub(crate) fn key(self) -> KeyboardShortcut {
        self.details().0
    }

    pub(crate) fn label(self) -> String {
        self.details().2
    }

    pub(crate) fn button(self) -> Button {
        let (key, icon, label) = self.details();
        let button = Button::new(label).key(key);
        let button = if let Some(icon) = icon { button.icon(icon) } else { button };
        match self {
            Self::NextDeal => button.tip(t!("proof-next-deal-tip")),
            Self::FairDeal => button.tip(t!("proof-fair-deal-tip")),
            Self::Pin => button.tip(t!("proof-pin-tip")),
            Self::Pieces => button.tip(t!("proof-pieces-tip")),
            Self::Route => button.tip(t!("proof-route-tip")),
            Self::Traps => button.tip(t!("proof-traps-tip")),
            _ => button,
        }
    }

    fn details(self) -> (KeyboardShortcut, Option<Icon>, String) {
        use keys::{plain, shift};
        match self {
            Self::Blame => (plain(Key::L), Some(icons::EYE), t!("proof-blame")),
            Self::NextDeal => (plain(Key::N), Some(icons::DICE), t!("proof-next-deal")),
            Self::FairDeal => (shift(Key::N), Some(icons::TICK), t!("proof-fair-deal")),
            Self::Pin => (plain(Key::K), Some(icons::FLAG), t!("proof-pin")),
            Self::Play => (shift(Key::F5), Some(icons::PLAY), t!("proof-play")),
            Self::Pieces => (plain(Key::D), None, t!("proof-pieces")),
            Self::Route => (plain(Key::V), None, t!("proof-route")),
            Self::Traps => (plain(Key::T), None, t!("proof-traps")),
            Self::TurnBack => (plain(Key::Comma), Some(icons::BACK), t!("proof-turn-back")),
            Self::TurnOn => (plain(Key::Period), Some(icons::NEXT), t!("proof-turn-on")),
        }
    }
}
