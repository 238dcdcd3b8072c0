//! Window tests of drawing with puzzle pieces.

use super::*;

const ROOM: &str = "******* *.....* *.....* *.....* *******";

#[test]
fn the_puzzle_pieces_are_folded_away_until_one_is_wanted() {
    let files = TestFolder::new();
    let mut window = editing(&files, ROOM);
    assert!(window.shows("Puzzle pieces") && !window.shows("Spikes"));
    window.shortcut(keys::shift(Key::Num6));
    assert!(window.shows("Spikes"));
    window.drag(&[[2, 2]]);
    window.wait_for("This door can never open");
}

#[test]
fn arrows_follow_the_drag_turn_in_the_mirror_and_turn_when_chosen_again() {
    let files = TestFolder::new();
    let mut window = editing(&files, ROOM);
    window.shortcut(keys::shift(Key::Num4));
    window.press(Key::M);
    window.drag(&[[2, 1], [1, 1], [1, 2]]);
    window.assert_drawing("******* *v<.>v* *v...v* *.....* *******");
    window.shortcut(keys::shift(Key::Num4));
    window.drag(&[[2, 3]]);
    window.assert_drawing("******* *v<.>v* *v...v* *.<.>.* *******");
}

#[test]
fn save_says_so_when_the_file_would_open_with_another_cast() {
    let files = TestFolder::new();
    let mut window = editing(&files, "********* *P......* *.......* *......S* *********");
    window.shortcut(keys::shift(Key::Num2));
    window.drag(&[[3, 2]]);
    window.ctrl(Key::S);
    window.wait_for("it will play as it is drawn");
}

#[test]
fn a_puzzle_in_a_text_file_keeps_playing_as_drawn_when_a_gem_is_erased() {
    let files = TestFolder::new();
    let mut window = editing(&files, "******* *Ps>sS* *.....* *******");
    window.press(Key::E);
    window.drag(&[[2, 1]]);
    window.ctrl(Key::S);
    window.wait_for("Saved");
    assert!(!window.shows("Placed at random") && !window.is_unsaved());
}
