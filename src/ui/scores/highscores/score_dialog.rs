//! The dialogs that rename or delete a score.

use crate::i18n::{player_name, t};
use crate::store::{Id, Score};
use crate::ui::kit::widgets::{self, Button, Reply};
use crate::ui::play::NameDialog;
use crate::ui::scores::command::ScoresCommand;
use crate::ui::shell::Shell;

/// An open dialog about the score with this id.
pub(super) enum ScoreDialog {
    Rename(Id, NameDialog),
    /// The string is the text of the question.
    Delete(Id, String),
}

impl ScoreDialog {
    /// Gives the dialog that this command opens, if it opens one.
    pub(super) fn of(command: ScoresCommand, score: &Score) -> Option<Self> {
        match command {
            ScoresCommand::Rename => {
                Some(Self::Rename(score.id?, NameDialog::named(score.name.clone())))
            }
            ScoresCommand::Delete => Some(Self::Delete(
                score.id?,
                t!("results-delete-text", name = &score.name, score = score.score),
            )),
            _ => None,
        }
    }

    /// Shows the dialog for one frame, and acts on its answer. Returns false once it has closed.
    pub(super) fn stays_open(&mut self, shell: &mut Shell) -> bool {
        let ctx = shell.ctx.clone();
        let reply = match *self {
            Self::Rename(id, ref mut dialog) => dialog
                .ask(&ctx, &t!("results-rename-title"), &t!("results-rename-text"))
                .map(|name| {
                    let name = player_name(&name);
                    shell.write_and_notify(move |store| {
                        store
                            .rename_score(id, &name)
                            .map(|()| t!("results-renamed", name = name.to_string()))
                    });
                }),
            Self::Delete(id, ref text) => {
                let answers = [(Button::new(t!("saves-delete-confirm")).danger(), ())];
                widgets::question(&ctx, &t!("results-delete-title"), text, answers).map(|()| {
                    shell.write_and_notify(move |store| {
                        store.delete_score(id).map(|()| t!("results-deleted"))
                    })
                })
            }
        };
        matches!(reply, Reply::Open)
    }
}
