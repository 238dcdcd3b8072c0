//! Exports scores as a `Highscores.dat`, a CSV file or a results file.

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::Arc;

use super::{Score, Scores, top_five};
use crate::engine::pack::Pack;
use crate::formats::csv::{self, CsvField, SCORE_COLUMNS, Separator};
use crate::store::{Contents, Destination, Id, Store, StoreError};

/// A kind of file that scores are exported to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ScoreFile {
    /// A `Highscores.dat`. It keeps the best five of its own entries and the unassisted chase
    /// scores.
    TopFive,
    Csv(Separator),
    /// A `.mazescores` file, which holds the scores' replays for another copy of the program.
    Results,
}

/// Selects the scores to export. A score must match every field that is `Some`.
#[derive(Clone, Debug, Default)]
pub(crate) struct ScoreSelection {
    pub pack: Option<Arc<Pack>>,
    pub name: Option<String>,
    /// These have the type of `Score::id`, though every score that has been read has an id.
    pub ids: Option<BTreeSet<Option<Id>>>,
}

impl ScoreSelection {
    /// Removes the scores that are not selected.
    fn filter(&self, scores: &mut Scores) {
        let of_pack = self.pack.as_ref().map(|pack| {
            BTreeSet::from_iter(
                pack.levels.iter().flat_map(|level| scores.of_level(level)).map(|it| it.id),
            )
        });
        let is_among = |score: &Score| {
            [&of_pack, &self.ids].into_iter().flatten().all(|ids| ids.contains(&score.id))
        };
        scores.all.retain(|score| {
            is_among(score) && self.name.as_ref().is_none_or(|name| *name == score.name)
        });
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
    /// Exports the selected scores, and returns how many were written, or for a `Highscores.dat`,
    /// how many were added. If some stored scores
    /// can't be read, nothing is written unless `partial` is set.
    pub(crate) fn export_scores(
        &self,
        kind: ScoreFile,
        to: &Destination,
        selection: &ScoreSelection,
        partial: bool,
    ) -> Result<usize, StoreError> {
        let mut scores = self.scores();
        selection.filter(&mut scores);
        match kind {
            _ if !partial && !scores.unreadable.is_empty() => Err(StoreError::ScoresMissing {
                path: to.path.clone(),
                unreadable: scores.unreadable,
            }),
            ScoreFile::TopFive => top_five::update(&self.home, &to.path, |table| {
                table.merge(scores.top_five_entries().collect())
            }),
            ScoreFile::Results => self.export_results(&scores.all, to, partial),
            ScoreFile::Csv(separator) => {
                let bytes = csv::write(SCORE_COLUMNS, scores.all.iter().map(csv_row), separator);
                to.write(Contents::ScoreList(scores.all.len()), &bytes)?;
                Ok(scores.all.len())
            }
        }
    }
}

/// Returns a score's row. It uses the values of `scores --json`, so that the file is the same in
/// every language.
fn csv_row(score: &Score) -> [CsvField; 10] {
    let json = serde_json::json!(score);
    SCORE_COLUMNS.map(|column| match &json[column] {
        serde_json::Value::String(text) => CsvField::Text(text.clone()),
        serde_json::Value::Null => CsvField::Plain(String::new()),
        other => CsvField::Plain(other.to_string()),
    })
}
