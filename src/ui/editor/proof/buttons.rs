//! The panel's commands as buttons.

use egui::{Ui, vec2};

use super::ProofPanel;
use super::command::Command;
use crate::ui::kit::control::Control;
use crate::ui::kit::theme::GAP_SMALL;
use crate::ui::kit::widgets::Button;

/// Draws commands as buttons, and remembers the one that was clicked.
pub(super) struct Buttons<'a> {
    pub panel: &'a ProofPanel,
    pub clicked: Option<Command>,
}

impl Buttons<'_> {
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        command: Command,
        style: impl FnOnce(Button) -> Button,
    ) {
        if style(command.button()).disabled_because(self.panel.refusal(command)).clicked(ui) {
            self.clicked = Some(command);
        }
    }

    /// Buttons that share the width evenly.
    pub(super) fn row(&mut self, ui: &mut Ui, commands: &[Command]) {
        let width = (ui.available_width() + GAP_SMALL) / commands.len() as f32 - GAP_SMALL;
        let layers = self.panel.layers;
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = GAP_SMALL;
            for &command in commands {
                self.show(ui, command, |button| {
                    let button = button.min_size(vec2(width.floor(), 0.0));
                    match command {
                        Command::Pieces => button.selected(!layers.hides_pieces),
                        Command::Route => button.selected(layers.route),
                        Command::Traps => button.selected(layers.traps),
                        Command::Catches => button.selected(layers.catches),
                        Command::Walked => button.selected(layers.walked),
                        Command::Mend | Command::Apply => button.primary(),
                        _ => button,
                    }
                });
            }
        });
    }
}
