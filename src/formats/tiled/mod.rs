//! Reads and writes maps of the Tiled editor. Its XML and JSON forms are both parsed into a
//! `TiledDocument`, which `links` completes from other files and `import` turns into a map.

mod data;
mod document;
mod export;
mod grid;
mod import;
mod json;
mod layers;
mod links;
mod shapes;
#[cfg(test)]
pub(super) mod tests;
mod tilesets;
mod tmx;

pub(crate) use document::{DEEPEST, MOST_PARTS};
pub(crate) use export::{tileset_image, write_json, write_tmx};
pub(super) use links::Neighbours;

use super::encoding::{LONGEST_CAPTION, lines};
use super::text::is_wall;
use super::{Format, ReadError, ReadMap, ReadOptions, TiledError};

/// The name by which our own tileset is told from any other.
const TILESET_NAME: &str = "mazewright";

/// What a Tiled file is expected to hold.
#[derive(Clone, Copy, Default, PartialEq)]
enum TiledFileKind {
    #[default]
    Map,
    Tileset,
    Template,
}

fn parse(
    text: &str,
    format: Format,
    kind: TiledFileKind,
) -> Result<document::TiledDocument, TiledError> {
    if format == Format::TiledXml { tmx::parse(text, kind) } else { json::parse(text, kind) }
}

/// Reads a Tiled map. Returns `None` if the text is neither XML nor JSON, as is the case for a text
/// map under a caption such as `<Level 1>` or `[draft]`.
pub(crate) fn read(
    text: &str,
    options: &ReadOptions,
    neighbours: Neighbours,
) -> Option<Result<ReadMap, ReadError>> {
    let document = match detect_format(text).filter(|_| !has_tag_as_caption(text)) {
        Some(format) => parse(text, format, TiledFileKind::Map).map(|document| (document, format)),
        None if opens(text, '[', ['"', '{']) => Err(TiledError::NotAMap),
        None => Err(TiledError::TextBefore { line: late_start(text)? }),
    };
    Some(document.map_err(ReadError::from).and_then(|(mut document, format)| {
        let missing = links::resolve(&mut document, neighbours)?;
        import::import(&document, format, options, missing)
    }))
}

/// Tells from the start of the text whether it is XML or JSON.
fn detect_format(text: &str) -> Option<Format> {
    let tags =
        ["<?xml", "<!", "<map ", "<map\n", "<map\r", "<map\t", "<tileset ", "<template", "<html"];
    if tags.iter().any(|tag| text.trim_start().starts_with(tag)) {
        Some(Format::TiledXml)
    } else {
        opens(text, '{', ['"', '}']).then_some(Format::TiledJson)
    }
}

/// Tells whether the text starts with `bracket`, followed by one of `then` or by nothing.
fn opens(text: &str, bracket: char, then: [char; 2]) -> bool {
    let rest = text.trim_start().strip_prefix(bracket).map(str::trim_start);
    rest.is_some_and(|rest| rest.is_empty() || rest.starts_with(then))
}

/// Tells whether the text is a text map whose caption looks like a tag, such as `<map 1>`.
fn has_tag_as_caption(text: &str) -> bool {
    let mut top = lines(text).map(|line| line.text.trim());
    top.next().is_some_and(|first| first.ends_with('>'))
        && top.next().is_some_and(|second| second.starts_with(is_wall))
}

/// Finds the line on which a Tiled map starts after other text, such as a comment or a code fence.
fn late_start(text: &str) -> Option<usize> {
    let start =
        lines(text).take(LONGEST_CAPTION).find(|line| detect_format(line.text).is_some())?;
    text.contains("tilewidth").then_some(start.number)
}
