//! Opens a map for any tab. It lets the user choose a file, reads it on a worker thread, and asks
//! how to read it if that is ambiguous.

mod import_dialog;
mod picture;
mod symbols;
#[cfg(test)]
mod tests;
mod tiles;

use std::path::PathBuf;

use import_dialog::ImportDialog;

use crate::formats::ReadOptions;
use crate::i18n::t;
use crate::store::map_file::{MapFileError, OpenedMap};
use crate::ui::kit::file_dialog::FileDialog;
use crate::ui::kit::job::Job;
use crate::ui::kit::widgets::{self, Reply};
use crate::ui::shell::Shell;

/// The step that opening a map has reached.
pub(crate) enum MapOpener {
    /// The file dialog is open.
    Choosing(Box<FileDialog>),
    /// The file is being read. The job's slot is empty once it has failed or been cancelled.
    Reading(Option<Job<Result<OpenedMap, MapFileError>>>, PathBuf, ReadOptions),
    /// The user is asked which tiles, symbols or pixels are walls.
    Asking(Box<ImportDialog>),
}

impl MapOpener {
    pub(crate) fn choose(shell: &Shell) -> Self {
        Self::Choosing(Box::new(FileDialog::open(t!("open-map-title"), &shell.map_folder())))
    }

    pub(crate) fn read(shell: &Shell, path: PathBuf, options: ReadOptions) -> Self {
        let asked = (path.clone(), options.clone());
        Self::Reading(Some(shell.read(move |_| OpenedMap::load(asked.0, asked.1))), path, options)
    }

    pub(crate) fn show(&mut self, shell: &mut Shell) -> Reply<OpenedMap> {
        match self {
            Self::Choosing(dialog) => match dialog.show(&shell.ctx) {
                Reply::Done(path) => *self = Self::read(shell, path, ReadOptions::default()),
                Reply::Cancelled => return Reply::Cancelled,
                Reply::Open => {}
            },
            Self::Reading(job, path, options) => match widgets::wait_for(&shell.ctx, job) {
                None if job.is_none() => return Reply::Cancelled,
                None => {}
                Some(outcome) => {
                    match (
                        ImportDialog::if_needed(
                            &shell.ctx,
                            &outcome,
                            path.clone(),
                            options.clone(),
                        ),
                        outcome,
                    ) {
                        (Some(import_dialog), _) => *self = Self::Asking(Box::new(import_dialog)),
                        (None, Ok(opened)) => return Reply::Done(opened),
                        (None, Err(error)) => {
                            shell.notices.fail(error);
                            return Reply::Cancelled;
                        }
                    }
                }
            },
            Self::Asking(import_dialog) => return import_dialog.show(&shell.ctx),
        }
        Reply::Open
    }
}
