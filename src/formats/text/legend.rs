//! What each character means in the formats that draw one character a cell.

use crate::engine::level::Cast;
use crate::engine::map::Tile;
use crate::formats::encoding::Line;
use crate::formats::{Format, Warning};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Dialect {
    Stars,
    Blocks,
    Strokes,
    Pacman,
}

/// A character's meaning before the whole map is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Glyph {
    Tile(Tile),
    Space,
    Dot,
    Start,
    Exit,
    Ghost,
    Unknown,
}

pub(crate) fn is_space(c: char) -> bool {
    matches!(c, ' ' | '\u{a0}' | '\u{2007}' | '\u{202f}')
}

/// The characters of `text` with their counts; one that isn't ASCII may come more than once.
/// Judging a character once, not once for each cell, keeps a huge map quick.
pub(crate) fn census(text: &str) -> impl Iterator<Item = (char, usize)> {
    let mut counts = [0_usize; 256];
    text.bytes().for_each(|byte| counts[usize::from(byte)] += 1);
    let ascii = ('\0'..='\x7f').zip(counts).filter(|(_, count)| *count > 0);
    let others = if text.is_ascii() { "" } else { text }.chars().filter(|c| !c.is_ascii());
    ascii.chain(others.map(|c| (c, 1)))
}

impl Dialect {
    /// A tie goes to the first.
    pub(crate) const ALL: [Self; 4] = [Self::Stars, Self::Blocks, Self::Strokes, Self::Pacman];

    pub(crate) fn with_wall(c: char) -> Option<Self> {
        match c {
            '*' => Some(Self::Stars),
            '#' | '█' => Some(Self::Blocks),
            '+' | '-' | '|' => Some(Self::Strokes),
            '%' => Some(Self::Pacman),
            _ => None,
        }
    }

    pub(crate) fn format(self) -> Format {
        match self {
            Self::Stars => Format::Text,
            Self::Blocks | Self::Strokes => Format::AsciiMaze,
            Self::Pacman => Format::Pacman,
        }
    }

    pub(crate) fn glyph(self, c: char) -> Glyph {
        Glyph::Tile(match (self, c) {
            _ if Self::with_wall(c) == Some(self) => Tile::Wall,
            _ if is_space(c) => return Glyph::Space,
            (_, '.') => return Glyph::Dot,
            // The last of each kind is the Greek capital that looks the same.
            (_, 'P' | 'p' | 'Ρ') => Tile::Potter,
            (Self::Pacman, 'G' | '1'..='4') => return Glyph::Ghost,
            (Self::Pacman, 'o') => Tile::Gem,
            (Self::Pacman, _) => return Glyph::Unknown,
            (Self::Blocks | Self::Strokes, 'S') => return Glyph::Start,
            (Self::Blocks | Self::Strokes, 'E') => return Glyph::Exit,
            (_, 'G' | 'g') => Tile::Gnome,
            (_, 'T' | 't' | 'Τ') => Tile::Traal,
            (_, 'M' | 'm' | 'Μ') => Tile::Market,
            (_, 'B' | 'b' | 'Β') => Tile::Battle,
            (_, 's') => Tile::Gem,
            (_, 'S') => Tile::Parchment,
            _ => return Glyph::Unknown,
        })
    }
}

/// Settles the glyphs whose tile depends on what else the map holds.
pub(crate) struct Legend {
    has_potter: bool,
    dots_are_gems: bool,
    dropped_dots: usize,
    ghosts: usize,
}

impl Legend {
    pub(crate) fn new(dialect: Dialect, rows: &[Line]) -> Self {
        let count = |wanted| -> usize {
            let characters = rows.iter().flat_map(|row| census(row.text));
            characters.filter(|(c, _)| dialect.glyph(*c) == wanted).map(|(_, count)| count).sum()
        };
        let dots = if dialect == Dialect::Pacman { count(Glyph::Dot) } else { 0 };
        let dots_are_gems =
            dots > 0 && dots + count(Glyph::Tile(Tile::Gem)) <= Cast::CLASSIC.count(Tile::Gem);
        Self {
            has_potter: dialect.format() == Format::AsciiMaze
                && count(Glyph::Tile(Tile::Potter)) > 0,
            dots_are_gems,
            dropped_dots: if dots_are_gems { 0 } else { dots },
            ghosts: 0,
        }
    }

    /// Call it for each cell in reading order.
    pub(crate) fn tile(&mut self, glyph: Glyph) -> Option<Tile> {
        Some(match glyph {
            Glyph::Tile(tile) => tile,
            Glyph::Dot if self.dots_are_gems => Tile::Gem,
            Glyph::Space | Glyph::Dot => Tile::Floor,
            Glyph::Start if self.has_potter => Tile::Parchment,
            Glyph::Start => Tile::Potter,
            Glyph::Exit if !self.has_potter => Tile::Parchment,
            Glyph::Ghost => {
                self.ghosts += 1;
                *[Tile::Gnome, Tile::Traal].get(self.ghosts - 1).unwrap_or(&Tile::Floor)
            }
            Glyph::Exit | Glyph::Unknown => return None,
        })
    }

    pub(crate) fn dropped(&self) -> impl Iterator<Item = Warning> {
        let (dots, ghosts) = (self.dropped_dots, self.ghosts.saturating_sub(2));
        let dots = (dots > 0).then_some(Warning::DroppedDots { count: dots });
        dots.into_iter().chain((ghosts > 0).then_some(Warning::DroppedGhosts { count: ghosts }))
    }
}
