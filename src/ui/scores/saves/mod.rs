//! The page of saved games.

mod save_list;

use std::collections::BTreeSet;
use std::path::PathBuf;

use egui::{
    Align, CentralPanel, Label, Layout, Rect, RichText, StrokeKind, Ui, UiBuilder, Vec2, vec2,
};
use save_list::{SaveList, SaveRow};

use super::ScoresAction;
use super::command::ScoresCommand;
use super::export::ExportContent;
use super::list::{self, ListCursor};
use crate::i18n::{t, title_of};
use crate::store::settings::Tab;
use crate::store::{StoreError, local_time};
use crate::ui::kit::control::Control;
use crate::ui::kit::icons;
use crate::ui::kit::keys::{self, Press};
use crate::ui::kit::sprites::pieces;
use crate::ui::kit::theme::{self, GAP, GAP_SMALL, Palette, RADIUS};
use crate::ui::kit::widgets::{self, Button, Reply};
use crate::ui::play::NameDialog;
use crate::ui::shell::{Request, Shell};

pub(crate) const COMMANDS: [ScoresCommand; 6] = [
    ScoresCommand::Load,
    ScoresCommand::Rename,
    ScoresCommand::ExportSave,
    ScoresCommand::Delete,
    ScoresCommand::ImportSave,
    ScoresCommand::Highscores,
];
const ROW_HEIGHT: f32 = 100.0;
const PICTURE_WIDTH: f32 = 132.0;
const WIDEST_LIST: f32 = 1100.0;

/// A dialog that renames or deletes a save.
enum SaveDialog {
    Name(NameDialog),
    Delete { text: String },
}

/// Lists the saved games, and loads, renames, exports or deletes the selected one.
#[derive(Default)]
pub(crate) struct SavePage {
    save_list: SaveList,
    cursor: ListCursor,
    /// The open dialog, with the path of the save that it is about.
    question: Option<(PathBuf, SaveDialog)>,
}

impl SavePage {
    pub(super) fn suspend(&mut self) {
        self.save_list.suspend();
    }

    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        shell: &mut Shell,
        presses: &[Press],
    ) -> Option<ScoresAction> {
        self.load(shell);
        self.ask(shell);
        let mut chosen = ScoresCommand::pressed(presses, &COMMANDS);
        let is_checking = self.save_list.is_checking();
        CentralPanel::default().frame(theme::page(ui)).show(ui, |ui| {
            let words = |cause: String| t!("store-progress-unreadable", cause = cause);
            widgets::unreadable(ui, &self.save_list.unreadable_progress, words);
            match &mut self.save_list.saves {
                None => {}
                Some(Err(error)) => {
                    widgets::banner(ui, icons::ERROR, Palette::of(ui).red, &error.to_string())
                }
                Some(Ok(saves)) if saves.is_empty() => list::empty(
                    ui,
                    pieces::POTTER,
                    &t!("saves-none"),
                    &t!("saves-none-text"),
                    |ui| {
                        if Button::new(t!("scores-go-play")).icon(icons::PLAY).primary().clicked(ui)
                        {
                            shell.request(Request::Show(Tab::Chase));
                        }
                    },
                ),
                Some(Ok(saves)) => {
                    self.cursor.handle_keys(presses, saves.len());
                    rows(ui, saves, is_checking, &mut self.cursor, &mut chosen);
                }
            }
        });
        chosen.into_iter().find_map(|command| self.run_command(command, shell))
    }

    /// Refreshes the list. The cursor moves to a new save if there is one. Otherwise it stays on
    /// its save, or on its line if that save is gone.
    fn load(&mut self, shell: &Shell) {
        let Some(old) = self.save_list.refresh(shell) else { return };
        let (saves, line, known) =
            (self.save_list.listed(), self.cursor.index, BTreeSet::from_iter(&old));
        let is_new = |save: &SaveRow| save.entry.label.is_ok() && !known.contains(&save.entry.path);
        let is_same = |save: &SaveRow| old.get(line) == Some(&save.entry.path);
        let index = saves.iter().position(is_new).or_else(|| saves.iter().position(is_same));
        self.cursor.go_to(index.unwrap_or(line.min(saves.len().saturating_sub(1))));
    }

    fn run_command(&mut self, command: ScoresCommand, shell: &Shell) -> Option<ScoresAction> {
        let save =
            self.save_list.listed().get(self.cursor.index).filter(|it| it.entry.label.is_ok())?;
        let (path, title) = (save.entry.path.clone(), save.title());
        let progress = save.summary.as_ref().map_or("…", |summary| &summary.progress);
        let question = match command {
            ScoresCommand::Load => return Some(ScoresAction::Load(path)),
            ScoresCommand::ExportSave => {
                return Some(ScoresAction::Export(ExportContent::Save(path, title)));
            }
            ScoresCommand::Rename => SaveDialog::Name(NameDialog::named(title)),
            ScoresCommand::Delete => SaveDialog::Delete {
                text: t!("saves-delete-text", name = title, progress = progress),
            },
            _ => return None,
        };
        self.question = Some((path, question));
        keys::release_focus(&shell.ctx);
        shell.ctx.request_repaint();
        None
    }

    fn ask(&mut self, shell: &mut Shell) {
        let Some((path, question)) = &mut self.question else { return };
        let path = path.clone();
        match question {
            SaveDialog::Name(dialog) => {
                match dialog.ask(&shell.ctx, &t!("saves-rename-title"), &t!("saves-rename-text")) {
                    Reply::Open => return,
                    Reply::Cancelled => {}
                    Reply::Done(name) => shell.write_and_notify(move |store| {
                        store.rename_save(&path, &name).map(|()| t!("save-done", name = name))
                    }),
                }
            }
            SaveDialog::Delete { text } => {
                let delete = (Button::new(t!("saves-delete-confirm")).danger(), ());
                match widgets::question(&shell.ctx, &t!("saves-delete-title"), text, [delete]) {
                    Reply::Open => return,
                    Reply::Cancelled => {}
                    Reply::Done(()) => shell.write_and_notify(move |store| {
                        store.delete_save(&path).map(|()| t!("saves-deleted"))
                    }),
                }
            }
        }
        self.question = None;
    }
}

fn rows(
    ui: &mut Ui,
    saves: &mut [SaveRow],
    is_checking: bool,
    cursor: &mut ListCursor,
    chosen: &mut Vec<ScoresCommand>,
) {
    let (selected, mut clicked) = (cursor.index, None);
    cursor.show(ui, ROW_HEIGHT, (selected, saves.len()), |ui, index, place| {
        let margin = ((place.width() - WIDEST_LIST) / 2.0).max(0.0);
        let (card, save) = (place.shrink2(vec2(margin, GAP_SMALL)), &mut saves[index]);
        let title = save.title();
        let response = list::sense_row(ui, card, index, index == selected, &title);
        clicked = clicked.or(response.clicked().then_some(index));
        chosen.extend(response.double_clicked().then_some(ScoresCommand::Load));

        let palette = Palette::of(ui);
        let (fill, border) = match (index == selected, response.hovered()) {
            (true, _) => (palette.tinted(palette.accent), palette.accent),
            (_, true) => (palette.card, palette.accent),
            _ => (palette.card, palette.line),
        };
        ui.painter().rect(card, RADIUS + 2, fill, (1.0, border), StrokeKind::Inside);
        let inside = UiBuilder::new().id_salt(index).max_rect(card.shrink(GAP));
        let ui = &mut ui.new_child(inside.layout(Layout::left_to_right(Align::Center)));
        row(ui, save, &title, is_checking, (index == selected).then_some(chosen));
    });
    if let Some(index) = clicked {
        cursor.go_to(index);
        ui.request_repaint();
    }
}

/// Draws one save. Only the selected row is given `chosen`, and only it shows buttons, whose
/// commands go there.
fn row(
    ui: &mut Ui,
    save: &mut SaveRow,
    title: &str,
    is_checking: bool,
    chosen: Option<&mut Vec<ScoresCommand>>,
) {
    let (palette, picture) = (Palette::of(ui), vec2(PICTURE_WIDTH, ui.available_height()));
    let (chips, lines) = match (&save.entry.label, &mut save.summary) {
        (Ok(label), summary) => {
            let autosave = label.name.is_none().then(|| (t!("saves-autosave"), palette.green));
            let (mut description, mut assisted) =
                (format!("{} · {}", label.game, title_of(&label.map)), None);
            let progress = if let Some(summary) = summary {
                summary.picture.show(ui, picture);
                assisted = summary.assisted.then(|| (t!("stored-assisted"), palette.orange));
                description.extend(summary.party.iter().map(|party| format!(" · {party}")));
                summary.progress.clone()
            } else {
                let (_, place) = ui.allocate_space(picture);
                ui.painter().rect_filled(place, RADIUS, palette.backdrop);
                if is_checking { t!("saves-checking") } else { String::new() }
            };
            ([autosave, assisted], vec![description, progress])
        }
        (Err(error), _) => {
            let (icon, status, color) = match error {
                StoreError::Newer { .. } => (icons::WARNING, t!("saves-newer"), palette.blue),
                _ => (icons::ERROR, t!("saves-damaged"), palette.red),
            };
            let (_, place) = ui.allocate_space(picture);
            ui.painter().rect_filled(place, RADIUS, palette.backdrop);
            icon.paint(
                ui.painter(),
                Rect::from_center_size(place.center(), Vec2::splat(32.0)),
                color,
            );
            ([Some((status, color)), None], vec![error.to_string()])
        }
    };
    ui.add_space(GAP_SMALL);
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        if let Some(chosen) = chosen.filter(|_| save.entry.label.is_ok()) {
            for command in [ScoresCommand::Delete, ScoresCommand::ExportSave, ScoresCommand::Rename]
            {
                command.offer(ui, chosen, Button::compact);
            }
            ScoresCommand::Load.offer(ui, chosen, |it| it.primary().with_key_shown());
        }
        ui.with_layout(Layout::top_down(Align::Min), |ui| {
            ui.spacing_mut().item_spacing.y = 3.0;
            ui.horizontal(|ui| {
                ui.scope(|ui| {
                    ui.set_max_width(ui.available_width() - 320.0);
                    ui.add(Label::new(RichText::new(title).heading()).truncate());
                });
                for (text, color) in chips.iter().flatten() {
                    widgets::chip(ui, text, *color);
                }
                widgets::caption(ui, save.entry.date.map(local_time).unwrap_or_default());
            });
            match &lines[..] {
                [cause] => drop(ui.add(Label::new(RichText::new(cause).weak()).wrap())),
                lines => lines.iter().for_each(|line| drop(ui.add(Label::new(line).truncate()))),
            }
        });
    });
}
