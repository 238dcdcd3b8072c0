//! The looks and the shapes of an expedition's floors.

use serde::Deserialize;

/// One entry of `looks.toml`.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct LookEntry {
    pub id: String,
    /// The floor of a run that the seed may give it to, from 1.
    pub depth: usize,
    /// Its red, green and blue.
    pub colour: [u8; 3],
    pub boss: String,
    /// The ids of its monsters. If there are none, it has all that are met down to its depth.
    #[serde(default)]
    pub monsters: Vec<String>,
}

/// One entry of `shapes.toml`, which explains the symbols.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct FloorShape {
    pub rows: String,
}
