//! The panel's commands as buttons.

use egui::{Ui, vec2};

use super::ProofPanel;
use super::command::ProofCommand;
use crate::ui::kit::control::Control;
use crate::ui::kit::theme::GAP_SMALL;
use crate::ui::kit::widgets::Button;

/// Draws commands as buttons, and remembers the one that was clicked.
pub(super) struct CommandButtons<'a> {
    pub panel: &'a ProofPanel,
    pub clicked: Option<ProofCommand>,
}

impl CommandButtons<'_> {
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        command: ProofCommand,
        style: impl FnOnce(Button) -> Button,
    ) {
        if style(command.button()).disabled_because(self.panel.refusal(command)).clicked(ui) {
            self.clicked = Some(command);
        }
    }

    /// Shows a row of buttons that share the width evenly.
    pub(super) fn row(&mut self, ui: &mut Ui, commands: &[ProofCommand]) {
        let width = (ui.available_width() + GAP_SMALL) / commands.len() as f32 - GAP_SMALL;
        let overlays = self.panel.overlays;
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = GAP_SMALL;
            for &command in commands {
                self.show(ui, command, |button| {
                    let button = button.min_size(vec2(width.floor(), 0.0));
                    match command {
                        ProofCommand::Pieces => button.selected(!overlays.hides_pieces),
                        ProofCommand::Route => button.selected(overlays.route),
                        ProofCommand::WhatIf => button.selected(overlays.what_if),
                        ProofCommand::Catches => button.selected(overlays.catches),
                        ProofCommand::Walked => button.selected(overlays.walked),
                        ProofCommand::Mend | ProofCommand::Apply => button.primary(),
                        _ => button,
                    }
                });
            }
        });
    }
}
