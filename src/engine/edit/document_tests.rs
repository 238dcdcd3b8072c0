//! Tests of a document's history.

use std::sync::Arc;

use super::*;
use crate::engine::dice::{Dice, Seed};
use crate::engine::level::Counts;
use crate::engine::map::{Area, Cell, Map, Size, Tile};
use crate::engine::pack::{AnyLevel, LevelSpec};

fn dab(document: &mut Document, x: i32, tile: Tile) {
    document.paint(Area::between(Cell::new(x, 0), Cell::new(x, 0)), |_, tiles| tiles.fill(tile));
}

fn edit_at_random(document: &mut Document, dice: &mut Dice) {
    let mut cell = || Cell::new(dice.below(14) as i32 - 2, dice.below(14) as i32 - 2);
    let areas = [Area::between(cell(), cell()), Area::between(cell(), cell())];
    let tile = Tile::ALL[dice.below(Tile::COUNT)];
    match dice.below(11) {
        2 => document.apply(DocumentEdit::InsertLevels(vec![document.contents().spec().clone()])),
        3 if document.level_count() > 1 => document.apply(DocumentEdit::DeleteLevel),
        4 => document.apply(DocumentEdit::SetCounts(Counts([Some(dice.below(3)), None, None]))),
        5 => document.go_to_level(dice.below(document.level_count())),
        6 => document.resize_for_step(Map::walled(areas[1].size()).into()),
        0 => document.apply(DocumentEdit::ReplaceMap(Map::walled(areas[0].size()).into())),
        1 => document.place_marker(Tile::Potter, areas[0].max, 1),
        _ => {
            document.paint(areas[0], |_, tiles| tiles.fill(tile));
            document.paint(areas[1], |_, tiles| {
                tiles.chunks_mut(3).for_each(|it| it[1..].fill(Tile::Wall))
            });
        }
    }
    if dice.below(8) == 0 { document.abandon() } else { document.commit() }
}

#[test]
fn any_run_of_edits_undoes_and_redoes_through_every_state() {
    let mut dice = Dice::new(Seed(4));
    for _ in 0..100 {
        let mut document = Document::of_map(Map::walled(Size::clamped(10, 10)));
        let snapshot = |document: &Document| {
            (document.state(), document.contents().to_pack_level().pack.levels.clone())
        };
        let mut states = vec![snapshot(&document)];
        for _ in 0..30 {
            if dice.below(5) == 0 && document.can_undo() {
                document.undo();
                states.pop();
            }
            edit_at_random(&mut document, &mut dice);
            states.push(snapshot(&document));
            states.dedup();
            assert!(
                Tile::ALL.iter().all(|it| document.count(*it) == document.map().find(*it).count())
            );
        }
        for state in states.iter().rev().skip(1) {
            document.undo();
            assert_eq!(&snapshot(&document), state);
        }
        assert!(!document.can_undo());
        for state in &states[1..] {
            document.redo();
            assert_eq!(&snapshot(&document), state);
        }
    }
}

#[test]
fn undo_has_no_step_limit() {
    let mut document = Document::of_map(Map::drawn("s."));
    for step in 0..20_000 {
        dab(&mut document, 0, [Tile::Wall, Tile::Floor][step % 2]);
        document.commit();
    }
    (0..20_000).for_each(|_| document.undo());
    assert_eq!(**document.map(), Map::drawn("s."));
}

#[test]
fn a_stroke_that_changes_nothing_is_no_step_and_keeps_redo() {
    let mut document = Document::of_map(Map::drawn("*."));
    dab(&mut document, 1, Tile::Wall);
    document.undo();
    dab(&mut document, 0, Tile::Wall);
    document.commit();
    assert!(!document.can_undo() && document.can_redo());
}

#[test]
fn a_unique_marker_moves_instead_of_doubling() {
    let mut document = Document::of_map(Map::drawn("P.P*"));
    document.place_marker(Tile::Potter, Cell::new(3, 0), 1);
    assert_eq!(**document.map(), Map::drawn("...P"));
}

impl Document {
    pub(super) fn of_map(map: Map) -> Self {
        Self::new(AnyLevel::Plain(Arc::new(LevelSpec::new("", map.into(), Counts::default()))))
    }
}

#[test]
fn typing_is_one_step_and_its_history_shares_every_other_level() {
    let mut document = Document::of_map(Map::drawn("PsS"));
    let spec = document.contents().spec().clone();
    document.apply(DocumentEdit::InsertLevels(vec![spec; 999]));
    let other_level = Arc::clone(&document.contents().to_pack_level().pack.levels[500]);
    let holders = Arc::strong_count(&other_level);
    for length in 1..=400 {
        let (field, text) = (TextField::LevelTitle, "a".repeat(length));
        document.apply(DocumentEdit::SetText { field, language: "", text });
    }
    assert_eq!(Arc::strong_count(&other_level), holders + 1);
    document.undo();
    assert_eq!((document.contents().spec().title.plain(), document.level_count()), ("", 1000));
}
