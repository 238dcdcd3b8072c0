//! Reads a list that has a name and a score, in either order, on each line.

use super::{DIVIDERS, LineFault, ListFault, ListedScore};
use crate::formats::encoding::lines;

/// A first line with a number after one of these words may be a heading.
const HEADING_WORDS: &str =
    "class grade group level round team top week year τάξη τμήμα ομάδα πίστα επίπεδο";

/// A first line without a number is skipped as a heading.
pub(super) fn read(text: &str) -> Result<Vec<ListedScore>, ListFault> {
    let mut all = lines(text).peekable();
    let first_three = Vec::from_iter(all.clone().take(3));
    if let [first, second, ..] = first_three[..] {
        let is_set_off = second.number - first.number
            > first_three.get(2).map_or(1, |third| third.number - second.number);
        let is_heading_word =
            |name: &str| HEADING_WORDS.split(' ').any(|it| it == name.to_lowercase());
        match pair(first.text) {
            Err(LineFault::NoScore) => drop(all.next()),
            Ok(entry)
                if is_set_off
                    || is_heading_word(&entry.name)
                    || !first.text.contains(is_divider) && second.text.contains(is_divider) =>
            {
                return Err(ListFault::Line(first.number, LineFault::MaybeHeading));
            }
            _ => {}
        }
    }
    all.map(|line| pair(line.text).map_err(|fault| ListFault::Line(line.number, fault))).collect()
}

fn is_divider(letter: char) -> bool {
    letter == ':' || letter == '=' || DIVIDERS.contains(&letter)
}

fn is_number(field: &str) -> bool {
    field.contains(|c: char| c.is_ascii_digit()) && !field.contains(char::is_alphabetic)
}

fn pair(line: &str) -> Result<ListedScore, LineFault> {
    let is_gap = |c: char| c.is_whitespace() || is_divider(c);
    let line = without_rank(line.trim_matches(is_gap));
    let words = || line.split(is_gap).filter(|word| !word.is_empty());
    let (name, score) = match (line.rsplit_once(is_gap), line.split_once(is_gap)) {
        (Some((name, score)), _) if is_number(score) => (name, score),
        (_, Some((score, name))) if is_number(score) => (name, score),
        _ => return Err(LineFault::NoScore),
    };
    // A divider makes it clear that any other number, as in "Player 2: 50", is part of the name.
    let fields = line.split(is_divider).map(str::trim).filter(|field| !field.is_empty());
    let is_divided = fields.clone().any(|field| field == score)
        && fields.filter(|it| is_number(it)).count() == 1;
    let before_score = line
        .strip_suffix(score)
        .and_then(|rest| rest.strip_suffix([',', ' ', '\u{a0}', '\u{202f}']));
    let may_be_thousands = score.len() == 3
        && before_score.and_then(|it| it.rsplit(is_gap).next()).is_some_and(is_number);
    let name = name.trim_matches(|c| is_gap(c) || c == '"');
    match score.trim_matches('"').parse() {
        _ if !name.contains(char::is_alphabetic) => Err(LineFault::NoScore),
        _ if may_be_thousands => Err(LineFault::UnclearNumber),
        _ if !is_divided && words().filter(|word| is_number(word)).count() > 1 => {
            Err(LineFault::WhichColumn)
        }
        _ if name.contains([';', '\t']) => Err(LineFault::WhichColumn),
        Ok(score) => Ok(ListedScore { name: name.to_owned(), score, ..ListedScore::default() }),
        Err(_) => Err(LineFault::UnclearNumber),
    }
}

/// Strips a rank such as `1.` or `2)` from the start of a line.
fn without_rank(line: &str) -> &str {
    let rank = line
        .split_once(' ')
        .filter(|(rank, _)| rank.strip_suffix(['.', ')']).is_some_and(is_number));
    rank.map_or(line, |(_, rest)| rest.trim_start())
}
