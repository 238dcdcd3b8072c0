//! The question before a file is written over with a loss.

use std::path::Path;

use egui::Context;

use super::widgets::{self, Button, Reply};
use crate::i18n::t;
use crate::store::Loss;

pub(crate) enum OverwriteAnswer {
    /// This is the default.
    SaveCopy,
    WriteOver,
}

pub(crate) fn ask_overwrite(ctx: &Context, path: &Path, loss: &Loss) -> Reply<OverwriteAnswer> {
    let text = loss.worded(path.file_name().unwrap_or_default().display().to_string());
    let answers = [
        (Button::new(t!("overwrite-save-copy")).primary(), OverwriteAnswer::SaveCopy),
        (Button::new(t!("overwrite-confirm")).danger(), OverwriteAnswer::WriteOver),
    ];
    widgets::question(ctx, &t!("overwrite-title"), &text, answers)
}
