//! The app: four tabs under one bar, and the routing of requests between them.

mod closing;
#[cfg(windows)]
pub(crate) mod console;
mod desktop;
mod input_queue;
mod launch;
mod map_opener;
mod numpad;
mod players;
mod preferences;
mod tab_bar;
#[cfg(test)]
mod tests;

pub(crate) use desktop::{NoWindow, open_window};
use egui::{Context, Ui, ViewportCommand};
use input_queue::InputQueue;
pub(crate) use launch::{LaunchMap, LaunchOptions};
use map_opener::MapOpener;
use preferences::Preferences;

use crate::engine::game::GameKind;
use crate::formats::ReadOptions;
use crate::i18n::t;
use crate::store::map_file::{self, OpenedMap};
use crate::store::settings::{Settings, Tab};
use crate::store::{AnyPlay, ScoreFile, StoreError};
use crate::ui::chase::ChaseTab;
use crate::ui::editor::EditorTab;
use crate::ui::kit::widgets::Reply;
use crate::ui::kit::{file_dialog, keys, theme};
use crate::ui::rpg::RpgTab;
use crate::ui::scores::ScoresTab;
use crate::ui::shell::{Request, Shell, TabView};

/// A dialog that belongs to the app as a whole, and not to one tab.
#[derive(Clone, Copy, PartialEq)]
enum Overlay {
    Help,
    Settings,
    /// The window is asked to close while writes are failing.
    Unsaved,
}

/// The state of every tab, whether it is in view or not.
pub(crate) struct Tabs {
    pub editor: EditorTab,
    pub chase: ChaseTab,
    pub rpg: RpgTab,
    pub scores: ScoresTab,
}

impl Tabs {
    fn get(&mut self, tab: Tab) -> &mut dyn TabView {
        match tab {
            Tab::Editor => &mut self.editor,
            Tab::Chase => &mut self.chase,
            Tab::Rpg => &mut self.rpg,
            Tab::Scores => &mut self.scores,
        }
    }
}

/// The state of the whole window.
pub(crate) struct App {
    pub shell: Shell,
    pub tabs: Tabs,
    preferences: Preferences,
    /// The tab that was shown last.
    entered: Option<Tab>,
    overlay: Option<Overlay>,
    players: players::PlayerMenu,
    /// The map that is being opened, with the tab that it is for.
    opener: Option<(Tab, MapOpener)>,
    /// The window's title as it was last set.
    title: String,
    input_queue: InputQueue,
    /// Whether a dialog was open in the last frame.
    had_dialog: bool,
    /// Whether the window's size has been checked against the screen's, which is done once.
    is_fitted: bool,
    /// Whether the user has agreed to close although some writes have failed.
    gives_up_unsaved: bool,
}

impl App {
    pub(crate) fn new(
        ctx: &Context,
        launch: LaunchOptions,
        stored: Result<Settings, StoreError>,
    ) -> Self {
        theme::install(ctx);
        let mut shell = Shell::new(ctx, launch.home.clone(), stored.clone().unwrap_or_default());
        let preferences = Preferences::new(&mut shell, stored.err());
        crate::ui::play::record_unnamed_scores(&mut shell);
        let tabs = Tabs {
            editor: EditorTab::new(&shell, launch.asked_tab().is_none()),
            chase: ChaseTab::new(launch.seed),
            rpg: RpgTab::new(launch.seed),
            scores: ScoresTab::default(),
        };
        let mut app = Self {
            shell,
            tabs,
            preferences,
            entered: None,
            overlay: None,
            players: Default::default(),
            opener: None,
            title: String::new(),
            input_queue: InputQueue::default(),
            had_dialog: false,
            is_fitted: false,
            gives_up_unsaved: false,
        };
        app.apply_launch(launch);
        app
    }

    /// Gives an opened map to a tab, and shows that tab. An expedition that was opened for the
    /// chase goes to the RPG instead.
    fn open_in_tab(&mut self, tab: Tab, opened: OpenedMap) {
        let is_for_rpg = opened.file.level.game_of_file() == GameKind::Rpg;
        let tab = if tab == Tab::Chase && is_for_rpg { Tab::Rpg } else { tab };
        self.shell.notices.warn_of_file(&opened.path, &opened.file.read.warnings);
        self.shell.settings.note_recent(&opened.path);
        self.shell.settings.tab = tab;
        self.tabs.get(tab).open_map(opened, &mut self.shell);
        self.shell.ctx.request_repaint();
    }

    /// Carries out a tab's request, and shows the tab that takes it.
    fn handle_request(&mut self, request: Request) {
        let Self { shell, tabs, .. } = self;
        shell.settings.tab = match request {
            Request::Show(tab) => tab,
            Request::ChooseMap(tab) => {
                self.opener = Some((tab, MapOpener::choose(shell)));
                return;
            }
            Request::OpenMap(tab, path) => {
                self.opener = Some((tab, MapOpener::read(shell, path, ReadOptions::default())));
                return;
            }
            Request::Playtest(map, seed) => {
                tabs.chase.playtest(map, seed, shell);
                Tab::Chase
            }
            Request::OfferExpedition(floor) => {
                tabs.rpg.offer(floor, shell);
                Tab::Rpg
            }
            Request::PlaytestFloor(floor) => {
                tabs.rpg.playtest(&floor, shell);
                Tab::Rpg
            }
            Request::Edit(level) => match map_file::path_of(&level) {
                Some(path) => return self.handle_request(Request::OpenMap(Tab::Editor, path)),
                None => {
                    tabs.editor.edit_copy(&level, shell);
                    Tab::Editor
                }
            },
            Request::Race(rival) => {
                tabs.chase.race(*rival, shell);
                Tab::Chase
            }
            Request::Resume(play) => match *play {
                AnyPlay::Chase(play) => {
                    tabs.chase.resume(play, shell);
                    Tab::Chase
                }
                AnyPlay::Rpg(play) => {
                    tabs.rpg.resume(play, shell);
                    Tab::Rpg
                }
            },
        };
    }

    fn take_dropped_file(&mut self, ctx: &Context) {
        let paths: Vec<_> = ctx.input(|input| {
            input.raw.dropped_files.iter().map(|file| file.path().to_owned()).collect()
        });
        if let Some(path) = paths.first().cloned() {
            match self.shell.settings.tab {
                _ if ScoreFile::of(&path) == Ok(ScoreFile::Results) => {
                    self.tabs.scores.take_results(paths, &mut self.shell)
                }
                Tab::Editor if paths.len() > 1 => {
                    self.tabs.editor.current_mut().import(paths, &self.shell)
                }
                Tab::Scores if paths.len() > 1 => {
                    self.tabs.scores.take_results(paths, &mut self.shell)
                }
                Tab::Scores => self.tabs.scores.take_file(path, None, &self.shell),
                tab => self.shell.request(Request::OpenMap(tab, path)),
            }
        }
    }

    fn show_dialogs(&mut self, ctx: &Context) {
        let reply = match self.overlay {
            Some(Overlay::Help) => self.tabs.get(self.shell.settings.tab).help(ctx).show(ctx),
            Some(Overlay::Settings) => preferences::dialog(&mut self.shell),
            Some(Overlay::Unsaved) => self.ask_about_unsaved(ctx),
            None => Reply::Open,
        };
        self.overlay.take_if(|_| !matches!(reply, Reply::Open));

        if let Some((tab, mut opener)) = self.opener.take() {
            match opener.show(&mut self.shell) {
                Reply::Open => self.opener = Some((tab, opener)),
                Reply::Done(opened) => self.open_in_tab(tab, opened),
                Reply::Cancelled => {}
            }
        }
    }

    fn update_title(&mut self, ctx: &Context) {
        let subject = self.tabs.get(self.shell.settings.tab).subject();
        let title = subject.map_or_else(
            || launch::TITLE.to_owned(),
            |subject| format!("{subject} – {}", launch::TITLE),
        );
        if title != self.title {
            self.title.clone_from(&title);
            ctx.send_viewport_cmd(ViewportCommand::Title(title));
        }
    }
}

impl eframe::App for App {
    fn raw_input_hook(&mut self, ctx: &Context, input: &mut egui::RawInput) {
        self.input_queue.release_ready(&mut input.events, ctx.text_edit_focused());
        // Without this, the tooltip under the pointer would stay on top of a dialog that a key
        // opens.
        let has_dialog = keys::dialog_is_open(ctx);
        if !std::mem::replace(&mut self.had_dialog, has_dialog) && has_dialog {
            input.events.insert(0, egui::Event::PointerGone);
        }
    }

    /// Unlike `ui`, this also runs while the window is minimised.
    fn logic(&mut self, ctx: &Context, _: &mut eframe::Frame) {
        self.shell.poll();
        if let Some(file) = file_dialog::take_late_choice() {
            self.shell.notices.warn(t!("file-chosen-late", file = file.display().to_string()));
        }
        if ctx.input(|input| input.viewport().close_requested()) {
            self.handle_close_request(ctx);
        }
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        let ctx = ui.ctx().clone();
        self.is_fitted = self.is_fitted || desktop::fit_the_screen(&ctx);
        self.take_dropped_file(&ctx);
        for request in self.shell.take_requests() {
            self.handle_request(request);
        }
        let beside_tabs = tab_bar::show(ui, &mut self.shell, &mut self.overlay, &mut self.players);
        self.shell.notices.show_persistent(ui);
        if self.players.player_has_changed(&self.shell) {
            self.tabs.get(self.shell.settings.tab).enter(&mut self.shell);
        }

        let tab = self.shell.settings.tab;
        if self.entered != Some(tab) {
            if let Some(left) = self.entered.replace(tab) {
                self.tabs.get(left).leave(&mut self.shell);
            }
            keys::release_focus(&ctx);
            self.tabs.get(tab).enter(&mut self.shell);
        }
        ui.push_id(tab as u8, |ui| self.tabs.get(tab).show(ui, &mut self.shell));

        self.tabs.editor.attend(&mut self.shell);
        self.show_dialogs(&ctx);
        self.preferences.update(&mut self.shell);
        self.shell.notices.show_transient(&ctx, beside_tabs);
        self.update_title(&ctx);
        if self.input_queue.is_busy() {
            ctx.request_repaint();
        }
    }

    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        for tab in tab_bar::TABS {
            self.tabs.get(tab).close(&mut self.shell);
        }
        self.preferences.save(&self.shell);
        self.shell.finish_writes();
    }
}
