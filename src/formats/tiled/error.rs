use crate::formats::Place;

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
