//! Why a map file is refused.

use std::fmt;

use super::MAX_FILE_BYTES;
use super::moving_ai::MovingAiError;
use super::tile_ids::{TileUse, WallChoice};
use super::tiled::TiledError;
use crate::engine::map::{Size, SizeError};
use crate::i18n::t;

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

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&t!("format-place", line = self.line, column = self.column))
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

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::TooManyBytes => t!("format-too-many-bytes", limit = MAX_FILE_BYTES >> 20),
            Self::TooManyLines => t!("format-too-many-lines", limit = Size::MAX_SIDE),
            Self::Size(error) => error.to_string(),
            Self::MovingAi(error) => error.to_string(),
            Self::Tiled(error) => error.to_string(),
            Self::Empty => t!("format-empty"),
            Self::Binary => t!("format-binary"),
            Self::Picture => t!("format-picture"),
            Self::Document => t!("format-document"),
            Self::WideText => t!("format-wide-text"),
            Self::Prose => t!("format-prose"),
            Self::Tab(place) => t!("format-tab", place = place.to_string()),
            Self::WhichLayer { asked: None, layers } => {
                t!("tiled-which-layer", layers = quoted_list(layers))
            }
            Self::WhichLayer { asked: Some(asked), layers } => {
                t!("tiled-no-such-layer", asked = quoted(asked), layers = quoted_list(layers))
            }
            Self::NoFloor(WallChoice { layer, tiles, .. }) => {
                t!("tiled-no-floor", layer = quoted(layer), tiles = tile_list(tiles))
            }
        })
    }
}

/// Text from a file, made short and safe to print.
pub(super) fn quoted(text: &str) -> String {
    let mut letters = text.chars().map(|c| if is_invisible(c) { ' ' } else { c });
    let mut shown: String = letters.by_ref().take(80).collect();
    shown.extend(letters.next().map(|_| '…'));
    t!("format-quoted", text = shown)
}

/// Or one that breaks the line, or turns its direction.
pub(super) fn is_invisible(c: char) -> bool {
    c.is_control()
        || c.is_whitespace()
        || matches!(c, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}')
}

pub(super) fn quoted_list(names: &[String]) -> String {
    list(names.iter().map(|name| quoted(name)), 40)
}

pub(super) fn tile_list(tiles: &[TileUse]) -> String {
    list(tiles.iter(), 100)
}

fn list(mut items: impl Iterator<Item = impl ToString>, most: usize) -> String {
    let mut shown: Vec<String> = items.by_ref().take(most).map(|item| item.to_string()).collect();
    shown.extend(items.next().map(|_| "…".to_owned()));
    shown.join(", ")
}
