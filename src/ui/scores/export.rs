//! Exports from this tab: the file dialog, the write, and the questions that may come before it.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use egui::mutex::Mutex;

use super::command::ScoresCommand;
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
pub(crate) struct StoredFile {
    pub path: PathBuf,
    pub title: String,
}

/// What the user wants in a file.
#[derive(Clone)]
pub(crate) enum ExportContent {
    Scores(ScoreFile, ScoreSelection),
    Table(Arc<PackTable>),
    Replay(StoredFile),
    Save(StoredFile),
}

impl ExportContent {
    fn dialog(&self, folder: &Path, shell: &Shell) -> FileDialog {
        let (command, name) = match self {
            Self::Scores(ScoreFile::TopFive, _) => {
                let file = shell.highscores.clone().unwrap_or(folder.join("Highscores.dat"));
                return FileDialog::merge_into(t!("scores-export-dat-title"), &file);
            }
            Self::Scores(ScoreFile::Results, ScoreSelection { pack, name, .. }) => {
                let words = [pack.as_ref().map(|pack| pack.title()), name.as_deref()];
                let title = Vec::from_iter(words.into_iter().flatten()).join(" ");
                (ScoresCommand::ExportResults, file_name(&title, "results.mazescores"))
            }
            Self::Scores(ScoreFile::Csv(_), _) => {
                (ScoresCommand::ExportCsv, "scores.csv".to_owned())
            }
            Self::Table(table) => {
                (ScoresCommand::ExportTable, file_name(table.pack.title(), "results.csv"))
            }
            Self::Replay(replay) => {
                (ScoresCommand::ExportReplay, file_name(&replay.title, "replay.json"))
            }
            Self::Save(save) => (ScoresCommand::ExportSave, file_name(&save.title, "save.json")),
        };
        FileDialog::export(command.label().trim_end_matches('…').to_owned(), folder, &name)
    }
}

fn file_name(title: &str, ending: &str) -> String {
    /// A title of this length fits any file system, even in four-byte letters.
    const MOST_LETTERS: usize = 50;
    let title: String = title.chars().take(MOST_LETTERS).collect();
    let words = title.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    words.chain([ending]).collect::<Vec<_>>().join("-")
}

/// An export whose file has been chosen, with what the user has agreed to so far.
#[derive(Clone)]
struct ExportRequest {
    what: ExportContent,
    to: Destination,
    /// The user has agreed to leave out the scores that can't be read.
    may_be_partial: bool,
}

impl ExportRequest {
    /// Writes the file. For a file of scores, it gives the number of scores that the file gained.
    fn write(&self, store: &Store) -> Result<Option<usize>, StoreError> {
        match &self.what {
            ExportContent::Scores(kind, selection) => {
                return store
                    .export_scores(*kind, &self.to, selection, self.may_be_partial)
                    .map(Some);
            }
            ExportContent::Table(table) => {
                table.export(&self.to, Language::current().csv_separator())?
            }
            ExportContent::Replay(replay) => store.replay(&replay.path)?.export(&self.to)?,
            ExportContent::Save(save) => store.export_save(&save.path, &self.to)?,
        }
        Ok(None)
    }

    fn report(&self, count: Option<usize>, shell: &mut Shell) {
        let file = self.to.path.display().to_string();
        match (count, &self.what) {
            (None, _) => shell.notices.done(t!("stored-exported", file = file)),
            (Some(0), ExportContent::Scores(ScoreFile::TopFive, _)) => {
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
enum ExportQuestion {
    WhichFile(ExportContent, Box<FileDialog>),
    /// Some scores can't be read, for this reason.
    Partial(ExportRequest, StoreError),
    Overwrite(ExportRequest, Loss),
}

/// Leads one export at a time from the choice of its file to the notice of its end.
#[derive(Default)]
pub(crate) struct ExportFlow {
    /// The open dialog. It is shared with the write's callback, which may open another.
    question: Arc<Mutex<Option<ExportQuestion>>>,
}

impl ExportFlow {
    pub(crate) fn begin(&self, what: ExportContent, folder: &Path, shell: &Shell) {
        let dialog = Box::new(what.dialog(folder, shell));
        self.ask(ExportQuestion::WhichFile(what, dialog));
    }

    /// Shows the open question, if there is one. Gives the file in the frame in which it is chosen.
    pub(crate) fn show(&self, shell: &mut Shell) -> Option<PathBuf> {
        let question = self.question.lock().take()?;
        match question {
            ExportQuestion::WhichFile(what, mut dialog) => match dialog.show(&shell.ctx) {
                Reply::Open => self.ask(ExportQuestion::WhichFile(what, dialog)),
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
            ExportQuestion::Partial(request, error) => match ask_partial(&error, shell) {
                Reply::Open => self.ask(ExportQuestion::Partial(request, error)),
                Reply::Cancelled => {}
                Reply::Done(()) => {
                    self.write(ExportRequest { may_be_partial: true, ..request }, shell)
                }
            },
            ExportQuestion::Overwrite(mut request, loss) => {
                match ask_overwrite(&shell.ctx, &request.to.path, &loss) {
                    Reply::Open => self.ask(ExportQuestion::Overwrite(request, loss)),
                    Reply::Cancelled => {}
                    Reply::Done(OverwriteAnswer::WriteOver) => {
                        request.to.may_replace = MayReplace::Anything;
                        self.write(request, shell);
                    }
                    Reply::Done(OverwriteAnswer::SaveCopy) => {
                        let dialog = request.what.dialog(Path::new("."), shell);
                        let dialog = Box::new(dialog.for_copy_of(&request.to.path));
                        self.ask(ExportQuestion::WhichFile(request.what, dialog));
                    }
                }
            }
        }
        None
    }

    fn ask(&self, question: ExportQuestion) {
        *self.question.lock() = Some(question);
    }

    fn write(&self, request: ExportRequest, shell: &mut Shell) {
        let (flow, written) = (Self { question: Arc::clone(&self.question) }, request.clone());
        shell.write(
            move |store| written.write(store),
            move |result, shell| match result {
                Ok(count) => request.report(count, shell),
                Err(error @ StoreError::ScoresMissing { .. }) => {
                    flow.ask(ExportQuestion::Partial(request, error))
                }
                Err(StoreError::Write(WriteError::WouldLose { loss, .. })) => {
                    flow.ask(ExportQuestion::Overwrite(request, loss))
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
