//! Carries out the panel's commands.

use std::sync::Arc;

use egui::Context;

use super::command::Command;
use super::proposals::Proposals;
use super::study::{Deal, Wanted};
use super::{ProofAction, ProofPanel};
use crate::engine::chase::Dealer;
use crate::engine::chase::design::{DesignGoal, DesignRequest, DifficultyTarget};
use crate::engine::chase::solver::{Difficulty, LossReason, SolverVerdict};
use crate::engine::edit::Mask;
use crate::i18n::t;
use crate::ui::kit::control::Control;

impl ProofPanel {
    /// Why a command can't be used now.
    pub(super) fn refusal(&self, command: Command) -> Option<String> {
        use Command::*;
        if command == More {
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
            (Walked, _) if self.walked.is_empty() => Some(t!("proof-not-walked")),
            (Mend, SolverVerdict::Winnable(_)) if deal.is_fixed || self.has_own_seed() => {
                Some(t!("design-needless"))
            }
            (Harder, _) if deal.start().position().monsters().next().is_none() => {
                Some(t!("design-no-monsters"))
            }
            (Easier | Harder, SolverVerdict::Winnable(_)) if band(command, deal).is_none() => {
                Some(t!("design-at-the-end"))
            }
            (PlayFromHere, SolverVerdict::Winnable(_)) if self.turn + 1 == deal.turns.len() => {
                Some(t!("chase-refused-over"))
            }
            (Route | TurnBack | TurnOn | PlayFromHere | Catches | Easier | Harder, _)
                if !deal.is_winnable() =>
            {
                Some(t!("proof-no-route"))
            }
            (Traps, SolverVerdict::Unwinnable(reason))
                if !matches!(reason, LossReason::Traal(_) | LossReason::Monsters(_)) =>
            {
                Some(t!("proof-all-traps"))
            }
            _ => None,
        }
    }

    pub(super) fn obey(
        &mut self,
        ctx: &Context,
        command: Command,
        held: Option<&Mask>,
    ) -> Option<ProofAction> {
        use Command::{Catches, FairDeal, More, NextDeal, Pieces, Route, Traps, TurnBack, TurnOn};
        let is_folded_away = matches!(
            command,
            NextDeal | FairDeal | Pieces | Route | Traps | Catches | TurnBack | TurnOn
        );
        self.is_unfolded = is_folded_away || self.is_unfolded != (command == More);
        let deal = self.deal()?;
        let (next, last_turn) = (deal.seed.after(1), deal.turns.len() - 1);
        match command {
            Command::More => {}
            Command::Mend | Command::Easier | Command::Harder => {
                self.proposals = self.propose(ctx, command, held)
            }
            Command::NextProposal => self.proposals.as_mut()?.choose_next(),
            Command::Dismiss => self.proposals = None,
            Command::Apply => {
                return Some(ProofAction::Change(Arc::clone(
                    &self.proposals.take()?.chosen()?.proposal.map,
                )));
            }
            Command::Pin => {
                return Some(ProofAction::Change(deal.solver.dealer().pinned_level(deal.seed).map));
            }
            Command::Play => return Some(ProofAction::Play(deal.seed, Vec::new())),
            Command::PlayFromHere => {
                let SolverVerdict::Winnable(route) = &deal.verdict else { return None };
                return Some(ProofAction::Play(deal.seed, route.moves[..self.turn].to_vec()));
            }
            Command::Catches => self.layers.catches ^= true,
            Command::Walked => self.layers.walked ^= true,
            Command::Blame => {
                let SolverVerdict::Unwinnable(reason) = &deal.verdict else { return None };
                let cell = reason.cells()[self.blame_visits % reason.cells().len()];
                self.blame_visits += 1;
                return Some(ProofAction::Reveal(cell));
            }
            Command::NextDeal | Command::FairDeal => {
                let is_fair = command == Command::FairDeal;
                self.want(if is_fair { Wanted::Fair(next) } else { Wanted::Exact(next) });
                self.layers.hides_pieces = false;
            }
            Command::Pieces => self.layers.hides_pieces ^= true,
            Command::Route => self.layers.route ^= true,
            Command::Traps => self.layers.traps ^= true,
            Command::TurnBack | Command::TurnOn => {
                let step = if command == Command::TurnOn { 1 } else { -1 };
                self.turn = self.turn.saturating_add_signed(step).min(last_turn);
                self.layers.route = true;
            }
        }
        None
    }

    fn propose(&self, ctx: &Context, command: Command, held: Option<&Mask>) -> Option<Proposals> {
        let deal = self.deal()?;
        let drawing = Arc::clone(deal.start().map());
        let (dealer, aim, seed) = match command {
            Command::Mend if self.has_own_seed() => (
                Dealer::new(deal.solver.dealer().pinned_level(deal.seed)).ok()?,
                DesignGoal::Mend,
                deal.seed,
            ),
            Command::Mend => (deal.solver.dealer().clone(), DesignGoal::Mend, Default::default()),
            _ => (deal.solver.dealer().clone(), DesignGoal::Tune(band(command, deal)?), deal.seed),
        };
        let before =
            deal.rating.as_ref().filter(|_| aim != DesignGoal::Mend).map(|it| it.difficulty);
        let request =
            DesignRequest { held: held.cloned(), ..DesignRequest::new(dealer, aim, seed) };
        Some(Proposals::start(ctx, command.label(), request, drawing, before))
    }
}

fn band(command: Command, deal: &Deal) -> Option<DifficultyTarget> {
    let end = if command == Command::Harder { Difficulty::HARDEST } else { Difficulty::default() };
    DifficultyTarget::towards(end, deal.rating.as_ref()?.difficulty)
}
