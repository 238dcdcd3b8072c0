use egui::Context;

use crate::i18n::{t, title_of};
use crate::store::{Play, StoredGame};
use crate::ui::kit::widgets::{self, Button, Reply};
use crate::ui::shell::Shell;

/// Asks for a name and keeps a game of either kind under it.
pub(crate) struct SaveDialog {
    name: String,
    needs_focus: bool,
}

impl SaveDialog {
    pub(crate) fn new<G: StoredGame>(play: &Play<G>) -> Self {
        Self::named(t!(
            "save-default-name",
            map = title_of(&play.map_name),
            turn = play.run.game().turns()
        ))
    }

    pub(crate) fn named(name: String) -> Self {
        Self { name, needs_focus: true }
    }

    /// Shows the dialog in `slot`, if any, and empties the slot when it closes.
    pub(crate) fn show<G: StoredGame>(slot: &mut Option<Self>, play: &Play<G>, shell: &mut Shell) {
        let Some(dialog) = slot else { return };
        let reply = dialog.ask(&shell.ctx, &t!("save-title"), &t!("save-explanation"));
        slot.take_if(|_| !matches!(reply, Reply::Open));
        if let Reply::Done(name) = reply {
            let play = play.clone();
            shell.write_and_tell(move |store| {
                store.save_as(&play, &name).map(|()| t!("save-done", name = name))
            });
        }
    }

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
