//! Window tests of packs that come from files: changes to the file, and stored games of its levels.

use egui::Key;
use egui_kittest::kittest::Queryable;

use super::{Cell, Request, Tab, TestFolder, TestWindow, chase_screen, keys};

const FILE: &str = "week.mazepack";
/// Each level is a title and a corridor, which is won by walking right.
const ONE: (&str, &str) = ("One", "Pss.S");
const TWO: (&str, &str) = ("Two", "Ps.s.S");
const THREE: (&str, &str) = ("Three", "Ps..s.S");

fn write_pack(files: &TestFolder, levels: &[(&str, &str)]) {
    let mut text = "format = \"mazewright-pack\"\nversion = 1\ntitle = \"My week\"\n".to_owned();
    for (title, row) in levels {
        let wall = "*".repeat(row.len() + 2);
        text +=
            &format!("\n[[level]]\ntitle = \"{title}\"\nmap = '''\n{wall}\n*{row}*\n{wall}\n'''\n");
    }
    files.write(FILE, text);
}

/// Opens a pack of three levels in the chase, and makes one move in the level with this title.
fn one_move_into(files: &TestFolder, title: &str) -> TestWindow {
    write_pack(files, &[ONE, TWO, THREE]);
    let mut window = files.open(Tab::Chase);
    window.wait_for("Turns: 0");
    window.app().shell.request(Request::OpenMap(Tab::Chase, files.path(FILE)));
    window.wait_for("Next level: One");
    window.click(title);
    window.wait_for("Turns: 0");
    window.press(Key::ArrowRight);
    window
}

/// Changes the pack's file while another tab is in view, and returns to the chase.
fn while_away(window: &mut TestWindow, change: impl FnOnce()) {
    window.click("Editor");
    change();
    window.click("Chase");
}

/// Counts the buttons that choose the pack.
fn times_listed(window: &TestWindow) -> usize {
    window.0.query_all_by_role_and_label(egui::Role::Button, "My week").count()
}

#[test]
fn a_level_saved_in_the_editor_is_played_anew_and_its_pack_is_listed_once() {
    let files = TestFolder::new();
    let mut window = one_move_into(&files, "Two");
    window.shortcut(keys::ctrl(Key::E));
    window
        .wait_until(|window| window.app().tabs.editor.current().open.document().level_index() == 1);
    window.press(Key::X);
    window.shortcut(keys::ctrl(Key::S));
    window.shortcut(keys::ctrl(Key::Num2));
    window.wait_for("has changed, so a new game has started.");
    window.wait_for("Turns: 0");
    assert!(window.shows("Level 2 of 3"));
    assert_eq!(chase_screen(&mut window).game().position().potter, Cell::new(6, 1));
    window.press(Key::L);
    window.wait_for("Next level: One");
    assert_eq!(times_listed(&window), 1);
}

#[test]
fn a_game_goes_on_when_other_levels_change_and_leads_to_their_new_versions() {
    let files = TestFolder::new();
    let mut window = one_move_into(&files, "One");
    while_away(&mut window, || write_pack(&files, &[THREE, ONE, ("New", "PsssS"), TWO]));
    window.wait_for("Level 2 of 4");
    assert!(window.shows("Turns: 1") && !window.shows("has changed"));
    window.press_at_once([Key::ArrowRight; 3]);
    window.record_score_as("Ada");
    window.click("Next level");
    window.wait_for("Gems left: 3");
}

#[test]
fn a_removed_level_leads_to_the_picker_whether_or_not_another_takes_its_place() {
    for (title, left) in [("Three", [ONE, TWO]), ("Two", [ONE, THREE])] {
        let files = TestFolder::new();
        let mut window = one_move_into(&files, title);
        while_away(&mut window, || write_pack(&files, &left));
        window.wait_for("can no longer be played in it");
        window.wait_for("0 of 6 stars");
        window.app().shell.finish_writes();
        assert_eq!(files.store().saves().unwrap().len(), 1);
    }
}

#[test]
fn a_game_outlives_its_packs_file_but_the_picker_drops_the_pack() {
    let losses: [fn(&TestFolder); 3] = [
        |files| std::fs::remove_file(files.path(FILE)).unwrap(),
        |files| drop(files.write(FILE, "format = \"mazewright-pack\"\n[[level")),
        |files| drop(files.write(FILE, "*****\n*P.S*\n*****\n")),
    ];
    for lose in losses {
        let files = TestFolder::new();
        let mut window = one_move_into(&files, "One");
        while_away(&mut window, || lose(&files));
        window.wait_for("you are playing it as it was");
        assert!(window.shows("Turns: 1"));
        window.press(Key::L);
        window.wait_for("0 of 90 stars");
        assert_eq!(times_listed(&window), 0);
    }
}

#[test]
fn the_picker_and_the_scores_show_a_pack_once_as_its_file_is_now() {
    let files = TestFolder::new();
    let mut window = one_move_into(&files, "One");
    window.press_at_once([Key::ArrowRight; 3]);
    window.record_score_as("Ada");
    window.press(Key::L);
    window.wait_for("3 of 9 stars");
    write_pack(&files, &[ONE, TWO]);
    window.wait_for("3 of 6 stars");
    assert_eq!(times_listed(&window), 1);

    window.click("Scores & saves");
    window.app().shell.request(Request::OpenMap(Tab::Scores, files.path(FILE)));
    window.wait_for("Two");
    window.click("Editor");
    write_pack(&files, &[ONE, THREE]);
    window.click("Scores & saves");
    window.wait_for("Three");
    assert_eq!(times_listed(&window), 1);
}

#[test]
fn a_saved_game_and_a_race_find_their_level_in_a_pack_that_is_not_open() {
    let files = TestFolder::new();
    one_move_into(&files, "One").exit();
    let mut window = files.open(Tab::Scores);
    window.click("Saved games");
    window.wait_for("turn 1, 10 points");
    window.press(Key::Enter);
    window.wait_for("Level 1 of 3");
    window.press_at_once([Key::ArrowRight; 3]);
    window.record_score_as("Ada");
    window.wait_for("3 of 3 stars");
    assert!(window.shows("Next level"));
    window.exit();

    let mut window = files.open(Tab::Scores);
    window.click("Highscores");
    window.wait_for("One score");
    window.press(Key::G);
    window.wait_for("Level 1 of 3");
}
