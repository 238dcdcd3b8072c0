//! The messages for the errors and warnings of reading and writing files.

use std::fmt;

use super::t;
use crate::engine::map::Size;
use crate::formats::highscores::{FILE_BYTES, ForeignLayout};
use crate::formats::names::NameListError;
use crate::formats::tiled::{DEEPEST, MOST_PARTS};
use crate::formats::{
    BadTileIds, Format, LayerFault, MAX_FILE_BYTES, MovingAiError, PictureError, ReadError,
    RowMistake, TERMINAL_COLUMNS, TextPosition, TileUse, TiledError, UnclearWalls,
    UnknownExtension, WallChoice, Warning,
};

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::Text => t!("format-name-text"),
            Self::AsciiMaze => t!("format-name-ascii"),
            Self::Pacman => t!("format-name-pacman"),
            Self::MovingAi => t!("format-name-movingai"),
            Self::TiledXml | Self::TiledJson => t!("format-name-tiled"),
            Self::Pack => t!("format-name-pack"),
            Self::Picture => t!("format-name-picture"),
        })
    }
}

impl fmt::Display for TextPosition {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&t!("format-place", line = self.line, column = self.column))
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::TooManyBytes => t!("format-too-many-bytes", limit = MAX_FILE_BYTES >> 20),
            Self::TooManyLines => t!("format-too-many-lines", limit = Size::MAX_SIDE),
            Self::Size(error) => error.to_string(),
            Self::MovingAi(error) => error.to_string(),
            Self::Tiled(error) => error.to_string(),
            Self::Pack(error) => error.to_string(),
            Self::WhichLevel { asked, titles } => {
                let listed: String = (1..)
                    .zip(titles)
                    .map(|(number, title)| format!("\n  #{number} {}", quoted(title)))
                    .collect();
                match asked {
                    Some(asked) => t!("pack-no-such-level", asked = *asked, levels = listed),
                    None => t!("pack-which-level", levels = listed),
                }
            }
            Self::Empty => t!("format-empty"),
            Self::Binary => t!("format-binary"),
            Self::Picture(error) => match error {
                PictureError::OtherFormat => t!("picture-other-format"),
                PictureError::Damaged(cause) => t!("picture-damaged", cause = cause),
                PictureError::TooManyPixels { width, height } => t!(
                    "picture-too-large",
                    size = format!("{width}×{height}"),
                    limit = crate::formats::picture::MOST_PIXELS / 1_000_000
                ),
                PictureError::OwnExport => t!("picture-own-export"),
                PictureError::NoGrid => t!("picture-no-grid"),
                PictureError::GridTooFine => t!("picture-grid-too-fine"),
            },
            Self::Document => t!("format-document"),
            Self::Foreign(program) => t!("format-foreign", program = *program),
            Self::TooManyGrids => {
                t!("format-too-many-grids", limit = crate::engine::pack::Pack::MOST_LEVELS)
            }
            Self::WhichWalls(cause, symbols) => t!(
                "format-which-walls",
                cause = match cause {
                    UnclearWalls::NoLikelyWall => t!("unclear-no-likely-wall"),
                    UnclearWalls::ManySymbols => t!("unclear-many-symbols"),
                    UnclearWalls::Lines => t!("unclear-lines"),
                    UnclearWalls::List => t!("unclear-list"),
                    UnclearWalls::MixedGrids => t!("unclear-mixed-grids"),
                },
                symbols = list(
                    symbols.iter().map(|it| format!("{} (×{})", quoted(&it.symbol), it.cells)),
                    20
                )
            ),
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

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::InLevel(level, warning) => {
                t!("pack-in-level", level = *level, rest = warning.to_string())
            }
            Self::BadRoute { line } => t!("pack-bad-route", line = *line),
            Self::UnknownKey { line, key, known } => {
                t!("pack-unknown-key", line = *line, key = quoted(key), known = quoted(known))
            }
            Self::DroppedCast(cast) if cast.is_classic() => t!("pack-dropped-cast"),
            Self::DroppedCast(_) => t!("pack-cast-as-drawn"),
            Self::AmbiguousPuzzlePieces => t!("format-ambiguous-pieces"),
            Self::NeedsVersion2 { line } => t!("pack-needs-version-2", line = *line),
            Self::UnknownChoice { line, key, choices } => {
                t!("pack-unknown-choice", line = *line, key = *key, choices = choices.join(", "))
            }
            Self::DroppedSeed(seed) => t!("pack-dropped-seed", seed = seed.to_string()),
            Self::DroppedKeys(keys) => t!("pack-dropped-keys", keys = quoted_list(keys)),
            Self::KeyOutsideLevel { line, key } => {
                t!("pack-key-outside-level", line = *line, key = quoted(key))
            }
            Self::NotALevel { line, name } => {
                t!("pack-not-a-level", line = *line, name = quoted(name))
            }
            Self::UnsureSizeLine { line, text } => {
                t!("format-unsure-size-line", line = *line, text = quoted(text))
            }
            Self::Caption { line, text, lines } => {
                t!("format-caption", line = *line, text = quoted(text), lines = *lines)
            }
            Self::Slip { slip, place, .. } => format!("{place}: {slip}"),
            Self::MoreRowMistakes { count } => t!("format-more-slips", count = *count),
            Self::DroppedDots { count } => t!("format-dropped-dots", count = *count),
            Self::DroppedGhosts { count } => t!("format-dropped-ghosts", count = *count),
            Self::DroppedMarkers { count } => t!("format-dropped-markers", count = *count),
            Self::DroppedTerrain { count } => t!("movingai-dropped-terrain", count = *count),
            Self::DroppedLayers(names) => t!("tiled-dropped-layers", layers = quoted_list(names)),
            Self::DroppedObjects { count } => t!("tiled-dropped-objects", count = *count),
            Self::DroppedTileArt { count } => t!("tiled-dropped-tile-art", count = *count),
            Self::DroppedProperties(names) => {
                t!("tiled-dropped-properties", names = quoted_list(names))
            }
            Self::DroppedTilesets(names) => {
                t!("tiled-dropped-tilesets", names = quoted_list(names))
            }
            Self::MissingFile(name) => t!("tiled-missing-file", name = quoted(name)),
            Self::GuessedLegend { symbols, unknown } => {
                let known = symbols.iter().filter(|it| !unknown.contains(&it.symbol));
                let legend =
                    list(known.map(|it| format!("{} {}", quoted(&it.symbol), it.tile)), 12);
                t!(
                    "format-guessed-legend",
                    legend = legend,
                    count = unknown.len(),
                    unknown = quoted_list(unknown)
                )
            }
            Self::GuessedGrid(size) => t!("picture-guessed-grid", size = size.to_string()),
            Self::HiddenMarkers { count } => t!("tiled-hidden-markers", count = *count),
            Self::DroppedLegend => t!("format-dropped-legend"),
            Self::OtherGrids { count } => t!("format-other-grids", count = *count),
            Self::SeveralRegions { count } => t!("format-several-regions", count = *count),
            Self::NoRoom { floor, pieces } => {
                t!("format-no-room", floor = *floor, pieces = *pieces)
            }
            Self::DroppedOrientation(name) => t!("tiled-dropped-orientation", name = quoted(name)),
            Self::MisplacedMarkers { count } => t!("tiled-misplaced-markers", count = *count),
            Self::NoWallTiles(tiles) => t!("tiled-no-wall-tiles", tiles = tile_list(tiles)),
            Self::OpenBorder(cell) => t!("format-open-border", cell = cell.to_string()),
            Self::TooWideForTerminal { width } => {
                t!("format-too-wide", width = *width, limit = TERMINAL_COLUMNS)
            }
        })
    }
}

impl fmt::Display for RowMistake {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match *self {
            Self::ShortRow { missing } => t!("format-short-row", missing = missing),
            Self::UnknownCharacter(c) => {
                t!("format-unknown-character", character = character_name(c))
            }
            Self::SpacesAndDots => t!("format-spaces-and-dots"),
            Self::GuessedCharacter(tile) => {
                t!("format-guessed-character", character = character_name(tile.symbol()))
            }
        })
    }
}

impl fmt::Display for MovingAiError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match *self {
            Self::Header { line } => t!("movingai-header", line = line),
            Self::RowCount { found, height } => {
                t!("movingai-row-count", found = found, height = height)
            }
            Self::RowLength { line, found, width } => {
                t!("movingai-row-length", line = line, found = found, width = width)
            }
            Self::Character { place, character } => {
                t!(
                    "movingai-character",
                    place = place.to_string(),
                    character = character_name(character)
                )
            }
        })
    }
}

impl fmt::Display for TiledError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::NotAMap => t!("tiled-not-a-map"),
            Self::Tileset => t!("tiled-tileset"),
            Self::TextBefore { line } => t!("tiled-text-before", line = *line),
            Self::CutOff(place) => t!("tiled-cut-off", place = place.to_string()),
            Self::Syntax { place, detail } => {
                t!("tiled-syntax", place = place.to_string(), detail = quoted(detail))
            }
            Self::Attribute { place, name } => {
                t!("tiled-attribute", place = place.to_string(), name = quoted(name))
            }
            Self::TooDeep => t!("tiled-too-deep", limit = DEEPEST),
            Self::TooManyParts => t!("tiled-too-many-parts", limit = MOST_PARTS),
            Self::NoTileLayer => t!("tiled-no-tile-layer"),
            Self::Layer { name, fault } => fault.worded(quoted(name)),
        })
    }
}

impl LayerFault {
    fn worded(&self, layer: String) -> String {
        match self {
            Self::UnknownPacking(name) => {
                t!("tiled-unknown-packing", layer = layer, name = quoted(name))
            }
            Self::NotAnId(text) => t!("tiled-not-an-id", layer = layer, text = quoted(text)),
            Self::Damaged => t!("tiled-damaged", layer = layer),
            Self::WrongCount { found, expected } => {
                t!("tiled-wrong-count", layer = layer, found = *found, expected = *expected)
            }
            Self::Empty => t!("tiled-empty-layer", layer = layer),
        }
    }
}

impl fmt::Display for ForeignLayout {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::Length(found) => t!("highscores-length", found = *found, wanted = FILE_BYTES),
            Self::Scores => t!("highscores-scores"),
            Self::Names => t!("highscores-names"),
        })
    }
}

impl fmt::Display for UnknownExtension {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&t!("format-unknown-extension", extension = quoted(&self.0)))
    }
}

impl fmt::Display for BadTileIds {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&t!("tiled-bad-ids", text = quoted(&self.0)))
    }
}

impl fmt::Display for NameListError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match *self {
            Self::NotText => t!("rpg-list-not-text"),
            Self::Empty => t!("rpg-list-empty"),
            Self::BadCharacter { line } => t!("rpg-list-bad-character", line = line),
        })
    }
}

/// Puts text from a file in quotes, after shortening it and replacing invisible characters so that
/// it is safe to print.
pub(super) fn quoted(text: &str) -> String {
    let mut letters = text.chars().map(|c| if is_invisible(c) { ' ' } else { c });
    let mut shown: String = letters.by_ref().take(80).collect();
    shown.extend(letters.next().map(|_| '…'));
    t!("format-quoted", text = shown)
}

/// Returns whether a character can't be seen, breaks the line or changes the direction of the text.
fn is_invisible(c: char) -> bool {
    c.is_control()
        || c.is_whitespace()
        || matches!(c, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}')
}

fn quoted_list(names: &[String]) -> String {
    list(names.iter().map(|name| quoted(name)), 40)
}

fn tile_list(tiles: &[TileUse]) -> String {
    list(tiles.iter(), 100)
}

/// Joins the first `most` items with commas, and adds an ellipsis if there are more.
fn list(mut items: impl Iterator<Item = impl ToString>, most: usize) -> String {
    let mut shown: Vec<String> = items.by_ref().take(most).map(|item| item.to_string()).collect();
    shown.extend(items.next().map(|_| "…".to_owned()));
    shown.join(", ")
}

/// Names a character for a message. Its code point is included if it may be invisible or look like
/// another character.
fn character_name(character: char) -> String {
    let code = format!("U+{:04X}", u32::from(character));
    match character {
        _ if character.is_ascii_graphic() => quoted(&character.to_string()),
        _ if is_invisible(character) => code,
        _ => format!("{} ({code})", quoted(&character.to_string())),
    }
}

#[test]
fn a_character_that_cannot_be_seen_is_named_by_its_code() {
    let names = ['?', 'Α', '\u{200b}', '\u{2028}'].map(character_name);
    assert_eq!(names, ["“?”", "“Α” (U+0391)", "U+200B", "U+2028"]);
}
