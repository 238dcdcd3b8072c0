//! Looks up a tile's global id in a map's tilesets, to find the marker that it shows and how an
//! object of it is placed.

use std::collections::BTreeMap;

use super::TILESET_NAME;
use super::document::{TileAppearance, TileInfo, Tileset, without_flips};
use crate::engine::map::Tile;

/// A map's tilesets by their first id. Each comes with what it says of its tiles, by the tile's id
/// within that tileset.
pub(super) struct Tilesets<'a>(BTreeMap<u32, (&'a Tileset, BTreeMap<u32, &'a TileInfo>)>);

impl<'a> Tilesets<'a> {
    pub(super) fn new(tilesets: &'a [Tileset]) -> Self {
        let tiles =
            |tileset: &'a Tileset| tileset.tiles.iter().map(|tile| (tile.id, tile)).collect();
        Self(tilesets.iter().map(|it| (it.first_id, (it, tiles(it)))).collect())
    }

    /// Returns the file name of the tile's tileset, if that file could not be read.
    pub(super) fn missing(&self, id: u32) -> Option<&'a String> {
        self.0.range(..=without_flips(id)).next_back()?.1.0.source.as_ref()
    }

    pub(super) fn appearance(&self, id: u32) -> TileAppearance {
        let Some((first, (tileset, tiles))) = self.0.range(..=without_flips(id)).next_back() else {
            return TileAppearance {
                tile: None,
                anchor: anchor(""),
                size: [None; 2],
                offset: [0.0; 2],
            };
        };
        let local = without_flips(id) - first;
        let ours = Tile::from_tileset_id(local).filter(|_| tileset.name == TILESET_NAME);
        let own = tiles.get(&local);
        TileAppearance {
            tile: own.and_then(|it| named(&it.class)).or(ours),
            anchor: anchor(&tileset.object_alignment),
            size: [
                own.and_then(|it| it.width.or(it.image_width)).or(tileset.tile_width),
                own.and_then(|it| it.height.or(it.image_height)).or(tileset.tile_height),
            ],
            offset: [tileset.offset.x, tileset.offset.y],
        }
    }
}

/// Returns the marker that has this name, in any case.
pub(super) fn named(text: &str) -> Option<Tile> {
    Tile::from_name(text).filter(|tile| tile.is_marker())
}

/// Converts a tileset's `objectalignment` to fractions of an object's width and height.
fn anchor(alignment: &str) -> [f64; 2] {
    match alignment {
        "topleft" => [0.0, 0.0],
        "top" => [0.5, 0.0],
        "topright" => [1.0, 0.0],
        "left" => [0.0, 0.5],
        "center" => [0.5, 0.5],
        "right" => [1.0, 0.5],
        "bottom" => [0.5, 1.0],
        "bottomright" => [1.0, 1.0],
        _ => [0.0, 1.0],
    }
}
