//! Files in and out: the dialog for each, and the write that follows.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use egui::mutex::Mutex;

use super::command::Command;
use crate::i18n::t;
use crate::store::{FileKind, ScoreFile, StoreError};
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
    Scores(ScoreFile),
    Replay(Original),
    Save(Original),
}

impl Transfer {
    pub(crate) fn dialog(&self, folder: &Path, shell: &Shell) -> FileDialog {
        let title = |command: Command| command.label().trim_end_matches('…').to_owned();
        match self {
            Self::Take(FileKind::Replay) => FileDialog::open(title(Command::OpenReplay), folder),
            Self::Take(FileKind::Save) => FileDialog::open(title(Command::ImportSave), folder),
            Self::Take(FileKind::Highscores) => FileDialog::open(t!("scores-import-title"), folder),
            Self::Scores(ScoreFile::TopFive) => {
                let file = shell.highscores.clone().unwrap_or(folder.join("Highscores.dat"));
                FileDialog::merge_into(t!("scores-export-dat-title"), &file)
            }
            Self::Scores(ScoreFile::Csv) => {
                FileDialog::save(title(Command::ExportCsv), folder, "scores.csv")
            }
            Self::Replay(replay) => {
                FileDialog::save(title(Command::ExportReplay), folder, &replay.file_name("replay"))
            }
            Self::Save(save) => {
                FileDialog::save(title(Command::ExportSave), folder, &save.file_name("save"))
            }
        }
    }
}

impl Original {
    fn file_name(&self, kind: &str) -> String {
        /// Short enough for any file system, even in four-byte letters.
        const MOST_LETTERS: usize = 50;
        let title: String = self.title.chars().take(MOST_LETTERS).collect();
        let words = title.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
        format!("{}.json", words.chain([kind]).collect::<Vec<_>>().join("-"))
    }
}

pub(crate) fn import_scores(path: PathBuf, shell: &mut Shell) {
    shell.write_and_tell(move |store| {
        Ok(match store.import_highscores(&path)? {
            0 => t!("scores-imported-none", file = shown(&path)),
            count => t!("scores-imported", count = count, file = shown(&path)),
        })
    });
}

pub(crate) fn import_save(path: PathBuf, shell: &mut Shell) {
    shell.write_and_tell(move |store| {
        store.import_save(&path).map(|()| t!("saves-imported", file = shown(&path)))
    });
}

/// Exports the scores, and asks first if some can't be read.
#[derive(Default)]
pub(crate) struct ScoreExport(Arc<Mutex<Option<(ScoreFile, PathBuf, StoreError)>>>);

impl ScoreExport {
    pub(crate) fn start(&self, kind: ScoreFile, to: PathBuf, partial: bool, shell: &mut Shell) {
        let (refused, file) = (Arc::clone(&self.0), to.clone());
        let sequel = move |result, shell: &mut Shell| match (kind, result) {
            (ScoreFile::TopFive, Ok(0)) => {
                shell.notices.done(t!("scores-exported-none", file = shown(&to)))
            }
            (_, Ok(count)) => {
                shell.notices.done(t!("scores-exported", count = count, file = shown(&to)))
            }
            (_, Err(error @ StoreError::ScoresMissing { .. })) => {
                *refused.lock() = Some((kind, to, error))
            }
            (_, Err(error)) => shell.notices.fail(error),
        };
        shell.write(move |store| store.export_scores(kind, &file, partial), sequel);
    }

    pub(crate) fn show(&self, shell: &mut Shell) {
        let Some((kind, to, error)) = self.0.lock().take() else { return };
        let answers = [
            (Button::new(t!("cancel")).primary(), Reply::Cancelled),
            (Button::new(t!("scores-partial")).danger(), Reply::Done(())),
        ];
        let reply = widgets::dialog(&shell.ctx, &t!("scores-partial-title"), 520.0, |ui| {
            ui.label(error.to_string());
            widgets::button_row(ui, answers)
        });
        match reply {
            Reply::Open => *self.0.lock() = Some((kind, to, error)),
            Reply::Done(()) => self.start(kind, to, true, shell),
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
