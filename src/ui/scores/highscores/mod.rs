//! The page of highscores: filters above, the table, and the selected score beside it.

mod details;
mod grades;
mod progress_plot;
mod rows;
mod score_dialog;

use std::path::PathBuf;

use details::ScoreDetails;
use egui::{Align, CentralPanel, ComboBox, Layout, Panel, Ui};
use score_dialog::ScoreDialog;

use super::ScoresAction;
use super::command::ScoresCommand;
use super::export::ExportContent;
use super::import;
use super::list::{self, ListCursor, StoreLoader};
use crate::engine::game::GameKind;
use crate::i18n::{t, title_of};
use crate::store::settings::Tab;
use crate::store::table::{Filter, Heading, Query, Row, Table};
use crate::store::{ReplayPlace, ScoreSelection, ScoreTableKey, Store, StoreError, bundled};
use crate::ui::kit::control::Control;
use crate::ui::kit::icons;
use crate::ui::kit::keys::Press;
use crate::ui::kit::sprites::pieces;
use crate::ui::kit::theme::{self, GAP};
use crate::ui::kit::widgets::{self, Button};
use crate::ui::shell::{Request, Shell};

pub(crate) const COMMANDS: [ScoresCommand; 12] = [
    ScoresCommand::Watch,
    ScoresCommand::Race,
    ScoresCommand::ExportReplay,
    ScoresCommand::Rename,
    ScoresCommand::Delete,
    ScoresCommand::FindName,
    ScoresCommand::OpenReplay,
    ScoresCommand::ImportScores,
    ScoresCommand::ExportTopFive,
    ScoresCommand::ExportCsv,
    ScoresCommand::Saves,
    ScoresCommand::Packs,
];

/// All scores as a worker has read them, with the errors of the files that it could not read.
pub(crate) struct LoadedScores {
    table: Table,
    unreadable: Vec<StoreError>,
    /// How many scores the command line's `Highscores.dat` has that the table lacks.
    to_import: usize,
}

impl LoadedScores {
    fn read(store: &Store, highscores: Option<PathBuf>, recent: Vec<PathBuf>) -> Self {
        let (scores, packs) = (store.scores(), store.packs(bundled::campaign(), recent));
        let to_import = highscores.and_then(|path| scores.count_new_in(&path).ok()).unwrap_or(0);
        Self { table: Table::new(scores.all, &packs), unreadable: scores.unreadable, to_import }
    }
}

/// Holds the scores, the user's filter and order, and the selection.
#[derive(Default)]
pub(crate) struct HighscorePage {
    pub loader: StoreLoader<LoadedScores>,
    loaded: Option<LoadedScores>,
    query: Query,
    /// The indices of the table's rows that `query` selects, in its order.
    shown: Vec<usize>,
    /// The shown rows, with the headings between them.
    lines: Vec<rows::TableLine>,
    grades: grades::GradeCache,
    cursor: ListCursor,
    details: ScoreDetails,
    dialog: Option<ScoreDialog>,
    /// The map to filter by after the next load. It is ignored if that map has no scores.
    pending_filter: Option<ScoreTableKey>,
}

impl HighscorePage {
    pub(crate) fn filter_by_table(&mut self, table_key: ScoreTableKey) {
        self.pending_filter = Some(table_key);
    }

    /// The scores that the filter lets through, for an export.
    pub(crate) fn selection(&self) -> ScoreSelection {
        let loaded = self.loaded.as_ref().filter(|_| self.query.filter != Filter::default());
        let ids =
            loaded.map(|it| self.shown.iter().map(|row| it.table.rows[*row].score.id).collect());
        ScoreSelection { ids, ..ScoreSelection::default() }
    }

    /// Whether the scores are loaded and readable, and the filter lets none through.
    pub(crate) fn shows_none(&self) -> bool {
        self.shown.is_empty() && self.loaded.as_ref().is_some_and(|it| it.unreadable.is_empty())
    }

    pub(crate) fn clear_filter(&mut self) {
        self.query.filter = Filter::default();
        self.requery(self.selected());
    }

    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        shell: &mut Shell,
        presses: &[Press],
    ) -> Option<ScoresAction> {
        let (highscores, recent) = (shell.highscores.clone(), shell.settings.recent_files.clone());
        if let Some(fresh) =
            self.loader.poll(shell, |store| LoadedScores::read(store, highscores, recent))
        {
            self.replace(fresh);
        }
        self.dialog.take_if(|dialog| !dialog.stays_open(shell));
        self.cursor.handle_keys(presses, self.shown.len());
        let (before, mut chosen) = (self.query.clone(), ScoresCommand::pressed(presses, &COMMANDS));
        let selected = self.selected();
        let Self { loaded, query, shown, lines, grades, cursor, details, .. } = self;
        let Some(loaded) = loaded else {
            CentralPanel::default().frame(theme::page(ui)).show(ui, |_| {});
            return None;
        };
        let table = &loaded.table;
        if !table.rows.is_empty() {
            Panel::top("filters").frame(theme::bar(ui)).show(ui, |ui| {
                let find = chosen.contains(&ScoresCommand::FindName);
                ui.horizontal(|ui| filters(ui, table, &mut query.filter, shown.len(), find));
            });
        }
        if let Some(index) = selected {
            let panel = Panel::right("details").resizable(false);
            let width = (ui.available_width() * 0.27).clamp(300.0, 440.0);
            panel.exact_size(width).frame(theme::bar(ui).inner_margin(12)).show(ui, |ui| {
                details.show(ui, &shell.store, table, index, &mut chosen);
            });
        }
        CentralPanel::default().frame(theme::page(ui).inner_margin(12)).show(ui, |ui| {
            missing_scores_notes(ui, loaded, shell);
            if table.rows.is_empty() {
                list::empty(
                    ui,
                    pieces::PARCHMENT,
                    &t!("scores-none"),
                    &t!("scores-none-text"),
                    |ui| {
                        if Button::new(t!("scores-go-play")).icon(icons::PLAY).primary().clicked(ui)
                        {
                            shell.request(Request::Show(Tab::Chase));
                        }
                    },
                );
            } else if shown.is_empty() {
                let (title, text) = (t!("scores-no-match"), t!("scores-no-match-text"));
                list::empty(ui, pieces::GNOME, &title, &text, |ui| {
                    if Button::new(t!("scores-show-all")).primary().clicked(ui) {
                        query.filter = Filter::default();
                    }
                });
            } else {
                rows::header(ui, query);
                chosen.extend(
                    rows::show(ui, table, lines, grades, cursor).then_some(ScoresCommand::Watch),
                );
                grades.look_up(shell);
            }
        });

        if self.query != before {
            self.requery(None);
            ui.request_repaint();
        }
        let row = &self.loaded.as_ref()?.table.rows[self.selected()?];
        if let Some(asked) = chosen.iter().find_map(|command| ScoreDialog::of(*command, &row.score))
        {
            self.dialog = Some(asked);
        }
        chosen.into_iter().find_map(|command| action(command, row))
    }

    /// The index of the selected row in the table.
    fn selected(&self) -> Option<usize> {
        self.shown.get(self.cursor.index).copied()
    }

    /// Lists the rows anew, with the cursor on `keep` if it is among them. Tells whether it is.
    fn requery(&mut self, keep: Option<usize>) -> bool {
        self.shown =
            self.loaded.as_ref().map(|it| it.table.select(&self.query)).unwrap_or_default();
        self.lines =
            self.loaded.as_ref().map(|it| rows::lines(&it.table, &self.shown)).unwrap_or_default();
        let kept = self.shown.iter().position(|index| Some(*index) == keep);
        if kept != Some(self.cursor.index) {
            self.cursor.go_to(kept.unwrap_or(0));
        }
        kept.is_some()
    }

    /// Takes in freshly loaded scores. It keeps the selection, unless there is a new score to
    /// select.
    fn replace(&mut self, fresh: LoadedScores) {
        let (old, table) =
            (self.loaded.take().map(|old| old.table).unwrap_or_default(), &fresh.table);
        let date = |table: &Table, index: usize| table.rows[index].score.date;
        let known = old.newest().and_then(|index| date(&old, index));
        let new = table.newest().filter(|index| date(table, *index) > known);
        let same =
            |index: usize| table.rows.iter().position(|row| row.score == old.rows[index].score);
        let keep = new.or_else(|| self.selected().and_then(same));
        let wanted = self.pending_filter.take().and_then(|table_key| {
            table.headings.iter().map(|it| it.group).find(|it| it.board == Some(table_key))
        });
        self.query.filter.group = wanted.or(self.query.filter.group);
        self.loaded = Some(fresh);
        self.details = ScoreDetails::default();
        if !self.requery(keep) && new.is_some() && wanted.is_none() {
            self.query.filter = Filter::default();
            self.requery(keep);
        }
    }
}

fn action(command: ScoresCommand, row: &Row) -> Option<ScoresAction> {
    let (score, replay) = (&row.score, ReplayPlace::Stored(row.score.replay?));
    match command {
        ScoresCommand::Watch => Some(ScoresAction::Watch(replay)),
        ScoresCommand::Race if score.game == GameKind::Chase => Some(ScoresAction::Race(replay)),
        ScoresCommand::ExportReplay => {
            let title = format!("{} {}", score.name, score.map.as_deref().unwrap_or_default());
            Some(ScoresAction::Export(ExportContent::Replay(replay, title)))
        }
        _ => None,
    }
}

fn map_title(heading: &Heading) -> String {
    let map = heading.map.as_deref().map_or_else(|| t!("scores-no-map"), title_of);
    match heading.old_rules {
        Some(rules) => t!("scores-old-rules", map = map, rules = rules.0),
        None => map,
    }
}

/// Shows the row of filters. If `find` is set, the name field takes the focus.
fn filters(ui: &mut Ui, table: &Table, filter: &mut Filter, count: usize, find: bool) {
    let games = [GameKind::Chase, GameKind::Rpg].map(|game| (Some(game), game.to_string()));
    let games = [(None, t!("scores-both-games"))].into_iter().chain(games);
    if widgets::segmented(ui, &mut filter.game, games) {
        filter.group.take_if(|group| filter.game.is_some_and(|game| game != group.game));
    }

    let chosen = table.headings.iter().find(|heading| Some(heading.group) == filter.group);
    let title = chosen.map_or_else(|| t!("scores-all-maps"), map_title);
    let maps = ComboBox::from_id_salt("map").selected_text(title).width(180.0).height(360.0);
    let menu = |ui: &mut Ui| {
        ui.selectable_value(&mut filter.group, None, t!("scores-all-maps"));
        let offered = |it: &&Heading| filter.game.is_none_or(|game| game == it.group.game);
        for heading in table.headings.iter().filter(offered) {
            ui.selectable_value(&mut filter.group, Some(heading.group), map_title(heading));
        }
    };
    ui.allocate_ui(egui::vec2(180.0, theme::CONTROL_HEIGHT), |ui| {
        maps.truncate().show_ui(ui, menu).response.accessible_name(t!("scores-map-filter"));
    });

    ui.add_space(GAP);
    ui.label(t!("scores-name"));
    let key = ScoresCommand::FindName.key_name(ui).unwrap_or_default();
    let field = widgets::text_field(ui, &ScoresCommand::FindName.label(), &mut filter.name, 120.0)
        .on_hover_text(format!("{} ({key})", ScoresCommand::FindName.label()));
    if find {
        widgets::focus_and_select(&field, &filter.name);
    }
    ui.add_space(GAP);
    ui.checkbox(&mut filter.only_personal_bests, t!("scores-bests"))
        .on_hover_text(t!("scores-bests-tip"));
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        widgets::caption(ui, t!("scores-count", count = count));
    });
}

/// Says which scores are missing from the table, and offers to import those that can be.
fn missing_scores_notes(ui: &mut Ui, loaded: &LoadedScores, shell: &mut Shell) {
    widgets::unreadable(ui, &loaded.unreadable, |cause| t!("scores-unreadable", cause = cause));
    if let Some(path) = shell.highscores.clone().filter(|_| loaded.to_import > 0) {
        let file = path.file_name().unwrap_or_default().display().to_string();
        ui.horizontal(|ui| {
            if Button::new(t!("scores-import-named")).icon(icons::IMPORT).clicked(ui) {
                import::import_scores(vec![path], shell);
            }
            let text = t!("scores-to-import", file = file, count = loaded.to_import);
            ui.add(egui::Label::new(text).truncate());
        });
    }
}
