//! A line of the file as cells, and what can be told of it without a legend.

use std::borrow::Cow;
use std::collections::BTreeMap;

use super::cutter::{Alphabet, Cutter};
use super::looks::{has_words, is_numbers, telling_part};
use crate::formats::encoding::{Decoded, Line};

/// The Greek capitals that stand for markers, by their bytes in Windows-1253. So few letters tell
/// no code page from another, so those bytes count in any.
const GREEK_MARKERS: [(u8, char); 4] = [(0xd1, 'Ρ'), (0xd4, 'Τ'), (0xcc, 'Μ'), (0xc2, 'Β')];

/// How often each symbol occurs.
pub(super) type Census = BTreeMap<char, usize>;

pub(super) struct Row<'a> {
    pub line: Line<'a>,
    /// One character a cell.
    pub cells: Cow<'a, str>,
    /// Up to the last visible cell.
    pub width: usize,
    /// Of the cells from the first visible one to the last. Judging a symbol once, not once for each
    /// cell, keeps a huge map quick.
    pub census: Vec<(char, usize)>,
    /// It gives a size, or isn't divided as the rows are.
    pub is_aside: bool,
}

impl<'a> Row<'a> {
    pub(super) fn cut(
        file: &Decoded,
        lines: &[Line<'a>],
        cutter: Cutter,
        alphabet: &mut Alphabet,
    ) -> Vec<Self> {
        let row = |&line: &Line<'a>| {
            let fields = (cutter != Cutter::Characters).then(|| cutter.fields(line.text)).flatten();
            let is_aside = cutter != Cutter::Characters && fields.is_none();
            let mut cells: Cow<str> = fields.map_or(line.text.into(), |fields| {
                String::from_iter(
                    fields.into_iter().map(|field| alphabet.symbol(&line.text[field])),
                )
                .into()
            });
            if file.is_legacy() && !cells.is_ascii() {
                cells = with_greek_markers(&cells, file).into();
            }
            Self {
                line,
                width: cells.trim_end().chars().count(),
                census: count(telling_part(&cells)),
                cells,
                is_aside,
            }
        };
        let mut rows = Vec::from_iter(lines.iter().map(row).filter(|row| row.width > 0));
        let usual = usual_width(&rows);
        for row in rows.iter_mut().filter(|row| row.width < usual) {
            let is_divided = cutter == Cutter::Characters
                && row.telling_part().contains(|c: char| !c.is_ascii_digit());
            row.is_aside |= (is_divided || row.width <= 4) && is_numbers(row.line.text);
        }
        rows
    }

    pub(super) fn telling_part(&self) -> &str {
        telling_part(&self.cells)
    }

    /// It is one symbol over and over, as a border or an underline is.
    pub(super) fn is_rule(&self) -> bool {
        self.census.len() == 1
    }

    pub(super) fn has_words(&self) -> bool {
        self.census.iter().filter(|(c, _)| c.is_alphabetic()).count() > 2 && has_words(&self.cells)
    }
}

fn with_greek_markers(cells: &str, file: &Decoded) -> String {
    let symbol = |byte: &u8| {
        GREEK_MARKERS
            .iter()
            .find(|it| it.0 == *byte)
            .map(|it| it.1)
            .or(byte.is_ascii().then_some(char::from(*byte)))
    };
    let mut read = String::with_capacity(cells.len());
    for cell in cells.chars() {
        let is_foreign = !cell.is_ascii() && cell.is_alphabetic();
        match is_foreign
            .then(|| file.encode(&cell.to_string()).iter().map(symbol).collect::<Option<String>>())
            .flatten()
        {
            Some(markers) => read += &markers,
            None => read.push(cell),
        }
    }
    read
}

pub(super) fn census<'a>(rows: impl IntoIterator<Item = &'a Row<'a>>) -> Census {
    let mut census = Census::new();
    rows.into_iter()
        .flat_map(|row| &row.census)
        .for_each(|(c, count)| *census.entry(*c).or_default() += count);
    census
}

/// The one that most cells lie in.
pub(super) fn usual_width(rows: &[Row]) -> usize {
    let mut counts = BTreeMap::<usize, usize>::new();
    rows.iter().for_each(|row| *counts.entry(row.width).or_default() += 1);
    counts.into_iter().max_by_key(|(width, rows)| width * rows * rows).map_or(0, |(width, _)| width)
}

fn count(text: &str) -> Vec<(char, usize)> {
    let mut counts = [0_u16; 256];
    text.bytes().for_each(|byte| counts[usize::from(byte)] += 1);
    let ascii = ('\0'..='\x7f')
        .zip(counts)
        .filter(|(_, count)| *count > 0)
        .map(|(c, count)| (c, count.into()));
    let mut others =
        Vec::from_iter(if text.is_ascii() { "" } else { text }.chars().filter(|c| !c.is_ascii()));
    others.sort_unstable();
    ascii.chain(others.chunk_by(char::eq).map(|run| (run[0], run.len()))).collect()
}
