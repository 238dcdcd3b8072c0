//! The part of the panel that "More" expands: the switches of the overlays, other deals and the
//! survey.

use egui::{Slider, Ui};

use super::analysis::AnalysedDeal;
use super::buttons::CommandButtons;
use super::command::ProofCommand;
use super::survey_chart;
use crate::engine::chase::solver::Rating;
use crate::i18n::t;
use crate::ui::kit::theme::{CONTROL_HEIGHT, GAP};
use crate::ui::kit::widgets::{self, Button};

pub(super) fn show(
    ui: &mut Ui,
    deal: &AnalysedDeal,
    buttons: &mut CommandButtons,
    turn: &mut usize,
) {
    overlay_controls(ui, deal, buttons, turn);
    if !deal.is_fixed {
        buttons.row(ui, &[ProofCommand::NextDeal, ProofCommand::FairDeal]);
        buttons.row(ui, &[ProofCommand::Play, ProofCommand::Pin]);
        let survey = buttons.panel.survey.as_ref();
        match survey.and_then(|it| it.job.peek()) {
            Some(Err(failed)) => drop(ui.weak(failed.to_string())),
            _ => survey_chart::show(ui, &survey.map(|it| it.so_far()).unwrap_or_default()),
        }
    }
}

fn overlay_controls(
    ui: &mut Ui,
    deal: &AnalysedDeal,
    buttons: &mut CommandButtons,
    turn: &mut usize,
) {
    let overlays = buttons.panel.overlays;
    if deal.is_fixed {
        buttons.row(ui, &[ProofCommand::Route, ProofCommand::Traps, ProofCommand::Catches]);
    } else {
        buttons.row(ui, &[ProofCommand::Pieces, ProofCommand::Route]);
        buttons.row(ui, &[ProofCommand::Traps, ProofCommand::Catches]);
    }
    if overlays.route && deal.is_winnable() {
        let last = deal.turns.len() - 1;
        ui.horizontal(|ui| {
            buttons.show(ui, ProofCommand::TurnBack, Button::compact);
            ui.spacing_mut().slider_width = ui.available_width() - CONTROL_HEIGHT - GAP;
            let slider = Slider::new(turn, 0..=last).show_value(false).smart_aim(false);
            ui.add(slider).accessible_name(t!("proof-turn"));
            buttons.show(ui, ProofCommand::TurnForward, Button::compact);
        });
        ui.horizontal(|ui| {
            buttons.show(ui, ProofCommand::PlayFromHere, |button| button);
            widgets::caption(ui, t!("proof-turn-of", turn = *turn, turns = last));
        });
    }
    if let Some(rating) = deal.rating.as_ref().filter(|_| overlays.catches) {
        widgets::caption(
            ui,
            t!(
                "proof-catches-found",
                caught = rating.catches.values().sum::<u32>(),
                games = Rating::GAMES
            ),
        );
    }
    if let Some(traps) = deal.traps.as_ref().filter(|_| overlays.traps) {
        let text = match traps.peek() {
            None => t!("proof-traps-working"),
            Some(Err(failed)) => failed.to_string(),
            Some(Ok(Ok(cells))) if cells.is_empty() => t!("proof-no-traps"),
            Some(Ok(Ok(cells))) => t!("proof-traps-found", cells = cells.len()),
            Some(Ok(Err(limit))) => limit.to_string(),
        };
        widgets::caption(ui, text);
    }
}
