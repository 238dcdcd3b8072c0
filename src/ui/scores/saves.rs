//! The page of saved games.

use std::collections::BTreeSet;
use std::path::PathBuf;

use egui::{
    Align, CentralPanel, Label, Layout, Rect, RichText, StrokeKind, Ui, UiBuilder, Vec2, vec2,
};
use jiff::Timestamp;

use super::Errand;
use super::command::Command;
use super::list::{self, Cursor, Loader};
use super::transfer::{Original, Transfer};
use crate::i18n::{Language, t, title_of};
use crate::store::settings::Tab;
use crate::store::{AnyPlay, GameKind, SaveEntry, SavedGame, StoreError, local_time};
use crate::ui::kit::board::Thumbnail;
use crate::ui::kit::icons;
use crate::ui::kit::keys::{self, Press};
use crate::ui::kit::sprites::pieces;
use crate::ui::kit::theme::{self, GAP, GAP_SMALL, Palette, RADIUS};
use crate::ui::kit::widgets::{self, Button, Reply};
use crate::ui::play::save_dialog::SaveDialog;
use crate::ui::scene::rpg::words;
use crate::ui::scene::{self, Shown};
use crate::ui::shell::{Request, Shell};

pub(crate) const COMMANDS: [Command; 6] = [
    Command::Load,
    Command::Rename,
    Command::ExportSave,
    Command::Delete,
    Command::ImportSave,
    Command::Highscores,
];
const ROW_HEIGHT: f32 = 100.0;
const PICTURE_WIDTH: f32 = 132.0;
const WIDEST_LIST: f32 = 1100.0;

/// What a row shows of a game, which is not kept in memory.
struct Summary {
    /// An autosave has none.
    name: Option<String>,
    game: GameKind,
    /// The map, and the party if there is one.
    setting: String,
    map: String,
    progress: String,
    assisted: bool,
    picture: Thumbnail,
}

impl Summary {
    fn of(SavedGame { name, play }: SavedGame) -> Self {
        let (game, map) = (play.kind(), title_of(play.map_name()));
        let (setting, goal) = match &play {
            AnyPlay::Chase(play) => (map.clone(), play.run.game().goal()),
            AnyPlay::Rpg(play) => (
                format!("{map} · {}", words::party_summary(play.run.game())),
                play.run.game().goal(),
            ),
        };
        let progress = t!("saves-progress", goal = goal, turn = play.turns(), score = play.score());
        let (assisted, picture) = (play.assisted(), scene::thumbnail(&play));
        Self { name, game, setting, map, progress, assisted, picture }
    }

    fn title(&self) -> &str {
        self.name.as_ref().unwrap_or(&self.map)
    }
}

pub(crate) struct Listed {
    path: PathBuf,
    date: Option<Timestamp>,
    content: Result<Summary, StoreError>,
}

enum Question {
    Name(SaveDialog),
    Delete { text: String },
}

#[derive(Default)]
pub(crate) struct SavePage {
    pub loader: Loader<Result<Vec<Listed>, StoreError>>,
    /// `None` until the first load.
    saves: Option<Result<Vec<Listed>, StoreError>>,
    /// That of the summaries.
    language: Option<Language>,
    cursor: Cursor,
    question: Option<(PathBuf, Question)>,
}

impl SavePage {
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        shell: &mut Shell,
        presses: &[Press],
    ) -> Option<Errand> {
        self.load(shell);
        self.ask(shell);
        let mut chosen = Command::pressed(presses, &COMMANDS);
        CentralPanel::default().frame(theme::page(ui)).show(ui, |ui| match &mut self.saves {
            None => {}
            Some(Err(error)) => {
                widgets::banner(ui, icons::ERROR, Palette::of(ui).red, &error.to_string())
            }
            Some(Ok(saves)) if saves.is_empty() => {
                list::empty(ui, pieces::POTTER, &t!("saves-none"), &t!("saves-none-text"), |ui| {
                    if Button::new(t!("scores-go-play")).icon(icons::PLAY).primary().clicked(ui) {
                        shell.request(Request::Show(Tab::Chase));
                    }
                })
            }
            Some(Ok(saves)) => {
                self.cursor.steer(presses, saves.len());
                rows(ui, saves, &mut self.cursor, &mut chosen);
            }
        });
        chosen.into_iter().find_map(|command| self.obey(command, shell))
    }

    fn listed(&self) -> &[Listed] {
        self.saves.as_ref().and_then(|saves| saves.as_deref().ok()).unwrap_or_default()
    }

    /// The cursor goes to a save that is new, else stays with its own, else keeps its line.
    fn load(&mut self, shell: &Shell) {
        if self.language.replace(Language::current()) != self.language {
            self.loader.invalidate();
        }
        let list = |SaveEntry { path, date, content }| Listed {
            path,
            date,
            content: content.map(Summary::of),
        };
        let Some(fresh) = self.loader.poll(shell, move |store| store.saves(list)) else { return };
        if let Ok(saves) = &fresh {
            let (old, line) = (self.listed(), self.cursor.index);
            let known: BTreeSet<&PathBuf> = old.iter().map(|save| &save.path).collect();
            let is_new = |save: &Listed| save.content.is_ok() && !known.contains(&save.path);
            let is_same = |save: &Listed| old.get(line).is_some_and(|it| it.path == save.path);
            let index = saves.iter().position(is_new).or_else(|| saves.iter().position(is_same));
            self.cursor.go_to(index.unwrap_or(line.min(saves.len().saturating_sub(1))));
        }
        self.saves = Some(fresh);
    }

    fn obey(&mut self, command: Command, shell: &Shell) -> Option<Errand> {
        let Listed { path, content, .. } = self.listed().get(self.cursor.index)?;
        let (path, save) = (path.clone(), content.as_ref().ok()?);
        let title = save.title().to_owned();
        let question = match command {
            Command::Load => return Some(Errand::Load(path)),
            Command::ExportSave => {
                return Some(Errand::Transfer(Transfer::Save(Original { path, title })));
            }
            Command::Rename => Question::Name(SaveDialog::named(title)),
            Command::Delete => Question::Delete {
                text: t!("saves-delete-text", name = title, progress = &save.progress),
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
            Question::Name(dialog) => {
                match dialog.ask(&shell.ctx, &t!("saves-rename-title"), &t!("saves-rename-text")) {
                    Reply::Open => return,
                    Reply::Cancelled => {}
                    Reply::Done(name) => shell.write_and_tell(move |store| {
                        store.rename_save(&path, &name).map(|()| t!("save-done", name = name))
                    }),
                }
            }
            Question::Delete { text } => {
                let delete = (Button::new(t!("saves-delete-confirm")).danger(), ());
                match widgets::question(&shell.ctx, &t!("saves-delete-title"), text, [delete]) {
                    Reply::Open => return,
                    Reply::Cancelled => {}
                    Reply::Done(()) => shell.write_and_tell(move |store| {
                        store.delete_save(&path).map(|()| t!("saves-deleted"))
                    }),
                }
            }
        }
        self.question = None;
    }
}

fn rows(ui: &mut Ui, saves: &mut [Listed], cursor: &mut Cursor, chosen: &mut Vec<Command>) {
    let (selected, mut clicked) = (cursor.index, None);
    cursor.show(ui, ROW_HEIGHT, (selected, saves.len()), |ui, index, place| {
        let margin = ((place.width() - WIDEST_LIST) / 2.0).max(0.0);
        let (card, save) = (place.shrink2(vec2(margin, GAP_SMALL)), &mut saves[index]);
        let file = save.path.file_name().unwrap_or_default().display().to_string();
        let title = save.content.as_ref().map_or(file, |summary| summary.title().to_owned());
        let response = list::sense_row(ui, card, index, index == selected, &title);
        clicked = clicked.or(response.clicked().then_some(index));
        chosen.extend(response.double_clicked().then_some(Command::Load));

        let palette = Palette::of(ui);
        let (fill, border) = match (index == selected, response.hovered()) {
            (true, _) => (palette.tinted(palette.accent), palette.accent),
            (_, true) => (palette.card, palette.accent),
            _ => (palette.card, palette.line),
        };
        ui.painter().rect(card, RADIUS + 2, fill, (1.0, border), StrokeKind::Inside);
        let inside = UiBuilder::new().id_salt(index).max_rect(card.shrink(GAP));
        let ui = &mut ui.new_child(inside.layout(Layout::left_to_right(Align::Center)));
        row(ui, save, &title, (index == selected).then_some(chosen));
    });
    if let Some(index) = clicked {
        cursor.go_to(index);
        ui.request_repaint();
    }
}

/// Only the selected row has buttons, and so somewhere to put their commands.
fn row(ui: &mut Ui, save: &mut Listed, title: &str, chosen: Option<&mut Vec<Command>>) {
    let (palette, picture) = (Palette::of(ui), vec2(PICTURE_WIDTH, ui.available_height()));
    let (chips, lines) = match &mut save.content {
        Ok(summary) => {
            summary.picture.show(ui, picture);
            let autosave = summary.name.is_none().then(|| (t!("saves-autosave"), palette.green));
            let assisted = summary.assisted.then(|| (t!("stored-assisted"), palette.orange));
            let setting = format!("{} · {}", summary.game, summary.setting);
            ([autosave, assisted], vec![setting, summary.progress.clone()])
        }
        Err(error) => {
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
        if let Some(chosen) = chosen.filter(|_| save.content.is_ok()) {
            for command in [Command::Delete, Command::ExportSave, Command::Rename] {
                command.offer(ui, chosen, Button::compact);
            }
            Command::Load.offer(ui, chosen, |it| it.primary().shown_key(Command::Load.key()));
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
                widgets::caption(ui, save.date.map(local_time).unwrap_or_default());
            });
            match &lines[..] {
                [cause] => drop(ui.add(Label::new(RichText::new(cause).weak()).wrap())),
                lines => lines.iter().for_each(|line| drop(ui.add(Label::new(line).truncate()))),
            }
        });
    });
}
