//! The `--force` flag, which every command that writes a file has.

use std::path::Path;

use clap::Args;

use super::output::Failure;
use crate::store::{Destination, Home, MayReplace, WriteError};

#[derive(Args, Clone, Copy)]
pub(crate) struct Force {
    /// Write over the file even if that loses what it holds
    #[arg(long)]
    force: bool,
}

impl Force {
    /// Returns the destination for a write to `path`. Without the flag, the write may replace only
    /// what `unforced` allows.
    pub(super) fn destination(self, path: &Path, home: &Home, unforced: MayReplace) -> Destination {
        let may_replace = if self.force { MayReplace::Anything } else { unforced };
        Destination { path: path.to_owned(), may_replace, home: home.clone() }
    }
}

impl From<WriteError> for Failure {
    fn from(error: WriteError) -> Self {
        match error {
            WriteError::WouldLose { .. } => Self::Refused(format!(
                "{error}\nNothing was written. Name another file, or use --force to write over it."
            )),
            _ => Self::refused(error),
        }
    }
}
