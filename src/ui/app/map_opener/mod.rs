//! The way from "Open…" to a map, for every tab: choose a file, read it off the window's thread,
//! and ask what it leaves open.

mod picker;
mod symbols;
#[cfg(test)]
mod tests;
mod tiles;

use std::path::PathBuf;

use picker::Picker;

use crate::formats::ReadOptions;
use crate::i18n::t;
use crate::store::map_file::{MapFileError, OpenedMap};
use crate::ui::kit::file_dialog::FileDialog;
use crate::ui::kit::job::Job;
use crate::ui::kit::widgets::{self, Reply};
use crate::ui::shell::Shell;

pub(crate) enum MapOpener {
    Choosing(Box<FileDialog>),
    Reading(Option<Job<Result<OpenedMap, MapFileError>>>, PathBuf, ReadOptions),
    Picking(Box<Picker>),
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
                        Picker::if_needed(&shell.ctx, &outcome, path.clone(), options.clone()),
                        outcome,
                    ) {
                        (Some(picker), _) => *self = Self::Picking(Box::new(picker)),
                        (None, Ok(opened)) => return Reply::Done(opened),
                        (None, Err(error)) => {
                            shell.notices.fail(error);
                            return Reply::Cancelled;
                        }
                    }
                }
            },
            Self::Picking(picker) => return picker.show(&shell.ctx),
        }
        Reply::Open
    }
}
