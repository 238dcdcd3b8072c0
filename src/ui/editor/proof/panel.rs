//! The verdict and the controls, in the editor's side panel.

use egui::{Color32, Label, RichText, Slider, Ui, vec2};

use super::command::Command;
use super::study::{Deal, Finding};
use super::{ProofPanel, odds};
use crate::engine::chase::solver::{Limit, Verdict};
use crate::i18n::{remedy, t};
use crate::ui::kit::control::Control;
use crate::ui::kit::icons::{self, Icon};
use crate::ui::kit::theme::{self, CONTROL_HEIGHT, GAP, GAP_SMALL, Palette};
use crate::ui::kit::widgets::{self, Button};

const OUTDATED_OPACITY: f32 = 0.45;

impl ProofPanel {
    /// Gives the command of a button that was clicked.
    pub(super) fn panel(&mut self, ui: &mut Ui) -> Option<Command> {
        ui.horizontal(|ui| {
            ui.spacing_mut().interact_size.y = 0.0;
            ui.colored_label(Palette::of(ui).accent, t!("proof-title"));
            if self.wanted.is_some() {
                widgets::caption(ui, t!("proof-working"));
            } else if let Some(deal) = self.deal().filter(|deal| !deal.is_fixed) {
                widgets::caption(ui, t!("chase-seed", seed = deal.seed.to_string()));
            }
        });
        let mut turn = self.turn;
        let mut buttons = Buttons { panel: self, clicked: None };
        match self.finding.as_ref()? {
            Finding::MapHasErrors => drop(ui.weak(t!("proof-map-has-errors"))),
            Finding::Failed(failed) => {
                widgets::note(ui, icons::ERROR, Palette::of(ui).red, &failed.to_string())
            }
            Finding::TooBig(limit) => undecided(ui, *limit),
            Finding::Deal(deal) => {
                ui.scope(|ui| {
                    ui.multiply_opacity(if self.wanted.is_some() { OUTDATED_OPACITY } else { 1.0 });
                    verdict(ui, deal, &mut buttons);
                });
                deal_controls(ui, deal, &mut buttons);
                layer_controls(ui, deal, &mut buttons, &mut turn);
                if let Some(Err(failed)) = self.survey.as_ref().and_then(|it| it.job.known()) {
                    ui.weak(failed.to_string());
                } else if !deal.is_fixed {
                    odds::show(ui, &self.survey.as_ref().map(|it| it.so_far()).unwrap_or_default());
                }
            }
        }
        let clicked = buttons.clicked;
        self.turn = turn;
        clicked
    }
}

/// Draws commands as buttons, and remembers the one that was clicked.
struct Buttons<'a> {
    panel: &'a ProofPanel,
    clicked: Option<Command>,
}

impl Buttons<'_> {
    fn show(&mut self, ui: &mut Ui, command: Command, style: impl FnOnce(Button) -> Button) {
        if style(command.button()).disabled_because(self.panel.refusal(command)).clicked(ui) {
            self.clicked = Some(command);
        }
    }

    /// Buttons that share the width evenly.
    fn row(&mut self, ui: &mut Ui, commands: &[Command]) {
        let width = (ui.available_width() + GAP_SMALL) / commands.len() as f32 - GAP_SMALL;
        let layers = self.panel.layers;
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = GAP_SMALL;
            for &command in commands {
                self.show(ui, command, |button| {
                    let button = button.min_size(vec2(width.floor(), 0.0));
                    match command {
                        Command::Pieces => button.selected(layers.pieces),
                        Command::Route => button.selected(layers.route),
                        Command::Traps => button.selected(layers.traps),
                        _ => button,
                    }
                });
            }
        });
    }
}

fn badge(ui: &mut Ui, icon: Icon, color: Color32, headline: String, more: impl FnOnce(&mut Ui)) {
    let frame = theme::card(ui).fill(Palette::of(ui).tinted(color)).stroke((1.0, color));
    frame.inner_margin(GAP).show(ui, |ui| {
        ui.take_available_width();
        ui.horizontal(|ui| {
            icon.show(ui, color);
            ui.add(Label::new(RichText::new(headline).heading().color(color)).wrap());
        });
        more(ui);
    });
}

fn undecided(ui: &mut Ui, limit: Limit) {
    badge(ui, icons::HELP, Palette::of(ui).orange, t!("proof-undecided"), |ui| {
        ui.label(limit.to_string());
        widgets::caption(ui, t!("proof-still-plays"));
    });
}

fn verdict(ui: &mut Ui, deal: &Deal, buttons: &mut Buttons) {
    let palette = Palette::of(ui);
    match &deal.verdict {
        Verdict::Winnable(route) => {
            badge(ui, icons::TICK, palette.green, t!("proof-winnable", par = route.turns()), |_| {})
        }
        Verdict::Unwinnable(reason) => {
            badge(ui, icons::ERROR, palette.red, t!("proof-unwinnable"), |ui| {
                ui.label(reason.to_string());
                widgets::caption(ui, remedy(reason));
                buttons.show(ui, Command::Blame, |button| button);
            })
        }
        Verdict::Undecided(limit) => undecided(ui, *limit),
    }
    if let Some(unfair) = &deal.unfair {
        widgets::note(ui, icons::WARNING, palette.orange, &unfair.to_string());
    }
}

fn deal_controls(ui: &mut Ui, deal: &Deal, buttons: &mut Buttons) {
    if !deal.is_fixed {
        buttons.row(ui, &[Command::NextDeal, Command::FairDeal]);
        buttons.row(ui, &[Command::Play, Command::Pin]);
    }
}

fn layer_controls(ui: &mut Ui, deal: &Deal, buttons: &mut Buttons, turn: &mut usize) {
    let layers = buttons.panel.layers;
    let toggles = [Command::Pieces, Command::Route, Command::Traps];
    buttons.row(ui, if deal.is_fixed { &toggles[1..] } else { &toggles });
    if layers.route && deal.is_winnable() {
        let last = deal.turns.len() - 1;
        ui.horizontal(|ui| {
            buttons.show(ui, Command::TurnBack, Button::compact);
            ui.spacing_mut().slider_width = ui.available_width() - CONTROL_HEIGHT - GAP;
            let slider = Slider::new(turn, 0..=last).show_value(false).smart_aim(false);
            ui.add(slider).accessible_name(t!("proof-turn"));
            buttons.show(ui, Command::TurnOn, Button::compact);
        });
        widgets::caption(ui, t!("proof-turn-of", turn = *turn, turns = last));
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
