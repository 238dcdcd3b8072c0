//! The dialog that asks before a file is overwritten in a way that loses some of its content.

use std::path::Path;

use egui::Context;

use super::widgets::{self, Button, Reply};
use crate::i18n::t;
use crate::store::Loss;

pub(crate) enum OverwriteAnswer {
    /// Leave the file alone, and save under another name. Enter chooses this.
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
