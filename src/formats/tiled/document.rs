//! The parts of a Tiled file that an import needs, whether they came from XML or JSON. The tile
//! data is still packed.

use std::collections::BTreeSet;

use serde::{Deserialize, Deserializer};
use serde_json::Value;

use crate::engine::level::{Cast, Counts};
use crate::engine::map::Tile;

/// The most layers, chunks, objects and tilesets in a file. Each takes more room in memory than
/// its shortest spelling does, so the limit on a file's size is not enough.
pub(crate) const MOST_PARTS: usize = 1_000_000;
/// The deepest nesting of XML elements. The JSON parser has the same limit of its own.
pub(crate) const DEEPEST: usize = 128;

/// A parsed map, tileset or template. Groups of layers are flattened.
#[derive(Default)]
pub(crate) struct TiledDocument {
    pub width: usize,
    pub height: usize,
    pub infinite: bool,
    /// This is empty or `orthogonal` for a square grid.
    pub orientation: String,
    /// The width and height of a cell in pixels, which are also the unit of all positions and
    /// offsets.
    pub tile_size: [f64; 2],
    pub tilesets: Vec<Tileset>,
    pub layers: Vec<TileLayer>,
    pub image_layers: Vec<String>,
    pub object_layers: Vec<ObjectLayer>,
    /// The names of the custom properties, except for those in `CAST_PROPERTIES`.
    pub properties: BTreeSet<String>,
    /// The numbers of gems, Gnomes and Traals that the map's properties give.
    pub counts: Counts,
}

/// The names of the map's properties that hold the count for each of [`Cast::KINDS`].
pub(crate) const CAST_PROPERTIES: [&str; 3] =
    ["mazewright.gems", "mazewright.gnomes", "mazewright.traals"];

impl TiledDocument {
    /// Records a property: as a count if it is a valid one, and otherwise only by its name.
    pub(crate) fn take_map_property(&mut self, name: &str, value: Option<usize>) {
        let kind = CAST_PROPERTIES.iter().position(|known| *known == name);
        match kind.zip(value).filter(|(kind, count)| *count <= Cast::KINDS[*kind].limit()) {
            Some((kind, count)) => self.counts.0[kind] = Some(count),
            None => drop(self.properties.insert(name.to_owned())),
        }
    }
}

/// A set of tiles, whose global ids start at `first_id`.
#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub(crate) struct Tileset {
    #[serde(rename = "firstgid")]
    pub first_id: u32,
    /// The file that holds the rest of the tileset. It stays set only if that file can't be read.
    pub source: Option<String>,
    pub name: String,
    #[serde(rename = "objectalignment")]
    pub object_alignment: String,
    #[serde(rename = "tilewidth")]
    pub tile_width: Option<f64>,
    #[serde(rename = "tileheight")]
    pub tile_height: Option<f64>,
    #[serde(rename = "tileoffset")]
    pub offset: PixelPoint,
    #[serde(deserialize_with = "tile_list")]
    pub tiles: std::sync::Arc<Vec<TileInfo>>,
}

/// What a tileset says of one of its tiles.
#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub(crate) struct TileInfo {
    pub id: u32,
    #[serde(rename = "type", alias = "class")]
    pub class: String,
    /// The size of the tile's own image, in a collection of images.
    #[serde(rename = "imagewidth")]
    pub image_width: Option<f64>,
    #[serde(rename = "imageheight")]
    pub image_height: Option<f64>,
    /// The size of the part of that image that the tile shows, if it doesn't show all.
    pub width: Option<f64>,
    pub height: Option<f64>,
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(default)]
pub(crate) struct PixelPoint {
    pub x: f64,
    pub y: f64,
}

/// What a group of layers passes on to those in it.
#[derive(Clone, Copy, Default)]
pub(crate) struct Group {
    pub offset: [f64; 2],
    pub is_hidden: bool,
}

impl Group {
    /// Adds the offset and the visibility of a layer or a group inside this one.
    pub(crate) fn child(self, offset: [f64; 2], visible: Option<bool>) -> Self {
        Self {
            offset: [0, 1].map(|axis| self.offset[axis] + offset[axis]),
            is_hidden: self.is_hidden || visible == Some(false),
        }
    }
}

/// A layer of freely placed objects.
#[derive(Default)]
pub(crate) struct ObjectLayer {
    pub name: String,
    /// The layer's own offset, plus those of the groups that it is in.
    pub offset: [f64; 2],
    /// Whether the layer, or a group that it is in, is hidden.
    pub is_hidden: bool,
    pub objects: Vec<Object>,
}

/// A layer of tiles on the grid.
#[derive(Default)]
pub(crate) struct TileLayer {
    pub name: String,
    /// The layer's own offset, plus those of the groups that it is in.
    pub offset: [f64; 2],
    pub encoding: String,
    pub compression: String,
    /// The layer of a finite map has a single chunk.
    pub chunks: Vec<TileChunk>,
}

/// A rectangle of a layer's tiles. Its position and size are in cells.
#[derive(Deserialize)]
pub(crate) struct TileChunk {
    pub x: i32,
    pub y: i32,
    pub width: usize,
    pub height: usize,
    pub data: TileData,
}

/// The tile ids of a chunk, either parsed already or still as CSV or base64.
pub(crate) enum TileData {
    Ids(Vec<u32>),
    Text(String),
}

/// A shape, a text or a placed tile. Whatever it leaves out comes from its template, if it has one.
#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub(crate) struct Object {
    pub template: Option<String>,
    pub name: Option<String>,
    /// Tiled 1.9 writes `class`, and every other version `type`.
    #[serde(rename = "type")]
    pub kind: Option<String>,
    pub class: Option<String>,
    #[serde(rename = "gid")]
    pub tile: Option<u32>,
    pub x: f64,
    pub y: f64,
    pub width: Option<f64>,
    pub height: Option<f64>,
    /// The clockwise rotation about its position, in degrees.
    pub rotation: Option<f64>,
    pub visible: Option<bool>,
    pub point: bool,
    pub ellipse: bool,
    pub capsule: bool,
    pub polygon: Option<Vec<PixelPoint>>,
    pub polyline: Option<Vec<PixelPoint>>,
    pub text: Option<serde::de::IgnoredAny>,
    /// What its tile shows. This is filled in by `links`, once the tilesets are read.
    #[serde(skip)]
    pub appearance: Option<TileAppearance>,
}

/// Clears the four bits that say how a tile is flipped or turned.
pub(crate) fn without_flips(id: u32) -> u32 {
    id & 0x0fff_ffff
}

/// Reads the tiles of a tileset. They are a list, but before Tiled 1.2 they were an object with the
/// ids as keys.
fn tile_list<'de, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<std::sync::Arc<Vec<TileInfo>>, D::Error> {
    let tiles = Value::deserialize(deserializer)?;
    let by_id = tiles.as_object().into_iter().flatten().filter_map(|(id, tile)| {
        Some(TileInfo { id: id.parse().ok()?, ..TileInfo::deserialize(tile).ok()? })
    });
    Ok(Vec::from_iter(
        tiles.as_array().into_iter().flatten().flat_map(TileInfo::deserialize).chain(by_id),
    )
    .into())
}

/// What a tile shows, and how an object of it is placed.
#[derive(Clone, Copy)]
pub(crate) struct TileAppearance {
    /// The tile that it stands for, if it is from our own tileset or has a marker's name as its
    /// class.
    pub tile: Option<Tile>,
    /// The point that an object's position names, as shares of its width and height.
    pub anchor: [f64; 2],
    /// The width and height of the tile's picture, in pixels.
    pub size: [Option<f64>; 2],
    /// How far the tile is shifted when it is drawn, in pixels at that size.
    pub offset: [f64; 2],
}
