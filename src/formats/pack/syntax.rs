//! Names the cause of a TOML error in the words of someone who typed a pack by hand.

use std::ops::Range;

use toml_edit::TomlError;

use crate::formats::PackFault;

const CURLY_QUOTES: [char; 8] = ['“', '”', '„', '‘', '’', '‚', '«', '»'];

/// Returns the range of `text` that caused the error, and the fault to report.
pub(super) fn explain(text: &str, error: &TomlError) -> (Option<Range<usize>>, PackFault) {
    let span = error.span();
    let at = text.floor_char_boundary(span.as_ref().map_or(0, |span| span.start));
    let line_start = text[..at].rfind('\n').map_or(0, |end| end + 1);
    let line = text[line_start..].lines().next().unwrap_or_default();
    if let Some(quote) = curly_quote_outside_strings(line) {
        return (span, PackFault::CurlyQuote(quote));
    }
    // Curly quotes that should close a map leave it open, and the parser stumbles only later.
    if let Some((at, quote)) = curly_triple_quote(text) {
        return (Some(at..at), PackFault::CurlyQuote(quote));
    }
    let value = line
        .split_once('=')
        .and_then(|(_, rest)| rest.split([' ', '\t', '#', ',', '}']).find(|word| !word.is_empty()));
    let digits = value.unwrap_or_default().trim_start_matches('+').replace('_', "");
    if digits.parse::<u128>().is_ok_and(|number| i64::try_from(number).is_err()) {
        return (span, PackFault::NumberTooLarge(digits));
    }
    (span, PackFault::Syntax(error.message().to_owned()))
}

/// Returns the first curly quote that is neither in a comment nor between a pair of straight
/// quotes.
fn curly_quote_outside_strings(mut line: &str) -> Option<char> {
    loop {
        let at = line.find(|c| matches!(c, '"' | '\'' | '#') || CURLY_QUOTES.contains(&c))?;
        line = match line[at..].chars().next()? {
            '#' => return None,
            straight @ ('"' | '\'') => {
                let rest = &line[at + 1..];
                rest.split_once(straight).map_or(rest, |(_, after)| after)
            }
            curly => return Some(curly),
        };
    }
}

/// Finds three curly quotes in a row, and returns the byte offset and the character of the first.
fn curly_triple_quote(text: &str) -> Option<(usize, char)> {
    text.match_indices(CURLY_QUOTES).find_map(|(at, _)| {
        let run = text[at..].chars().take_while(|c| CURLY_QUOTES.contains(c));
        Some((at, run.clone().next()?)).filter(|_| run.take(3).count() == 3)
    })
}
