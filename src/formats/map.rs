//! Tells a map's format from its content, and hands it to that format's reader or writer.

use std::path::Path;

use super::encoding::Decoded;
use super::tiled::Neighbours;
use super::{
    Format, MAX_FILE_BYTES, ReadError, ReadMap, ReadOptions, Warning, Written, moving_ai, pack,
    picture, text, tiled,
};
use crate::engine::level::{Cast, Level};
use crate::engine::map::Map;
use crate::engine::pack::{AnyLevel, LevelSpec, Pack};

/// The map formats that are recognised only to be refused by name, each with a text that its files
/// have near their start.
const UNSUPPORTED_FORMATS: [(&str, &str); 4] = [
    ("LDtk", "\"LDtk"),
    ("Ogmo Editor", "\"ogmoVersion\""),
    ("Godot", "[gd_scene "),
    ("Unity", "%TAG !u!"),
];

/// Reads a map of any format, without access to other files that it may refer to.
pub(crate) fn read_map(bytes: &[u8], options: &ReadOptions) -> Result<ReadMap, ReadError> {
    read_map_among(bytes, options, &mut |_| Ok(None))
}

/// Reads a map of any format. `neighbours` supplies the files that a Tiled map refers to, such as
/// its tilesets.
pub(crate) fn read_map_among(
    bytes: &[u8],
    options: &ReadOptions,
    neighbours: Neighbours,
) -> Result<ReadMap, ReadError> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(ReadError::TooManyBytes);
    }
    if picture::is_readable(bytes) {
        return picture::read(bytes, options.picture);
    }
    let file = Decoded::new(bytes)?;
    if pack::is_pack(file.text()) {
        let (pack, warnings) = pack::read(file.text()).map_err(ReadError::Pack)?;
        let first = ReadMap::imported(Map::clone(&pack.levels[0].map), Format::Pack, warnings);
        return Ok(ReadMap { pack: Some(pack.into()), ..first });
    }
    let head = &file.text()[..file.text().floor_char_boundary(1000)];
    if let Some((name, _)) = UNSUPPORTED_FORMATS
        .into_iter()
        .find(|(_, signature)| head.contains(signature) && !head.contains("tilewidth"))
    {
        return Err(ReadError::Foreign(name));
    }
    tiled::read(file.text(), options, neighbours).unwrap_or_else(|| {
        match moving_ai::find_header(file.text()) {
            Some(caption_lines) => moving_ai::read(file.text(), caption_lines),
            None => read_grids(&file, options),
        }
    })
}

/// Reads a text map. If the text holds several maps, they become the levels of a pack.
fn read_grids(file: &Decoded, options: &ReadOptions) -> Result<ReadMap, ReadError> {
    let (first, several) = text::read(file, options)?;
    let levels = Vec::from_iter(
        several
            .into_iter()
            .map(|(title, map)| LevelSpec::of(&title, options.cast_choice.level(map, None))),
    );
    Ok(ReadMap { pack: (!levels.is_empty()).then(|| Pack::of(levels).into()), ..first })
}

/// Reads a part of a map from the clipboard's text. Whatever `map_text` wrote comes back unchanged,
/// even if it is a single row or all floor.
pub(crate) fn read_fragment(text: &str) -> Result<Map, ReadError> {
    read_map(text.as_bytes(), &ReadOptions::default()).map(|read| read.map)
}

/// A format that maps are written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Export {
    Text,
    /// A text map without pieces, which the original terminal game can read.
    WallsOnly,
    MovingAi,
    TiledXml,
    TiledJson,
    Png,
    Pack,
}

impl Format {
    /// Returns the format in which a file that was read as this format is written from scratch.
    pub(crate) fn export(self) -> Export {
        match self {
            Self::Text | Self::AsciiMaze | Self::Pacman => Export::Text,
            Self::MovingAi => Export::MovingAi,
            Self::TiledXml => Export::TiledXml,
            Self::TiledJson => Export::TiledJson,
            Self::Pack => Export::Pack,
            Self::Picture => Export::Png,
        }
    }
}

/// The error for an extension that names no map format. It holds the extension with its dot.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) struct UnknownExtension(pub String);

impl Export {
    /// Returns the format that a file's extension names. A file without an extension is a text map.
    pub(crate) fn of_path(path: &Path) -> Result<Self, UnknownExtension> {
        let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        match extension.as_str() {
            "" | "txt" => Ok(Self::Text),
            "map" => Ok(Self::MovingAi),
            "tmx" => Ok(Self::TiledXml),
            "tmj" | "json" => Ok(Self::TiledJson),
            "png" => Ok(Self::Png),
            pack::EXTENSION => Ok(Self::Pack),
            _ => Err(UnknownExtension(format!(".{extension}"))),
        }
    }

    pub(crate) fn write(self, map: &Map, cast: Cast) -> Written {
        let lossless = |bytes| Written { bytes, warnings: Vec::new() };
        let mut written = match self {
            Self::WallsOnly => text::write_walls_only(map),
            Self::MovingAi => moving_ai::write(map),
            Self::Text => text::write(map),
            Self::TiledXml => lossless(tiled::write_tmx(map, cast).into_bytes()),
            Self::TiledJson => lossless(tiled::write_json(map, cast).into_bytes()),
            Self::Png => lossless(picture::png(map)),
            Self::Pack => lossless(
                Pack::of([LevelSpec::of("", Level { map: map.clone().into(), cast })])
                    .write()
                    .into_bytes(),
            ),
        };
        written.warnings.extend(self.other_cast(map, cast).map(Warning::DroppedCast));
        written
    }

    /// Returns whether `bytes` are exactly what this format writes for the map, apart from line
    /// endings.
    pub(crate) fn writes(self, map: &Map, cast: Cast, bytes: &[u8]) -> bool {
        let ours = self.write(map, cast).bytes;
        String::from_utf8_lossy(bytes).lines().eq(String::from_utf8_lossy(&ours).lines())
    }

    /// Returns whether a level that is written in this format and read again loses its seed, title
    /// and other keys. Our pictures can't be read again, so it doesn't count.
    pub(crate) fn drops_keys(self) -> bool {
        !matches!(self, Self::Pack | Self::Png)
    }

    /// Returns warnings for the seed and the other keys of a pack's level that this format can't
    /// hold.
    pub(crate) fn lost_keys(self, level: &AnyLevel) -> Vec<Warning> {
        if level.in_pack().is_none() || !self.drops_keys() {
            return Vec::new();
        }
        let keys = level.spec().descriptive_keys();
        let other_keys = (!keys.is_empty()).then_some(Warning::DroppedKeys(keys));
        level.spec().seed.map(Warning::DroppedSeed).into_iter().chain(other_keys).collect()
    }

    /// Returns the cast that the map would be read back with, if this format can't hold `cast`.
    pub(crate) fn other_cast(self, map: &Map, cast: Cast) -> Option<Cast> {
        let read_back = match self {
            Self::Text => Cast::implied_by(map),
            Self::WallsOnly | Self::MovingAi => Cast::CLASSIC,
            Self::TiledXml | Self::TiledJson | Self::Png | Self::Pack => cast,
        };
        (read_back != cast).then_some(read_back)
    }

    /// Returns the name and the content of a file that must lie beside the export, which for Tiled
    /// is the tileset's image.
    pub(crate) fn companion(self, map: &Map) -> Option<(String, Vec<u8>)> {
        matches!(self, Self::TiledXml | Self::TiledJson).then(|| tiled::tileset_image(map))
    }
}
