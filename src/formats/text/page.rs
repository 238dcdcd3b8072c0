//! Tells, by a legend, which lines are rows, which are captions, and where one grid ends.

use std::ops::Range;

use super::legend::Legend;
use super::looks::is_space;
use super::row::{Row, census};

/// A map with a legend of its own uses no more letters than this, and words soon do.
const FEW_LETTERS: usize = 4;
/// A title parts only grids of at least so many rows.
const LEAST_ROWS: usize = 2;

/// The rows of each grid. There are none in prose.
pub(super) fn grids(rows: &[Row], legend: &Legend) -> Vec<Range<usize>> {
    let kinds = Vec::from_iter(
        (0..rows.len()).map(|at| (at, is_caption(&rows[at], legend) && !fits(rows, at, legend))),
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

/// It is as wide as a neighbour, and has walls and, but for one typo, only the symbols of a map.
fn fits(rows: &[Row], at: usize, legend: &Legend) -> bool {
    let (row, around) = (&rows[at], [at.wrapping_sub(1), at + 1]);
    let is_as_wide = |other: &Row| other.width == row.width || other.cells.len() == row.cells.len();
    let strays = row.census.iter().filter(|it| legend.tile(it.0).is_none() && !"AC".contains(it.0));
    !row.is_aside
        && around.iter().filter_map(|at| rows.get(*at)).any(is_as_wide)
        && row.census.iter().any(|it| legend.is_wall(it.0))
        && strays.map(|it| it.1).sum::<usize>()
            <= usize::from(!row.has_words() && !row.cells.contains(char::is_numeric))
}

/// Of a caption between rows, which may also be a row with typos.
fn is_title(rows: &[Row], at: usize, legend: &Legend) -> bool {
    let [above, row, below] = [at - 1, at, at + 1].map(|at| &rows[at]);
    let (text, is_set_off) = (row.telling_part(), above.line.number + 2 < below.line.number);
    let is_walled =
        text.starts_with(|c| legend.is_wall(c)) && text.ends_with(|c| legend.is_wall(c));
    let pieces_of_wall = text.split(|c| !legend.is_wall(c)).filter(|it| !it.is_empty()).count();
    if is_walled || pieces_of_wall > 2 {
        is_set_off && row.has_words()
    } else {
        row.width != above.width || row.has_words()
    }
}

/// Prose has the odd line that would pass for a row, such as `* * *` or a closing brace.
fn is_prose(rows: &[Row], grids: &[Range<usize>], legend: &Legend) -> bool {
    let inside = || grids.iter().flat_map(|grid| &rows[grid.clone()]);
    let (mut known, mut stray, mut letters) = (0, 0, 0);
    for (symbol, count) in census(inside()) {
        match legend.tile(symbol) {
            Some(_) if !is_space(symbol) => known += count,
            None if symbol.is_alphabetic() => (stray, letters) = (stray + count, letters + 1),
            _ => {}
        }
    }
    let length = |row: &Row| row.line.text.len();
    let caption = rows.iter().map(length).sum::<usize>() - inside().map(length).sum::<usize>();
    2 * stray > known && letters > FEW_LETTERS
        || grids.iter().all(|grid| grid.len() < 3) && caption > 2 * known
}

/// Whether the line holds words or numbers, or too little of the legend to be a row with typos.
pub(super) fn is_caption(row: &Row, legend: &Legend) -> bool {
    let is_stray = |c: &char| c.is_alphanumeric() && legend.tile(*c).is_none();
    let count = |wanted: &dyn Fn(&char) -> bool| -> usize {
        row.census.iter().filter(|it| wanted(&it.0)).map(|it| it.1).sum()
    };
    let (known, strays) =
        (count(&|c| !is_space(*c) && legend.tile(*c).is_some()), count(&is_stray));
    // One stray beside one marker is still a typo; "Map" is one stray between two.
    let is_word = |run: &str| match run.chars().filter(is_stray).count() {
        0 => false,
        1 => run.chars().count() > 2,
        _ => true,
    };
    let is_number = |token: &str| token.chars().all(|c| c.is_numeric() && is_stray(&c));
    let has_words = || {
        row.telling_part()
            .split(|c: char| !c.is_alphanumeric() || legend.0.contains_key(&c))
            .any(is_word)
    };
    row.is_aside
        || known <= strays
        || strays > 0 && (has_words() || row.telling_part().split_whitespace().any(is_number))
}
