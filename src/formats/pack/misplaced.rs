//! Finds the levels and keys in a pack's file that have no effect, because they are misplaced or
//! misspelt.

use std::ops::Range;

use toml_edit::{Item, TableLike, Value};

use super::{LEVEL_KEYS, language_of};

const PACK_KEYS: [&str; 5] = ["format", "version", "title", "author", "level"];

/// A range of bytes in the pack's text, if the TOML parser knows it.
pub(super) type SourceSpan = Option<Range<usize>>;

/// A key or a table that has no effect, with its name.
pub(super) enum Misplaced {
    /// A key that belongs in a level stands above the first level.
    LevelKey(String),
    /// A table has a map or a name like `level`, but is not a `[[level]]`.
    Level(String),
    /// An unknown key looks like a typo for the `known` key.
    Typo { key: String, known: &'static str },
}

/// Returns whether `key` equals `known`, apart from its case and one typo.
pub(super) fn resembles(key: &str, known: &str) -> bool {
    strsim::osa_distance(&key.to_lowercase(), known) <= 1
}

/// Examines the top of a pack's file, without its levels.
pub(super) fn in_pack(top: &dyn TableLike) -> Vec<(SourceSpan, Misplaced)> {
    let is_of_a_level = |key: &str| {
        LEVEL_KEYS.contains(&key)
            || ["tip", "chapter"].iter().any(|name| language_of(key, name).is_some())
    };
    let mut found = Vec::new();
    for (key, item) in top.iter().filter(|(key, _)| !PACK_KEYS.contains(key)) {
        if is_of_a_level(key) {
            found.push((item.span(), Misplaced::LevelKey(key.to_owned())));
        } else {
            found.extend(unknown_key(top, key, item, &PACK_KEYS));
        }
    }
    found
}

/// Examines the keys of one level.
pub(super) fn in_level(level: &dyn TableLike) -> Vec<(SourceSpan, Misplaced)> {
    let unknown = level.iter().filter(|(key, _)| !LEVEL_KEYS.contains(key));
    unknown.flat_map(|(key, item)| unknown_key(level, key, item, &LEVEL_KEYS)).collect()
}

fn unknown_key(
    table: &dyn TableLike,
    key: &str,
    item: &Item,
    known_keys: &[&'static str],
) -> Vec<(SourceSpan, Misplaced)> {
    let levels = level_like_tables(key, item);
    if !levels.is_empty() {
        return levels;
    }
    let is_meant = |known: &&&str| resembles(key, known) && !table.contains_key(known);
    let typo = |known: &&'static str| (item.span(), Misplaced::Typo { key: key.to_owned(), known });
    Vec::from_iter(known_keys.iter().find(is_meant).map(typo))
}

/// Finds the tables within `item` that look like levels. `name` is the dotted name of `item`.
fn level_like_tables(name: &str, item: &Item) -> Vec<(SourceSpan, Misplaced)> {
    let single = item.as_table_like().map(|table| vec![(table, item.span())]);
    let mut found = Vec::new();
    for (table, span) in tables(item).or(single).unwrap_or_default() {
        let has_map = table.get("map").and_then(Item::as_value).is_some_and(Value::is_str);
        // A table that is only implied by a dotted name has no span.
        if has_map || (resembles(name, "level") && span.is_some()) {
            found.push((span, Misplaced::Level(name.to_owned())));
        } else {
            found.extend(
                table.iter().flat_map(|(key, it)| level_like_tables(&format!("{name}.{key}"), it)),
            );
        }
    }
    found
}

/// Returns the tables of a list, whether it is written as `[[name]]` or inline. Returns `None` if
/// it is not a list of tables.
pub(super) fn tables(list: &Item) -> Option<Vec<(&dyn TableLike, SourceSpan)>> {
    match list.as_array_of_tables() {
        Some(tables) => Some(tables.iter().map(|it| (it as _, it.span())).collect()),
        None => {
            let inline = list.as_array()?.iter();
            inline.map(|it| Some((it.as_inline_table()? as _, it.span()))).collect()
        }
    }
}
