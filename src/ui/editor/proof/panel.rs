//! The verdict and the controls, in the editor's side panel.

use egui::{Color32, Label, RichText, Ui};

use super::analysis::{AnalysedDeal, LevelAnalysis};
use super::buttons::CommandButtons;
use super::command::ProofCommand;
use super::{ProofPanel, details, findings};
use crate::engine::chase::design::SOUND_PERCENT;
use crate::engine::chase::solver::{Limit, MOST_ROUTES, SolverVerdict};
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
                if self.request.is_none() {
                    findings::show(ui, deal, &mut buttons);
                }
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
                let playtest = self.playtest.as_ref().map(|_| ProofCommand::Walked);
                buttons
                    .row(ui, &Vec::from_iter([ProofCommand::WhatIf].into_iter().chain(playtest)));
                self.what_if_status(ui);
                let icon = if self.is_expanded { icons::FALLING } else { icons::NEXT };
                buttons.show(ui, ProofCommand::More, |button| button.icon(icon).quiet());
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

    /// Shows how far *What if* has got, and what it says of the cell that the user points at.
    fn what_if_status(&self, ui: &mut Ui) {
        let Some(what_if) = &self.what_if else { return };
        let (done, all) = what_if.progress();
        widgets::caption(
            ui,
            if done < all {
                t!("what-if-progress", done = done, all = all)
            } else {
                t!("what-if-done", all = all)
            },
        );
        what_if.explanation(self.pointed_at).into_iter().for_each(|text| drop(ui.label(text)));
        if self.deal().is_some_and(|deal| !deal.is_fixed) {
            widgets::caption(ui, t!("what-if-pins"));
        }
    }

    /// Returns how many of the deals that were tried can be won, and how many were tried. It goes
    /// by the survey once that has tried more deals than the sample.
    fn share_of_deals(&self) -> Option<(u64, u64)> {
        let sample = self.sample().map(|it| (it.difficulties.len() as u64, it.deals as u64))?;
        let survey = self.survey.as_ref().map(|it| it.so_far()).map(|it| (it.winnable, it.deals()));
        Some(survey.filter(|survey| survey.1 > sample.1).unwrap_or(sample))
    }

    /// Whether this deal is unwinnable, or too few of the deals that were tried can be won.
    fn needs_mending(&self, deal: &AnalysedDeal) -> bool {
        matches!(deal.verdict, SolverVerdict::Unwinnable(_))
            || self
                .share_of_deals()
                .is_some_and(|(won, all)| 100 * won < u64::from(SOUND_PERCENT) * all)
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
        SolverVerdict::Winnable(found) => {
            let stored =
                buttons.panel.stored_route.as_ref().filter(|_| buttons.panel.is_only_deal(deal));
            let route = stored.or(deal.best_route()).unwrap_or(found);
            badge(
                ui,
                icons::TICK,
                palette.green,
                t!("proof-winnable", par = route.par_text()),
                |ui| {
                    if let Some(rating) = &deal.rating {
                        ui.label(t!("difficulty-of", difficulty = rating.difficulty.to_string()))
                            .on_hover_text(t!("difficulty-tip"));
                    }
                    if let Some(routes) = deal.insight.as_ref().and_then(|it| it.routes.as_ref()) {
                        ui.label(match routes.count {
                            MOST_ROUTES => t!("proof-many-routes", count = u32::from(MOST_ROUTES)),
                            count => t!("proof-routes", count = u32::from(count)),
                        });
                    }
                },
            )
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
        let span = buttons.panel.sample().and_then(|sample| sample.range());
        widgets::caption(
            ui,
            match (buttons.panel.share_of_deals(), span) {
                (None, _) => t!("proof-sampling"),
                (Some((0, all)), _) => t!("proof-sample-lost", all = all),
                (Some((won, all)), None) => t!("proof-sample-unrated", won = won, all = all),
                (Some((won, all)), Some(span)) => {
                    t!("proof-sample", won = won, all = all, span = span.to_string())
                }
            },
        );
    }
    if let Some(no_fair_deal) = &deal.no_fair_deal {
        widgets::note(ui, icons::WARNING, palette.orange, &no_fair_deal.to_string());
    }
}
