//! The console on Windows. The program is a console program, so that a shell waits for its commands
//! and shows what they print. A double click must not leave that console open.

use std::io::IsTerminal;
use std::os::windows::io::AsRawHandle;

use windows_sys::Win32::System::Console::{FreeConsole, GetConsoleProcessList};

use super::launch::TITLE;

/// Closes the console if Windows opened it for this program alone. Returns whether nobody would now
/// see an error that is printed.
#[allow(unsafe_code)]
pub(crate) fn close_if_unshared() -> bool {
    let (stderr, mut processes) = (std::io::stderr(), [0; 2]);
    // SAFETY: the list has room for the two entries that it is said to have.
    let is_unshared = unsafe { GetConsoleProcessList(processes.as_mut_ptr(), 2) } == 1;
    let is_unseen = stderr.as_raw_handle().is_null() || is_unshared && stderr.is_terminal();
    if is_unshared {
        // SAFETY: it takes no arguments, and the standard library treats a lost console as no output.
        unsafe { FreeConsole() };
    }
    is_unseen
}

/// Shows why the window can't open, and waits until the user has seen it.
pub(crate) fn show_failure(message: &str) {
    let dialog = rfd::MessageDialog::new().set_level(rfd::MessageLevel::Error).set_title(TITLE);
    dialog.set_description(message).show();
}
