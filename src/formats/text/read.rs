//! Makes a map of each grid in a text.

use std::collections::BTreeMap;
use std::ops::Range;

use super::cutter::{Alphabet, Cutter};
use super::guess::{Guess, body};
use super::legend::{Legend, Meaning};
use super::looks::is_space;
use super::row::{Row, census, usual_width};
use crate::engine::map::{Cell, Map, Size, Tile};
use crate::formats::encoding::{Decoded, lines};
use crate::formats::{
    Format, MOST_LEVELS, Place, ReadError, ReadMap, ReadOptions, Slip, SymbolUse, Warning,
};

/// Room for the tallest map, or for a full pack of small ones.
const MOST_LINES: usize = 1 << 15;
/// A file can have millions of one slip, so each is listed only this often.
const MOST_OF_A_KIND: usize = 20;
/// So many of a file's commonest symbols are listed.
const MOST_SYMBOLS: usize = 40;

/// A text, cut into cells, with its legend.
pub(super) struct Sheet<'a> {
    pub rows: Vec<Row<'a>>,
    pub cutter: Cutter,
    pub alphabet: Alphabet,
    pub guess: Guess,
    is_legacy: bool,
}

pub(super) struct Grid {
    pub map: Map,
    pub meanings: BTreeMap<char, Meaning>,
    /// In cells.
    pub indent: usize,
    warnings: Vec<Warning>,
}

/// Maps with their titles.
type Titled = Vec<(String, Map)>;

/// The first grid, and all of them if there are several.
pub(crate) fn read(file: &Decoded, options: &ReadOptions) -> Result<(ReadMap, Titled), ReadError> {
    let sheet = Sheet::new(file, options)?;
    let Guess { legend, grids, is_sure } = &sheet.guess;
    let first = sheet.grid(&grids[0])?;
    let symbols = sheet.symbols(&sheet.rows[grids[0].clone()], &first.meanings);
    let caption = |rows: &[Row]| Warning::caption(&Vec::from_iter(rows.iter().map(|row| row.line)));
    let mut warnings = Vec::from_iter((!is_sure).then(|| Warning::GuessedLegend(symbols.clone())));
    let mut extras = Vec::from_iter(
        (legend.format() != Format::Text || sheet.cutter != Cutter::Characters || !is_sure)
            .then_some(Warning::DroppedLegend),
    );
    let mut several = Vec::new();
    if grids.len() == 1 {
        warnings.extend(caption(&sheet.rows[..grids[0].start]));
    } else {
        let (levels, slips) = sheet.levels()?;
        several = levels;
        warnings.extend(slips);
        extras.push(Warning::OtherGrids { count: grids.len() });
    }
    warnings.extend(caption(&sheet.rows[grids[grids.len() - 1].end..]));
    warnings.extend(first.warnings.into_iter().filter(|_| several.is_empty()));
    let is_lost = |warning: &&Warning| {
        !matches!(
            warning,
            Warning::GuessedLegend(_)
                | Warning::Slip {
                    slip: Slip::ShortRow { .. } | Slip::SpacesAndDots | Slip::GuessedCharacter(_),
                    ..
                }
        )
    };
    extras.extend(warnings.iter().filter(is_lost).cloned());
    let read = ReadMap {
        extras: (!extras.is_empty()).then_some(extras),
        symbols,
        ..ReadMap::imported(first.map, legend.format(), warnings)
    };
    Ok((read, several))
}

impl<'a> Sheet<'a> {
    /// It has at least one grid.
    pub(super) fn new(file: &'a Decoded, options: &ReadOptions) -> Result<Self, ReadError> {
        let lines = Vec::from_iter(lines(file.text()).take(MOST_LINES + 1));
        let (cutter, mut alphabet) = (Cutter::of(&lines), Alphabet::default());
        let rows = Row::cut(file, &lines, cutter, &mut alphabet);
        let chosen = Legend(
            options.legend.iter().map(|(field, tile)| (alphabet.symbol(field), *tile)).collect(),
        );
        let sheet = Self {
            guess: Guess::of(&rows, &chosen),
            rows,
            cutter,
            alphabet,
            is_legacy: file.is_legacy(),
        };
        let body = body(&sheet.rows);
        let is_grid = body.len() > 2
            && 2 * body.len() > lines.len()
            && 4 * body
                .iter()
                .filter(|row| row.width == usual_width(&body[..body.len().min(9)]))
                .count()
                > 3 * body.len();
        match sheet.guess.grids.len() {
            _ if sheet.rows.is_empty() => Err(ReadError::Empty),
            0 if is_grid => Err(ReadError::WhichWalls(sheet.symbols(body, &BTreeMap::new()))),
            0 => Err(ReadError::Prose),
            _ if lines.len() > MOST_LINES => Err(ReadError::TooManyLines),
            count if count > MOST_LEVELS => Err(ReadError::TooManyGrids),
            _ => Ok(sheet),
        }
    }

    /// The commonest first.
    pub(super) fn symbols(
        &self,
        rows: &[Row],
        meanings: &BTreeMap<char, Meaning>,
    ) -> Vec<SymbolUse> {
        let mut counts = Vec::from_iter(census(rows));
        counts.sort_by_key(|(_, count)| std::cmp::Reverse(*count));
        let listed = |(symbol, cells)| SymbolUse {
            symbol: self.alphabet.field(symbol),
            cells,
            tile: meanings.get(&symbol).map_or(Tile::Floor, |it| it.first_tile()),
        };
        counts.into_iter().take(MOST_SYMBOLS).map(listed).collect()
    }

    fn levels(&self) -> Result<(Titled, Vec<Warning>), ReadError> {
        let (mut levels, mut slips, mut above) = (Vec::new(), Vec::new(), 0);
        for (number, rows) in (1..).zip(&self.guess.grids) {
            let Grid { map, warnings, .. } = self.grid(rows)?;
            let captions = self.rows[std::mem::replace(&mut above, rows.end)..rows.start]
                .iter()
                .map(|row| row.line.text.trim_matches(|c: char| !c.is_alphanumeric()));
            let title = captions
                .filter(|text| !text.is_empty())
                .rev()
                .max_by_key(|text| text.contains(char::is_alphabetic))
                .unwrap_or_default();
            levels.push((title.chars().take(100).collect(), map));
            slips.extend(
                warnings.into_iter().map(|warning| Warning::InLevel(number, Box::new(warning))),
            );
        }
        Ok((levels, slips))
    }

    pub(super) fn grid(&self, rows: &Range<usize>) -> Result<Grid, ReadError> {
        let rows = &self.rows[rows.clone()];
        let indent = shared_indent(rows);
        let size = Size::new(
            rows.iter().map(|row| row.width).max().unwrap_or(0).saturating_sub(indent),
            rows.len(),
        )?;
        let (meanings, width) = (self.guess.legend.meanings(rows), size.width() as usize);
        let plain: [_; 128] =
            std::array::from_fn(|byte| match meanings.get(&char::from(byte as u8)) {
                Some(Meaning::Is(tile)) => Some(*tile),
                _ => None,
            });
        let place = |row: &Row, x: usize| {
            let start = self
                .cutter
                .fields(row.line.text)
                .and_then(|fields| Some(fields.get(indent + x)?.start));
            Place {
                line: row.line.number,
                column: start.map_or(indent + x, |start| row.line.text[..start].chars().count())
                    + 1,
            }
        };

        let (mut tiles, mut slips, mut goals, mut ghosts) =
            (vec![Tile::Wall; size.area()], Slips::default(), 0, 0);
        for (y, (row, tiles)) in rows.iter().zip(tiles.chunks_mut(width)).enumerate() {
            let (visible, trailing) = row.cells.split_at(row.cells.trim_end().len());
            let mut length = 0;
            let mut slip =
                |slip, x: usize| slips.add(slip, Cell::new(x as i32, y as i32), || place(row, x));
            for (tile, symbol) in tiles
                .iter_mut()
                .zip(visible.chars().skip(indent).chain(trailing.chars().filter(|c| is_space(*c))))
            {
                *tile = match plain
                    .get(symbol as usize)
                    .copied()
                    .flatten()
                    .map(Meaning::Is)
                    .or_else(|| meanings.get(&symbol).copied())
                {
                    Some(Meaning::Is(tile)) => {
                        if tile.is_marker()
                            && !symbol.is_ascii()
                            && self.is_legacy
                            && !self.guess.legend.0.contains_key(&symbol)
                        {
                            slip(Slip::GuessedCharacter(tile), length);
                        }
                        tile
                    }
                    Some(Meaning::Goal) => next(&mut goals, &[Tile::Parchment]),
                    Some(Meaning::Ghost) => next(&mut ghosts, &[Tile::Gnome, Tile::Traal]),
                    _ if is_space(symbol) => Tile::Floor,
                    _ if symbol == '\t' => return Err(ReadError::Tab(place(row, length))),
                    _ => {
                        slip(Slip::UnknownCharacter(symbol), length);
                        Tile::Floor
                    }
                };
                length += 1;
            }
            if length < width {
                slip(Slip::ShortRow { missing: width - length }, length);
            }
        }

        let census = census(rows);
        let [spaces, dots] = [' ', '.'].map(|symbol| {
            census
                .get(&symbol)
                .copied()
                .filter(|_| meanings.get(&symbol) == Some(&Meaning::Is(Tile::Floor)))
                .unwrap_or(0)
        });
        let is_pacman = self.guess.legend.format() == Format::Pacman;
        if spaces.min(dots) > 0
            && !is_pacman
            && self.guess.is_sure
            && !self.guess.legend.0.contains_key(&'.')
        {
            let rarer = if dots > spaces { ' ' } else { '.' };
            let first = (0..).zip(rows).find_map(|(y, row)| {
                Some((y, row, row.cells.chars().skip(indent).take(width).position(|c| c == rarer)?))
            });
            first.into_iter().for_each(|(y, row, x)| {
                slips.add(Slip::SpacesAndDots, Cell::new(x as i32, y), || place(row, x))
            });
        }
        let dropped = [
            (is_pacman && dots > 0).then_some(Warning::DroppedDots { count: dots }),
            (ghosts > 2).then(|| Warning::DroppedGhosts { count: ghosts - 2 }),
        ];
        Ok(Grid {
            map: Map::from_tiles(size, tiles),
            meanings,
            indent,
            warnings: slips.into_warnings().chain(dropped.into_iter().flatten()).collect(),
        })
    }
}

/// The next of `tiles`, and floor after them.
fn next(taken: &mut usize, tiles: &[Tile]) -> Tile {
    *taken += 1;
    tiles.get(*taken - 1).copied().unwrap_or(Tile::Floor)
}

/// The white space that starts every row.
fn shared_indent(rows: &[Row]) -> usize {
    fn indent(text: &str) -> impl Iterator<Item = bool> {
        text.chars().take_while(|c| is_space(*c) || *c == '\t').map(is_space)
    }
    let shared = |row: &Row| {
        indent(&rows[0].cells).zip(indent(&row.cells)).take_while(|(a, b)| a == b).count()
    };
    rows.iter().map(shared).min().unwrap_or(0)
}

#[derive(Default)]
struct Slips {
    /// One list for each kind.
    listed: Vec<Vec<(Slip, Place, Cell)>>,
    unlisted: usize,
}

impl Slips {
    fn add(&mut self, slip: Slip, cell: Cell, place: impl FnOnce() -> Place) {
        match self
            .listed
            .iter_mut()
            .find(|kind| std::mem::discriminant(&kind[0].0) == std::mem::discriminant(&slip))
        {
            Some(kind) if kind.len() == MOST_OF_A_KIND => self.unlisted += 1,
            Some(kind) => kind.push((slip, place(), cell)),
            None => self.listed.push(vec![(slip, place(), cell)]),
        }
    }

    fn into_warnings(self) -> impl Iterator<Item = Warning> {
        let mut listed = self.listed.concat();
        listed.sort_by_key(|(_, place, _)| *place);
        let more = (self.unlisted > 0).then_some(Warning::MoreSlips { count: self.unlisted });
        listed
            .into_iter()
            .map(|(slip, place, cell)| Warning::Slip { slip, place, cell })
            .chain(more)
    }
}
