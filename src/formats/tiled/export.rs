//! Writes a map for Tiled: a tile layer of walls, and the markers as named tile objects.
//! Every word written is our own, so nothing needs escaping.

use super::TILESET_NAME;
use super::document::CAST_PROPERTIES;
use crate::engine::level::Cast;
use crate::engine::map::{Map, Tile};
use crate::formats::picture::{self, FLOOR, TILE_PIXELS};

/// Every export's tileset has at least this many tiles. It has more only if the map uses them.
const LEAST_TILES: u32 = 8;

/// Returns the file name of the tileset's picture for this map, and its number of tiles. A picture
/// that already lies beside an export is kept, so one name must always stand for the same tiles.
fn tileset_name_and_count(map: &Map) -> (String, u32) {
    let later_tiles = Tile::ALL.into_iter().filter(|tile| tile.tileset_id() >= Some(LEAST_TILES));
    let last_used =
        later_tiles.filter(|tile| map.tiles().contains(tile)).filter_map(Tile::tileset_id);
    let count = last_used.max().map_or(LEAST_TILES, |id| id + 1);
    let name = match count {
        LEAST_TILES => "mazewright-tiles.png".to_owned(),
        9 => "mazewright-expedition-tiles.png".to_owned(),
        _ => format!("mazewright-{count}-tiles.png"),
    };
    (name, count)
}

/// Returns the name and the content of the picture that must lie beside an export. Tiled can't keep
/// a tileset's picture inside a map.
pub(crate) fn tileset_image(map: &Map) -> (String, Vec<u8>) {
    let (name, count) = tileset_name_and_count(map);
    (name, picture::tileset(&Vec::from_iter((0..count).filter_map(Tile::from_tileset_id))))
}

/// A marker as a tile object of Tiled. `gid` is the global id of its tile.
struct MarkerObject {
    id: usize,
    name: &'static str,
    gid: u32,
    /// `x` and `y` give the object's bottom left corner, in pixels.
    x: u32,
    y: u32,
}

fn markers(map: &Map) -> impl Iterator<Item = MarkerObject> {
    (1..).zip(map.markers()).filter_map(|(id, (cell, marker))| {
        let (gid, name) = (marker.tileset_id()? + 1, marker.name());
        let (x, y) = (cell.x as u32 * TILE_PIXELS, (cell.y as u32 + 1) * TILE_PIXELS);
        Some(MarkerObject { id, name, gid, x, y })
    })
}

/// Writes the id of every cell's terrain, separated by commas, with one line for each row.
fn terrain_ids(map: &Map) -> String {
    let gid = |tile: Tile| tile.terrain().tile().tileset_id().map_or(0, |id| id + 1);
    let texts = Tile::ALL.map(|tile| format!("{},", gid(tile)));
    let mut ids = String::with_capacity(2 * map.size().area() + map.size().height() as usize);
    for row in map.rows() {
        ids.extend(row.iter().map(|tile| texts[*tile as usize].as_str()));
        ids.push('\n');
    }
    ids.truncate(ids.len() - ",\n".len());
    ids
}

/// Writes the cast as properties: a `line` for each count, joined by `gap`, between `start` and
/// `end`. The cast that the map implies needs none.
fn properties(
    map: &Map,
    cast: Cast,
    [start, end]: [&str; 2],
    gap: &str,
    line: fn(&str, usize) -> String,
) -> String {
    let lines = CAST_PROPERTIES
        .into_iter()
        .zip(Cast::KINDS)
        .map(|(name, piece)| line(name, cast.count(piece)));
    if cast == Cast::implied_by(map) {
        String::new()
    } else {
        format!("{start}{}{end}", lines.collect::<Vec<_>>().join(gap))
    }
}

pub(crate) fn write_tmx(map: &Map, cast: Cast) -> String {
    let (width, height, side) = (map.size().width(), map.size().height(), TILE_PIXELS);
    let (ids, next_id) = (terrain_ids(map), map.markers().count() + 1);
    let (image, tile_count) = tileset_name_and_count(map);
    let image_width = tile_count * side;
    let object = |MarkerObject { id, name, gid, x, y }| {
        format!(
            r#"  <object id="{id}" name="{name}" gid="{gid}" x="{x}" y="{y}" width="{side}" height="{side}"/>"#
        ) + "\n"
    };
    let objects: String = markers(map).map(object).collect();
    let cast =
        properties(map, cast, [" <properties>\n", "\n </properties>\n"], "\n", |name, count| {
            format!(r#"  <property name="{name}" type="int" value="{count}"/>"#)
        });
    format!(
        r##"<?xml version="1.0" encoding="UTF-8"?>
<map version="1.8" tiledversion="1.8.2" orientation="orthogonal" renderorder="right-down" width="{width}" height="{height}" tilewidth="{side}" tileheight="{side}" infinite="0" backgroundcolor="#{FLOOR:06x}" nextlayerid="3" nextobjectid="{next_id}">
{cast} <tileset firstgid="1" name="{TILESET_NAME}" tilewidth="{side}" tileheight="{side}" tilecount="{tile_count}" columns="{tile_count}">
  <image source="{image}" width="{image_width}" height="{side}"/>
 </tileset>
 <layer id="1" name="Walls" width="{width}" height="{height}">
  <data encoding="csv">
{ids}
</data>
 </layer>
 <objectgroup id="2" name="Spawns">
{objects} </objectgroup>
</map>
"##
    )
}

pub(crate) fn write_json(map: &Map, cast: Cast) -> String {
    let (width, height, side) = (map.size().width(), map.size().height(), TILE_PIXELS);
    let (ids, next_id) = (terrain_ids(map), map.markers().count() + 1);
    let (image, tile_count) = tileset_name_and_count(map);
    let image_width = tile_count * side;
    let object = |MarkerObject { id, name, gid, x, y }| {
        format!(
            r#"
   {{"id":{id}, "name":"{name}", "type":"", "gid":{gid}, "x":{x}, "y":{y}, "width":{side}, "height":{side}, "rotation":0, "visible":true}}"#
        )
    };
    let objects = markers(map).map(object).collect::<Vec<_>>().join(",");
    let cast = properties(map, cast, [" \"properties\":[\n", "\n ],\n"], ",\n", |name, count| {
        format!(r#"  {{"name":"{name}", "type":"int", "value":{count}}}"#)
    });
    format!(
        r##"{{
 "type":"map", "version":"1.8", "tiledversion":"1.8.2", "orientation":"orthogonal", "renderorder":"right-down",
 "width":{width}, "height":{height}, "tilewidth":{side}, "tileheight":{side}, "infinite":false,
 "backgroundcolor":"#{FLOOR:06x}", "nextlayerid":3, "nextobjectid":{next_id},
{cast} "tilesets":[
  {{"firstgid":1, "name":"{TILESET_NAME}", "tilewidth":{side}, "tileheight":{side}, "tilecount":{tile_count}, "columns":{tile_count},
   "margin":0, "spacing":0, "image":"{image}", "imagewidth":{image_width}, "imageheight":{side}}}
 ],
 "layers":[
  {{"id":1, "name":"Walls", "type":"tilelayer", "x":0, "y":0, "width":{width}, "height":{height}, "opacity":1, "visible":true, "data":[
{ids}
  ]}},
  {{"id":2, "name":"Spawns", "type":"objectgroup", "x":0, "y":0, "draworder":"topdown", "opacity":1, "visible":true, "objects":[{objects}
  ]}}
 ]
}}
"##
    )
}
