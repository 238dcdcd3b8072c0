//! The commands `scores`, `saves` and `replay`, which work on the data home: the folder that holds
//! the players' scores, saves and settings.

use std::fmt::Display;
use std::path::{Path, PathBuf};

use clap::{Args, Subcommand};
use jiff::Timestamp;
use serde::Serialize;
use serde_json::json;

use super::force::Force;
use super::map_args::ReadArgs;
use super::output::{self, Failure, Output, counted};
use crate::engine::game::{GameKind, Outcome};
use crate::i18n::{placeholder_names, player_name, t};
use crate::store::files::{Cause, FileError};
use crate::store::{
    AnyPlay, GameCounts, Id, Imported, MayReplace, Player, Replay, ReplayPlace, SaveEntry, Score,
    ScoreFile, ScoreSelection, Scores, Store, StoreError, local_time,
};

#[derive(Args)]
pub(crate) struct ScoresArgs {
    #[command(subcommand)]
    command: Option<ScoresSubcommand>,
}

#[derive(Subcommand)]
enum ScoresSubcommand {
    /// Add the scores that aren't here yet. Each replay is played to find its score
    Import {
        /// A .mazescores file, a replay, or the terminal game's Highscores.dat
        #[arg(value_name = "FILE", required = true)]
        files: Vec<PathBuf>,
    },
    /// Delete a score and its replay
    Delete {
        /// As `scores --json` lists it
        id: Id,
    },
    /// Put a score under another name
    Rename {
        /// As `scores --json` lists it
        id: Id,
        /// At most 40 characters
        name: String,
    },
    /// Write the scores to a file
    Export {
        /// A .dat file keeps the best five of its own entries and the chase's unassisted scores.
        /// A .csv file gets every score. A .mazescores file gets every score and attempt that has a
        /// replay, with it
        file: PathBuf,
        /// Only the scores on this pack's levels
        #[arg(long)]
        pack: Option<PathBuf>,
        /// Only this player's scores
        #[arg(long)]
        name: Option<String>,
        /// Write what can be read, even if a file of scores is damaged
        #[arg(long)]
        partial: bool,
        #[command(flatten)]
        force: Force,
    },
}

#[derive(Args)]
pub(crate) struct ReplayArgs {
    /// A replay's id, as `scores` lists it, or an exported replay
    #[arg(value_name = "ID|FILE")]
    replay: PathBuf,
    /// Also write it to one file, which plays without the map
    #[arg(long, value_name = "FILE")]
    export: Option<PathBuf>,
    #[command(flatten)]
    force: Force,
}

impl From<StoreError> for Failure {
    fn from(error: StoreError) -> Self {
        match error {
            StoreError::Write(error) => error.into(),
            StoreError::ScoresMissing { .. } => {
                Self::Refused(format!("{error} Use --partial to export the others."))
            }
            _ => Self::refused(error),
        }
    }
}

pub(crate) fn scores(args: &ScoresArgs, store: &Store, output: Output) -> Result<(), Failure> {
    match &args.command {
        None => {
            let scores = read_scores_and_warn(store).all;
            let marked = |score: &Score| {
                let mut fields = json!(score);
                // A score without a replay can't be verified.
                fields["unchecked"] = score.replay.is_none().into();
                fields
            };
            output.report(&Vec::from_iter(scores.iter().map(marked)), || score_table(&scores))
        }
        Some(ScoresSubcommand::Import { files }) => {
            let Imported { added, refused, left_out } = store.import_scores(files)?;
            left_out.iter().for_each(output::warn);
            if refused.len() < files.len() {
                // The scores are read only to warn of any that are damaged.
                read_scores_and_warn(store);
                output.report(&json!({ "added": added.scores, "games": added.games }), || {
                    format!("Added {}.", scores_and_attempts(&added))
                })?;
            }
            let refused = Vec::from_iter(refused.iter().map(ToString::to_string));
            if refused.is_empty() { Ok(()) } else { Err(Failure::refused(refused.join("\n"))) }
        }
        Some(ScoresSubcommand::Delete { id }) => {
            store.delete_score(*id)?;
            output.report(&json!({ "id": id }), || "Deleted.".to_owned())
        }
        Some(ScoresSubcommand::Rename { id, name }) => {
            let name = player_name(name);
            store.rename_score(*id, &name)?;
            output.report(&json!({ "id": id, "name": name.to_string() }), || {
                format!("Renamed to {name}.")
            })
        }
        Some(ScoresSubcommand::Export { file, pack, name, partial, force }) => {
            let pack = pack
                .as_ref()
                .map(|path| ReadArgs::default().read(path))
                .transpose()?
                .map(|file| file.level.to_pack_level().pack);
            let named =
                |name: &String| Player { name: player_name(name).to_string(), ..Player::default() };
            let selection = ScoreSelection { pack, player: name.as_ref().map(named), ids: None };
            let kind = ScoreFile::of(file)?;
            let to = force.destination(file, store.home(), MayReplace::SameKind);
            let written = store.export_scores(kind, &to, &selection, *partial)?;
            if *partial {
                read_scores_and_warn(store);
            }
            report_export(kind, file, &written, output)
        }
    }
}

/// Prints the result of an export. An export of nothing gets a warning in place of the usual
/// sentence.
fn report_export(
    kind: ScoreFile,
    file: &Path,
    written: &GameCounts,
    output: Output,
) -> Result<(), Failure> {
    let file = file.display();
    match (written.games, kind) {
        (0, ScoreFile::TopFive) => {
            output::warn(format_args!("no new score enters the top five of {file}"));
        }
        (0, _) => output::warn(format_args!("there are no scores to export, so {file} holds none")),
        _ => {}
    }
    if let Some(name) = written.names.values().find(|name| placeholder_names().contains(name)) {
        output::warn(format_args!(
            "some games are under the name {name}, which tells nobody whose they are"
        ));
    }
    if written.games == 0 && !output.json {
        return Ok(());
    }
    output.report(&json!({ "written": written.scores, "games": written.games }), || {
        let contents = (kind == ScoreFile::Results).then(|| format!(" {}", written.contents()));
        format!(
            "Wrote {} to {file}.{}",
            scores_and_attempts(written),
            printable(&contents.unwrap_or_default())
        )
    })
}

fn scores_and_attempts(counts: &GameCounts) -> String {
    let scores = counted(counts.scores, "score");
    match counts.games - counts.scores {
        0 => scores,
        others => format!("{scores} and {}", counted(others, "other attempt")),
    }
}

/// Reads all scores, and prints a warning for each file that can't be read.
fn read_scores_and_warn(store: &Store) -> Scores {
    let scores = store.scores();
    scores.unreadable.iter().for_each(output::warn);
    scores
}

fn score_table(scores: &[Score]) -> String {
    if scores.is_empty() {
        return "No scores yet.".to_owned();
    }
    let rows = scores.iter().map(|it| {
        let assisted = if it.assisted { " (assisted)" } else { "" };
        [
            it.name.clone(),
            format!("{}{assisted}", it.score),
            it.game.to_string(),
            or_dash(it.map.as_ref()),
            or_dash(it.outcome),
            or_dash(it.turns),
            or_dash(it.date.map(local_time)),
            or_dash(it.replay),
        ]
    });
    table(["Name", "Score", "Game", "Map", "Outcome", "Turns", "Date", "Replay"], rows)
}

/// One entry of what `saves --json` prints.
#[derive(Serialize)]
struct ListedSave {
    id: String,
    game: Option<GameKind>,
    map: Option<String>,
    turns: Option<u32>,
    date: Option<Timestamp>,
    status: &'static str,
    name: Option<String>,
    assisted: Option<bool>,
}

impl ListedSave {
    fn of(entry: SaveEntry, store: &Store) -> Self {
        let loaded = store.load(&entry.path).inspect_err(|error| output::warn(error));
        let play = loaded.as_ref().ok();
        Self {
            id: entry.id(),
            game: play.map(AnyPlay::kind),
            map: play.map(|play| play.map_name().to_owned()),
            turns: play.map(AnyPlay::turns),
            date: entry.date,
            status: match &loaded {
                Ok(_) => "ok",
                Err(StoreError::Newer { .. }) => "newer",
                Err(_) => "damaged",
            },
            name: play.and(entry.label.ok()).and_then(|label| label.name),
            assisted: play.map(AnyPlay::assisted),
        }
    }
}

pub(crate) fn saves(store: &Store, output: Output) -> Result<(), Failure> {
    let entries = store.saves()?;
    for error in store.unreadable_progress(&entries) {
        output::warn(t!("store-progress-unreadable", cause = error.to_string()));
    }
    let saves: Vec<_> = entries.into_iter().map(|it| ListedSave::of(it, store)).collect();
    output.report(&saves, || {
        if saves.is_empty() {
            return "No saved games.".to_owned();
        }
        let rows = saves.iter().map(|it| {
            [
                it.id.clone(),
                or_dash(it.name.as_deref().or(it.game.map(|_| "(autosave)"))),
                or_dash(it.game),
                or_dash(it.map.as_ref()),
                or_dash(it.turns),
                or_dash(it.date.map(local_time)),
                it.status.to_owned(),
            ]
        });
        table(["Id", "Name", "Game", "Map", "Turns", "Date", "Status"], rows)
    })
}

pub(crate) fn replay(args: &ReplayArgs, store: &Store, output: Output) -> Result<(), Failure> {
    let replay = read_replay(&args.replay, store)?;
    if let Some(file) = &args.export {
        replay.export(&args.force.destination(file, store.home(), MayReplace::SameKind))?;
    }
    let Replay { player, date, play } = &replay;
    let (outcome, score, turns) = (play.final_outcome(), play.score(), play.turns());
    let report = json!({
        "outcome": outcome, "score": score, "turns": turns, "name": player, "game": play.kind(),
        "map": play.map_name(), "date": date, "assisted": play.assisted(),
    });
    output.report(&report, || {
        let title =
            format!("{player}, {} on {}, {}", play.kind(), play.map_name(), local_time(*date));
        format!("{}\n{}", printable(&title), summary(outcome, score, turns))
    })
}

fn read_replay(id_or_file: &Path, store: &Store) -> Result<Replay, Failure> {
    let id = id_or_file.to_str().and_then(|id| id.parse().ok());
    match id.map(|id| store.replay(&ReplayPlace::Stored(id))) {
        Some(Err(StoreError::File(FileError { cause: Cause::Missing, .. }))) | None => {}
        Some(read) => return Ok(read?),
    }
    if !id_or_file.exists() {
        let name = id_or_file.display();
        return Err(Failure::refused(format!(
            "{name}: no replay has this id, and there is no such file"
        )));
    }
    Ok(store.replay(&ReplayPlace::File(id_or_file.to_owned()))?)
}

pub(crate) fn summary(outcome: Outcome, score: u32, turns: u32) -> String {
    format!("{outcome}: {score} points in {}.", counted(turns as usize, "turn"))
}

pub(super) fn or_dash(value: Option<impl Display>) -> String {
    value.map_or_else(|| "-".to_owned(), |value| value.to_string())
}

/// Replaces control characters by spaces. Names come from other people's files, and must not be
/// able to send escape sequences to the terminal.
fn printable(text: &str) -> String {
    text.replace(char::is_control, " ")
}

/// Lays out rows as text in aligned columns.
pub(super) fn table<const N: usize>(
    header: [&str; N],
    rows: impl Iterator<Item = [String; N]>,
) -> String {
    /// No column is padded beyond this width. A longer cell shifts only the rest of its own row.
    const WIDEST: usize = 32;
    let rows: Vec<_> = std::iter::once(header.map(String::from)).chain(rows).collect();
    let widths: [usize; N] = std::array::from_fn(|column| {
        rows.iter().map(|row| row[column].chars().count().min(WIDEST)).max().unwrap_or(0)
    });
    let lines = rows.iter().map(|row| {
        let cells = row.iter().zip(widths).map(|(cell, width)| format!("{cell:width$}  "));
        format!("{}\n", printable(cells.collect::<String>().trim_end()))
    });
    lines.collect()
}
