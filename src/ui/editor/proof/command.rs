//! What can be asked of the proof panel, and by which key.

use egui::Key;

use crate::i18n::t;
use crate::ui::kit::control::{Control, keyed};
use crate::ui::kit::icons::{self};
use crate::ui::kit::keys::{plain, shift};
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
}

impl Control for Command {
    fn button(&self) -> Button {
        match self {
            Self::Blame => keyed(plain(Key::L), icons::EYE, t!("proof-blame")),
            Self::NextDeal => keyed(plain(Key::N), icons::DICE, t!("proof-next-deal"))
                .tip(t!("proof-next-deal-tip")),
            Self::FairDeal => keyed(shift(Key::N), icons::TICK, t!("proof-fair-deal"))
                .tip(t!("proof-fair-deal-tip")),
            Self::Pin => {
                keyed(plain(Key::K), icons::FLAG, t!("proof-pin")).tip(t!("proof-pin-tip"))
            }
            Self::Play => keyed(shift(Key::F5), icons::PLAY, t!("proof-play")),
            Self::Pieces => {
                Button::new(t!("proof-pieces")).key(plain(Key::D)).tip(t!("proof-pieces-tip"))
            }
            Self::Route => {
                Button::new(t!("proof-route")).key(plain(Key::V)).tip(t!("proof-route-tip"))
            }
            Self::Traps => {
                Button::new(t!("proof-traps")).key(plain(Key::T)).tip(t!("proof-traps-tip"))
            }
            Self::TurnBack => {
                keyed(plain(Key::Comma), icons::BACK, t!("proof-turn-back")).repeating()
            }
            Self::TurnOn => keyed(plain(Key::Period), icons::NEXT, t!("proof-turn-on")).repeating(),
        }
    }
}
