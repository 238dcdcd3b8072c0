//! Exports from this tab: the file dialog, the write, and the questions that may come before it.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use egui::mutex::Mutex;

use super::command::ScoresCommand;
use crate::i18n::{Language, player_name, t};
use crate::store::class::ClassTable;
use crate::store::{
    Destination, GameCounts, Loss, MayReplace, ReplayPlace, ScoreFile, ScoreSelection, Store,
    StoreError, WriteError,
};
use crate::ui::kit::control::Control;
use crate::ui::kit::file_dialog::FileDialog;
use crate::ui::kit::overwrite_question::{OverwriteAnswer, ask_overwrite};
use crate::ui::kit::widgets::{self, Button, Reply};
use crate::ui::play::NameDialog;
use crate::ui::shell::Shell;

/// What the user wants in a file.
#[derive(Clone)]
pub(crate) enum ExportContent {
    Scores(ScoreFile, ScoreSelection),
    Table(Arc<ClassTable>),
    /// A replay, and the words that its file is named after.
    Replay(ReplayPlace, String),
    /// A saved game, and the words that its copy is named after.
    Save(PathBuf, String),
}

impl ExportContent {
    fn dialog(&self, folder: &Path, shell: &Shell) -> FileDialog {
        let (command, name) = match self {
            Self::Scores(ScoreFile::TopFive, _) => {
                let file = shell.highscores.clone().unwrap_or(folder.join("Highscores.dat"));
                return FileDialog::merge_into(t!("scores-export-dat-title"), &file);
            }
            Self::Scores(ScoreFile::Results, ScoreSelection { pack, player, .. }) => {
                let words =
                    [pack.as_ref().map(|pack| pack.title()), player.as_ref().map(|it| &*it.name)];
                let title = Vec::from_iter(words.into_iter().flatten()).join(" ");
                (ScoresCommand::ExportResults, file_name(&title, "results.mazescores"))
            }
            Self::Scores(ScoreFile::Csv(_), _) => {
                (ScoresCommand::ExportCsv, "scores.csv".to_owned())
            }
            Self::Table(table) => {
                (ScoresCommand::ExportTable, file_name(table.pack.title(), "results.csv"))
            }
            Self::Replay(_, title) => {
                (ScoresCommand::ExportReplay, file_name(title, "replay.json"))
            }
            Self::Save(_, title) => (ScoresCommand::ExportSave, file_name(title, "save.json")),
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
    /// Writes the file. For a file of scores, it tells what the file gained.
    fn write(&self, store: &Store) -> Result<Option<GameCounts>, StoreError> {
        match &self.what {
            ExportContent::Scores(kind, selection) => {
                return store
                    .export_scores(*kind, &self.to, selection, self.may_be_partial)
                    .map(Some);
            }
            ExportContent::Table(table) => {
                table.count_stars(store.cancel()).map_err(|_| StoreError::Cancelled)?;
                table.export(&self.to, Language::current().csv_separator())?
            }
            ExportContent::Replay(replay, _) => store.replay(replay)?.export(&self.to)?,
            ExportContent::Save(save, _) => store.export_save(save, &self.to)?,
        }
        Ok(None)
    }

    fn report(&self, count: Option<GameCounts>, shell: &mut Shell) {
        let file = self.to.path.display().to_string();
        match (count, &self.what) {
            (None, _) => shell.notices.done(t!("stored-exported", file = file)),
            (Some(GameCounts { games: 0, .. }), ExportContent::Scores(ScoreFile::TopFive, _)) => {
                shell.notices.warn(t!("scores-exported-none", file = file))
            }
            (Some(GameCounts { games: 0, .. }), _) => {
                shell.notices.warn(t!("results-nothing-to-export"))
            }
            (Some(counts), ExportContent::Scores(ScoreFile::Results, _)) => {
                shell.notices.done(t!("class-exported", file = file, contents = counts.contents()))
            }
            (Some(counts), _) => {
                shell.notices.done(t!("scores-exported", count = counts.scores, file = file))
            }
        }
    }
}

/// The dialog that an export waits for.
enum ExportQuestion {
    /// The player has no name for their results. The file dialog will start in this folder.
    Name(ScoreSelection, PathBuf, NameDialog),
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
        self.ask(match what {
            ExportContent::Scores(ScoreFile::Results, selection)
                if !shell.player().has_own_name() =>
            {
                ExportQuestion::Name(selection, folder.to_owned(), NameDialog::named(String::new()))
            }
            what => {
                let dialog = Box::new(what.dialog(folder, shell));
                ExportQuestion::WhichFile(what, dialog)
            }
        });
    }

    /// Shows the open question, if there is one. Gives the file in the frame in which it is chosen.
    pub(crate) fn show(&self, shell: &mut Shell) -> Option<PathBuf> {
        let question = self.question.lock().take()?;
        match question {
            ExportQuestion::Name(selection, folder, mut dialog) => {
                match dialog.ask(&shell.ctx, &t!("class-name-title"), &t!("class-name-text")) {
                    Reply::Open => self.ask(ExportQuestion::Name(selection, folder, dialog)),
                    Reply::Cancelled => {}
                    Reply::Done(name) => {
                        shell.name_player(&player_name(&name));
                        let selection =
                            ScoreSelection { player: Some(shell.player()), ..selection };
                        self.begin(
                            ExportContent::Scores(ScoreFile::Results, selection),
                            &folder,
                            shell,
                        );
                    }
                }
            }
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
