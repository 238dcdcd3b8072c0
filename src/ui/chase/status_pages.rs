//! The pages that may come between choosing a level and playing it: the wait for a deal, and the
//! reason why the level can't be played.

use egui::{CentralPanel, Ui};

use super::command::{ChaseCommand, ChaseInput};
use crate::engine::chase::ChaseRefusal;
use crate::engine::pack::AnyLevel;
use crate::i18n::t;
use crate::ui::kit::control::Control;
use crate::ui::kit::icons;
use crate::ui::kit::theme::{self, GAP, Palette};
use crate::ui::kit::widgets::{self, Button};

/// Shows a card with a few buttons in the middle of the tab. Gives the command that was chosen by
/// its button or its key.
fn status_page(
    ui: &mut Ui,
    inputs: &[ChaseInput],
    buttons: Vec<(ChaseCommand, Button)>,
    content: impl FnOnce(&mut Ui),
) -> Option<ChaseCommand> {
    let mut chosen = None;
    CentralPanel::default().frame(theme::page(ui)).show(ui, |ui| {
        let place = egui::Rect::from_center_size(ui.max_rect().center(), egui::vec2(520.0, 200.0));
        ui.scope_builder(egui::UiBuilder::new().max_rect(place), |ui| {
            // It fades in, so that a quick deal shows no flash of it.
            ui.multiply_opacity(ui.animate_bool_with_time(ui.scope_id(), true, 0.3));
            theme::card(ui).inner_margin(20).show(ui, |ui| {
                ui.take_available_width();
                content(ui);
                ui.add_space(GAP);
                ui.horizontal_wrapped(|ui| {
                    for (command, button) in buttons {
                        if button.with_key_shown().clicked(ui)
                            || inputs.contains(&ChaseInput::ChaseCommand(command))
                        {
                            chosen = Some(command);
                        }
                    }
                });
            });
        });
    });
    chosen
}

pub(super) fn dealing_page(
    ui: &mut Ui,
    level: &AnyLevel,
    inputs: &[ChaseInput],
) -> Option<ChaseCommand> {
    let any_deal = (ChaseCommand::NewDeal, Button::new(t!("chase-any-deal")).icon(icons::DICE));
    status_page(
        ui,
        inputs,
        vec![any_deal, (ChaseCommand::Levels, ChaseCommand::Levels.button())],
        |ui| {
            ui.heading(level.title());
            ui.horizontal(|ui| {
                ui.spinner();
                ui.label(t!("chase-dealing"));
            });
        },
    )
}

pub(super) fn refusal_page(
    ui: &mut Ui,
    level: &AnyLevel,
    refusal: &ChaseRefusal,
    is_playtest: bool,
    inputs: &[ChaseInput],
) -> Option<ChaseCommand> {
    let fix = if is_playtest { ChaseCommand::BackToEditor } else { ChaseCommand::Edit };
    status_page(
        ui,
        inputs,
        vec![(fix, fix.button().primary()), (ChaseCommand::Levels, ChaseCommand::Levels.button())],
        |ui| {
            ui.heading(t!("chase-unplayable", map = level.title()));
            let text = match refusal {
                ChaseRefusal::Unplayable(problem) => widgets::problem_text(problem),
                other => other.to_string(),
            };
            widgets::note(ui, icons::ERROR, Palette::of(ui).red, &text);
        },
    )
}
