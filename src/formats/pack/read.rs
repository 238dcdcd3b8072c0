//! Reads a pack's TOML into its levels, with a line number for each fault and warning.

use std::sync::Arc;

use toml_edit::{Document, DocumentMut, Item, RawString, Table, TableLike, Value};

use super::misplaced::{self, Misplaced, SourceSpan, tables};
use super::{COUNT_KEYS, FORMAT, PackVersion, language_of, syntax};
use crate::engine::chase::solver::{Route, RouteKind};
use crate::engine::chase::{Dealer, Move};
use crate::engine::dice::Seed;
use crate::engine::game::{Game, GameKind, Outcome};
use crate::engine::level::{Cast, Counts};
use crate::engine::map::{Map, Piece, Size};
use crate::engine::pack::{LevelSource, LevelSpec, Look, Pack, ReadFault, TranslatedText};
use crate::engine::rpg::{FloorDesign, Ruleset};
use crate::formats::encoding::Decoded;
use crate::formats::{ExpectedValue, PackError, PackFault, ReadError, Warning, text};

/// Reads a pack. An error in the TOML or in the header refuses the whole file, while an error in
/// one level is kept as that level's `fault`.
pub(crate) fn read(text: &str) -> Result<(Pack, Vec<Warning>), PackError> {
    read_by_default_as(text, PackVersion::One)
}

/// Reads a pack, which is of this `version` unless it names its own.
fn read_by_default_as(text: &str, version: PackVersion) -> Result<(Pack, Vec<Warning>), PackError> {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let line_starts: Vec<usize> = text.match_indices('\n').map(|(at, _)| at + 1).collect();
    let mut reader = PackReader {
        line_starts: &line_starts,
        version,
        level: None,
        fault: None,
        warnings: Vec::new(),
    };
    let document = Document::parse(text.as_str()).map_err(|error| {
        let (span, fault) = syntax::explain(&text, &error);
        reader.error(span, fault)
    })?;

    let top = document.as_table();
    let number = |it: &Item| it.as_integer().filter(|it| *it > 0);
    if let Some(number) = reader.value(top, "version", ExpectedValue::Version, number) {
        reader.version = PackVersion::from_number(number)
            .ok_or_else(|| reader.error(top["version"].span(), PackFault::Newer))?;
    }
    reader.value(top, "format", ExpectedValue::Format, |it| it.as_str().filter(|it| *it == FORMAT));
    let title = reader.text(top, "title");
    let author = reader.text(top, "author").plain().to_owned();
    let tables = reader.value(top, "level", ExpectedValue::Levels, tables).unwrap_or_default();
    match (reader.fault.take(), tables.len()) {
        (Some(error), _) => return Err(error),
        (_, 0) => return Err(reader.no_levels(top, text.len())),
        (_, count) if count > Pack::MOST_LEVELS => {
            let most = Pack::MOST_LEVELS;
            return Err(
                reader.error(tables[most].1.clone(), PackFault::TooManyLevels { count, most })
            );
        }
        _ => {}
    }
    for (span, misplaced) in misplaced::in_pack(top) {
        reader.warnings.push(reader.warning_of(span, misplaced));
    }
    let read_level = |(number, (table, span))| {
        reader.level = Some(number);
        reader.level_spec(table, span)
    };
    let mut levels: Vec<LevelSpec> = (1..).zip(tables).map(read_level).collect();

    let mut document = document.into_mut();
    for (spec, table) in levels.iter_mut().zip(take_level_tables(&mut document)) {
        spec.source =
            LevelSource { text: level_source_text(table).into(), fault: spec.fault.clone() };
    }
    let source_header = document.to_string().into();
    Ok((Pack { title, author, source_header, ..Pack::of(levels) }, reader.warnings))
}

/// Reads the text of one level by itself. The lines of a fault count from the start of that text.
pub(super) fn read_alone(text: &str, version: PackVersion) -> Option<LevelSpec> {
    let (pack, _) = read_by_default_as(text, version).ok()?;
    pack.levels.into_iter().next().map(Arc::unwrap_or_clone)
}

/// Takes the levels out of the document. Inline levels become `[[level]]` tables, and the comments
/// between them move above those tables.
fn take_level_tables(document: &mut DocumentMut) -> Vec<Table> {
    let comments = |raw: Option<&RawString>| -> String {
        let lines = raw.and_then(RawString::as_str).unwrap_or_default().lines().map(str::trim);
        lines.filter(|line| line.starts_with('#')).map(|line| format!("{line}\n")).collect()
    };
    let (key, array) = match document.remove_entry("level") {
        Some((_, Item::ArrayOfTables(tables))) => return tables.into_iter().collect(),
        Some((key, Item::Value(Value::Array(array)))) => (key, array),
        _ => return Vec::new(),
    };
    let mut above = comments(key.leaf_decor().prefix());
    let mut tables = Vec::new();
    for level in array.iter().filter_map(Value::as_inline_table) {
        above += &comments(level.decor().prefix());
        let mut table = level.clone().into_table();
        table.decor_mut().set_prefix(above);
        above = comments(level.decor().suffix());
        tables.push(table);
    }
    let below = [Some(array.trailing()), array.decor().suffix()].map(comments).concat();
    let ending = above + &below + document.trailing().as_str().unwrap_or_default();
    document.set_trailing(ending);
    tables
}

/// Returns the text of a TOML document that holds only this level.
fn level_source_text(table: Table) -> String {
    let mut document = DocumentMut::new();
    document["level"] = Item::ArrayOfTables([table].into_iter().collect());
    document.to_string()
}

/// Reads values from a pack's TOML, and collects the faults and warnings with their line numbers.
struct PackReader<'a> {
    /// The byte offset at which each line but the first starts.
    line_starts: &'a [usize],
    version: PackVersion,
    /// The number of the level that is being read, counted from 1. It is `None` in the header.
    level: Option<usize>,
    /// The first fault in the header or the level that is being read.
    fault: Option<PackError>,
    warnings: Vec<Warning>,
}

impl PackReader<'_> {
    /// Returns the line, counted from 1, on which the span starts.
    fn line(&self, span: SourceSpan) -> usize {
        1 + self
            .line_starts
            .partition_point(|start| span.as_ref().is_some_and(|span| *start <= span.start))
    }

    fn error(&self, span: SourceSpan, fault: PackFault) -> PackError {
        PackError { level: self.level, line: self.line(span), fault }
    }

    /// Makes the error for a pack without levels. It names a table that was meant as a level, if
    /// there is one.
    fn no_levels(&self, top: &Table, text_length: usize) -> PackError {
        let meant = misplaced::in_pack(top).into_iter().find_map(|(span, found)| match found {
            Misplaced::Level(name) => Some(self.error(span, PackFault::MisheadedLevel(name))),
            Misplaced::LevelKey(_) | Misplaced::Typo { .. } => None,
        });
        meant.unwrap_or_else(|| self.error(Some(text_length - 1..text_length), PackFault::NoLevels))
    }

    fn warning_of(&self, span: SourceSpan, misplaced: Misplaced) -> Warning {
        let line = self.line(span);
        match misplaced {
            Misplaced::LevelKey(key) => Warning::KeyOutsideLevel { line, key },
            Misplaced::Level(name) => Warning::NotALevel { line, name },
            Misplaced::Typo { key, known } => Warning::UnknownKey { line, key, known },
        }
    }

    fn record_fault(&mut self, error: PackError) {
        self.fault.get_or_insert(error);
    }

    fn warn(&mut self, warning: Warning) {
        self.warnings.push(Warning::InLevel(self.level.unwrap_or(1), Box::new(warning)));
    }

    /// Converts the value of `key` with `read`. Returns `None` if the key is absent, or if `read`
    /// rejects the value, in which case a fault is recorded.
    fn value<'t, T>(
        &mut self,
        table: &'t dyn TableLike,
        key: &str,
        wanted: ExpectedValue,
        read: impl FnOnce(&'t Item) -> Option<T>,
    ) -> Option<T> {
        let item = table.get(key)?;
        read(item).or_else(|| {
            self.record_fault(
                self.error(item.span(), PackFault::Value { key: key.to_owned(), wanted }),
            );
            None
        })
    }

    /// Reads the key `name` and its translations, such as `title` and `title_el`.
    fn text(&mut self, table: &dyn TableLike, name: &str) -> TranslatedText {
        let mut text = TranslatedText::default();
        for (key, _) in table.iter() {
            let Some(code) = language_of(key, name) else { continue };
            // A title such as 1984 is easily typed without its quotes.
            let words = |it: &Item| {
                it.as_str().map(str::to_owned).or(it.as_integer().map(|it| it.to_string()))
            };
            let words = self
                .value(table, key, ExpectedValue::Text, words)
                .filter(|words| !words.is_empty());
            text.0.extend(words.map(|words| (code.to_owned(), words)));
        }
        text
    }

    /// Reads one level. If its map can't be read, an empty room takes the map's place.
    fn level_spec(&mut self, table: &dyn TableLike, span: SourceSpan) -> LevelSpec {
        let map = self.map(table, span).unwrap_or_else(|| Map::walled(Size::clamped(9, 7)));
        let counts = Counts(std::array::from_fn(|kind| {
            self.count(table, COUNT_KEYS[kind], Cast::KINDS[kind], &map)
        }));
        let seed = |it: &Item| {
            it.as_str()
                .map_or_else(|| it.as_integer()?.try_into().ok().map(Seed), |it| it.parse().ok())
        };
        let game = |it: &Item| match it.as_str()? {
            "chase" => Some(GameKind::Chase),
            "rpg" => Some(GameKind::Rpg),
            _ => None,
        };
        let mut spec = LevelSpec {
            title: self.text(table, "title"),
            tip: self.text(table, "tip"),
            chapter: self.text(table, "chapter"),
            seed: self.value(table, "seed", ExpectedValue::Seed, seed),
            game: self.value(table, "game", ExpectedValue::Game, game).unwrap_or(GameKind::Chase),
            fault: self.fault.take().map(|error| ReadFault(Arc::new(error))),
            ..LevelSpec::new("", Arc::new(map), counts)
        };
        match spec.game {
            GameKind::Chase => {
                let looks = Look::ALL.map(|look| look.name().to_owned());
                let look = self.choice(table, "look", looks.into());
                spec.look = look.and_then(|it| Look::from_name(&it)).unwrap_or_default();
            }
            GameKind::Rpg => spec.floor = self.floor_design(table),
        }
        spec.route = table
            .get("route")
            .filter(|_| spec.fault.is_none())
            .and_then(|route| self.route(route, &spec));
        for (span, misplaced) in misplaced::in_level(table) {
            self.warn(self.warning_of(span, misplaced));
        }
        spec
    }

    fn floor_design(&mut self, table: &dyn TableLike) -> FloorDesign {
        let content = Ruleset::newest().content;
        let depths = FloorDesign::DEPTHS.map(|depth| depth.to_string()).collect();
        FloorDesign {
            look: self.choice(table, "look", content.looks().map(|it| it.id.clone()).collect()),
            boss: self.choice(table, "boss", content.bosses().map(|it| it.id.clone()).collect()),
            depth: self.choice(table, "depth", depths).and_then(|depth| depth.parse().ok()),
        }
    }

    /// Reads a key whose value is one of `choices`, in any case. Any other value gets a warning, and
    /// counts as absent.
    fn choice(
        &mut self,
        table: &dyn TableLike,
        key: &'static str,
        choices: Vec<String>,
    ) -> Option<String> {
        let item = table.get(key)?;
        let value = item
            .as_str()
            .map(|it| it.trim().to_lowercase())
            .or(item.as_integer().map(|it| it.to_string()));
        value.filter(|value| choices.contains(value)).or_else(|| {
            self.warn(Warning::UnknownChoice { line: self.line(item.span()), key, choices });
            None
        })
    }

    /// Reads a level's map, and converts the line numbers of its warnings and errors to lines of
    /// the pack.
    fn map(&mut self, table: &dyn TableLike, span: SourceSpan) -> Option<Map> {
        let Some(item) = table.get("map") else {
            self.record_fault(self.error(span, PackFault::NoMap));
            return None;
        };
        let rows = self.value(table, "map", ExpectedValue::Text, Item::as_str)?;
        // The line end after the opening quotes is not part of the text.
        let last_line = self.line(item.span().map(|span| span.end - 1..span.end));
        let lines_above = (last_line - 1)
            .saturating_sub(rows.matches('\n').count())
            .max(self.line(item.span()) - 1);
        let read_with =
            |options| Decoded::new(rows.as_bytes()).and_then(|it| text::read(&it, &options));
        match read_with(self.version.read_options()) {
            Ok((read, several)) => {
                if self.version == PackVersion::One
                    && !read.warnings.is_empty()
                    && read_with(Default::default()).is_ok_and(|(it, _)| it.map.has_puzzle_pieces())
                {
                    self.warn(Warning::NeedsVersion2 { line: self.line(item.span()) });
                }
                let others =
                    (!several.is_empty()).then_some(Warning::OtherGrids { count: several.len() });
                for mut warning in read.warnings.into_iter().chain(others) {
                    match &mut warning {
                        Warning::Slip { place, .. } => place.line += lines_above,
                        Warning::Caption { line, .. } => *line += lines_above,
                        _ => {}
                    }
                    self.warn(warning);
                }
                Some(read.map)
            }
            Err(mut error) => {
                let mut line = self.line(item.span());
                if let ReadError::Tab(place) = &mut error {
                    place.line += lines_above;
                    line = place.line;
                }
                self.record_fault(PackError {
                    level: self.level,
                    line,
                    fault: PackFault::Map(Box::new(error)),
                });
                None
            }
        }
    }

    /// Reads the count of one kind of piece. It is a fault if more than that are drawn on the map.
    fn count(
        &mut self,
        table: &dyn TableLike,
        key: &'static str,
        piece: Piece,
        map: &Map,
    ) -> Option<usize> {
        let most = piece.limit();
        let read =
            |it: &Item| usize::try_from(it.as_integer()?).ok().filter(|count| *count <= most);
        let (count, drawn) =
            (self.value(table, key, ExpectedValue::Count { most }, read)?, map.find(piece).count());
        if count < drawn {
            self.record_fault(
                self.error(table.get(key)?.span(), PackFault::BelowDrawn { key, count, drawn }),
            );
        }
        Some(count)
    }

    /// Reads a level's winning route, and checks it by playing it. The route is ignored if the
    /// level has no fixed deal, and gets a warning if it doesn't win.
    fn route(&mut self, item: &Item, spec: &LevelSpec) -> Option<Route> {
        let mut game = spec.fixed_game(&Dealer::new(spec.level()).ok()?)?;
        let letters = item.as_str().unwrap_or_default().chars().filter(|it| !it.is_whitespace());
        let play = |letter| Move::try_from(letter).ok().filter(|action| game.apply(action).is_ok());
        let moves =
            letters.map(play).collect::<Option<_>>().filter(|_| game.outcome() == Outcome::Won);
        if moves.is_none() {
            self.warn(Warning::BadRoute { line: self.line(item.span()) });
        }
        moves.map(|moves| Route { moves, kind: RouteKind::Stored })
    }
}
