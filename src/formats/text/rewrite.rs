//! Saves an edited map in its file's own symbols and layout, so that only the edited cells differ,
//! and any size that the caption gives.

use std::ops::Range;

use super::legend::Meaning;
use super::line_checks::is_space;
use super::read::{ParsedGrid, ParsedText, read};
use super::row::{TextRow, symbol_counts};
use super::splitter::CellSplitter;
use super::{needs_dots, size_line};
use crate::engine::map::{Map, Tile};
use crate::formats::encoding::Decoded;
use crate::formats::{Format, ReadOptions, TextPosition, Warning, Written};

/// Which cells are written anew besides the edited ones. Each variant includes those before it.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Respelling {
    Nothing,
    /// All markers are, because a new marker can change what a start or a goal letter means.
    Markers,
    /// Floor is too, with dots in place of spaces.
    Floor,
}

/// Returns the file in `bytes` with `map` in place of its grid. Returns `None` if the file doesn't
/// have exactly one grid, or if the result would not read back as `map`.
pub(crate) fn rewrite(bytes: &[u8], options: &ReadOptions, map: &Map) -> Option<Written> {
    let file = Decoded::new(bytes).ok().filter(|file| file.encode(&file.whole) == bytes)?;
    let parsed = ParsedText::new(&file, options).ok()?;
    let [rows] = &parsed.guess.grids[..] else { return None };
    let old = parsed.grid(rows).ok()?;
    let opens_our_border =
        parsed.guess.legend.format() == Format::Text && needs_dots(map) && !needs_dots(&old.map);
    let respellings = [Respelling::Nothing, Respelling::Markers, Respelling::Floor]
        .into_iter()
        .filter(|it| !opens_our_border || *it == Respelling::Floor);
    let rows = &parsed.rows[rows.clone()];
    let above = &file.whole[..bytes_of(&rows[0], &file.whole).start];
    let below = &file.whole[bytes_of(&rows[rows.len() - 1], &file.whole).end..];
    let [above, below] =
        [above, below].map(|it| size_line::resized(it, old.map.size(), map.size()));
    let written = |respelling| {
        let grid = GridWriter::new(&parsed, rows, &old, respelling).text(&file.whole, map);
        let text = [&*above.text, &grid, &below.text].concat();
        let unsure = [above.unsure, below.unsure.map(|at| above.text.len() + grid.len() + at)];
        let warnings = unsure.into_iter().flatten().map(|at| Warning::UnsureSizeLine {
            line: TextPosition::in_text(&text, at).line,
            text: text[at..].split(['\n', '\r']).next().unwrap_or_default().trim().to_owned(),
        });
        Written { warnings: warnings.collect(), bytes: file.encode(&text) }
    };
    respellings.map(written).find(|written| {
        Decoded::new(&written.bytes)
            .and_then(|file| read(&file, options))
            .is_ok_and(|(read, several)| read.map == *map && several.is_empty())
    })
}

/// Returns the byte range of the row's line within the `whole` text.
fn bytes_of(row: &TextRow, whole: &str) -> Range<usize> {
    let start = row.line.text.as_ptr().addr() - whole.as_ptr().addr();
    start..start + row.line.text.len()
}

/// Writes the rows of an edited map, reusing the text of the old rows wherever it can.
struct GridWriter<'a> {
    splitter: CellSplitter,
    rows: &'a [TextRow<'a>],
    old: &'a ParsedGrid,
    respelling: Respelling,
    /// The symbol to write for each tile, in the order of `Tile::ALL`.
    symbols: [String; Tile::COUNT],
}

impl<'a> GridWriter<'a> {
    fn new(
        parsed: &ParsedText,
        rows: &'a [TextRow],
        old: &'a ParsedGrid,
        respelling: Respelling,
    ) -> Self {
        let (symbol_counts, legend) = (symbol_counts(rows), &parsed.guess.legend);
        let symbols = Tile::ALL.map(|tile| {
            let is_fit = |symbol: &&char| match old.meanings[symbol] {
                _ if respells(respelling, tile, is_space(**symbol)) => false,
                Meaning::Unknown => false,
                _ if tile.is_marker()
                    && !symbol.is_ascii()
                    && !legend.tiles.contains_key(symbol) =>
                {
                    false
                }
                meaning => meaning.first_tile() == tile,
            };
            let used = symbol_counts
                .keys()
                .filter(is_fit)
                .max_by_key(|symbol| symbol_counts[symbol])
                .copied();
            let named =
                legend.tiles.iter().find(|(_, named)| **named == tile).map(|(symbol, _)| *symbol);
            let is_blank = tile == Tile::Floor
                && respelling < Respelling::Floor
                && matches!(parsed.splitter, CellSplitter::Characters | CellSplitter::Quoted);
            let usual = match tile {
                _ if is_blank => ' ',
                // An `S` may be taken for a start.
                Tile::Parchment if !legend.is_wall('*') => 'E',
                _ => tile.symbol(),
            };
            parsed.alphabet.field(used.or(named).unwrap_or(usual))
        });
        Self { splitter: parsed.splitter, rows, old, respelling, symbols }
    }

    /// Writes the rows of `map`, without captions. `whole` is the old file, whose line ends are
    /// kept.
    fn text(&self, whole: &str, map: &Map) -> String {
        let start = |row: &TextRow| bytes_of(row, whole).start;
        let end = |row: &TextRow| bytes_of(row, whole).end;
        let line_end = ["\r\n", "\r"].into_iter().find(|it| whole.contains(it)).unwrap_or("\n");
        let (last, mut old_rows) = (&self.rows[self.rows.len() - 1], self.old.map.rows());
        let mut text = String::new();
        for (y, tiles) in map.rows().enumerate() {
            let (row, old_tiles) = (self.rows.get(y), old_rows.next().unwrap_or_default());
            if y > 0 {
                text += row.map_or(line_end, |row| &whole[end(&self.rows[y - 1])..start(row)]);
            }
            let line = row.unwrap_or(last).line.text;
            if tiles == old_tiles && self.respelling == Respelling::Nothing {
                text += line
            } else {
                self.write_row(&mut text, line, old_tiles, tiles)
            }
        }
        text
    }

    /// Appends one row to `text`. It keeps whatever stands round and between the cells of the old
    /// `line`.
    fn write_row(&self, text: &mut String, line: &str, old: &[Tile], new: &[Tile]) {
        let all = self.splitter.fields(line).unwrap_or_default();
        let fields = &all[self.old.indent.min(all.len())
            ..all.len().min(self.old.indent + self.old.map.size().width() as usize)];
        // A short row stays short while its missing cells are wall.
        let is_needed =
            |x: &usize| *x < fields.len() || old.len() != new.len() || new[*x] != Tile::Wall;
        let gap = fields
            .get(..2)
            .map_or_else(|| self.splitter.gap(), |two| line[two[0].end..two[1].start].to_owned());
        *text += &line[..fields.first().map_or(0, |first| first.start)];
        for (x, tile) in
            new.iter().enumerate().take((0..new.len()).rfind(is_needed).map_or(0, |last| last + 1))
        {
            if x > 0 {
                *text += fields.get(x).map_or(&gap, |field| &line[fields[x - 1].end..field.start]);
            }
            let kept = fields
                .get(x)
                .filter(|_| old.get(x) == Some(tile))
                .map(|field| &line[field.clone()]);
            *text += kept
                .filter(|kept| !respells(self.respelling, *tile, kept.trim().is_empty()))
                .unwrap_or(&self.symbols[*tile as usize]);
        }
        *text += fields.last().map_or("", |last| &line[last.end..]);
    }
}

/// Tells whether a cell that was not edited must be written anew.
fn respells(respelling: Respelling, tile: Tile, is_blank: bool) -> bool {
    respelling >= Respelling::Markers && tile.is_marker()
        || respelling == Respelling::Floor && is_blank
}
