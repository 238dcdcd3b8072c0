//! Results files (`.mazescores`), which carry games with their replays from one data home to
//! another.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap, HashSet};
use std::path::{Path, PathBuf};

use rayon::prelude::*;
use serde::Deserialize;
use serde_json::value::to_raw_value;
use serde_json::{Value, json};

use super::import_log::{self, NewGame};
use super::revision::Revision;
use super::{Score, pages};
use crate::engine::game::Outcome;
use crate::store::play::with_play;
use crate::store::player::comparable;
use crate::store::replays::bundles::ReplayReader;
use crate::store::replays::{ReplayFile, ResultsFile};
use crate::store::versioned;
use crate::store::{
    Contents, Damage, Destination, FileKind, Id, PlayerName, Replay, Store, StoreError,
};

/// Tells what an export or an import holds.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct GameCounts {
    pub games: usize,
    /// How many of the games are highscores. The others were left, or have no points.
    pub scores: usize,
    pub wins: usize,
    /// One spelling of each player's name, under its comparable form.
    pub names: BTreeMap<String, String>,
}

impl GameCounts {
    /// Counts scores of which no more is told.
    pub(super) fn of_scores(scores: usize) -> Self {
        Self { games: scores, scores, ..Self::default() }
    }

    fn add(&mut self, score: &Score) {
        self.games += 1;
        self.scores += usize::from(score.is_highscore());
        self.wins += usize::from(score.outcome == Some(Outcome::Won));
        self.names.entry(comparable(&score.name)).or_insert_with(|| score.name.clone());
    }
}

/// The outcome of importing scores from several files.
#[derive(Debug, Default)]
pub(crate) struct Imported {
    pub added: GameCounts,
    /// The errors of the files that could not be imported at all.
    pub refused: Vec<StoreError>,
    /// The errors of single games that don't replay, and of cleaning up after an earlier import.
    pub left_out: Vec<StoreError>,
}

impl Store {
    /// Writes the replays of these games to a results file. An unreadable replay stops the export
    /// unless `partial` is set.
    pub(super) fn export_results(
        &self,
        scores: &[Score],
        to: &Destination,
        partial: bool,
    ) -> Result<GameCounts, StoreError> {
        let (mut games, mut counts, mut unreadable) =
            (Vec::new(), GameCounts::default(), Vec::new());
        let mut reader = ReplayReader::new(&self.home);
        for (score, replay) in scores.iter().filter_map(|score| Some((score, score.replay?))) {
            match reader.read(replay) {
                Ok(mut file) => {
                    file.player.clone_from(&score.name);
                    file.home = score.home;
                    games.push(json!(file));
                    counts.add(score);
                }
                Err(error) => unreadable.push(error),
            }
        }
        if !partial && !unreadable.is_empty() {
            return Err(StoreError::ScoresMissing { path: to.path.clone(), unreadable });
        }
        let bytes = versioned::encode(&to.path, &ResultsFile { games })?;
        to.write(Contents::Results(counts.games), &bytes)?;
        Ok(counts)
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
                Some(FileKind::Highscores) | None => self.import_unchecked(path).map(|added| {
                    imported.added.games += added;
                    imported.added.scores += added;
                }),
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
            self.add_new(played, &mut imported.added)?;
        }
        Ok(imported)
    }

    /// Replays one game of a results file to compute its score. `path` and `number` identify the
    /// game in errors.
    fn play_result(&self, path: &Path, number: usize, game: Value) -> Result<NewGame, StoreError> {
        let name = PlayerName::new(game["player"].as_str().unwrap_or_default(), "?");
        let label = PathBuf::from(format!("{} #{number} ({name})", path.display()));
        let damaged = |error| Damage::from(error).of(&label);
        let file = ReplayFile::deserialize(game).map_err(damaged)?;
        let home = file.home;
        let Replay { date, play, .. } = file.play(&label, &self.cancel)?;
        with_play!(&play, play => Ok(NewGame {
            score: Score { home, ..Score::of(play, Id::random(), &name, date) },
            replay: to_raw_value(&ReplayFile::of(play, &name, date)).map_err(damaged)?,
            replaces: None,
        }))
    }

    /// Stores the games that aren't stored yet and are worth keeping, and counts them in `added`.
    fn add_new(&self, mut played: Vec<NewGame>, added: &mut GameCounts) -> Result<(), StoreError> {
        // Games are compared without the player's name, because a score can be renamed.
        let identity =
            |it: &Score| (it.date, it.board, it.seed.map(|seed| seed.0), it.score, it.turns);
        let locked_pages = pages::lock(&self.home)?;
        let stored = pages::read(&self.home).all;
        let mut known = HashSet::<_>::from_iter(stored.iter().map(identity));
        let mut attempts = HashMap::<_, Vec<_>>::new();
        stored.iter().for_each(|it| attempts.entry(it.attempt_id()).or_default().push(it));
        let mut unchecked = HashMap::<_, Vec<_>>::new();
        for score in stored.iter().filter(|score| score.replay.is_none()) {
            unchecked.entry((score.name.clone(), score.score)).or_default().push(score);
        }
        // Two files may hold records of one attempt, and then the newest counts.
        played.sort_by_key(|game| Reverse(game.score.date));
        let mut seen = HashSet::new();
        played.retain_mut(|NewGame { score, replaces, .. }| {
            let is_newest = seen.insert(score.attempt_id());
            let is_wanted = (score.is_highscore() || score.pack_title().is_some())
                && (is_newest || score.is_final())
                && known.insert(identity(score));
            match score.revises(attempts.get(&score.attempt_id()).map_or(&[], Vec::as_slice)) {
                Revision::Keep(_) => return false,
                Revision::Replace(old) if is_newest => *replaces = Some(old.clone()),
                Revision::Replace(_) => {}
                // A game takes the place of the same score from a list, which has no replay.
                Revision::Add if is_wanted && score.is_highscore() => {
                    let listed = unchecked.entry((score.name.clone(), score.score)).or_default();
                    let is_same = |it: &&Score| {
                        it.may_be_dated(score.date)
                            && it.turns.is_none_or(|turns| Some(turns) == score.turns)
                    };
                    *replaces =
                        listed.iter().position(is_same).map(|at| listed.swap_remove(at).clone());
                }
                Revision::Add => {}
            }
            is_wanted
        });
        played.reverse();
        played.iter().for_each(|game| added.add(&game.score));
        import_log::add_with_replays(&self.home, &locked_pages, played)
    }
}
