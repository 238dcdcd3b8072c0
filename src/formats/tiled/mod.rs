//! Maps of the Tiled editor. Its XML and JSON forms are parsed into one `Document`, which `import`
//! turns into a map.

mod data;
mod document;
mod error;
mod export;
mod import;
mod json;
mod layers;
#[cfg(test)]
pub(super) mod tests;
mod tmx;

pub use error::TiledError;
pub use export::{tileset_image, write_json, write_tmx};

use super::{Format, ReadError, ReadMap, ReadOptions};
use crate::engine::map::Tile;

/// Tells our own tileset from any other.
const TILESET_NAME: &str = "mazewright";

/// The tiles of our tileset in the order of their ids, with the names that their objects have.
const TILESET: [(Tile, &str); 8] = [
    (Tile::Wall, "Wall"),
    (Tile::Potter, "Potter"),
    (Tile::Gnome, "Gnome"),
    (Tile::Traal, "Traal"),
    (Tile::Gem, "Gem"),
    (Tile::Parchment, "Parchment"),
    (Tile::Market, "Market"),
    (Tile::Battle, "Battle"),
];

/// `None` if the text is neither XML nor JSON. A caption such as `<Level 1>` or `[draft]` is neither.
pub fn read(text: &str, options: &ReadOptions) -> Option<Result<ReadMap, ReadError>> {
    let start = text.trim_start();
    let opens = |bracket, then: [char; 2]| {
        start
            .strip_prefix(bracket)
            .is_some_and(|rest| rest.trim_start().starts_with(then) || rest.trim().is_empty())
    };
    let tags = ["<?xml", "<!", "<map ", "<map\n", "<map\r", "<map\t", "<tileset ", "<html"];
    let (format, document) = if tags.iter().any(|tag| start.starts_with(tag)) {
        (Format::TiledXml, tmx::parse(text))
    } else if opens('{', ['"', '}']) {
        (Format::TiledJson, json::parse(text))
    } else if opens('[', ['"', '{']) {
        return Some(Err(TiledError::NotAMap.into()));
    } else {
        return None;
    };
    let import = |document| import::import(&document, format, options);
    Some(document.map_err(ReadError::from).and_then(import))
}
