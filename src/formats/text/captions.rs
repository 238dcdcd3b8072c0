//! Uses a legend to tell the rows of a map from captions, and to find where one grid ends and the
//! next begins.

use std::ops::Range;

use super::legend::Legend;
use super::line_checks::is_space;
use super::row::{TextRow, symbol_counts};

/// A map has no more different unknown letters than this, and a text of words soon has.
const FEW_LETTERS: usize = 4;
/// A title separates two grids only if both have at least this many rows.
const LEAST_ROWS: usize = 2;

/// Returns the range of rows of each grid. A text that is prose has none.
pub(super) fn grids(rows: &[TextRow], legend: &Legend) -> Vec<Range<usize>> {
    let kinds = Vec::from_iter(
        (0..rows.len())
            .map(|at| (at, is_caption(&rows[at], legend) && !fits_as_row(rows, at, legend))),
    );
    let mut grids: Vec<Range<usize>> = Vec::new();
    for run in kinds.chunk_by(|a, b| a.1 == b.1).filter(|run| !run[0].1) {
        let run = run[0].0..run[0].0 + run.len();
        match grids.last_mut() {
            Some(last)
                if last.len().min(run.len()) < LEAST_ROWS
                    || !(last.end..run.start).any(|at| is_title(rows, at, legend)) =>
            {
                last.end = run.end
            }
            _ => grids.push(run),
        }
    }
    if is_prose(rows, &grids, legend) { Vec::new() } else { grids }
}

/// Tells whether a line that looks like a caption is a row after all: it is as wide as a neighbour,
/// has walls or dots, and has only the symbols of a map, but for one typo.
fn fits_as_row(rows: &[TextRow], at: usize, legend: &Legend) -> bool {
    let (row, around) = (&rows[at], [at.wrapping_sub(1), at + 1]);
    let is_as_wide =
        |other: &TextRow| other.width == row.width || other.cells.len() == row.cells.len();
    let strays =
        row.symbol_counts.iter().filter(|it| legend.tile(it.0).is_none() && !"AC".contains(it.0));
    let has = |wanted: &dyn Fn(char) -> bool| row.symbol_counts.iter().any(|it| wanted(it.0));
    !row.is_never_a_row
        && around.iter().filter_map(|at| rows.get(*at)).any(is_as_wide)
        && (has(&|symbol| legend.is_wall(symbol))
            || has(&|symbol| legend.is_doubtful(symbol))
                && (has(&|symbol| symbol == '.') || !row.has_words() && !row.is_one_symbol()))
        && strays.map(|it| it.1).sum::<usize>()
            <= usize::from(!row.has_words() && !row.cells.contains(char::is_numeric))
}

/// Tells whether a caption between two rows is the title of a new grid, and not a row with typos.
fn is_title(rows: &[TextRow], at: usize, legend: &Legend) -> bool {
    let [above, row, below] = [at - 1, at, at + 1].map(|at| &rows[at]);
    let (text, is_set_off) = (row.trimmed_prefix(), above.line.number + 2 < below.line.number);
    let is_walled =
        text.starts_with(|c| legend.is_wall(c)) && text.ends_with(|c| legend.is_wall(c));
    let pieces_of_wall = text.split(|c| !legend.is_wall(c)).filter(|it| !it.is_empty()).count();
    if is_walled || pieces_of_wall > 2 {
        is_set_off && row.has_words()
    } else {
        row.width != above.width || row.has_words() || is_set_off && row.is_never_a_row
    }
}

/// Tells whether the supposed grids are only the odd lines of prose that would pass for rows, such
/// as `* * *` or a closing brace.
fn is_prose(rows: &[TextRow], grids: &[Range<usize>], legend: &Legend) -> bool {
    let inside = || grids.iter().flat_map(|grid| &rows[grid.clone()]);
    let (mut known, mut stray, mut letters) = (0, 0, 0);
    for (symbol, count) in symbol_counts(inside()) {
        match legend.tile(symbol) {
            Some(_) if !is_space(symbol) => known += count,
            None if symbol.is_alphabetic() => (stray, letters) = (stray + count, letters + 1),
            _ => {}
        }
    }
    let length = |row: &TextRow| row.line.text.len();
    let caption = rows.iter().map(length).sum::<usize>() - inside().map(length).sum::<usize>();
    2 * stray > known && letters > FEW_LETTERS
        || grids.iter().all(|grid| grid.len() < 3) && caption > 2 * known
}

/// Whether the line holds words or numbers, or too little of the legend to be a row with typos.
/// The letters of the puzzle pieces count as unknown here, since words like "Box" are made of them.
pub(super) fn is_caption(row: &TextRow, legend: &Legend) -> bool {
    let is_known = |c: &char| legend.tile(*c).is_some() && !legend.is_doubtful(*c);
    let is_stray = |c: &char| c.is_alphanumeric() && !is_known(c);
    let count = |wanted: &dyn Fn(&char) -> bool| -> usize {
        row.symbol_counts.iter().filter(|it| wanted(&it.0)).map(|it| it.1).sum()
    };
    let (known, strays) = (count(&|c| !is_space(*c) && is_known(c)), count(&is_stray));
    // One unknown letter beside one marker is a typo. Between two, as in "Map", it makes a word.
    let is_word = |run: &str| match run.chars().filter(is_stray).count() {
        0 => false,
        1 => run.chars().count() > 2,
        _ => true,
    };
    let is_number = |token: &str| token.chars().all(|c| c.is_numeric() && is_stray(&c));
    let has_words = || {
        row.trimmed_prefix()
            .split(|c: char| !c.is_alphanumeric() || legend.tiles.contains_key(&c))
            .any(is_word)
    };
    row.is_never_a_row
        || known <= strays
        || strays > 0 && (has_words() || row.trimmed_prefix().split_whitespace().any(is_number))
}
