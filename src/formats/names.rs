//! Reads a list of names for the RPG, with one name on each line.

use std::collections::BTreeSet;

use super::encoding::{Decoded, NumberedLine, lines};
use crate::engine::rpg::Names;

/// Why a file is not a list of names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum NameListError {
    NotText,
    Empty,
    BadCharacter { line: usize },
}

/// Reads the names. It skips blank lines and repeats, and shortens long names. From a list that is
/// too long, it keeps names at even intervals.
pub(crate) fn read(bytes: &[u8]) -> Result<Vec<String>, NameListError> {
    let decoded = Decoded::new(bytes).map_err(|_| NameListError::NotText)?;
    let lines = Vec::from_iter(lines(decoded.text()));
    let table = table(&lines);
    let (mut names, mut seen) = (Vec::new(), BTreeSet::new());
    for line in table.as_ref().unwrap_or(&lines) {
        let name =
            tidy(&if table.is_some() { line.text.replace('_', " ") } else { line.text.into() });
        if name.contains(|c: char| c.is_control() || c == char::REPLACEMENT_CHARACTER) {
            return Err(NameListError::BadCharacter { line: line.number });
        }
        if !name.is_empty() && seen.insert(name.clone()) {
            names.push(name);
        }
    }
    if names.is_empty() {
        return Err(NameListError::Empty);
    }
    let kept = names.len().min(Names::MOST);
    Ok((0..kept).map(|place| names[place * names.len() / kept].clone()).collect())
}

fn tidy(line: &str) -> String {
    let line = line.replace(['\u{feff}', '\u{200b}'], "");
    let name = line.split_whitespace().collect::<Vec<_>>().join(" ");
    if name.chars().count() <= Names::LONGEST {
        return name;
    }
    name.chars().take(Names::LONGEST - 1).chain(['…']).collect()
}

/// If the lines are a table with columns of numbers, returns its first column, without the header.
fn table<'a>(lines: &[NumberedLine<'a>]) -> Option<Vec<NumberedLine<'a>>> {
    let is_gap = |c: char| c.is_whitespace() || ",;/|".contains(c);
    let numbers = |text: &'a str| {
        text.split(is_gap).skip(1).filter(|field| {
            field.starts_with(|c: char| !c.is_alphabetic())
                && field.trim_matches('"').parse::<f64>().is_ok()
        })
    };
    let has_header = numbers(lines.first()?.text).next().is_none();
    let rows = &lines[usize::from(has_header)..];
    // A row needs two numbers to count, since one may be part of a name. Under a header that starts
    // with "name", one is enough.
    let header = lines[0].text.trim_start_matches(['"', ' ']).to_lowercase();
    let least = if has_header && ["name", "όνομα"].iter().any(|word| header.starts_with(word))
    {
        1
    } else {
        2
    };
    let name = |line: &NumberedLine<'a>| {
        let end = numbers(line.text)
            .next()
            .map_or(line.text.len(), |first| first.as_ptr().addr() - line.text.as_ptr().addr());
        NumberedLine { text: line.text[..end].trim_matches(|c| is_gap(c) || c == '"'), ..*line }
    };
    let full = rows.iter().filter(|row| numbers(row.text).count() >= least).count();
    (5 * full > 4 * rows.len()).then(|| rows.iter().map(name).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_list_reads_the_same_however_it_was_saved() {
        let utf16 = "\u{feff}Chloé’s Axe\r\nBo\r\n".encode_utf16().flat_map(u16::to_le_bytes);
        for bytes in [
            "Chloé’s Axe\nBo".into(),
            "\u{feff}\r\n  Chloé’s\u{a0} Axe\t\r\n\r\nBo\r\nBo\r\n\u{1a}".into(),
            "Chloé’s Axe\rBo\r".into(),
            b"Chlo\xe9\x92s Axe\r\nBo\r\n".to_vec(),
            utf16.collect(),
        ] {
            assert_eq!(read(&bytes).unwrap(), ["Chloé’s Axe", "Bo"]);
        }
    }

    #[test]
    fn a_table_gives_its_first_column_and_a_numbered_name_stays_whole() {
        for table in [
            "Name/cost/level\nBig_Axe 5 1 Fire\nBow\t7\t2",
            "name,cost\n\"Big Axe\",5\nBow,7",
            "Big Axe;5;1\nBow;7;2",
        ] {
            assert_eq!(read(table.as_bytes()).unwrap(), ["Big Axe", "Bow"], "{table}");
        }
        assert_eq!(read(b"Bo\nUnit 7\nUnit 8").unwrap(), ["Bo", "Unit 7", "Unit 8"]);
    }

    #[test]
    fn long_names_are_shortened_and_long_lists_thinned() {
        assert_eq!(read("α".repeat(99).as_bytes()).unwrap(), ["α".repeat(39) + "…"]);
        let list: String = (0..1000).map(|number| format!("{number}\n")).collect();
        let names = read(list.as_bytes()).unwrap();
        assert_eq!((names.len(), names[499].as_str()), (500, "998"));
    }

    #[test]
    fn what_is_not_a_list_is_refused_with_the_cause() {
        assert_eq!(read(b" \r\n"), Err(NameListError::Empty));
        assert_eq!(read(b"PK\x03\x04"), Err(NameListError::NotText));
        assert_eq!(read(b"Bo\n\nA\x07"), Err(NameListError::BadCharacter { line: 3 }));
    }
}
