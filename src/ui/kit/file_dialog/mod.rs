//! Asks the user for a file. It uses the system's dialog where there is one, and otherwise our own,
//! which has a list of files and a field for a path.

mod system;

use std::path::{Path, PathBuf};

use egui::{Context, ScrollArea, Ui};
use system::{SystemDialog, SystemDialogReply};
pub(crate) use system::{belong_to_window, take_late_choice};

use super::icons;
use super::job::Latest;
use super::theme::{self, CONTROL_HEIGHT, Palette};
use super::widgets::{self, Button, Reply};
use crate::engine::cancel::{Cancel, Cancelled};
use crate::i18n::t;

/// What the chosen file is for.
#[derive(Clone, Copy, PartialEq)]
enum FileDialogMode {
    Open,
    OpenSeveral,
    Save,
    Export,
    /// An export that adds to what the file holds, so it does not ask before using an existing
    /// file.
    Merge,
}

impl FileDialogMode {
    fn reads(self) -> bool {
        matches!(self, Self::Open | Self::OpenSeveral)
    }
}

/// A file or a subfolder in the dialog's list.
struct FolderEntry {
    name: String,
    is_folder: bool,
}

/// An open file dialog. Show it every frame until it gives a reply.
pub(crate) struct FileDialog {
    title: String,
    mode: FileDialogMode,
    folder: PathBuf,
    /// The folder is listed on a worker thread, since it may be huge or on a slow network.
    entries: Latest<PathBuf, Vec<FolderEntry>>,
    /// The text of the field: a name in the folder, or a whole path.
    typed: String,
    /// The extension of the suggested name. It is added to a chosen name that has none.
    extension: Option<String>,
    /// The files of the folder that are chosen along with the typed one.
    others: Vec<String>,
    needs_focus: bool,
    /// A file that exists, and that the user has yet to agree to replace.
    replacing: Option<PathBuf>,
    /// Why the typed name was refused.
    error: Option<String>,
    system: Option<SystemDialog>,
    has_tried_system: bool,
}

impl FileDialog {
    pub(crate) fn open(title: String, folder: &Path) -> Self {
        Self::new(title, FileDialogMode::Open, folder, "")
    }

    pub(crate) fn open_several(title: String, folder: &Path) -> Self {
        Self::new(title, FileDialogMode::OpenSeveral, folder, "")
    }

    /// Makes a dialog that suggests `name`, and asks before it replaces an existing file.
    pub(crate) fn save(title: String, folder: &Path, name: &str) -> Self {
        Self::new(title, FileDialogMode::Save, folder, name)
    }

    /// Works like [`Self::save`], but its button says "Export".
    pub(crate) fn export(title: String, folder: &Path, name: &str) -> Self {
        Self::new(title, FileDialogMode::Export, folder, name)
    }

    /// Makes a dialog that suggests `file`, for an export that adds to an existing file.
    pub(crate) fn merge_into(title: String, file: &Path) -> Self {
        let name = file.file_name().unwrap_or_default().to_string_lossy().into_owned();
        Self {
            typed: name,
            ..Self::new(title, FileDialogMode::Merge, file.parent().unwrap_or(file), "")
        }
    }

    fn new(title: String, mode: FileDialogMode, folder: &Path, name: &str) -> Self {
        let folder =
            std::path::absolute(folder).or_else(|_| std::env::current_dir()).unwrap_or_default();

        let typed = sanitised(name);
        Self {
            title,
            mode,
            folder,
            entries: Latest::default(),
            extension: Path::new(&typed).extension().map(|it| it.display().to_string()),
            typed,
            others: Vec::new(),
            needs_focus: true,
            replacing: None,
            error: None,
            system: None,
            has_tried_system: false,
        }
    }

    /// Makes the dialog start in the folder of `original`, and suggest a name for a copy of it.
    pub(crate) fn for_copy_of(self, original: &Path) -> Self {
        let stem = original.file_stem().unwrap_or_default().display().to_string();
        let ending = self.extension.map(|it| format!(".{it}")).unwrap_or_default();
        let name = t!("copy-name", name = stem) + &ending;
        Self::new(self.title, self.mode, original.parent().unwrap_or(&self.folder), &name)
    }

    fn with_default_extension(&self, path: PathBuf) -> PathBuf {
        match &self.extension {
            Some(extension) if path.extension().is_none() && !path.exists() => {
                path.with_extension(extension)
            }
            _ => path,
        }
    }

    pub(crate) fn show(&mut self, ctx: &Context) -> Reply<PathBuf> {
        self.show_several(ctx).map(|mut paths| paths.swap_remove(0))
    }

    /// Shows the dialog. A [`Reply::Done`] holds at least one file.
    pub(crate) fn show_several(&mut self, ctx: &Context) -> Reply<Vec<PathBuf>> {
        if !std::mem::replace(&mut self.has_tried_system, true) {
            self.system =
                SystemDialog::open(ctx, &self.title, self.mode, &self.folder, &self.typed);
        }
        match self.system.as_mut().map(|dialog| dialog.wait(ctx, &self.title)) {
            Some(SystemDialogReply::Pending) => return Reply::Open,
            Some(SystemDialogReply::Cancelled) => return Reply::Cancelled,
            // The system has asked about replacing the name as typed, but not the completed one.
            Some(SystemDialogReply::Chosen(paths)) => {
                match self.with_default_extension(paths[0].clone()) {
                    path if path == paths[0] => return Reply::Done(paths),
                    path if path.exists() => self.replacing = Some(path),
                    path => return Reply::Done(vec![path]),
                }
            }
            Some(SystemDialogReply::UseOurs) | None => {}
        }
        if let Some(path) = &self.replacing {
            let text = t!("file-replace-text", file = path.display().to_string());
            let replace = (Button::new(t!("file-replace")).danger(), vec![path.clone()]);
            match widgets::question(ctx, &t!("file-replace-title"), &text, [replace]) {
                Reply::Cancelled => {
                    self.replacing = None;
                    self.needs_focus = true;
                }
                reply => return reply,
            }
            return Reply::Open;
        }
        match widgets::dialog(ctx, &self.title.clone(), 580.0, |ui| self.content(ui)) {
            Reply::Done(()) => self.accept().map_or(Reply::Open, Reply::Done),
            Reply::Cancelled => Reply::Cancelled,
            Reply::Open => Reply::Open,
        }
    }

    fn content(&mut self, ui: &mut Ui) -> Reply<()> {
        ui.horizontal(|ui| {
            let parent = self.folder.parent().map(Path::to_owned);
            let up = Button::new(t!("file-parent")).icon(icons::UP).compact();
            if up.disabled_because(parent.is_none().then(|| t!("file-no-parent"))).clicked(ui) {
                self.enter(parent.unwrap_or_default());
            }
            ui.add(
                egui::Label::new(egui::RichText::new(self.folder.display().to_string()).weak())
                    .truncate(),
            );
        });
        let mut accepted = self.entry_list(ui);
        widgets::caption(
            ui,
            match self.others.len() {
                0 if self.mode == FileDialogMode::OpenSeveral => {
                    t!("file-several", ctrl = super::keys::ctrl_name(ui))
                }
                0 => t!("file-name"),
                others => t!("file-chosen", count = others + 1),
            },
        );
        let field = widgets::text_field(ui, &t!("file-name"), &mut self.typed, f32::INFINITY);
        if !ui.is_sizing_pass() && std::mem::take(&mut self.needs_focus) {
            widgets::focus_and_select(&field, &self.typed);
        }
        if field.changed() {
            self.others.clear();
        }
        accepted |= widgets::submitted(&field);
        if let Some(error) = &self.error {
            widgets::note(ui, icons::WARNING, Palette::of(ui).orange, error);
        }
        let verb = match self.mode {
            FileDialogMode::Open | FileDialogMode::OpenSeveral => t!("open"),
            FileDialogMode::Save => t!("save"),
            FileDialogMode::Export | FileDialogMode::Merge => t!("export"),
        };
        let unnamed = self.typed.trim().is_empty().then(|| t!("file-needs-name"));
        let reply =
            widgets::choices(ui, [(Button::new(verb).primary().disabled_because(unnamed), ())]);
        if accepted { Reply::Done(()) } else { reply }
    }

    /// Shows the folder's entries, and returns whether a file was accepted by a double click.
    fn entry_list(&mut self, ui: &mut Ui) -> bool {
        let (mut accepted, mut subfolder) = (false, None);
        theme::card(ui).inner_margin(4).show(ui, |ui| {
            ui.set_height(7.0 * CONTROL_HEIGHT);
            ui.set_width(ui.available_width());
            ui.spacing_mut().item_spacing.y = 0.0;
            let Some(entries) =
                self.entries.ask(ui, &self.folder, |folder, cancel| list(&folder, cancel))
            else {
                return;
            };
            if entries.is_empty() {
                ui.centered_and_justified(|ui| ui.weak(t!("file-empty-folder")));
                return;
            }
            let rows = ScrollArea::vertical().id_salt(&self.folder).auto_shrink(false);
            rows.show_rows(ui, CONTROL_HEIGHT, entries.len(), |ui, shown| {
                for FolderEntry { name, is_folder } in &entries[shown] {
                    let icon = if *is_folder { icons::FOLDER } else { icons::FILE };
                    let row = widgets::list_row(
                        ui,
                        icon,
                        Palette::of(ui).accent,
                        name,
                        *name == self.typed || self.others.contains(name),
                    );
                    if row.clicked() && *is_folder {
                        subfolder = Some(self.folder.join(name));
                    } else if row.clicked() {
                        let held = ui.input(|input| input.modifiers);
                        let adds = self.mode == FileDialogMode::OpenSeveral
                            && (held.shift || held.command);
                        accepted = row.double_clicked() && !adds;
                        let mut chosen = std::mem::take(&mut self.others);
                        chosen.push(std::mem::take(&mut self.typed));
                        chosen.retain(|known| adds && !known.is_empty());
                        if held.shift && adds {
                            chosen = files_between(entries, chosen.last().unwrap_or(name), name);
                        } else if chosen.extract_if(.., |known| known == name).count() == 0 {
                            chosen.push(name.clone());
                        }
                        self.typed = chosen.pop().unwrap_or_default();
                        self.others = chosen;
                        self.needs_focus = true;
                    }
                }
            });
        });
        if let Some(subfolder) = subfolder {
            self.enter(subfolder);
        }
        accepted
    }

    fn enter(&mut self, folder: PathBuf) {
        self.folder = folder;
        self.others.clear();
        self.needs_focus = true;
    }

    /// Acts on the typed name. Returns the chosen files, or `None` if the dialog stays open to
    /// enter a folder, to show an error or to ask about replacing a file.
    fn accept(&mut self) -> Option<Vec<PathBuf>> {
        self.needs_focus = true;
        self.error = None;
        let path = self.with_default_extension(self.folder.join(parse_typed_path(&self.typed)));
        if path.is_dir() {
            self.typed.clear();
            self.enter(path.canonicalize().unwrap_or(path));
        } else if self.mode.reads() && !path.exists() {
            self.error = Some(t!("file-not-there", file = path.display().to_string()));
        } else if matches!(self.mode, FileDialogMode::Save | FileDialogMode::Export)
            && path.exists()
        {
            self.replacing = Some(path);
        } else {
            return Some(
                self.others.iter().map(|name| self.folder.join(name)).chain([path]).collect(),
            );
        }
        None
    }
}

/// Replaces the characters that a file's name can't have. A suggested name may hold a user's text,
/// which must not be read as a path.
fn sanitised(name: &str) -> String {
    name.replace(|c: char| c.is_control() || r#"/\:*?"<>|"#.contains(c), "_")
}

/// Lists the files from `one` to `other` in either order, including both.
fn files_between(entries: &[FolderEntry], one: &str, other: &str) -> Vec<String> {
    let ends = [one, other].map(|name| entries.iter().position(|entry| entry.name == name));
    let [first, last] = [ends.iter().flatten().min(), ends.iter().flatten().max()]
        .map(|end| end.copied().unwrap_or_default());
    entries[first..=last]
        .iter()
        .filter(|entry| !entry.is_folder)
        .map(|entry| entry.name.clone())
        .collect()
}

/// Reads a path as people paste it, which may be in quotes or start with `~`.
fn parse_typed_path(typed: &str) -> PathBuf {
    let path = Path::new(typed.trim().trim_matches('"'));
    match (path.strip_prefix("~"), std::env::home_dir()) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => path.to_owned(),
    }
}

/// Lists a folder, with subfolders first and without hidden files. A folder that can't be read is
/// listed as empty; the cause is reported when a file in it is used.
fn list(folder: &Path, cancel: &Cancel) -> Result<Vec<FolderEntry>, Cancelled> {
    let mut entries = Vec::new();
    for entry in std::fs::read_dir(folder).into_iter().flatten().flatten() {
        cancel.check()?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if !name.starts_with('.') {
            entries.push(FolderEntry { name, is_folder: entry.path().is_dir() });
        }
    }
    entries.sort_by_cached_key(|entry| (!entry.is_folder, entry.name.to_lowercase()));
    Ok(entries)
}
