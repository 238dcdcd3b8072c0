//! The Scores & saves tab. It has pages for highscores, saved games and packs, and a replay viewer
//! that takes their place while it is open.

mod class;
mod command;
mod export;
mod highscores;
mod import;
mod list;
mod replay;
mod saves;
#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};

use class::ClassPage;
use command::ScoresCommand;
use egui::{Align, Context, Layout, Panel, Ui};
use export::{ExportContent, ExportFlow};
use highscores::HighscorePage;
use replay::ReplayViewer;
use saves::SavePage;

use crate::formats::has_pack_extension;
use crate::i18n::{Language, t};
use crate::store::map_file::OpenedMap;
use crate::store::settings::{ScoresPage, Tab};
use crate::store::{
    AnyPlay, FileKind, ReplayPlace, ScoreFile, ScoreSelection, ScoreTableKey, Store, StoreError,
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

/// What a page or the viewer asks the tab to do.
enum ScoresAction {
    Watch(ReplayPlace),
    Race(ReplayPlace),
    /// Continues the saved game in this file.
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

impl ReadOutcome {
    fn viewer(replay: ReplayPlace, store: &Store) -> Result<Self, StoreError> {
        Ok(Self::Viewer(Box::new(ReplayViewer::open(replay, store)?)))
    }
}

/// Holds the pages and the viewer, and does the reading, importing and exporting that they ask for.
#[derive(Default)]
pub(crate) struct ScoresTab {
    /// The page that was last shown, for the help. The settings say which page is to be shown.
    last_page: Option<ScoresPage>,
    highscores: HighscorePage,
    saves: SavePage,
    class: ClassPage,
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
        shell.settings.scores_page = ScoresPage::Packs;
        self.viewer = None;
        shell.settings.tab = Tab::Scores;
        self.class.choose(None);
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
            ScoresAction::Watch(replay) => {
                self.read(shell, |store| ReadOutcome::viewer(replay, store))
            }
            ScoresAction::Race(replay) => {
                self.read(shell, |store| match store.replay(&replay)?.play {
                    AnyPlay::Chase(rival) => {
                        Ok(ReadOutcome::Request(Request::Race(Box::new(rival))))
                    }
                    AnyPlay::Rpg(_) => ReadOutcome::viewer(replay, store),
                })
            }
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
                self.run(ScoresAction::Watch(ReplayPlace::File(path)), shell)
            }
            Some(Ok(ReadOutcome::File(path, FileKind::Save))) => {
                shell.settings.scores_page = ScoresPage::Saves;
                self.viewer = None;
                import::import_save(path, shell);
            }
            Some(Ok(ReadOutcome::File(path, FileKind::Highscores))) => {
                shell.settings.scores_page = ScoresPage::Highscores;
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
        let players = self.class.table().map_or(&[][..], |table| &table.players);
        let is_empty = match command {
            ScoresCommand::ExportCsv | ScoresCommand::ExportTopFive => self.highscores.shows_none(),
            ScoresCommand::ExportTable => players.is_empty(),
            ScoresCommand::ExportResults => {
                let player = shell.player();
                !players.iter().any(|row| player.owns(Some(&row.name)))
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
            ExportCsv, ExportResults, ExportTable, ExportTopFive, ImportResults, ImportSave,
            ImportScores, OpenReplay,
        };
        let pages = [
            (ScoresCommand::Highscores, ScoresPage::Highscores),
            (ScoresCommand::Saves, ScoresPage::Saves),
            (ScoresCommand::Packs, ScoresPage::Packs),
        ];
        let files: &[ScoresCommand] = match shell.settings.scores_page {
            ScoresPage::Highscores => &[ExportCsv, ExportTopFive, ImportScores, OpenReplay],
            ScoresPage::Saves => &[ImportSave],
            ScoresPage::Packs => &[ImportResults, ExportResults, ExportTable],
        };
        let mut chosen = ScoresCommand::pressed(presses, &[&pages.map(|it| it.0), files].concat());
        Panel::top("pages").frame(theme::bar(ui)).show(ui, |ui| {
            ui.horizontal(|ui| {
                ui.spacing_mut().item_spacing.x = GAP_SMALL;
                for (command, page) in pages {
                    command.offer(ui, &mut chosen, |button| {
                        button.selected(shell.settings.scores_page == page)
                    });
                }
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    let is_narrow = ui.available_width() < 150.0 * files.len() as f32;
                    for command in files {
                        command.offer(ui, &mut chosen, |button| {
                            let button = button.disabled_because(self.refusal(*command, shell));
                            match command {
                                ImportResults => button.primary(),
                                _ => button.quiet().compact_if(is_narrow && *command == OpenReplay),
                            }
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
            ImportResults => return Some(ScoresAction::Import(FileKind::Results)),
            ImportSave => return Some(ScoresAction::Import(FileKind::Save)),
            ExportTopFive => ExportContent::Scores(ScoreFile::TopFive, self.highscores.selection()),
            ExportCsv => {
                let csv = ScoreFile::Csv(Language::current().csv_separator());
                ExportContent::Scores(csv, self.highscores.selection())
            }
            ExportTable => ExportContent::Table(self.class.table()?.clone()),
            ExportResults => {
                let (pack, player) = (Some(self.class.table()?.pack.clone()), Some(shell.player()));
                ExportContent::Scores(
                    ScoreFile::Results,
                    ScoreSelection { pack, player, ids: None },
                )
            }
            page => {
                shell.settings.scores_page =
                    pages.into_iter().find(|(command, _)| *command == page)?.1;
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
        self.last_page = Some(shell.settings.scores_page);
        if let Some(file) = self.export.show(shell) {
            self.note_folder_of(&file);
        }
        let presses = keys::presses(ui);
        self.show_import_dialog(shell);
        let action = match &mut self.viewer {
            Some(viewer) => viewer.show(ui, &presses),
            None => self.toolbar(ui, &presses, shell).or(match shell.settings.scores_page {
                ScoresPage::Highscores => self.highscores.show(ui, shell, &presses),
                ScoresPage::Packs => self.class.show(ui, shell, &presses),
                ScoresPage::Saves => self.saves.show(ui, shell, &presses),
            }),
        };
        if let Some(action) = action {
            self.run(action, shell);
        }
    }

    fn leave(&mut self, _: &mut Shell) {
        self.reading = None;
        self.viewer = None;
        self.saves.suspend();
    }

    fn enter(&mut self, _: &mut Shell) {
        self.highscores.loader.invalidate();
        self.class.loader.invalidate();
    }

    /// Shows the table of a pack. For a single map, it filters the highscores by that map.
    fn open_map(&mut self, opened: OpenedMap, shell: &mut Shell) {
        if opened.file.is_whole_pack {
            shell.settings.scores_page = ScoresPage::Packs;
            self.viewer = None;
            return self.class.choose(opened.file.read.pack);
        }
        shell.settings.scores_page = ScoresPage::Highscores;
        self.highscores.filter_by_table(ScoreTableKey::of_chase(&opened.file.level.level()));
    }

    fn subject(&self) -> Option<String> {
        self.viewer.as_ref().map(|viewer| viewer.title())
    }

    fn help(&self, ctx: &Context) -> Help {
        let (mut keys, commands): (_, &[ScoresCommand]) = match (&self.viewer, self.last_page) {
            (Some(_), _) => (Vec::new(), &replay::COMMANDS),
            (None, Some(ScoresPage::Packs)) => (
                Vec::new(),
                &[
                    ScoresCommand::ImportResults,
                    ScoresCommand::ExportResults,
                    ScoresCommand::ExportTable,
                    ScoresCommand::Highscores,
                ],
            ),
            (None, page) => (
                vec![(t!("scores-key-arrows"), t!("scores-help-select"))],
                if page == Some(ScoresPage::Saves) {
                    &saves::COMMANDS
                } else {
                    &highscores::COMMANDS
                },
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
