//! Picks the tile layer that holds the walls.

use std::collections::BTreeMap;

use super::TiledError;
use super::document::TileLayer;
use crate::formats::ReadError;

const WALL_WORDS: [&str; 9] = [
    "wall",
    "walls",
    "collision",
    "collisions",
    "collider",
    "colliders",
    "τοίχος",
    "τοίχοι",
    "τοιχοι",
];

/// What each layer is called in a choice: its name, with a number if that is blank or shared.
pub(crate) fn labels(layers: &[TileLayer]) -> Vec<String> {
    let mut uses = BTreeMap::new();
    layers.iter().for_each(|layer| *uses.entry(layer.name.trim()).or_insert(0) += 1);
    let label = |(number, layer): (usize, &TileLayer)| match layer.name.trim() {
        "" => format!("#{number}"),
        name if uses[name] > 1 => format!("{name} #{number}"),
        name => name.to_owned(),
    };
    (1..).zip(layers).map(label).collect()
}

/// The index of the layer that was asked for, or else of the only likely one.
pub(crate) fn choose(labels: &[String], asked: Option<&str>) -> Result<usize, ReadError> {
    let only = |fits: &dyn Fn(&str) -> bool| {
        let mut fitting = (0..labels.len()).filter(|index| fits(&labels[*index]));
        fitting.next().filter(|_| fitting.next().is_none())
    };
    let chosen = match asked.map(str::trim) {
        _ if labels.is_empty() => return Err(TiledError::NoTileLayer.into()),
        Some(asked) => only(&|label| label == asked)
            .or_else(|| only(&|label| label.to_lowercase() == asked.to_lowercase())),
        None if labels.len() == 1 => Some(0),
        None => only(&is_wall_word).or_else(|| only(&is_named_like_walls)),
    };
    chosen.ok_or_else(|| ReadError::WhichLayer {
        asked: asked.map(String::from),
        layers: labels.to_vec(),
    })
}

fn is_wall_word(word: &str) -> bool {
    WALL_WORDS.contains(&word.to_lowercase().as_str())
}

pub(crate) fn is_named_like_walls(label: &str) -> bool {
    spaced(label).split(' ').any(is_wall_word)
}

/// Parts the words of `inner_walls2` or `CollisionLayer` with spaces.
fn spaced(name: &str) -> String {
    let mut words = String::new();
    for c in name.chars() {
        if c.is_uppercase() && words.ends_with(char::is_lowercase) {
            words.push(' ');
        }
        words.push(if c.is_alphabetic() { c } else { ' ' });
    }
    words
}
