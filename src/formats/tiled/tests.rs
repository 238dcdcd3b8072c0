//! Tests the import and export of Tiled maps, and the refusal of damaged or oversized ones.

use std::io::Write;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use flate2::Compression;
use flate2::write::{GzEncoder, ZlibEncoder};
use ruzstd::encoding::{CompressionLevel, compress_to_vec};

use super::{TiledError, write_json, write_tmx};
use crate::engine::level::Cast;
use crate::engine::map::{Map, SizeError};
use crate::formats::{
    LayerFault, ReadError, ReadMap, ReadOptions, TextPosition, TileUse, Warning, read_map,
};

/// The tiles of a 3×2 map: two walls, one of them flipped every way, and a cell with only the flip
/// bits.
const IDS: [u32; 6] = [5, 0, 0xf000_0000, 0, 0xf000_0005, 0];

fn read(text: &str) -> Result<ReadMap, ReadError> {
    read_map(text.as_bytes(), &ReadOptions::default())
}

fn read_with(text: &str, layer: Option<&str>, walls: Option<&str>) -> Result<ReadMap, ReadError> {
    let wall_tiles = walls.map(|ids| ids.parse().unwrap());
    read_map(
        text.as_bytes(),
        &ReadOptions { layer: layer.map(String::from), wall_tiles, ..Default::default() },
    )
}

fn tmx(content: &str) -> String {
    format!(r#"<map width="3" height="2" tilewidth="10" tileheight="10">{content}</map>"#)
}

fn json(layers: &str) -> String {
    format!(r#"{{"width":3, "height":2, "tilewidth":10, "tileheight":10, "layers":[{layers}]}}"#)
}

fn layer(name: &str, ids: &str) -> String {
    format!(r#"<layer name="{name}"><data encoding="csv">{ids}</data></layer>"#)
}

fn infinite(chunks: &[(i32, i32, &str)]) -> String {
    let chunk = |(x, y, ids): &(i32, i32, &str)| {
        format!(r#"<chunk x="{x}" y="{y}" width="2" height="2">{ids}</chunk>"#)
    };
    tmx(&layer("A", &chunks.iter().map(chunk).collect::<String>()))
        .replace("<map", r#"<map infinite="1""#)
}

fn packed(bytes: &[u8], compression: &str) -> String {
    let mut packed = Vec::new();
    match compression {
        "gzip" => GzEncoder::new(&mut packed, Compression::fast()).write_all(bytes).unwrap(),
        "zlib" => ZlibEncoder::new(&mut packed, Compression::fast()).write_all(bytes).unwrap(),
        "zstd" => packed = compress_to_vec(bytes, CompressionLevel::Fastest),
        _ => packed = bytes.to_vec(),
    }
    BASE64_STANDARD.encode(packed)
}

fn base64_tmx(data: &str, compression: &str) -> String {
    tmx(&format!(
        "<layer name='A'><data encoding='base64' compression='{compression}'>\n {data}\n</data></layer>"
    ))
}

/// Lists one map in every form that Tiled writes.
pub(crate) fn every_encoding() -> Vec<String> {
    let csv = IDS.map(|id| id.to_string()).join(",\n");
    let elements =
        IDS.map(|id| if id == 0 { "<tile/>".into() } else { format!("<tile gid='{id}'/>") });
    let mut files = vec![
        tmx(&layer("A", &csv)),
        format!(
            "<?xml version='1.0'?>\n<!DOCTYPE map SYSTEM 'map.dtd'>\n{}",
            tmx(&layer("A", &format!("<![CDATA[{csv}]]>")))
        ),
        tmx(&format!(
            "<group><group><layer><data>{}</data></layer></group></group>",
            elements.concat()
        )),
        json(&format!(r#"{{"type":"group", "layers":[{{"type":"tilelayer", "data":[{csv}]}}]}}"#)),
    ];
    for compression in ["", "gzip", "zlib", "zstd"] {
        let data = packed(&IDS.map(u32::to_le_bytes).concat(), compression);
        files.push(base64_tmx(&data, compression));
        files.push(json(&format!(
            r#"{{"type":"tilelayer", "encoding":"base64", "compression":"{compression}", "data":"{data}"}}"#
        )));
    }
    files.push(infinite(&[(-2, -1, "0,0,0,5"), (0, 0, "0,0,0,5")]));
    files
}

#[test]
fn every_encoding_gives_the_same_walls() {
    let mut files = every_encoding();
    assert_eq!(read(&files.pop().unwrap()).unwrap().map, Map::drawn("*.. ..*"));
    for file in files {
        let read = read(&file).unwrap();
        assert_eq!((read.map, read.warnings), (Map::drawn("*.. .*."), vec![]), "{file}");
    }
}

#[test]
fn an_infinite_map_is_cropped_with_its_objects() {
    let file = infinite(&[(-4, -2, "0,1,0,0"), (-2, -2, "0,0,0,1"), (50, 50, "0,0,0,0")]).replace(
        "</map>",
        r#"<objectgroup><object name="Gem" x="-15" y="-15"/></objectgroup></map>"#,
    );
    assert_eq!(read(&file).unwrap().map, Map::drawn("*s. ..*"));
}

#[test]
fn the_layer_named_like_walls_is_chosen() {
    let with = |other: &str, walls: &str| {
        tmx(&(layer(other, "0,0,0,0,0,0") + &layer(walls, "1,0,0,0,0,0")))
    };
    let names = [
        ("Wallpaper", "WALLS"),
        ("Ground", "collisionLayer"),
        ("Wall art", "Walls"),
        ("A", "inner_wall2"),
    ];
    for (other, walls) in names {
        let read = read(&with(other, walls)).unwrap();
        assert_eq!(read.map, Map::drawn("*.. ..."), "{walls}");
        assert_eq!(read.warnings, [Warning::DroppedLayers(vec![other.into()])]);
    }
}

#[test]
fn any_other_layer_must_be_asked_for_even_among_namesakes() {
    let file = tmx(&[
        layer("A", "0,0,0,0,0,0"),
        layer("A", "1,0,0,0,0,0"),
        layer("R&amp;D", "0,1,0,0,0,0"),
    ]
    .concat());
    let layers = ["A #1", "A #2", "R&D"].map(String::from).to_vec();
    assert_eq!(read(&file), Err(ReadError::WhichLayer { asked: None, layers: layers.clone() }));
    assert_eq!(
        read_with(&file, Some("A"), None),
        Err(ReadError::WhichLayer { asked: Some("A".into()), layers })
    );
    assert_eq!(read_with(&file, Some("A #2"), None).unwrap().map, Map::drawn("*.. ..."));
    assert_eq!(read_with(&file, Some("r&d"), None).unwrap().map, Map::drawn(".*. ..."));
}

#[test]
fn a_full_layer_lists_its_tiles_and_takes_a_choice_of_them() {
    let file = tmx(&layer("A", "7,2,7,7,2147483650,9"));
    let tiles = [(2, 2), (7, 3), (9, 1)].map(|(id, cells)| TileUse { id, cells }).to_vec();
    let Err(ReadError::NoFloor(choice)) = read(&file) else { panic!("a full layer was read") };
    assert_eq!((choice.layer.as_str(), &choice.tiles), ("A", &tiles));
    assert_eq!(read_with(&file, None, Some("2,8-9")).unwrap().map, Map::drawn(".*. .**"));
    assert_eq!(read_with(&file, None, Some("4")).unwrap().warnings[0], Warning::NoWallTiles(tiles));
}

#[test]
fn objects_become_markers_in_the_cell_of_their_centre() {
    let objects = r#"<tileset firstgid="1"/><tileset firstgid="9" objectalignment="topleft"/>
        <group offsetx="10"><objectgroup>
          <object name="potter" x="-1" y="-1" width="10" height="10"/>
          <object class="Gnome" gid="1" x="10" y="10" width="10" height="10"/>
          <object type="Traal" gid="9" x="-10" y="10"/>
          <object name="Gem" gid="1" x="0" y="10" width="10" height="10" rotation="90"/>
          <object name="Gem" x="-5" y="5"/> <object name="Gem" x="1e300" y="5"/>
          <object name="Barrel" x="15" y="15"/>
        </objectgroup></group>"#;
    let read = read(&tmx(&(layer("A", "1,0,0,0,0,0") + objects))).unwrap();
    assert_eq!(read.map, Map::drawn("*PG Ts."));
    assert_eq!(
        read.warnings,
        [Warning::MisplacedMarkers { count: 2 }, Warning::DroppedObjects { count: 1 }]
    );
}

#[test]
fn shapes_of_an_object_layer_cover_cells() {
    let shapes = [
        ("<object x='0' y='0' width='20' height='10'/>", "**. ..."),
        ("<object x='30' y='0' width='20' height='10' rotation='90'/>", "..* ..*"),
        ("<object x='0' y='10' width='30' height='2'/>", "... ***"),
        ("<object x='0' y='0'><polygon points='0,0 22,0 0,22'/></object>", "**. *.."),
        ("<object x='5' y='5'><polyline points='0,0 0,10 10,10'/></object>", "*.. **."),
        ("<object x='10' y='-10' width='10' height='40'><ellipse/></object>", ".*. .*."),
    ];
    for (shape, walls) in shapes {
        let file = tmx(&format!(
            "{}<objectgroup name='Collision'>{shape}</objectgroup>",
            layer("Ground", "1,1,1,1,1,1")
        ));
        assert_eq!(read(&file).unwrap().map, Map::drawn(walls), "{shape}");
    }
}

#[test]
fn other_files_are_read_in_json_too_and_a_missing_one_is_named() {
    let file = tmx(&(layer("A", "1,0,0,0,0,0")
        + "<objectgroup><object template='t/gem.tj' x='15' y='15'/></objectgroup>"));
    let mut neighbours = |path: &std::path::Path| {
        Ok(Some(Vec::from(
            match &*path.to_str().unwrap().replace(std::path::MAIN_SEPARATOR, "/") {
                "t/gem.tj" => {
                    r#"{"object": {"gid": 3}, "tileset": {"firstgid": 1, "source": "set.tsj"}}"#
                }
                "t/set.tsj" => {
                    r#"{"objectalignment": "center", "tileoffset": {"x": 10}, "tiles": [{"id": 2, "class": "Gem"}]}"#
                }
                other => panic!("{other}"),
            },
        )))
    };
    let found =
        crate::formats::read_map_among(file.as_bytes(), &ReadOptions::default(), &mut neighbours)
            .unwrap();
    assert_eq!((found.map, found.warnings), (Map::drawn("*.. ..s"), vec![]));
    assert!(read(&file).unwrap().warnings.contains(&Warning::MissingFile("t/gem.tj".into())));
}

#[test]
fn an_export_comes_back_whole_and_without_warnings() {
    for map in ["*PGT. sSMB* .....", "*", "."].map(Map::drawn) {
        for file in [write_tmx(&map, Cast::CLASSIC), write_json(&map, Cast::CLASSIC)] {
            let read = read(&file).unwrap();
            assert_eq!((&read.map, read.warnings), (&map, vec![]));
        }
    }
}

#[test]
fn our_tiles_are_markers_when_stamped_or_painted_in_tiled() {
    let file = write_tmx(&Map::drawn("*.s"), Cast::CLASSIC)
        .replace(r#" name="Gem""#, "")
        .replace("1,0,0", "1,2,0");
    for walls in [None, Some("1")] {
        assert_eq!(read_with(&file, None, walls).unwrap().map, Map::drawn("*Ps"));
    }
}

#[test]
fn a_file_cut_off_anywhere_says_so() {
    let map = Map::drawn("*P .s");
    for file in [write_tmx(&map, Cast::CLASSIC), write_json(&map, Cast::CLASSIC)] {
        for end in 6..file.trim_end().len() {
            let error = read(&file[..end]).unwrap_err();
            assert!(matches!(error, ReadError::Tiled(TiledError::CutOff(_))), "{end}: {error:?}");
        }
    }
}

#[test]
fn each_fault_has_its_own_refusal() {
    let in_layer = |fault| TiledError::Layer { name: "A".into(), fault };
    let refusals = [
        ("<?xml version='1.0'?><svg/>".to_owned(), TiledError::NotAMap),
        (r#"{"name": "value"}"#.to_owned(), TiledError::NotAMap),
        ("[\n\"***\",\n\"* *\"\n]".to_owned(), TiledError::NotAMap),
        ("<tileset name='a'/>".to_owned(), TiledError::Tileset),
        (r#"{"type": "tileset"}"#.to_owned(), TiledError::Tileset),
        (
            "\n <map width='x'/>".to_owned(),
            TiledError::Attribute { place: TextPosition { line: 2, column: 2 }, name: "width" },
        ),
        (format!("\n```json\n{}\n```", json("")), TiledError::TextBefore { line: 3 }),
        (format!("My map\n{}", tmx("")), TiledError::TextBefore { line: 2 }),
        (
            r#"{"width": "3"}"#.to_owned(),
            TiledError::Syntax {
                place: TextPosition { line: 1, column: 13 },
                detail: r#"invalid type: string "3", expected a whole number from 0 up"#.into(),
            },
        ),
        (tmx(""), TiledError::NoTileLayer),
        (tmx(&layer("A", "1,0")), in_layer(LayerFault::WrongCount { found: 2, expected: 6 })),
        (tmx("<layer name='A'/>"), in_layer(LayerFault::WrongCount { found: 0, expected: 6 })),
        (tmx(&layer("A", "1,-1")), in_layer(LayerFault::NotAnId("-1".into()))),
        (base64_tmx("AAAA", "zlib"), in_layer(LayerFault::Damaged)),
        (base64_tmx("AAAA", "lzma"), in_layer(LayerFault::UnknownPacking("lzma".into()))),
        (infinite(&[]), in_layer(LayerFault::Empty)),
    ];
    for (file, error) in refusals {
        assert_eq!(read(&file), Err(error.into()), "{file}");
    }
}

#[test]
fn a_caption_that_looks_like_markup_is_still_a_caption() {
    for caption in ["<map 1>", "<!-- mine -->", "{Level 1}", "[draft]"] {
        let read = read(&format!("{caption}\n****\n*P *\n****\n")).unwrap();
        assert_eq!((read.map, read.warnings.len()), (Map::drawn("**** *P.* ****"), 1));
    }
}

#[test]
fn a_small_file_cannot_ask_for_much_memory() {
    let too_large = |width, height| ReadError::Size(SizeError { width, height });
    let refusals = [
        (tmx(&layer("A", "")).replace(r#""3""#, r#""3000000000""#), too_large(3_000_000_000, 2)),
        (
            infinite(&[(-2_000_000_000, 0, "1,0,0,0"), (2_000_000_000, 0, "1,0,0,0")]),
            too_large(4_000_000_001, 1),
        ),
        (infinite(&[(0, 0, "")]).replace(r#""2""#, r#""4294967296""#), ReadError::TooManyBytes),
        (base64_tmx(&packed(&vec![0; 65 << 20], "zlib"), "zlib"), ReadError::TooManyBytes),
        (tmx(&"<group>".repeat(100_000)), TiledError::TooDeep.into()),
        (json(&r#"{"layers":["#.repeat(100_000)), TiledError::TooDeep.into()),
        (json(&"{},".repeat(1_000_000)), TiledError::TooManyParts.into()),
    ];
    for (file, error) in refusals {
        assert_eq!(read(&file), Err(error));
    }
}
