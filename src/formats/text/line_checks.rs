//! Tells lines of words or numbers from rows of a map, by their characters alone.

use std::collections::BTreeSet;

use crate::engine::map::Size;

pub(super) fn is_space(c: char) -> bool {
    matches!(c, ' ' | '\u{a0}' | '\u{2007}' | '\u{202f}')
}

/// Tells whether the text has a word. A word has many different letters, where a row of a map
/// repeats a few.
pub(super) fn has_words(text: &str) -> bool {
    let is_word = |run: &str| {
        (3..60).contains(&run.len()) && {
            let letters = BTreeSet::from_iter(run.chars()).len();
            letters >= 3 && 5 * letters > 3 * run.chars().count()
        }
    };
    trimmed_prefix(text).split(|c: char| !c.is_alphabetic()).any(is_word)
}

/// Tells whether the text is only numbers and separators, as in `7 5` or `9x7`.
pub(super) fn is_numbers(text: &str) -> bool {
    text.trim_start().starts_with(|c: char| c.is_ascii_digit() || c == '-')
        && text.contains(|c: char| c.is_ascii_digit())
        && text.chars().all(|c| c.is_ascii_digit() || c.is_whitespace() || "-,;x×".contains(c))
}

/// Tells whether the text is a number after a sign or two, as in `; 12`, `#3` or `[7]`.
pub(super) fn is_numbered_title(text: &str) -> bool {
    let rest = trimmed_prefix(text).trim_end_matches([']', ')', ':', '.']);
    let signs = rest.trim_end_matches(|c: char| c.is_ascii_digit());
    (1..=4).contains(&(rest.len() - signs.len()))
        && (1..=2).contains(&signs.trim().len())
        && signs.trim().chars().all(|c| c.is_ascii_punctuation())
}

/// Trims the text, and cuts it to the width of the widest map. No row is longer, and looking no
/// further keeps the refusal of a huge file quick.
pub(super) fn trimmed_prefix(text: &str) -> &str {
    let text = text.trim();
    // Counting the characters is many times as fast as finding the place of one.
    let is_short = text.len() <= Size::MAX_SIDE
        || text.len() <= 4 * Size::MAX_SIDE && text.chars().count() <= Size::MAX_SIDE;
    if is_short {
        return text;
    }
    text.char_indices().nth(Size::MAX_SIDE).map_or(text, |(end, _)| &text[..end])
}
