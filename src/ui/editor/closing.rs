//! Closing a document or the whole window, with a question for each document that is unsaved.

use egui::{Id, ViewportCommand};

use super::EditorTab;
use super::save_flow::{SaveCommand, SaveFlowEnd};
use crate::store::settings::Tab;
use crate::ui::shell::Shell;

/// What the user is closing. `discarded` names the documents whose changes they have given up, which
/// stay as they are in case the closing is cancelled after all.
#[derive(Default)]
pub(super) enum Closing {
    #[default]
    Nothing,
    CurrentDocument,
    Window {
        discarded: Vec<Id>,
    },
    /// Every question about the window is answered.
    WindowAgreed {
        discarded: Vec<Id>,
    },
}

impl EditorTab {
    /// Whether the window may close now. If not, the user is asked about their unsaved documents.
    pub(crate) fn allows_closing(&mut self, shell: &mut Shell) -> bool {
        self.current_mut().open.bench.interrupt();
        let has_unsaved = self.documents.iter().any(|editor| editor.open.is_unsaved());
        if has_unsaved && !matches!(self.closing, Closing::WindowAgreed { .. }) {
            self.closing = Closing::Window { discarded: Vec::new() };
            self.current_mut().dialog = None;
            self.go_on_closing(shell);
            return false;
        }
        self.settle_recovery_copies(shell);
        true
    }

    /// Notes that the window did not close after all.
    pub(crate) fn stay_open(&mut self) {
        self.closing = Closing::Nothing;
    }

    /// Takes the end of the current document's questions into account.
    pub(super) fn continue_after(&mut self, end: SaveFlowEnd, shell: &Shell) {
        let id = self.current().id;
        match (end, &mut self.closing) {
            (SaveFlowEnd::Discarded, Closing::CurrentDocument) => self.close_current(shell),
            (SaveFlowEnd::Discarded, Closing::Window { discarded }) => discarded.push(id),
            _ => self.closing = Closing::Nothing,
        }
    }

    /// Asks the next question, or closes what is being closed once none is left.
    pub(super) fn go_on_closing(&mut self, shell: &mut Shell) {
        if self.documents.iter().any(|editor| !editor.saving.is_idle()) {
            return;
        }
        let to_ask = match &mut self.closing {
            Closing::Nothing | Closing::WindowAgreed { .. } => return,
            Closing::CurrentDocument if self.documents[self.current].open.is_unsaved() => {
                self.current
            }
            Closing::CurrentDocument => return self.close_current(shell),
            Closing::Window { discarded } => {
                let mut documents = self.documents.iter();
                let next =
                    documents.position(|it| it.open.is_unsaved() && !discarded.contains(&it.id));
                let Some(next) = next else {
                    self.closing = Closing::WindowAgreed { discarded: std::mem::take(discarded) };
                    return shell.ctx.send_viewport_cmd(ViewportCommand::Close);
                };
                next
            }
        };
        self.select(to_ask);
        shell.settings.tab = Tab::Editor;
        let editor = self.current_mut();
        editor.saving.start(SaveCommand::AskBeforeClosing, &editor.open, shell);
    }

    /// The program is ending. Unsaved work that the user didn't give up stays for the next start.
    pub(super) fn settle_recovery_copies(&mut self, shell: &Shell) {
        for editor in &mut self.documents {
            editor.open.bench.interrupt();
            match &self.closing {
                Closing::WindowAgreed { discarded } if discarded.contains(&editor.id) => {
                    editor.open.delete_recovery_copy(shell)
                }
                _ => editor.open.update_recovery_copy(shell),
            }
        }
    }

    /// Closing the only document leaves a blank one.
    fn close_current(&mut self, shell: &Shell) {
        self.closing = Closing::Nothing;
        let closed = self.current;
        if self.documents.len() == 1 {
            self.documents.push(super::first_blank());
        }
        self.select(if closed + 1 < self.documents.len() { closed + 1 } else { closed - 1 });
        self.remove(closed, shell);
    }
}
