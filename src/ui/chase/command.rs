//! What the player can ask for during a chase, and by which key.

use egui::Key;

use crate::engine::chase::Move;
use crate::i18n::t;
use crate::ui::kit::board::Zoom;
use crate::ui::kit::control::{Control, keyed};
use crate::ui::kit::icons;
use crate::ui::kit::keys::{Press, ctrl, plain};
use crate::ui::kit::widgets::Button;

/// Anything but a move that the player can ask for, by a button or a key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ChaseCommand {
    Hint,
    Undo,
    /// Shows or hides the monsters' next moves.
    NextMoves,
    Ghost,
    Retry,
    NewDeal,
    Save,
    GiveUp,
    Levels,
    Edit,
    BackToEditor,
    NextLevel,
    /// After a loss, plays a win from the last turn that was still winnable.
    WatchHow,
    /// After a loss, goes back to the last turn that was still winnable.
    RetryFromThere,
}

/// What a key press or a click means during a chase.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ChaseInput {
    Move(Move),
    Command(ChaseCommand),
    Zoom(Zoom),
}

impl ChaseInput {
    pub(crate) fn of(press: Press) -> Option<Self> {
        match press.direction() {
            Some(dir) => Some(Self::Move(Move::Step(dir))),
            None if press.key == Key::Space => Some(Self::Move(Move::Wait)),
            None => ChaseCommand::of(press, ChaseCommand::ALL)
                .map(Self::Command)
                .or(Zoom::of(press).map(Self::Zoom)),
        }
    }
}

impl ChaseCommand {
    pub(crate) const ALL: [Self; 14] = [
        Self::Hint,
        Self::Undo,
        Self::NextMoves,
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
}

impl Control for ChaseCommand {
    fn button(&self) -> Button {
        match self {
            Self::Hint => {
                keyed(plain(Key::H), icons::BULB, t!("chase-hint")).tip(t!("chase-assist-tip"))
            }
            Self::Undo => keyed(plain(Key::U), icons::UNDO, t!("undo"))
                .tip(t!("chase-undo-tip"))
                .second_key(ctrl(Key::Z))
                .repeating(),
            Self::NextMoves => keyed(plain(Key::M), icons::EYE, t!("chase-foresight"))
                .tip(t!("chase-foresight-tip")),
            Self::Ghost => {
                keyed(plain(Key::G), icons::GHOST, t!("chase-ghost")).tip(t!("chase-ghost-tip"))
            }
            Self::Retry => {
                keyed(plain(Key::R), icons::RETRY, t!("chase-retry")).tip(t!("chase-retry-tip"))
            }
            Self::NewDeal => {
                keyed(plain(Key::N), icons::DICE, t!("chase-new-deal")).tip(t!("chase-leave-tip"))
            }
            Self::Save => keyed(ctrl(Key::S), icons::SAVE, t!("chase-save")),
            Self::GiveUp => keyed(plain(Key::Escape), icons::FLAG, t!("chase-give-up")),
            Self::Levels => {
                keyed(plain(Key::L), icons::GRID, t!("chase-levels")).tip(t!("chase-leave-tip"))
            }
            Self::Edit => keyed(ctrl(Key::E), icons::BRUSH, t!("chase-edit")),
            Self::BackToEditor => keyed(plain(Key::F5), icons::BACK, t!("chase-back-to-editor")),
            Self::NextLevel => keyed(plain(Key::Enter), icons::NEXT, t!("chase-next-level")),
            Self::WatchHow => {
                keyed(plain(Key::V), icons::PLAY, t!("chase-watch-how")).tip(t!("chase-watch-tip"))
            }
            Self::RetryFromThere => keyed(plain(Key::T), icons::UNDO, t!("chase-retry-from-there")),
        }
    }
}
