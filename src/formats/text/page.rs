//! Finds the map among a file's lines: its dialect, and which lines are rows and which a caption.

use std::collections::BTreeSet;

use super::legend::{Dialect, Glyph, census};
use crate::engine::map::Size;
use crate::formats::encoding::Line;
use crate::formats::{ReadError, Warning};

pub(crate) struct Page<'a> {
    pub dialect: Dialect,
    pub rows: &'a [Line<'a>],
    above: &'a [Line<'a>],
    below: &'a [Line<'a>],
}

impl<'a> Page<'a> {
    pub(crate) fn new(lines: &'a [Line<'a>]) -> Result<Self, ReadError> {
        if lines.is_empty() {
            return Err(ReadError::Empty);
        }
        let dialect = commonest_wall(lines);
        let is_row = |line: &Line| !is_caption(telling_part(line), dialect);
        let first = lines.iter().position(is_row).ok_or(ReadError::Prose)?;
        let last = lines.iter().rposition(is_row).unwrap_or(first);
        let (above, rows, below) = (&lines[..first], &lines[first..=last], &lines[last + 1..]);
        let page = Self { dialect, rows, above, below };
        if page.is_prose() { Err(ReadError::Prose) } else { Ok(page) }
    }

    pub(crate) fn captions(&self) -> impl Iterator<Item = Warning> {
        [self.above, self.below].into_iter().filter_map(Warning::caption)
    }

    /// Prose has the odd line that would pass for a row, such as `* * *` or a closing brace.
    fn is_prose(&self) -> bool {
        let (mut known, mut stray) = (0, 0);
        let mut alphabet = BTreeSet::new();
        for (c, count) in self.rows.iter().flat_map(|row| census(telling_part(row))) {
            match self.dialect.glyph(c) {
                Glyph::Space => {}
                Glyph::Unknown if c.is_alphabetic() => {
                    stray += count;
                    if alphabet.len() <= FEW_LETTERS {
                        alphabet.insert(c);
                    }
                }
                Glyph::Unknown => {}
                _ => known += count,
            }
        }
        let caption: usize = self.above.iter().chain(self.below).map(|line| line.text.len()).sum();
        let rows_are_words = 2 * stray > known && alphabet.len() > FEW_LETTERS;
        rows_are_words || self.rows.len() < 3 && caption > 2 * known
    }
}

/// No row is longer, and looking no further keeps the refusal of a huge file quick.
fn telling_part<'a>(line: &Line<'a>) -> &'a str {
    let text = line.text.trim();
    if text.len() <= Size::MAX_SIDE {
        return text;
    }
    text.char_indices().nth(Size::MAX_SIDE).map_or(text, |(end, _)| &text[..end])
}

/// A map with a legend of its own uses no more letters than this, and words soon do.
const FEW_LETTERS: usize = 4;

/// A title's own characters don't count, nor does a character that only underlines or frames it.
fn commonest_wall(lines: &[Line]) -> Dialect {
    let mut tallies = Dialect::ALL.map(|_| (false, 0));
    for line in lines {
        let text = telling_part(line);
        let mut counts = Dialect::ALL.map(|_| 0);
        let walls = census(text).filter_map(|(c, count)| Some((Dialect::with_wall(c)?, count)));
        walls.for_each(|(wall, count)| counts[wall as usize] += count);
        let is_rule = text.chars().all(|c| text.starts_with(c));
        for ((dialect, count), (in_a_mixed_row, total)) in
            Dialect::ALL.into_iter().zip(counts).zip(&mut tallies)
        {
            if count > 0 && !is_caption(text, dialect) {
                *in_a_mixed_row |= !is_rule;
                *total += count;
            }
        }
    }
    let best = Dialect::ALL.into_iter().rev().max_by_key(|dialect| tallies[*dialect as usize]);
    best.unwrap_or(Dialect::Stars)
}

/// Whether the line holds words or numbers, or too little of the legend to be a row with typos.
fn is_caption(line: &str, dialect: Dialect) -> bool {
    // Pacman's numbered ghosts count as digits here, so that a size is still a caption.
    let glyph = |c: char| if c.is_ascii_digit() { Glyph::Unknown } else { dialect.glyph(c) };
    let is_stray = |c: &char| c.is_alphanumeric() && glyph(*c) == Glyph::Unknown;
    let (mut known, mut strays) = (0, 0);
    for (c, count) in census(line) {
        match glyph(c) {
            Glyph::Space => {}
            Glyph::Unknown => strays += count * usize::from(c.is_alphanumeric()),
            _ => known += count,
        }
    }
    // One stray beside one marker is still a typo; "Map" is one stray between two.
    let is_word = |run: &str| match run.chars().filter(is_stray).count() {
        0 => false,
        1 => run.chars().count() > 2,
        _ => true,
    };
    let is_number = |token: &str| token.chars().all(|c| c.is_numeric() && is_stray(&c));
    let has_words = || line.split(|c: char| !c.is_alphanumeric()).any(is_word);
    known <= strays || strays > 0 && (has_words() || line.split_whitespace().any(is_number))
}
