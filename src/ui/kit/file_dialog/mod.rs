//! Asks for a file: by the system's dialog where there is one, and else with a list and a typed path.

mod system;

use std::path::{Path, PathBuf};

use egui::{Context, ScrollArea, Ui};
use system::{Answer, SystemDialog};

use super::icons;
use super::job::Latest;
use super::theme::{self, CONTROL_HEIGHT, Palette};
use super::widgets::{self, Button, Reply};
use crate::engine::cancel::{Cancel, Cancelled};
use crate::i18n::t;

#[derive(Clone, Copy, PartialEq)]
enum Purpose {
    Open,
    OpenSeveral,
    Save,
    Export,
    /// An export that keeps what the file holds, so there is nothing to ask.
    Merge,
}

impl Purpose {
    fn reads(self) -> bool {
        matches!(self, Self::Open | Self::OpenSeveral)
    }
}

struct Entry {
    name: String,
    is_folder: bool,
}

pub(crate) struct FileDialog {
    title: String,
    purpose: Purpose,
    folder: PathBuf,
    /// Listed once the dialog shows, since a folder may be huge or far away.
    entries: Latest<PathBuf, Vec<Entry>>,
    typed: String,
    /// Of the suggested name. A name that has none gets it.
    extension: Option<String>,
    /// The files of the folder that are chosen along with the typed one.
    others: Vec<String>,
    needs_focus: bool,
    /// A file that exists, and that the user has yet to agree to replace.
    replacing: Option<PathBuf>,
    complaint: Option<String>,
    system: Option<SystemDialog>,
    has_tried_system: bool,
}

impl FileDialog {
    pub(crate) fn open(title: String, folder: &Path) -> Self {
        Self::new(title, Purpose::Open, folder, "")
    }

    pub(crate) fn open_several(title: String, folder: &Path) -> Self {
        Self::new(title, Purpose::OpenSeveral, folder, "")
    }

    /// Asks before it gives a file that exists.
    pub(crate) fn save(title: String, folder: &Path, name: &str) -> Self {
        Self::new(title, Purpose::Save, folder, name)
    }

    /// Likewise.
    pub(crate) fn export(title: String, folder: &Path, name: &str) -> Self {
        Self::new(title, Purpose::Export, folder, name)
    }

    pub(crate) fn merge_into(title: String, file: &Path) -> Self {
        let name = file.file_name().unwrap_or_default().to_string_lossy().into_owned();
        Self { typed: name, ..Self::new(title, Purpose::Merge, file.parent().unwrap_or(file), "") }
    }

    fn new(title: String, purpose: Purpose, folder: &Path, name: &str) -> Self {
        let folder =
            std::path::absolute(folder).or_else(|_| std::env::current_dir()).unwrap_or_default();

        let typed = harmless(name);
        Self {
            title,
            purpose,
            folder,
            entries: Latest::default(),
            extension: Path::new(&typed).extension().map(|it| it.display().to_string()),
            typed,
            others: Vec::new(),
            needs_focus: true,
            replacing: None,
            complaint: None,
            system: None,
            has_tried_system: false,
        }
    }

    /// Starts beside `original`, with the name of a copy of it.
    pub(crate) fn for_copy_of(self, original: &Path) -> Self {
        let stem = original.file_stem().unwrap_or_default().display().to_string();
        let ending = self.extension.map(|it| format!(".{it}")).unwrap_or_default();
        let name = t!("copy-name", name = stem) + &ending;
        Self::new(self.title, self.purpose, original.parent().unwrap_or(&self.folder), &name)
    }

    fn completed(&self, path: PathBuf) -> PathBuf {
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

    /// Gives at least one file.
    pub(crate) fn show_several(&mut self, ctx: &Context) -> Reply<Vec<PathBuf>> {
        if !std::mem::replace(&mut self.has_tried_system, true) {
            self.system =
                SystemDialog::open(ctx, &self.title, self.purpose, &self.folder, &self.typed);
        }
        match self.system.as_mut().map(|dialog| dialog.wait(ctx, &self.title)) {
            Some(Answer::Pending) => return Reply::Open,
            Some(Answer::Cancelled) => return Reply::Cancelled,
            // The system has asked about replacing the name as typed, but not the completed one.
            Some(Answer::Chosen(paths)) => match self.completed(paths[0].clone()) {
                path if path == paths[0] => return Reply::Done(paths),
                path if path.exists() => self.replacing = Some(path),
                path => return Reply::Done(vec![path]),
            },
            Some(Answer::UseOurs) | None => {}
        }
        self.system = None;
        if let Some(path) = &self.replacing {
            let text = t!("file-replace-text", file = path.display().to_string());
            let replace = (Button::new(t!("file-replace")).danger(), vec![path.clone()]);
            match widgets::question(ctx, &t!("file-replace-title"), &text, [replace]) {
                Reply::Cancelled => (self.replacing, self.needs_focus) = (None, true),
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
                0 if self.purpose == Purpose::OpenSeveral => t!("file-several"),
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
        if let Some(complaint) = &self.complaint {
            widgets::note(ui, icons::WARNING, Palette::of(ui).orange, complaint);
        }
        let verb = match self.purpose {
            Purpose::Open | Purpose::OpenSeveral => t!("open"),
            Purpose::Save => t!("save"),
            Purpose::Export | Purpose::Merge => t!("export"),
        };
        let unnamed = self.typed.trim().is_empty().then(|| t!("file-needs-name"));
        let reply =
            widgets::choices(ui, [(Button::new(verb).primary().disabled_because(unnamed), ())]);
        if accepted { Reply::Done(()) } else { reply }
    }

    /// Tells whether an entry was chosen for good.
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
                for Entry { name, is_folder } in &entries[shown] {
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
                        let adds =
                            self.purpose == Purpose::OpenSeveral && (held.shift || held.command);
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
                        (self.others, self.needs_focus) = (chosen, true);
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

    fn accept(&mut self) -> Option<Vec<PathBuf>> {
        (self.needs_focus, self.complaint) = (true, None);
        let path = self.completed(self.folder.join(expand(&self.typed)));
        if path.is_dir() {
            self.typed.clear();
            self.enter(path.canonicalize().unwrap_or(path));
        } else if self.purpose.reads() && !path.exists() {
            self.complaint = Some(t!("file-not-there", file = path.display().to_string()));
        } else if matches!(self.purpose, Purpose::Save | Purpose::Export) && path.exists() {
            self.replacing = Some(path);
        } else {
            return Some(
                self.others.iter().map(|name| self.folder.join(name)).chain([path]).collect(),
            );
        }
        None
    }
}

/// A suggested name may hold a user's text, which must not read as a path.
fn harmless(name: &str) -> String {
    name.replace(|c: char| c.is_control() || r#"/\:*?"<>|"#.contains(c), "_")
}

/// With both ends.
fn files_between(entries: &[Entry], one: &str, other: &str) -> Vec<String> {
    let ends = [one, other].map(|name| entries.iter().position(|entry| entry.name == name));
    let [first, last] = [ends.iter().flatten().min(), ends.iter().flatten().max()]
        .map(|end| end.copied().unwrap_or_default());
    entries[first..=last]
        .iter()
        .filter(|entry| !entry.is_folder)
        .map(|entry| entry.name.clone())
        .collect()
}

/// A path as people paste it: perhaps in quotes, perhaps from `~`.
fn expand(typed: &str) -> PathBuf {
    let path = Path::new(typed.trim().trim_matches('"'));
    match (path.strip_prefix("~"), std::env::home_dir()) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => path.to_owned(),
    }
}

/// Folders first. One that can't be read lists nothing, and using it reports the cause.
fn list(folder: &Path, cancel: &Cancel) -> Result<Vec<Entry>, Cancelled> {
    let mut entries = Vec::new();
    for entry in std::fs::read_dir(folder).into_iter().flatten().flatten() {
        cancel.check()?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if !name.starts_with('.') {
            entries.push(Entry { name, is_folder: entry.path().is_dir() });
        }
    }
    entries.sort_by_cached_key(|entry| (!entry.is_folder, entry.name.to_lowercase()));
    Ok(entries)
}
