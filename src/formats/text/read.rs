use std::mem::discriminant;

use super::legend::{Dialect, Glyph, Legend, is_space};
use super::page::Page;
use super::{FloorCharacter, TextStyle};
use crate::engine::map::{Cell, Map, Size, Tile};
use crate::formats::encoding::{Decoded, Encoding, Line, LineEnd, lines};
use crate::formats::{Format, Place, ReadError, ReadMap, Slip, Warning};

/// Room for the tallest map, and for as much caption again.
const MOST_LINES: usize = 2 * Size::MAX_SIDE;
/// A file can have millions of one slip, so each is listed only this often.
const MOST_OF_A_KIND: usize = 20;

pub(crate) fn read(file: &Decoded) -> Result<ReadMap, ReadError> {
    let text = file.text();
    let lines: Vec<Line> = lines(text).take(MOST_LINES + 1).collect();
    let page = Page::new(&lines)?;
    if lines.len() > MOST_LINES {
        return Err(ReadError::TooManyLines);
    }
    let mut grid = Grid::new(&page, file.encoding)?;
    for (y, row) in (0..).zip(page.rows) {
        if grid.read_plain_row(y, row).is_none() {
            grid.read_row(y, row)?;
        }
    }
    let style = TextStyle {
        encoding: file.encoding,
        line_end: LineEnd::of(text),
        final_line_end: text.trim_end_matches([' ', '\t']).ends_with(['\n', '\r']),
        floor: grid.settle_floor(),
    };
    let mut warnings: Vec<Warning> = page.captions().collect();
    let format = page.dialect.format();
    let saving_drops_something = format != Format::Text || !warnings.is_empty() || grid.has_unknown;
    warnings.extend(grid.slips.into_warnings().chain(grid.legend.dropped()));
    Ok(ReadMap {
        pack: None,
        cast: None,
        map: grid.map,
        format,
        warnings,
        style,
        saving_drops_something,
        wall_choice: None,
    })
}

/// The white space, in characters, that starts every row.
fn shared_indent(rows: &[Line]) -> usize {
    fn indent(text: &str) -> impl Iterator<Item = bool> {
        text.chars().take_while(|c| is_space(*c) || *c == '\t').map(is_space)
    }
    let Some(first) = rows.first() else { return 0 };
    let shared =
        |row: &Line| indent(first.text).zip(indent(row.text)).take_while(|(a, b)| a == b).count();
    rows.iter().map(shared).min().unwrap_or(0)
}

struct Grid {
    map: Map,
    dialect: Dialect,
    encoding: Encoding,
    legend: Legend,
    /// By byte: the tile of each ASCII character that always means the same.
    plain: [Option<Tile>; 256],
    indent: usize,
    slips: Slips,
    has_unknown: bool,
    spaces: Tally,
    dots: Tally,
}

#[derive(Clone, Copy, Default)]
struct Tally {
    count: usize,
    first: Option<(Place, Cell)>,
}

impl Tally {
    fn add(&mut self, spot: (Place, Cell)) {
        self.count += 1;
        self.first.get_or_insert(spot);
    }
}

impl Grid {
    fn new(page: &Page, encoding: Encoding) -> Result<Self, ReadError> {
        let indent = shared_indent(page.rows);
        let ends = page.rows.iter().map(|row| row.text.trim_end().chars().count());
        let size = Size::new(ends.max().unwrap_or(0).saturating_sub(indent), page.rows.len())?;
        let mut legend = Legend::new(page.dialect, page.rows);
        let plain = std::array::from_fn(|byte| match page.dialect.glyph(char::from(byte as u8)) {
            glyph if byte < 0x80 && glyph != Glyph::Ghost => legend.tile(glyph),
            _ => None,
        });
        Ok(Self {
            map: Map::filled(size, Tile::Wall),
            dialect: page.dialect,
            encoding,
            legend,
            plain,
            indent,
            slips: Slips::default(),
            has_unknown: false,
            spaces: Tally::default(),
            dots: Tally::default(),
        })
    }

    /// The quick way for a full row with nothing to warn of. `None` leaves it to `read_row`.
    fn read_plain_row(&mut self, y: i32, row: &Line) -> Option<()> {
        let (width, indent) = (self.map.size().width() as usize, self.indent);
        let bytes =
            row.text.as_bytes().get(indent..indent + width).filter(|_| row.text.is_ascii())?;
        for (byte, x) in bytes.iter().zip(0..) {
            self.map.set(Cell::new(x, y), self.plain[usize::from(*byte)]?);
        }
        for (floor, tally) in [(b' ', &mut self.spaces), (b'.', &mut self.dots)] {
            tally.count += bytes.iter().filter(|byte| **byte == floor).count();
            tally.first = tally.first.or_else(|| {
                let x = bytes.iter().position(|byte| *byte == floor)?;
                Some((Place { line: row.number, column: indent + x + 1 }, Cell::new(x as i32, y)))
            });
        }
        Some(())
    }

    fn read_row(&mut self, y: i32, row: &Line) -> Result<(), ReadError> {
        let (width, indent) = (self.map.size().width() as usize, self.indent);
        let spot =
            |x: usize| (Place { line: row.number, column: indent + x + 1 }, Cell::new(x as i32, y));
        let (visible, trailing) = row.text.split_at(row.text.trim_end().len());
        let characters =
            visible.chars().skip(indent).chain(trailing.chars().filter(|c| is_space(*c)));
        let mut length = 0;
        for c in characters.take(width) {
            let spot = spot(length);
            length += 1;
            let glyph = self.dialect.glyph(c);
            match glyph {
                Glyph::Space => self.spaces.add(spot),
                Glyph::Dot => self.dots.add(spot),
                Glyph::Unknown if c == '\t' => return Err(ReadError::Tab(spot.0)),
                Glyph::Tile(tile) if self.is_guess(c, tile) => {
                    self.slips.add(Slip::GuessedCharacter(c), spot);
                }
                _ => {}
            }
            let tile = self.legend.tile(glyph).unwrap_or_else(|| {
                self.has_unknown = true;
                self.slips.add(Slip::UnknownCharacter(c), spot);
                Tile::Floor
            });
            self.map.set(spot.1, tile);
        }
        if length < width {
            self.slips.add(Slip::ShortRow { missing: width - length }, spot(length));
        }
        Ok(())
    }

    fn is_guess(&self, c: char, tile: Tile) -> bool {
        !c.is_ascii() && tile.is_marker() && self.encoding == Encoding::Legacy
    }

    /// The commoner floor character. Warns at the first of the other, if there are both.
    fn settle_floor(&mut self) -> FloorCharacter {
        let (floor, rarer) = if self.dots.count > self.spaces.count {
            (FloorCharacter::Dot, self.spaces)
        } else {
            (FloorCharacter::Space, self.dots)
        };
        if let Some(spot) = rarer.first.filter(|_| self.dialect != Dialect::Pacman) {
            self.slips.add(Slip::SpacesAndDots, spot);
        }
        floor
    }
}

#[derive(Default)]
struct Slips {
    /// One list for each kind.
    listed: Vec<Vec<(Slip, Place, Cell)>>,
    unlisted: usize,
}

impl Slips {
    fn add(&mut self, slip: Slip, (place, cell): (Place, Cell)) {
        match self.listed.iter_mut().find(|kind| discriminant(&kind[0].0) == discriminant(&slip)) {
            Some(kind) if kind.len() == MOST_OF_A_KIND => self.unlisted += 1,
            Some(kind) => kind.push((slip, place, cell)),
            None => self.listed.push(vec![(slip, place, cell)]),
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
