//! Carries out the panel's commands.

use std::sync::Arc;

use egui::Context;

use super::analysis::{AnalysedDeal, DealAnalysisRequest};
use super::command::ProofCommand;
use super::proposals::Proposals;
use super::{ProofAction, ProofPanel};
use crate::engine::chase::Dealer;
use crate::engine::chase::design::{DesignGoal, DesignRequest, DifficultyTarget};
use crate::engine::chase::solver::{Difficulty, SolverVerdict};
use crate::engine::edit::DocumentEdit;
use crate::engine::map::Mask;
use crate::i18n::t;
use crate::ui::kit::control::Control;

impl ProofPanel {
    /// Returns why a command can't be used now, or `None` if it can.
    pub(super) fn refusal(&self, command: ProofCommand) -> Option<String> {
        use ProofCommand::*;
        if command == More || command == WhatIf && self.overlays.what_if {
            return None;
        }
        let Some(deal) = self.deal() else { return Some(t!("proof-working")) };
        match (command, &deal.verdict) {
            (NextDeal | FairDeal | Pin | Pieces, _) if deal.is_fixed => {
                Some(t!("chase-deal-is-fixed"))
            }
            (Apply, _) if self.proposals.as_ref().and_then(Proposals::chosen).is_none() => {
                Some(t!("design-none-yet"))
            }
            (Walked, _) if self.playtest.is_none() => Some(t!("proof-not-walked")),
            (Mend, SolverVerdict::Winnable(_)) if deal.is_fixed || self.has_own_seed() => {
                Some(t!("design-needless"))
            }
            (Harder, _) if deal.start().position().monsters().next().is_none() => {
                Some(t!("design-no-monsters"))
            }
            (Easier | Harder, SolverVerdict::Winnable(_))
                if target_difficulty(command, deal).is_none() =>
            {
                Some(t!("design-at-the-end"))
            }
            (PlayFromHere, SolverVerdict::Winnable(_)) if self.turn + 1 == deal.turns.len() => {
                Some(t!("chase-refused-over"))
            }
            (Route | TurnBack | TurnForward | PlayFromHere | Catches | Easier | Harder, _)
                if !deal.is_winnable() =>
            {
                Some(t!("proof-no-route"))
            }
            (NextRoute, _) if deal.shortest_routes().len() < 2 => Some(t!("proof-no-other-route")),
            (CloseShortcut, _) if self.shortcut().is_none() => Some(t!("shortcut-none")),
            (TakeShorterRoute, _) if self.shorter_than_stored().is_none() => {
                Some(t!("proof-no-shorter-route"))
            }
            _ => None,
        }
    }

    /// Carries out a command that was not refused, and returns what the editor must do for it.
    /// Proposals leave the `locked` cells as they are.
    pub(super) fn run_command(
        &mut self,
        ctx: &Context,
        command: ProofCommand,
        locked: Option<&Mask>,
    ) -> Option<ProofAction> {
        use ProofCommand::{
            Catches, FairDeal, More, NextDeal, NextRoute, Pieces, Route, TurnBack, TurnForward,
        };
        let is_in_details = matches!(
            command,
            NextDeal | FairDeal | Pieces | Route | NextRoute | Catches | TurnBack | TurnForward
        );
        if command == More {
            self.is_expanded = !self.is_expanded;
        } else if is_in_details {
            self.is_expanded = true;
        }
        if command == ProofCommand::WhatIf {
            self.overlays.what_if ^= true;
        }
        let deal = self.deal()?;
        let (next, last_turn) = (deal.seed.after(1), deal.turns.len() - 1);
        match command {
            ProofCommand::More | ProofCommand::WhatIf => {}
            ProofCommand::Mend
            | ProofCommand::Easier
            | ProofCommand::Harder
            | ProofCommand::CloseShortcut => self.proposals = self.propose(ctx, command, locked),
            ProofCommand::NextProposal => self.proposals.as_mut()?.choose_by(1),
            ProofCommand::PreviousProposal => self.proposals.as_mut()?.choose_by(-1),
            ProofCommand::Dismiss => self.proposals = None,
            ProofCommand::Apply => {
                return Some(ProofAction::Edit(DocumentEdit::ReplaceMap(Arc::clone(
                    &self.proposals.take()?.chosen()?.proposal.map,
                ))));
            }
            ProofCommand::Pin => {
                return Some(ProofAction::Edit(DocumentEdit::ReplaceMap(
                    deal.solver.dealer().pinned_level(deal.seed).map,
                )));
            }
            ProofCommand::Play => return Some(ProofAction::Play(deal.seed, Vec::new())),
            ProofCommand::PlayFromHere => {
                return Some(ProofAction::Play(deal.seed, deal.shown_moves[..self.turn].to_vec()));
            }
            ProofCommand::Catches => self.overlays.catches ^= true,
            ProofCommand::Walked => self.overlays.walked ^= true,
            ProofCommand::ShowCause => {
                let SolverVerdict::Unwinnable(reason) = &deal.verdict else { return None };
                let cell = reason.cells()[self.cause_visits % reason.cells().len()];
                self.cause_visits += 1;
                return Some(ProofAction::Reveal(cell));
            }
            ProofCommand::NextDeal | ProofCommand::FairDeal => {
                let is_fair = command == ProofCommand::FairDeal;
                self.request_deal(if is_fair {
                    DealAnalysisRequest::Fair(next)
                } else {
                    DealAnalysisRequest::Exact(next)
                });
                self.overlays.hides_pieces = false;
            }
            ProofCommand::Pieces => self.overlays.hides_pieces ^= true,
            ProofCommand::Route => self.overlays.route ^= true,
            ProofCommand::NextRoute => {
                self.route_index = (self.route_index + usize::from(self.overlays.route))
                    % deal.shortest_routes().len();
                self.overlays.route = true;
            }
            ProofCommand::TakeShorterRoute => {
                let route = self.shorter_than_stored()?.clone();
                return Some(ProofAction::Edit(DocumentEdit::SetRoute(route)));
            }
            ProofCommand::TurnBack | ProofCommand::TurnForward => {
                let step = if command == ProofCommand::TurnForward { 1 } else { -1 };
                self.turn = self.turn.saturating_add_signed(step).min(last_turn);
                self.overlays.route = true;
            }
        }
        None
    }

    /// Starts the search for proposals for `Mend`, `CloseShortcut`, `Easier` or `Harder`.
    fn propose(
        &self,
        ctx: &Context,
        command: ProofCommand,
        locked: Option<&Mask>,
    ) -> Option<Proposals> {
        let deal = self.deal()?;
        let drawing = Arc::clone(deal.start().map());
        let (dealer, aim, seed) = match command {
            ProofCommand::Mend if self.has_own_seed() => (
                Dealer::new(deal.solver.dealer().pinned_level(deal.seed)).ok()?,
                DesignGoal::Mend,
                deal.seed,
            ),
            ProofCommand::CloseShortcut => (
                deal.solver.dealer().clone(),
                DesignGoal::CloseShortcut(self.shortcut()?.makers),
                deal.seed,
            ),
            ProofCommand::Mend => {
                (deal.solver.dealer().clone(), DesignGoal::Mend, Default::default())
            }
            _ => (
                deal.solver.dealer().clone(),
                DesignGoal::Tune(target_difficulty(command, deal)?),
                deal.seed,
            ),
        };
        let before =
            deal.rating.as_ref().filter(|_| aim != DesignGoal::Mend).map(|it| it.difficulty);
        let request =
            DesignRequest { locked: locked.cloned(), ..DesignRequest::new(dealer, aim, seed) };
        Some(Proposals::start(ctx, command.label(), request, drawing, before))
    }
}

/// Returns the difficulty that `Easier` or `Harder` aims for. It is `None` if the deal has no
/// rating, or is already at that end of the scale.
fn target_difficulty(command: ProofCommand, deal: &AnalysedDeal) -> Option<DifficultyTarget> {
    let end =
        if command == ProofCommand::Harder { Difficulty::HARDEST } else { Difficulty::default() };
    DifficultyTarget::towards(end, deal.rating.as_ref()?.difficulty)
}
