//! The system's own file dialog.

use std::cell::RefCell;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Weak};
use std::time::{Duration, Instant};

use egui::{Context, Id};
use winit::window::Window;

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

/// A system dialog that was opened.
pub(super) struct SystemDialog {
    /// This job waits for the user's choice, and is `None` once that has come. It can't heed its
    /// cancel token, because `rfd` can't close a dialog.
    choice: Option<Job<Vec<PathBuf>>>,
    opened: Instant,
    /// Our own dialog is shown too. A choice in either of them counts.
    shows_ours: bool,
}

thread_local! {
    /// The dialogs that are still open, although nothing waits for their answers any more.
    static LEFT_OPEN: RefCell<Vec<Job<Vec<PathBuf>>>> = RefCell::default();
}

impl Drop for SystemDialog {
    fn drop(&mut self) {
        LEFT_OPEN.with_borrow_mut(|jobs| jobs.extend(self.choice.take()));
    }
}

/// Returns a file that was chosen in a system dialog after our own dialog had ended the matter, so
/// that the user can be told that nothing was done with it.
pub(crate) fn take_late_choice() -> Option<PathBuf> {
    LEFT_OPEN.with_borrow_mut(|jobs| {
        let mut ended = jobs.extract_if(.., |job| job.outcome().is_some());
        ended.find_map(|mut job| job.answer()?.first().cloned())
    })
}

/// Makes every later system dialog a child of this window, so that it stays in front of it.
pub(crate) fn belong_to_window(ctx: &Context, window: &Arc<Window>) {
    ctx.data_mut(|data| data.insert_temp(Id::NULL, Arc::downgrade(window)));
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
        let mut dialog = rfd::AsyncFileDialog::new().set_title(title).set_directory(folder);
        if let Some(window) = ctx.data(|data| data.get_temp::<Weak<Window>>(Id::NULL)?.upgrade()) {
            dialog = dialog.set_parent(&*window);
        }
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
        Some(Self { choice: Some(choice), opened: Instant::now(), shows_ours: false })
    }

    /// Checks for the user's choice. Until it comes, a modal message blocks the window's controls.
    /// That message can't be cancelled, since the system's dialog would stay open.
    pub(super) fn wait(&mut self, ctx: &Context, title: &str) -> SystemDialogReply {
        match Job::finish(&mut self.choice) {
            Some(Ok(paths)) if !paths.is_empty() => {
                self.shows_ours = true;
                return SystemDialogReply::Chosen(paths);
            }
            Some(Ok(_)) if !self.shows_ours && self.opened.elapsed() > NEVER_SHOWN => {
                return SystemDialogReply::Cancelled;
            }
            Some(_) => self.shows_ours = true,
            None if self.shows_ours => {}
            None => {
                let message = |ui: &mut egui::Ui| {
                    ui.label(t!("file-system-dialog"));
                    if Button::new(t!("file-use-ours")).clicked(ui) {
                        Reply::Done(())
                    } else {
                        Reply::Open
                    }
                };
                self.shows_ours =
                    matches!(widgets::dialog(ctx, title, 420.0, message), Reply::Done(()));
            }
        }
        if self.shows_ours { SystemDialogReply::UseOurs } else { SystemDialogReply::Pending }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn answered(shows_ours: bool) -> SystemDialog {
        SystemDialog {
            choice: Some(Job::done(vec!["late.txt".into()])),
            opened: Instant::now(),
            shows_ours,
        }
    }

    #[test]
    fn a_choice_in_the_systems_dialog_counts_while_ours_is_shown_too() {
        let reply = answered(true).wait(&Context::default(), "");
        assert!(
            matches!(reply, SystemDialogReply::Chosen(paths) if paths == [Path::new("late.txt")])
        );
        assert_eq!(take_late_choice(), None);
    }

    #[test]
    fn a_choice_that_nothing_waits_for_is_reported_once() {
        drop(answered(true));
        assert_eq!([take_late_choice(), take_late_choice()], [Some("late.txt".into()), None]);
    }
}
