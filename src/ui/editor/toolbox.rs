//! The panel of tools. The `palette` below it has what they paint.

use egui::{Ui, vec2};

use super::command::{self, EditorCommand};
use crate::engine::edit::{Tool, Workbench};
use crate::i18n::t;
use crate::ui::kit::control::Control;
use crate::ui::kit::icons::{self, Icon};
use crate::ui::kit::widgets;

const SPACING: f32 = 2.0;
const TOOLS_ACROSS: usize = 4;

pub(crate) fn icon(tool: Tool) -> Icon {
    match tool {
        Tool::Brush => icons::BRUSH,
        Tool::Eraser => icons::ERASER,
        Tool::Rectangle => icons::RECTANGLE,
        Tool::Ellipse => icons::ELLIPSE,
        Tool::Bucket => icons::BUCKET,
        Tool::Picker => icons::PICKER,
        Tool::Select => icons::SELECT,
        Tool::Wand => icons::WAND,
    }
}

/// Shows the tools, and returns the command of a button that was clicked.
pub(crate) fn show(ui: &mut Ui, bench: &Workbench) -> Option<EditorCommand> {
    let mut chosen = None;
    ui.spacing_mut().item_spacing = vec2(SPACING, SPACING);
    widgets::section(ui, &t!("editor-tools"));
    let side = ((ui.available_width() + SPACING) / TOOLS_ACROSS as f32 - SPACING).floor();
    for row in Tool::ALL.chunks(TOOLS_ACROSS) {
        ui.horizontal(|ui| {
            for &tool in row {
                let button = EditorCommand::Tool(tool).button().icon(icon(tool)).compact();
                let button = button.tip(command::advice(tool)).min_size(vec2(side, side));
                if button.selected(bench.tools.tool() == tool).clicked(ui) {
                    chosen = Some(EditorCommand::Tool(tool));
                }
            }
        });
    }
    chosen
}
