use std::fmt;

use super::document::{DEEPEST, MOST_PARTS};
use crate::formats::Place;
use crate::formats::map_error::quoted;
use crate::i18n::t;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum TiledError {
    NotAMap,
    Tileset,
    TextBefore {
        line: usize,
    },
    CutOff(Place),
    /// `detail` is in the parser's own words.
    Syntax {
        place: Place,
        detail: String,
    },
    Attribute {
        place: Place,
        name: &'static str,
    },
    TooDeep,
    TooManyParts,
    NoTileLayer,
    Layer {
        name: String,
        fault: LayerFault,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum LayerFault {
    UnknownPacking(String),
    NotAnId(String),
    Damaged,
    WrongCount {
        found: usize,
        expected: usize,
    },
    /// In an infinite map, which then has no size.
    Empty,
}

impl fmt::Display for TiledError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::NotAMap => t!("tiled-not-a-map"),
            Self::Tileset => t!("tiled-tileset"),
            Self::TextBefore { line } => t!("tiled-text-before", line = *line),
            Self::CutOff(place) => t!("tiled-cut-off", place = place.to_string()),
            Self::Syntax { place, detail } => {
                t!("tiled-syntax", place = place.to_string(), detail = quoted(detail))
            }
            Self::Attribute { place, name } => {
                t!("tiled-attribute", place = place.to_string(), name = quoted(name))
            }
            Self::TooDeep => t!("tiled-too-deep", limit = DEEPEST),
            Self::TooManyParts => t!("tiled-too-many-parts", limit = MOST_PARTS),
            Self::NoTileLayer => t!("tiled-no-tile-layer"),
            Self::Layer { name, fault } => fault.worded(quoted(name)),
        })
    }
}

impl LayerFault {
    fn worded(&self, layer: String) -> String {
        match self {
            Self::UnknownPacking(name) => {
                t!("tiled-unknown-packing", layer = layer, name = quoted(name))
            }
            Self::NotAnId(text) => t!("tiled-not-an-id", layer = layer, text = quoted(text)),
            Self::Damaged => t!("tiled-damaged", layer = layer),
            Self::WrongCount { found, expected } => {
                t!("tiled-wrong-count", layer = layer, found = *found, expected = *expected)
            }
            Self::Empty => t!("tiled-empty-layer", layer = layer),
        }
    }
}
