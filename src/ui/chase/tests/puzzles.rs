//! Window tests of playing with puzzle pieces.

use super::*;

#[test]
fn a_refused_step_says_why_and_the_bar_counts_the_keys() {
    let files = TestFolder::new();
    let mut window = playing(files.launch_on(Tab::Chase, "******* *kPD.S* *******"));
    window.press(Key::ArrowRight);
    assert!(window.shows("you have no key") && window.shows("Turns: 0") && window.shows("Keys: 0"));
    window.press(Key::ArrowLeft);
    assert!(!window.shows("you have no key") && window.shows("Keys: 1"));
    window.press_at_once([Key::ArrowRight; 2]);
    assert!(window.shows("Keys: 0"));
    window.press(Key::U);
    assert!(window.shows("Keys: 1"));
}

#[test]
fn a_capture_by_an_ogre_is_explained() {
    let files = TestFolder::new();
    let mut window = playing(files.launch_on(Tab::Chase, "******** *SP...O* ********"));
    window.press_at_once([Key::Space; 2]);
    window.wait_for("The Ogre caught you");
    assert!(window.shows("It takes two steps a turn") && window.shows("Another move was safe"));
}

#[test]
fn a_new_player_finds_both_campaigns_in_the_picker() {
    let files = TestFolder::new();
    let mut window = playing(files.launch(Tab::Chase));
    window.press(Key::L);
    window.wait_for("Puzzles");
    window.click("Puzzles");
    window.wait_for("Keys and doors");
}
