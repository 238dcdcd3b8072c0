//! The commands of the proof panel, with their labels and keys.

use egui::Key;

use crate::i18n::t;
use crate::ui::kit::control::{Control, keyed};
use crate::ui::kit::icons;
use crate::ui::kit::keys::{ctrl, plain, shift};
use crate::ui::kit::widgets::Button;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ProofCommand {
    /// Proposes changes that make the level winnable.
    Mend,
    Easier,
    Harder,
    /// Expands or collapses the panel's details.
    More,
    /// Goes to the next of the cells that make the deal unwinnable.
    ShowCause,
    NextDeal,
    /// Shows the next deal that can be won.
    FairDeal,
    /// Draws the deal's pieces on the map, which makes it a fixed level.
    Pin,
    Play,
    Pieces,
    Route,
    /// Shows the next of the different shortest routes.
    NextRoute,
    /// Shows or hides what each edit of a single cell would do.
    WhatIf,
    /// Proposes walls after which no win is shorter than the maker's last playtest.
    CloseShortcut,
    /// Stores the solver's win as the level's route, because it is shorter than the stored one.
    TakeShorterRoute,
    TurnBack,
    TurnForward,
    PlayFromHere,
    /// Shows or hides where the simulated players got caught.
    Catches,
    /// Shows or hides Potter's path in the last playtest.
    Walked,
    Apply,
    NextProposal,
    PreviousProposal,
    Dismiss,
}

impl ProofCommand {
    /// The commands that are on offer while there are no proposals.
    pub(crate) const ALL: [Self; 20] = [
        Self::Mend,
        Self::Easier,
        Self::Harder,
        Self::More,
        Self::ShowCause,
        Self::NextDeal,
        Self::FairDeal,
        Self::Pin,
        Self::Play,
        Self::Pieces,
        Self::Route,
        Self::NextRoute,
        Self::WhatIf,
        Self::CloseShortcut,
        Self::TakeShorterRoute,
        Self::TurnBack,
        Self::TurnForward,
        Self::PlayFromHere,
        Self::Catches,
        Self::Walked,
    ];
    /// These take the place of the others while there are proposals.
    pub(crate) const FOR_PROPOSALS: [Self; 4] =
        [Self::Apply, Self::NextProposal, Self::PreviousProposal, Self::Dismiss];
}

impl Control for ProofCommand {
    fn button(&self) -> Button {
        match self {
            Self::Mend => {
                keyed(plain(Key::U), icons::WAND, t!("design-mend")).tip(t!("design-mend-tip"))
            }
            Self::Easier => {
                keyed(shift(Key::H), icons::MINUS, t!("design-easier")).tip(t!("design-tune-tip"))
            }
            Self::Harder => {
                keyed(plain(Key::H), icons::PLUS, t!("design-harder")).tip(t!("design-tune-tip"))
            }
            Self::More => {
                Button::new(t!("proof-more")).key(plain(Key::Q)).tip(t!("proof-more-tip"))
            }
            Self::PlayFromHere => keyed(ctrl(Key::Enter), icons::PLAY, t!("proof-play-from-here")),
            Self::Catches => {
                Button::new(t!("proof-catches")).key(plain(Key::A)).tip(t!("proof-catches-tip"))
            }
            Self::Walked => {
                Button::new(t!("proof-walked")).key(plain(Key::S)).tip(t!("proof-walked-tip"))
            }
            Self::Apply => keyed(plain(Key::Enter), icons::TICK, t!("design-apply")),
            Self::NextProposal => keyed(plain(Key::ArrowDown), icons::NEXT, t!("design-next"))
                .second_key(plain(Key::ArrowRight)),
            Self::PreviousProposal => {
                keyed(plain(Key::ArrowUp), icons::BACK, t!("design-previous"))
                    .second_key(plain(Key::ArrowLeft))
            }
            Self::Dismiss => Button::new(t!("cancel")).key(plain(Key::Escape)),
            Self::ShowCause => keyed(plain(Key::L), icons::EYE, t!("proof-blame")),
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
            Self::NextRoute => keyed(shift(Key::V), icons::NEXT, t!("proof-next-route")),
            Self::WhatIf => keyed(plain(Key::T), icons::BULB, t!("what-if")).tip(t!("what-if-tip")),
            Self::CloseShortcut => keyed(shift(Key::U), icons::WAND, t!("shortcut-close"))
                .tip(t!("shortcut-close-tip")),
            Self::TakeShorterRoute => keyed(shift(Key::K), icons::TICK, t!("proof-take-route"))
                .tip(t!("proof-take-route-tip")),
            Self::TurnBack => {
                keyed(plain(Key::Comma), icons::BACK, t!("proof-turn-back")).repeating()
            }
            Self::TurnForward => {
                keyed(plain(Key::Period), icons::NEXT, t!("proof-turn-on")).repeating()
            }
        }
    }
}
