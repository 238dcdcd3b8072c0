//! What the window remembers, in `saves/settings.json`.

use std::path::{Path, PathBuf};
use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::player::{Player, comparable};
use super::versioned::{self, Versioned};
use super::writer::WriteKey;
use super::{Damage, Home, PlayerName, Store, StoreError};
use crate::formats::ReadOptions;

const MAX_RECENT_FILES: usize = 8;

/// One of the window's main tabs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Tab {
    Editor,
    Chase,
    Rpg,
    Scores,
}

/// A page of the tab Scores & saves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum ScoresPage {
    Highscores,
    Saves,
    Packs,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Theme {
    Dark,
    Light,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Language {
    English,
    Greek,
}

/// A document that the editor opens again at the next start.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct RememberedDocument {
    pub path: PathBuf,
    /// The choices that the file was read with, such as the layer of a Tiled map.
    pub reading: ReadOptions,
    pub level_index: usize,
    /// Whether its tab was the one in view.
    pub is_current: bool,
}

/// The user's preferences and the window's state. A field that is missing from the file gets its
/// default.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Settings {
    pub theme: Theme,
    pub scale_percent: u16,
    pub reduced_motion: bool,
    pub classic_board: bool,
    pub volume_percent: u8,
    pub muted: bool,
    /// The chosen language. With `None`, the system's language is used.
    pub language: Option<Language>,
    pub window_size: [u16; 2],
    pub tab: Tab,
    pub scores_page: ScoresPage,
    /// The current player's name, or an empty string if there is none.
    pub last_name: String,
    /// The names of the previous players, earliest first.
    pub earlier_players: Vec<String>,
    /// The recently opened files, newest first.
    pub recent_files: Vec<PathBuf>,
    /// The editor's documents that have a file, in the order of their tabs.
    pub open_documents: Vec<RememberedDocument>,
    pub editor_grid: bool,
    /// Whether the chase looks for a deal that is proved winnable.
    pub fair_deals: bool,
    /// Whether the chase shows the player's best earlier run beside the current one.
    pub ghost: bool,
    pub marks_losing_moves: bool,
    pub system_file_dialog: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            theme: Theme::Dark,
            scale_percent: 100,
            reduced_motion: false,
            classic_board: false,
            volume_percent: 70,
            muted: false,
            language: None,
            window_size: [1280, 800],
            tab: Tab::Chase,
            scores_page: ScoresPage::Highscores,
            last_name: String::new(),
            earlier_players: Vec::new(),
            recent_files: Vec::new(),
            open_documents: Vec::new(),
            editor_grid: true,
            fair_deals: true,
            ghost: true,
            marks_losing_moves: true,
            system_file_dialog: true,
        }
    }
}

impl Versioned for Settings {
    const FORMAT: &'static str = "settings";
    const VERSION: u32 = 1;
}

impl Settings {
    pub(crate) fn load(home: &Home) -> Result<Self, StoreError> {
        Ok(versioned::read_if_present(&home.settings_file())?.unwrap_or_default())
    }

    /// Returns the current player.
    pub(crate) fn player(&self) -> Player {
        let is_current = |name: &String| comparable(name) == comparable(&self.last_name);
        let is_first_player = self.earlier_players.first().is_none_or(is_current);
        Player {
            name: PlayerName::new(&self.last_name, "").to_string(),
            is_first_player,
            placeholders: Vec::new(),
        }
    }

    pub(crate) fn change_player(&mut self, name: &PlayerName) {
        let before = self.player();
        self.last_name = name.to_string();
        let is_known =
            self.earlier_players.iter().chain([&self.last_name]).any(|it| before.is_named(it));
        if !before.name.is_empty() && !is_known {
            self.earlier_players.push(before.name);
        }
    }

    /// Moves a file to the top of the recent files.
    pub(crate) fn note_recent(&mut self, file: &Path) {
        // JSON can't hold a path that isn't Unicode.
        if let Some(file) = std::path::absolute(file).ok().filter(|file| file.to_str().is_some()) {
            self.recent_files.retain(|known| *known != file);
            self.recent_files.insert(0, file);
            self.recent_files.truncate(MAX_RECENT_FILES);
        }
    }
}

impl Store {
    /// Queues a write of each field that differs between `before` and `after`. The other fields
    /// keep what the file holds by then, since another window may have changed them.
    pub(crate) fn change_settings(&self, before: &Settings, after: &Settings) {
        let (before, Value::Object(after)) = (json!(before), json!(after)) else { return };
        for (name, value) in after.into_iter().filter(|(name, value)| before[name] != *value) {
            let key = WriteKey::Setting(name.clone());
            self.writer.queue(key, Duration::ZERO, move |home| change(home, &name, &value));
        }
    }
}

/// Sets one field in the settings file, under its lock.
fn change(home: &Home, name: &str, value: &Value) -> Result<(), StoreError> {
    let path = home.settings_file();
    let _lock = home.lock_creating_folder(&path)?;
    let stored = Settings::load(home)?;
    let mut fields = json!(stored);
    fields[name] = value.clone();
    let mut changed =
        Settings::deserialize(fields).map_err(|error| Damage::from(error).of(&path))?;
    // The recent files are merged with those that another window may have stored, with the file
    // that was just opened on top.
    let ours = changed.recent_files.clone();
    let joined = ours.iter().take(1).chain(&stored.recent_files).chain(&ours);
    joined.rev().for_each(|file| changed.note_recent(file));
    versioned::write(&path, &changed)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::testing::scratch_store;

    #[test]
    fn each_window_writes_only_what_it_changed() {
        let (store, folder) = scratch_store();
        let [a, b] = ["a", "b"].map(|name| folder.path().join(name));
        let (start, recent) = (Settings::default(), |file: &PathBuf| vec![file.clone()]);
        store.change_settings(
            &start,
            &Settings { theme: Theme::Light, recent_files: recent(&a), ..start.clone() },
        );
        store.flush();
        store.change_settings(
            &start,
            &Settings { tab: Tab::Rpg, recent_files: recent(&b), ..start.clone() },
        );
        store.flush();
        let both =
            Settings { theme: Theme::Light, tab: Tab::Rpg, recent_files: vec![b, a], ..start };
        assert_eq!(Settings::load(store.home()), Ok(both));
    }

    #[test]
    fn settings_of_version_1_open_whole() {
        let fixture =
            Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/window/settings-v1.json");
        let expected = Settings {
            theme: Theme::Light,
            scale_percent: 150,
            reduced_motion: true,
            classic_board: true,
            volume_percent: 70,
            muted: false,
            language: Some(Language::Greek),
            window_size: [1440, 900],
            tab: Tab::Editor,
            scores_page: ScoresPage::Highscores,
            last_name: "Ίρις".into(),
            earlier_players: Vec::new(),
            recent_files: vec!["/maps/map.txt".into()],
            open_documents: Vec::new(),
            editor_grid: false,
            fair_deals: false,
            ghost: false,
            marks_losing_moves: true,
            system_file_dialog: true,
        };
        assert_eq!(versioned::read(&fixture), Ok(expected));
    }
}
