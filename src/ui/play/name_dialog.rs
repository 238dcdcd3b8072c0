//! A dialog that asks for a name.

use egui::Context;

use crate::i18n::t;
use crate::ui::kit::widgets::{self, Button, Reply};

/// Holds the name of a save, a score or a player while it is typed.
pub(crate) struct NameDialog {
    name: String,
    needs_focus: bool,
}

impl NameDialog {
    pub(crate) fn named(name: String) -> Self {
        Self { name, needs_focus: true }
    }

    /// Shows the dialog for one frame. The name that it gives is trimmed, and is never empty.
    pub(crate) fn ask(&mut self, ctx: &Context, title: &str, explanation: &str) -> Reply<String> {
        let Self { name, needs_focus } = self;
        widgets::dialog(ctx, title, 420.0, |ui| {
            ui.weak(explanation);
            let field = widgets::text_field(ui, &t!("save-name"), name, f32::INFINITY);
            if !ui.is_sizing_pass() && std::mem::take(needs_focus) {
                widgets::focus_and_select(&field, name);
            }
            let name = name.trim().to_owned();
            let unnamed = name.is_empty().then(|| t!("save-needs-name"));
            if widgets::submitted(&field) && unnamed.is_none() {
                return Reply::Done(name);
            }
            widgets::choices(
                ui,
                [(Button::new(t!("save")).primary().disabled_because(unnamed), name)],
            )
        })
    }
}
