//! Tests of the tools, the selection and pasting, through a workbench.

use std::sync::Arc;

use super::{Anchor, CanvasChange, Clip, Document, Tool, Transform, Workbench};
use crate::engine::dice::{Dice, Seed};
use crate::engine::map::generate::{GeneratorSettings, MapStyle};
use crate::engine::map::{Area, Cell, Map, Mask, Size, Tile};

fn bench(picture: &str, tool: Tool) -> Workbench {
    let mut bench = Workbench::new(Document::of_map(Map::drawn(picture)));
    bench.tools.select_tool(tool);
    bench
}

fn drag(bench: &mut Workbench, from: [i32; 2], to: [i32; 2]) {
    bench.press(from.into(), false);
    bench.drag(to.into(), false);
    bench.release();
}

#[track_caller]
fn assert_shows(bench: &Workbench, picture: &str) {
    assert_eq!(**bench.document.map(), Map::drawn(picture));
}

#[test]
fn a_dragged_marker_moves_and_leaves_what_it_crossed() {
    let mut bench = bench("P.*s.", Tool::Brush);
    bench.tools.select_tile(Tile::Potter);
    bench.press(Cell::new(1, 0), false);
    (2..=6).for_each(|x| bench.drag(Cell::new(x, 0), false));
    bench.release();
    assert_shows(&bench, "..*sP");
}

#[test]
fn paint_stays_within_the_selection() {
    let mut bench = bench(".....", Tool::Select);
    drag(&mut bench, [1, 0], [3, 0]);
    bench.tools.select_tool(Tool::Brush);
    drag(&mut bench, [0, 0], [4, 0]);
    assert_shows(&bench, ".***.");
}

#[test]
fn a_selection_crosses_other_cells_and_the_edge_without_loss() {
    let mut bench = bench("PG*s", Tool::Select);
    drag(&mut bench, [0, 0], [1, 0]);
    (0..3).for_each(|_| bench.nudge(1, 0));
    assert_shows(&bench, "..*P");
    (0..3).for_each(|_| bench.nudge(-1, 0));
    assert_shows(&bench, "PG*s");
}

#[test]
fn the_selection_follows_undo_and_redo() {
    let mut bench = bench("PG...", Tool::Select);
    drag(&mut bench, [0, 0], [1, 0]);
    drag(&mut bench, [0, 0], [3, 0]);
    let left_end = |bench: &Workbench| bench.selected().unwrap().bounds().min.x;
    bench.undo();
    assert_eq!(left_end(&bench), 0);
    bench.redo();
    assert_eq!(left_end(&bench), 3);
    assert_shows(&bench, "...PG");
}

#[test]
fn a_paste_leaves_no_trace_until_it_lands() {
    let mut bench = bench("*****", Tool::Brush);
    let clip = Clip::whole(Map::drawn("Ps"));
    bench.paste(&clip, Cell::new(0, 0));
    bench.drag(Cell::new(9, 0), false);
    assert_shows(&bench, "***Ps");
    bench.interrupt();
    assert_shows(&bench, "*****");
    assert!(!bench.document.can_undo());
}

#[test]
fn a_paste_that_is_larger_than_the_map_floats_too_and_makes_it_grow_in_one_step() {
    let mut bench = bench(".. GT", Tool::Brush);
    bench.paste(&Clip::whole(Map::drawn("Pss")), Cell::new(1, 1));
    assert_shows(&bench, "..* Pss");
    bench.cancel();
    assert_shows(&bench, ".. GT");
    assert!(!bench.document.can_undo());

    bench.paste(&Clip::whole(Map::drawn("Pss")), Cell::new(1, 1));
    bench.press(Cell::new(1, 0), false);
    assert_shows(&bench, "Pss GT*");
    bench.undo();
    assert_shows(&bench, ".. GT");
}

fn random_edit(bench: &mut Workbench, dice: &mut Dice) {
    let cell = |dice: &mut Dice| Cell::new(dice.below(16) as i32 - 2, dice.below(14) as i32 - 2);
    let size = Size::clamped(dice.between(1, 14) as i32, dice.between(1, 12) as i32);
    let turns = [Transform::FlipLeftRight, Transform::FlipTopBottom, Transform::RotateRight];
    match dice.below(14) {
        0 => bench.transform(turns[dice.below(3)]),
        1 => bench.nudge(dice.below(3) as i32 - 1, 1),
        2 => bench.delete(),
        3 => bench.select(None, false),
        4 => bench.select(Some(Mask::whole(Area::of(bench.document.size()))), false),
        5 => {
            let anchors = [0; 2].map(|_| Anchor::ALL[dice.below(3)]);
            bench.change_canvas(CanvasChange::resized(
                bench.document.size(),
                size,
                anchors,
                Tile::Wall,
            ));
        }
        6 => {
            let recipe = GeneratorSettings {
                kind: MapStyle::ALL[dice.below(3)],
                size,
                seed: Seed(1),
                loops: 9,
            };
            bench.replace(Arc::new(recipe.generate()));
        }
        7 => {
            let clip = bench.copy().transformed(Transform::RotateLeft);
            bench.paste(&clip, cell(dice));
            bench.release();
        }
        _ => {
            bench.tools.select_tile(Tile::ALL[dice.below(9)]);
            bench.tools.select_tool(Tool::ALL[dice.below(8)]);
            bench.tools.grow_brush(dice.below(3) as i32 - 1);
            bench.tools.filled = dice.chance(50);
            bench.tools.mirror.left_right = dice.chance(30);
            bench.press(cell(dice), dice.chance(20));
            (0..dice.below(4)).for_each(|_| bench.drag(cell(dice), dice.chance(20)));
            if dice.chance(10) { bench.cancel() } else { bench.release() }
        }
    }
}

#[test]
fn any_run_of_edits_is_undone_and_redone_one_edit_a_step() {
    for seed in 0..150 {
        let dice = &mut Dice::new(Seed(seed));
        let mut bench = Workbench::new(Document::of_map(Map::walled(Size::clamped(11, 9))));
        let mut states = vec![(bench.document.state(), Map::clone(bench.document.map()))];
        for _ in 0..40 {
            random_edit(&mut bench, dice);
            let now = (bench.document.state(), Map::clone(bench.document.map()));
            let last = states.last().unwrap();
            if now.0 == last.0 {
                assert_eq!(now.1, last.1, "seed {seed}: a change without a step");
            } else {
                states.push(now);
            }
        }
        for (_, map) in states.iter().rev().skip(1) {
            bench.undo();
            assert_eq!(**bench.document.map(), *map, "seed {seed}");
        }
        assert!(!bench.document.can_undo());
        for (_, map) in &states[1..] {
            bench.redo();
            assert_eq!(**bench.document.map(), *map, "seed {seed}");
            assert_eq!(bench.document.count(Tile::Gem), map.find(Tile::Gem).count());
        }
    }
}
