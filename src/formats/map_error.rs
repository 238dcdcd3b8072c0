//! Why a map file is refused.

use super::moving_ai::MovingAiError;
use super::tile_ids::WallChoice;
use super::tiled::TiledError;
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
    /// UTF-32, or UTF-16 without a byte order mark.
    WideText,
    Prose,
    Tab(Place),
    MovingAi(MovingAiError),
    Tiled(TiledError),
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

impl std::error::Error for ReadError {}
