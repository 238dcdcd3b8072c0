//! The way from "Open…" to a map, for every tab: choose a file, read it off the window's thread,
//! and ask what a Tiled map leaves open.

#[cfg(test)]
mod tests;
mod tiled_picker;

use std::path::PathBuf;

use super::file_dialog::FileDialog;
use super::job::Job;
use super::shell::Shell;
use super::widgets::Reply;
use crate::formats::{ReadOptions, Warning};
use crate::i18n::t;
use crate::store::map_file::{self, MapFile, MapFileError};
use tiled_picker::TiledPicker;

pub(crate) struct OpenedMap {
    pub path: PathBuf,
    /// For reading the file again.
    pub options: ReadOptions,
    pub file: MapFile,
}

impl OpenedMap {
    pub(crate) fn load(path: PathBuf, options: ReadOptions) -> Result<Self, MapFileError> {
        Ok(Self { file: map_file::load(&path, &options)?, path, options })
    }
}

pub(crate) enum MapOpener {
    Choosing(FileDialog),
    Reading(Job<Result<OpenedMap, MapFileError>>),
    Picking(TiledPicker),
}

impl MapOpener {
    pub(crate) fn choose(shell: &Shell) -> Self {
        Self::Choosing(FileDialog::open(t!("open-map-title"), &shell.map_folder()))
    }

    pub(crate) fn read(shell: &Shell, path: PathBuf, options: ReadOptions) -> Self {
        Self::Reading(Job::spawn(&shell.ctx, move || OpenedMap::load(path, options)))
    }

    pub(crate) fn show(&mut self, shell: &mut Shell) -> Reply<OpenedMap> {
        match self {
            Self::Choosing(dialog) => match dialog.show(&shell.ctx) {
                Reply::Done(path) => *self = Self::read(shell, path, ReadOptions::default()),
                Reply::Cancelled => return Reply::Cancelled,
                Reply::Open => {}
            },
            Self::Reading(job) => match job.poll() {
                None => shell.ctx.set_cursor_icon(egui::CursorIcon::Progress),
                Some(outcome) => match (TiledPicker::if_needed(&shell.ctx, &outcome), outcome) {
                    (Some(picker), _) => *self = Self::Picking(picker),
                    (None, Ok(opened)) => return Reply::Done(opened),
                    (None, Err(error)) => {
                        shell.notices.fail(error);
                        return Reply::Cancelled;
                    }
                },
            },
            Self::Picking(picker) => return picker.show(&shell.ctx),
        }
        Reply::Open
    }
}

/// One notice with the first few of a file's warnings.
pub(crate) fn report_warnings(shell: &mut Shell, path: &std::path::Path, warnings: &[Warning]) {
    /// Enough for everything that an import can drop.
    const MOST_LISTED: usize = 7;
    if warnings.is_empty() {
        return;
    }
    let mut lines = vec![path.file_name().unwrap_or_default().display().to_string()];
    lines.extend(warnings.iter().take(MOST_LISTED).map(Warning::to_string));
    if warnings.len() > MOST_LISTED {
        lines.push(t!("more-warnings", count = warnings.len() - MOST_LISTED));
    }
    shell.notices.warn(lines.join("\n"));
}
