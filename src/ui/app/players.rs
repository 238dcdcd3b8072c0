//! The menu in the tab bar that shows the current player, and changes to another.

use egui::Ui;

use crate::i18n::{player_name, t};
use crate::ui::kit::widgets::Reply;
use crate::ui::play::NameDialog;
use crate::ui::shell::Shell;

/// The state of the player menu.
#[derive(Default)]
pub(super) struct PlayerMenu {
    /// The dialog that asks for a new player's name, while it is open.
    naming: Option<NameDialog>,
    /// The player's name at the last call of [`Self::player_has_changed`].
    known: Option<String>,
}

impl PlayerMenu {
    /// Shows the menu. There is none until the first score has been recorded under a name.
    pub(super) fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        const LONGEST_SHOWN: usize = 12;
        let current = shell.settings.player().name;
        if current.is_empty() {
            return;
        }
        let shown = current
            .chars()
            .take(LONGEST_SHOWN)
            .chain(current.chars().nth(LONGEST_SHOWN).map(|_| '…'));
        let mut chosen = None;
        let menu = ui.menu_button(shown.collect::<String>(), |ui| {
            for name in shell.settings.earlier_players.iter().filter(|name| **name != current) {
                if ui.button(name).clicked() {
                    chosen = Some(name.clone());
                }
            }
            if ui.button(t!("player-new")).clicked() {
                self.naming = Some(NameDialog::named(String::new()));
            }
        });
        menu.response
            .accessible_name(t!("player-current", name = &current))
            .on_hover_text(t!("player-tip"));
        if let Some(dialog) = &mut self.naming {
            let reply = dialog
                .ask(ui, t!("player-new").trim_end_matches('…'), &t!("player-tip"))
                .map(|name| chosen = Some(name));
            self.naming.take_if(|_| !matches!(reply, Reply::Open));
        }
        if let Some(name) = chosen {
            shell.settings.change_player(&player_name(&name));
        }
    }

    /// Whether another player has taken over since the last call. Naming the first does not count.
    pub(super) fn player_has_changed(&mut self, shell: &Shell) -> bool {
        let name = &shell.settings.last_name;
        self.known.replace(name.clone()).is_some_and(|known| !known.is_empty() && known != *name)
    }
}
