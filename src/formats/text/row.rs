//! A line of a text as a row of cells, and what can be told about it without a legend.

use std::borrow::Cow;
use std::collections::BTreeMap;

use super::line_checks::{has_words, is_numbered_title, is_numbers, trimmed_prefix};
use super::splitter::{Alphabet, CellSplitter};
use crate::formats::encoding::{Decoded, NumberedLine};

/// The Greek capitals that look like our markers, with their bytes in Windows-1253. A map has too
/// few letters to detect its code page from, so these bytes count as markers in any code page.
const GREEK_MARKERS: [(u8, char); 4] = [(0xd1, 'Ρ'), (0xd4, 'Τ'), (0xcc, 'Μ'), (0xc2, 'Β')];

/// How often each symbol occurs.
pub(super) type SymbolCounts = BTreeMap<char, usize>;

/// A line of the text. It may turn out to be a caption, and not a row of a map.
pub(super) struct TextRow<'a> {
    pub line: NumberedLine<'a>,
    /// The cells, as one character each.
    pub cells: Cow<'a, str>,
    /// The number of cells up to the last visible one.
    pub width: usize,
    /// How often each symbol occurs, from the first visible cell to the last. Judging a symbol
    /// once, and not once for each cell, keeps a huge map quick.
    pub symbol_counts: Vec<(char, usize)>,
    /// Whether the line can't be a row in any legend, because it gives a size or a level's number, or isn't split as the
    /// rows are.
    pub is_never_a_row: bool,
}

impl<'a> TextRow<'a> {
    /// Splits each line into cells, and leaves out those with no visible cell.
    pub(super) fn split_all(
        file: &Decoded,
        lines: &[NumberedLine<'a>],
        splitter: CellSplitter,
        alphabet: &mut Alphabet,
    ) -> Vec<Self> {
        let row = |&line: &NumberedLine<'a>| {
            let fields = (splitter != CellSplitter::Characters)
                .then(|| splitter.fields(line.text))
                .flatten();
            let is_never_a_row = splitter != CellSplitter::Characters && fields.is_none();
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
                symbol_counts: count(trimmed_prefix(&cells)),
                cells,
                is_never_a_row,
            }
        };
        let mut rows = Vec::from_iter(lines.iter().map(row).filter(|row| row.width > 0));
        let usual = usual_width(&rows);
        let mut line_above = None;
        for row in &mut rows {
            let is_set_off =
                line_above.replace(row.line.number).is_none_or(|it| it + 1 < row.line.number);
            let is_divided = splitter == CellSplitter::Characters
                && row.trimmed_prefix().contains(|c: char| !c.is_ascii_digit());
            let is_size = (is_divided || row.width <= 4) && is_numbers(row.line.text);
            let is_title = is_set_off && is_numbered_title(row.line.text);
            row.is_never_a_row |= row.width < usual && (is_size || is_title)
                || is_title && row.trimmed_prefix().starts_with([';', '[']);
        }
        rows
    }

    /// Makes the row of a line that has only spaces.
    pub(super) fn of_spaces(line: NumberedLine<'a>) -> Self {
        Self {
            line,
            cells: line.text.into(),
            width: 0,
            symbol_counts: Vec::new(),
            is_never_a_row: false,
        }
    }

    pub(super) fn trimmed_prefix(&self) -> &str {
        trimmed_prefix(&self.cells)
    }

    /// Tells whether the row repeats one symbol, as a border or an underline does.
    pub(super) fn is_one_symbol(&self) -> bool {
        self.symbol_counts.len() == 1
    }

    pub(super) fn has_words(&self) -> bool {
        self.symbol_counts.iter().filter(|(c, _)| c.is_alphabetic()).count() > 2
            && has_words(&self.cells)
    }
}

/// Replaces the letters that have the bytes of `GREEK_MARKERS` in the file's code page.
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

/// Adds up the symbol counts of these rows.
pub(super) fn symbol_counts<'a>(rows: impl IntoIterator<Item = &'a TextRow<'a>>) -> SymbolCounts {
    let mut symbol_counts = SymbolCounts::new();
    rows.into_iter()
        .flat_map(|row| &row.symbol_counts)
        .for_each(|(c, count)| *symbol_counts.entry(*c).or_default() += count);
    symbol_counts
}

/// Returns the most typical width. It weighs each width by its cells and again by its rows, so that
/// one very long line doesn't win.
pub(super) fn usual_width(rows: &[TextRow]) -> usize {
    let mut counts = BTreeMap::<usize, usize>::new();
    rows.iter().for_each(|row| *counts.entry(row.width).or_default() += 1);
    counts.into_iter().max_by_key(|(width, rows)| width * rows * rows).map_or(0, |(width, _)| width)
}

/// Counts how often each character occurs in the text.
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
