//! Tests of several documents in tabs.

use egui::Key;

use super::editing;
use super::files::{UNSAVED_QUESTION, copies};
use crate::engine::map::Map;
use crate::formats::ReadOptions;
use crate::store::map_file::OpenedMap;
use crate::store::settings::Tab;
use crate::ui::shell::{Request, TabView};
use crate::ui::testing::{TestFolder, TestWindow};

const ROOM: &str = "***** *...* *****";
const HALL: &str = "******* *P.s.S* *.....* *******";
const PACK: &str = include_str!("../../../../tests/fixtures/pack-v1.mazepack");

fn titles(window: &mut TestWindow) -> Vec<String> {
    window.app().tabs.editor.documents.iter().map(|editor| editor.open.title()).collect()
}

fn open_file(window: &mut TestWindow, files: &TestFolder, name: &str, text: &str) {
    window.app().shell.request(Request::OpenMap(Tab::Editor, files.write(name, text)));
    window.wait_until(|window| window.app().tabs.editor.current().open.title() == name);
}

/// `map.txt` and `hall.txt` are open, each with one wall added, and the second is in view.
fn with_two_edited(files: &TestFolder) -> TestWindow {
    let mut window = editing(files, ROOM);
    window.drag(&[[1, 1]]);
    open_file(&mut window, files, "hall.txt", &HALL.replace(' ', "\n"));
    window.drag(&[[1, 2]]);
    window
}

#[test]
fn one_document_has_no_tab_bar_and_the_unused_blank_map_gives_way() {
    let files = TestFolder::new();
    let mut window = files.open(Tab::Editor);
    open_file(&mut window, &files, "two.mazepack", PACK);
    assert!(!window.shows("Close two.mazepack"));
    for _ in 0..2 {
        window.ctrl(Key::N);
        window.click("Create");
    }
    assert_eq!(titles(&mut window), ["two.mazepack", "Untitled", "Untitled 2"]);
    open_file(&mut window, &files, "two.mazepack", PACK);
    window.click("Close Untitled");
    assert_eq!(titles(&mut window), ["two.mazepack", "Untitled 2"]);
}

#[test]
fn each_document_has_its_own_history_and_view() {
    let files = TestFolder::new();
    let mut window = with_two_edited(&files);
    let zoom =
        |window: &mut TestWindow| window.app().tabs.editor.current().canvas.board.zoom_percent();
    window.ctrl(Key::Minus);
    let zoom_of_hall = zoom(&mut window);
    window.click("map.txt*");
    window.ctrl(Key::Z);
    window.ctrl(Key::Z);
    window.assert_drawing(ROOM);
    assert_ne!(zoom(&mut window), zoom_of_hall);
    window.ctrl(Key::PageDown);
    window.assert_drawing("******* *P.s.S* **....* *******");
    assert_eq!(zoom(&mut window), zoom_of_hall);
}

#[test]
fn a_copy_from_a_larger_document_floats_until_it_is_placed() {
    let files = TestFolder::new();
    let mut window = editing(&files, ROOM);
    open_file(&mut window, &files, "hall.txt", &HALL.replace(' ', "\n"));
    window.0.event(egui::Event::Copy);
    window.settle();
    let (copied, _) = window.app().shell.copied.clone().unwrap();
    window.click("map.txt");
    for (key, result) in [(Key::Escape, ROOM), (Key::Enter, HALL)] {
        window.0.event(egui::Event::Paste(copied.clone()));
        window.wait_for("Click to place it. X, Y flip");
        window.press(key);
        window.assert_drawing(result);
    }
    window.ctrl(Key::Z);
    window.assert_drawing(ROOM);
}

#[test]
fn closing_the_window_asks_about_each_document_and_a_cancel_keeps_them_all() {
    let files = TestFolder::new();
    let mut window = with_two_edited(&files);
    for last_answer in ["Cancel", "Save"] {
        assert!(window.ask_to_close() && window.shows("“map.txt” has changes"));
        window.click("Discard");
        assert!(window.shows("“hall.txt” has changes"));
        window.wait_until(|_| copies(&files).len() == 2);
        window.click(last_answer);
    }
    assert!(!window.ask_to_close() && !window.shows(UNSAVED_QUESTION));
    window.exit();
    assert!(copies(&files).is_empty() && files.read("hall.txt").contains("**....*"));
    assert_eq!(files.read("map.txt"), "*****\n*...*\n*****\n");
}

#[test]
fn after_a_crash_every_document_is_offered_back_and_opens_once() {
    let files = TestFolder::new();
    let mut crashed = with_two_edited(&files);
    crashed.wait_until(|_| copies(&files).len() == 2);
    crashed.app().shell.finish_writes();
    drop(crashed);
    let mut window = files.open(Tab::Editor);
    for _ in 0..2 {
        window.wait_for("Get your drawing back?");
        window.click("Restore it");
    }
    assert_eq!(titles(&mut window).len(), 2);
    assert!(window.shows("map.txt*") && window.shows("hall.txt*"));
}

#[test]
fn documents_reopen_after_a_restart_at_their_level_and_as_they_were_read() {
    let files = TestFolder::new();
    let mut window = editing(&files, ROOM);
    let legend = [("o".to_owned(), crate::engine::map::Tile::Wall)].into();
    let path = files.write("odd.txt", "xxxx\nxoox\nxxxx\n");
    let opened = OpenedMap::load(path, ReadOptions { legend, ..Default::default() }).unwrap();
    let app = window.app();
    app.tabs.editor.open_map(opened, &mut app.shell);
    open_file(&mut window, &files, "gone.txt", "***\n*P*\n***\n");
    open_file(&mut window, &files, "two.mazepack", PACK);
    window.click("Company");
    window.exit();
    std::fs::remove_file(files.path("gone.txt")).unwrap();

    let mut window = files.open(Tab::Editor);
    window.wait_for("gone.txt: there is no such file");
    assert_eq!(titles(&mut window), ["map.txt", "odd.txt", "two.mazepack"]);
    assert_eq!(window.app().tabs.editor.current().open.document().level_index(), 1);
    window.click("odd.txt");
    assert_eq!(window.drawing(), Map::drawn(".... .**. ...."));
}

#[test]
fn a_map_that_was_only_played_is_not_reopened() {
    let files = TestFolder::new();
    let mut window = TestWindow::open(files.launch_on(Tab::Chase, "PssssssssssS*G*T"));
    window.wait_until(|window| !window.app().tabs.editor.restorer.is_reading());
    assert_eq!(window.app().shell.settings.open_documents, []);
    window.ctrl(Key::Num1);
    assert_eq!(window.app().shell.settings.open_documents.len(), 1);
}
