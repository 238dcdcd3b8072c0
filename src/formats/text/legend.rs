//! What each symbol of a grid means.

use std::collections::BTreeMap;

use super::looks::is_space;
use super::row::{Census, Row, census};
use crate::engine::level::Cast;
use crate::engine::map::{Piece, Tile};
use crate::formats::Format;

/// The symbols that were guessed or chosen. The others have their usual meanings.
#[derive(Clone, Debug, Default)]
pub(super) struct Legend(pub BTreeMap<char, Tile>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Meaning {
    Is(Tile),
    /// The first is the parchment, and the others are floor.
    Goal,
    /// The Gnome, then Traal, then floor.
    Ghost,
    Unknown,
}

impl Meaning {
    pub(super) fn first_tile(self) -> Tile {
        match self {
            Self::Is(tile) => tile,
            Self::Goal => Tile::Parchment,
            Self::Ghost => Tile::Gnome,
            Self::Unknown => Tile::Floor,
        }
    }
}

impl Legend {
    pub(super) fn of_walls(walls: impl IntoIterator<Item = char>) -> Self {
        Self(walls.into_iter().map(|wall| (wall, Tile::Wall)).collect())
    }

    pub(super) fn is_wall(&self, symbol: char) -> bool {
        self.0.get(&symbol) == Some(&Tile::Wall)
    }

    pub(super) fn format(&self) -> Format {
        match () {
            () if self.is_wall('*') => Format::Text,
            () if self.is_wall('%') => Format::Pacman,
            () => Format::AsciiMaze,
        }
    }

    /// Whatever else the grid holds.
    pub(super) fn tile(&self, symbol: char) -> Option<Tile> {
        self.0.get(&symbol).copied().or(match symbol {
            _ if is_space(symbol) => Some(Tile::Floor),
            'o' if self.is_wall('%') => Some(Tile::Gem),
            'E' if !self.is_wall('*') => Some(Tile::Parchment),
            'p' | 'Ρ' => Some(Tile::Potter),
            't' | 'Τ' => Some(Tile::Traal),
            'm' | 'Μ' => Some(Tile::Market),
            'b' | 'Β' => Some(Tile::Battle),
            'g' => Some(Tile::Gnome),
            '*' => None,
            _ => Tile::from_symbol(symbol),
        })
    }

    /// Of the symbols in one grid, where a letter's meaning depends on which others are drawn.
    pub(super) fn meanings(&self, rows: &[Row]) -> BTreeMap<char, Meaning> {
        let census = census(rows);
        let usual =
            |symbol: char| (symbol, self.tile(symbol).map_or(Meaning::Unknown, Meaning::Is));
        let mut meanings = BTreeMap::from_iter(census.keys().copied().chain([' ']).map(usual));
        let mut changes = if self.is_wall('*') { Vec::new() } else { self.letters(rows, &census) };
        if self.format() == Format::Pacman {
            changes.splice(..0, pacman(&census));
        }
        meanings.extend(
            changes
                .into_iter()
                .filter(|(symbol, _)| census.contains_key(symbol) && !self.0.contains_key(symbol)),
        );
        meanings
    }

    /// Starts and goals.
    fn letters(&self, rows: &[Row], census: &Census) -> Vec<(char, Meaning)> {
        let has = |letter: &char| census.contains_key(letter) && !self.0.contains_key(letter);
        if census.keys().any(|symbol| self.tile(*symbol) == Some(Tile::Potter)) {
            return vec![
                ('C', Meaning::Is(Tile::Gem)),
                ('E', if has(&'S') { Meaning::Unknown } else { Meaning::Goal }),
            ];
        }
        let Some(start) = ['S', 'A'].into_iter().find(has) else {
            return vec![('E', Meaning::Goal)];
        };
        let is_goal = |letter: &char| matches!(letter, 'G' | 'B') && has(letter);
        let other_goal = (!['E', 's', 'T'].iter().any(has)).then(|| {
            rows.iter()
                .find(|row| row.census.iter().any(|it| is_goal(&it.0)))?
                .cells
                .chars()
                .find(is_goal)
        });
        vec![
            (start, Meaning::Is(Tile::Potter)),
            (other_goal.flatten().unwrap_or('E'), Meaning::Goal),
        ]
    }
}

fn pacman(census: &Census) -> Vec<(char, Meaning)> {
    let food: usize = ['.', 'o'].iter().filter_map(|symbol| census.get(symbol)).sum();
    let dots = (food <= Cast::CLASSIC.count(Piece::Gem)).then_some(('.', Meaning::Is(Tile::Gem)));
    "G1234".chars().map(|ghost| (ghost, Meaning::Ghost)).chain(dots).collect()
}
