//! What commands print, and the status they exit with.

use std::fmt::Display;
use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use clap::Args;
use serde::Serialize;

/// The choice between text and JSON output, which every command has.
#[derive(Args, Clone, Copy)]
pub(crate) struct Output {
    /// Print one JSON value instead of text
    #[arg(long, global = true)]
    pub json: bool,
}

impl Output {
    /// Prints `value` with `--json`, and else the text for people.
    pub(crate) fn report(
        self,
        value: &impl Serialize,
        text: impl FnOnce() -> String,
    ) -> Result<(), Failure> {
        let text = if self.json {
            serde_json::to_string(value).map_err(Failure::refused)?
        } else {
            text()
        };
        print(format!("{}\n", text.trim_end()).as_bytes())
    }
}

/// Writes to standard output. It is no failure if the reader stops early, as `head` does.
pub(crate) fn print(bytes: &[u8]) -> Result<(), Failure> {
    let mut stdout = io::stdout().lock();
    match stdout.write_all(bytes).and_then(|()| stdout.flush()) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(Failure::refused(format!("standard output: {error}")))
        }
        _ => Ok(()),
    }
}

/// Words a count with its noun, such as "1 level" or "2 levels".
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

pub(crate) fn warn(message: impl Display) {
    // Nowhere is left to report a failure of standard error.
    let _ = writeln!(io::stderr(), "warning: {message}");
}

/// Why a command failed, with the message for the user.
#[derive(Debug)]
pub(crate) enum Failure {
    /// The map was read but has errors for this game, or a search fell short. The exit status is 1.
    Unplayable(String),
    /// The usage was wrong, or a file is missing, refused or can't be written. The exit status is
    /// 2.
    Refused(String),
}

impl Failure {
    pub(crate) fn refused(cause: impl Display) -> Self {
        Self::Refused(cause.to_string())
    }

    /// Prints the message, and returns the exit status.
    pub(crate) fn report(self) -> ExitCode {
        let (status, message) = match self {
            Self::Unplayable(message) => (1, message),
            Self::Refused(message) => (2, message),
        };
        let _ = writeln!(io::stderr(), "error: {message}");
        ExitCode::from(status)
    }
}
