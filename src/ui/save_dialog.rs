use super::shell::Shell;
use super::widgets::{self, Button, Reply};
use crate::i18n::t;
use crate::store::{Play, StoredGame};

/// Asks for a name and keeps a game of either kind under it.
pub struct SaveDialog {
    name: String,
    needs_focus: bool,
}

impl SaveDialog {
    pub fn new<G: StoredGame>(play: &Play<G>) -> Self {
        let name = t!("save-default-name", map = &play.map_name, turn = play.run.game().turns());
        Self { name, needs_focus: true }
    }

    /// Shows the dialog in `slot`, if any, and empties the slot when it closes.
    pub fn show<G: StoredGame>(slot: &mut Option<Self>, play: &Play<G>, shell: &mut Shell) {
        let Some(Self { name, needs_focus }) = slot else { return };
        let reply = widgets::dialog(&shell.ctx, &t!("save-title"), 420.0, |ui| {
            ui.weak(t!("save-explanation"));
            let field = widgets::text_field(ui, &t!("save-name"), name, f32::INFINITY);
            if !ui.is_sizing_pass() && std::mem::take(needs_focus) {
                widgets::focus_and_select(&field, name);
            }
            let unnamed = name.trim().is_empty().then(|| t!("save-needs-name"));
            if widgets::submitted(&field) && unnamed.is_none() {
                return Reply::Done(());
            }
            widgets::choices(
                ui,
                [(Button::new(t!("save")).primary().disabled_because(unnamed), ())],
            )
        });
        if let Reply::Done(()) = reply {
            let (play, name) = (play.clone(), name.clone());
            shell.write(
                move |store| store.save_as(&play, &name).map(|()| name),
                |saved, shell| match saved {
                    Ok(name) => shell.notices.done(t!("save-done", name = name)),
                    Err(error) => shell.notices.fail(error),
                },
            );
        }
        slot.take_if(|_| !matches!(reply, Reply::Open));
    }
}
