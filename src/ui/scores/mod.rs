//! The Scores & saves tab. It has pages for highscores, saved games and packs, and a replay viewer
//! that takes their place while it is open.

mod command;
mod export;
mod highscores;
mod import;
mod list;
mod packs;
mod replay;
mod saves;
#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};

use command::ScoresCommand;
use egui::{Align, Context, Layout, Panel, Ui};
use export::{ExportContent, ExportFlow};
use highscores::HighscorePage;
use packs::PackPage;
use replay::ReplayViewer;
use saves::SavePage;

use crate::formats::has_pack_extension;
use crate::i18n::{Language, t};
use crate::store::map_file::OpenedMap;
use crate::store::settings::Tab;
use crate::store::{
    AnyPlay, FileKind, ScoreFile, ScoreSelection, ScoreTableKey, Store, StoreError,
};
use crate::ui::kit::control::Control;
use crate::ui::kit::file_dialog::FileDialog;
use crate::ui::kit::help::Help;
use crate::ui::kit::job::Job;
use crate::ui::kit::keys::{self, Press};
use crate::ui::kit::sprites::pieces;
use crate::ui::kit::theme::{self, GAP_SMALL};
use crate::ui::kit::widgets::{self, Reply};
use crate::ui::shell::{Request, Shell, TabView};

#[derive(Clone, Copy, Default, PartialEq)]
enum ScoresPage {
    #[default]
    Highscores,
    Saves,
    Packs,
}

/// What a page or the viewer asks the tab to do. Each path names a replay or a saved game.
enum ScoresAction {
    Watch(PathBuf),
    Race(PathBuf),
    Load(PathBuf),
    /// Asks the user for a file of this kind. A file of another kind is treated as what it is.
    Import(FileKind),
    Export(ExportContent),
    CloseViewer,
}

/// What the tab should do once a worker has read a file.
enum ReadOutcome {
    /// Show this viewer.
    Viewer(Box<ReplayViewer>),
    /// Pass this request on to the app.
    Request(Request),
    /// Import or watch this file, whose kind is now known.
    File(PathBuf, FileKind),
}

/// Holds the pages and the viewer, and does the reading, importing and exporting that they ask for.
#[derive(Default)]
pub(crate) struct ScoresTab {
    page: ScoresPage,
    highscores: HighscorePage,
    saves: SavePage,
    packs: PackPage,
    viewer: Option<Box<ReplayViewer>>,
    reading: Option<Job<Result<ReadOutcome, StoreError>>>,
    import_dialog: Option<(FileKind, FileDialog)>,
    export: ExportFlow,
    /// The folder of the last import or export. File dialogs start there.
    folder: Option<PathBuf>,
}

impl ScoresTab {
    /// Imports or watches a file, according to its content. A file that isn't recognised is treated
    /// as `expected`, and if that is `None`, it is opened as a pack or a map.
    pub(crate) fn take_file(&mut self, path: PathBuf, expected: Option<FileKind>, shell: &Shell) {
        self.read(shell, move |_| {
            Ok(match FileKind::of(&path)?.or(expected) {
                Some(kind) => ReadOutcome::File(path, kind),
                None if has_pack_extension(&path) => {
                    ReadOutcome::Request(Request::OpenMap(Tab::Scores, path))
                }
                None => ReadOutcome::Request(Request::OpenMap(Tab::Editor, path)),
            })
        });
    }

    /// Imports files of results, and shows the table of the pack with the newest game.
    pub(crate) fn take_results(&mut self, paths: Vec<PathBuf>, shell: &mut Shell) {
        self.page = ScoresPage::Packs;
        self.viewer = None;
        shell.settings.tab = Tab::Scores;
        shell.has_new_score = false;
        self.packs.choose(None);
        import::import_scores(paths, shell);
    }

    fn read(
        &mut self,
        shell: &Shell,
        work: impl FnOnce(&Store) -> Result<ReadOutcome, StoreError> + Send + 'static,
    ) {
        self.reading = Some(shell.read(work));
    }

    fn run(&mut self, action: ScoresAction, shell: &mut Shell) {
        match action {
            ScoresAction::Watch(path) => self.read(shell, |store| {
                Ok(ReadOutcome::Viewer(Box::new(ReplayViewer::open(path, store)?)))
            }),
            ScoresAction::Race(path) => self.read(shell, move |store| {
                Ok(match store.replay(&path)?.play {
                    AnyPlay::Chase(rival) => ReadOutcome::Request(Request::Race(Box::new(rival))),
                    AnyPlay::Rpg(_) => ReadOutcome::File(path, FileKind::Replay),
                })
            }),
            ScoresAction::Load(path) => self.read(shell, move |store| {
                Ok(ReadOutcome::Request(Request::Resume(Box::new(store.load(&path)?))))
            }),
            ScoresAction::Import(kind) => {
                self.import_dialog = Some((kind, import::dialog(kind, self.folder())))
            }
            ScoresAction::Export(what) => self.export.begin(what, self.folder(), shell),
            ScoresAction::CloseViewer => self.viewer = None,
        }
        keys::release_focus(&shell.ctx);
        shell.ctx.request_repaint();
    }

    fn take_read_outcome(&mut self, shell: &mut Shell) {
        match widgets::wait_for(&shell.ctx, &mut self.reading) {
            None => {}
            Some(Err(error)) => shell.notices.fail(error),
            Some(Ok(ReadOutcome::Viewer(viewer))) => self.viewer = Some(viewer),
            Some(Ok(ReadOutcome::Request(request))) => shell.request(request),
            Some(Ok(ReadOutcome::File(path, FileKind::Replay))) => {
                self.run(ScoresAction::Watch(path), shell)
            }
            Some(Ok(ReadOutcome::File(path, FileKind::Save))) => {
                self.page = ScoresPage::Saves;
                self.viewer = None;
                import::import_save(path, shell);
            }
            Some(Ok(ReadOutcome::File(path, FileKind::Highscores))) => {
                self.page = ScoresPage::Highscores;
                self.viewer = None;
                self.highscores.clear_filter();
                import::import_scores(vec![path], shell);
            }
            Some(Ok(ReadOutcome::File(path, FileKind::Results))) => {
                self.take_results(vec![path], shell)
            }
        }
    }

    fn folder(&self) -> &Path {
        self.folder.as_deref().unwrap_or(Path::new("."))
    }

    fn note_folder_of(&mut self, file: &Path) {
        self.folder = file.parent().filter(|folder| folder.is_dir()).map(Path::to_owned);
    }

    fn show_import_dialog(&mut self, shell: &mut Shell) {
        let Some((kind, mut dialog)) = self.import_dialog.take() else { return };
        let mut paths = match dialog.show_several(&shell.ctx) {
            Reply::Open => return self.import_dialog = Some((kind, dialog)),
            Reply::Cancelled => return,
            Reply::Done(paths) => paths,
        };
        self.note_folder_of(&paths[0]);
        if paths.len() > 1 {
            self.take_results(paths, shell)
        } else {
            self.take_file(paths.remove(0), Some(kind), shell)
        }
    }

    /// Says why a command of the toolbar can't be used now, or gives `None` if it can.
    fn refusal(&self, command: ScoresCommand, shell: &Shell) -> Option<String> {
        let has_rows = |is_wanted: &dyn Fn(&str) -> bool| {
            self.packs.table().is_some_and(|table| table.rows.iter().any(|row| is_wanted(&row.0)))
        };
        let is_empty = match command {
            ScoresCommand::ExportCsv | ScoresCommand::ExportTopFive => self.highscores.shows_none(),
            ScoresCommand::ExportTable => !has_rows(&|_| true),
            ScoresCommand::ExportResults => {
                let player = shell.settings.player().name;
                !has_rows(&|name| player.is_empty() || name == player)
            }
            _ => false,
        };
        is_empty.then(|| t!("results-nothing-to-export"))
    }

    fn toolbar(
        &mut self,
        ui: &mut Ui,
        presses: &[Press],
        shell: &mut Shell,
    ) -> Option<ScoresAction> {
        use ScoresCommand::{
            ExportCsv, ExportResults, ExportTable, ExportTopFive, ImportSave, ImportScores,
            OpenReplay,
        };
        let pages = [
            (ScoresCommand::Highscores, ScoresPage::Highscores),
            (ScoresCommand::Saves, ScoresPage::Saves),
            (ScoresCommand::Packs, ScoresPage::Packs),
        ];
        let files: &[ScoresCommand] = match self.page {
            ScoresPage::Highscores => &[ExportCsv, ExportTopFive, ImportScores, OpenReplay],
            ScoresPage::Saves => &[ImportSave],
            ScoresPage::Packs => &[ExportTable, ExportResults, ImportScores],
        };
        let mut chosen = ScoresCommand::pressed(presses, &[&pages.map(|it| it.0), files].concat());
        Panel::top("pages").frame(theme::bar(ui)).show(ui, |ui| {
            ui.horizontal(|ui| {
                ui.spacing_mut().item_spacing.x = GAP_SMALL;
                for (command, page) in pages {
                    command.offer(ui, &mut chosen, |button| button.selected(self.page == page));
                }
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    let is_narrow = ui.available_width() < 150.0 * files.len() as f32;
                    for command in files {
                        command.offer(ui, &mut chosen, |button| {
                            let button = button.disabled_because(self.refusal(*command, shell));
                            button.quiet().compact_if(is_narrow && *command == OpenReplay)
                        });
                    }
                });
            });
        });
        let command = chosen.pop()?;
        if let Some(refusal) = self.refusal(command, shell) {
            shell.notices.tell(refusal);
            return None;
        }
        let exported = match command {
            OpenReplay => return Some(ScoresAction::Import(FileKind::Replay)),
            ImportScores => return Some(ScoresAction::Import(FileKind::Highscores)),
            ImportSave => return Some(ScoresAction::Import(FileKind::Save)),
            ExportTopFive => ExportContent::Scores(ScoreFile::TopFive, self.highscores.selection()),
            ExportCsv => {
                let csv = ScoreFile::Csv(Language::current().csv_separator());
                ExportContent::Scores(csv, self.highscores.selection())
            }
            ExportTable => ExportContent::Table(self.packs.table()?.clone()),
            ExportResults => {
                let (pack, name) = (
                    Some(self.packs.table()?.pack.clone()),
                    Some(shell.settings.player().name).filter(|name| !name.is_empty()),
                );
                ExportContent::Scores(ScoreFile::Results, ScoreSelection { pack, name, ids: None })
            }
            page => {
                self.page = pages.into_iter().find(|(command, _)| *command == page)?.1;
                keys::release_focus(ui);
                ui.request_repaint();
                return None;
            }
        };
        Some(ScoresAction::Export(exported))
    }
}

impl TabView for ScoresTab {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        self.take_read_outcome(shell);
        if let Some(file) = self.export.show(shell) {
            self.note_folder_of(&file);
        }
        let presses = keys::presses(ui);
        self.show_import_dialog(shell);
        let action = match &mut self.viewer {
            Some(viewer) => viewer.show(ui, &presses),
            None => self.toolbar(ui, &presses, shell).or(match self.page {
                ScoresPage::Highscores => self.highscores.show(ui, shell, &presses),
                ScoresPage::Packs => self.packs.show(ui, shell),
                ScoresPage::Saves => self.saves.show(ui, shell, &presses),
            }),
        };
        if let Some(action) = action {
            self.run(action, shell);
        }
    }

    fn leave(&mut self, _: &mut Shell) {
        self.reading = None;
        self.saves.suspend();
    }

    fn enter(&mut self, shell: &mut Shell) {
        self.highscores.loader.invalidate();
        self.packs.loader.invalidate();
        if std::mem::take(&mut shell.has_new_score) {
            self.page = ScoresPage::Highscores;
            self.viewer = None;
        }
    }

    /// Shows the table of a pack. For a single map, it filters the highscores by that map.
    fn open_map(&mut self, opened: OpenedMap, _: &mut Shell) {
        if opened.file.is_whole_pack {
            self.page = ScoresPage::Packs;
            self.viewer = None;
            return self.packs.choose(opened.file.read.pack);
        }
        self.highscores.filter_by_table(ScoreTableKey::of_chase(&opened.file.level.level()));
    }

    fn subject(&self) -> Option<String> {
        self.viewer.as_ref().map(|viewer| viewer.title())
    }

    fn help(&self, ctx: &Context) -> Help {
        let (mut keys, commands): (_, &[ScoresCommand]) = match (&self.viewer, self.page) {
            (Some(_), _) => (Vec::new(), &replay::COMMANDS),
            (None, ScoresPage::Packs) => (
                Vec::new(),
                &[
                    ScoresCommand::ImportScores,
                    ScoresCommand::ExportResults,
                    ScoresCommand::ExportTable,
                    ScoresCommand::Highscores,
                ],
            ),
            (None, page) => (
                vec![(t!("scores-key-arrows"), t!("scores-help-select"))],
                if page == ScoresPage::Saves { &saves::COMMANDS } else { &highscores::COMMANDS },
            ),
        };
        keys.extend(commands.iter().filter_map(|command| command.help(ctx)));
        let rules = vec![
            (pieces::PARCHMENT, t!("scores-help-ranking")),
            (pieces::GEM, t!("scores-help-replays")),
            (pieces::POTTER, t!("scores-help-saves")),
            (pieces::GNOME, t!("scores-help-assisted")),
            (pieces::MARKET, t!("scores-help-files")),
        ];
        Help { title: t!("tab-scores"), rules, keys }
    }
}
