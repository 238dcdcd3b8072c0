//! Writes a pack, changing only the keys that differ from the text that it was read from.

use std::sync::Arc;

use toml_edit::{DocumentMut, Item, Table, Value};

use super::read::read_alone;
use super::{COUNT_KEYS, FORMAT, PackVersion};
use crate::engine::game::GameKind;
use crate::engine::pack::{LevelSpec, Look, Pack, ReadFault, TranslatedText};
use crate::formats::PackError;
use crate::formats::text::{map_text, rewrite};

impl Pack {
    /// Returns the text of the pack's file.
    pub(crate) fn write(&self) -> String {
        let mut top: DocumentMut = self.source_header.parse().unwrap_or_default();
        let ending = top.trailing().as_str().unwrap_or_default().to_owned();
        top.set_trailing("");
        top.entry("format").or_insert(FORMAT.into());
        let old_version = top.get("version").and_then(Item::as_integer);
        // A level that could not be read may have puzzle pieces too.
        let may_have_pieces = |spec: &Arc<LevelSpec>| {
            spec.map.has_puzzle_pieces()
                || spec.fault.is_some() && old_version == Some(PackVersion::Two as i64)
        };
        let version = if self.levels.iter().any(may_have_pieces) {
            PackVersion::Two
        } else {
            PackVersion::One
        };
        if old_version != Some(version as i64) {
            set(&mut top, "version", Some((version as i64).into()));
        }
        set_text(&mut top, "title", &self.title);
        set_text(&mut top, "author", &TranslatedText::new(&self.author));
        let levels = self
            .levels
            .iter()
            .map(|spec| format!("\n{}", spec.write(version).trim_start_matches('\n')));
        top.to_string() + &levels.collect::<String>() + &ending
    }
}

impl LevelSpec {
    /// Returns the keys that the level has in a pack's file, other than its map, its cast and its
    /// seed.
    pub(crate) fn descriptive_keys(&self) -> Vec<String> {
        let document: DocumentMut = self.write(self.least_version()).parse().unwrap_or_default();
        let table = document.get("level").and_then(|levels| levels.get(0)?.as_table());
        let keys = table.into_iter().flat_map(Table::iter).map(|(key, _)| key);
        keys.filter(|key| !["map", "seed"].contains(key) && !COUNT_KEYS.contains(key))
            .map(str::to_owned)
            .collect()
    }

    /// Returns the fault that the level would have if it were saved now and read again. An edit
    /// mends a fault of the file only if it changes the key that is wrong.
    pub(crate) fn fault_if_saved(&self) -> Option<ReadFault> {
        let in_file = self.source.fault.as_ref()?.pack_error()?;
        let error_in =
            |text: &str| read_alone(text, self.least_version())?.fault?.pack_error().cloned();
        let error = error_in(&self.write(self.least_version()))?;
        let before = error_in(&self.source.text)?;
        if error.fault == before.fault {
            return self.source.fault.clone();
        }
        let line = (in_file.line + error.line).saturating_sub(before.line);
        Some(ReadFault(Arc::new(PackError { level: in_file.level, line, ..error })))
    }

    fn least_version(&self) -> PackVersion {
        if self.map.has_puzzle_pieces() { PackVersion::Two } else { PackVersion::One }
    }

    /// Returns the level's `[[level]]` table as text, for a pack of this version. A stray symbol
    /// that this version would read as a puzzle piece differs from the map, and so becomes floor.
    fn write(&self, version: PackVersion) -> String {
        let source = if self.source.text.is_empty() { "[[level]]" } else { &self.source.text };
        let mut document: DocumentMut = source.parse().unwrap_or_default();
        let levels = document.get_mut("level").and_then(Item::as_array_of_tables_mut);
        if let Some((table, old)) =
            levels.and_then(|it| it.get_mut(0)).zip(read_alone(source, version))
        {
            self.update(table, &old, version);
        }
        document.to_string()
    }

    /// Sets the keys of `table` in which this level differs from the `old` one that it describes.
    fn update(&self, table: &mut Table, old: &Self, version: PackVersion) {
        for (name, text, old) in [
            ("title", &self.title, &old.title),
            ("tip", &self.tip, &old.tip),
            ("chapter", &self.chapter, &old.chapter),
        ] {
            if text != old {
                set_text(table, name, text);
            }
        }
        for ((key, count), old) in COUNT_KEYS.into_iter().zip(self.counts.0).zip(old.counts.0) {
            if count != old {
                set(table, key, count.map(|count| (count as i64).into()));
            }
        }
        if self.seed != old.seed {
            set(table, "seed", self.seed.map(|seed| seed.to_string().into()));
        }
        if self.game != old.game {
            set(table, "game", (self.game == GameKind::Rpg).then(|| "rpg".into()));
        }
        if self.look_name() != old.look_name() {
            set(table, "look", self.look_name().map(Value::from));
        }
        if self.floor.boss != old.floor.boss && self.game == GameKind::Rpg {
            set(table, "boss", self.floor.boss.as_ref().map(Value::from));
        }
        if self.floor.depth != old.floor.depth && self.game == GameKind::Rpg {
            set(table, "depth", self.floor.depth.map(|depth| (depth as i64).into()));
        }
        let [moves, old_moves] = [self, old].map(|spec| spec.route.as_ref().map(|it| &it.moves));
        if moves != old_moves || self.map != old.map {
            set(table, "route", self.route.as_ref().map(|route| route.to_string().into()));
        }
        if self.map != old.map || self.source.text.is_empty() {
            set(table, "map", self.map_value(table.get("map").and_then(Item::as_str), version));
        }
    }

    /// Returns the value of its key `look`. Each game has looks of its own.
    fn look_name(&self) -> Option<&str> {
        match self.game {
            GameKind::Chase => (self.look != Look::default()).then(|| self.look.name()),
            GameKind::Rpg => self.floor.look.as_deref(),
        }
    }

    /// Returns the map as a multi-line string. It keeps the caption and the symbols of the `old`
    /// text where it can.
    fn map_value(&self, old: Option<&str>, version: PackVersion) -> Option<Value> {
        let quoted = |rows: String| format!("'''\n{rows}'''").parse().ok();
        let edited =
            old.and_then(|old| rewrite(old.as_bytes(), &version.read_options(), &self.map));
        let edited = edited.and_then(|written| String::from_utf8(written.bytes).ok());
        edited.and_then(quoted).or_else(|| quoted(map_text(&self.map)))
    }
}

/// Sets the key `name` and its translations, and removes the translations that `text` doesn't have.
fn set_text(table: &mut Table, name: &str, text: &TranslatedText) {
    let keys = table.iter().filter_map(|(key, _)| super::language_of(key, name).map(str::to_owned));
    for code in keys.chain(text.0.keys().cloned()).collect::<Vec<_>>() {
        let key = if code.is_empty() { name.to_owned() } else { format!("{name}_{code}") };
        if table.get(&key).and_then(Item::as_str) != text.0.get(&code).map(String::as_str) {
            set(table, &key, text.0.get(&code).map(Value::from));
        }
    }
}

/// Sets a key, or removes it if `value` is `None`. A comment beside the old value is kept.
fn set(table: &mut Table, key: &str, value: Option<Value>) {
    match (value, table.get_mut(key).and_then(Item::as_value_mut)) {
        (None, _) => drop(table.remove(key)),
        (Some(mut value), Some(old)) => {
            *value.decor_mut() = old.decor().clone();
            *old = value;
        }
        (Some(value), None) => table[key] = value.into(),
    }
}
