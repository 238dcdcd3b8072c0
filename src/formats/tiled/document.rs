//! As much of a Tiled map as an import needs, with the tile data still packed.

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

#[derive(Default)]
pub(crate) struct Document {
    pub width: usize,
    pub height: usize,
    pub infinite: bool,
    /// Empty or `orthogonal` for a square grid.
    pub orientation: String,
    /// In pixels, as are all positions and offsets.
    pub tile_size: [f64; 2],
    pub tilesets: Vec<Tileset>,
    pub layers: Vec<TileLayer>,
    pub image_layers: Vec<String>,
    pub object_layers: Vec<ObjectLayer>,
    /// The names of all but the cast's.
    pub properties: BTreeSet<String>,
    pub counts: Counts,
}

/// The map's properties for each of [`Cast::KINDS`].
pub(crate) const CAST_PROPERTIES: [&str; 3] =
    ["mazewright.gems", "mazewright.gnomes", "mazewright.traals"];

impl Document {
    pub(crate) fn take_map_property(&mut self, name: &str, value: Option<usize>) {
        let kind = CAST_PROPERTIES.iter().position(|known| *known == name);
        match kind.zip(value).filter(|(kind, count)| *count <= Cast::KINDS[*kind].limit()) {
            Some((kind, count)) => self.counts.0[kind] = Some(count),
            None => drop(self.properties.insert(name.to_owned())),
        }
    }
}

#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub(crate) struct Tileset {
    #[serde(rename = "firstgid")]
    pub first_id: u32,
    /// The file that holds the rest. It stays set if that can't be read.
    pub source: Option<String>,
    pub name: String,
    #[serde(rename = "objectalignment")]
    pub object_alignment: String,
    #[serde(rename = "tilewidth")]
    pub tile_width: Option<f64>,
    #[serde(rename = "tileheight")]
    pub tile_height: Option<f64>,
    #[serde(rename = "tileoffset")]
    pub offset: Point,
    #[serde(deserialize_with = "tile_list")]
    pub tiles: std::sync::Arc<Vec<TileInfo>>,
}

#[derive(Clone, Default, Deserialize)]
#[serde(default)]
pub(crate) struct TileInfo {
    pub id: u32,
    #[serde(rename = "type", alias = "class")]
    pub class: String,
}

#[derive(Clone, Copy, Default, Deserialize)]
#[serde(default)]
pub(crate) struct Point {
    pub x: f64,
    pub y: f64,
}

#[derive(Default)]
pub(crate) struct ObjectLayer {
    pub name: String,
    /// Its own and its groups'.
    pub offset: [f64; 2],
    pub objects: Vec<Object>,
}

#[derive(Default)]
pub(crate) struct TileLayer {
    pub name: String,
    /// Its own and its groups'.
    pub offset: [f64; 2],
    pub encoding: String,
    pub compression: String,
    /// A finite map has one.
    pub chunks: Vec<Chunk>,
}

/// In cells.
#[derive(Deserialize)]
pub(crate) struct Chunk {
    pub x: i32,
    pub y: i32,
    pub width: usize,
    pub height: usize,
    pub data: Data,
}

pub(crate) enum Data {
    Ids(Vec<u32>),
    Text(String),
}

/// What it leaves out comes from its template.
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
    /// Clockwise, in degrees.
    pub rotation: Option<f64>,
    pub ellipse: bool,
    pub polygon: Option<Vec<Point>>,
    pub polyline: Option<Vec<Point>>,
    pub text: Option<serde::de::IgnoredAny>,
    /// Of its tile, once the files are linked.
    #[serde(skip)]
    pub look: Option<Look>,
}

/// Clears the four bits that say how a tile is flipped or turned.
pub(crate) fn without_flips(id: u32) -> u32 {
    id & 0x0fff_ffff
}

/// Before Tiled 1.2 they were an object by id.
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
pub(crate) struct Look {
    /// If it is one of ours, or has a marker's class.
    pub tile: Option<Tile>,
    /// The point that an object's position names, as shares of its width and height.
    pub anchor: [f64; 2],
    pub size: [Option<f64>; 2],
    /// In pixels at that size.
    pub offset: [f64; 2],
}
