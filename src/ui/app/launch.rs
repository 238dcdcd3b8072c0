//! Opening the window, and what it starts on.

use std::path::PathBuf;

use egui::{IconData, ViewportBuilder};

use super::App;
use super::map_opener::MapOpener;
use super::preferences::LEAST_WINDOW;
use crate::engine::dice::Seed;
use crate::formats::ReadOptions;
use crate::i18n::t;
use crate::store::Home;
use crate::store::map_file::OpenedMap;
use crate::store::settings::{Settings, Tab};
use crate::ui::kit::sprites::pieces;

pub(crate) const TITLE: &str = "Mazewright";

pub(crate) struct Launch {
    pub home: Home,
    pub map: Option<LaunchMap>,
    pub highscores: Option<PathBuf>,
    pub tab: Option<Tab>,
    pub seed: Option<Seed>,
}

impl Launch {
    pub(super) fn asked_tab(&self) -> Option<Tab> {
        self.tab.or((self.map.is_some() || self.seed.is_some()).then_some(Tab::Chase))
    }
}

pub(crate) struct LaunchMap {
    pub path: PathBuf,
    pub options: ReadOptions,
    /// `None` for a file that the window has yet to ask about.
    pub file: Option<crate::store::map_file::MapFile>,
}

pub(crate) fn open_window(launch: Launch) -> eframe::Result {
    let stored = Settings::load(&launch.home);
    let size = stored.clone().unwrap_or_default().window_size.map(f32::from);
    let icon = pieces::POTTER.image(16);
    let icon = IconData {
        rgba: icon.as_raw().to_vec(),
        width: icon.width() as u32,
        height: icon.height() as u32,
    };
    let viewport = ViewportBuilder::default()
        .with_app_id("mazewright")
        .with_icon(icon)
        .with_inner_size(LEAST_WINDOW.max(size.into()))
        .with_min_inner_size(LEAST_WINDOW)
        .with_clamp_size_to_monitor_size(true);
    let options = eframe::NativeOptions { viewport, ..Default::default() };
    eframe::run_native(
        TITLE,
        options,
        Box::new(|creation| Ok(Box::new(App::new(&creation.egui_ctx, launch, stored)))),
    )
}

impl App {
    pub(super) fn follow(&mut self, launch: Launch) {
        let tab = launch.asked_tab().unwrap_or(self.shell.settings.tab);
        self.shell.settings.tab = tab;
        let Launch { map, highscores, .. } = launch;
        match map {
            Some(LaunchMap { path, options, file: Some(file) }) => {
                // The map waits in the editor and the chase, whichever tab is asked for.
                for other in [Tab::Editor, Tab::Chase].into_iter().filter(|other| *other != tab) {
                    let opened = OpenedMap {
                        path: path.clone(),
                        options: options.clone(),
                        file: file.clone(),
                    };
                    self.tabs.get(other).open_map(opened, &mut self.shell);
                }
                self.deliver(tab, OpenedMap { path, options, file });
            }
            Some(LaunchMap { path, options, file: None }) => {
                self.opener = Some((tab, MapOpener::read(&self.shell, path, options)));
            }
            None => {}
        }
        if let Some(path) = highscores {
            match crate::store::check_highscores(&path) {
                Ok(()) => self.shell.highscores = Some(path),
                Err(error) => {
                    self.shell.notices.fail(t!("highscores-not-used", cause = error.to_string()))
                }
            }
        }
    }
}
