//! Finds out what a file holds, before it is written over.

use std::path::Path;

use serde::Deserialize;

use crate::engine::cancel::Cancel;
use crate::formats::highscores::TopFive;
use crate::formats::{
    self, Format, PackError, PackFault, ReadError, ReadMap, ReadOptions, WallChoice, Warning, csv,
};
use crate::store::StoreError;
use crate::store::replays::{ReplayFile, ResultsFile};
use crate::store::saves::SaveFile;
use crate::store::versioned::{self, Versioned};
use crate::store::write_error::{Contents, Loss};

/// The formats of the JSON files that exist only inside a data home.
const DATA_HOME_FORMATS: [&str; 7] =
    ["scores", "settings", "progress", "recovery", "import", "players", "bundle"];

/// A file that is in the way of a write.
pub(super) enum ExistingFile {
    /// The file holds nothing but white space.
    Empty,
    /// The file was read without error, and holds this.
    Valid(Contents),
    /// The file is a valid map, with details that this program would not write.
    WithDetails(Contents, Vec<Warning>),
    /// The file can't be an earlier export, so replacing it always means this loss.
    Unreplaceable(Loss),
    /// The file has one of the formats that exist only inside a data home.
    DataHomeFile,
    /// The file is called `Highscores.dat`, but has another program's layout.
    ForeignHighscores,
}

/// Classifies the existing file at `path`, whose content is `bytes`.
pub(super) fn inspect(path: &Path, bytes: &[u8]) -> ExistingFile {
    if bytes.trim_ascii().is_empty() {
        return ExistingFile::Empty;
    }
    if TopFive::read(bytes).is_ok() {
        return ExistingFile::Valid(Contents::TopFive);
    }
    if path.file_name().is_some_and(|name| name.eq_ignore_ascii_case("Highscores.dat")) {
        return ExistingFile::ForeignHighscores;
    }
    if formats::picture::is_readable(bytes) {
        return match formats::picture::is_own_export(bytes) {
            true => ExistingFile::Valid(Contents::Picture),
            false => ExistingFile::Unreplaceable(Loss::Contents(Contents::Picture)),
        };
    }
    as_stored_json(path, bytes).or_else(|| as_csv(bytes)).unwrap_or_else(|| as_map(bytes))
}

fn as_stored_json(path: &Path, bytes: &[u8]) -> Option<ExistingFile> {
    let read = match &*versioned::claimed_format(bytes)? {
        ReplayFile::FORMAT => versioned::decode::<ReplayFile>(path, bytes)
            .and_then(|file| file.play(path, &Cancel::default()))
            .map(|_| Contents::Replay),
        SaveFile::FORMAT => versioned::decode::<SaveFile>(path, bytes)
            .and_then(|file| file.transcript.play_any(path, &Cancel::default()))
            .map(|_| Contents::SavedGame),
        ResultsFile::FORMAT => count_valid_results(path, bytes).map(Contents::Results),
        format if DATA_HOME_FORMATS.contains(&format) => return Some(ExistingFile::DataHomeFile),
        _ => return None,
    };
    Some(match read {
        Ok(contents) => ExistingFile::Valid(contents),
        Err(StoreError::Newer { .. }) => ExistingFile::Unreplaceable(Loss::Newer),
        Err(_) => ExistingFile::Unreplaceable(Loss::Damaged),
    })
}

/// Fails if any game in the results file doesn't replay.
fn count_valid_results(path: &Path, bytes: &[u8]) -> Result<usize, StoreError> {
    let ResultsFile { games } = versioned::decode(path, bytes)?;
    for game in &games {
        let file = ReplayFile::deserialize(game)
            .map_err(|error| crate::store::Damage::from(error).of(path))?;
        file.play(path, &Cancel::default())?;
    }
    Ok(games.len())
}

fn as_csv(bytes: &[u8]) -> Option<ExistingFile> {
    let scores = csv::count_rows(bytes, &csv::SCORE_COLUMNS).map(Contents::ScoreList);
    let class = || csv::count_rows(bytes, &csv::CLASS_COLUMNS).map(Contents::ClassTable);
    scores.or_else(class).map(ExistingFile::Valid)
}

fn as_map(bytes: &[u8]) -> ExistingFile {
    let loss = match formats::read_map(bytes, &ReadOptions::default()) {
        Ok(read) => return as_readable_map(&read, bytes),
        Err(ReadError::Pack(PackError { fault: PackFault::Newer, .. })) => Loss::Newer,
        Err(
            ReadError::WhichLayer { layers, .. } | ReadError::NoFloor(WallChoice { layers, .. }),
        ) => Loss::Details(vec![Warning::DroppedLayers(layers)]),
        Err(ReadError::Tiled(formats::TiledError::NotAMap | formats::TiledError::Tileset)) => {
            Loss::Contents(Contents::Unknown)
        }
        Err(
            ReadError::Pack(_) | ReadError::Tab(_) | ReadError::MovingAi(_) | ReadError::Tiled(_),
        ) => Loss::Damaged,
        Err(_) => Loss::Contents(Contents::Unknown),
    };
    ExistingFile::Unreplaceable(loss)
}

fn as_readable_map(read: &ReadMap, bytes: &[u8]) -> ExistingFile {
    let contents = match (&read.pack, read.format) {
        (Some(pack), Format::Pack) => {
            return ExistingFile::Valid(Contents::Pack(pack.levels.len()));
        }
        (Some(grids), _) => return ExistingFile::Valid(Contents::Grids(grids.levels.len())),
        (None, format) => Contents::of_map(format.export()),
    };
    let cast = read.cast.unwrap_or_default();
    match read
        .other_details
        .clone()
        .filter(|_| !read.format.export().writes(&read.map, cast, bytes))
    {
        None => ExistingFile::Valid(contents),
        // A text whose symbols had to be guessed may not be a map at all, and this program never
        // writes extra Tiled layers or art. Neither can be an earlier export.
        Some(details)
            if read.is_unsure() || contents == Contents::TiledMap && !details.is_empty() =>
        {
            ExistingFile::Unreplaceable(Loss::Details(details))
        }
        Some(details) => ExistingFile::WithDetails(contents, details),
    }
}
