//! Says which tile each symbol of a text map stands for.

use std::collections::BTreeMap;

use super::line_checks::is_space;
use super::row::{SymbolCounts, TextRow, symbol_counts};
use crate::engine::level::Cast;
use crate::engine::map::{Piece, Tile};
use crate::formats::Format;

/// The meanings of a text's symbols.
#[derive(Clone, Debug, Default)]
pub(super) struct Legend {
    /// The tiles of the symbols that were guessed or chosen. Others have their usual meanings.
    pub tiles: BTreeMap<char, Tile>,
    /// Whether the symbols of the puzzle pieces count, provided that the walls are `*`.
    pub has_puzzle_pieces: bool,
}

/// What a symbol stands for in one grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Meaning {
    Is(Tile),
    /// The exit of a maze. Its first occurrence is the parchment, and any others are floor.
    Goal,
    /// A ghost of Pacman. The first is the Gnome, the second is Traal, and any others are floor.
    Ghost,
    Unknown,
}

impl Meaning {
    /// Returns the tile for the symbol's first occurrence.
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
        Self::of(walls.into_iter().map(|wall| (wall, Tile::Wall)))
    }

    pub(super) fn of(tiles: impl IntoIterator<Item = (char, Tile)>) -> Self {
        Self { tiles: tiles.into_iter().collect(), has_puzzle_pieces: false }
    }

    pub(super) fn is_wall(&self, symbol: char) -> bool {
        self.tiles.get(&symbol) == Some(&Tile::Wall)
    }

    pub(super) fn format(&self) -> Format {
        match () {
            () if self.is_wall('*') => Format::Text,
            () if self.is_wall('%') => Format::Pacman,
            () => Format::AsciiMaze,
        }
    }

    /// Returns the tile that the symbol stands for, without regard to what else the grid holds.
    pub(super) fn tile(&self, symbol: char) -> Option<Tile> {
        self.tiles.get(&symbol).copied().or(match symbol {
            _ if is_space(symbol) => Some(Tile::Floor),
            'o' if self.is_wall('%') => Some(Tile::Gem),
            'E' if !self.is_wall('*') => Some(Tile::Parchment),
            'p' | 'Ρ' => Some(Tile::Potter),
            't' | 'Τ' => Some(Tile::Traal),
            'm' | 'Μ' => Some(Tile::Market),
            'b' | 'Β' => Some(Tile::Battle),
            'g' => Some(Tile::Gnome),
            '*' => None,
            _ => Tile::from_symbol(symbol).filter(|tile| {
                !tile.is_puzzle_piece() || self.has_puzzle_pieces && self.is_wall('*')
            }),
        })
    }

    /// Tells whether the symbol stands for a puzzle piece only because that is its usual meaning.
    pub(super) fn implies_puzzle_piece(&self, symbol: char) -> bool {
        !self.tiles.contains_key(&symbol) && self.tile(symbol).is_some_and(Tile::is_puzzle_piece)
    }

    /// Gives the meaning of each symbol in one grid, where a letter's meaning may depend on which
    /// other letters are drawn.
    pub(super) fn meanings(&self, rows: &[TextRow]) -> BTreeMap<char, Meaning> {
        let symbol_counts = symbol_counts(rows);
        let usual =
            |symbol: char| (symbol, self.tile(symbol).map_or(Meaning::Unknown, Meaning::Is));
        let mut meanings =
            BTreeMap::from_iter(symbol_counts.keys().copied().chain([' ']).map(usual));
        let mut changes = if self.is_wall('*') {
            Vec::new()
        } else {
            self.start_and_goal_letters(rows, &symbol_counts)
        };
        if self.format() == Format::Pacman {
            changes.splice(..0, pacman_meanings(&symbol_counts));
        }
        meanings.extend(changes.into_iter().filter(|(symbol, _)| {
            symbol_counts.contains_key(symbol) && !self.tiles.contains_key(symbol)
        }));
        meanings
    }

    /// Finds the letters that other people's mazes use for the start and the goal, such as `S` and
    /// `E`, or `A` and `B`.
    fn start_and_goal_letters(
        &self,
        rows: &[TextRow],
        symbol_counts: &SymbolCounts,
    ) -> Vec<(char, Meaning)> {
        let has =
            |letter: &char| symbol_counts.contains_key(letter) && !self.tiles.contains_key(letter);
        if symbol_counts.keys().any(|symbol| self.tile(*symbol) == Some(Tile::Potter)) {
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
                .find(|row| row.symbol_counts.iter().any(|it| is_goal(&it.0)))?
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

/// Gives the meanings that are special to a Pacman layout: its ghosts, and its dots if they are few
/// enough to be gems.
fn pacman_meanings(symbol_counts: &SymbolCounts) -> Vec<(char, Meaning)> {
    let food: usize = ['.', 'o'].iter().filter_map(|symbol| symbol_counts.get(symbol)).sum();
    let dots = (food <= Cast::CLASSIC.count(Piece::Gem)).then_some(('.', Meaning::Is(Tile::Gem)));
    "G1234".chars().map(|ghost| (ghost, Meaning::Ghost)).chain(dots).collect()
}
