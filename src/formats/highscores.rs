//! Reads and writes `Highscores.dat`, which holds the top five scores of the original terminal
//! game.
//!
//! The file has five names of a fixed length, and then five little-endian scores. Both go from the
//! lowest score to the highest.

const SLOTS: usize = 5;
const NAME_BYTES: usize = 10;
/// The room for a name and the NUL that ends it.
const NAME_FIELD: usize = NAME_BYTES + 1;
const NAMES_AT: usize = 11;
const SCORES_AT: usize = 68;
pub(crate) const FILE_BYTES: usize = SCORES_AT + SLOTS * size_of::<i32>();

/// What shows that a file is not the original game's table of scores.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ForeignLayout {
    /// The file has this wrong number of bytes.
    Length(usize),
    /// The scores are negative or out of order.
    Scores,
    /// A name has no end, or is not text.
    Names,
}

/// A name and its score.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct TopFiveEntry {
    /// The name is kept as bytes, so that one in another encoding is written back as it was.
    name: Vec<u8>,
    score: i32,
}

impl TopFiveEntry {
    pub(crate) fn new(name: &str, score: u32) -> Self {
        let name = name.replace(char::is_control, " ");
        let cut = name[..name.floor_char_boundary(NAME_BYTES)].into();
        Self { name: cut, score: i32::try_from(score).unwrap_or(i32::MAX) }
    }

    /// Returns the name, with a question mark for each control character and whatever isn't UTF-8.
    pub(crate) fn name(&self) -> String {
        let text = String::from_utf8_lossy(&self.name);
        text.replace(|c: char| c == char::REPLACEMENT_CHARACTER || c.is_control(), "?")
    }

    pub(crate) fn score(&self) -> u32 {
        self.score.unsigned_abs()
    }
}

/// The entries of the file, with the best score first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct TopFive(Vec<TopFiveEntry>);

impl TopFive {
    /// Reads the file. An empty file is an empty table.
    pub(crate) fn read(bytes: &[u8]) -> Result<Self, ForeignLayout> {
        if bytes.is_empty() {
            return Ok(Self::default());
        }
        if bytes.len() != FILE_BYTES {
            return Err(ForeignLayout::Length(bytes.len()));
        }
        let (fields, _) = bytes[SCORES_AT..].as_chunks();
        let scores: Vec<i32> = fields.iter().copied().map(i32::from_le_bytes).collect();
        if scores[0] < 0 || !scores.is_sorted() {
            return Err(ForeignLayout::Scores);
        }
        let slots = scores.into_iter().zip(bytes[NAMES_AT..].chunks(NAME_FIELD));
        let used: Vec<_> = slots.rev().filter(|(score, _)| *score > 0).collect();
        if used.is_empty() && bytes[NAMES_AT..SCORES_AT].iter().all(|byte| *byte != 0) {
            return Err(ForeignLayout::Names);
        }
        let entries = used.into_iter().map(|(score, field)| {
            let end = field.iter().position(|byte| *byte == 0).ok_or(ForeignLayout::Names)?;
            let name = field[..end].to_vec();
            let is_text = name.iter().all(|byte| *byte >= b' ' || byte.is_ascii_whitespace());
            is_text.then_some(TopFiveEntry { name, score }).ok_or(ForeignLayout::Names)
        });
        entries.collect::<Result<_, _>>().map(Self)
    }

    pub(crate) fn write(&self) -> [u8; FILE_BYTES] {
        let mut bytes = [0; FILE_BYTES];
        for (entry, slot) in self.0.iter().zip((0..SLOTS).rev()) {
            let mut put = |at: usize, part: &[u8]| bytes[at..at + part.len()].copy_from_slice(part);
            put(NAMES_AT + slot * NAME_FIELD, &entry.name);
            put(SCORES_AT + slot * size_of::<i32>(), &entry.score.to_le_bytes());
        }
        bytes
    }

    pub(crate) fn entries(&self) -> &[TopFiveEntry] {
        &self.0
    }

    /// Inserts the entry below any equal scores, and returns its rank, counted from 1. Returns
    /// `None` if its score is 0, or too low for the table.
    pub(crate) fn enter(&mut self, entry: TopFiveEntry) -> Option<usize> {
        let ahead = self.0.partition_point(|older| older.score >= entry.score);
        (ahead < SLOTS && entry.score > 0).then(|| {
            self.0.insert(ahead, entry);
            self.0.truncate(SLOTS);
            ahead + 1
        })
    }

    /// Takes one such entry out, if there is one.
    pub(crate) fn remove(&mut self, entry: &TopFiveEntry) {
        self.0 = not_among(std::mem::take(&mut self.0), [entry.clone()].into_iter());
    }

    /// Enters those of `best_first` that aren't here yet, and counts the ones that got a place.
    pub(crate) fn merge(&mut self, best_first: Vec<TopFiveEntry>) -> usize {
        let new = not_among(best_first, self.0.iter().cloned());
        new.into_iter().filter_map(|entry| self.enter(entry)).count()
    }
}

/// Returns the `entries` that remain after each of `known` has removed one with its score and name.
pub(crate) fn not_among(
    mut entries: Vec<TopFiveEntry>,
    known: impl Iterator<Item = TopFiveEntry>,
) -> Vec<TopFiveEntry> {
    for known in known {
        let is_same =
            |entry: &TopFiveEntry| entry.score == known.score && entry.name() == known.name();
        if let Some(same) = entries.iter().position(is_same) {
            entries.remove(same);
        }
    }
    entries
}

#[cfg(test)]
mod tests {
    use super::*;

    fn table(entries: &[(&str, u32)]) -> TopFive {
        TopFive(entries.iter().map(|(name, score)| TopFiveEntry::new(name, *score)).collect())
    }

    #[test]
    fn the_best_score_is_written_last_and_leftovers_are_not_read() {
        let written = table(&[("Ann", 200), ("bo", 30)]);
        let mut bytes = written.write();
        assert_eq!(bytes[..44], [0; 44]);
        assert_eq!(&bytes[44..59], b"bo\0\0\0\0\0\0\0\0\0Ann\0");
        assert_eq!(bytes[76..], [0, 0, 0, 0, 30, 0, 0, 0, 200, 0, 0, 0]);
        for leftover in [0..22, 47..55, 66..68] {
            bytes[leftover].fill(b'x');
        }
        assert_eq!(TopFive::read(&bytes), Ok(written));
    }

    #[test]
    fn a_name_is_cut_to_ten_bytes_at_a_character() {
        assert_eq!(TopFiveEntry::new("aΑλέξανδρος", 1).name(), "aΑλέξ");
        assert_eq!(TopFiveEntry::new("elevenchars", 1).name(), "elevenchar");
    }

    #[test]
    fn a_score_ranks_below_older_equals_and_must_beat_the_lowest() {
        let mut top = table(&[("a", 50), ("b", 40), ("c", 30), ("d", 20)]);
        assert_eq!(top.enter(TopFiveEntry::new("zero", 0)), None);
        assert_eq!(top.enter(TopFiveEntry::new("e", 40)), Some(3));
        assert_eq!(top.enter(TopFiveEntry::new("f", 20)), None);
        assert_eq!(top.enter(TopFiveEntry::new("g", 60)), Some(1));
        assert_eq!(top, table(&[("g", 60), ("a", 50), ("b", 40), ("e", 40), ("c", 30)]));
    }

    #[test]
    fn a_merge_skips_an_entry_only_as_often_as_it_is_there() {
        let mut top = table(&[("elevenchar", 50)]);
        let ours = table(&[("elevenchars", 50), ("elevenchars", 50)]).0;
        assert_eq!(top.merge(ours.clone()), 1);
        assert_eq!(top.merge(ours), 0);
    }

    #[test]
    fn a_name_in_another_encoding_keeps_its_bytes_and_matches_its_import() {
        let mut bytes = table(&[("Josx", 10)]).write();
        bytes[58] = 0xe9;
        let mut top = TopFive::read(&bytes).unwrap();
        assert_eq!(top.merge(vec![TopFiveEntry::new(&top.entries()[0].name(), 10)]), 0);
        assert_eq!(top.write(), bytes);
    }

    #[test]
    fn other_games_files_are_refused() {
        assert_eq!(TopFive::read(b"Ann 200\n"), Err(ForeignLayout::Length(8)));
        assert_eq!(TopFive::read(&[b'a'; FILE_BYTES]), Err(ForeignLayout::Names));
        assert_eq!(TopFive::read(&[0xff; FILE_BYTES]), Err(ForeignLayout::Scores));
        let best_first = table(&[("a", 10), ("b", 20)]).write();
        assert_eq!(TopFive::read(&best_first), Err(ForeignLayout::Scores));
    }
}
