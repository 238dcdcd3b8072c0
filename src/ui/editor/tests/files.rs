//! Work is never lost.

use egui::Key;

use super::editing;
use crate::engine::map::Map;
use crate::store::recovery;
use crate::store::settings::Tab;
use crate::ui::app::LaunchOptions;
use crate::ui::kit::keys;
use crate::ui::shell::Request;
use crate::ui::testing::{TestFolder, TestWindow};

const ROOM: &str = "***** *...* *****";
const EDITED: &str = "***** **..* *****";
pub(super) const UNSAVED_QUESTION: &str = "Save your changes?";

fn with_an_edit(files: &TestFolder) -> TestWindow {
    let mut window = editing(files, ROOM);
    window.drag(&[[1, 1]]);
    window
}

fn opening(files: &TestFolder, name: &str, bytes: &[u8]) -> TestWindow {
    let mut window = files.open(Tab::Editor);
    let path = files.write(name, bytes);
    window.app().shell.request(Request::OpenMap(Tab::Editor, path));
    window.wait_until(|window| window.app().tabs.editor.current_mut().open.source().is_some());
    window
}

pub(super) fn copies(files: &TestFolder) -> Vec<std::path::PathBuf> {
    crate::store::versioned::list(&files.path("home/saves/recovery")).unwrap()
}

#[test]
fn closing_the_window_or_the_document_asks_about_unsaved_work() {
    let files = TestFolder::new();
    let mut window = with_an_edit(&files);
    window.ctrl(Key::Num2);
    assert!(window.ask_to_close() && window.shows(UNSAVED_QUESTION));
    window.click("Cancel");
    window.assert_drawing(EDITED);

    window.ctrl(Key::W);
    window.wait_for(UNSAVED_QUESTION);
    window.click("Save");
    assert!(window.app().tabs.editor.current().open.source().is_none());
    assert_eq!(files.read("map.txt"), "*****\n**..*\n*****\n");
    assert!(!window.ask_to_close());
}

#[test]
fn undoing_back_to_the_saved_state_leaves_nothing_to_ask() {
    let files = TestFolder::new();
    let mut window = with_an_edit(&files);
    window.ctrl(Key::Z);
    assert!(!window.ask_to_close());
}

#[test]
fn a_failed_save_says_so_and_keeps_the_file_the_drawing_and_the_window() {
    let files = TestFolder::new();
    let mut window = with_an_edit(&files);
    let mut permissions = files.path("map.txt").metadata().unwrap().permissions();
    permissions.set_readonly(true);
    std::fs::set_permissions(files.path("map.txt"), permissions).unwrap();
    window.ask_to_close();
    window.click("Save");
    assert!(window.shows("The map is not saved.") && window.ask_to_close());
    window.click("Cancel");

    // Only Linux has a device that is always full.
    let full_disk = cfg!(target_os = "linux").then_some(("/dev/full", "full"));
    for (path, cause) in [("gone/map.txt", "folder")].into_iter().chain(full_disk) {
        window.click("Dismiss");
        window.shortcut(keys::ctrl_shift(Key::S));
        window.enter(path);
        if window.shows("already exists") {
            window.click("Replace");
        }
        let text = window.text();
        let notice = text.lines().find(|line| line.starts_with("The map is not saved."));
        assert!(notice.unwrap().contains(path) && notice.unwrap().contains(cause), "{notice:?}");
    }
    assert_eq!(files.read("map.txt"), "*****\n*...*\n*****\n");
    window.assert_drawing(EDITED);
    assert!(window.is_unsaved());
}

#[test]
fn a_save_without_an_edit_leaves_every_byte() {
    let files = TestFolder::new();
    let bytes = b"\xef\xbb\xbfMy level\r\n\r\n  *****  \r\n  *p. *\r\n  ****";
    let mut window = opening(&files, "odd", bytes);
    window.ctrl(Key::S);
    window.wait_for("Saved ");
    window.shortcut(keys::ctrl_shift(Key::S));
    window.enter("copy.txt");
    for name in ["odd", "copy.txt"] {
        assert_eq!(std::fs::read(files.path(name)).unwrap(), bytes, "{name}");
    }
}

#[test]
fn a_save_keeps_the_spelling_and_the_caption() {
    let files = TestFolder::new();
    let mut window = opening(&files, "map.txt", b"My level\r\n*****\r\n*...*\r\n*****");
    window.drag(&[[1, 1]]);
    window.ctrl(Key::S);
    assert_eq!(files.read("map.txt"), "My level\r\n*****\r\n**..*\r\n*****");
}

#[test]
fn a_save_after_a_change_of_size_updates_the_size_line() {
    let files = TestFolder::new();
    let mut window = opening(&files, "map.txt", b"3 5\n*****\n*...*\n*****\n");
    window.press(Key::Z);
    window.ctrl(Key::S);
    assert_eq!(files.read("map.txt"), "5 3\n***\n*.*\n*.*\n*.*\n***\n");
}

#[test]
fn a_save_to_another_format_asks_only_if_the_file_holds_more_than_the_map() {
    for (row, asks) in [("@..@", false), ("T..@", true)] {
        let (files, file) =
            (TestFolder::new(), format!("type octile\r\nheight 1\r\nwidth 4\r\nmap\r\n{row}"));
        let mut window = opening(&files, "town.map", file.as_bytes());
        window.drag(&[[1, 0]]);
        window.ctrl(Key::S);
        assert_eq!(window.shows("Write over the file?"), asks);
        assert_eq!(files.read("town.map").ends_with("@@.@\n"), !asks);
    }
}

#[test]
fn a_format_that_drops_markers_leaves_the_drawing_unsaved() {
    let files = TestFolder::new();
    let mut window = editing(&files, "***** *P..* *****");
    window.shortcut(keys::ctrl_shift(Key::S));
    window.enter("walls.map");
    assert!(files.read("walls.map").starts_with("type octile") && window.is_unsaved());
}

#[test]
fn walls_only_is_exported_beside_the_drawing() {
    let files = TestFolder::new();
    let mut window = editing(&files, "***** *P.s* *****");
    window.ctrl(Key::E);
    window.click("map.txt, walls only");
    window.click("Export…");
    window.enter("terminal.txt");
    window.wait_for("Exported ");
    assert_eq!(files.read("terminal.txt"), "*****\n*   *\n*****\n");
    assert!(!window.is_unsaved());
}

#[test]
fn a_save_brings_back_the_markers_that_an_export_left_out_of_the_file() {
    let files = TestFolder::new();
    let mut window = editing(&files, "***** *P.s* *****");
    window.ctrl(Key::E);
    window.click("map.txt, walls only");
    window.click("Export…");
    window.press(Key::Enter);
    window.click("Replace");
    assert!(window.is_unsaved() && !files.read("map.txt").contains('P'));
    window.ctrl(Key::S);
    assert_eq!(files.read("map.txt"), "*****\n*P s*\n*****\n");
}

#[test]
fn a_save_puts_down_the_paste_in_hand() {
    let files = TestFolder::new();
    let mut window = editing(&files, ROOM);
    window.0.event(egui::Event::Paste("*****\n*P.s*\n*****\n".into()));
    window.settle();
    window.ctrl(Key::S);
    assert_eq!(files.read("map.txt"), "*****\n*P.s*\n*****\n");
}

#[test]
fn a_change_by_another_program_is_loaded_as_a_step() {
    let files = TestFolder::new();
    let mut window = editing(&files, ROOM);
    files.write("map.txt", "****\n*Ps*\n****\n");
    window.wait_for("so it was loaded again");
    window.assert_drawing("**** *Ps* ****");
    assert!(!window.is_unsaved());
    window.ctrl(Key::Z);
    window.assert_drawing(ROOM);
    assert!(window.is_unsaved());
}

#[test]
fn a_change_under_unsaved_edits_is_asked_about_and_again_before_a_save() {
    let files = TestFolder::new();
    let mut window = with_an_edit(&files);
    files.write("map.txt", "****\n*Ps*\n****\n");
    window.wait_for("The file has changed");
    window.click("Keep my drawing");
    window.ctrl(Key::S);
    assert!(window.shows("Saving would destroy that change."));
    window.click("Cancel");
    assert_eq!(files.read("map.txt"), "****\n*Ps*\n****\n");
    window.assert_drawing(EDITED);
}

#[test]
fn a_file_that_is_deleted_leaves_the_drawing_unsaved() {
    let files = TestFolder::new();
    let mut window = editing(&files, ROOM);
    std::fs::remove_file(files.path("map.txt")).unwrap();
    window.wait_for("no longer opens");
    assert!(window.ask_to_close());
}

#[test]
fn after_a_crash_the_drawing_is_offered_back_with_its_file() {
    let files = TestFolder::new();
    let mut crashed = with_an_edit(&files);
    crashed.wait_until(|_| copies(&files).len() == 1);
    assert!(recovery::left_behind(&files.home()).0.is_empty(), "a running window keeps its copy");
    drop(crashed);

    let mut playing = files.open(Tab::Chase);
    playing.wait_for("You can restore it in the Editor tab.");
    assert!(!playing.shows("Get your drawing back?"), "its buttons would take the game's keys");
    playing.exit();

    let mut window = TestWindow::open(LaunchOptions { tab: None, ..files.launch(Tab::Chase) });
    window.wait_for("Get your drawing back?");
    window.click("Restore it");
    window.assert_drawing(EDITED);
    window.ctrl(Key::S);
    assert_eq!(files.read("map.txt"), "*****\n**..*\n*****\n");
    window.exit();
    assert!(copies(&files).is_empty());
}

#[test]
fn a_recovered_drawing_does_not_own_a_file_that_has_changed_since() {
    let files = TestFolder::new();
    drop(with_an_edit(&files));
    files.write("map.txt", "****\n*Ps*\n****\n");
    let mut window = files.open(Tab::Editor);
    window.wait_for("Get your drawing back?");
    window.click("Restore it");
    window.ctrl(Key::S);
    assert!(window.shows("Save the map"));
    assert_eq!(window.drawing(), Map::drawn(EDITED));
}

#[test]
fn work_that_was_given_up_is_not_offered_back() {
    let files = TestFolder::new();
    let mut window = with_an_edit(&files);
    window.wait_until(|_| copies(&files).len() == 1);
    window.ask_to_close();
    window.click("Discard");
    assert!(!window.ask_to_close());
    window.exit();
    assert!(copies(&files).is_empty());
}

#[test]
fn a_recent_file_opens_from_the_menu() {
    let files = TestFolder::new();
    editing(&files, ROOM).exit();
    let mut window = files.open(Tab::Editor);
    window.click("File");
    window.click("Recent files");
    window.click("map.txt");
    window.wait_until(|window| window.drawing() == Map::drawn(ROOM));
}

#[test]
fn an_export_or_a_save_onto_any_tiled_file_asks_first_and_names_what_it_would_drop() {
    let layer = |name| {
        format!(
            r#"<layer name="{name}" width="3" height="1"><data encoding="csv">1,0,0</data></layer>"#
        )
    };
    let tiled = format!(
        r#"<map orientation="orthogonal" width="3" height="1" tilewidth="8" tileheight="8">{}{}</map>"#,
        layer("walls"),
        layer("flowers")
    );
    for (target, is_export) in [("town.tmx", true), ("other.tmx", true), ("other.tmx", false)] {
        let files = TestFolder::new();
        files.write("other.tmx", &tiled);
        let mut window = opening(&files, "town.tmx", tiled.as_bytes());
        if is_export {
            window.ctrl(Key::E);
            window.press(Key::Enter);
        } else {
            window.shortcut(keys::ctrl_shift(Key::S));
        }
        window.enter(target);
        window.click("Replace");
        assert!(
            window.shows("Write over the file?")
                && window.shows("• The other layers were dropped: “flowers”")
        );
        assert_eq!(files.read(target), tiled);
        window.click("Write over it");
        assert!(!files.read(target).contains("flowers"));
    }
}
