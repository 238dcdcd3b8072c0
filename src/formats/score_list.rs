//! Reads scores from text: a CSV file such as our own, or a name and a score on each line.

use std::collections::BTreeMap;

use super::encoding::{Decoded, LONGEST_CAPTION, lines};

/// One score that was read from the text.
pub(crate) struct ListedScore {
    pub name: String,
    pub score: u32,
    /// The row's other fields, by the name of their column in lower case.
    pub others: BTreeMap<String, String>,
}

/// Why a file is not a list of scores.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ListFault {
    NotText,
    BadLine(usize),
}

const DIVIDERS: [char; 3] = [',', ';', '\t'];

pub(crate) fn read(bytes: &[u8]) -> Result<Vec<ListedScore>, ListFault> {
    let file = Decoded::new(bytes).map_err(|_| ListFault::NotText)?;
    let text = file.text();
    let headed = lines(text).take(LONGEST_CAPTION).find_map(|line| {
        let has_columns = |divider: &char| {
            ["name", "score"].iter().all(|column| {
                line.text
                    .split(*divider)
                    .any(|field| field.trim().trim_matches('"').eq_ignore_ascii_case(column))
            })
        };
        Some((line, DIVIDERS.into_iter().find(has_columns)?))
    });
    match headed {
        Some((header, divider)) => {
            table(&text[header.text.as_ptr().addr() - text.as_ptr().addr()..], divider)
                .map_err(|line| ListFault::BadLine(line + header.number - 1))
        }
        None => pairs(text),
    }
}

/// Parses a score. A spreadsheet may write 200 as 200.0.
fn points(field: &str) -> Option<u32> {
    field
        .split_once('.')
        .filter(|(_, decimals)| ["0", "00"].contains(decimals))
        .map_or(field, |(whole, _)| whole)
        .parse()
        .ok()
}

/// Reads CSV that starts with its header. The error is the number of a bad line.
fn table(text: &str, divider: char) -> Result<Vec<ListedScore>, usize> {
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(divider as u8)
        .trim(csv::Trim::All)
        .flexible(true)
        .from_reader(text.as_bytes());
    let header = Vec::from_iter(reader.headers().into_iter().flatten().map(str::to_lowercase));
    let records =
        reader.records().flatten().filter(|record| record.iter().any(|field| !field.is_empty()));
    records
        .map(|record| {
            let mut others = BTreeMap::from_iter(
                header.iter().cloned().zip(record.iter().map(super::csv::as_typed)),
            );
            let entry =
                others.remove("name").zip(others.remove("score").and_then(|score| points(&score)));
            // The reader leaves the LF of a CRLF to the next record, so its own line number is one
            // short.
            let start = record.position().map_or(0, |place| place.byte() as usize);
            let line = || {
                super::TextPosition::in_text(text, text.len() - text[start..].trim_start().len())
                    .line
            };
            entry.map(|(name, score)| ListedScore { name, score, others }).ok_or_else(line)
        })
        .collect()
}

/// Reads a name and a score, in either order, from each line. A first line without a score is
/// skipped as a heading.
fn pairs(text: &str) -> Result<Vec<ListedScore>, ListFault> {
    let is_gap = |c: char| c.is_whitespace() || c == ':' || c == '=' || DIVIDERS.contains(&c);
    let pair = |text: &str| {
        let text = text.trim_matches(is_gap);
        let last =
            text.rsplit_once(is_gap).and_then(|(name, score)| Some((name, score.parse().ok()?)));
        let (name, score) = last.or_else(|| {
            text.split_once(is_gap).and_then(|(score, name)| Some((name, score.parse().ok()?)))
        })?;
        let name = name.trim_matches(|c| is_gap(c) || c == '"');
        name.contains(char::is_alphabetic).then(|| ListedScore {
            name: name.to_owned(),
            score,
            others: BTreeMap::new(),
        })
    };
    let has_more = lines(text).nth(1).is_some();
    let listed = lines(text)
        .enumerate()
        .map(|(index, line)| (index, pair(line.text).ok_or(ListFault::BadLine(line.number))));
    listed
        .filter(|(index, entry)| *index > 0 || entry.is_ok() || !has_more)
        .map(|(_, entry)| entry)
        .collect()
}

#[test]
fn a_list_reads_the_same_in_each_spelling_and_a_bad_line_is_named() {
    let pairs = |text: &str| {
        read(text.as_bytes())
            .map(|list| Vec::from_iter(list.into_iter().map(|it| (it.name, it.score))))
    };
    for text in [
        "Ann Lee 200\n=Bo 30",
        "Top two\r\nAnn Lee: 200\r\n\r\n'=Bo',30",
        "200 Ann Lee\n30\tBo",
        "sep=,\nClass 3\n\nname,score\nAnn Lee,200.0\nBo,30",
        "\u{feff}Score;Name\r\n200;Ann Lee\r\n30;'=Bo\r\n;\r\n",
    ] {
        let list = pairs(text).unwrap();
        assert!(
            list[0] == ("Ann Lee".into(), 200)
                && list[1].0.contains("Bo")
                && list[1].1 == 30
                && list.len() == 2,
            "{list:?}"
        );
    }
    assert_eq!(pairs("name,score\r\n'=Bo,30").unwrap()[0].0, "=Bo");
    assert_eq!(pairs("name,score\r\nAnn,1\r\nBo,many\r\n"), Err(ListFault::BadLine(3)));
    assert_eq!(pairs("Ann 1\n\nBo"), Err(ListFault::BadLine(3)));
}
