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
    UnclearDate,
    UnclearMark,
}

pub(crate) fn read(bytes: &[u8]) -> Result<Vec<ListedScore>, ListFault> {
    let file = Decoded::new(bytes).map_err(|_| ListFault::NotText)?;
    table::read(file.text()).unwrap_or_else(|| pairs::read(file.text()))
}
