//! Refuses a text whose walls were only guessed, if the guess can't be right.

use super::guess::{LegendGuess, common};
use super::row::{TextRow, symbol_counts, usual_width};
use crate::formats::UnclearWalls;

/// In a maze, the walls and the two commonest other symbols fill at least this many cells in ten.
const LEAST_TENTHS: usize = 7;
/// A grid that is more than this many times as high as wide is rather a list.
const MOST_HEIGHT_PER_WIDTH: usize = 5;

/// Says why the text is no grid of walls and floor in the guessed legend, if it isn't.
pub(super) fn cause(rows: &[TextRow], guess: &LegendGuess) -> Option<UnclearWalls> {
    let is_wall = |symbol: &char| guess.legend.is_wall(*symbol);
    let has_walls = |grid: &[TextRow]| symbol_counts(grid).keys().any(is_wall);
    let first = &rows[guess.grids.first()?.clone()];
    let counts = symbol_counts(first);
    if ['_', '|'].iter().all(|line| common(&counts).any(|it| it == *line)) && !is_wall(&'_') {
        return Some(UnclearWalls::Lines);
    }
    if guess.is_sure {
        return None;
    }
    let mut others = Vec::from_iter(counts.iter().filter(|it| !is_wall(it.0)).map(|it| *it.1));
    others.sort_unstable();
    let (rare, width) = (others.iter().rev().skip(2).sum::<usize>(), usual_width(first));
    let starts = Vec::from_iter(first.iter().filter_map(|row| row.trimmed_prefix().chars().next()));
    let is_numbered = starts.iter().all(char::is_ascii_digit)
        && starts.is_sorted()
        && starts.chunk_by(char::eq).count() > 2;
    if is_numbered || width < 3 || first.len() > MOST_HEIGHT_PER_WIDTH * width {
        Some(UnclearWalls::List)
    } else if guess.grids.len() > 1 && !guess.grids.iter().all(|it| has_walls(&rows[it.clone()])) {
        Some(UnclearWalls::MixedGrids)
    } else if 10 * rare > (10 - LEAST_TENTHS) * counts.values().sum::<usize>() {
        Some(UnclearWalls::ManySymbols)
    } else {
        (!has_walls(first)).then_some(UnclearWalls::NoLikelyWall)
    }
}
