//! Maps drawn one character a cell: our own text map, ASCII mazes and Pacman layouts.

mod legend;
mod page;
mod read;
#[cfg(test)]
mod tests;

pub(super) use read::read;

use super::encoding::LineEnd;
use super::reading::{FloorCharacter, TextStyle};
use super::{TERMINAL_COLUMNS, Warning, Written};
use crate::engine::map::{Cell, Map, Tile};

/// In any of the dialects.
pub(super) fn is_wall(character: char) -> bool {
    legend::Dialect::with_wall(character).is_some()
}

/// The text map in the clean form, for a file, the terminal or the clipboard.
pub(crate) fn map_text(map: &Map) -> String {
    styled(map, TextStyle::default())
}

/// The text map in the style of the file that it came from.
pub(crate) fn write_text(map: &Map, style: TextStyle) -> Vec<u8> {
    style.encoding.encode(styled(map, style))
}

pub(super) fn write_walls_only(map: &Map) -> Written {
    let text = draw(map, LineEnd::Lf, |tile| if tile == Tile::Wall { '*' } else { ' ' });
    let mut warnings: Vec<Warning> = Warning::dropped_markers(map).into_iter().collect();
    warnings.extend(border(map).find(|cell| map.is_open(*cell)).map(Warning::OpenBorder));
    let width = map.size().width() as usize;
    warnings.extend((width > TERMINAL_COLUMNS).then_some(Warning::TooWideForTerminal { width }));
    Written { bytes: text.into_bytes(), warnings }
}

fn styled(map: &Map, style: TextStyle) -> String {
    // At the edge, spaces would read as an indent, a blank line or nothing.
    let needs_dots = border(map).any(|cell| map.get(cell) == Tile::Floor);
    let floor = if needs_dots || style.floor == FloorCharacter::Dot { '.' } else { ' ' };
    let symbol = |tile: Tile| if tile == Tile::Floor { floor } else { tile.symbol() };
    let mut text = draw(map, style.line_end, symbol);
    if !style.final_line_end {
        text.truncate(text.len() - style.line_end.as_str().len());
    }
    text
}

pub(super) fn draw(map: &Map, line_end: LineEnd, symbol: impl Fn(Tile) -> char) -> String {
    let mut text = String::with_capacity(map.size().area() + 2 * map.size().height() as usize);
    let symbols = Tile::ALL.map(symbol);
    for row in map.rows() {
        text.extend(row.iter().map(|tile| symbols[*tile as usize]));
        text.push_str(line_end.as_str());
    }
    text
}

fn border(map: &Map) -> impl Iterator<Item = Cell> {
    let (right, bottom) = (map.size().width() - 1, map.size().height() - 1);
    let across = (0..=right).flat_map(move |x| [Cell::new(x, 0), Cell::new(x, bottom)]);
    across.chain((0..=bottom).flat_map(move |y| [Cell::new(0, y), Cell::new(right, y)]))
}
