//! What the player can ask for during a chase, and by which key.

use egui::{Key, KeyboardShortcut};

use crate::engine::chase::Move;
use crate::i18n::t;
use crate::ui::kit::board::Zoom;
use crate::ui::kit::icons::{self, Icon};
use crate::ui::kit::keys::{self, Press};
use crate::ui::kit::widgets::Button;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    Hint,
    Undo,
    Foresight,
    Ghost,
    Retry,
    NewDeal,
    Save,
    GiveUp,
    Levels,
    Edit,
    BackToEditor,
    NextLevel,
    WatchHow,
    RetryFromThere,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Input {
    Move(Move),
    Command(Command),
    Zoom(Zoom),
}

impl Input {
    pub(crate) fn of(press: Press) -> Option<Self> {
        let command = || Command::ALL.into_iter().find(|command| press.is(command.key()));
        match press.direction() {
            Some(dir) => Some(Self::Move(Move::Step(dir))),
            None if press.key == Key::Space => Some(Self::Move(Move::Wait)),
            None if press.is(keys::ctrl(Key::Z)) => Some(Self::Command(Command::Undo)),
            None => command()
                .filter(|command| !press.repeat || *command == Command::Undo)
                .map(Self::Command)
                .or(Zoom::of(press).map(Self::Zoom)),
        }
    }
}

impl Command {
    pub(crate) const ALL: [Self; 14] = [
        Self::Hint,
        Self::Undo,
        Self::Foresight,
        Self::Ghost,
        Self::Retry,
        Self::NewDeal,
        Self::Save,
        Self::GiveUp,
        Self::Levels,
        Self::Edit,
        Self::BackToEditor,
        Self::NextLevel,
        Self::WatchHow,
        Self::RetryFromThere,
    ];

    pub(crate) fn key(self) -> KeyboardShortcut {
        self.details().0
    }

    pub(crate) fn label(self) -> String {
        self.details().2
    }

    pub(crate) fn button(self) -> Button {
        let (key, icon, label) = self.details();
        let button = Button::new(label).icon(icon).key(key);
        match self {
            Self::Hint | Self::Undo | Self::RetryFromThere => button.tip(t!("chase-assist-tip")),
            Self::Foresight => button.tip(t!("chase-foresight-tip")),
            Self::Ghost => button.tip(t!("chase-ghost-tip")),
            Self::Retry | Self::NewDeal | Self::Levels => button.tip(t!("chase-leave-tip")),
            _ => button,
        }
    }

    fn details(self) -> (KeyboardShortcut, Icon, String) {
        use keys::{ctrl, plain};
        match self {
            Self::Hint => (plain(Key::H), icons::BULB, t!("chase-hint")),
            Self::Undo => (plain(Key::U), icons::UNDO, t!("undo")),
            Self::Foresight => (plain(Key::M), icons::EYE, t!("chase-foresight")),
            Self::Ghost => (plain(Key::G), icons::GHOST, t!("chase-ghost")),
            Self::Retry => (plain(Key::R), icons::RETRY, t!("chase-retry")),
            Self::NewDeal => (plain(Key::N), icons::DICE, t!("chase-new-deal")),
            Self::Save => (ctrl(Key::S), icons::SAVE, t!("chase-save")),
            Self::GiveUp => (plain(Key::Escape), icons::FLAG, t!("chase-give-up")),
            Self::Levels => (plain(Key::L), icons::GRID, t!("chase-levels")),
            Self::Edit => (ctrl(Key::E), icons::BRUSH, t!("chase-edit")),
            Self::BackToEditor => (plain(Key::F5), icons::BACK, t!("chase-back-to-editor")),
            Self::NextLevel => (plain(Key::Enter), icons::NEXT, t!("chase-next-level")),
            Self::WatchHow => (plain(Key::V), icons::PLAY, t!("chase-watch-how")),
            Self::RetryFromThere => (plain(Key::T), icons::UNDO, t!("chase-retry-from-there")),
        }
    }
}
