//! Results files (`.mazescores`), which carry scores with their replays from one data home to
//! another, and the table of players' results on a pack.

use std::collections::{BTreeMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use rayon::prelude::*;
use serde::Deserialize;
use serde_json::{Value, json};

use super::{Score, Scores, import_log, pages};
use crate::engine::cancel::{Cancel, Cancelled};
use crate::engine::pack::{Pack, PackLevel};
use crate::formats::csv::{self, CLASS_COLUMNS, CsvField, Separator};
use crate::store::play::with_play;
use crate::store::replays::{ReplayFile, ResultsFile};
use crate::store::versioned;
use crate::store::{
    Contents, Damage, Destination, FileKind, Id, PlayerName, Replay, Store, StoreError,
};

/// The outcome of importing scores from several files.
#[derive(Debug, Default)]
pub(crate) struct Imported {
    pub added: usize,
    /// The errors of the files that could not be imported at all.
    pub refused: Vec<StoreError>,
    /// The errors of single games that don't replay, and of cleaning up after an earlier import.
    pub left_out: Vec<StoreError>,
}

impl Store {
    /// Writes the replays of these scores to a results file, and returns their number. An
    /// unreadable replay stops the export unless `partial` is set.
    pub(super) fn export_results(
        &self,
        scores: &[Score],
        to: &Destination,
        partial: bool,
    ) -> Result<usize, StoreError> {
        let (mut games, mut unreadable) = (Vec::new(), Vec::new());
        for (score, replay) in scores.iter().filter_map(|score| Some((score, score.replay?))) {
            match versioned::read::<ReplayFile>(&self.replay_path(replay)) {
                Ok(mut file) => {
                    file.player.clone_from(&score.name);
                    games.push(json!(file));
                }
                Err(error) => unreadable.push(error),
            }
        }
        if !partial && !unreadable.is_empty() {
            return Err(StoreError::ScoresMissing { path: to.path.clone(), unreadable });
        }
        let count = games.len();
        to.write(Contents::Results(count), &versioned::encode(&to.path, &ResultsFile { games })?)?;
        Ok(count)
    }

    /// Imports results files, replays, `Highscores.dat` files and lists, adding the scores that
    /// aren't stored yet.
    pub(crate) fn import_scores(&self, paths: &[PathBuf]) -> Result<Imported, StoreError> {
        let (mut imported, mut games) = (Imported::default(), Vec::new());
        for path in paths {
            // A pipe can be read only once, so its kind is not examined first.
            let kind = if path.is_file() { FileKind::of(path) } else { Ok(None) };
            let read = kind.and_then(|kind| match kind {
                Some(FileKind::Results) => versioned::read(path).map(|file: ResultsFile| {
                    games.extend((1..).zip(file.games).map(|(number, game)| (path, number, game)))
                }),
                Some(FileKind::Replay | FileKind::Save) => {
                    versioned::read(path).map(|file: ReplayFile| games.push((path, 1, json!(file))))
                }
                Some(FileKind::Highscores) | None => {
                    self.import_unchecked(path).map(|added| imported.added += added)
                }
            });
            imported.refused.extend(read.err());
        }
        let mut played = Vec::new();
        for game in games
            .into_par_iter()
            .map(|(path, number, game)| self.play_result(path, number, game))
            .collect::<Vec<_>>()
        {
            match game {
                Ok(game) => played.push(game),
                Err(error) => imported.left_out.push(error),
            }
        }
        imported.left_out.extend(self.clean_up_imports());
        if !played.is_empty() {
            imported.added += self.add_new(played)?;
        }
        Ok(imported)
    }

    /// Replays one game of a results file to compute its score. `path` and `number` identify the
    /// game in errors.
    fn play_result(
        &self,
        path: &Path,
        number: usize,
        game: Value,
    ) -> Result<(Score, ReplayFile), StoreError> {
        let name = PlayerName::new(game["player"].as_str().unwrap_or_default(), "?");
        let label = PathBuf::from(format!("{} #{number} ({name})", path.display()));
        let file = ReplayFile::deserialize(game).map_err(|error| Damage::from(error).of(&label))?;
        let Replay { date, play, .. } = file.play(&label, &self.cancel)?;
        Ok(
            with_play!(&play, play => (Score::of(play, Id::random(), &name, date), ReplayFile::of(play, &name, date))),
        )
    }

    /// Stores the games that scored any points and aren't stored yet, and returns their number.
    fn add_new(&self, mut played: Vec<(Score, ReplayFile)>) -> Result<usize, StoreError> {
        // Games are compared without the player's name, because a score can be renamed.
        let game = |it: &Score| (it.date, it.board, it.seed.map(|seed| seed.0), it.score, it.turns);
        let locked_pages = pages::lock(&self.home)?;
        let mut known: HashSet<_> = pages::read(&self.home).all.iter().map(game).collect();
        played.retain(|(score, _)| score.score > 0 && known.insert(game(score)));
        let count = played.len();
        import_log::add_with_replays(&self.home, &locked_pages, played).map(|()| count)
    }
}

/// Each player's best game on each level of a pack, with its stars.
pub(crate) struct PackTable {
    pub pack: Arc<Pack>,
    /// One row for each player, sorted by name, with one cell for each level.
    pub rows: Vec<(String, Vec<Option<ScoreWithStars>>)>,
}

type ScoreWithStars = (Score, u8);

impl PackTable {
    pub(crate) fn of(pack: Arc<Pack>, scores: &Scores, cancel: &Cancel) -> Result<Self, Cancelled> {
        let mut rows = BTreeMap::<&str, Vec<Option<ScoreWithStars>>>::new();
        for (index, spec) in pack.levels.iter().enumerate() {
            let mut games = scores.of_level(spec);
            games.sort_by_key(|score| &score.name);
            for games in games.chunk_by(|a, b| a.name == b.name) {
                let best = Score::best_of(games, spec, cancel)?
                    .map(|(score, stars)| (score.clone(), stars));
                rows.entry(&games[0].name).or_insert_with(|| vec![None; pack.levels.len()])
                    [index] = best;
            }
        }
        let mut rows: Vec<_> = rows.into_iter().map(|(name, row)| (name.to_owned(), row)).collect();
        rows.sort_by_cached_key(|(name, _)| name.to_lowercase());
        Ok(Self { pack, rows })
    }

    /// Writes a CSV file with one line for each level that each player has played.
    pub(crate) fn export(&self, to: &Destination, separator: Separator) -> Result<(), StoreError> {
        let lines = self.rows.iter().flat_map(|(name, row)| {
            PackLevel::all(&self.pack).zip(row).filter_map(|(level, best)| {
                let (score, stars) = best.as_ref()?;
                let plain = |value: Value| {
                    CsvField::Plain(value.as_str().map_or_else(|| value.to_string(), str::to_owned))
                };
                Some([
                    CsvField::Text(name.clone()),
                    plain(json!(level.index + 1)),
                    CsvField::Text(level.name_in("")),
                    plain(json!(stars)),
                    plain(json!(score.turns)),
                    plain(json!(score.outcome)),
                    plain(json!(score.assisted)),
                ])
            })
        });
        let lines = Vec::from_iter(lines);
        let contents = Contents::ClassTable(lines.len());
        Ok(to.write(contents, &csv::write(CLASS_COLUMNS, lines.into_iter(), separator))?)
    }
}
