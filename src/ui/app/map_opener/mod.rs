//! The way from "Open…" to a map, for every tab: choose a file, read it off the window's thread,
//! and ask what a Tiled map leaves open.

#[cfg(test)]
mod tests;
mod tiled_picker;

use std::path::PathBuf;

use crate::formats::Casting;
use crate::formats::ReadOptions;
use crate::i18n::t;
use crate::store::map_file::{MapFileError, OpenedMap};
use crate::ui::kit::file_dialog::FileDialog;
use crate::ui::kit::job::Job;
use crate::ui::kit::widgets::{self, Reply};
use crate::ui::shell::Shell;
use tiled_picker::TiledPicker;

pub(crate) enum MapOpener {
    Choosing(Box<FileDialog>),
    Reading(Option<Job<Result<OpenedMap, MapFileError>>>, Casting),
    Picking(Box<TiledPicker>),
}

impl MapOpener {
    pub(crate) fn choose(shell: &Shell) -> Self {
        Self::Choosing(Box::new(FileDialog::open(t!("open-map-title"), &shell.map_folder())))
    }

    pub(crate) fn read(shell: &Shell, path: PathBuf, options: ReadOptions) -> Self {
        let casting = options.casting;
        Self::Reading(Some(shell.read(move |_| OpenedMap::load(path, options))), casting)
    }

    pub(crate) fn show(&mut self, shell: &mut Shell) -> Reply<OpenedMap> {
        match self {
            Self::Choosing(dialog) => match dialog.show(&shell.ctx) {
                Reply::Done(path) => *self = Self::read(shell, path, ReadOptions::default()),
                Reply::Cancelled => return Reply::Cancelled,
                Reply::Open => {}
            },
            Self::Reading(job, casting) => match widgets::wait_for(&shell.ctx, job) {
                None if job.is_none() => return Reply::Cancelled,
                None => {}
                Some(outcome) => {
                    match (TiledPicker::if_needed(&shell.ctx, &outcome, *casting), outcome) {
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
