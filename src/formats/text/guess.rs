//! Guesses which symbols of a text are walls. It uses a familiar legend if that explains the text,
//! and otherwise looks at the grid's border.

use std::collections::BTreeSet;
use std::ops::Range;

use super::captions::{grids, is_caption};
use super::legend::Legend;
use super::line_checks::is_space;
use super::row::{SymbolCounts, TextRow, symbol_counts, usual_width};
use super::splitter::Alphabet;
use crate::engine::map::{Map, Regions, Size, Tile};
use crate::formats::PuzzleSymbols;

/// The sets of wall symbols that are so usual that they need no warning. A tie goes to the first.
pub(super) const FAMILIAR: [&str; 4] = ["*", "#█", "+-|", "%"];
/// Symbols that are often walls, the likeliest first. They decide where the border tells nothing.
const LIKELY_WALLS: &str = "#█▓Xx*1Ww@%";
/// A border of one of these symbols may be open ground, and not a wall.
const LIKELY_FLOORS: &str = "0-_oO~";

/// No level has more of any one piece.
const MOST_MARKERS: usize = 12;

/// A legend for a text, and the grids that the text holds when it is read with that legend.
pub(super) struct LegendGuess {
    pub legend: Legend,
    /// The range of rows of each grid.
    pub grids: Vec<Range<usize>>,
    /// Whether the walls and the floor were familiar or chosen by the user. If not, the user is warned.
    pub is_sure: bool,
}

impl LegendGuess {
    /// Guesses the legend. The user's `chosen` meanings always hold, and if they include a wall, no
    /// other symbol is one.
    pub(super) fn of(rows: &[TextRow], chosen: &Legend, puzzle_symbols: PuzzleSymbols) -> Self {
        let is_ours = |symbol: &char| *symbol == ' ' || Tile::from_symbol(*symbol).is_some();
        if puzzle_symbols == PuzzleSymbols::Declared
            && !rows.is_empty()
            && symbol_counts(rows).keys().all(is_ours)
            && rows.iter().all(|row| row.width == rows[0].width)
        {
            let legend = Legend { has_puzzle_pieces: true, ..Legend::of_walls(['*']) };
            return Self { legend, grids: std::iter::once(0..rows.len()).collect(), is_sure: true };
        }
        let body = body(rows);
        let has_puzzle_pieces = puzzle_symbols != PuzzleSymbols::Ignored
            && !framing_marker(rows).is_some_and(Tile::is_puzzle_piece);
        let with = |mut legend: Legend, is_sure| {
            legend.tiles.extend(&chosen.tiles);
            legend.has_puzzle_pieces = has_puzzle_pieces;
            Self { grids: grids(rows, &legend), legend, is_sure }
        };
        let completed =
            |legend| with_unexplained_as_floor(Legend { has_puzzle_pieces, ..legend }, body);
        if chosen.tiles.values().any(|tile| *tile == Tile::Wall) {
            return with(completed(chosen.clone()), true);
        }
        let familiar = with(familiar(rows), true);
        if !familiar.grids.is_empty() && familiar.unexplained(rows).is_empty() {
            // A label beside a row can't be told from its cells, so it makes the guess unsure.
            let is_labelled = |grid: &Range<usize>| {
                let (rows, width) = (&rows[grid.clone()], usual_width(&rows[grid.clone()]));
                rows.iter().any(|row| {
                    row.width > width && row.has_words() && is_caption(row, &familiar.legend)
                })
            };
            return Self { is_sure: !familiar.grids.iter().any(is_labelled), ..familiar };
        }
        let by_border = walls(body).map(|walls| with(completed(Legend::of_walls(walls)), false));
        by_border.filter(|guess| !guess.grids.is_empty()).unwrap_or_else(|| {
            let floors = familiar.unexplained(rows).into_iter().map(|symbol| (symbol, Tile::Floor));
            with(Legend::of(floors.chain(familiar.legend.tiles.clone())), false)
        })
    }

    /// Lists the symbols that the legend doesn't explain, in the grids and in other lines that are
    /// as wide as the first grid.
    fn unexplained(&self, rows: &[TextRow]) -> Vec<char> {
        let Some((first, last)) = self.grids.first().zip(self.grids.last()) else {
            return Vec::new();
        };
        let width = usual_width(&rows[first.clone()]);
        let is_inside = |(at, row): &(usize, &TextRow)| {
            !row.is_never_a_row
                && ((first.start..last.end).contains(at)
                    || row.width == width && !is_underline(rows, *at))
                && !row.has_words()
        };
        unexplained_symbols(
            &self.legend,
            &rows[first.start..last.end],
            &symbol_counts(rows.iter().enumerate().filter(is_inside).map(|(_, row)| row)),
        )
    }
}

/// Returns the marker whose symbol starts and ends most rows, if there is one. Such a symbol is
/// rather the wall of someone else's maze, as `x` and `B` often are.
fn framing_marker(rows: &[TextRow]) -> Option<Tile> {
    let frames = |tile: &Tile| {
        let is_framed = |row: &&TextRow| {
            let cells = row.trimmed_prefix();
            cells.len() > 1 && cells.starts_with(tile.symbol()) && cells.ends_with(tile.symbol())
        };
        2 * rows.iter().filter(is_framed).count() > rows.len()
    };
    Tile::ALL.into_iter().filter(|tile| tile.is_marker()).find(frames)
}

fn is_underline(rows: &[TextRow], at: usize) -> bool {
    rows[at].is_one_symbol() && rows[at].trimmed_prefix().starts_with(['=', '-', '_', '~'])
}

/// Lists the frequent symbols that may be a wall or the floor, though the legend says otherwise.
fn unexplained_symbols(legend: &Legend, rows: &[TextRow], counts: &SymbolCounts) -> Vec<char> {
    let in_rows = symbol_counts(rows);
    let has_walls = in_rows.keys().any(|symbol| legend.is_wall(*symbol));
    let has_blanks = in_rows.keys().any(|symbol| is_space(*symbol) || *symbol == '.');
    let others = in_rows.iter().filter(|(symbol, _)| !legend.is_wall(**symbol));
    let floor = others.max_by_key(|(_, count)| **count).filter(|_| !has_blanks).map(|it| *it.0);
    let frame = framing_marker(rows).filter(|_| !has_walls && rows.len() > 2);
    let is_unexplained = |symbol: &char| match legend.tile(*symbol) {
        _ if legend.tiles.contains_key(symbol) || *symbol == '\t' => false,
        Some(tile) if tile.is_puzzle_piece() => !has_walls || floor == Some(*symbol),
        Some(tile) if tile.is_marker() => {
            let is_rare = tile.is_placed_singly() || tile.is_only_for_expeditions();
            frame == Some(tile) || is_rare && counts[symbol] > MOST_MARKERS && !legend.is_wall('*')
        }
        Some(_) => false,
        None => {
            !matches!(symbol, 'A' | 'C') || counts[symbol] > MOST_MARKERS || legend.is_wall('*')
        }
    };
    let fields = counts.keys().copied().filter(|symbol| Alphabet::is_field(*symbol));
    common(counts).chain(fields).filter(is_unexplained).collect()
}

/// Completes the legend by making floor of every symbol that it doesn't explain.
fn with_unexplained_as_floor(mut legend: Legend, rows: &[TextRow]) -> Legend {
    legend.tiles.extend(
        unexplained_symbols(&legend, rows, &symbol_counts(rows))
            .into_iter()
            .map(|symbol| (symbol, Tile::Floor)),
    );
    legend
}

/// Lists the symbols that fill at least 4 cells and 4% of all cells.
pub(super) fn common(symbol_counts: &SymbolCounts) -> impl Iterator<Item = char> {
    let least = (symbol_counts.values().sum::<usize>() / 25).max(4);
    symbol_counts.iter().filter(move |(_, count)| **count >= least).map(|(symbol, _)| *symbol)
}

/// Picks the familiar legend whose walls occur most often. Characters in a title don't count, and a
/// symbol that only fills whole lines, as an underline does, ranks last.
fn familiar(rows: &[TextRow]) -> Legend {
    let tally = |legend: &Legend| {
        let walls = |row: &TextRow| -> usize {
            row.symbol_counts.iter().filter(|it| legend.is_wall(it.0)).map(|it| it.1).sum()
        };
        let counted = rows.iter().filter(|row| walls(row) > 0 && !is_caption(row, legend));
        counted.fold((false, 0), |(is_mixed, total), row| {
            (is_mixed || !row.is_one_symbol(), total + walls(row))
        })
    };
    FAMILIAR
        .into_iter()
        .rev()
        .map(|walls| Legend::of_walls(walls.chars()))
        .max_by_key(tally)
        .unwrap_or_default()
}

/// Returns the longest run of lines that could be rows in some legend, without any underline or
/// rule at its ends.
pub(super) fn body<'a>(rows: &'a [TextRow<'a>]) -> &'a [TextRow<'a>] {
    let runs = rows.split(|row| row.is_never_a_row || row.has_words());
    let mut body = runs.rev().max_by_key(|run| run.len()).unwrap_or_default();
    let is_apart = |rule: &TextRow, next: &TextRow| {
        rule.is_one_symbol()
            && rule.width != next.width
            && !next.cells.contains(rule.symbol_counts[0].0)
    };
    while let [first, next, ..] = body
        && is_apart(first, next)
    {
        body = &body[1..];
    }
    while let [.., next, last] = body
        && is_apart(last, next)
    {
        body = &body[..body.len() - 1];
    }
    body
}

fn is_line_drawing(symbol: char) -> bool {
    matches!(symbol, '+' | '-' | '|' | '\u{2500}'..='\u{257f}')
}

/// Guesses the wall symbols from the border of `body`. If the border is closed, they are the
/// symbols that make it up, and otherwise the likeliest of `LIKELY_WALLS`.
fn walls(body: &[TextRow]) -> Option<BTreeSet<char>> {
    let [top, sides @ .., bottom] = body else { return None };
    sides.first()?;
    let ends = |row: &TextRow| {
        [row.trimmed_prefix().chars().next(), row.trimmed_prefix().chars().next_back()]
            .into_iter()
            .flatten()
    };
    let (all, mut border) = (symbol_counts(body), symbol_counts([top, bottom]));
    sides.iter().flat_map(ends).for_each(|symbol| *border.entry(symbol).or_default() += 1);
    let on_border = |symbol: &char| border.get(symbol).copied().unwrap_or(0);
    let is_blank = |symbol: &char| is_space(*symbol) || *symbol == '.';

    let main_border_symbol = *border
        .keys()
        .filter(|symbol| !is_blank(symbol))
        .max_by_key(|symbol| on_border(symbol))
        .unwrap_or(&' ');
    let mut walls = BTreeSet::from_iter(all.keys().copied().filter(|symbol| {
        *symbol == main_border_symbol
            || is_line_drawing(main_border_symbol) && is_line_drawing(*symbol)
    }));
    let is_closed = !is_blank(&main_border_symbol)
        && 5 * walls.iter().map(on_border).sum::<usize>() >= 3 * border.values().sum::<usize>();
    let likely = LIKELY_WALLS.chars().find(|wall| common(&all).any(|symbol| symbol == *wall));
    let has_two_symbols = common(&all).count() <= 2;
    let is_open_ground = || {
        walls.len() == 1
            && likely.is_some()
            && !LIKELY_WALLS.contains(main_border_symbol)
            && (LIKELY_FLOORS.contains(main_border_symbol) && !has_two_symbols
                || !leaves_floor_connected(body, main_border_symbol))
    };
    let is_outranked = walls.len() == 1
        && LIKELY_WALLS.contains(main_border_symbol)
        && likely.is_some_and(|wall| {
            wall != main_border_symbol && 6 * on_border(&wall) > on_border(&main_border_symbol)
        });
    if !is_closed || is_outranked || is_open_ground() {
        let likely = likely?;
        // Some people write 1 for a way that is open.
        let is_inverse = likely == '1'
            && has_two_symbols
            && all.contains_key(&'0')
            && !leaves_floor_connected(body, '1')
            && leaves_floor_connected(body, '0');
        return Some([if is_inverse { '0' } else { likely }].into());
    }

    let floor = all
        .keys()
        .filter(|symbol| !walls.contains(symbol))
        .max_by_key(|symbol| all[symbol] - on_border(symbol))
        .copied();
    let corners = Vec::from_iter([top, bottom].into_iter().flat_map(ends));
    let is_wall_too = |symbol: &char| {
        let is_frame = corners.iter().filter(|corner| *corner == symbol).count() > 2
            || on_border(symbol) > 3 && 3 * on_border(symbol) > all[symbol];
        Some(*symbol) != floor && !is_blank(symbol) && (is_frame || "#█▓".contains(*symbol))
    };
    walls.extend(all.keys().copied().filter(is_wall_too));
    Some(walls)
}

/// Tells whether at least 70% of the floor would be connected if `wall` were the wall. It looks
/// only at the top left 100×100 cells.
fn leaves_floor_connected(body: &[TextRow], wall: char) -> bool {
    let size = Size::clamped(usual_width(body).min(100) as i32, body.len().min(100) as i32);
    let map =
        Map::from_fn(size, |cell| match body[cell.y as usize].cells.chars().nth(cell.x as usize) {
            Some(symbol) if symbol != wall => Tile::Floor,
            _ => Tile::Wall,
        });
    let regions = Regions::of(&map);
    regions
        .largest()
        .is_some_and(|largest| 10 * regions.cell_count(largest) >= 7 * map.open_count())
}
