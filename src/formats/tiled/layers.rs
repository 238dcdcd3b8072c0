//! Picks the layer that holds the walls.

use std::collections::BTreeMap;

use super::TiledError;
use super::document::{ObjectLayer, TileLayer};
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

/// Gives each layer the label by which the user chooses it: its name, with a number if that is
/// blank or shared. An object layer's name never changes a tile layer's label.
pub(crate) fn labels(tiles: &[TileLayer], shapes: &[&ObjectLayer]) -> Vec<String> {
    let (mut uses, mut labels) = (BTreeMap::new(), Vec::new());
    for names in [
        Vec::from_iter(tiles.iter().map(|it| it.name.trim())),
        Vec::from_iter(shapes.iter().map(|it| it.name.trim())),
    ] {
        names.iter().for_each(|name| *uses.entry(*name).or_insert(0) += 1);
        for name in names {
            let number = labels.len() + 1;
            labels.push(match name {
                "" => format!("#{number}"),
                _ if uses[name] > 1 => format!("{name} #{number}"),
                _ => name.to_owned(),
            });
        }
    }
    labels
}

/// Returns the index of the layer that was asked for, or else of the only one that is likely to
/// hold the walls. The first `tiles` of the labels belong to tile layers, which are preferred.
pub(crate) fn choose(
    labels: &[String],
    tiles: usize,
    asked: Option<&str>,
) -> Result<usize, ReadError> {
    let only = |among: usize, fits: &dyn Fn(&str) -> bool| {
        let mut fitting = (0..among).filter(|index| fits(&labels[*index]));
        fitting.next().filter(|_| fitting.next().is_none())
    };
    let likely = |among| only(among, &is_wall_word).or_else(|| only(among, &is_named_like_walls));
    let all = labels.len();
    let chosen = match asked.map(str::trim) {
        _ if labels.is_empty() => return Err(TiledError::NoTileLayer.into()),
        Some(asked) => only(all, &|label| label == asked)
            .or_else(|| only(all, &|label| label.to_lowercase() == asked.to_lowercase())),
        None => likely(tiles).or_else(|| likely(all)).or((tiles == 1 || all == 1).then_some(0)),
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
