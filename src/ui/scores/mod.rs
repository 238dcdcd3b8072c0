//! The Scores & saves tab: three pages, and the replay viewer over them.

mod command;

mod highscores;
mod list;
mod packs;
mod replay;
mod saves;
#[cfg(test)]
mod tests;
mod transfer;

use std::path::{Path, PathBuf};

use command::Command;
use egui::{Align, Context, Layout, Panel, Ui};
use highscores::HighscorePage;
use packs::PackPage;
use replay::Viewer;
use saves::SavePage;
use transfer::{ScoreExport, Transfer};

use crate::engine::chase::Chase;
use crate::engine::game::Game;
use crate::formats::pack::Pack;
use crate::i18n::t;
use crate::store::map_file::OpenedMap;
use crate::store::settings::Tab;
use crate::store::{AnyPlay, Board, FileKind, ScoreFile, Selection, Store, StoreError};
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
enum Page {
    #[default]
    Highscores,
    Saves,
    Packs,
}

/// What a page or the viewer leaves to the tab. The paths are those of stored games.
enum Errand {
    Watch(PathBuf),
    Race(PathBuf),
    Load(PathBuf),
    Transfer(Transfer),
    CloseViewer,
}

/// What a worker has read.
enum Arrival {
    Viewer(Box<Viewer>),
    Request(Request),
    File(PathBuf, FileKind),
}

#[derive(Default)]
pub(crate) struct ScoresTab {
    page: Page,
    highscores: HighscorePage,
    saves: SavePage,
    packs: PackPage,
    viewer: Option<Box<Viewer>>,
    reading: Option<Job<Result<Arrival, StoreError>>>,
    dialog: Option<(Transfer, FileDialog)>,
    export: ScoreExport,
    /// Where the last file came from or went.
    folder: Option<PathBuf>,
}

impl ScoresTab {
    /// Imports or plays a file by its content, or else as `expected`. If that is `None` too, it
    /// may be a map, and goes to the editor.
    pub(crate) fn take_file(&mut self, path: PathBuf, expected: Option<FileKind>, shell: &Shell) {
        self.read(shell, move |_| {
            Ok(match FileKind::of(&path)?.or(expected) {
                Some(kind) => Arrival::File(path, kind),
                None if Pack::is_named(&path) => {
                    Arrival::Request(Request::OpenMap(Tab::Scores, path))
                }
                None => Arrival::Request(Request::OpenMap(Tab::Editor, path)),
            })
        });
    }

    /// Imports them, and shows the table that they go to.
    pub(crate) fn take_results(&mut self, paths: Vec<PathBuf>, shell: &mut Shell) {
        (self.page, self.viewer, shell.settings.tab, shell.has_new_score) =
            (Page::Packs, None, Tab::Scores, false);
        self.packs.choose(None);
        transfer::import_scores(paths, shell);
    }

    fn read(
        &mut self,
        shell: &Shell,
        work: impl FnOnce(&Store) -> Result<Arrival, StoreError> + Send + 'static,
    ) {
        self.reading = Some(shell.read(work));
    }

    fn run(&mut self, errand: Errand, shell: &mut Shell) {
        match errand {
            Errand::Watch(path) => {
                self.read(shell, |store| Ok(Arrival::Viewer(Box::new(Viewer::open(path, store)?))))
            }
            Errand::Race(path) => self.read(shell, move |store| {
                Ok(match store.replay(&path)?.play {
                    AnyPlay::Chase(rival) => Arrival::Request(Request::Race(Box::new(rival))),
                    AnyPlay::Rpg(_) => Arrival::File(path, FileKind::Replay),
                })
            }),
            Errand::Load(path) => self.read(shell, move |store| {
                Ok(Arrival::Request(Request::Resume(Box::new(store.load(&path)?))))
            }),
            Errand::Transfer(transfer) => {
                let dialog =
                    transfer.dialog(self.folder.as_deref().unwrap_or(Path::new(".")), shell);
                self.dialog = Some((transfer, dialog));
            }
            Errand::CloseViewer => self.viewer = None,
        }
        keys::release_focus(&shell.ctx);
        shell.ctx.request_repaint();
    }

    fn take_arrival(&mut self, shell: &mut Shell) {
        match widgets::wait_for(&shell.ctx, &mut self.reading) {
            None => {}
            Some(Err(error)) => shell.notices.fail(error),
            Some(Ok(Arrival::Viewer(viewer))) => self.viewer = Some(viewer),
            Some(Ok(Arrival::Request(request))) => shell.request(request),
            Some(Ok(Arrival::File(path, FileKind::Replay))) => self.run(Errand::Watch(path), shell),
            Some(Ok(Arrival::File(path, FileKind::Save))) => {
                (self.page, self.viewer) = (Page::Saves, None);
                transfer::import_save(path, shell);
            }
            Some(Ok(Arrival::File(path, FileKind::Highscores))) => {
                (self.page, self.viewer) = (Page::Highscores, None);
                self.highscores.clear_filter();
                transfer::import_scores(vec![path], shell);
            }
            Some(Ok(Arrival::File(path, FileKind::Results))) => {
                self.take_results(vec![path], shell)
            }
        }
    }

    fn show_dialog(&mut self, shell: &mut Shell) {
        let Some((transfer, mut dialog)) = self.dialog.take() else { return };
        let paths = match dialog.show_several(&shell.ctx) {
            Reply::Open => return self.dialog = Some((transfer, dialog)),
            Reply::Cancelled => return,
            Reply::Done(paths) => paths,
        };
        let path = paths[0].clone();
        self.folder = path.parent().filter(|folder| folder.is_dir()).map(Path::to_owned);
        match transfer {
            Transfer::Take(_) if paths.len() > 1 => self.take_results(paths, shell),
            Transfer::Take(kind) => self.take_file(path, Some(kind), shell),
            Transfer::Scores(kind, selection) => {
                self.export.start((kind, selection, path), false, shell)
            }
            Transfer::Table(table) => transfer::export_table(table, path, shell),
            Transfer::Replay(replay) => transfer::export_replay(replay.path, path, shell),
            Transfer::Save(save) => transfer::export_save(save.path, path, shell),
        }
    }

    fn toolbar(&mut self, ui: &mut Ui, presses: &[Press], shell: &Shell) -> Option<Errand> {
        use Command::{
            ExportCsv, ExportResults, ExportTable, ExportTopFive, ImportSave, ImportScores,
            OpenReplay,
        };
        let pages = [
            (Command::Highscores, Page::Highscores),
            (Command::Saves, Page::Saves),
            (Command::Packs, Page::Packs),
        ];
        let files: &[Command] = match self.page {
            Page::Highscores => &[ExportCsv, ExportTopFive, ImportScores, OpenReplay],
            Page::Saves => &[ImportSave],
            Page::Packs => &[ExportTable, ExportResults, ImportScores],
        };
        let mut chosen = Command::pressed(presses, &[&pages.map(|it| it.0), files].concat());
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
                            button.quiet().compact_if(is_narrow && *command == OpenReplay)
                        });
                    }
                });
            });
        });
        let transfer = match chosen.pop()? {
            OpenReplay => Transfer::Take(FileKind::Replay),
            ImportScores => Transfer::Take(FileKind::Highscores),
            ImportSave => Transfer::Take(FileKind::Save),
            ExportTopFive => Transfer::Scores(ScoreFile::TopFive, self.highscores.selection()),
            ExportCsv => Transfer::Scores(ScoreFile::Csv, self.highscores.selection()),
            ExportTable => Transfer::Table(self.packs.table()?.clone()),
            ExportResults => {
                let (pack, name) = (
                    Some(self.packs.table()?.pack.clone()),
                    Some(shell.settings.player().name).filter(|name| !name.is_empty()),
                );
                Transfer::Scores(ScoreFile::Results, Selection { pack, name, ids: None })
            }
            page => {
                self.page = pages.into_iter().find(|(command, _)| *command == page)?.1;
                keys::release_focus(ui);
                ui.request_repaint();
                return None;
            }
        };
        Some(Errand::Transfer(transfer))
    }
}

impl TabView for ScoresTab {
    fn show(&mut self, ui: &mut Ui, shell: &mut Shell) {
        self.take_arrival(shell);
        self.export.show(shell);
        let presses = keys::presses(ui);
        self.show_dialog(shell);
        let errand = match &mut self.viewer {
            Some(viewer) => viewer.show(ui, &presses),
            None => self.toolbar(ui, &presses, shell).or(match self.page {
                Page::Highscores => self.highscores.show(ui, shell, &presses),
                Page::Packs => self.packs.show(ui, shell),
                Page::Saves => self.saves.show(ui, shell, &presses),
            }),
        };
        if let Some(errand) = errand {
            self.run(errand, shell);
        }
    }

    fn leave(&mut self, _: &mut Shell) {
        self.reading = None;
        self.saves.put_away();
    }

    fn enter(&mut self, shell: &mut Shell) {
        self.highscores.loader.invalidate();
        self.packs.loader.invalidate();
        if std::mem::take(&mut shell.has_new_score) {
            (self.page, self.viewer) = (Page::Highscores, None);
        }
    }

    /// A pack, or the map named on the command line.
    fn open_map(&mut self, opened: OpenedMap, _: &mut Shell) {
        if opened.file.is_whole_pack {
            (self.page, self.viewer) = (Page::Packs, None);
            return self.packs.choose(Some(opened.file.level.pack));
        }
        self.highscores.open_on(Board::of_chase(&opened.file.level.level(), Chase::NEWEST));
    }

    fn subject(&self) -> Option<String> {
        self.viewer.as_ref().map(|viewer| viewer.title())
    }

    fn help(&self, ctx: &Context) -> Help {
        let (mut keys, commands): (_, &[Command]) = match (&self.viewer, self.page) {
            (Some(_), _) => (Vec::new(), &replay::COMMANDS),
            (None, Page::Packs) => (
                Vec::new(),
                &[
                    Command::ImportScores,
                    Command::ExportResults,
                    Command::ExportTable,
                    Command::Highscores,
                ],
            ),
            (None, page) => (
                vec![(t!("scores-key-arrows"), t!("scores-help-select"))],
                if page == Page::Saves { &saves::COMMANDS } else { &highscores::COMMANDS },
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
