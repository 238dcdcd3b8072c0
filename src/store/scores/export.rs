//! Exports scores as a `Highscores.dat`, a CSV file or a results file.

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::Arc;

use super::{GameCounts, PackMatcher, Score, top_five};
use crate::engine::pack::Pack;
use crate::formats::csv::{self, CsvField, SCORE_COLUMNS, Separator};
use crate::store::{Contents, Destination, Id, Player, Store, StoreError};

/// A kind of file that scores are exported to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ScoreFile {
    /// A `Highscores.dat`. It keeps the best five of its own entries and the unassisted chase
    /// scores.
    TopFive,
    Csv(Separator),
    /// A `.mazescores` file, which holds the replays of scores and attempts for another copy of the program.
    Results,
}

/// Selects the scores to export. A score must match every field that is `Some`.
#[derive(Clone, Debug, Default)]
pub(crate) struct ScoreSelection {
    pub pack: Option<Arc<Pack>>,
    /// The games that this player owns under a placeholder are exported under their name.
    pub player: Option<Player>,
    /// These have the type of `Score::id`, though every score that has been read has an id.
    pub ids: Option<BTreeSet<Option<Id>>>,
}

impl ScoreSelection {
    /// Removes the scores that are not selected.
    fn filter(&self, scores: &mut Vec<Score>) {
        let pack = self.pack.as_ref().map(PackMatcher::new);
        scores.retain(|score| {
            pack.as_ref().is_none_or(|pack| pack.place_of(score).is_some())
                && self.ids.as_ref().is_none_or(|ids| ids.contains(&score.id))
                && self.player.as_ref().is_none_or(|player| player.owns(Some(&score.name)))
        });
        if let Some(player) = &self.player {
            let unnamed = scores.iter_mut().filter(|it| player.placeholders.contains(&it.name));
            unnamed.for_each(|score| score.name.clone_from(&player.name));
        }
    }
}

impl ScoreFile {
    /// Returns the kind that the path's extension names.
    pub(crate) fn of(path: &Path) -> Result<Self, StoreError> {
        match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
            Some("dat") => Ok(Self::TopFive),
            Some("csv") => Ok(Self::Csv(Separator::Comma)),
            Some("mazescores") => Ok(Self::Results),
            _ => Err(StoreError::ScoreFileExtension { path: path.to_owned() }),
        }
    }
}

impl Store {
    /// Exports the selected scores, and tells what was written, or for a `Highscores.dat`, what was
    /// added. If some stored scores can't be read, nothing is written unless `partial` is set.
    pub(crate) fn export_scores(
        &self,
        kind: ScoreFile,
        to: &Destination,
        selection: &ScoreSelection,
        partial: bool,
    ) -> Result<GameCounts, StoreError> {
        self.flush();
        let mut scores = if kind == ScoreFile::Results { self.games() } else { self.scores() };
        selection.filter(&mut scores.all);
        match kind {
            _ if !partial && !scores.unreadable.is_empty() => Err(StoreError::ScoresMissing {
                path: to.path.clone(),
                unreadable: scores.unreadable,
            }),
            ScoreFile::TopFive => top_five::update(&self.home, &to.path, |table| {
                GameCounts::of_scores(table.merge(scores.top_five_entries().collect()))
            }),
            ScoreFile::Results => self.export_results(&scores.all, to, partial),
            ScoreFile::Csv(separator) => {
                let bytes = csv::write(SCORE_COLUMNS, scores.all.iter().map(csv_row), separator);
                to.write(Contents::ScoreList(scores.all.len()), &bytes)?;
                Ok(GameCounts::of_scores(scores.all.len()))
            }
        }
    }
}

/// Returns a score's row. It uses the values of `scores --json`, so that the file is the same in
/// every language.
fn csv_row(score: &Score) -> [CsvField; 10] {
    let json = serde_json::json!(score);
    SCORE_COLUMNS.map(|column| CsvField::from(&json[column]))
}
