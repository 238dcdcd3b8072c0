//! Reads numbers, dates and marks as the spreadsheets of different countries write them.

use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::tz::TimeZone;

use super::LineFault;

/// The words for true and for false in the languages of common spreadsheets.
const TRUE: &str = "1 true yes wahr vrai αληθες αληθής αληθές verdadero verdadeiro vero waar sant sand sann tosi prawda pravda igaz doğru истина";
const FALSE: &str = "0 false no falsch faux ψευδες ψευδής ψευδές falso onwaar falskt falsk usann epätosi fałsz nepravda hamis yanliş ложь";

/// Parses a score. A spreadsheet may write 200 as 200.0 or 200,00.
pub(super) fn points(field: &str) -> Result<u32, LineFault> {
    let whole = field.split_once(['.', ',']).filter(|(_, decimals)| ["0", "00"].contains(decimals));
    whole.map_or(field, |(whole, _)| whole).parse().map_err(|_| {
        match field.starts_with(|c: char| c.is_ascii_digit()) {
            true => LineFault::UnclearNumber,
            false => LineFault::NoScore,
        }
    })
}

pub(super) fn mark(field: &str) -> Result<bool, LineFault> {
    let word = field.to_lowercase();
    let is_among = |words: &str| words.split(' ').any(|it| it == word);
    match (is_among(TRUE), field.is_empty() || is_among(FALSE)) {
        (false, false) => Err(LineFault::UnclearMark),
        (is_true, _) => Ok(is_true),
    }
}

/// Which comes first in a file's dates that end with the year.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum DayOrder {
    DayFirst,
    MonthFirst,
    Unknown,
}

impl DayOrder {
    /// Finds the order from a day past the 12th. Failing that, dots in the dates or semicolons between
    /// the columns show a country that puts the day first.
    pub(super) fn of<'a>(mut dates: impl Iterator<Item = &'a str>, divider: char) -> Self {
        let shown = dates.find_map(|date| match numbers(date)[..] {
            [13..=31, ..] => Some(Self::DayFirst),
            [..=12, 13..=31, ..] => Some(Self::MonthFirst),
            [..=12, ..] if date.split(' ').next()?.contains('.') => Some(Self::DayFirst),
            _ => None,
        });
        shown.unwrap_or(if divider == ';' { Self::DayFirst } else { Self::Unknown })
    }
}

fn numbers(text: &str) -> Vec<i16> {
    text.split(|c: char| !c.is_ascii_digit())
        .map_while(|it| Some(it).filter(|it| it.len() < 5))
        .filter_map(|it| it.parse().ok())
        .take(6)
        .collect()
}

/// Parses a date. One without a time zone is in UTC, as we wrote it before a spreadsheet saved it
/// again.
pub(super) fn date(field: &str, order: DayOrder) -> Result<Option<Timestamp>, LineFault> {
    if field.is_empty() || field.parse::<Timestamp>().is_ok() {
        return Ok(field.parse().ok());
    }
    let parts = numbers(field);
    let [year, month, day] = match (&parts[..], order) {
        (&[year @ 1000..=9999, month, day, ..], _) => [year, month, day],
        (&[day, month, year, ..], DayOrder::DayFirst)
        | (&[month, day, year, ..], DayOrder::MonthFirst) => [year, month, day],
        (&[day, month, year, ..], DayOrder::Unknown) if day == month => [year, month, day],
        _ => return Err(LineFault::UnclearDate),
    };
    let [hour, minute, second] = [3, 4, 5].map(|at| parts.get(at).copied().unwrap_or(0));
    let letters = String::from_iter(field.to_lowercase().chars().filter(|c| c.is_alphabetic()));
    let hour = match &*letters {
        "am" | "πμ" => hour % 12,
        "pm" | "μμ" => hour % 12 + 12,
        "" | "t" => hour,
        _ => return Err(LineFault::UnclearDate),
    };
    let [month, day, hour, minute, second] =
        [month, day, hour, minute, second].map(|it| i8::try_from(it).unwrap_or(i8::MAX));
    let time = DateTime::new(
        if year < 100 { 2000 + year } else { year },
        month,
        day,
        hour,
        minute,
        second,
        0,
    );
    time.and_then(|time| TimeZone::UTC.to_timestamp(time))
        .map(Some)
        .map_err(|_| LineFault::UnclearDate)
}
