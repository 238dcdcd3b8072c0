//! Saves an edited map in its file's own spelling, so that only the edited cells and a size in the
//! caption differ.

use std::ops::Range;

use super::cutter::Cutter;
use super::legend::Meaning;
use super::looks::is_space;
use super::read::{Grid, Sheet, read};
use super::row::{Row, census};
use super::{needs_dots, size_line};
use crate::engine::map::{Map, Tile};
use crate::formats::encoding::Decoded;
use crate::formats::{Format, Place, ReadOptions, Warning, Written};

/// What is spelled anew besides the edited cells. Each takes in the one before.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Respelling {
    Nothing,
    /// A new marker can change what a start or a goal letter means.
    Markers,
    /// Spaces become dots.
    Floor,
}

/// The file of one grid that `bytes` hold, with `map` in its place. `None` if that would not read
/// back as `map`.
pub(crate) fn rewrite(bytes: &[u8], options: &ReadOptions, map: &Map) -> Option<Written> {
    let file = Decoded::new(bytes).ok().filter(|file| file.encode(&file.whole) == bytes)?;
    let sheet = Sheet::new(&file, options).ok()?;
    let [rows] = &sheet.guess.grids[..] else { return None };
    let old = sheet.grid(rows).ok()?;
    let opens_our_border =
        sheet.guess.legend.format() == Format::Text && needs_dots(map) && !needs_dots(&old.map);
    let respellings = [Respelling::Nothing, Respelling::Markers, Respelling::Floor]
        .into_iter()
        .filter(|it| !opens_our_border || *it == Respelling::Floor);
    let rows = &sheet.rows[rows.clone()];
    let above = &file.whole[..bytes_of(&rows[0], &file.whole).start];
    let below = &file.whole[bytes_of(&rows[rows.len() - 1], &file.whole).end..];
    let [above, below] =
        [above, below].map(|it| size_line::resized(it, old.map.size(), map.size()));
    let written = |respelling| {
        let grid = Writer::new(&sheet, rows, &old, respelling).text(&file.whole, map);
        let text = [&*above.text, &grid, &below.text].concat();
        let unsure = [above.unsure, below.unsure.map(|at| above.text.len() + grid.len() + at)];
        let warnings = unsure.into_iter().flatten().map(|at| Warning::UnsureSizeLine {
            line: Place::in_text(&text, at).line,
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

/// Where the row's line lies in the `whole` text.
fn bytes_of(row: &Row, whole: &str) -> Range<usize> {
    let start = row.line.text.as_ptr().addr() - whole.as_ptr().addr();
    start..start + row.line.text.len()
}

struct Writer<'a> {
    cutter: Cutter,
    rows: &'a [Row<'a>],
    old: &'a Grid,
    respelling: Respelling,
    /// By tile.
    symbols: [String; Tile::COUNT],
}

impl<'a> Writer<'a> {
    fn new(sheet: &Sheet, rows: &'a [Row], old: &'a Grid, respelling: Respelling) -> Self {
        let (census, legend) = (census(rows), &sheet.guess.legend);
        let symbols = Tile::ALL.map(|tile| {
            let is_fit = |symbol: &&char| match old.meanings[symbol] {
                _ if respells(respelling, tile, is_space(**symbol)) => false,
                Meaning::Unknown => false,
                _ if tile.is_marker() && !symbol.is_ascii() && !legend.0.contains_key(symbol) => {
                    false
                }
                meaning => meaning.first_tile() == tile,
            };
            let used = census.keys().filter(is_fit).max_by_key(|symbol| census[symbol]).copied();
            let named =
                legend.0.iter().find(|(_, named)| **named == tile).map(|(symbol, _)| *symbol);
            let is_blank = tile == Tile::Floor
                && respelling < Respelling::Floor
                && sheet.cutter == Cutter::Characters;
            let usual = match tile {
                _ if is_blank => ' ',
                // An `S` may be taken for a start.
                Tile::Parchment if !legend.is_wall('*') => 'E',
                _ => tile.symbol(),
            };
            sheet.alphabet.field(used.or(named).unwrap_or(usual))
        });
        Self { cutter: sheet.cutter, rows, old, respelling, symbols }
    }

    /// The rows of `map`, without the captions of the `whole` file.
    fn text(&self, whole: &str, map: &Map) -> String {
        let start = |row: &Row| bytes_of(row, whole).start;
        let end = |row: &Row| bytes_of(row, whole).end;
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

    /// What stands round and between the cells of `line` stays.
    fn write_row(&self, text: &mut String, line: &str, old: &[Tile], new: &[Tile]) {
        let all = self.cutter.fields(line).unwrap_or_default();
        let fields = &all[self.old.indent.min(all.len())
            ..all.len().min(self.old.indent + self.old.map.size().width() as usize)];
        // A short row stays short while its missing cells are wall.
        let is_needed =
            |x: &usize| *x < fields.len() || old.len() != new.len() || new[*x] != Tile::Wall;
        let gap = fields
            .get(..2)
            .map_or_else(|| self.cutter.gap(), |two| line[two[0].end..two[1].start].to_owned());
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

fn respells(respelling: Respelling, tile: Tile, is_blank: bool) -> bool {
    respelling >= Respelling::Markers && tile.is_marker()
        || respelling == Respelling::Floor && is_blank
}
