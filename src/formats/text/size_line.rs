//! Keeps the size that a map's caption gives, such as `7 9` or `Size: 9x7`, true after a resize.

use std::ops::Range;

use super::line_checks::is_numbers;
use crate::engine::map::Size;

/// The words, in English and Greek, by which a caption may name the width.
const WIDTH_WORDS: [&str; 4] = ["width", "col", "πλάτος", "στήλες"];
const HEIGHT_WORDS: [&str; 4] = ["height", "row", "ύψος", "γραμμές"];

/// A caption as it is after a resize.
pub(super) struct Caption {
    pub text: String,
    /// The byte offset of a line that may give a wrong size now, and that the user should check.
    pub unsure: Option<usize>,
}

/// A run of digits in the caption.
struct Number {
    bytes: Range<usize>,
    /// The bytes of its whole line.
    line: Range<usize>,
    value: Option<i32>,
}

/// The order in which a caption gives the two sides.
#[derive(Clone, Copy, PartialEq)]
enum SideOrder {
    WidthFirst,
    HeightFirst,
}

impl SideOrder {
    fn sides(self, size: Size) -> [i32; 2] {
        match self {
            Self::WidthFirst => [size.width(), size.height()],
            Self::HeightFirst => [size.height(), size.width()],
        }
    }
}

/// Puts the `new` size wherever the caption gives the `old` one.
pub(super) fn resized(caption: &str, old: Size, new: Size) -> Caption {
    let numbers = if old == new { Vec::new() } else { numbers(caption) };
    let replaced = |bytes: Range<usize>, text: String, unsure| Caption {
        text: [&caption[..bytes.start], &text, &caption[bytes.end..]].concat(),
        unsure,
    };
    let is_alone =
        |number: &Number| numbers.iter().filter(|it| it.line == number.line).count() == 1;
    for [first, second] in numbers.array_windows() {
        let fits = |order: SideOrder| order.sides(old).map(Some) == [first.value, second.value];
        let fitting =
            [SideOrder::HeightFirst, SideOrder::WidthFirst].into_iter().find(|it| fits(*it));
        let are_a_pair = first.line == second.line || is_alone(first) && is_alone(second);
        let Some(fitting) = fitting.filter(|_| are_a_pair) else { continue };
        let gap = &caption[first.bytes.end..second.bytes.start];
        let named = named_order(&caption[first.line.start..second.bytes.start], gap);
        if named.is_none() && gap.contains(char::is_alphabetic) && gap.trim() != "by" {
            return Caption { text: caption.to_owned(), unsure: Some(first.line.start) };
        }
        // The old size of a square map can't show the order. Rows come first in most files.
        let order = named.filter(|named| fits(*named)).unwrap_or(fitting);
        let is_guess = is_square(old) && !is_square(new) && named.is_none();
        let [one, other] = order.sides(new);
        let bytes = first.bytes.start..second.bytes.end;
        return replaced(bytes, format!("{one}{gap}{other}"), is_guess.then_some(first.line.start));
    }
    match numbers.iter().find(|number| is_numbers(&caption[number.line.clone()])) {
        Some(side) if is_alone(side) && is_square(old) && side.value == Some(old.width()) => {
            if is_square(new) {
                replaced(side.bytes.clone(), new.width().to_string(), None)
            } else {
                let both = format!("{} {}", new.height(), new.width());
                replaced(side.bytes.clone(), both, Some(side.line.start))
            }
        }
        other => Caption { text: caption.to_owned(), unsure: other.map(|it| it.line.start) },
    }
}

fn is_square(size: Size) -> bool {
    size.width() == size.height()
}

/// Finds the order of the sides from the `words` before the second number. Without such words, an
/// `x` in the `gap` between the numbers means that the width comes first.
fn named_order(words: &str, gap: &str) -> Option<SideOrder> {
    let words = words.to_lowercase();
    let place = |names: [&str; 4]| names.iter().filter_map(|name| words.find(name)).min();
    match (place(WIDTH_WORDS), place(HEIGHT_WORDS)) {
        (Some(width), Some(height)) if height < width => Some(SideOrder::HeightFirst),
        (Some(_), _) => Some(SideOrder::WidthFirst),
        (None, Some(_)) => Some(SideOrder::HeightFirst),
        (None, None) => ["x", "X", "×"].contains(&gap.trim()).then_some(SideOrder::WidthFirst),
    }
}

fn numbers(caption: &str) -> Vec<Number> {
    /// A size stands near the start of a caption, and a huge caption must not make a save slow.
    const MOST: usize = 100;
    let bytes_of = |part: &str| {
        let start = part.as_ptr().addr() - caption.as_ptr().addr();
        start..start + part.len()
    };
    let in_line = |line| {
        let runs = str::split(line, |c: char| !c.is_ascii_digit()).filter(|run| !run.is_empty());
        runs.map(move |run| Number {
            bytes: bytes_of(run),
            line: bytes_of(line),
            value: run.parse().ok(),
        })
    };
    caption.split(['\n', '\r']).flat_map(in_line).take(MOST).collect()
}
