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
    opacity: f32,
    inputs: &[ChaseInput],
    buttons: Vec<(ChaseCommand, Button)>,
    content: impl FnOnce(&mut Ui),
) -> Option<ChaseCommand> {
    let mut chosen = None;
    CentralPanel::default().frame(theme::page(ui)).show(ui, |ui| {
        let place = egui::Rect::from_center_size(ui.max_rect().center(), egui::vec2(520.0, 200.0));
        ui.scope_builder(egui::UiBuilder::new().max_rect(place), |ui| {
            ui.multiply_opacity(opacity);
            theme::card(ui).inner_margin(20).show(ui, |ui| {
                ui.take_available_width();
                content(ui);
                ui.add_space(GAP);
                ui.horizontal_wrapped(|ui| {
                    for (command, button) in buttons {
                        if button.with_key_shown().clicked(ui)
                            || inputs.contains(&ChaseInput::Command(command))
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

/// Rises from 0 to 1 while it is called in every frame, and starts again after a frame without it.
fn fading_in(ctx: &egui::Context) -> f32 {
    const SECONDS: f64 = 0.3;
    let (id, frame) = (egui::Id::unique("fading in"), ctx.cumulative_frame_nr());
    let last_call = ctx.data(|data| data.get_temp::<(f64, u64)>(id));
    let start = last_call.filter(|(_, last)| frame <= last + 1).map_or(ctx.time(), |it| it.0);
    ctx.data_mut(|data| data.insert_temp(id, (start, frame)));
    ((ctx.time() - start) / SECONDS).min(1.0) as f32
}

/// The page that shows while the pieces are placed anew until the game can be won. It fades in, so
/// that it doesn't flash when the search is quick.
pub(super) fn dealing_page(
    ui: &mut Ui,
    level: &AnyLevel,
    inputs: &[ChaseInput],
) -> Option<ChaseCommand> {
    // On this page `NewDeal` stops the search and takes any deal.
    let any_deal = (ChaseCommand::NewDeal, Button::new(t!("chase-any-deal")).icon(icons::DICE));
    let opacity = fading_in(ui);
    status_page(
        ui,
        opacity,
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
        1.0,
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

#[test]
fn the_fade_starts_unseen_and_starts_again_after_a_pause() {
    let ctx = egui::Context::default();
    let frame = |time: f64, is_shown: bool| {
        let (mut opacity, input) =
            (None, egui::RawInput { time: Some(time), ..Default::default() });
        ctx.run_ui(input, |ui| opacity = is_shown.then(|| fading_in(ui))).textures_delta.clear();
        opacity
    };
    let seen = [frame(1.0, true), frame(2.0, true), frame(3.0, false), frame(4.0, true)];
    assert_eq!(seen, [Some(0.0), Some(1.0), None, Some(0.0)]);
}
