//! The reasons for which a map file is refused. They are data, and `i18n` puts them into words.

use super::tile_ids::WallChoice;
use crate::engine::map::SizeError;

/// A place in a file, counted from 1 as text editors do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct TextPosition {
    pub line: usize,
    pub column: usize,
}

impl TextPosition {
    /// Finds the line and column of the character at the byte offset `at`.
    pub(super) fn in_text(text: &str, at: usize) -> Self {
        let before = &text[..text.floor_char_boundary(at)];
        let column = before.chars().rev().take_while(|c| *c != '\n').count() + 1;
        Self { line: before.matches('\n').count() + 1, column }
    }
}

/// Why a file could not be read as a map or a pack.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum ReadError {
    TooManyBytes,
    TooManyLines,
    Size(SizeError),
    Empty,
    Binary,
    Picture(PictureError),
    /// The file is a word processor's document, a PDF or an archive.
    Document,
    /// The file is a level in the format of the program with this name, which we don't read.
    Foreign(&'static str),
    TooManyGrids,
    /// The walls of a text with these symbols aren't clear. If it is a grid after all,
    /// [`super::ReadOptions::legend`] can name them.
    WhichWalls(UnclearWalls, Vec<super::SymbolUse>),
    /// The text holds no grid.
    Prose,
    /// A row has a tab in it, which could stand for any number of cells.
    Tab(TextPosition),
    MovingAi(MovingAiError),
    Tiled(TiledError),
    Pack(PackError),
    /// The file holds the levels with these `titles`, and none was asked for, or one that it lacks.
    WhichLevel {
        asked: Option<usize>,
        titles: Vec<String>,
    },
    /// [`super::ReadOptions::layer`] must name one of these `layers` of a Tiled map.
    WhichLayer {
        asked: Option<String>,
        layers: Vec<String>,
    },
    /// Tiles cover all of a Tiled map, so [`super::ReadOptions::wall_tiles`] must say which are
    /// walls.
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
    /// Tells whether the file can be read as a map once the user has made a choice.
    pub(crate) fn needs_a_choice(&self) -> bool {
        matches!(
            self,
            Self::WhichLayer { .. }
                | Self::NoFloor(_)
                | Self::WhichWalls(UnclearWalls::NoLikelyWall | UnclearWalls::ManySymbols, _)
                | Self::Picture(PictureError::NoGrid)
        )
    }
}

impl std::error::Error for ReadError {}

/// Why the walls of a text aren't clear.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum UnclearWalls {
    NoLikelyWall,
    /// Many symbols are about equally common, as where a digit gives a cell's four walls.
    ManySymbols,
    /// The walls are `_` and `|` between the cells.
    Lines,
    /// The lines are too short to be rows, or are numbered.
    List,
    /// Some of the text's grids have none of the others' walls.
    MixedGrids,
}

/// Why a picture can't be read as a maze.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum PictureError {
    /// Its format, such as JPEG, is not read.
    OtherFormat,
    /// It is damaged, in the words of the decoder.
    Damaged(String),
    TooManyPixels {
        width: u32,
        height: u32,
    },
    /// It is one of our own exports, whose pieces would be lost.
    OwnExport,
    NoGrid,
    /// The size that was asked for has more cells than the picture has pixels.
    GridTooFine,
}

impl From<PictureError> for ReadError {
    fn from(error: PictureError) -> Self {
        Self::Picture(error)
    }
}

/// What is wrong with a map in the Moving AI format.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum MovingAiError {
    Header { line: usize },
    RowCount { found: usize, height: usize },
    RowLength { line: usize, found: usize, width: usize },
    Character { place: TextPosition, character: char },
}

/// What is wrong with a file that looks like a Tiled map.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum TiledError {
    NotAMap,
    /// The file is a tileset, and not a map.
    Tileset,
    /// The map starts on this line, after other text.
    TextBefore {
        line: usize,
    },
    CutOff(TextPosition),
    /// The file is not valid XML or JSON. `detail` is the parser's own message.
    Syntax {
        place: TextPosition,
        detail: String,
    },
    /// The XML attribute of this name is missing, or has a bad value.
    Attribute {
        place: TextPosition,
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

/// What is wrong with the tile data of one layer of a Tiled map.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum LayerFault {
    /// The layer has this unknown encoding or compression.
    UnknownPacking(String),
    NotAnId(String),
    Damaged,
    WrongCount {
        found: usize,
        expected: usize,
    },
    /// The layer has no tiles, and its map is infinite, so nothing gives the map a size.
    Empty,
}

/// What is wrong with a pack, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PackError {
    /// The number of the level, counted from 1, if the fault lies within a level.
    pub level: Option<usize>,
    pub line: usize,
    pub fault: PackFault,
}

/// What is wrong with the TOML of a pack, or with what it says.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum PackFault {
    /// The file is not valid TOML. The text is the parser's own message.
    Syntax(String),
    /// A word processor's quote stands where TOML needs a straight one.
    CurlyQuote(char),
    /// These digits are past the largest integer that TOML has.
    NumberTooLarge(String),
    /// The pack is in a later version of the format than this program reads.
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
    /// This key has a value of the wrong type, or out of range.
    Value {
        key: String,
        wanted: ExpectedValue,
    },
    /// This key gives a lower count of a piece than the level's map has drawn on it.
    BelowDrawn {
        key: &'static str,
        count: usize,
        drawn: usize,
    },
}

/// What a key of a pack must hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ExpectedValue {
    Text,
    Count { most: usize },
    Seed,
    Game,
    Format,
    Version,
    Levels,
}
