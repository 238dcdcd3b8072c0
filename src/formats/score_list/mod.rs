//! Reads scores from text: a CSV file such as our own, or a name and a score on each line. Whatever
//! could be read in two ways is refused.

mod pairs;
mod spreadsheet;
mod table;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use jiff::Timestamp;

use super::encoding::Decoded;

const DIVIDERS: [char; 3] = [',', ';', '\t'];

/// One score that was read from the text.
#[derive(Debug, Default)]
pub(crate) struct ListedScore {
    pub name: String,
    pub score: u32,
    pub date: Option<Timestamp>,
    pub assisted: bool,
    /// The row's other fields, by the name of their column in lower case.
    pub others: BTreeMap<String, String>,
}

/// Why a file is not a list of scores.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ListFault {
    NotText,
    /// The line of this number has this fault.
    Line(usize, LineFault),
}

/// Why a line can't be read as a score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum LineFault {
    NoScore,
    /// It has several numbers, and no heading says which is the score.
    WhichColumn,
    /// Its number has a sign that may set off thousands, decimals or columns.
    UnclearNumber,
    MaybeHeading,
    /// It is the last line, and seems to add up the others.
    MaybeTotal,
    UnclearDate,
    UnclearMark,
}

pub(crate) fn read(bytes: &[u8]) -> Result<Vec<ListedScore>, ListFault> {
    let file = Decoded::new(bytes).map_err(|_| ListFault::NotText)?;
    let scores = table::read(file.text()).unwrap_or_else(|| pairs::read(file.text()))?;
    match (&scores[..], super::encoding::lines(file.text()).last()) {
        ([others @ .., last], Some(line)) if is_total(last, others) => {
            Err(ListFault::Line(line.number, LineFault::MaybeTotal))
        }
        _ => Ok(scores),
    }
}

fn is_total(last: &ListedScore, others: &[ListedScore]) -> bool {
    const NAMES: [&str; 6] = ["total", "sum", "summe", "gesamt", "σύνολο", "άθροισμα"];
    NAMES.contains(&last.name.trim_end_matches(':').to_lowercase().as_str())
        && others.iter().map(|it| u64::from(it.score)).sum::<u64>() == u64::from(last.score)
}
