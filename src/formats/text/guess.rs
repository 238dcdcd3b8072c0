//! Finds a file's legend: a familiar one if that explains it, and else one from its border.

use std::collections::BTreeSet;
use std::ops::Range;

use super::cutter::Alphabet;
use super::legend::{Legend, Meaning};
use super::looks::is_space;
use super::page::{grids, is_caption};
use super::row::{Census, Row, census, usual_width};
use crate::engine::map::{Map, Regions, Size, Tile};

/// Walls that need no warning. A tie goes to the first.
pub(super) const FAMILIAR: [&str; 4] = ["*", "#█", "+-|", "%"];
/// The likeliest first, for a grid whose border tells nothing.
const LIKELY_WALLS: &str = "#█▓Xx*1Ww@%";
/// A border of these may be open ground.
const LIKELY_FLOORS: &str = "0-_oO~";

pub(super) struct Guess {
    pub legend: Legend,
    pub grids: Vec<Range<usize>>,
    pub is_sure: bool,
}

impl Guess {
    /// `chosen` holds in any case. If it names walls, there are no others.
    pub(super) fn of(rows: &[Row], chosen: &Legend) -> Self {
        let body = body(rows);
        let with = |mut legend: Legend, is_sure| {
            legend.0.extend(&chosen.0);
            Self { grids: grids(rows, &legend), legend, is_sure }
        };
        if chosen.0.values().any(|tile| *tile == Tile::Wall) {
            return with(explaining(chosen.clone(), body), true);
        }
        let familiar = with(familiar(rows), true);
        if !familiar.grids.is_empty() && familiar.unexplained(rows).is_empty() {
            // A label beside a row can't be told from its cells.
            let is_labelled = |grid: &Range<usize>| {
                let (rows, width) = (&rows[grid.clone()], usual_width(&rows[grid.clone()]));
                rows.iter().any(|row| {
                    row.width > width && row.has_words() && is_caption(row, &familiar.legend)
                })
            };
            return Self { is_sure: !familiar.grids.iter().any(is_labelled), ..familiar };
        }
        let by_border =
            walls(body).map(|walls| with(explaining(Legend::of_walls(walls), body), false));
        by_border.filter(|guess| !guess.grids.is_empty()).unwrap_or_else(|| {
            let floors = familiar.unexplained(rows).into_iter().map(|symbol| (symbol, Tile::Floor));
            with(Legend(floors.chain(familiar.legend.0.clone()).collect()), false)
        })
    }

    /// Among the rows, and the lines as wide as they are.
    fn unexplained(&self, rows: &[Row]) -> Vec<char> {
        let Some((first, last)) = self.grids.first().zip(self.grids.last()) else {
            return Vec::new();
        };
        let width = usual_width(&rows[first.clone()]);
        let is_inside = |(at, row): &(usize, &Row)| {
            !row.is_aside
                && ((first.start..last.end).contains(at)
                    || row.width == width && !is_underline(rows, *at))
                && !row.has_words()
        };
        strangers(
            &self.legend,
            &rows[first.start..last.end],
            &census(rows.iter().enumerate().filter(is_inside).map(|(_, row)| row)),
        )
    }
}

fn is_underline(rows: &[Row], at: usize) -> bool {
    rows[at].is_rule() && rows[at].telling_part().starts_with(['=', '-', '_', '~'])
}

/// The common symbols that mean nothing, or a piece that can't be so common.
fn strangers(legend: &Legend, rows: &[Row], census: &Census) -> Vec<char> {
    let meanings = legend.meanings(rows);
    let has_walls = census.keys().any(|symbol| legend.is_wall(*symbol));
    let is_strange = |symbol: &char| match meanings.get(symbol) {
        // Other people's mazes often have walls of `H`.
        Some(Meaning::Is(tile)) if tile.is_only_for_expeditions() && !has_walls => true,
        Some(Meaning::Is(tile)) => {
            (tile.is_placed_singly() || tile.is_only_for_expeditions())
                && census[symbol] > 12
                && !legend.is_wall('*')
                && !legend.0.contains_key(symbol)
        }
        None => legend.tile(*symbol).is_none_or(Tile::is_only_for_expeditions),
        other => other == Some(&Meaning::Unknown) && *symbol != '\t',
    };
    common(census)
        .chain(census.keys().copied().filter(|symbol| Alphabet::is_field(*symbol)))
        .filter(is_strange)
        .collect()
}

fn explaining(mut legend: Legend, rows: &[Row]) -> Legend {
    legend.0.extend(
        strangers(&legend, rows, &census(rows)).into_iter().map(|symbol| (symbol, Tile::Floor)),
    );
    legend
}

fn common(census: &Census) -> impl Iterator<Item = char> {
    let least = (census.values().sum::<usize>() / 25).max(4);
    census.iter().filter(move |(_, count)| **count >= least).map(|(symbol, _)| *symbol)
}

/// By the commonest wall. A title's own characters don't count, nor does one that only underlines or
/// frames it.
fn familiar(rows: &[Row]) -> Legend {
    let tally = |legend: &Legend| {
        let walls = |row: &Row| -> usize {
            row.census.iter().filter(|it| legend.is_wall(it.0)).map(|it| it.1).sum()
        };
        let counted = rows.iter().filter(|row| walls(row) > 0 && !is_caption(row, legend));
        counted.fold((false, 0), |(is_mixed, total), row| {
            (is_mixed || !row.is_rule(), total + walls(row))
        })
    };
    FAMILIAR
        .into_iter()
        .rev()
        .map(|walls| Legend::of_walls(walls.chars()))
        .max_by_key(tally)
        .unwrap_or_default()
}

/// The longest run of lines that could be rows in some legend.
pub(super) fn body<'a>(rows: &'a [Row<'a>]) -> &'a [Row<'a>] {
    let runs = rows.split(|row| row.is_aside || row.has_words());
    let mut body = runs.rev().max_by_key(|run| run.len()).unwrap_or_default();
    let is_apart = |rule: &Row, next: &Row| {
        rule.is_rule() && rule.width != next.width && !next.cells.contains(rule.census[0].0)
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

fn is_stroke(symbol: char) -> bool {
    matches!(symbol, '+' | '-' | '|' | '\u{2500}'..='\u{257f}')
}

fn walls(body: &[Row]) -> Option<BTreeSet<char>> {
    let [top, sides @ .., bottom] = body else { return None };
    sides.first()?;
    let ends = |row: &Row| {
        [row.telling_part().chars().next(), row.telling_part().chars().next_back()]
            .into_iter()
            .flatten()
    };
    let (all, mut border) = (census(body), census([top, bottom]));
    sides.iter().flat_map(ends).for_each(|symbol| *border.entry(symbol).or_default() += 1);
    let on_border = |symbol: &char| border.get(symbol).copied().unwrap_or(0);
    let is_blank = |symbol: &char| is_space(*symbol) || *symbol == '.';

    let lead = *border
        .keys()
        .filter(|symbol| !is_blank(symbol))
        .max_by_key(|symbol| on_border(symbol))
        .unwrap_or(&' ');
    let mut walls = BTreeSet::from_iter(
        all.keys()
            .copied()
            .filter(|symbol| *symbol == lead || is_stroke(lead) && is_stroke(*symbol)),
    );
    let is_closed = !is_blank(&lead)
        && 5 * walls.iter().map(on_border).sum::<usize>() >= 3 * border.values().sum::<usize>();
    let likely = LIKELY_WALLS.chars().find(|wall| common(&all).any(|symbol| symbol == *wall));
    let has_two_symbols = common(&all).count() <= 2;
    let is_open_ground = || {
        walls.len() == 1
            && likely.is_some()
            && !LIKELY_WALLS.contains(lead)
            && (LIKELY_FLOORS.contains(lead) && !has_two_symbols || !leaves_room(body, lead))
    };
    let is_outranked = walls.len() == 1
        && LIKELY_WALLS.contains(lead)
        && likely.is_some_and(|wall| wall != lead && 6 * on_border(&wall) > on_border(&lead));
    if !is_closed || is_outranked || is_open_ground() {
        let likely = likely?;
        // Some people write 1 for a way that is open.
        let is_inverse = likely == '1'
            && has_two_symbols
            && all.contains_key(&'0')
            && !leaves_room(body, '1')
            && leaves_room(body, '0');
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

/// Whether most of the floor hangs together with this wall, in the grid's top left.
fn leaves_room(body: &[Row], wall: char) -> bool {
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
