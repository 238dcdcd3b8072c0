//! Parses Tiled's XML files as a stream, since a layer may have an element for every cell.

use std::str::FromStr;

use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, XmlVersion};

use super::document::{
    DEEPEST, Group, MOST_PARTS, Object, ObjectLayer, PixelPoint, TileChunk, TileData, TileInfo,
    TileLayer, TiledDocument, Tileset,
};
use super::{TiledError, TiledFileKind};
use crate::formats::TextPosition;

/// The element that the parser is in.
#[derive(Clone, Copy)]
enum Scope {
    /// The map, a group or an object layer.
    Layers(Group),
    /// A layer of tiles, with its width and height.
    TileLayer([usize; 2]),
    /// An element whose content is the tiles of the latest chunk.
    Tiles,
    /// The data of an infinite map's layer.
    Chunks,
    Tileset,
    /// The latest tile of the latest tileset.
    Tile,
    Object,
    Ignored,
}

pub(crate) fn parse(text: &str, kind: TiledFileKind) -> Result<TiledDocument, TiledError> {
    let mut reader = Reader::from_str(text);
    let mut parser = TmxParser { kind, ..TmxParser::default() };
    let cut_off = || TiledError::CutOff(TextPosition::in_text(text, text.len()));
    loop {
        let at = reader.buffer_position() as usize;
        let event = reader.read_event().map_err(|error| {
            let at = reader.error_position() as usize;
            if text.bytes().skip(at).any(|byte| byte == b'>') {
                TiledError::Syntax {
                    place: TextPosition::in_text(text, at),
                    detail: error.to_string(),
                }
            } else {
                cut_off()
            }
        })?;
        match &event {
            Event::Start(tag) => parser.open(&Element { tag, text, at })?,
            Event::Empty(tag) => {
                parser.open(&Element { tag, text, at })?;
                parser.scopes.pop();
            }
            Event::End(_) => drop(parser.scopes.pop()),
            Event::Text(content) => parser.add_text(content),
            Event::CData(content) => parser.add_text(content),
            Event::Eof => return Err(cut_off()),
            _ => {}
        }
        if parser.scopes.is_empty() && matches!(event, Event::End(_) | Event::Empty(_)) {
            return Ok(parser.document);
        }
    }
}

/// Builds a document from the XML's events.
#[derive(Default)]
struct TmxParser {
    kind: TiledFileKind,
    document: TiledDocument,
    /// The elements that are open, the outermost first.
    scopes: Vec<Scope>,
    /// Counts what has been stored, against `MOST_PARTS`.
    parts: usize,
}

impl TmxParser {
    fn open(&mut self, element: &Element) -> Result<(), TiledError> {
        let name = element.tag.local_name().into_inner();
        if name == b"property" {
            let name: String = element.or_default("name").unwrap_or_default();
            self.count_part()?;
            self.document.take_map_property(
                &name,
                element.optional("value").unwrap_or_default().filter(|_| self.scopes.len() == 2),
            );
        }
        let scope = match (self.scopes.last().copied(), name) {
            (None, b"map") if self.kind == TiledFileKind::Map => self.open_map(element)?,
            (None, b"tileset") if self.kind == TiledFileKind::Tileset => {
                self.open_part(name, element, Group::default())?
            }
            (None, b"template") if self.kind == TiledFileKind::Template => {
                self.open_part(b"objectgroup", element, Group::default())?
            }
            (Some(Scope::Tileset), _) => self.describe_tiles(name, element)?,
            (Some(Scope::Tile), b"image") => {
                let tiles = self
                    .document
                    .tilesets
                    .last_mut()
                    .map(|it| std::sync::Arc::make_mut(&mut it.tiles));
                if let Some(tile) = tiles.and_then(|tiles| tiles.last_mut()) {
                    tile.image_width = element.optional("width")?;
                    tile.image_height = element.optional("height")?;
                }
                Scope::Ignored
            }
            (Some(Scope::Object), _) => self.shape_object(name, element)?,
            (None, b"tileset") => return Err(TiledError::Tileset),
            (None, _) => return Err(TiledError::NotAMap),
            (Some(Scope::Layers(group)), _) => {
                self.count_part()?;
                self.open_part(name, element, group)?
            }
            (Some(Scope::TileLayer(size)), b"data") => self.open_data(element, size)?,
            (Some(Scope::Chunks), b"chunk") => {
                let size = [element.required("width")?, element.required("height")?];
                self.open_chunk([element.required("x")?, element.required("y")?], size)?
            }
            (Some(Scope::Tiles), b"tile") => {
                if let Some(TileData::Ids(ids)) = self.last_data() {
                    ids.push(element.or_default("gid")?);
                }
                Scope::Ignored
            }
            _ => Scope::Ignored,
        };
        self.scopes.push(scope);
        if self.scopes.len() > DEEPEST { Err(TiledError::TooDeep) } else { Ok(()) }
    }

    fn count_part(&mut self) -> Result<(), TiledError> {
        self.parts += 1;
        if self.parts > MOST_PARTS { Err(TiledError::TooManyParts) } else { Ok(()) }
    }

    fn open_map(&mut self, element: &Element) -> Result<Scope, TiledError> {
        self.document = TiledDocument {
            width: element.required("width")?,
            height: element.required("height")?,
            infinite: element.or_default::<u8>("infinite")? != 0,
            orientation: element.or_default("orientation")?,
            tile_size: [element.or_default("tilewidth")?, element.or_default("tileheight")?],
            ..TiledDocument::default()
        };
        Ok(Scope::Layers(Group::default()))
    }

    fn open_part(
        &mut self,
        name: &[u8],
        element: &Element,
        parent: Group,
    ) -> Result<Scope, TiledError> {
        let document = &mut self.document;
        let group = parent.child(
            [element.or_default("offsetx")?, element.or_default("offsety")?],
            element.visible()?,
        );
        let Group { offset, is_hidden } = group;
        match name {
            b"group" => return Ok(Scope::Layers(group)),
            b"objectgroup" => {
                document.object_layers.push(ObjectLayer {
                    name: element.or_default("name")?,
                    offset,
                    is_hidden,
                    objects: Vec::new(),
                });
                return Ok(Scope::Layers(group));
            }
            b"layer" => {
                document.layers.push(TileLayer {
                    name: element.or_default("name")?,
                    offset,
                    ..TileLayer::default()
                });
                let width = element.optional("width")?.unwrap_or(document.width);
                let height = element.optional("height")?.unwrap_or(document.height);
                return Ok(Scope::TileLayer([width, height]));
            }
            b"imagelayer" => document.image_layers.push(element.or_default("name")?),
            b"object" if let Some(layer) = document.object_layers.last_mut() => {
                layer.objects.push(object(element)?);
                return Ok(Scope::Object);
            }
            b"tileset" => {
                document.tilesets.push(Tileset {
                    first_id: element.or_default("firstgid")?,
                    source: element.optional("source")?,
                    name: element.or_default("name")?,
                    object_alignment: element.or_default("objectalignment")?,
                    tile_width: element.optional("tilewidth")?,
                    tile_height: element.optional("tileheight")?,
                    ..Tileset::default()
                });
                return Ok(Scope::Tileset);
            }
            _ => {}
        }
        Ok(Scope::Ignored)
    }

    fn describe_tiles(&mut self, name: &[u8], element: &Element) -> Result<Scope, TiledError> {
        self.count_part()?;
        match (self.document.tilesets.last_mut(), name) {
            (Some(tileset), b"tileoffset") => {
                tileset.offset =
                    PixelPoint { x: element.or_default("x")?, y: element.or_default("y")? }
            }
            (Some(tileset), b"tile") => {
                std::sync::Arc::make_mut(&mut tileset.tiles).push(TileInfo {
                    id: element.or_default("id")?,
                    class: element
                        .optional("type")?
                        .or(element.optional("class")?)
                        .unwrap_or_default(),
                    width: element.optional("width")?,
                    height: element.optional("height")?,
                    ..TileInfo::default()
                });
                return Ok(Scope::Tile);
            }
            _ => {}
        }
        Ok(Scope::Ignored)
    }

    fn shape_object(&mut self, name: &[u8], element: &Element) -> Result<Scope, TiledError> {
        let point = |pair: &str| {
            pair.split_once(',')
                .and_then(|(x, y)| Some(PixelPoint { x: x.parse().ok()?, y: y.parse().ok()? }))
        };
        let points = || {
            element
                .or_default::<String>("points")?
                .split_whitespace()
                .map(point)
                .collect::<Option<_>>()
                .ok_or_else(|| element.bad("points"))
        };
        if let Some(object) =
            self.document.object_layers.last_mut().and_then(|layer| layer.objects.last_mut())
        {
            match name {
                b"ellipse" => object.ellipse = true,
                b"capsule" => object.capsule = true,
                b"point" => object.point = true,
                b"polygon" => object.polygon = Some(points()?),
                b"polyline" => object.polyline = Some(points()?),
                b"text" => object.text = Some(serde::de::IgnoredAny),
                _ => {}
            }
        }
        Ok(Scope::Ignored)
    }

    fn open_data(&mut self, element: &Element, size: [usize; 2]) -> Result<Scope, TiledError> {
        if let Some(layer) = self.document.layers.last_mut() {
            layer.encoding = element.or_default("encoding")?;
            layer.compression = element.or_default("compression")?;
        }
        if self.document.infinite { Ok(Scope::Chunks) } else { self.open_chunk([0, 0], size) }
    }

    fn open_chunk(
        &mut self,
        [x, y]: [i32; 2],
        [width, height]: [usize; 2],
    ) -> Result<Scope, TiledError> {
        self.count_part()?;
        if let Some(layer) = self.document.layers.last_mut() {
            let data = if layer.encoding.is_empty() {
                TileData::Ids(Vec::new())
            } else {
                TileData::Text(String::new())
            };
            layer.chunks.push(TileChunk { x, y, width, height, data });
        }
        Ok(Scope::Tiles)
    }

    fn add_text(&mut self, content: &[u8]) {
        if let Some(Scope::Tiles) = self.scopes.last()
            && let Some(TileData::Text(text)) = self.last_data()
        {
            text.push_str(&String::from_utf8_lossy(content));
        }
    }

    fn last_data(&mut self) -> Option<&mut TileData> {
        Some(&mut self.document.layers.last_mut()?.chunks.last_mut()?.data)
    }
}

fn object(element: &Element) -> Result<Object, TiledError> {
    Ok(Object {
        template: element.optional("template")?,
        name: element.optional("name")?,
        kind: element.optional("type")?,
        class: element.optional("class")?,
        tile: element.optional("gid")?,
        x: element.or_default("x")?,
        y: element.or_default("y")?,
        width: element.optional("width")?,
        height: element.optional("height")?,
        rotation: element.optional("rotation")?,
        visible: element.visible()?,
        ..Object::default()
    })
}

/// A start tag, and where in the text it stands.
struct Element<'a> {
    tag: &'a BytesStart<'a>,
    text: &'a str,
    at: usize,
}

impl Element<'_> {
    fn optional<T: FromStr>(&self, name: &'static str) -> Result<Option<T>, TiledError> {
        let Some(attribute) = self.tag.try_get_attribute(name).map_err(|_| self.bad(name))? else {
            return Ok(None);
        };
        let value = attribute.normalized_value(XmlVersion::Implicit1_0).ok();
        value.and_then(|value| value.trim().parse().ok()).map(Some).ok_or_else(|| self.bad(name))
    }

    fn or_default<T: FromStr + Default>(&self, name: &'static str) -> Result<T, TiledError> {
        self.optional(name).map(Option::unwrap_or_default)
    }

    fn required<T: FromStr>(&self, name: &'static str) -> Result<T, TiledError> {
        self.optional(name)?.ok_or_else(|| self.bad(name))
    }

    fn visible(&self) -> Result<Option<bool>, TiledError> {
        Ok(self.optional::<String>("visible")?.map(|value| !matches!(&*value, "0" | "false")))
    }

    fn bad(&self, name: &'static str) -> TiledError {
        TiledError::Attribute { place: TextPosition::in_text(self.text, self.at), name }
    }
}
