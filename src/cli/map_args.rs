//! The arguments of every command that reads a map.

use std::fmt::Display;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::Args;

use super::output::{self, Failure};
use crate::engine::chase::{Dealer, Refusal};
use crate::engine::level::Level;
use crate::engine::map::{Map, Problem};
use crate::formats::{ReadError, ReadOptions, TileIds};
use crate::store::files;
use crate::store::map_file::{self, MapFile, MapFileError};

#[derive(Args)]
pub(crate) struct MapArgs {
    /// A text map, ASCII maze, Pacman layout, Moving AI map or Tiled map. A - reads standard
    /// input
    #[arg(value_name = "MAP")]
    pub path: PathBuf,
    #[command(flatten)]
    pub tiled: TiledArgs,
}

/// Flatten this alone where the map is optional, or is given by a flag.
#[derive(Args, Default, PartialEq)]
pub(crate) struct TiledArgs {
    /// The tile layer of a Tiled map that holds the walls
    #[arg(long, value_name = "NAME")]
    layer: Option<String>,
    /// The tiles of that layer that are walls, by global id, like 3,7-9 [default: all]
    #[arg(long, value_name = "IDS")]
    wall_tiles: Option<TileIds>,
}

pub(crate) struct LoadedMap {
    pub name: String,
    pub map: Arc<Map>,
    path: PathBuf,
}

impl MapArgs {
    /// Reads the map and prints its warnings.
    pub(crate) fn load(&self) -> Result<LoadedMap, Failure> {
        self.tiled.load(&self.path)
    }
}

impl TiledArgs {
    pub(crate) fn options(&self) -> ReadOptions {
        ReadOptions { layer: self.layer.clone(), wall_tiles: self.wall_tiles.clone() }
    }

    /// Reads the map and prints its warnings.
    pub(crate) fn load(&self, path: &Path) -> Result<LoadedMap, Failure> {
        let file = self.open(path)?;
        Ok(LoadedMap { name: file.name, map: Arc::new(file.read.map), path: path.to_owned() })
    }

    /// Like [`Self::load`], with everything that is known about the file.
    pub(crate) fn open(&self, path: &Path) -> Result<MapFile, Failure> {
        let file = if is_standard_stream(path) {
            let bytes = files::read_standard_input().map_err(Failure::refused)?;
            map_file::parse(path, bytes, &self.options())?
        } else {
            map_file::load(path, &self.options())?
        };
        for warning in &file.read.warnings {
            output::warn(format_args!("{}: {warning}", path.display()));
        }
        Ok(file)
    }
}

impl LoadedMap {
    /// Fails with status 1 if the map has errors as a chase.
    pub(crate) fn dealer(&self) -> Result<Dealer, Failure> {
        Dealer::new(Level::classic(Arc::clone(&self.map))).map_err(|refusal| self.refused(refusal))
    }

    pub(crate) fn refused(&self, refusal: Refusal) -> Failure {
        match refusal {
            Refusal::Unplayable(problem) => self.unplayable(&problem),
            other => Failure::refused(other),
        }
    }

    /// Status 1, for an error of the map in either game.
    pub(crate) fn unplayable(&self, problem: &Problem<impl Display>) -> Failure {
        unplayable(&self.path, problem)
    }
}

pub(crate) fn is_standard_stream(path: &Path) -> bool {
    path.as_os_str() == "-"
}

pub(crate) fn unplayable(path: &Path, problem: &Problem<impl Display>) -> Failure {
    Failure::Unplayable(format!("{}: {}", path.display(), located(problem)))
}

pub(crate) fn located(problem: &Problem<impl Display>) -> String {
    match problem.cell {
        Some(cell) => format!("cell {cell}: {}", problem.fault),
        None => problem.fault.to_string(),
    }
}

impl From<MapFileError> for Failure {
    fn from(error: MapFileError) -> Self {
        let hint = match &error {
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
            _ => "",
        };
        Self::Refused(format!("{error}{hint}"))
    }
}
