//! Levels as their makers describe them, and packs of such levels.

mod any_level;
mod look;
mod spec;
mod status;
mod text;

use std::path::PathBuf;
use std::sync::Arc;

pub(crate) use any_level::{AnyLevel, PackLevel};
pub(crate) use look::Look;
pub(crate) use spec::{LevelSource, LevelSpec, ReadFault};
pub(crate) use status::{LevelReport, LevelStatus, stars};
pub(crate) use text::TranslatedText;

use super::game::GameKind;

/// Levels in order, with a title and an author. A clone shares its levels, and so is cheap.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Pack {
    pub title: TranslatedText,
    pub author: String,
    pub levels: Vec<Arc<LevelSpec>>,
    /// The pack is called by this name if it has no title.
    pub file_name: String,
    /// The `.mazepack` file that it was read from. A bundled pack has none.
    pub file_path: Option<PathBuf>,
    /// The text of that file without its levels, so that a save keeps comments and unknown keys.
    pub source_header: Arc<str>,
}

impl Pack {
    pub(crate) const MOST_LEVELS: usize = 1000;

    pub(crate) fn of(levels: impl IntoIterator<Item = LevelSpec>) -> Self {
        Self { levels: levels.into_iter().map(Arc::new).collect(), ..Self::default() }
    }

    /// The game that the pack opens in: the RPG only if every level is a floor.
    pub(crate) fn game(&self) -> GameKind {
        let has_chase = self.levels.iter().any(|level| level.game == GameKind::Chase);
        if has_chase { GameKind::Chase } else { GameKind::Rpg }
    }

    /// The pack's title in the language of this code, or else the name of its file.
    pub(crate) fn name(&self, language: &str) -> &str {
        Some(self.title.in_language(language))
            .filter(|title| !title.is_empty())
            .unwrap_or(&self.file_name)
    }
}
