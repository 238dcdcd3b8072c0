//! Tells a pack from a map, even if the pack is cut off or mistyped.

use toml_edit::Key;

use super::FORMAT;
use super::misplaced::resembles;
use crate::formats::encoding::{NumberedLine, lines};

/// Only this many bytes of each line are examined. The lines that identify a pack are far shorter,
/// while a map's rows may be very long.
const BYTES_EXAMINED: usize = 200;

/// Returns whether the text is meant to be a pack. One line that only a pack would have is enough.
pub(crate) fn is_pack(text: &str) -> bool {
    if !text.contains('[') && !text.contains(FORMAT) {
        return false;
    }
    let mut code = lines(text).map(start_of).filter(|line| !line.starts_with('#')).peekable();
    while let Some(line) = code.next() {
        let next = code.peek().copied().unwrap_or_default();
        if names_the_format(line)
            || is_level_heading(line, next, text)
            || is_inline_level_list(line, next)
        {
            return true;
        }
    }
    false
}

fn start_of(line: NumberedLine<'_>) -> &str {
    let text = line.text.trim_start();
    &text[..text.floor_char_boundary(BYTES_EXAMINED)]
}

/// Parses the name of a key in any spelling that TOML allows, such as `"level"` in quotes.
fn key_name(spelled: &str) -> Option<String> {
    Some(Key::parse(spelled).ok()?.first()?.get().to_owned())
}

fn names_the_format(line: &str) -> bool {
    line.contains(FORMAT) && line.trim_start_matches(['"', '\'']).starts_with("format")
}

/// Returns whether the line is `[[level]]` or a typo for it. A typo such as `[Level]` may also be
/// the caption of a text map, so it counts only if a key follows, and with single brackets only if
/// the text also has a multi-line string.
fn is_level_heading(line: &str, next: &str, text: &str) -> bool {
    let Some(inside) = line.strip_prefix('[') else { return false };
    let name = inside.trim_start_matches('[').split(']').next().and_then(key_name);
    let Some(name) = name.filter(|name| resembles(name, "level")) else { return false };
    match (inside.starts_with('['), name == "level") {
        (true, true) => true,
        (true, false) => next.contains('='),
        (false, _) => next.contains('=') && (text.contains("'''") || text.contains("\"\"\"")),
    }
}

/// Returns whether the line starts `level = [{ ... }]`. A map that is written as a program's array
/// of rows starts the same way, but has no braces.
fn is_inline_level_list(line: &str, next: &str) -> bool {
    let Some((key, value)) = line.split_once('=') else { return false };
    let Some(items) = value.trim_start().strip_prefix('[').map(str::trim_start) else {
        return false;
    };
    let first = if items.is_empty() || items.starts_with('#') { next } else { items };
    first.starts_with('{') && key_name(key).is_some_and(|name| name == "level")
}
