//! The arguments of every command that reads a map.

use std::fmt::Display;
use std::path::{Path, PathBuf};

use clap::Args;

use super::output::{self, Failure};
use crate::engine::chase::{ChaseFault, ChaseRefusal, Dealer};
use crate::engine::dice::Seed;
use crate::engine::map::{Problem, Size, Tile};
use crate::engine::pack::AnyLevel;
use crate::formats::{CastChoice, PictureError, PictureOptions, ReadError, ReadOptions, TileIds};
use crate::store::files;
use crate::store::map_file::{self, MapFile, MapFileError};

/// The path of a map, and the flags for reading it.
#[derive(Args)]
pub(crate) struct MapArgs {
    /// A text map, ASCII maze, Pacman layout, Moving AI map, Tiled map, picture, or a pack's level as
    /// FILE#N. A - reads standard input
    #[arg(value_name = "MAP")]
    pub path: PathBuf,
    #[command(flatten)]
    pub reading: ReadArgs,
}

/// The flags for reading a map. A command whose map is optional, or is given by a flag, uses these
/// without [`MapArgs`].
#[derive(Args, Default, PartialEq)]
pub(crate) struct ReadArgs {
    /// The layer of a Tiled map that holds the walls
    #[arg(long, value_name = "NAME")]
    layer: Option<String>,
    /// The tiles of that layer that are walls, by global id, like 3,7-9 [default: all]
    #[arg(long, value_name = "IDS")]
    wall_tiles: Option<TileIds>,
    /// The symbols that are walls in a text maze, like X or "o-|" [default: a guess]
    #[arg(long, value_name = "CHARS", allow_hyphen_values = true, value_parser = clap::builder::NonEmptyStringValueParser::new())]
    wall_chars: Option<String>,
    /// What some symbols of a text maze stand for, like floor=x or gem=CT. It may be repeated
    #[arg(long, value_name = "NAME=SYMBOLS", value_parser = parse_legend)]
    legend: Vec<(Tile, String)>,
    /// The size of a picture's map in cells, like 21x15 [default: found from the picture]
    #[arg(long, value_name = "WxH", value_parser = parse_size)]
    grid: Option<Size>,
    /// The brightness, from 0 to 255, below which a picture's pixel is dark [default: halfway]
    #[arg(long, value_name = "N")]
    threshold: Option<u8>,
    /// A picture's light pixels are its walls
    #[arg(long)]
    light_walls: bool,
    /// The pieces that play on a plain map. A pack's levels have their own
    #[arg(long, value_enum, default_value_t)]
    cast: CastChoice,
}

/// A level, with the path that it was read from for use in messages.
pub(crate) struct LoadedMap {
    pub level: AnyLevel,
    path: PathBuf,
}

impl MapArgs {
    /// Reads the map and prints its warnings.
    pub(crate) fn load(&self) -> Result<LoadedMap, Failure> {
        self.reading.load(&self.path)
    }
}

impl ReadArgs {
    pub(crate) fn options(&self) -> ReadOptions {
        let walls = self.wall_chars.iter().map(|text| (Tile::Wall, text));
        let assigned = walls.chain(self.legend.iter().map(|(tile, text)| (*tile, text)));
        ReadOptions {
            legend: assigned
                .flat_map(|(tile, text)| symbols(text).map(move |it| (it, tile)))
                .collect(),
            cast_choice: self.cast,
            layer: self.layer.clone(),
            wall_tiles: self.wall_tiles.clone(),
            picture: PictureOptions {
                grid: self.grid,
                threshold: self.threshold,
                has_light_walls: self.light_walls,
            },
            ..ReadOptions::default()
        }
    }

    /// Reads the map and prints its warnings.
    pub(crate) fn load(&self, path: &Path) -> Result<LoadedMap, Failure> {
        let file = self.open(path)?;
        Ok(LoadedMap { level: file.level, path: path.to_owned() })
    }

    /// Reads one level like [`Self::load`], but returns everything that is known about the file.
    pub(crate) fn open(&self, path: &Path) -> Result<MapFile, Failure> {
        Ok(print_warnings(path, self.read(path)?.one_level(path)?))
    }

    /// Reads like [`Self::open`], but also accepts a whole pack.
    pub(crate) fn open_all(&self, path: &Path) -> Result<MapFile, Failure> {
        let file = self.read(path)?;
        Ok(print_warnings(path, if file.is_whole_pack { file } else { file.one_level(path)? }))
    }

    /// Reads a file or standard input, without printing warnings or requiring a single level.
    pub(crate) fn read(&self, path: &Path) -> Result<MapFile, Failure> {
        let (file, number) = map_file::split(path);
        if !is_standard_stream(&file) {
            return Ok(map_file::load(path, &self.options())?);
        }
        let bytes = files::read_standard_input().map_err(Failure::refused)?;
        Ok(map_file::parse(&file, bytes, number, &self.options())?)
    }
}

/// Lists the symbols in the value of a flag. In a grid with separators, such as CSV, a symbol may be
/// several characters long, like -1. So each comma-separated field counts as a symbol, and so does
/// each of its characters unless the field is a negative number.
fn symbols(text: &str) -> impl Iterator<Item = String> {
    let is_negative = |field: &&str| field.starts_with('-') && field.parse::<i32>().is_ok();
    let characters = text.split(',').filter(move |field| !is_negative(field)).flat_map(str::chars);
    let fields = text.split(',').filter(|field| !field.is_empty());
    characters.map(String::from).chain(fields.map(String::from))
}

pub(super) fn parse_size(text: &str) -> Result<Size, String> {
    let sides = text.split_once(['x', 'X', '×']);
    let sides =
        sides.and_then(|(width, height)| width.trim().parse().ok().zip(height.trim().parse().ok()));
    let (width, height) = sides.ok_or_else(|| {
        format!("write a width and a height of at most {}, like 41x21", Size::MAX_SIDE)
    })?;
    Size::new(width, height).map_err(|error| error.to_string())
}

fn parse_legend(text: &str) -> Result<(Tile, String), String> {
    let (name, symbols) = text
        .split_once('=')
        .filter(|(_, symbols)| !symbols.is_empty())
        .ok_or("write a name and its symbols, like gem=CT")?;
    let tile = Tile::from_name(name).ok_or_else(|| {
        format!("the names are {}", Tile::ALL.map(|tile| tile.name().to_lowercase()).join(", "))
    })?;
    Ok((tile, symbols.to_owned()))
}

/// Prints the file's warnings, and passes the file on.
pub(crate) fn print_warnings(path: &Path, file: MapFile) -> MapFile {
    for warning in &file.read.warnings {
        output::warn(format_args!("{}: {warning}", path.display()));
    }
    file
}

impl LoadedMap {
    /// Fails with status 1 if the map has errors as a chase.
    pub(crate) fn dealer(&self) -> Result<Dealer, Failure> {
        Dealer::new(self.level.level()).map_err(|refusal| self.refused(refusal))
    }

    /// Returns the seed that was asked for, or else the level's own, or else 0.
    pub(crate) fn seed(&self, asked: Option<Seed>) -> Seed {
        asked.or(self.level.spec().seed).unwrap_or_default()
    }

    pub(crate) fn refused(&self, refusal: ChaseRefusal) -> Failure {
        match refusal {
            ChaseRefusal::Unplayable(problem) => {
                unplayable_chase(&self.path, &self.level, &problem)
            }
            other => Failure::refused(other),
        }
    }
}

/// Returns whether the path is `-`, which stands for standard input or output.
pub(crate) fn is_standard_stream(path: &Path) -> bool {
    path.as_os_str() == "-"
}

pub(crate) fn unplayable(path: &Path, problem: &Problem<impl Display>) -> Failure {
    Failure::Unplayable(format!("{}: {}", path.display(), located(problem)))
}

/// Makes the failure for a chase's problem, and suggests `--cast drawn` where that would help.
pub(crate) fn unplayable_chase(
    path: &Path,
    level: &AnyLevel,
    problem: &Problem<ChaseFault>,
) -> Failure {
    let would_fit =
        matches!(problem.fault, ChaseFault::TooMany { piece, count, .. } if count <= piece.limit());
    let hint = if would_fit && level.in_pack().is_none() {
        " Use --cast drawn to play the pieces as they are drawn."
    } else {
        ""
    };
    Failure::Unplayable(format!("{}: {}{hint}", path.display(), located(problem)))
}

/// Words a problem, with its cell in front if it has one.
pub(crate) fn located(problem: &Problem<impl Display>) -> String {
    match problem.cell {
        Some(cell) => format!("cell {cell}: {}", problem.fault),
        None => problem.fault.to_string(),
    }
}

impl From<MapFileError> for Failure {
    fn from(error: MapFileError) -> Self {
        let hint = match &error {
            MapFileError::Refused { error: ReadError::Picture(PictureError::NoGrid), .. } => {
                " If it has one, give its size in cells with --grid WxH, or try --threshold N."
            }
            MapFileError::Write(error) => return error.clone().into(),
            MapFileError::Refused { error: ReadError::WhichLayer { .. }, .. } => {
                " Use --layer NAME."
            }
            MapFileError::Refused { error: ReadError::NoFloor(choice), .. }
                if choice.layers.len() > 1 =>
            {
                " Use --wall-tiles IDS, like --wall-tiles 3,7-9, or another --layer."
            }
            MapFileError::Refused { error: ReadError::NoFloor(_), .. } => {
                " Use --wall-tiles IDS, like --wall-tiles 3,7-9."
            }
            MapFileError::Refused { error: ReadError::WhichWalls(..), .. } => {
                " Use --wall-chars CHARS."
            }
            _ => "",
        };
        Self::Refused(format!("{error}{hint}"))
    }
}
