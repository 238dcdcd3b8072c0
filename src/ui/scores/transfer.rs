//! Files in and out: the dialog for each, and the write that follows.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use egui::mutex::Mutex;

use super::command::Command;
use crate::i18n::t;
use crate::store::{FileKind, Imported, PackTable, ScoreFile, Selection, StoreError};
use crate::ui::kit::control::Control;
use crate::ui::kit::file_dialog::FileDialog;
use crate::ui::kit::widgets::{self, Button, Reply};
use crate::ui::shell::Shell;

/// A stored file, and the words that its exported copy is named after.
pub(crate) struct Original {
    pub path: PathBuf,
    pub title: String,
}

pub(crate) enum Transfer {
    /// The kind that is asked for; a file of another kind is taken as what it is.
    Take(FileKind),
    Scores(ScoreFile, Selection),
    Table(Arc<PackTable>),
    Replay(Original),
    Save(Original),
}

impl Transfer {
    pub(crate) fn dialog(&self, folder: &Path, shell: &Shell) -> FileDialog {
        let title = |command: Command| command.label().trim_end_matches('…').to_owned();
        match self {
            Self::Take(FileKind::Replay) => FileDialog::open(title(Command::OpenReplay), folder),
            Self::Take(FileKind::Save) => FileDialog::open(title(Command::ImportSave), folder),
            Self::Take(FileKind::Highscores | FileKind::Results) => {
                FileDialog::open_several(t!("scores-import-title"), folder)
            }
            Self::Scores(ScoreFile::TopFive, _) => {
                let file = shell.highscores.clone().unwrap_or(folder.join("Highscores.dat"));
                FileDialog::merge_into(t!("scores-export-dat-title"), &file)
            }
            Self::Scores(ScoreFile::Results, Selection { pack, name, .. }) => {
                let words =
                    [pack.as_ref().map(|pack| pack.title()), name.as_deref()].into_iter().flatten();
                FileDialog::export(
                    title(Command::ExportResults),
                    folder,
                    &file_name(&words.collect::<Vec<_>>().join(" "), "results.mazescores"),
                )
            }
            Self::Table(table) => FileDialog::export(
                title(Command::ExportTable),
                folder,
                &file_name(table.pack.title(), "results.csv"),
            ),
            Self::Scores(ScoreFile::Csv, _) => {
                FileDialog::export(title(Command::ExportCsv), folder, "scores.csv")
            }
            Self::Replay(replay) => FileDialog::export(
                title(Command::ExportReplay),
                folder,
                &file_name(&replay.title, "replay.json"),
            ),
            Self::Save(save) => FileDialog::export(
                title(Command::ExportSave),
                folder,
                &file_name(&save.title, "save.json"),
            ),
        }
    }
}

fn file_name(title: &str, ending: &str) -> String {
    /// Short enough for any file system, even in four-byte letters.
    const MOST_LETTERS: usize = 50;
    let title: String = title.chars().take(MOST_LETTERS).collect();
    let words = title.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    words.chain([ending]).collect::<Vec<_>>().join("-")
}

pub(crate) fn import_scores(paths: Vec<PathBuf>, shell: &mut Shell) {
    let (file, count) = (
        if let [path] = &paths[..] {
            shown(path)
        } else {
            t!("results-files", count = paths.len())
        },
        paths.len(),
    );
    shell.write(
        move |store| store.import_scores(&paths),
        move |result, shell| match result {
            Err(error) => shell.notices.fail(error),
            Ok(Imported { added, refused, left_out }) => {
                match added {
                    0 if refused.len() == count => {}
                    0 => shell.notices.done(t!("scores-imported-none", file = file)),
                    count => shell.notices.done(t!("scores-imported", count = count, file = file)),
                }
                refused.into_iter().chain(left_out).for_each(|error| shell.notices.fail(error));
            }
        },
    );
}

pub(crate) fn export_table(table: Arc<PackTable>, to: PathBuf, shell: &mut Shell) {
    shell.write_and_tell(move |_| {
        table.export(&to).map(|()| t!("stored-exported", file = shown(&to)))
    });
}

pub(crate) fn import_save(path: PathBuf, shell: &mut Shell) {
    shell.write_and_tell(move |store| {
        store.import_save(&path).map(|()| t!("saves-imported", file = shown(&path)))
    });
}

/// Exports the scores, and asks first if some can't be read.
#[derive(Default)]
pub(crate) struct ScoreExport(Arc<Mutex<Option<(Order, StoreError)>>>);

type Order = (ScoreFile, Selection, PathBuf);

impl ScoreExport {
    pub(crate) fn start(&self, order: Order, partial: bool, shell: &mut Shell) {
        let (refused, (kind, selection, file), to) =
            (Arc::clone(&self.0), order.clone(), order.2.clone());
        let sequel = move |result, shell: &mut Shell| match (kind, result) {
            (ScoreFile::TopFive, Ok(0)) => {
                shell.notices.done(t!("scores-exported-none", file = shown(&to)))
            }
            (_, Ok(count)) => {
                shell.notices.done(t!("scores-exported", count = count, file = shown(&to)))
            }
            (_, Err(error @ StoreError::ScoresMissing { .. })) => {
                *refused.lock() = Some((order, error))
            }
            (_, Err(error)) => shell.notices.fail(error),
        };
        shell.write(move |store| store.export_scores(kind, &file, &selection, partial), sequel);
    }

    pub(crate) fn show(&self, shell: &mut Shell) {
        let Some((order, error)) = self.0.lock().take() else { return };
        let answers = [
            (Button::new(t!("cancel")).primary(), Reply::Cancelled),
            (Button::new(t!("scores-partial")).danger(), Reply::Done(())),
        ];
        let reply = widgets::dialog(&shell.ctx, &t!("scores-partial-title"), 520.0, |ui| {
            ui.label(error.to_string());
            widgets::button_row(ui, answers)
        });
        match reply {
            Reply::Open => *self.0.lock() = Some((order, error)),
            Reply::Done(()) => self.start(order, true, shell),
            Reply::Cancelled => {}
        }
    }
}

pub(crate) fn export_replay(replay: PathBuf, to: PathBuf, shell: &mut Shell) {
    shell.write_and_tell(move |store| {
        store.replay(&replay)?.export(&to).map(|()| t!("stored-exported", file = shown(&to)))
    });
}

pub(crate) fn export_save(save: PathBuf, to: PathBuf, shell: &mut Shell) {
    shell.write_and_tell(move |store| {
        store.export_save(&save, &to).map(|()| t!("stored-exported", file = shown(&to)))
    });
}

fn shown(path: &Path) -> String {
    path.display().to_string()
}
