//! The page with the class table of a pack, and the pages that its cells lead to.

mod attempt_list;
mod cells;
mod grid;
mod level_page;
mod loading;
mod order;
#[cfg(test)]
mod tests;

use std::sync::Arc;
use std::time::Duration;

use egui::{CentralPanel, Key, Ui};
use grid::GridClick;
use level_page::LevelPage;
use loading::LoadedClass;
use order::RowOrder;

use super::ScoresAction;
use super::command::ScoresCommand;
use super::list::{self, StoreLoader};
use crate::engine::pack::{Pack, PackLevel};
use crate::i18n::t;
use crate::store::FileKind;
use crate::store::class::ClassTable;
use crate::store::settings::Tab;
use crate::ui::kit::control::Control;
use crate::ui::kit::icons;
use crate::ui::kit::job::Job;
use crate::ui::kit::keys::Press;
use crate::ui::kit::sprites::pieces;
use crate::ui::kit::theme::{self, Palette};
use crate::ui::kit::widgets::{self, Button};
use crate::ui::play::packs;
use crate::ui::shell::{Request, Shell};

/// While stars are being counted, the table is drawn this often.
const REPAINT_PERIOD: Duration = Duration::from_millis(100);

/// What the page shows of its pack.
#[derive(Default)]
enum ClassView {
    #[default]
    Table,
    Level(Box<LevelPage>),
    /// The attempts that fit none of the pack's levels.
    Elsewhere,
}

/// Holds the class table of one pack, and offers the other packs.
#[derive(Default)]
pub(super) struct ClassPage {
    pub loader: StoreLoader<LoadedClass>,
    loaded: Option<LoadedClass>,
    /// Fills in the stars that need the solver.
    counting: Option<Job<()>>,
    /// The pack that the user chose. Without one, the page shows the pack with the newest game.
    chosen: Option<Arc<Pack>>,
    order: RowOrder,
    view: ClassView,
}

impl ClassPage {
    pub(super) fn choose(&mut self, pack: Option<Arc<Pack>>) {
        self.chosen = pack;
        self.view = ClassView::Table;
        self.order = RowOrder::default();
        self.loader.invalidate();
    }

    /// The table that is shown, once it has been loaded.
    pub(super) fn table(&self) -> Option<&Arc<ClassTable>> {
        Some(&self.loaded.as_ref()?.table)
    }

    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        shell: &mut Shell,
        presses: &[Press],
    ) -> Option<ScoresAction> {
        self.load(shell);
        if presses.iter().any(|press| press.key == Key::Escape) {
            self.view = ClassView::Table;
        }
        let page = |ui: &mut Ui| {
            let table = Arc::clone(self.table()?);
            if !matches!(self.view, ClassView::Table) && self.back_button(ui, &table) {
                self.view = ClassView::Table;
            }
            let watched = match &mut self.view {
                ClassView::Table => return self.show_table(ui, shell, &table),
                ClassView::Level(page) => page.show(ui, &table),
                ClassView::Elsewhere => attempt_list::show_elsewhere(ui, &table),
            };
            watched.map(ScoresAction::Watch)
        };
        CentralPanel::default().frame(theme::page(ui).inner_margin(12)).show(ui, page).inner
    }

    fn load(&mut self, shell: &Shell) {
        let (chosen, recent) = (self.chosen.clone(), shell.settings.recent_files.clone());
        if let Some(loaded) =
            self.loader.poll(shell, |store| LoadedClass::read(store, chosen, recent))
        {
            if self.table().is_some_and(|old| old.pack != loaded.table.pack) {
                self.view = ClassView::Table;
            }
            let table = Arc::clone(&loaded.table);
            self.counting = Some(Job::spawn(&shell.ctx, move |cancel| table.count_stars(cancel)));
            self.loaded = Some(loaded);
        }
        Job::finish(&mut self.counting);
        if self.counting.is_some() {
            shell.ctx.request_repaint_after(REPAINT_PERIOD);
        }
    }

    /// Shows the button that leads back to the table, beside the title of the page in view.
    fn back_button(&self, ui: &mut Ui, table: &ClassTable) -> bool {
        let title = match &self.view {
            ClassView::Level(page) => page.level.title(),
            ClassView::Table | ClassView::Elsewhere => table.pack.title().to_owned(),
        };
        let row = |ui: &mut Ui| {
            let clicked = ScoresCommand::Back.button().with_key_shown().clicked(ui);
            ui.add(egui::Label::new(egui::RichText::new(title).heading()).truncate());
            clicked
        };
        ui.horizontal(row).inner
    }

    fn show_table(
        &mut self,
        ui: &mut Ui,
        shell: &mut Shell,
        table: &ClassTable,
    ) -> Option<ScoresAction> {
        let loaded = self.loaded.as_ref()?;
        let pack = packs::choice(ui, &loaded.packs, &table.pack).cloned();
        widgets::unreadable(ui, &table.unreadable, |cause| t!("scores-unreadable", cause = cause));
        show_missing_packs(ui, loaded, shell);
        if pack.is_some() {
            self.choose(pack);
        }
        if table.players.is_empty() {
            let mut imports = false;
            list::empty(
                ui,
                pieces::PARCHMENT,
                &t!("results-none"),
                &t!("results-none-text"),
                |ui| {
                    imports = Button::new(t!("class-import-files"))
                        .icon(icons::IMPORT)
                        .primary()
                        .clicked(ui)
                },
            );
            return imports.then_some(ScoresAction::Import(FileKind::Results));
        }
        let elsewhere: usize = table.players.iter().map(|player| player.elsewhere.len()).sum();
        ui.horizontal_wrapped(|ui| {
            cells::legend(ui);
            if elsewhere > 0 && Button::new(t!("class-elsewhere", count = elsewhere)).clicked(ui) {
                self.view = ClassView::Elsewhere;
            }
        });
        match grid::show(ui, table, self.order)? {
            GridClick::Sort(column) => self.order = self.order.after_click(column),
            GridClick::Open { level, player } => {
                let level = PackLevel { pack: Arc::clone(&table.pack), index: level };
                self.view = ClassView::Level(Box::new(LevelPage::new(level, player)));
            }
            GridClick::Merge { from, into } => {
                let news = t!("class-merged", from = &from.label, into = &into.label);
                let (from, into) = (from.key.clone(), into.key.clone());
                shell.write_and_notify(move |store| store.merge_players(from, into).map(|()| news));
            }
            GridClick::Separate(player) => {
                let (key, news) = (player.key.clone(), t!("class-separated", name = &player.label));
                shell.write_and_notify(move |store| store.separate_players(&key).map(|()| news));
            }
        }
        ui.request_repaint();
        None
    }
}

/// Names the packs that can't be shown, and offers to open one.
fn show_missing_packs(ui: &mut Ui, loaded: &LoadedClass, shell: &mut Shell) {
    let moved =
        loaded.moved_files.iter().map(|it| t!("class-pack-moved", file = it.display().to_string()));
    let unknown = loaded.unknown_titles.iter().map(|title| t!("class-pack-unknown", title = title));
    let sentences = Vec::from_iter(moved.chain(unknown));
    if !sentences.is_empty() {
        ui.horizontal(|ui| {
            if Button::new(t!("class-open-pack")).icon(icons::FOLDER).clicked(ui) {
                shell.request(Request::ChooseMap(Tab::Scores));
            }
            widgets::note(ui, icons::WARNING, Palette::of(ui).orange, &sentences.join(" "));
        });
    }
}
