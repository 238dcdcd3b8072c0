//! Reads a CSV file whose header names the columns `name` and `score`.

use std::collections::BTreeMap;

use super::spreadsheet::{self, DayOrder};
use super::{DIVIDERS, LineFault, ListFault, ListedScore};
use crate::formats::TextPosition;
use crate::formats::csv::{SCORE_COLUMNS, as_typed};
use crate::formats::encoding::{LONGEST_CAPTION, lines};

/// Returns the names of the columns, if the line is a header. One that is ours but for a few renamed
/// columns counts as ours.
fn header(line: &str, divider: char) -> Option<Vec<String>> {
    let names = Vec::from_iter(
        line.split(divider).take(100).map(|it| it.trim().trim_matches('"').to_lowercase()),
    );
    let kept = names.iter().zip(SCORE_COLUMNS).filter(|(name, ours)| name == ours).count();
    let has = |column: &str| names.iter().any(|name| name == column);
    if has("name") && has("score") && kept + 3 < SCORE_COLUMNS.len() {
        return Some(names);
    }
    let ours =
        |(name, ours): (&String, &str)| if has(ours) { name.clone() } else { ours.to_owned() };
    (kept + 3 >= SCORE_COLUMNS.len()).then(|| names.iter().zip(SCORE_COLUMNS).map(ours).collect())
}

/// Returns `None` if the text has no header.
pub(super) fn read(text: &str) -> Option<Result<Vec<ListedScore>, ListFault>> {
    let (first, divider, columns) = lines(text).take(LONGEST_CAPTION).find_map(|line| {
        DIVIDERS.into_iter().find_map(|divider| Some((line, divider, header(line.text, divider)?)))
    })?;
    let table = &text[first.text.as_ptr().addr() - text.as_ptr().addr()..];
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(divider as u8)
        .trim(csv::Trim::All)
        .flexible(true)
        .from_reader(table.as_bytes());
    let records = Vec::from_iter(
        reader.records().flatten().filter(|it| it.iter().any(|field| !field.is_empty())),
    );
    let date_column = columns.iter().position(|column| column == "date");
    let order = DayOrder::of(records.iter().filter_map(|it| it.get(date_column?)), divider);
    let entry = |record: &csv::StringRecord| {
        // The reader leaves the LF of a CRLF to the next record, so its own line number is one short.
        let start = record.position().map_or(0, |place| place.byte() as usize);
        let line =
            || TextPosition::in_text(table, table.len() - table[start..].trim_start().len()).line;
        // An unquoted 1,250 in a file of commas makes one field too many.
        let entry = match record.iter().skip(columns.len()).any(|field| !field.is_empty()) {
            true => Err(LineFault::WhichColumn),
            false => {
                listed(columns.iter().cloned().zip(record.iter().map(as_typed)).collect(), order)
            }
        };
        entry.map_err(|fault| ListFault::Line(line() + first.number - 1, fault))
    };
    Some(records.iter().map(entry).collect())
}

fn listed(mut others: BTreeMap<String, String>, order: DayOrder) -> Result<ListedScore, LineFault> {
    let mut take = |column: &str| others.remove(column).unwrap_or_default();
    Ok(ListedScore {
        name: take("name"),
        score: spreadsheet::points(&take("score"))?,
        date: spreadsheet::date(&take("date"), order)?,
        assisted: spreadsheet::mark(&take("assisted"))?,
        others,
    })
}
