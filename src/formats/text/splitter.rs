//! Splits a line into cells. A cell is one character, or a field between separators that all rows
//! share, as in `1,0,1`.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use super::line_checks::{has_words, is_numbers, is_space};
use crate::engine::map::Size;
use crate::formats::encoding::NumberedLine;

/// This many lines, from the top, decide how the file's lines are split.
const SAMPLE: usize = 100;
/// A field of more bytes than this is a word, and not the symbol of a cell.
const LONGEST_FIELD: usize = 5;
const LEAST_FIELDS: usize = 3;
/// Unicode's characters from here on are for private use. `Alphabet` lets each stand for a field of
/// several characters.
const STAND_INS: u32 = 0xf_0000;

/// How the lines of a file are split into cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum CellSplitter {
    /// Each character is a cell.
    Characters,
    /// Each character between two quotes is a cell, as in a program's list of strings.
    Quoted,
    /// Cells and spaces alternate, as in `# . #`. A cell may be a space too.
    Alternate,
    /// The cells are numbers, with any number of spaces between them.
    Numbers,
    /// This character stands between the cells.
    Divider(char),
}

impl CellSplitter {
    /// Detects how the lines are split.
    pub(super) fn of(lines: &[NumberedLine]) -> Self {
        let sample = Vec::from_iter(
            lines.iter().take(SAMPLE).map(|line| line.text).filter(|text| !has_words(text)),
        );
        let divided = [
            Self::Quoted,
            Self::Divider(','),
            Self::Divider(';'),
            Self::Divider('\t'),
            Self::Alternate,
            Self::Numbers,
        ];
        divided
            .into_iter()
            .find(|splitter| splitter.divides_all(&sample))
            .unwrap_or(Self::Characters)
    }

    /// Tells whether at least half of the lines split in this way, and none of the others looks
    /// like a row of the map.
    fn divides_all(self, lines: &[&str]) -> bool {
        let (rows, others): (Vec<&str>, Vec<&str>) =
            lines.iter().partition(|line| self.fields(line).is_some());
        let has_gaps = |row: &str| self == Self::Alternate && row.trim().contains("  ");
        if rows.len() < 2 || 2 * rows.len() < lines.len() || has_gaps(rows[0]) {
            return false;
        }
        let symbols = BTreeSet::from_iter(
            rows.iter().flat_map(|row| row.chars()).filter(|c| !c.is_whitespace()),
        );
        let could_be_a_row = |line: &&str| {
            let line = line.trim();
            let is_size = is_numbers(line)
                && line.split_whitespace().count() <= 4
                && line.len() < rows[0].trim().len();
            let is_one_symbol = line.chars().all(|c| line.starts_with(c));
            let shared = line.chars().filter(|c| symbols.contains(c)).count();
            line.len() >= LEAST_FIELDS
                && !is_size
                && (2 * shared >= line.len()
                    || !is_one_symbol && !line.contains(char::is_alphanumeric))
        };
        !others.iter().any(could_be_a_row)
    }

    /// Returns the byte range of each cell in the line, or `None` if the line isn't split in this
    /// way.
    pub(super) fn fields(self, line: &str) -> Option<Vec<Range<usize>>> {
        let characters = || line.char_indices().map(|(at, c)| at..at + c.len_utf8());
        let place = |field: &str| {
            let start = field.as_ptr().addr() - line.as_ptr().addr();
            start..start + field.len()
        };
        let fields: Vec<_> = match self {
            Self::Characters => return Some(characters().collect()),
            _ if line.len() > 8 * Size::MAX_SIDE => return None,
            Self::Quoted => {
                let inside = place(quoted(line)?);
                return Some(characters().filter(|at| inside.contains(&at.start)).collect());
            }
            Self::Alternate => {
                let odd = line.chars().take_while(|c| c.is_whitespace()).count() % 2;
                line.trim().chars().skip(1).step_by(2).all(is_space).then_some(())?;
                characters().skip(odd).step_by(2).collect()
            }
            Self::Numbers => {
                let (numbers, others): (Vec<_>, Vec<_>) =
                    line.split_whitespace().partition(|field| is_numbers(field));
                let are_markers =
                    others.len() < numbers.len() && others.iter().all(|field| field.len() == 1);
                are_markers.then(|| line.split_whitespace().map(place).collect())?
            }
            Self::Divider(divider) => unbracketed(line)
                .split(divider)
                .map(|field| place(field.trim().trim_matches(['"', '\''])))
                .collect(),
        };
        let visible = fields
            .iter()
            .rposition(|field| !line[field.clone()].trim().is_empty())
            .map_or(0, |last| last + 1);
        let is_long_enough = if self == Self::Alternate {
            line.trim().len() > LEAST_FIELDS && visible >= LEAST_FIELDS
        } else {
            fields.len() >= LEAST_FIELDS
        };
        (is_long_enough && fields.iter().all(|field| field.len() <= LONGEST_FIELD))
            .then_some(fields)
    }

    /// Returns the text to write between two cells.
    pub(super) fn gap(self) -> String {
        match self {
            Self::Characters | Self::Quoted => String::new(),
            Self::Alternate | Self::Numbers => " ".into(),
            Self::Divider(divider) => divider.into(),
        }
    }
}

/// Returns the only string in a line of a program, such as `"# # #",`, without a `\n` at its end.
fn quoted(line: &str) -> Option<&str> {
    let quote = line.chars().find(|c| matches!(c, '"' | '\''))?;
    let [before, inside, after] = Vec::from_iter(line.splitn(4, quote))[..] else { return None };
    let is_code =
        |text: &str, signs: &str| text.chars().all(|c| c.is_whitespace() || signs.contains(c));
    let after = after.split("//").next()?.split(" #").next()?;
    let is_whole = (is_code(before, "[{(+") || before.trim_end().ends_with(['[', '{', '(', '=']))
        && is_code(after, ",;+)]}\\");
    (is_whole && inside.len() >= LEAST_FIELDS).then(|| inside.strip_suffix("\\n").unwrap_or(inside))
}

/// Strips the brackets from a row that is written as a list in a program, such as `[1, 0, 1],`.
fn unbracketed(line: &str) -> &str {
    if !line.trim_start().starts_with(['[', '{', '(']) {
        return line;
    }
    line.trim_start_matches(|c: char| c.is_whitespace() || "[{(".contains(c))
        .trim_end_matches(|c: char| c.is_whitespace() || "]}),;".contains(c))
}

/// Gives each field of several characters a single stand-in character, so that the rest of the
/// reader can treat every cell as a `char`.
#[derive(Default)]
pub(super) struct Alphabet(BTreeMap<String, char>);

impl Alphabet {
    pub(super) fn symbol(&mut self, field: &str) -> char {
        let mut characters = field.chars();
        match (characters.next(), characters.next()) {
            (first, None) => first.unwrap_or(' '),
            _ if let Some(known) = self.0.get(field) => *known,
            _ => {
                let new = char::from_u32(STAND_INS + self.0.len() as u32);
                new.map_or(char::REPLACEMENT_CHARACTER, |new| {
                    *self.0.entry(field.to_owned()).or_insert(new)
                })
            }
        }
    }

    /// Tells whether the symbol stands for a field of several characters. Such a field is not taken
    /// for a typo.
    pub(super) fn is_field(symbol: char) -> bool {
        u32::from(symbol) >= STAND_INS
    }

    /// Returns the symbol as the file spells it.
    pub(super) fn field(&self, symbol: char) -> String {
        let known = self.0.iter().find(|(_, known)| **known == symbol);
        known.map_or_else(|| symbol.into(), |(field, _)| field.clone())
    }
}
