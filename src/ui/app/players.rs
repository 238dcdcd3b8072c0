//! The current player, in the tab bar.

use egui::Ui;

use crate::i18n::{player_name, t};
use crate::ui::kit::widgets::Reply;
use crate::ui::play::NameDialog;
use crate::ui::shell::Shell;

#[derive(Default)]
pub(super) struct Players {
    naming: Option<NameDialog>,
    /// The player that the tabs last heard of.
    known: Option<String>,
}

impl Players {
    /// Until the first score gives the home a player, there is nothing to show.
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

    pub(super) fn have_changed(&mut self, shell: &Shell) -> bool {
        let name = &shell.settings.last_name;
        self.known.replace(name.clone()).is_some_and(|known| !known.is_empty() && known != *name)
    }
}
