//! The two dialogs of Export. The first asks for the format, and the second for the file.

use std::path::{Path, PathBuf};

use super::open_document::OpenDocument;
use crate::formats::Export;
use crate::formats::PACK_EXTENSION;
use crate::i18n::t;
use crate::ui::kit::file_dialog::FileDialog;
use crate::ui::kit::theme::{Palette, TEXT_SMALL};
use crate::ui::kit::widgets::{self, Button, Reply};
use crate::ui::shell::Shell;

const FORMATS: [Export; 7] = [
    Export::Text,
    Export::Pack,
    Export::WallsOnly,
    Export::TiledXml,
    Export::TiledJson,
    Export::MovingAi,
    Export::Png,
];

/// An export for which the user is still choosing the format or the file.
pub(crate) struct Exporter {
    format: Export,
    /// The second dialog, once the format is chosen.
    file: Option<FileDialog>,
}

impl Default for Exporter {
    fn default() -> Self {
        Self { format: Export::Text, file: None }
    }
}

impl Exporter {
    /// Goes straight to the file dialog, for a copy beside `original`.
    pub(crate) fn for_copy_of(
        original: &Path,
        format: Export,
        open: &OpenDocument,
        shell: &Shell,
    ) -> Self {
        Self { format, file: Some(file_dialog(format, open, shell).for_copy_of(original)) }
    }

    pub(crate) fn show(&mut self, open: &OpenDocument, shell: &Shell) -> Reply<(PathBuf, Export)> {
        if let Some(file) = &mut self.file {
            // An extension that the user typed overrides the chosen format.
            return file.show(&shell.ctx).map(|path| match Export::of_path(&path) {
                Ok(named) if named != Export::Text => (path, named),
                Ok(_) if path.extension().is_some() && self.format != Export::WallsOnly => {
                    (path, Export::Text)
                }
                _ => (path, self.format),
            });
        }
        let reply = widgets::dialog(&shell.ctx, &t!("editor-export-title"), 520.0, |ui| {
            let offers_pack = open.needs_pack_file();
            for format in
                FORMATS.into_iter().filter(|format| offers_pack || *format != Export::Pack)
            {
                let (_, name, purpose) = details(format);
                let card = widgets::card_button(ui, &name, self.format == format, |ui| {
                    ui.take_available_width();
                    ui.spacing_mut().item_spacing.y = 0.0;
                    ui.label(&name);
                    let losses = losses(format, open).filter(|_| format == self.format);
                    let losses = Vec::from_iter(losses);
                    if losses.is_empty() {
                        widgets::caption(ui, purpose);
                    }
                    for loss in losses {
                        let text = egui::RichText::new(loss).size(TEXT_SMALL);
                        ui.label(text.color(Palette::of(ui).orange));
                    }
                });
                if card.clicked() {
                    self.format = format;
                }
            }
            let chosen = Button::new(t!("editor-export"));
            let answers = match losses(self.format, open).next() {
                Some(_) if self.format == Export::Text => vec![
                    (Button::new(t!("export-as-pack")).primary(), Export::Pack),
                    (Button::new(t!("export-anyway")), self.format),
                ],
                _ => vec![(chosen.primary(), self.format)],
            };
            widgets::choices(ui, answers)
        });
        if let Reply::Done(format) = reply {
            self.format = format;
            self.file = Some(file_dialog(self.format, open, shell));
        }
        if let Reply::Cancelled = reply { Reply::Cancelled } else { Reply::Open }
    }
}

/// Says how the level would play differently after an export in this format.
fn losses(format: Export, open: &OpenDocument) -> impl Iterator<Item = String> {
    let level = open.document().level();
    let cast = format.other_cast(&level.map, level.cast);
    let cast = cast
        .map(|it| if it.is_classic() { t!("export-loses-cast") } else { t!("pack-cast-as-drawn") });
    let drops_seed = open.document().contents().spec().seed.is_some() && format.drops_keys();
    cast.into_iter().chain(drops_seed.then(|| t!("export-loses-seed")))
}

fn file_dialog(format: Export, open: &OpenDocument, shell: &Shell) -> FileDialog {
    let name = match details(format).0 {
        "txt" => "map.txt".to_owned(),
        extension => file_name(open, extension),
    };
    FileDialog::export(t!("editor-export-file-title"), &folder(open, shell), &name)
}

/// Gives a format's extension, its name, and what it is for.
fn details(format: Export) -> (&'static str, String, String) {
    match format {
        Export::Text => ("txt", t!("export-text"), t!("export-text-purpose")),
        Export::WallsOnly => ("txt", t!("export-walls"), t!("export-walls-purpose")),
        Export::TiledXml => ("tmx", t!("export-tmx"), t!("export-tiled-purpose")),
        Export::TiledJson => ("tmj", t!("export-tmj"), t!("export-tiled-purpose")),
        Export::MovingAi => ("map", t!("export-movingai"), t!("export-movingai-purpose")),
        Export::Pack => (PACK_EXTENSION, t!("export-pack"), t!("export-pack-purpose")),
        Export::Png => ("png", t!("export-png"), t!("export-png-purpose")),
    }
}

/// Suggests a file's name. A pack that has no file yet is called by its title.
pub(crate) fn file_name(open: &OpenDocument, extension: &str) -> String {
    let title = open.document().contents().in_pack().map(|level| level.pack.title.shown().trim());
    let title = title.filter(|it| {
        !it.is_empty()
            && extension == PACK_EXTENSION
            && open.source().is_none_or(|it| it.pack.is_none())
    });
    format!("{}.{extension}", title.map_or_else(|| open.name(), str::to_owned))
}

/// The folder in which a file dialog for this document starts.
pub(crate) fn folder(open: &OpenDocument, shell: &Shell) -> PathBuf {
    let own = open.source().and_then(|source| source.path.parent());
    own.map_or_else(|| shell.map_folder(), Path::to_owned)
}
