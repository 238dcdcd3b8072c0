//! Writes tables of scores as CSV, in a way that no spreadsheet takes a name for a formula.

use csv::{ReaderBuilder, Terminator, WriterBuilder};

use super::encoding::Decoded;

/// The columns of a list of scores, named as in `scores --json`.
pub(crate) const SCORE_COLUMNS: [&str; 10] =
    ["name", "score", "game", "map", "outcome", "turns", "date", "replay", "assisted", "seed"];
/// The columns of the class table.
pub(crate) const CLASS_COLUMNS: [&str; 14] = [
    "name", "level", "title", "stars", "turns", "outcome", "assisted", "solved", "attempts",
    "caught", "undos", "hints", "watched", "earlier",
];

/// A spreadsheet may start a new cell after any of these. One that expects another separator than
/// ours does so even inside quotes.
const CELL_ENDS: [char; 5] = [',', ';', '\t', '\n', '\r'];

/// What stands between the fields of a line. Spreadsheets expect a semicolon where the comma is
/// the decimal sign.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Separator {
    Comma,
    Semicolon,
}

impl Separator {
    fn byte(self) -> u8 {
        match self {
            Self::Comma => b',',
            Self::Semicolon => b';',
        }
    }
}

/// A value for one cell of a table.
pub(crate) enum CsvField {
    /// Anything that a user typed. An apostrophe is put before whatever looks like a formula.
    Text(String),
    /// A number or a flag, which is written as it is.
    Plain(String),
}

impl From<&serde_json::Value> for CsvField {
    fn from(value: &serde_json::Value) -> Self {
        match value {
            serde_json::Value::String(text) => Self::Text(text.clone()),
            serde_json::Value::Null => Self::Plain(String::new()),
            other => Self::Plain(other.to_string()),
        }
    }
}

impl CsvField {
    fn written(self, separator: Separator) -> String {
        let may_end_cell = |c: char| CELL_ENDS.contains(&c) && c != char::from(separator.byte());
        let marked = |cell: &str| format!("{}{cell}", if is_formula(cell) { "'" } else { "" });
        match self {
            Self::Text(text) => text.split_inclusive(may_end_cell).map(marked).collect(),
            Self::Plain(text) => text,
        }
    }
}

/// Whether the text starts like a formula, perhaps after spaces and quotes.
fn is_formula(cell: &str) -> bool {
    let is_skipped = |c: char| c.is_whitespace() || c == '"' || c == '\'';
    cell.trim_start_matches(is_skipped).starts_with(['=', '+', '-', '@'])
}

/// Returns a text field as the user typed it, without the apostrophes that `write` adds.
pub(super) fn as_typed(field: &str) -> String {
    field
        .split_inclusive(CELL_ENDS)
        .map(|cell| cell.strip_prefix('\'').filter(|rest| is_formula(rest)).unwrap_or(cell))
        .collect()
}

/// Writes a table in UTF-8 with a byte order mark, without which Excel would read it in the
/// system's code page.
pub(crate) fn write<const N: usize>(
    header: [&str; N],
    rows: impl Iterator<Item = [CsvField; N]>,
    separator: Separator,
) -> Vec<u8> {
    let mut writer = WriterBuilder::new()
        .delimiter(separator.byte())
        .terminator(Terminator::CRLF)
        .from_writer(Vec::from("\u{feff}"));
    let rows = rows.map(|row| row.map(|field| field.written(separator)));
    for record in std::iter::once(header.map(String::from)).chain(rows) {
        writer.write_record(record).expect("rows of one length can be written to memory");
    }
    writer.into_inner().expect("memory can be flushed")
}

/// Counts the rows below the header. Returns `None` unless the file starts with exactly this
/// header.
pub(crate) fn count_rows(bytes: &[u8], header: &[&str]) -> Option<usize> {
    let file = Decoded::new(bytes).ok().filter(|file| file.text().starts_with(header[0]))?;
    [Separator::Comma, Separator::Semicolon].into_iter().find_map(|separator| {
        let mut reader = ReaderBuilder::new()
            .delimiter(separator.byte())
            .flexible(true)
            .from_reader(file.text().as_bytes());
        let is_ours = reader.headers().is_ok_and(|found| found.iter().eq(header.iter().copied()));
        is_ours.then(|| reader.records().count())
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_stay_text_and_greek_is_marked_as_utf8() {
        let names = ["=1+1", " @x", "-2", "Ίρις, \"η\"", "a;=1", "a\t+1", "a-b"];
        let rows = names.map(|name| [CsvField::Text(name.into()), CsvField::Plain("10".into())]);
        assert_eq!(
            String::from_utf8(write(["name", "score"], rows.into_iter(), Separator::Comma))
                .unwrap(),
            "\u{feff}name,score\r\n'=1+1,10\r\n' @x,10\r\n'-2,10\r\n\"Ίρις, \"\"η\"\"\",10\r\n\
             a;'=1,10\r\na\t'+1,10\r\na-b,10\r\n"
        );
    }

    #[test]
    fn no_spreadsheet_finds_a_formula_wherever_it_splits_and_the_text_reads_back() {
        let titles = ["a\n=1+1", "a\r\n-1", "a;\"=1", "'=1", "a,=1", "a\n'b"];
        for (separator, foreign) in [(Separator::Comma, ';'), (Separator::Semicolon, ',')] {
            let rows =
                titles.map(|title| [CsvField::Plain("1".into()), CsvField::Text(title.into())]);
            let bytes = write(["level", "title"], rows.into_iter(), separator);
            let text = String::from_utf8(bytes.clone()).unwrap();
            for cell in text.split([foreign, '\r', '\n']) {
                assert!(!cell.trim_start_matches('"').starts_with(['=', '-']), "{text}");
            }
            let mut reader = ReaderBuilder::new().delimiter(separator.byte()).from_reader(&*bytes);
            let read = Vec::from_iter(reader.records().map(|row| as_typed(&row.unwrap()[1])));
            assert_eq!(read, titles);
            assert_eq!(count_rows(&bytes, &["level", "title"]), Some(titles.len()));
        }
    }
}
