//! Makes a map of each grid in a text.

use std::collections::BTreeMap;
use std::ops::Range;

use super::guess::{LegendGuess, body};
use super::legend::{Legend, Meaning};
use super::line_checks::is_space;
use super::row::{SymbolCounts, TextRow, symbol_counts, usual_width};
use super::splitter::{Alphabet, CellSplitter};
use super::unclear;
use crate::engine::map::{Cell, Map, Size, Tile};
use crate::formats::encoding::{Decoded, NumberedLine, all_lines, lines};
use crate::formats::{
    Format, MOST_LEVELS, ReadError, ReadMap, ReadOptions, RowMistake, SymbolUse, TextPosition,
    UnclearWalls, Warning,
};

/// This many lines leave room for the tallest map, or for a full pack of small ones.
const MOST_LINES: usize = 1 << 15;
/// A file can have millions of mistakes of one kind, so each kind is listed only this often.
const MOST_OF_A_KIND: usize = 20;
/// Only this many of a file's commonest symbols are listed.
const MOST_SYMBOLS: usize = 40;

/// A text that is split into cells, with its legend and the ranges of its grids.
pub(super) struct ParsedText<'a> {
    pub rows: Vec<TextRow<'a>>,
    pub splitter: CellSplitter,
    pub alphabet: Alphabet,
    pub guess: LegendGuess,
    /// Whether the file is in a code page, so that its non-ASCII letters are a guess.
    is_legacy: bool,
}

/// The map that one grid was read as, with what is needed to write it back in the same way.
pub(super) struct ParsedGrid {
    pub map: Map,
    pub meanings: BTreeMap<char, Meaning>,
    /// The number of blank cells before every row, which are not part of the map.
    pub indent: usize,
    warnings: Vec<Warning>,
}

/// A list of maps, each with its title.
type TitledMaps = Vec<(String, Map)>;

/// Reads the first grid of the text. If there are several grids, it also returns all of them.
pub(crate) fn read(
    file: &Decoded,
    options: &ReadOptions,
) -> Result<(ReadMap, TitledMaps), ReadError> {
    let parsed = ParsedText::new(file, options)?;
    let LegendGuess { legend, grids, is_sure } = &parsed.guess;
    let first = parsed.grid(&grids[0])?;
    let (symbols, unknown) = parsed.symbols_of_grids();
    let is_sure = *is_sure && unknown.is_empty();
    let caption =
        |rows: &[TextRow]| Warning::caption(&Vec::from_iter(rows.iter().map(|row| row.line)));
    let mut warnings = Vec::from_iter(
        (!is_sure).then(|| Warning::GuessedLegend { symbols: symbols.clone(), unknown }),
    );
    // These name what the file holds besides the map, which writing only the map would lose.
    let mut other_details = Vec::from_iter(
        (legend.format() != Format::Text
            || parsed.splitter != CellSplitter::Characters
            || !is_sure)
            .then_some(Warning::DroppedLegend),
    );
    let mut several = Vec::new();
    if grids.len() == 1 {
        warnings.extend(caption(&parsed.rows[..grids[0].start]));
    } else {
        let (levels, mistakes) = parsed.levels()?;
        several = levels;
        warnings.extend(mistakes);
        other_details.push(Warning::OtherGrids { count: grids.len() });
    }
    warnings.extend(caption(&parsed.rows[grids[grids.len() - 1].end..]));
    warnings.extend(first.warnings.into_iter().filter(|_| several.is_empty()));
    let is_lost = |warning: &&Warning| {
        !matches!(
            warning,
            Warning::GuessedLegend { .. }
                | Warning::Slip {
                    slip: RowMistake::ShortRow { .. }
                        | RowMistake::SpacesAndDots
                        | RowMistake::GuessedCharacter(_),
                    ..
                }
        )
    };
    other_details.extend(warnings.iter().filter(is_lost).cloned());
    let read = ReadMap {
        other_details: (!other_details.is_empty()).then_some(other_details),
        symbols,
        ..ReadMap::imported(first.map, legend.format(), warnings)
    };
    Ok((read, several))
}

impl<'a> ParsedText<'a> {
    /// Splits the text and guesses its legend. Fails unless it has at least one grid.
    pub(super) fn new(file: &'a Decoded, options: &ReadOptions) -> Result<Self, ReadError> {
        let lines = Vec::from_iter(lines(file.text()).take(MOST_LINES + 1));
        let (splitter, mut alphabet) = (CellSplitter::of(&lines), Alphabet::default());
        let rows = TextRow::split_all(file, &lines, splitter, &mut alphabet);
        let chosen =
            Legend::of(options.legend.iter().map(|(field, tile)| (alphabet.symbol(field), *tile)));
        let mut parsed = Self {
            guess: LegendGuess::of(&rows, &chosen, options.puzzle_symbols),
            rows,
            splitter,
            alphabet,
            is_legacy: file.is_legacy(),
        };
        let body = body(&parsed.rows);
        let is_grid = body.len() > 2
            && 2 * body.len() > lines.len()
            && 4 * body
                .iter()
                .filter(|row| row.width == usual_width(&body[..body.len().min(9)]))
                .count()
                > 3 * body.len();
        let has_chosen_walls = chosen.tiles.values().any(|tile| *tile == Tile::Wall);
        let unclear = unclear::cause(&parsed.rows, &parsed.guess).filter(|_| !has_chosen_walls);
        let refusal = |cause| {
            ReadError::WhichWalls(cause, parsed.symbols(&symbol_counts(body), &BTreeMap::new()))
        };
        match parsed.guess.grids.len() {
            _ if parsed.rows.is_empty() => Err(ReadError::Empty),
            0 if is_grid => Err(refusal(UnclearWalls::NoLikelyWall)),
            0 => Err(ReadError::Prose),
            _ if lines.len() > MOST_LINES => Err(ReadError::TooManyLines),
            count if count > MOST_LEVELS => Err(ReadError::TooManyGrids),
            _ if let Some(cause) = unclear => Err(refusal(cause)),
            _ => {
                parsed.add_rows_of_spaces(file.text());
                Ok(parsed)
            }
        }
    }

    /// Adds to each grid the blank lines between its rows that are as wide as it is. They are rows
    /// of floor.
    fn add_rows_of_spaces(&mut self, text: &'a str) {
        let is_blank =
            |line: &NumberedLine| !line.text.is_empty() && line.text.chars().all(is_space);
        let has_gap = self.rows.windows(2).any(|two| two[0].line.number + 1 < two[1].line.number);
        if !has_gap || self.splitter != CellSplitter::Characters {
            return;
        }
        let mut blanks = all_lines(text).filter(is_blank).take(MOST_LINES).peekable();
        let (mut rows, mut added) = (Vec::new(), 0);
        for grid in &mut self.guess.grids {
            let own = &self.rows[grid.clone()];
            let (first, last) = (own[0].line.number, own[own.len() - 1].line.number);
            let width = own.iter().map(|row| row.width).max().unwrap_or(0);
            let inside = std::iter::from_fn(|| blanks.next_if(|line| line.number < last));
            let wide =
                inside.filter(|line| line.number > first && line.text.chars().count() >= width);
            rows.extend(wide.map(TextRow::of_spaces));
            *grid = grid.start + added..grid.end + rows.len();
            added = rows.len();
        }
        self.rows.extend(rows);
        self.rows.sort_by_key(|row| row.line.number);
    }

    /// Lists the symbols of all grids with their meanings, and those of them that became floor
    /// because their meaning isn't clear. Where the walls are `*`, such a symbol is a typo instead.
    fn symbols_of_grids(&self) -> (Vec<SymbolUse>, Vec<String>) {
        let grids = || self.guess.grids.iter().map(|grid| &self.rows[grid.clone()]);
        let mut meanings = BTreeMap::new();
        for (symbol, meaning) in grids().flat_map(|rows| self.guess.legend.meanings(rows)) {
            let known = meanings.entry(symbol).or_insert(meaning);
            if meaning == Meaning::Unknown {
                *known = meaning;
            }
        }
        let unknown = meanings.iter().filter(|it| *it.1 == Meaning::Unknown && !self.has_typos());
        let unknown = unknown.take(MOST_SYMBOLS).map(|(symbol, _)| self.alphabet.field(*symbol));
        (self.symbols(&symbol_counts(grids().flatten()), &meanings), unknown.collect())
    }

    /// Tells whether an unknown symbol counts as a typo, and not as a piece of another game.
    fn has_typos(&self) -> bool {
        self.guess.legend.format() == Format::Text
    }

    /// Lists these symbols with their meanings, the commonest first.
    fn symbols(&self, counts: &SymbolCounts, meanings: &BTreeMap<char, Meaning>) -> Vec<SymbolUse> {
        let mut counts = Vec::from_iter(counts.clone());
        counts.sort_by_key(|(_, count)| std::cmp::Reverse(*count));
        let listed = |(symbol, cells)| SymbolUse {
            symbol: self.alphabet.field(symbol),
            cells,
            tile: meanings.get(&symbol).map_or(Tile::Floor, |it| it.first_tile()),
        };
        counts.into_iter().take(MOST_SYMBOLS).map(listed).collect()
    }

    /// Reads every grid as a level, whose title comes from the caption above it.
    fn levels(&self) -> Result<(TitledMaps, Vec<Warning>), ReadError> {
        let (mut levels, mut mistakes, mut above) = (Vec::new(), Vec::new(), 0);
        for (number, rows) in (1..).zip(&self.guess.grids) {
            let ParsedGrid { map, warnings, .. } = self.grid(rows)?;
            let captions = self.rows[std::mem::replace(&mut above, rows.end)..rows.start]
                .iter()
                .map(|row| row.line.text.trim_matches(|c: char| !c.is_alphanumeric()));
            let title = captions
                .filter(|text| !text.is_empty())
                .rev()
                .max_by_key(|text| text.contains(char::is_alphabetic))
                .unwrap_or_default();
            levels.push((title.chars().take(100).collect(), map));
            mistakes.extend(
                warnings.into_iter().map(|warning| Warning::InLevel(number, Box::new(warning))),
            );
        }
        Ok((levels, mistakes))
    }

    /// Reads one range of rows as a map.
    pub(super) fn grid(&self, rows: &Range<usize>) -> Result<ParsedGrid, ReadError> {
        let rows = &self.rows[rows.clone()];
        let indent = shared_indent(rows);
        let size = Size::new(
            rows.iter().map(|row| row.width).max().unwrap_or(0).saturating_sub(indent),
            rows.len(),
        )?;
        let (meanings, width) = (self.guess.legend.meanings(rows), size.width() as usize);
        // A table for the ASCII symbols saves a search of `meanings` for nearly every cell.
        let ascii_tiles: [_; 128] =
            std::array::from_fn(|byte| match meanings.get(&char::from(byte as u8)) {
                Some(Meaning::Is(tile)) => Some(*tile),
                _ => None,
            });
        let place = |row: &TextRow, x: usize| {
            let start = self
                .splitter
                .fields(row.line.text)
                .and_then(|fields| Some(fields.get(indent + x)?.start));
            TextPosition {
                line: row.line.number,
                column: start.map_or(indent + x, |start| row.line.text[..start].chars().count())
                    + 1,
            }
        };

        let mut tiles = vec![Tile::Wall; size.area()];
        let mut mistakes = RowMistakes::default();
        let mut ghosts = 0;
        for (y, (row, tiles)) in rows.iter().zip(tiles.chunks_mut(width)).enumerate() {
            let (visible, trailing) = row.cells.split_at(row.cells.trim_end().len());
            let mut length = 0;
            let mut slip = |slip, x: usize| {
                mistakes.add(slip, Cell::new(x as i32, y as i32), || place(row, x))
            };
            for (tile, symbol) in tiles
                .iter_mut()
                .zip(visible.chars().skip(indent).chain(trailing.chars().filter(|c| is_space(*c))))
            {
                *tile = match ascii_tiles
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
                            && !self.guess.legend.tiles.contains_key(&symbol)
                        {
                            slip(RowMistake::GuessedCharacter(tile), length);
                        }
                        tile
                    }
                    Some(Meaning::Ghost) => {
                        ghosts += 1;
                        [Tile::Gnome, Tile::Traal].get(ghosts - 1).copied().unwrap_or(Tile::Floor)
                    }
                    _ if is_space(symbol) => Tile::Floor,
                    _ if symbol == '\t' => return Err(ReadError::Tab(place(row, length))),
                    _ if !self.has_typos() => Tile::Floor,
                    _ => {
                        slip(RowMistake::UnknownCharacter(symbol), length);
                        Tile::Floor
                    }
                };
                length += 1;
            }
            if length < width {
                slip(RowMistake::ShortRow { missing: width - length }, length);
            }
        }

        let symbol_counts = symbol_counts(rows);
        let [spaces, dots] = [' ', '.'].map(|symbol| {
            symbol_counts
                .get(&symbol)
                .copied()
                .filter(|_| meanings.get(&symbol) == Some(&Meaning::Is(Tile::Floor)))
                .unwrap_or(0)
        });
        let is_pacman = self.guess.legend.format() == Format::Pacman;
        if spaces.min(dots) > 0
            && !is_pacman
            && self.guess.is_sure
            && (self.has_typos() || !meanings.values().any(|it| *it == Meaning::Unknown))
            && !self.guess.legend.tiles.contains_key(&'.')
        {
            let rarer = if dots > spaces { ' ' } else { '.' };
            let first = (0..).zip(rows).find_map(|(y, row)| {
                Some((y, row, row.cells.chars().skip(indent).take(width).position(|c| c == rarer)?))
            });
            first.into_iter().for_each(|(y, row, x)| {
                mistakes.add(RowMistake::SpacesAndDots, Cell::new(x as i32, y), || place(row, x))
            });
        }
        let dropped = [
            (is_pacman && dots > 0).then_some(Warning::DroppedDots { count: dots }),
            (ghosts > 2).then(|| Warning::DroppedGhosts { count: ghosts - 2 }),
        ];
        Ok(ParsedGrid {
            map: Map::from_tiles(size, tiles),
            meanings,
            indent,
            warnings: mistakes.into_warnings().chain(dropped.into_iter().flatten()).collect(),
        })
    }
}

/// Counts the cells of white space that every row starts with.
fn shared_indent(rows: &[TextRow]) -> usize {
    fn indent(text: &str) -> impl Iterator<Item = bool> {
        text.chars().take_while(|c| is_space(*c) || *c == '\t').map(is_space)
    }
    let shared = |row: &TextRow| {
        indent(&rows[0].cells).zip(indent(&row.cells)).take_while(|(a, b)| a == b).count()
    };
    rows.iter().map(shared).min().unwrap_or(0)
}

/// Collects the mistakes in a grid's rows, up to `MOST_OF_A_KIND` of each kind.
#[derive(Default)]
struct RowMistakes {
    /// There is one list for each kind of mistake.
    listed: Vec<Vec<(RowMistake, TextPosition, Cell)>>,
    /// The number of mistakes that were over the limit.
    unlisted: usize,
}

impl RowMistakes {
    fn add(&mut self, slip: RowMistake, cell: Cell, place: impl FnOnce() -> TextPosition) {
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
        let more = (self.unlisted > 0).then_some(Warning::MoreRowMistakes { count: self.unlisted });
        listed
            .into_iter()
            .map(|(slip, place, cell)| Warning::Slip { slip, place, cell })
            .chain(more)
    }
}
