//! What is folded away under the verdict: other deals, the overlays and the odds.

use egui::{Slider, Ui};

use super::buttons::Buttons;
use super::command::Command;
use super::odds;
use super::study::Deal;
use crate::engine::chase::solver::Rating;
use crate::i18n::t;
use crate::ui::kit::theme::{CONTROL_HEIGHT, GAP};
use crate::ui::kit::widgets::{self, Button};

pub(super) fn show(ui: &mut Ui, deal: &Deal, buttons: &mut Buttons, turn: &mut usize) {
    layer_controls(ui, deal, buttons, turn);
    if !deal.is_fixed {
        buttons.row(ui, &[Command::NextDeal, Command::FairDeal]);
        buttons.row(ui, &[Command::Play, Command::Pin]);
        let survey = buttons.panel.survey.as_ref();
        match survey.and_then(|it| it.job.known()) {
            Some(Err(failed)) => drop(ui.weak(failed.to_string())),
            _ => odds::show(ui, &survey.map(|it| it.so_far()).unwrap_or_default()),
        }
    }
}

fn layer_controls(ui: &mut Ui, deal: &Deal, buttons: &mut Buttons, turn: &mut usize) {
    let layers = buttons.panel.layers;
    if deal.is_fixed {
        buttons.row(ui, &[Command::Route, Command::Traps, Command::Catches]);
    } else {
        buttons.row(ui, &[Command::Pieces, Command::Route]);
        buttons.row(ui, &[Command::Traps, Command::Catches]);
    }
    if layers.route && deal.is_winnable() {
        let last = deal.turns.len() - 1;
        ui.horizontal(|ui| {
            buttons.show(ui, Command::TurnBack, Button::compact);
            ui.spacing_mut().slider_width = ui.available_width() - CONTROL_HEIGHT - GAP;
            let slider = Slider::new(turn, 0..=last).show_value(false).smart_aim(false);
            ui.add(slider).accessible_name(t!("proof-turn"));
            buttons.show(ui, Command::TurnOn, Button::compact);
        });
        ui.horizontal(|ui| {
            buttons.show(ui, Command::PlayFromHere, |button| button);
            widgets::caption(ui, t!("proof-turn-of", turn = *turn, turns = last));
        });
    }
    if let Some(rating) = deal.rating.as_ref().filter(|_| layers.catches) {
        widgets::caption(
            ui,
            t!(
                "proof-catches-found",
                caught = rating.catches.values().sum::<u32>(),
                games = Rating::GAMES
            ),
        );
    }
    if let Some(traps) = deal.traps.as_ref().filter(|_| layers.traps) {
        let text = match traps.known() {
            None => t!("proof-traps-working"),
            Some(Err(failed)) => failed.to_string(),
            Some(Ok(Ok(cells))) if cells.is_empty() => t!("proof-no-traps"),
            Some(Ok(Ok(cells))) => t!("proof-traps-found", cells = cells.len()),
            Some(Ok(Err(limit))) => limit.to_string(),
        };
        widgets::caption(ui, text);
    }
}
