//! The page with a pack's table of players by levels.

use std::sync::Arc;

use egui::{CentralPanel, Label, Rect, ScrollArea, Sense, Ui, UiBuilder, vec2};

use super::ScoresAction;
use super::list::{self, StoreLoader};
use crate::engine::pack::{Pack, PackLevel};
use crate::i18n::t;
use crate::store::{PackTable, Score, bundled};
use crate::ui::kit::sprites::pieces;
use crate::ui::kit::theme::{self, GAP, Palette, RADIUS};
use crate::ui::kit::widgets;
use crate::ui::play::packs;
use crate::ui::shell::Shell;

const CELL: egui::Vec2 = vec2(136.0, 32.0);

/// Holds the table of every pack, and shows one of them.
#[derive(Default)]
pub(super) struct PackPage {
    pub loader: StoreLoader<Vec<Arc<PackTable>>>,
    tables: Vec<Arc<PackTable>>,
    /// The pack that the user chose. Without one, the page shows the pack with the newest game.
    chosen: Option<Arc<Pack>>,
}

impl PackPage {
    pub(super) fn choose(&mut self, pack: Option<Arc<Pack>>) {
        self.chosen = pack;
        self.loader.invalidate();
    }

    /// The table that is shown, once the tables have been loaded.
    pub(super) fn table(&self) -> Option<&Arc<PackTable>> {
        // A pack whose file has changed is read as a new value, and is known by its path.
        let is_chosen = |pack: &Arc<Pack>| {
            self.chosen.as_ref().is_some_and(|chosen| {
                Arc::ptr_eq(pack, chosen)
                    || (pack.file_path.is_some() && pack.file_path == chosen.file_path)
            })
        };
        let chosen = self.tables.iter().find(|table| is_chosen(&table.pack));
        let newest = |table: &&Arc<PackTable>| {
            table
                .rows
                .iter()
                .flat_map(|(_, row)| row)
                .flatten()
                .filter_map(|(score, _)| score.date)
                .max()
        };
        chosen.or_else(|| self.tables.iter().max_by_key(newest))
    }

    pub(super) fn show(&mut self, ui: &mut Ui, shell: &mut Shell) -> Option<ScoresAction> {
        let (opened, recent) = (
            Arc::clone(self.chosen.as_ref().unwrap_or(bundled::campaign())),
            shell.settings.recent_files.clone(),
        );
        let loaded = self.loader.poll(shell, move |store| {
            let (scores, packs) = (store.scores(), store.packs(&opened, recent));
            packs
                .into_iter()
                .map_while(|pack| PackTable::of(pack, &scores, store.cancel()).ok().map(Arc::new))
                .collect()
        });
        if let Some(tables) = loaded {
            self.tables = tables;
        }
        let page = |ui: &mut Ui| {
            let shown = Arc::clone(self.table()?);
            if let Some(pack) =
                packs::choice(ui, self.tables.iter().map(|it| &it.pack), &shown.pack).cloned()
            {
                self.choose(Some(pack));
            }
            if shown.rows.is_empty() {
                list::empty(
                    ui,
                    pieces::PARCHMENT,
                    &t!("results-none"),
                    &t!("results-none-text"),
                    |_| {},
                );
                return None;
            }
            widgets::caption(ui, t!("results-advice"));
            let score =
                ScrollArea::both().auto_shrink(false).show(ui, |ui| grid(ui, &shown)).inner?;
            Some(ScoresAction::Watch(shell.store.replay_path(score.replay?)))
        };
        CentralPanel::default().frame(theme::page(ui).inner_margin(12)).show(ui, page).inner
    }
}

/// Lays out only the cells in view. Gives the game that was clicked.
fn grid<'a>(ui: &mut Ui, table: &'a PackTable) -> Option<&'a Score> {
    let cells = vec2(table.pack.levels.len() as f32 + 1.0, table.rows.len() as f32 + 1.0);
    let (corner, mut chosen) = (ui.allocate_space(cells * CELL).1.min, None);
    let in_cell = |ui: &mut Ui, column: usize, row: usize, content: &mut dyn FnMut(&mut Ui)| {
        let rect = Rect::from_min_size(corner + vec2(column as f32, row as f32) * CELL, CELL)
            .shrink2(vec2(GAP / 2.0, 1.0));
        if ui.is_rect_visible(rect) {
            content(
                &mut ui.new_child(
                    UiBuilder::new()
                        .id_salt((column, row))
                        .max_rect(rect)
                        .layout(egui::Layout::left_to_right(egui::Align::Center)),
                ),
            );
        }
    };
    for level in PackLevel::all(&table.pack) {
        in_cell(ui, level.index + 1, 0, &mut |ui| {
            drop(ui.add(Label::new(egui::RichText::new(level.title()).weak()).truncate()))
        });
    }
    for (row, (name, games)) in (1..).zip(&table.rows) {
        in_cell(ui, 0, row, &mut |ui| drop(ui.add(Label::new(name).truncate())));
        for (column, (score, stars)) in
            (1..).zip(games).filter_map(|(column, best)| Some((column, best.as_ref()?)))
        {
            in_cell(ui, column, row, &mut |ui| {
                let (rect, palette) = (ui.max_rect(), Palette::of(ui));
                let is_pointed_at = ui.rect_contains_pointer(rect);
                ui.painter().rect_filled(
                    rect,
                    RADIUS,
                    if is_pointed_at { palette.control } else { palette.card },
                );
                ui.add_space(GAP / 2.0);
                widgets::stars(ui, *stars, 14.0);
                let text = match score.turns.filter(|_| *stars > 0) {
                    Some(turns) => t!("turns", turns = turns),
                    None if score.assisted => t!("chase-assisted"),
                    None => score.outcome.map(|it| it.to_string()).unwrap_or_default(),
                };
                ui.add(Label::new(egui::RichText::new(text).small()).truncate());
                let label = t!("results-watch", name = name, level = column);
                let cell = ui.interact(rect, ui.scope_id().with("cell"), Sense::click());
                cell.widget_info(|| {
                    egui::WidgetInfo::labeled(egui::accesskit::Role::Button, true, &label)
                });
                widgets::focus_ring(ui, &cell);
                if cell.on_hover_text(&label).clicked() {
                    chosen = Some(score);
                }
            });
        }
    }
    chosen
}
