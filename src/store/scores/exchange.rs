//! Scores to and from other programs' files: `Highscores.dat` and CSV.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::sync::Arc;

use super::{Score, pages};
use crate::engine::game::GameKind;
use crate::engine::pack::Pack;
use crate::formats::csv::{self, CsvField, SCORE_COLUMNS, Separator};
use crate::formats::highscores::{self, TopFive, TopFiveEntry};
use crate::formats::score_list::{self, ListFault, ListedScore};
use crate::store::{Contents, Destination, Home, Id, PlayerName, Scores, Store, StoreError, files};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ScoreFile {
    /// A `Highscores.dat`: the best of the unassisted chase scores and of its own.
    TopFive,
    Csv(Separator),
    /// Scores with their replays, for another copy of the program.
    Results,
}

/// The scores that an export takes: those that meet all that is given.
#[derive(Clone, Debug, Default)]
pub(crate) struct ScoreSelection {
    pub pack: Option<Arc<Pack>>,
    pub name: Option<String>,
    pub ids: Option<BTreeSet<Option<Id>>>,
}

impl ScoreSelection {
    fn keep(&self, scores: &mut Scores) {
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
    /// The kind that the path's extension names.
    pub(crate) fn of(path: &Path) -> Result<Self, StoreError> {
        match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
            Some("dat") => Ok(Self::TopFive),
            Some("csv") => Ok(Self::Csv(Separator::Comma)),
            Some("mazescores") => Ok(Self::Results),
            _ => Err(StoreError::ScoreFileExtension { path: path.to_owned() }),
        }
    }
}

/// Whether scores could go into this file. A missing one is an empty table.
pub(crate) fn check_highscores(path: &Path) -> Result<(), StoreError> {
    decode(path, &files::read_if_present(path)?.unwrap_or_default()).map(drop)
}

impl Store {
    /// Adds the entries of a `Highscores.dat` or a list that aren't here yet, and counts them.
    pub(crate) fn import_unchecked(&self, path: &Path) -> Result<usize, StoreError> {
        let bytes = files::read(path)?;
        let is_list = ScoreFile::of(path) != Ok(ScoreFile::TopFive) && !bytes.is_empty();
        let listed = match (decode(path, &bytes), score_list::read(&bytes)) {
            (Ok(table), _) => Err(table),
            (_, Ok(listed)) if is_list => {
                Ok(listed.into_iter().map(Score::listed).filter(|it| it.score > 0).collect())
            }
            (_, Err(ListFault::BadLine(line))) if is_list => {
                return Err(StoreError::NotAScore { path: path.to_owned(), line });
            }
            (Err(foreign), _) => return Err(foreign),
        };
        let appender = pages::lock(&self.home)?;
        let known = pages::read(&self.home);
        let new: Vec<Score> = match listed {
            Ok(listed) => known.without_known(listed),
            Err(table) => known
                .lacking(&table)
                .iter()
                .map(|it| Score::imported(it.name(), it.score()))
                .collect(),
        };
        let count = new.len();
        appender.append(new).map(|()| count)
    }

    /// Counts the scores that the file gained. Unless the export may be `partial`, a page of scores
    /// that can't be read leaves the file alone.
    pub(crate) fn export_scores(
        &self,
        kind: ScoreFile,
        to: &Destination,
        selection: &ScoreSelection,
        partial: bool,
    ) -> Result<usize, StoreError> {
        let mut scores = self.scores();
        selection.keep(&mut scores);
        match kind {
            _ if !partial && !scores.unreadable.is_empty() => Err(StoreError::ScoresMissing {
                path: to.path.clone(),
                unreadable: scores.unreadable,
            }),
            ScoreFile::TopFive => {
                update(&self.home, &to.path, |table| table.merge(scores.entries().collect()))
            }
            ScoreFile::Results => self.export_results(&scores.all, to, partial),
            ScoreFile::Csv(separator) => {
                let bytes = csv::write(SCORE_COLUMNS, scores.all.iter().map(csv_row), separator);
                to.write(Contents::ScoreList(scores.all.len()), &bytes)?;
                Ok(scores.all.len())
            }
        }
    }
}

impl Scores {
    /// How many scores importing this `Highscores.dat` would add.
    pub(crate) fn count_new_in(&self, path: &Path) -> Result<usize, StoreError> {
        Ok(self.lacking(&decode(path, &files::read(path)?)?).len())
    }

    /// Each known score strikes out one of its name, its points and, if that is listed, its date.
    fn without_known(&self, mut listed: Vec<Score>) -> Vec<Score> {
        let mut known = BTreeMap::<_, Vec<_>>::new();
        self.all
            .iter()
            .for_each(|it| known.entry((it.name.clone(), it.score)).or_default().push(it.date));
        listed.sort_by_key(|it| it.date.is_none());
        listed.retain(|it| {
            known
                .get_mut(&(it.name.clone(), it.score))
                .and_then(|dates| {
                    let same =
                        dates.iter().position(|date| it.date.is_none() || *date == it.date)?;
                    Some(dates.swap_remove(same))
                })
                .is_none()
        });
        listed
    }

    fn lacking(&self, table: &TopFive) -> Vec<TopFiveEntry> {
        highscores::not_among(table.entries().to_vec(), self.entries())
    }

    fn entries(&self) -> impl Iterator<Item = TopFiveEntry> {
        let fitting = self.all.iter().filter(|it| it.game == GameKind::Chase && !it.assisted);
        fitting.map(|score| TopFiveEntry::new(&score.name, score.score))
    }
}

impl Score {
    /// A column that can't be read is left out.
    fn listed(ListedScore { name, score, others }: ListedScore) -> Self {
        let text = |column: &str| others.get(column).filter(|text| !text.is_empty());
        let word = |column| serde_json::json!(text(column).map(|text| text.to_lowercase()));
        Self {
            game: serde_json::from_value(word("game")).unwrap_or(GameKind::Chase),
            map: text("map").cloned(),
            outcome: serde_json::from_value(word("outcome")).ok(),
            turns: text("turns").and_then(|it| it.parse().ok()),
            date: text("date").and_then(|it| it.parse().ok()),
            assisted: word("assisted") == "true",
            seed: text("seed").and_then(|it| it.parse().ok()),
            ..Self::imported(PlayerName::new(&name, "?").to_string(), score)
        }
    }
}

/// The score's place from 1, if it entered the file's top five.
pub(super) fn enter(
    home: &Home,
    path: &Path,
    name: &str,
    score: u32,
) -> Result<Option<usize>, StoreError> {
    update(home, path, |table| table.enter(TopFiveEntry::new(name, score)))
}

/// Reads, changes and writes under one lock, which copies with other data homes share. The file
/// keeps its own scores and any other layout is refused, so there is no loss to ask about.
fn update<T>(
    home: &Home,
    path: &Path,
    change: impl FnOnce(&mut TopFive) -> T,
) -> Result<T, StoreError> {
    let _lock = home.lock(path)?;
    let bytes = files::read_if_present(path)?.unwrap_or_default();
    let old = decode(path, &bytes)?;
    let mut table = old.clone();
    let result = change(&mut table);
    if table != old || bytes.is_empty() {
        files::write(path, &table.write())?;
    }
    Ok(result)
}

fn decode(path: &Path, bytes: &[u8]) -> Result<TopFive, StoreError> {
    TopFive::read(bytes)
        .map_err(|layout| StoreError::ForeignHighscores { path: path.to_owned(), layout })
}

/// The values of `scores --json`, so that the file is the same in every language.
fn csv_row(score: &Score) -> [CsvField; 10] {
    let json = serde_json::json!(score);
    SCORE_COLUMNS.map(|column| match &json[column] {
        serde_json::Value::String(text) => CsvField::Text(text.clone()),
        serde_json::Value::Null => CsvField::Plain(String::new()),
        other => CsvField::Plain(other.to_string()),
    })
}
