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
        buttons.row(ui, &[ProofCommand::Route, ProofCommand::Catches]);
    } else {
        buttons.row(ui, &[ProofCommand::Pieces, ProofCommand::Route, ProofCommand::Catches]);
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
        let examples = deal.shortest_routes().len();
        if examples > 1 {
            ui.horizontal(|ui| {
                buttons.show(ui, ProofCommand::NextRoute, |button| button);
                widgets::caption(
                    ui,
                    t!("proof-route-of", route = buttons.panel.route_index + 1, all = examples),
                );
            });
        }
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
}
