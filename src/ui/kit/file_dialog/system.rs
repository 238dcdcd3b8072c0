//! The system's own file dialog.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use egui::Context;

use super::Purpose;
use crate::i18n::t;
use crate::ui::kit::job::Job;
use crate::ui::kit::theme::Look;
use crate::ui::kit::widgets::{self, Button, Reply};

/// No person cancels a dialog this fast. `rfd` has no other way to say that it found none.
const NEVER_SHOWN: Duration = Duration::from_millis(600);

pub(super) enum Answer {
    Pending,
    Chosen(Vec<PathBuf>),
    Cancelled,
    /// There is none, or the user would rather have ours.
    UseOurs,
}

pub(super) struct SystemDialog {
    choice: Job<Vec<PathBuf>>,
    opened: Instant,
}

/// On Linux it takes a desktop portal, which is on the session's bus, or else `zenity`.
fn may_exist() -> bool {
    let has = |variable, file| {
        let folders = std::env::var_os(variable).unwrap_or_default();
        std::env::split_paths(&folders).any(|folder| folder.join(file).exists())
    };
    cfg!(any(windows, target_os = "macos"))
        || std::env::var_os("DBUS_SESSION_BUS_ADDRESS").is_some()
        || has("XDG_RUNTIME_DIR", "bus")
        || has("PATH", "zenity")
}

impl SystemDialog {
    /// `None` if it isn't wanted, or there can't be one.
    pub(super) fn open(
        ctx: &Context,
        title: &str,
        purpose: Purpose,
        folder: &Path,
        name: &str,
    ) -> Option<Self> {
        if !Look::of(ctx).system_dialogs || !may_exist() {
            return None;
        }
        let dialog = rfd::AsyncFileDialog::new().set_title(title).set_directory(folder);
        fn paths(files: impl IntoIterator<Item = rfd::FileHandle>) -> Vec<PathBuf> {
            files.into_iter().map(|file| file.path().to_owned()).collect()
        }
        // macOS wants the dialog made on the main thread; only the waiting is done elsewhere.
        let choice = match purpose {
            Purpose::Open => {
                let choice = dialog.pick_file();
                Job::spawn(ctx, move |_| Ok(paths(pollster::block_on(choice))))
            }
            Purpose::OpenSeveral => {
                let choice = dialog.pick_files();
                Job::spawn(ctx, move |_| Ok(paths(pollster::block_on(choice).unwrap_or_default())))
            }
            Purpose::Save | Purpose::Export | Purpose::Merge => {
                let choice = dialog.set_file_name(name).save_file();
                Job::spawn(ctx, move |_| Ok(paths(pollster::block_on(choice))))
            }
        };
        Some(Self { choice, opened: Instant::now() })
    }

    /// Keeps the window's own controls out of reach meanwhile.
    pub(super) fn wait(&mut self, ctx: &Context, title: &str) -> Answer {
        match self.choice.poll() {
            Some(Ok(paths)) if !paths.is_empty() => return Answer::Chosen(paths),
            Some(Ok(_)) if self.opened.elapsed() > NEVER_SHOWN => return Answer::Cancelled,
            Some(_) => return Answer::UseOurs,
            None => {}
        }
        match widgets::question(
            ctx,
            title,
            &t!("file-system-dialog"),
            [(Button::new(t!("file-use-ours")), ())],
        ) {
            Reply::Open => Answer::Pending,
            Reply::Cancelled => Answer::Cancelled,
            Reply::Done(()) => Answer::UseOurs,
        }
    }
}
