//! Window tests of the class table.

use egui::Key;

use crate::store::settings::Tab;
use crate::ui::kit::keys;
use crate::ui::shell::Request;
use crate::ui::testing::{TestFolder, TestWindow};

/// Opens the class of the fixture, in which two Nicks have been merged.
fn class(files: &TestFolder) -> TestWindow {
    files.copy_fixture("class/home", "home");
    let mut window = files.open(Tab::Scores);
    window.press(Key::Num3);
    window.wait_for("Everyone (2)");
    window
}

fn comes_before(window: &TestWindow, first: &str, second: &str) -> bool {
    window.control(first).rect().top() < window.control(second).rect().top()
}

#[test]
fn rows_are_separated_sorted_and_merged_again() {
    let files = TestFolder::new();
    let mut window = class(&files);
    window.click("Nick");
    window.click("Separate the merged rows again");
    window.wait_for("Nick, level 1: Not won\nAttempts: 3, Undos: 1, Watched the answer: 1");
    assert!(window.shows("nick (2), level 1: Solved") && window.shows("Nick, level 2: Not tried"));
    assert!(comes_before(&window, "nick (2)", "Μαρία"));
    window.click("Sort by Total");
    assert!(comes_before(&window, "Nick", "Μαρία") && comes_before(&window, "Μαρία", "nick (2)"));
    window.click("nick (2)");
    window.click("Merge into Nick");
    window.wait_for("Everyone (2)");
}

#[test]
fn a_levels_page_compares_the_losses_with_the_rating_and_lists_earlier_versions() {
    let files = TestFolder::new();
    let mut window = class(&files);
    window.click("3. One lap");
    window.wait_for("(gentle)");
    assert!(window.shows("Attempts lost: 71%") && window.shows("where the 5 captures were"));
    window.press(Key::Escape);
    window.click("12. Earshot");
    assert!(window.shows("On an earlier version of this level"));
    assert!(window.shows("Watch Μαρία"));
    window.press(Key::Escape);
    window.click("One attempt at other levels…");
    assert!(window.shows("17. Single file"));
}

#[test]
fn the_page_is_remembered_and_a_pack_that_has_moved_is_named() {
    let files = TestFolder::new();
    let mut window = class(&files);
    let [listed, opened] =
        ["home/maps/homework.mazepack", "week.mazepack"].map(|it| files.path(it));
    std::fs::rename(listed, &opened).unwrap();
    window.app().shell.request(Request::OpenMap(Tab::Scores, opened.clone()));
    window.wait_until(|window| !window.app().shell.settings.recent_files.is_empty());
    window.exit();
    std::fs::remove_file(opened).unwrap();
    let mut window = files.open(Tab::Scores);
    window.wait_for("week.mazepack is missing");
    assert!(window.shows("There are results for “Homework”"));
}

#[test]
fn two_packs_with_one_title_are_told_apart_by_their_files() {
    let files = TestFolder::new();
    files.write(
        "home/maps/b.mazepack",
        "title = 'Homework'\n[[level]]\nmap = \"*****\\n*PsS*\\n*****\"\n",
    );
    let window = class(&files);
    assert!(window.shows("Homework (b.mazepack)") && window.shows("Homework (homework.mazepack)"));
}

#[test]
fn a_pupil_who_never_scored_is_asked_for_a_name_before_exporting() {
    let files = TestFolder::new();
    let mut window = files.open(Tab::Chase);
    window.wait_for("Turns: 0");
    window.press(Key::Space);
    window.click("Scores & saves");
    window.press(Key::Num3);
    window.wait_for("Player, level 1: Not won");
    window.shortcut(keys::ctrl(Key::S));
    for answer in ["Ann", files.path("a.mazescores").to_str().unwrap()] {
        window.write(answer);
        window.press(Key::Enter);
    }
    window.wait_for("It holds one game by Ann, 0 of them won");
    window.wait_for("Ann, level 1: Not won");
    assert!(!files.read("a.mazescores").contains("Player"));
}
