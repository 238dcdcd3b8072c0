//! What the window remembers, in `saves/settings.json`.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::versioned::{self, Versioned};
use super::{Home, StoreError};

const MOST_RECENT_FILES: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Tab {
    Editor,
    Chase,
    Rpg,
    Scores,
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

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Settings {
    pub theme: Theme,
    pub scale_percent: u16,
    pub reduced_motion: bool,
    pub classic_board: bool,
    /// `None` follows the system.
    pub language: Option<Language>,
    pub window_size: [u16; 2],
    pub tab: Tab,
    pub last_name: String,
    /// Newest first.
    pub recent_files: Vec<PathBuf>,
    pub editor_grid: bool,
    pub fair_deals: bool,
    pub ghost: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            theme: Theme::Dark,
            scale_percent: 100,
            reduced_motion: false,
            classic_board: false,
            language: None,
            window_size: [1280, 800],
            tab: Tab::Chase,
            last_name: String::new(),
            recent_files: Vec::new(),
            editor_grid: true,
            fair_deals: true,
            ghost: true,
        }
    }
}

impl Versioned for Settings {
    const FORMAT: &'static str = "settings";
    const VERSION: u32 = 1;
}

impl Settings {
    pub(crate) fn load(home: &Home) -> Result<Self, StoreError> {
        Ok(versioned::read_if_present(&path(home))?.unwrap_or_default())
    }

    pub(crate) fn save(&self, home: &Home) -> Result<(), StoreError> {
        versioned::write(&path(home), self)
    }

    pub(crate) fn note_recent(&mut self, file: &Path) {
        // JSON can't hold a path that isn't Unicode.
        if let Some(file) = std::path::absolute(file).ok().filter(|file| file.to_str().is_some()) {
            self.recent_files.retain(|known| *known != file);
            self.recent_files.insert(0, file);
            self.recent_files.truncate(MOST_RECENT_FILES);
        }
    }
}

fn path(home: &Home) -> PathBuf {
    home.saves().join("settings.json")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn settings_of_version_1_open_whole() {
        let fixture =
            Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/window/settings-v1.json");
        let expected = Settings {
            theme: Theme::Light,
            scale_percent: 150,
            reduced_motion: true,
            classic_board: true,
            language: Some(Language::Greek),
            window_size: [1440, 900],
            tab: Tab::Editor,
            last_name: "Ίρις".into(),
            recent_files: vec!["/maps/map.txt".into()],
            editor_grid: false,
            fair_deals: false,
            ghost: false,
        };
        assert_eq!(versioned::read(&fixture), Ok(expected));
    }
}
