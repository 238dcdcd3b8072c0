//! Why a map file is refused.

use super::tile_ids::WallChoice;
use crate::engine::map::SizeError;

/// A place in a file, counted from 1 as text editors do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Place {
    pub line: usize,
    pub column: usize,
}

impl Place {
    /// Of the character at this byte.
    pub(super) fn in_text(text: &str, at: usize) -> Self {
        let before = &text[..text.floor_char_boundary(at)];
        let column = before.chars().rev().take_while(|c| *c != '\n').count() + 1;
        Self { line: before.matches('\n').count() + 1, column }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum ReadError {
    TooManyBytes,
    TooManyLines,
    Size(SizeError),
    Empty,
    Binary,
    Picture,
    /// A word processor's file, or an archive.
    Document,
    /// A level in the format of this program.
    Foreign(&'static str),
    TooManyGrids,
    /// A grid needs [`super::ReadOptions::legend`] for some of these.
    WhichWalls(Vec<super::SymbolUse>),
    Prose,
    Tab(Place),
    MovingAi(MovingAiError),
    Tiled(TiledError),
    Pack(PackError),
    /// One of these levels must be named.
    WhichLevel {
        asked: Option<usize>,
        titles: Vec<String>,
    },
    /// A Tiled map needs [`super::ReadOptions::layer`]: one of `layers`.
    WhichLayer {
        asked: Option<String>,
        layers: Vec<String>,
    },
    /// A Tiled map needs [`super::ReadOptions::wall_tiles`]: some of the layer's tiles.
    NoFloor(WallChoice),
}

impl From<SizeError> for ReadError {
    fn from(error: SizeError) -> Self {
        Self::Size(error)
    }
}

impl From<MovingAiError> for ReadError {
    fn from(error: MovingAiError) -> Self {
        Self::MovingAi(error)
    }
}

impl From<TiledError> for ReadError {
    fn from(error: TiledError) -> Self {
        Self::Tiled(error)
    }
}

impl ReadError {
    /// The file is a map, once the user has made a choice.
    pub(crate) fn is_a_question(&self) -> bool {
        matches!(self, Self::WhichLayer { .. } | Self::NoFloor(_) | Self::WhichWalls(_))
    }
}

impl std::error::Error for ReadError {}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum MovingAiError {
    Header { line: usize },
    RowCount { found: usize, height: usize },
    RowLength { line: usize, found: usize, width: usize },
    Character { place: Place, character: char },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum TiledError {
    NotAMap,
    Tileset,
    TextBefore {
        line: usize,
    },
    CutOff(Place),
    /// `detail` is in the parser's own words.
    Syntax {
        place: Place,
        detail: String,
    },
    Attribute {
        place: Place,
        name: &'static str,
    },
    TooDeep,
    TooManyParts,
    NoTileLayer,
    Layer {
        name: String,
        fault: LayerFault,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum LayerFault {
    UnknownPacking(String),
    NotAnId(String),
    Damaged,
    WrongCount {
        found: usize,
        expected: usize,
    },
    /// In an infinite map, which then has no size.
    Empty,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PackError {
    /// Counted from 1, where the fault lies within a level.
    pub level: Option<usize>,
    pub line: usize,
    pub fault: PackFault,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum PackFault {
    /// In the parser's own words.
    Syntax(String),
    /// A word processor's quote stands where TOML needs a straight one.
    CurlyQuote(char),
    /// These digits are past the largest integer that TOML has.
    NumberTooLarge(String),
    Newer,
    NoLevels,
    /// The pack has no level, but a table of this name that looks like one.
    MisheadedLevel(String),
    TooManyLevels {
        count: usize,
        most: usize,
    },
    NoMap,
    Map(Box<ReadError>),
    Value {
        key: String,
        wanted: Wanted,
    },
    BelowDrawn {
        key: &'static str,
        count: usize,
        drawn: usize,
    },
}

/// What a key of a pack must hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Wanted {
    Text,
    Count { most: usize },
    Seed,
    Game,
    Format,
    Version,
    Levels,
}
