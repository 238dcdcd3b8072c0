//! Exports from this tab: the file dialog, the write, and the questions that may come before it.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use egui::mutex::Mutex;

use super::command::Command;
use crate::i18n::{Language, t};
use crate::store::{
    Destination, Loss, MayReplace, PackTable, ScoreFile, ScoreSelection, Store, StoreError,
    WriteError,
};
use crate::ui::kit::control::Control;
use crate::ui::kit::file_dialog::FileDialog;
use crate::ui::kit::overwrite_question::{OverwriteAnswer, ask_overwrite};
use crate::ui::kit::widgets::{self, Button, Reply};
use crate::ui::shell::Shell;

/// A stored file, and the words that its exported copy is named after.
#[derive(Clone)]
pub(crate) struct Original {
    pub path: PathBuf,
    pub title: String,
}

/// What the user wants in a file.
#[derive(Clone)]
pub(crate) enum Exported {
    Scores(ScoreFile, ScoreSelection),
    Table(Arc<PackTable>),
    Replay(Original),
    Save(Original),
}

impl Exported {
    fn dialog(&self, folder: &Path, shell: &Shell) -> FileDialog {
        let (command, name) = match self {
            Self::Scores(ScoreFile::TopFive, _) => {
                let file = shell.highscores.clone().unwrap_or(folder.join("Highscores.dat"));
                return FileDialog::merge_into(t!("scores-export-dat-title"), &file);
            }
            Self::Scores(ScoreFile::Results, ScoreSelection { pack, name, .. }) => {
                let words = [pack.as_ref().map(|pack| pack.title()), name.as_deref()];
                let title = Vec::from_iter(words.into_iter().flatten()).join(" ");
                (Command::ExportResults, file_name(&title, "results.mazescores"))
            }
            Self::Scores(ScoreFile::Csv(_), _) => (Command::ExportCsv, "scores.csv".to_owned()),
            Self::Table(table) => {
                (Command::ExportTable, file_name(table.pack.title(), "results.csv"))
            }
            Self::Replay(replay) => {
                (Command::ExportReplay, file_name(&replay.title, "replay.json"))
            }
            Self::Save(save) => (Command::ExportSave, file_name(&save.title, "save.json")),
        };
        FileDialog::export(command.label().trim_end_matches('…').to_owned(), folder, &name)
    }
}

fn file_name(title: &str, ending: &str) -> String {
    /// Short enough for any file system, even in four-byte letters.
    const MOST_LETTERS: usize = 50;
    let title: String = title.chars().take(MOST_LETTERS).collect();
    let words = title.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    words.chain([ending]).collect::<Vec<_>>().join("-")
}

/// An export whose file has been chosen, with what the user has agreed to so far.
#[derive(Clone)]
struct ExportRequest {
    what: Exported,
    to: Destination,
    /// Scores that can't be read may be left out.
    may_be_partial: bool,
}

impl ExportRequest {
    /// Gives the number of scores that the file gained, if it is a file of scores.
    fn write(&self, store: &Store) -> Result<Option<usize>, StoreError> {
        match &self.what {
            Exported::Scores(kind, selection) => {
                return store
                    .export_scores(*kind, &self.to, selection, self.may_be_partial)
                    .map(Some);
            }
            Exported::Table(table) => {
                table.export(&self.to, Language::current().csv_separator())?
            }
            Exported::Replay(replay) => store.replay(&replay.path)?.export(&self.to)?,
            Exported::Save(save) => store.export_save(&save.path, &self.to)?,
        }
        Ok(None)
    }

    fn report(&self, count: Option<usize>, shell: &mut Shell) {
        let file = self.to.path.display().to_string();
        match (count, &self.what) {
            (None, _) => shell.notices.done(t!("stored-exported", file = file)),
            (Some(0), Exported::Scores(ScoreFile::TopFive, _)) => {
                shell.notices.warn(t!("scores-exported-none", file = file))
            }
            (Some(0), _) => shell.notices.warn(t!("results-nothing-to-export")),
            (Some(count), _) => {
                shell.notices.done(t!("scores-exported", count = count, file = file))
            }
        }
    }
}

/// The dialog that an export waits for.
enum Question {
    WhichFile(Exported, Box<FileDialog>),
    /// Some scores can't be read, for this reason.
    Partial(ExportRequest, StoreError),
    Overwrite(ExportRequest, Loss),
}

/// Leads one export at a time from the choice of its file to the notice of its end.
#[derive(Default)]
pub(crate) struct ExportFlow {
    /// It is shared with the write, which may end in a question.
    question: Arc<Mutex<Option<Question>>>,
}

impl ExportFlow {
    pub(crate) fn begin(&self, what: Exported, folder: &Path, shell: &Shell) {
        let dialog = Box::new(what.dialog(folder, shell));
        self.ask(Question::WhichFile(what, dialog));
    }

    /// Shows the open question, if there is one. Gives the file in the frame in which it is chosen.
    pub(crate) fn show(&self, shell: &mut Shell) -> Option<PathBuf> {
        let question = self.question.lock().take()?;
        match question {
            Question::WhichFile(what, mut dialog) => match dialog.show(&shell.ctx) {
                Reply::Open => self.ask(Question::WhichFile(what, dialog)),
                Reply::Cancelled => {}
                Reply::Done(path) => {
                    let to = Destination {
                        path: path.clone(),
                        may_replace: MayReplace::SameKindWithoutDetails,
                        home: shell.store.home().clone(),
                    };
                    self.write(ExportRequest { what, to, may_be_partial: false }, shell);
                    return Some(path);
                }
            },
            Question::Partial(request, error) => match ask_partial(&error, shell) {
                Reply::Open => self.ask(Question::Partial(request, error)),
                Reply::Cancelled => {}
                Reply::Done(()) => {
                    self.write(ExportRequest { may_be_partial: true, ..request }, shell)
                }
            },
            Question::Overwrite(mut request, loss) => {
                match ask_overwrite(&shell.ctx, &request.to.path, &loss) {
                    Reply::Open => self.ask(Question::Overwrite(request, loss)),
                    Reply::Cancelled => {}
                    Reply::Done(OverwriteAnswer::WriteOver) => {
                        request.to.may_replace = MayReplace::Anything;
                        self.write(request, shell);
                    }
                    Reply::Done(OverwriteAnswer::SaveCopy) => {
                        let dialog = request.what.dialog(Path::new("."), shell);
                        let dialog = Box::new(dialog.for_copy_of(&request.to.path));
                        self.ask(Question::WhichFile(request.what, dialog));
                    }
                }
            }
        }
        None
    }

    fn ask(&self, question: Question) {
        *self.question.lock() = Some(question);
    }

    fn write(&self, request: ExportRequest, shell: &mut Shell) {
        let (flow, written) = (Self { question: Arc::clone(&self.question) }, request.clone());
        shell.write(
            move |store| written.write(store),
            move |result, shell| match result {
                Ok(count) => request.report(count, shell),
                Err(error @ StoreError::ScoresMissing { .. }) => {
                    flow.ask(Question::Partial(request, error))
                }
                Err(StoreError::Write(WriteError::WouldLose { loss, .. })) => {
                    flow.ask(Question::Overwrite(request, loss))
                }
                Err(error) => shell.notices.fail(error),
            },
        );
    }
}

fn ask_partial(error: &StoreError, shell: &Shell) -> Reply<()> {
    let answers = [
        (Button::new(t!("cancel")).primary(), Reply::Cancelled),
        (Button::new(t!("scores-partial")).danger(), Reply::Done(())),
    ];
    widgets::dialog(&shell.ctx, &t!("scores-partial-title"), 520.0, |ui| {
        ui.label(error.to_string());
        widgets::button_row(ui, answers)
    })
}
