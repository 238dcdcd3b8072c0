//! The verdict and the controls, in the editor's side panel.

use egui::{Color32, Label, RichText, Ui};

use super::analysis::{AnalysedDeal, LevelAnalysis};
use super::buttons::CommandButtons;
use super::command::ProofCommand;
use super::{ProofPanel, details};
use crate::engine::chase::design::SOUND_PERCENT;
use crate::engine::chase::solver::{Limit, SolverVerdict};
use crate::i18n::{remedy, t};
use crate::ui::kit::icons::{self, Icon};
use crate::ui::kit::theme::{self, GAP, Palette};
use crate::ui::kit::widgets::{self, Button};

const OUTDATED_OPACITY: f32 = 0.45;

impl ProofPanel {
    /// Draws the panel, and returns the command of a button that was clicked.
    pub(super) fn panel(&mut self, ui: &mut Ui) -> Option<ProofCommand> {
        ui.horizontal(|ui| {
            ui.spacing_mut().interact_size.y = 0.0;
            ui.colored_label(Palette::of(ui).accent, t!("proof-title"));
            if self.request.is_some() {
                widgets::caption(ui, t!("proof-working"));
            } else if let Some(deal) = self.deal().filter(|deal| !deal.is_fixed) {
                widgets::caption(ui, t!("proof-deal-shown", seed = deal.seed.to_string()));
            }
        });
        let (mut turn, mut picked) = (self.turn, None);
        let mut buttons = CommandButtons { panel: self, clicked: None };
        match self.analysis.as_ref()? {
            LevelAnalysis::MapHasErrors => drop(ui.weak(t!("proof-map-has-errors"))),
            LevelAnalysis::Failed(failed) => {
                widgets::note(ui, icons::ERROR, Palette::of(ui).red, &failed.to_string())
            }
            LevelAnalysis::TooBig(limit) => undecided(ui, *limit),
            LevelAnalysis::Deal(_) if let Some(proposals) = &self.proposals => {
                picked = proposals.show(ui);
                buttons.row(ui, &[ProofCommand::Apply, ProofCommand::Dismiss]);
            }
            LevelAnalysis::Deal(deal) => {
                ui.scope(|ui| {
                    ui.multiply_opacity(if self.request.is_some() {
                        OUTDATED_OPACITY
                    } else {
                        1.0
                    });
                    verdict(ui, deal, &mut buttons);
                });
                let actions: &[ProofCommand] = if self.needs_mending(deal) {
                    &[ProofCommand::Mend]
                } else if deal.is_winnable() {
                    &[ProofCommand::Easier, ProofCommand::Harder]
                } else {
                    &[]
                };
                if !actions.is_empty() {
                    buttons.row(ui, actions);
                }
                ui.horizontal(|ui| {
                    let icon = if self.is_expanded { icons::FALLING } else { icons::NEXT };
                    buttons.show(ui, ProofCommand::More, |button| button.icon(icon).quiet());
                    if !self.walked.is_empty() {
                        buttons.show(ui, ProofCommand::Walked, |button| {
                            button.selected(self.overlays.walked)
                        });
                    }
                });
                if self.is_expanded {
                    details::show(ui, deal, &mut buttons, &mut turn);
                }
            }
        }
        let clicked = buttons.clicked;
        self.turn = turn;
        if let Some((proposals, index)) = self.proposals.as_mut().zip(picked) {
            proposals.choose(index);
        }
        clicked
    }

    /// Whether this deal is unwinnable, or too few of the sampled deals can be won.
    fn needs_mending(&self, deal: &AnalysedDeal) -> bool {
        matches!(deal.verdict, SolverVerdict::Unwinnable(_))
            || self.sample().is_some_and(|it| it.percent_won() < SOUND_PERCENT.into())
    }
}

/// Shows a coloured card with a headline, and with whatever `more` adds below it.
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

fn verdict(ui: &mut Ui, deal: &AnalysedDeal, buttons: &mut CommandButtons) {
    let palette = Palette::of(ui);
    match &deal.verdict {
        SolverVerdict::Winnable(route) => {
            badge(ui, icons::TICK, palette.green, t!("proof-winnable", par = route.turns()), |ui| {
                if let Some(rating) = &deal.rating {
                    ui.label(t!("difficulty-of", difficulty = rating.difficulty.to_string()))
                        .on_hover_text(t!("difficulty-tip"));
                }
            })
        }
        SolverVerdict::Unwinnable(reason) => {
            badge(ui, icons::ERROR, palette.red, t!("proof-unwinnable"), |ui| {
                ui.label(reason.to_string());
                widgets::caption(ui, remedy(reason));
                buttons.show(ui, ProofCommand::ShowCause, Button::quiet);
            })
        }
        SolverVerdict::Undecided(limit) => undecided(ui, *limit),
    }
    if buttons.panel.sample.is_some() {
        widgets::caption(
            ui,
            buttons.panel.sample().map_or_else(
                || t!("proof-sampling"),
                |sample| {
                    let (won, all) = (sample.difficulties.len(), sample.deals);
                    match sample.range() {
                        Some(span) => {
                            t!("proof-sample", won = won, all = all, span = span.to_string())
                        }
                        None => t!("proof-sample-lost", all = all),
                    }
                },
            ),
        );
    }
    if let Some(no_fair_deal) = &deal.no_fair_deal {
        widgets::note(ui, icons::WARNING, palette.orange, &no_fair_deal.to_string());
    }
}
