//! Window tests of editing packs.

use egui::{Key, Modifiers};

use super::editing;
use crate::engine::map::Map;
use crate::store::map_file;
use crate::store::settings::Tab;
use crate::ui::editor::save_flow::SaveCommand;
use crate::ui::kit::keys;
use crate::ui::shell::Request;
use crate::ui::testing::{TestFolder, TestWindow};

const ROOM: &str = "******* *.....* *.***.* *.....* *******";
const BLANK: &str = "******* *.....* *.....* *.....* *******";
const PACK: &str = include_str!("../../../../tests/fixtures/pack-v1.mazepack");

fn titles(window: &mut TestWindow) -> Vec<String> {
    let whole = window.app().tabs.editor.current_mut().open.named_contents().to_pack_level();
    whole.pack.levels.iter().map(|level| level.title.plain().to_owned()).collect()
}

fn fill_in(window: &mut TestWindow, field: &str, text: &str) {
    window.click(field);
    text.chars().for_each(|letter| window.write(&letter.to_string()));
    window.press(Key::Enter);
}

fn opening_the_pack(files: &TestFolder) -> TestWindow {
    let mut window = files.open(Tab::Editor);
    window.app().shell.request(Request::OpenMap(Tab::Editor, files.write("two.mazepack", PACK)));
    window.wait_for("par 10");
    window
}

#[test]
fn a_second_level_makes_a_pack_that_plays_as_drawn_and_leaves_the_map_file_alone() {
    let files = TestFolder::new();
    let mut window = editing(&files, ROOM);
    let before = files.read("map.txt");
    assert!(!window.shows("Level 1"));
    window.ctrl(Key::L);
    for (marker, cell) in [
        ("Potter", [1, 1]),
        ("Gem", [2, 1]),
        ("Parchment", [3, 1]),
        ("Gnome", [5, 3]),
        ("Gnome", [4, 3]),
    ] {
        window.click(marker);
        window.drag(&[cell]);
    }
    assert!(!window.shows("Placed at random"));
    fill_in(&mut window, "The level's title", "Two");
    window.wait_until(|window| window.app().tabs.editor.current_mut().saving.routes.is_done());
    window.ctrl(Key::S);
    window.press(Key::Enter);
    window.wait_until(|window| !window.is_unsaved());

    let pack = map_file::load(&files.path("map.mazepack"), &Default::default())
        .unwrap()
        .read
        .pack
        .unwrap();
    let casts: Vec<String> =
        pack.levels.iter().map(|level| level.level().cast.to_string()).collect();
    assert_eq!(casts, ["10 gems, 1 Gnome, 1 Traal", "1 gem, 2 Gnomes, 0 Traals"]);
    assert_eq!(
        (pack.levels[1].title.plain(), pack.levels[1].route.as_ref().unwrap().turns()),
        ("Two", 2)
    );
    assert_eq!((&*pack.levels[0].map, files.read("map.txt")), (&Map::drawn(ROOM), before));
}

#[test]
fn undo_goes_back_through_strokes_titles_and_levels_wherever_one_stands() {
    let files = TestFolder::new();
    let mut window = editing(&files, ROOM);
    window.ctrl(Key::L);
    fill_in(&mut window, "The level's title", "New");
    window.drag(&[[1, 1]]);
    window.click("Move the level earlier");
    window.click("Delete the level");
    window.assert_drawing(ROOM);
    window.ctrl(Key::Z);
    assert_eq!(titles(&mut window), ["New", ""]);
    window.press(Key::PageDown);
    window.ctrl(Key::Z);
    assert_eq!(titles(&mut window), ["", "New"]);
    window.ctrl(Key::Z);
    window.assert_drawing(BLANK);
    window.ctrl(Key::Z);
    assert_eq!(titles(&mut window), ["", ""]);
    window.ctrl(Key::Z);
    window.assert_drawing(ROOM);
    assert!(!window.is_unsaved());
    (0..4).for_each(|_| window.ctrl(Key::Y));
    assert_eq!(titles(&mut window), ["New", ""]);
}

#[test]
fn looking_at_levels_is_no_edit_and_a_save_keeps_the_comments() {
    let files = TestFolder::new();
    let mut window = opening_the_pack(&files);
    window.click("Company");
    assert!(!window.is_unsaved());
    window.click("One more: Traal");
    window.ctrl(Key::S);
    window.wait_until(|window| !window.is_unsaved());
    let saved = files.read("two.mazepack");
    let lines = saved.lines().filter(|line| !line.starts_with("route") || PACK.contains(line));
    assert!(lines.eq(PACK.replace("traals = 0", "traals = 1").lines()), "{saved}");
}

#[test]
fn save_works_while_a_title_is_being_typed() {
    let files = TestFolder::new();
    let mut window = opening_the_pack(&files);
    window.click("The level's title");
    window.write("Ω");
    window.ctrl(Key::S);
    window.wait_until(|window| !window.is_unsaved());
    assert!(files.read("two.mazepack").contains('Ω'));
}

#[test]
fn a_crash_loses_no_level() {
    let files = TestFolder::new();
    let mut window = opening_the_pack(&files);
    window.ctrl(Key::D);
    window.drag(&[[2, 1]]);
    let drawn = window.drawing();
    window.app().shell.finish_writes();
    drop(window);
    let mut window = files.open(Tab::Editor);
    window.wait_for("Restore it");
    window.click("Restore it");
    window.wait_for("Company");
    assert_eq!(titles(&mut window), ["No hurry", "No hurry", "Company"]);
    assert_eq!((window.drawing(), window.is_unsaved()), (drawn, true));
}

#[test]
fn several_maps_come_in_at_once_by_a_drop_or_the_dialog() {
    let files = TestFolder::new();
    let paths = ["a", "b", "c", "d"]
        .map(|name| files.write(&format!("home/maps/{name}.txt"), ROOM.replace(' ', "\n")));
    let mut window = files.open(Tab::Editor);
    window.drop_files([paths[3].clone(), paths[0].clone()]);
    window.wait_until(|window| titles(window) == ["", "a", "d"]);
    window.ctrl(Key::I);
    window.wait_for("d.txt");
    window.click("a.txt");
    for (name, held) in [("c.txt", Modifiers::SHIFT), ("b.txt", Modifiers::COMMAND)] {
        window.control(name).click_modifiers(held);
        window.settle();
    }
    window.press(Key::Enter);
    window.wait_until(|window| titles(window) == ["", "a", "a", "c", "d"]);
}

#[test]
fn a_look_at_another_level_keeps_redo() {
    let files = TestFolder::new();
    let mut window = opening_the_pack(&files);
    window.drag(&[[2, 1]]);
    let drawn = window.drawing();
    window.ctrl(Key::Z);
    window.press(Key::PageDown);
    window.ctrl(Key::Y);
    assert_eq!(window.drawing(), drawn);
    window.ctrl(Key::Z);
    assert!(!window.is_unsaved());
}

#[test]
fn a_save_that_drops_the_cast_leaves_the_drawing_unsaved() {
    let files = TestFolder::new();
    let mut window = editing(&files, ROOM);
    window.click("One more: Gnome");
    window.ctrl(Key::S);
    window.wait_for("doesn't store how many pieces");
    assert!(window.is_unsaved());
}

#[test]
fn drawing_over_a_level_that_could_not_be_read_asks_before_it_is_saved() {
    let (files, pack) = (TestFolder::new(), PACK.replace("*P s s*", "*P\ts s*"));
    let mut window = files.open(Tab::Editor);
    window.drop_files([files.write("two.mazepack", &pack)]);
    window.wait_for("Company");
    window.drag(&[[2, 1]]);
    window.ctrl(Key::S);
    window.wait_until(|window| window.app().tabs.editor.current_mut().saving.is_asking());
    assert_eq!(files.read("two.mazepack"), pack);
}

fn count_routes(files: &TestFolder, name: &str) -> usize {
    files.read(name).lines().filter(|line| line.starts_with("route = ")).count()
}

#[test]
fn routes_are_found_beforehand_for_any_number_of_levels_and_save_never_solves() {
    let files = TestFolder::new();
    let pack = "[[level]]\nmap = '*PsS*'\n".repeat(60);
    let mut window = files.open(Tab::Editor);
    window.drop_files([files.write("many.mazepack", pack)]);
    window.wait_for("Level 2");
    window.wait_until(|window| window.app().tabs.editor.current_mut().saving.routes.is_done());

    let app = window.app();
    let editor = app.tabs.editor.current_mut();
    let found = std::mem::take(&mut editor.saving.routes);
    editor.saving.start(SaveCommand::Save, &editor.open, &app.shell);
    editor.saving.routes = found;
    window.wait_for("60 levels are still being solved");
    assert_eq!(count_routes(&files, "many.mazepack"), 0);

    window.ctrl(Key::S);
    assert_eq!(count_routes(&files, "many.mazepack"), 60);
}

#[test]
fn a_change_by_another_program_that_the_editor_has_not_noticed_yet_is_asked_about() {
    let files = TestFolder::new();
    let mut window = opening_the_pack(&files);
    window.drag(&[[2, 1]]);
    let changed = PACK.replace("Form 3B", "Form 4C");
    files.write("two.mazepack", &changed);
    let app = window.app();
    let editor = app.tabs.editor.current_mut();
    editor.saving.start(SaveCommand::Save, &editor.open, &app.shell);
    window.wait_for("Saving would destroy that change.");
    assert_eq!(files.read("two.mazepack"), changed);
}

#[test]
fn an_export_names_the_seed_that_it_drops_and_asks_before_it_replaces_a_pack() {
    let files = TestFolder::new();
    let mut window = opening_the_pack(&files);
    window.click("Company");
    window.ctrl(Key::E);
    assert!(window.shows("It doesn't store the seed"));
    window.press(Key::Enter);
    window.enter("two.mazepack");
    window.click("Replace");
    window.wait_for("two.mazepack holds a pack of 2 levels");
    window.press(Key::Enter);
    window.press(Key::Enter);
    assert!(files.read("two (copy).mazepack").contains("seed = \"12\""));
    assert_eq!(files.read("two.mazepack"), PACK);

    window.ctrl(Key::E);
    window.press(Key::Enter);
    window.enter("one.tmx");
    window.wait_for("seed 12 was dropped");
}

#[test]
fn undo_in_a_title_field_takes_back_the_typing_and_brings_no_other_levels_title() {
    let files = TestFolder::new();
    let mut window = opening_the_pack(&files);
    window.click("The level's title");
    window.click("Company");
    window.click("The level's title");
    window.write("!");
    window.write("?");
    window.ctrl(Key::Z);
    assert_eq!(titles(&mut window), ["No hurry", "Company"]);
    assert!(!window.is_unsaved());
}

#[test]
fn a_levels_error_stays_until_an_edit_really_mends_it() {
    let (files, bad_seed) =
        (TestFolder::new(), include_str!("../../../../tests/cases/faults/bad-seed.mazepack"));
    let mut window = files.open(Tab::Editor);
    window.drop_files([files.write("bad.mazepack", bad_seed)]);
    window.wait_for("line 9: “seed”");
    window.drag(&[[3, 1]]);
    window.ctrl(Key::S);
    assert!(window.shows("line 9: “seed”") && files.read("bad.mazepack").contains("seed = -1"));

    window.drop_files([files.write("two.mazepack", PACK.replacen("route", "gems = 2\nroute", 1))]);
    window.wait_for("but 3 are drawn");
    window.click("Floor");
    window.drag(&[[3, 1]]);
    assert!(!window.shows("are drawn"));
    window.ctrl(Key::Z);
    assert!(window.shows("line 15: “gems” is 2, but 3 are drawn"));
}

#[test]
fn undoing_a_stroke_brings_the_levels_own_route_back() {
    let files = TestFolder::new();
    let mut window = opening_the_pack(&files);
    window.drag(&[[2, 1]]);
    window.ctrl(Key::Z);
    let spec = window.app().tabs.editor.current().open.document().contents().spec();
    assert_eq!(spec.route.as_ref().unwrap().to_string(), "DDUURRRRDD");
}

#[test]
fn editing_a_level_of_ones_own_pack_from_the_chase_opens_the_pack_at_that_level() {
    let files = TestFolder::new();
    files.write("home/maps/two.mazepack", PACK);
    let mut window = files.open(Tab::Chase);
    window.wait_for("Two small rooms");
    window.click("Two small rooms");
    window.click("Company");
    window.wait_for("Gems left");
    window.ctrl(Key::E);
    window.wait_for("Terrain");
    let open = &window.app().tabs.editor.current().open;
    assert_eq!((open.title(), open.document().level_index()), ("two.mazepack".to_owned(), 1));
    assert!(open.document().contents().spec().seed.is_some());
}

#[test]
fn one_level_becomes_a_pack_from_the_menu_and_a_blank_level_is_saved_with_a_warning() {
    let files = TestFolder::new();
    let mut window = editing(&files, "******* *P.s.S* *******");
    window.click("File");
    window.click("Make a pack to share");
    fill_in(&mut window, "The pack's title", "Week");
    window.ctrl(Key::L);
    window.wait_for("nothing drawn yet");
    window.ctrl(Key::S);
    window.press(Key::Enter);
    window.wait_for("Nothing is drawn on level 2.");
    assert_eq!(files.read("Week.mazepack").matches("[[level]]").count(), 2);
}

#[test]
fn a_plain_map_that_is_saved_under_the_name_of_a_pack_gets_its_route() {
    let files = TestFolder::new();
    let mut window = editing(&files, "******* *PkDsS* *******");
    window.shortcut(keys::ctrl_shift(Key::S));
    window.wait_until(|window| window.app().tabs.editor.current_mut().saving.routes.is_done());
    window.ctrl(Key::A);
    window.enter("one.mazepack");
    window.wait_for("Saved");
    assert!(files.read("one.mazepack").contains("RRRR"), "{}", window.text());
}
