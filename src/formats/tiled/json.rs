//! Parses Tiled's JSON files: maps, tilesets and templates.

use std::fmt;

use serde::de::{self, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::Value;

use super::document::{
    Group, MOST_PARTS, Object, ObjectLayer, TileChunk, TileData, TileLayer, TiledDocument, Tileset,
};
use super::{TiledError, TiledFileKind};
use crate::formats::TextPosition;

/// The top level of a map, as the JSON has it.
#[derive(Default, Deserialize)]
#[serde(default)]
struct JsonMap {
    #[serde(rename = "type")]
    kind: String,
    width: Option<usize>,
    height: Option<usize>,
    infinite: bool,
    orientation: String,
    tilewidth: f64,
    tileheight: f64,
    tilesets: Vec<Tileset>,
    layers: Option<Vec<JsonLayer>>,
    properties: Value,
}

/// A layer of any type, or a group of layers, as the JSON has it.
#[derive(Default, Deserialize)]
#[serde(default)]
struct JsonLayer {
    #[serde(rename = "type")]
    kind: String,
    name: String,
    offsetx: f64,
    offsety: f64,
    visible: Option<bool>,
    width: Option<usize>,
    height: Option<usize>,
    encoding: String,
    compression: String,
    data: Option<TileData>,
    chunks: Vec<TileChunk>,
    objects: Vec<Object>,
    layers: Vec<JsonLayer>,
    properties: Value,
}

#[derive(Deserialize)]
struct Template {
    object: Object,
    tileset: Option<Tileset>,
}

pub(crate) fn parse(text: &str, kind: TiledFileKind) -> Result<TiledDocument, TiledError> {
    let only = |tilesets, objects| TiledDocument {
        tilesets,
        object_layers: vec![ObjectLayer { objects, ..ObjectLayer::default() }],
        ..TiledDocument::default()
    };
    match kind {
        TiledFileKind::Map => map(value(text)?),
        TiledFileKind::Tileset => Ok(only(vec![value(text)?], Vec::new())),
        TiledFileKind::Template => value(text)
            .map(|Template { object, tileset }| only(Vec::from_iter(tileset), vec![object])),
    }
}

fn value<T: de::DeserializeOwned>(text: &str) -> Result<T, TiledError> {
    if text.bytes().filter(|byte| matches!(byte, b'{' | b'[')).count() > MOST_PARTS {
        return Err(TiledError::TooManyParts);
    }
    serde_json::from_str(text).map_err(|error| {
        let place = TextPosition { line: error.line(), column: error.column().max(1) };
        let message = error.to_string();
        match message.rsplit_once(" at line ").map_or(&*message, |(detail, _)| detail) {
            _ if error.is_eof() => TiledError::CutOff(place),
            "recursion limit exceeded" => TiledError::TooDeep,
            detail => TiledError::Syntax { place, detail: without_type_names(detail) },
        }
    })
}

fn map(root: JsonMap) -> Result<TiledDocument, TiledError> {
    let (Some(width), Some(height), Some(layers)) = (root.width, root.height, root.layers) else {
        return Err(if root.kind == "tileset" { TiledError::Tileset } else { TiledError::NotAMap });
    };
    let mut document = TiledDocument {
        width,
        height,
        infinite: root.infinite,
        orientation: root.orientation,
        tile_size: [root.tilewidth, root.tileheight],
        tilesets: root.tilesets,
        ..TiledDocument::default()
    };
    properties(&root.properties).for_each(|(name, value)| {
        document.take_map_property(name, value.as_u64().and_then(|it| it.try_into().ok()))
    });
    add_layers(&mut document, layers, Group::default());
    Ok(document)
}

/// Lists the names and values of properties. They are a list, but before Tiled 1.2 they were an
/// object.
fn properties(all: &Value) -> impl Iterator<Item = (&str, &Value)> {
    let listed = all
        .as_array()
        .into_iter()
        .flatten()
        .map(|it| (it["name"].as_str().unwrap_or_default(), &it["value"]));
    listed.chain(all.as_object().into_iter().flatten().map(|(name, value)| (name.as_str(), value)))
}

/// Puts plain words in place of the Rust type by which the parser's message names what it expected.
fn without_type_names(detail: &str) -> String {
    let (found, expected) = match detail.rsplit_once(", expected ") {
        Some((found, "usize" | "u32")) => (found, "a whole number from 0 up"),
        Some((found, "i32")) => (found, "a whole number"),
        Some((found, "f64")) => (found, "a number"),
        Some((found, expected)) if expected.starts_with("struct ") => (found, "an object"),
        _ => return detail.to_owned(),
    };
    format!("{found}, expected {expected}")
}

fn add_layers(document: &mut TiledDocument, layers: Vec<JsonLayer>, parent: Group) {
    for layer in layers {
        let JsonLayer { name, encoding, compression, mut chunks, .. } = layer;
        let group = parent.child([layer.offsetx, layer.offsety], layer.visible);
        let Group { offset, is_hidden } = group;
        document.properties.extend(properties(&layer.properties).map(|(name, _)| name.to_owned()));
        match layer.kind.as_str() {
            "group" => add_layers(document, layer.layers, group),
            "objectgroup" => document.object_layers.push(ObjectLayer {
                name,
                offset,
                is_hidden,
                objects: layer.objects,
            }),
            "imagelayer" => document.image_layers.push(name),
            "tilelayer" => {
                let width = layer.width.unwrap_or(document.width);
                let height = layer.height.unwrap_or(document.height);
                chunks.extend(layer.data.map(|data| TileChunk { x: 0, y: 0, width, height, data }));
                document.layers.push(TileLayer { name, offset, encoding, compression, chunks });
            }
            _ => {}
        }
    }
}

/// This is written by hand because an untagged enum would first copy every id into a far larger
/// value.
impl<'de> Deserialize<'de> for TileData {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(DataVisitor)
    }
}

struct DataVisitor;

impl<'de> Visitor<'de> for DataVisitor {
    type Value = TileData;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("tile ids or base64")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<TileData, E> {
        Ok(TileData::Text(text.to_owned()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, ids: A) -> Result<TileData, A::Error> {
        Vec::deserialize(de::value::SeqAccessDeserializer::new(ids)).map(TileData::Ids)
    }
}
