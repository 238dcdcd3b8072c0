//! As much of a Tiled map as an import needs, with the tile data still packed.

use crate::engine::level::{Cast, Counts};
use serde::Deserialize;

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
    pub objects: Vec<Object>,
    /// Others than the cast's.
    pub has_properties: bool,
    pub counts: Counts,
}

/// The map's properties for each of [`Cast::KINDS`].
pub(crate) const CAST_PROPERTIES: [&str; 3] =
    ["mazewright.gems", "mazewright.gnomes", "mazewright.traals"];

impl Document {
    pub(crate) fn take_map_property(&mut self, name: &str, value: Option<usize>) {
        let kind = CAST_PROPERTIES.iter().position(|known| *known == name);
        match kind
            .zip(value)
            .filter(|(kind, count)| *count <= Cast::LARGEST.count(Cast::KINDS[*kind]))
        {
            Some((kind, count)) => self.counts.0[kind] = Some(count),
            None => self.has_properties = true,
        }
    }
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(crate) struct Tileset {
    #[serde(rename = "firstgid")]
    pub first_id: u32,
    pub name: String,
    #[serde(rename = "objectalignment")]
    pub object_alignment: String,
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

#[derive(Default, Deserialize)]
#[serde(default)]
pub(crate) struct Object {
    pub name: String,
    /// Tiled 1.9 writes `class`, and every other version `type`.
    #[serde(rename = "type")]
    pub kind: String,
    pub class: String,
    #[serde(rename = "gid")]
    pub tile: Option<u32>,
    pub x: f64,
    pub y: f64,
    pub width: f64,
    pub height: f64,
    /// Clockwise, in degrees.
    pub rotation: f64,
}

impl Object {
    pub(crate) fn shifted(self, [dx, dy]: [f64; 2]) -> Self {
        Self { x: self.x + dx, y: self.y + dy, ..self }
    }
}

/// Clears the four bits that say how a tile is flipped or turned.
pub(crate) fn without_flips(id: u32) -> u32 {
    id & 0x0fff_ffff
}
