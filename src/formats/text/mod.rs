//! Maps drawn as a grid of symbols: our own text maps, and other people's mazes. A legend says
//! which tile each symbol stands for, and a caption is any text above or below a grid.
//!
//! `splitter` splits the lines into cells, `guess` finds the `legend`, `captions` tells rows from
//! captions, `letters` finds the pieces, `unclear` refuses a bad guess, and `read` makes a map of
//! each grid. `rewrite` saves an edit in the file's own
//! symbols.

mod captions;
mod guess;
mod legend;
#[cfg(test)]
mod legend_tests;
mod letters;
mod line_checks;
mod read;
mod rewrite;
mod row;
mod size_line;
mod splitter;
#[cfg(test)]
mod tests;
mod unclear;

pub(super) use read::read;
pub(crate) use rewrite::rewrite;

use super::encoding::Decoded;
use super::{TERMINAL_COLUMNS, Warning, Written};
use crate::engine::level::Cast;
use crate::engine::map::{Cell, Map, Regions, Tile};

/// Tells whether the character is a wall in any of the familiar legends.
pub(super) fn is_wall(character: char) -> bool {
    guess::FAMILIAR.iter().any(|walls| walls.contains(character))
}

/// Writes the map in our own symbols, for a file, the terminal or the clipboard.
pub(crate) fn map_text(map: &Map) -> String {
    let floor = if needs_dots(map) { '.' } else { ' ' };
    draw(map, |tile| if tile == Tile::Floor { floor } else { tile.symbol() })
}

/// Tells whether floor must be written as dots. That is so if there is floor on the border, where
/// spaces would read as an indent, a blank line or nothing.
fn needs_dots(map: &Map) -> bool {
    border(map).any(|cell| map.get(cell) == Tile::Floor)
}

/// Writes a text map, and warns if its pieces would be read back as something else. That happens only
/// where they take the place of nearly all the walls or all the floor.
pub(super) fn write(map: &Map) -> Written {
    let bytes = map_text(map).into_bytes();
    let reads_back = || {
        Decoded::new(&bytes)
            .and_then(|file| read(&file, &Default::default()))
            .is_ok_and(|(read, _)| read.map == *map && read.warnings.is_empty())
    };
    let has_only_markers = map.find(Tile::Wall).next().is_none() && map.markers().next().is_some();
    let has_events = map.find(Tile::Event).next().is_some();
    let is_misread = (map.has_puzzle_pieces() || has_events || has_only_markers) && !reads_back();
    Written {
        warnings: Vec::from_iter(is_misread.then_some(Warning::AmbiguousPuzzlePieces)),
        bytes,
    }
}

/// Writes the map for the original terminal game, and warns of what that game can't handle.
pub(super) fn write_walls_only(map: &Map) -> Written {
    let text = draw(map, |tile| if tile.is_open() { ' ' } else { '*' });
    let (width, regions, floor) =
        (map.size().width() as usize, Regions::of(map).all().len(), map.open_count());
    let pieces = Cast::CLASSIC.piece_count();
    let warnings = [
        Warning::dropped_markers(map),
        border(map).find(|cell| map.is_open(*cell)).map(Warning::OpenBorder),
        (width > TERMINAL_COLUMNS).then_some(Warning::TooWideForTerminal { width }),
        (regions > 1).then_some(Warning::SeveralRegions { count: regions }),
        (floor < pieces).then_some(Warning::NoRoom { floor, pieces }),
    ];
    Written { bytes: text.into_bytes(), warnings: warnings.into_iter().flatten().collect() }
}

pub(super) fn draw(map: &Map, symbol: impl Fn(Tile) -> char) -> String {
    let mut text = String::with_capacity(map.size().area() + map.size().height() as usize);
    let symbols = Tile::ALL.map(symbol);
    for row in map.rows() {
        text.extend(row.iter().map(|tile| symbols[*tile as usize]));
        text.push('\n');
    }
    text
}

fn border(map: &Map) -> impl Iterator<Item = Cell> {
    let (right, bottom) = (map.size().width() - 1, map.size().height() - 1);
    let across = (0..=right).flat_map(move |x| [Cell::new(x, 0), Cell::new(x, bottom)]);
    across.chain((0..=bottom).flat_map(move |y| [Cell::new(0, y), Cell::new(right, y)]))
}
