//! Maps of the Tiled editor. Its XML and JSON forms are parsed into one `Document`, which `links`
//! completes from other files and `import` turns into a map.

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

/// Tells our own tileset from any other.
const TILESET_NAME: &str = "mazewright";

/// What a file of Tiled's should hold.
#[derive(Clone, Copy, Default, PartialEq)]
enum Kind {
    #[default]
    Map,
    Tileset,
    Template,
}

fn parse(text: &str, format: Format, kind: Kind) -> Result<document::Document, TiledError> {
    if format == Format::TiledXml { tmx::parse(text, kind) } else { json::parse(text, kind) }
}

/// `None` if the text is neither XML nor JSON. A caption such as `<Level 1>` or `[draft]` is neither.
pub(crate) fn read(
    text: &str,
    options: &ReadOptions,
    neighbours: Neighbours,
) -> Option<Result<ReadMap, ReadError>> {
    let document = match form(text).filter(|_| !has_tag_as_caption(text)) {
        Some(format) => parse(text, format, Kind::Map).map(|document| (document, format)),
        None if opens(text, '[', ['"', '{']) => Err(TiledError::NotAMap),
        None => Err(TiledError::TextBefore { line: late_start(text)? }),
    };
    Some(document.map_err(ReadError::from).and_then(|(mut document, format)| {
        let missing = links::resolve(&mut document, neighbours)?;
        import::import(&document, format, options, missing)
    }))
}

fn form(text: &str) -> Option<Format> {
    let tags =
        ["<?xml", "<!", "<map ", "<map\n", "<map\r", "<map\t", "<tileset ", "<template", "<html"];
    if tags.iter().any(|tag| text.trim_start().starts_with(tag)) {
        Some(Format::TiledXml)
    } else {
        opens(text, '{', ['"', '}']).then_some(Format::TiledJson)
    }
}

fn opens(text: &str, bracket: char, then: [char; 2]) -> bool {
    let rest = text.trim_start().strip_prefix(bracket).map(str::trim_start);
    rest.is_some_and(|rest| rest.is_empty() || rest.starts_with(then))
}

/// Such as `<map 1>` over a row of walls.
fn has_tag_as_caption(text: &str) -> bool {
    let mut top = lines(text).map(|line| line.text.trim());
    top.next().is_some_and(|first| first.ends_with('>'))
        && top.next().is_some_and(|second| second.starts_with(is_wall))
}

/// The line on which a Tiled map starts after other text, such as a comment or a code fence.
fn late_start(text: &str) -> Option<usize> {
    let start = lines(text).take(LONGEST_CAPTION).find(|line| form(line.text).is_some())?;
    text.contains("tilewidth").then_some(start.number)
}
