//! Says which tile each symbol of a text map stands for.

use std::collections::BTreeMap;

use super::line_checks::is_space;
use crate::engine::map::Tile;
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
    /// A ghost of Pacman. The first is the Gnome, the second is Traal, and any others are floor.
    Ghost,
    Unknown,
}

impl Meaning {
    /// Returns the tile for the symbol's first occurrence.
    pub(super) fn first_tile(self) -> Tile {
        match self {
            Self::Is(tile) => tile,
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

    /// Returns the tile that the symbol may stand for, without regard to what else the grid holds.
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
            '?' => self.is_wall('*').then_some(Tile::Event),
            _ => Tile::from_symbol(symbol).filter(|tile| {
                !tile.is_puzzle_piece() || self.has_puzzle_pieces && self.is_wall('*')
            }),
        })
    }

    /// Tells whether the symbol stands for a puzzle piece or an event only because that is its usual
    /// meaning. Such symbols are common in captions too.
    pub(super) fn is_doubtful(&self, symbol: char) -> bool {
        let is_doubtful = |tile: Tile| tile.is_puzzle_piece() || tile == Tile::Event;
        !self.tiles.contains_key(&symbol) && self.tile(symbol).is_some_and(is_doubtful)
    }
}
