//! What a line looks like, before it is cut into cells.

use std::collections::BTreeSet;

use crate::engine::map::Size;

pub(super) fn is_space(c: char) -> bool {
    matches!(c, ' ' | '\u{a0}' | '\u{2007}' | '\u{202f}')
}

/// Words have many different letters, where a row repeats a few.
pub(super) fn has_words(text: &str) -> bool {
    let is_word = |run: &str| {
        (3..60).contains(&run.len()) && {
            let letters = BTreeSet::from_iter(run.chars()).len();
            letters >= 3 && 5 * letters > 3 * run.chars().count()
        }
    };
    telling_part(text).split(|c: char| !c.is_alphabetic()).any(is_word)
}

pub(super) fn is_numbers(text: &str) -> bool {
    text.trim_start().starts_with(|c: char| c.is_ascii_digit() || c == '-')
        && text.contains(|c: char| c.is_ascii_digit())
        && text.chars().all(|c| c.is_ascii_digit() || c.is_whitespace() || "-,;x×".contains(c))
}

/// No row is longer, and looking no further keeps the refusal of a huge file quick.
pub(super) fn telling_part(text: &str) -> &str {
    let text = text.trim();
    if text.len() <= Size::MAX_SIDE {
        return text;
    }
    text.char_indices().nth(Size::MAX_SIDE).map_or(text, |(end, _)| &text[..end])
}
