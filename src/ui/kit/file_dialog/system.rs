//! The system's own file dialog.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use egui::Context;

use super::FileDialogMode;
use crate::i18n::t;
use crate::ui::kit::job::Job;
use crate::ui::kit::theme::DisplayOptions;
use crate::ui::kit::widgets::{self, Button, Reply};

/// A dialog that ends without a file sooner than this was never shown, since no person cancels so
/// fast. `rfd` has no other way to say that the system has no dialog.
const NEVER_SHOWN: Duration = Duration::from_millis(600);

/// What has become of the system's dialog.
pub(super) enum SystemDialogReply {
    Pending,
    Chosen(Vec<PathBuf>),
    Cancelled,
    /// The system has no dialog, or the user would rather have ours.
    UseOurs,
}

/// A system dialog that is open.
pub(super) struct SystemDialog {
    /// This job waits for the user's choice. It can't heed its cancel token, because `rfd` can't
    /// close a dialog. If the job is dropped, its thread ends when the user closes the dialog.
    choice: Job<Vec<PathBuf>>,
    opened: Instant,
}

/// Whether the system may have a dialog. Linux needs either a desktop portal, which is on the
/// session's bus, or `zenity`.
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
    /// Opens the dialog. Returns `None` if the settings turn it off, or the system can't have one.
    pub(super) fn open(
        ctx: &Context,
        title: &str,
        mode: FileDialogMode,
        folder: &Path,
        name: &str,
    ) -> Option<Self> {
        if !DisplayOptions::of(ctx).system_dialogs || !may_exist() {
            return None;
        }
        let dialog = rfd::AsyncFileDialog::new().set_title(title).set_directory(folder);
        fn paths(files: impl IntoIterator<Item = rfd::FileHandle>) -> Vec<PathBuf> {
            files.into_iter().map(|file| file.path().to_owned()).collect()
        }
        // macOS wants the dialog made on the main thread; only the waiting is done elsewhere.
        let choice = match mode {
            FileDialogMode::Open => {
                let choice = dialog.pick_file();
                Job::spawn(ctx, move |_| Ok(paths(pollster::block_on(choice))))
            }
            FileDialogMode::OpenSeveral => {
                let choice = dialog.pick_files();
                Job::spawn(ctx, move |_| Ok(paths(pollster::block_on(choice).unwrap_or_default())))
            }
            FileDialogMode::Save | FileDialogMode::Export | FileDialogMode::Merge => {
                let choice = dialog.set_file_name(name).save_file();
                Job::spawn(ctx, move |_| Ok(paths(pollster::block_on(choice))))
            }
        };
        Some(Self { choice, opened: Instant::now() })
    }

    /// Checks for the user's choice. Until it comes, a modal message blocks the window's controls.
    pub(super) fn wait(&mut self, ctx: &Context, title: &str) -> SystemDialogReply {
        match self.choice.poll() {
            Some(Ok(paths)) if !paths.is_empty() => return SystemDialogReply::Chosen(paths),
            Some(Ok(_)) if self.opened.elapsed() > NEVER_SHOWN => {
                return SystemDialogReply::Cancelled;
            }
            Some(_) => return SystemDialogReply::UseOurs,
            None => {}
        }
        match widgets::question(
            ctx,
            title,
            &t!("file-system-dialog"),
            [(Button::new(t!("file-use-ours")), ())],
        ) {
            Reply::Open => SystemDialogReply::Pending,
            Reply::Cancelled => SystemDialogReply::Cancelled,
            Reply::Done(()) => SystemDialogReply::UseOurs,
        }
    }
}
