//! Imports scores and saved games from files, and reports the outcome in a notice.

use std::path::{Path, PathBuf};

use super::command::ScoresCommand;
use crate::i18n::t;
use crate::store::{FileKind, Imported};
use crate::ui::kit::control::Control;
use crate::ui::kit::file_dialog::FileDialog;
use crate::ui::shell::Shell;

pub(crate) fn dialog(kind: FileKind, folder: &Path) -> FileDialog {
    let title = |command: ScoresCommand| command.label().trim_end_matches('…').to_owned();
    match kind {
        FileKind::Replay => FileDialog::open(title(ScoresCommand::OpenReplay), folder),
        FileKind::Save => FileDialog::open(title(ScoresCommand::ImportSave), folder),
        FileKind::Highscores => FileDialog::open_several(t!("scores-import-title"), folder),
        FileKind::Results => FileDialog::open_several(title(ScoresCommand::ImportResults), folder),
    }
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
                match added.games {
                    0 if refused.len() == count => {}
                    0 => shell.notices.done(t!("scores-imported-none", file = file)),
                    count if count > added.scores => {
                        shell.notices.done(t!("class-imported", count = count, file = file))
                    }
                    count => shell.notices.done(t!("scores-imported", count = count, file = file)),
                }
                refused.into_iter().chain(left_out).for_each(|error| shell.notices.fail(error));
            }
        },
    );
}

pub(crate) fn import_save(path: PathBuf, shell: &mut Shell) {
    shell.write_and_notify(move |store| {
        store.import_save(&path).map(|()| t!("saves-imported", file = shown(&path)))
    });
}

fn shown(path: &Path) -> String {
    path.display().to_string()
}
