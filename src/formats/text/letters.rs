//! Says what the letters of a maze stand for where its walls are not `*`. Other games use the same
//! letters for other things, so our monsters and sites count only in a grid that is ours throughout.

use std::collections::BTreeMap;

use super::legend::{Legend, Meaning};
use super::row::{SymbolCounts, TextRow, symbol_counts};
use crate::engine::level::Cast;
use crate::engine::map::{Piece, Tile};
use crate::formats::Format;

impl Legend {
    /// Gives the meaning of each symbol in one grid. Unless the walls are `*`, a letter's meaning
    /// depends on which other letters are drawn.
    pub(super) fn meanings(&self, rows: &[TextRow]) -> BTreeMap<char, Meaning> {
        let counts = symbol_counts(rows);
        let usual =
            |symbol: char| (symbol, self.tile(symbol).map_or(Meaning::Unknown, Meaning::Is));
        let mut meanings = BTreeMap::from_iter(counts.keys().copied().chain([' ']).map(usual));
        if !self.is_wall('*') {
            meanings.extend(of_letters(self, &counts));
        }
        meanings
    }
}

/// Returns the meaning of each symbol that `legend` leaves open. It is `Unknown` for one that isn't
/// clear, and if there is any such, so it is for every monster and site.
fn of_letters(legend: &Legend, counts: &SymbolCounts) -> BTreeMap<char, Meaning> {
    let count =
        |letter: &char| counts.get(letter).copied().filter(|_| !legend.tiles.contains_key(letter));
    let drawn = |letters: &str| Vec::from_iter(letters.chars().filter(|it| count(it).is_some()));
    let is_chosen =
        |tile| legend.tiles.iter().any(|(it, to)| *to == tile && counts.contains_key(it));
    let has_potter = is_chosen(Tile::Potter) || !drawn("PΡ").is_empty();
    let start = drawn(if has_potter { "PΡ" } else { "SA" }).first().copied();
    let goals = match start {
        _ if is_chosen(Tile::Parchment) => Vec::new(),
        _ if has_potter => drawn("SE"),
        Some(_) if drawn("EsT").is_empty() => drawn("GB"),
        _ => drawn("E"),
    };
    let gem = if has_potter && count(&'C').is_some() { 'C' } else { 's' };

    let mut clear = BTreeMap::from_iter(
        [
            start.map(|start| (start, Tile::Potter)),
            goals.first().filter(|_| goals.len() == 1).map(|goal| (*goal, Tile::Parchment)),
            Some((gem, Tile::Gem)),
        ]
        .into_iter()
        .flatten()
        .map(|(letter, tile)| (letter, Meaning::Is(tile))),
    );
    let mut ours = BTreeMap::new();
    if gem == 's' && (has_potter || start.is_none()) {
        let letters = "GTΤMΜBΒH".chars();
        ours.extend(letters.filter_map(|it| Some((it, Meaning::Is(legend.tile(it)?)))));
    }
    if legend.format() == Format::Pacman && (has_potter || start.is_none()) {
        let food: usize = ['.', 'o'].iter().filter_map(count).sum();
        clear.insert('o', Meaning::Is(Tile::Gem));
        clear.extend(
            (food <= Cast::CLASSIC.count(Piece::Gem)).then_some(('.', Meaning::Is(Tile::Gem))),
        );
        ours.extend("G1234".chars().map(|ghost| (ghost, Meaning::Ghost)));
    }

    let fits = |letter: &char, meaning: &mut Meaning| match (count(letter), meaning) {
        (Some(count), Meaning::Is(tile)) => tile.limit().is_none_or(|limit| count <= limit),
        (count, _) => count.is_some(),
    };
    clear.retain(fits);
    ours.retain(fits);
    let open =
        counts.keys().filter(|it| count(it).is_some() && legend.tile(**it) != Some(Tile::Floor));
    if open.clone().all(|letter| clear.contains_key(letter) || ours.contains_key(letter)) {
        clear.extend(ours);
    }
    open.map(|letter| (*letter, Meaning::Unknown)).chain(clear).collect()
}
