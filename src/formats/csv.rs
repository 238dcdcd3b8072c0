//! Tables for spreadsheets.

use csv::{Terminator, WriterBuilder};

pub(crate) enum Field {
    /// Anything that a user typed. It is never taken for a formula.
    Text(String),
    /// A number or a flag.
    Plain(String),
}

impl Field {
    fn written(self) -> String {
        match self {
            // Greek spreadsheets, among others, also start a new cell after a semicolon.
            Self::Text(text) => text.split_inclusive([';', '\t']).map(defused).collect(),
            Self::Plain(text) => text,
        }
    }
}

fn defused(cell: &str) -> String {
    let is_formula = cell.trim_start().starts_with(['=', '+', '-', '@']);
    if is_formula { format!("'{cell}") } else { cell.to_owned() }
}

/// A text field as it was before it was written.
pub(super) fn as_typed(field: &str) -> String {
    field
        .split_inclusive([';', '\t'])
        .map(|cell| cell.strip_prefix('\'').filter(|rest| defused(rest) == cell).unwrap_or(cell))
        .collect()
}

/// UTF-8 with a byte order mark, without which Excel reads it in the system's code page.
pub(crate) fn write<const N: usize>(
    header: [&str; N],
    rows: impl Iterator<Item = [Field; N]>,
) -> Vec<u8> {
    let mut writer =
        WriterBuilder::new().terminator(Terminator::CRLF).from_writer(Vec::from("\u{feff}"));
    for record in
        std::iter::once(header.map(String::from)).chain(rows.map(|row| row.map(Field::written)))
    {
        writer.write_record(record).expect("rows of one length can be written to memory");
    }
    writer.into_inner().expect("memory can be flushed")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_stay_text_and_greek_is_marked_as_utf8() {
        let names = ["=1+1", " @x", "-2", "Ίρις, \"η\"", "a;=1", "a\t+1", "a-b"];
        let rows = names.map(|name| [Field::Text(name.into()), Field::Plain("10".into())]);
        assert_eq!(
            String::from_utf8(write(["name", "score"], rows.into_iter())).unwrap(),
            "\u{feff}name,score\r\n'=1+1,10\r\n' @x,10\r\n'-2,10\r\n\"Ίρις, \"\"η\"\"\",10\r\n\
             a;'=1,10\r\na\t'+1,10\r\na-b,10\r\n"
        );
    }
}
