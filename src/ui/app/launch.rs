//! What the command line asks the window to show at its start.

use std::path::PathBuf;

use super::App;
use super::map_opener::MapOpener;
use crate::engine::dice::Seed;
use crate::engine::game::GameKind;
use crate::formats::ReadOptions;
use crate::i18n::t;
use crate::store::Home;
use crate::store::map_file::OpenedMap;
use crate::store::settings::Tab;

pub(crate) const TITLE: &str = "Mazewright";

/// The window's arguments.
pub(crate) struct LaunchOptions {
    pub home: Home,
    pub map: Option<LaunchMap>,
    /// A save, a replay or results, given in place of a map.
    pub stored: Option<PathBuf>,
    pub highscores: Option<PathBuf>,
    pub tab: Option<Tab>,
    pub seed: Option<Seed>,
}

impl LaunchOptions {
    /// Returns the tab that the arguments name or imply, if any.
    pub(super) fn asked_tab(&self) -> Option<Tab> {
        let for_stored = self.stored.as_ref().map(|_| Tab::Scores);
        for_stored
            .or(self.tab)
            .or((self.map.is_some() || self.seed.is_some()).then_some(Tab::Chase))
    }
}

/// A map that was named on the command line.
pub(crate) struct LaunchMap {
    pub path: PathBuf,
    pub options: ReadOptions,
    /// The file as it was read. It is `None` if the window must read it again, to ask how to read
    /// it or to show the error.
    pub file: Option<crate::store::map_file::MapFile>,
}

impl App {
    /// Shows the tab and opens the files that the arguments ask for.
    pub(super) fn apply_launch(&mut self, launch: LaunchOptions) {
        let tab = launch.asked_tab().unwrap_or(self.shell.settings.tab);
        self.shell.settings.tab = tab;
        let LaunchOptions { map, stored, highscores, .. } = launch;
        stored.into_iter().for_each(|path| self.tabs.scores.take_file(path, None, &self.shell));
        match map {
            Some(LaunchMap { path, options, file: Some(file) }) => {
                // The map is opened in the editor and in its game as well, whichever tab is asked
                // for.
                let game = match file.level.game_of_file() {
                    GameKind::Chase => Tab::Chase,
                    GameKind::Rpg => Tab::Rpg,
                };
                for other in [Tab::Editor, game].into_iter().filter(|other| *other != tab) {
                    let opened = OpenedMap {
                        path: path.clone(),
                        options: options.clone(),
                        file: file.clone(),
                    };
                    self.tabs.get(other).open_map(opened, &mut self.shell);
                }
                self.open_in_tab(tab, OpenedMap { path, options, file });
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
