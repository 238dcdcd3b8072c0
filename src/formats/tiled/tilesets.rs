//! Looks up a tile's global id in a map's tilesets, to find the marker that it shows and how an
//! object of it is placed.

use std::collections::BTreeMap;

use super::TILESET_NAME;
use super::document::{TileAppearance, Tileset, without_flips};
use crate::engine::map::Tile;

/// A map's tilesets by their first id. Each comes with the markers that its tiles' classes name, by
/// the tile's id within that tileset.
pub(super) struct Tilesets<'a>(BTreeMap<u32, (&'a Tileset, BTreeMap<u32, Tile>)>);

impl<'a> Tilesets<'a> {
    pub(super) fn new(tilesets: &'a [Tileset]) -> Self {
        let classes = |tileset: &Tileset| {
            tileset.tiles.iter().filter_map(|tile| Some((tile.id, named(&tile.class)?))).collect()
        };
        Self(
            tilesets
                .iter()
                .map(|tileset| (tileset.first_id, (tileset, classes(tileset))))
                .collect(),
        )
    }

    /// Returns the file name of the tile's tileset, if that file could not be read.
    pub(super) fn missing(&self, id: u32) -> Option<&'a String> {
        self.0.range(..=without_flips(id)).next_back()?.1.0.source.as_ref()
    }

    pub(super) fn appearance(&self, id: u32) -> TileAppearance {
        let Some((first, (tileset, classes))) = self.0.range(..=without_flips(id)).next_back()
        else {
            return TileAppearance {
                tile: None,
                anchor: anchor(""),
                size: [None; 2],
                offset: [0.0; 2],
            };
        };
        let local = without_flips(id) - first;
        let ours = Tile::from_tileset_id(local).filter(|_| tileset.name == TILESET_NAME);
        TileAppearance {
            tile: classes.get(&local).copied().or(ours),
            anchor: anchor(&tileset.object_alignment),
            size: [tileset.tile_width, tileset.tile_height],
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
