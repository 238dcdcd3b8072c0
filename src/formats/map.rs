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

/// Formats that we know of and don't read, each with what its files hold near their start.
const FOREIGN: [(&str, &str); 4] = [
    ("LDtk", "\"LDtk"),
    ("Ogmo Editor", "\"ogmoVersion\""),
    ("Godot", "[gd_scene "),
    ("Unity", "%TAG !u!"),
];

/// With no other file at hand.
pub(crate) fn read_map(bytes: &[u8], options: &ReadOptions) -> Result<ReadMap, ReadError> {
    read_map_among(bytes, options, &mut |_| Ok(None))
}

pub(crate) fn read_map_among(
    bytes: &[u8],
    options: &ReadOptions,
    neighbours: Neighbours,
) -> Result<ReadMap, ReadError> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(ReadError::TooManyBytes);
    }
    let file = Decoded::new(bytes)?;
    if pack::is_pack(file.text()) {
        let (pack, warnings) = pack::read(file.text()).map_err(ReadError::Pack)?;
        let first = ReadMap::imported(Map::clone(&pack.levels[0].map), Format::Pack, warnings);
        return Ok(ReadMap { pack: Some(pack.into()), ..first });
    }
    let head = &file.text()[..file.text().floor_char_boundary(1000)];
    if let Some((name, _)) =
        FOREIGN.into_iter().find(|(_, sign)| head.contains(sign) && !head.contains("tilewidth"))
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

/// Several are a pack.
fn read_grids(file: &Decoded, options: &ReadOptions) -> Result<ReadMap, ReadError> {
    let (first, several) = text::read(file, options)?;
    let levels = Vec::from_iter(
        several
            .into_iter()
            .map(|(title, map)| LevelSpec::of(&title, options.casting.level(map, None))),
    );
    Ok(ReadMap { pack: (!levels.is_empty()).then(|| Pack::of(levels).into()), ..first })
}

/// Reads the clipboard. Any piece of a map that `map_text` wrote comes back as it was, be it
/// one row or all floor.
pub(crate) fn read_fragment(text: &str) -> Result<Map, ReadError> {
    read_map(text.as_bytes(), &ReadOptions::default()).map(|read| read.map)
}

/// A form that maps are written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Export {
    Text,
    /// For the original terminal game.
    WallsOnly,
    MovingAi,
    TiledXml,
    TiledJson,
    Png,
    Pack,
}

impl Format {
    /// The form in which a file of this format is written anew.
    pub(crate) fn export(self) -> Export {
        match self {
            Self::Text | Self::AsciiMaze | Self::Pacman => Export::Text,
            Self::MovingAi => Export::MovingAi,
            Self::TiledXml => Export::TiledXml,
            Self::TiledJson => Export::TiledJson,
            Self::Pack => Export::Pack,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) struct UnknownExtension(pub String);

impl Export {
    /// The form that a file's extension names. Without one, it is the text map.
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
        let whole = |bytes| Written { bytes, warnings: Vec::new() };
        let mut written = match self {
            Self::WallsOnly => text::write_walls_only(map),
            Self::MovingAi => moving_ai::write(map),
            Self::Text => whole(text::map_text(map).into_bytes()),
            Self::TiledXml => whole(tiled::write_tmx(map, cast).into_bytes()),
            Self::TiledJson => whole(tiled::write_json(map, cast).into_bytes()),
            Self::Png => whole(picture::png(map)),
            Self::Pack => whole(
                Pack::of([LevelSpec::of("", Level { map: map.clone().into(), cast })])
                    .write()
                    .into_bytes(),
            ),
        };
        written.warnings.extend(self.drops(cast).then_some(Warning::DroppedCast));
        written
    }

    /// Whether `bytes` are the lines that this form gives the map, whatever their line ends.
    pub(crate) fn writes(self, map: &Map, cast: Cast, bytes: &[u8]) -> bool {
        let ours = self.write(map, cast).bytes;
        String::from_utf8_lossy(bytes).lines().eq(String::from_utf8_lossy(&ours).lines())
    }

    /// Whether a level comes back from this form without its seed, title and other keys. A picture
    /// never comes back.
    pub(crate) fn drops_keys(self) -> bool {
        !matches!(self, Self::Pack | Self::Png)
    }

    /// What this form has no place for, of all that a level has beside its map and its cast.
    pub(crate) fn lost_keys(self, level: &AnyLevel) -> Vec<Warning> {
        if level.in_pack().is_none() || !self.drops_keys() {
            return Vec::new();
        }
        let keys = level.spec().descriptive_keys();
        let other_keys = (!keys.is_empty()).then_some(Warning::DroppedKeys(keys));
        level.spec().seed.map(Warning::DroppedSeed).into_iter().chain(other_keys).collect()
    }

    /// Whether the map would then play with another cast.
    pub(crate) fn drops(self, cast: Cast) -> bool {
        matches!(self, Self::Text | Self::WallsOnly | Self::MovingAi) && !cast.is_classic()
    }

    /// The name and the content of a file that the export needs beside it.
    pub(crate) fn companion(self, map: &Map) -> Option<(String, Vec<u8>)> {
        matches!(self, Self::TiledXml | Self::TiledJson).then(|| tiled::tileset_image(map))
    }
}
