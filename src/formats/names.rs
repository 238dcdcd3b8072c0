//! A list of names for the RPG, one to a line.

use std::collections::BTreeSet;

use super::encoding::{Decoded, Encoding, LEGACY_GREEK_OFFSET, lines};
use crate::engine::rpg::Names;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum NameListError {
    NotText,
    Empty,
    BadCharacter { line: usize },
}

/// Skips blank lines and repeats, shortens long names, and thins a long list evenly.
pub(crate) fn read(bytes: &[u8]) -> Result<Vec<String>, NameListError> {
    let decoded = Decoded::new(bytes).map_err(|_| NameListError::NotText)?;
    let western = (decoded.encoding == Encoding::Legacy).then(|| as_western(decoded.text()));
    let text = western.as_ref().and_then(Option::as_deref).unwrap_or(decoded.text());
    let (mut names, mut seen) = (Vec::new(), BTreeSet::new());
    for line in lines(text) {
        let name = tidy(line.text);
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

/// One-byte text is decoded as Greek. If that puts most of its letters in words with Latin ones,
/// they were accented Latin letters.
fn as_western(text: &str) -> Option<String> {
    let is_greek = |c: char| ('Ώ'..='ώ').contains(&c);
    let words = text.split_whitespace().filter(|word| word.contains(is_greek));
    let (mixed, greek): (Vec<_>, Vec<_>) =
        words.partition(|word| word.contains(|c: char| c.is_ascii_alphabetic()));
    let latin = |c: char| char::from_u32(c as u32 - LEGACY_GREEK_OFFSET).unwrap_or(c);
    let chars = text.chars().map(|c| if is_greek(c) { latin(c) } else { c });
    (mixed.len() > greek.len()).then(|| chars.collect())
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
        assert_eq!(read(b"\xa2\xf1\xe7\xf2\nBo").unwrap(), ["Άρης", "Bo"]);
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
        assert_eq!(read(b"Bo\n\nA\x81"), Err(NameListError::BadCharacter { line: 3 }));
    }
}
