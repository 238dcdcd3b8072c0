//! Imports scores that have no replay to check them by, from a `Highscores.dat` or from a list as
//! text or CSV.

use std::collections::BTreeMap;
use std::path::Path;

use jiff::Timestamp;

use super::{Score, ScoreFile, Scores, pages, top_five};
use crate::engine::game::GameKind;
use crate::formats::highscores::TopFive;
use crate::formats::score_list::{self, ListFault, ListedScore};
use crate::store::{PlayerName, Store, StoreError, files};

/// The content of a file that is being imported.
enum UncheckedScores {
    TopFive(TopFive),
    List(Vec<Score>),
}

impl Store {
    /// Adds the scores of a `Highscores.dat` or a list that aren't stored yet, and returns their
    /// number.
    pub(crate) fn import_unchecked(&self, path: &Path) -> Result<usize, StoreError> {
        let bytes = files::read(path)?;
        let is_list = ScoreFile::of(path) != Ok(ScoreFile::TopFive) && !bytes.is_empty();
        let source = match (top_five::decode(path, &bytes), score_list::read(&bytes)) {
            (Ok(table), _) => UncheckedScores::TopFive(table),
            (_, Ok(listed)) if is_list => UncheckedScores::List(
                listed.into_iter().map(Score::from_listed).filter(|it| it.score > 0).collect(),
            ),
            (_, Err(ListFault::Line(line, fault))) if is_list => {
                return Err(StoreError::NotAScore { path: path.to_owned(), line, fault });
            }
            (Err(foreign), _) => return Err(foreign),
        };
        let locked_pages = pages::lock(&self.home)?;
        let known = self.scores();
        let new: Vec<Score> = match source {
            UncheckedScores::List(listed) => known.without_known(listed),
            UncheckedScores::TopFive(table) => known
                .unknown_entries(&table)
                .iter()
                .map(|it| Score::imported(it.name(), it.score()))
                .collect(),
        };
        let count = new.len();
        locked_pages.append(new).map(|()| count)
    }
}

impl Scores {
    /// Removes from `listed` the scores that are stored already. Each stored score cancels at most
    /// one listed score, which must have the same name and points, and a date that fits.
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
                    let same = dates.iter().position(|date| it.may_be_dated(*date))?;
                    Some(dates.swap_remove(same))
                })
                .is_none()
        });
        listed
    }
}

impl Score {
    /// Returns whether this unchecked score may be that of a game with this date. A spreadsheet may
    /// have dropped the seconds of its own date, or the whole time of day.
    pub(super) fn may_be_dated(&self, date: Option<Timestamp>) -> bool {
        const DAY: i64 = 24 * 60 * 60;
        let Some(own) = self.date.map(Timestamp::as_second) else { return true };
        let precision = [DAY, 60].into_iter().find(|unit| own % unit == 0).unwrap_or(1);
        date.is_some_and(|date| (-1..precision).contains(&(date.as_second() - own)))
    }

    /// Converts one line of a list. An optional column that can't be parsed is ignored.
    fn from_listed(ListedScore { name, score, date, assisted, others }: ListedScore) -> Self {
        let text = |column: &str| others.get(column).filter(|text| !text.is_empty());
        let word = |column| serde_json::json!(text(column).map(|text| text.to_lowercase()));
        Self {
            game: serde_json::from_value(word("game")).unwrap_or(GameKind::Chase),
            map: text("map").cloned(),
            outcome: serde_json::from_value(word("outcome")).ok(),
            turns: text("turns").and_then(|it| it.parse().ok()),
            date,
            assisted,
            seed: text("seed").and_then(|it| it.parse().ok()),
            ..Self::imported(PlayerName::new(&name, "?").to_string(), score)
        }
    }
}
